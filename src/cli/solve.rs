//! `fifteen solve`.

use std::path::Path;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::{Output, batch};
use crate::fifteen::solver::{self, Solver};
use crate::fifteen::{Board, notation};
use crate::text::{self, Phrase};
use crate::{parallel, phrase};

#[derive(clap::Args)]
pub struct Args {
    /// Such as "1 2 3/4 0 5/7 8 6", with 0 for the gap; with none, or for -, the lines of standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// For each board [default: 60 up to 16 cells, 0.5 above]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time_limit: Option<String>,
}

#[derive(Serialize)]
struct Solved {
    position: String,
    moves: String,
    length: usize,
    optimal: bool,
}

enum Input<'a> {
    Argument(&'a str),
    Lines(&'a notation::Passage<'a>),
    Unreadable(&'a Phrase),
}

pub fn run(args: Args, out: &mut Output) -> Result<(), Phrase> {
    let limit = args.time_limit.as_deref().map(seconds).transpose()?;
    let arguments = arguments(args.positions);
    let piped = arguments.iter().any(|argument| argument == "-").then(read_standard_input);
    let mut piped = piped.as_ref().map(|text| text.as_deref().map(notation::passages));
    if piped.as_ref().is_some_and(|piped| piped.as_ref().is_ok_and(Vec::is_empty)) {
        piped = Some(Err(&NOTHING_PIPED));
    }
    let (mut inputs, mut unused) = (Vec::new(), piped.as_ref());
    for argument in &arguments {
        match unused.take_if(|_| argument == "-") {
            Some(Ok(passages)) => inputs.extend(passages.iter().map(Input::Lines)),
            Some(Err(cause)) => inputs.push(Input::Unreadable(cause)),
            None => inputs.push(Input::Argument(argument)),
        }
    }

    let solver = Solver::for_batch(inputs.len());
    let solve = |n| {
        let (board, began) = (inputs[n as usize].board()?, Instant::now());
        let limit = limit.unwrap_or_else(|| solver::default_time_limit(board.size()));
        let spent = || if limit.is_zero() { 1.0 } else { began.elapsed().div_duration_f64(limit) };
        let solution = solver.solve(&board, None, &spent, &|_| {});
        let (moves, length) = (notation::write_moves(&solution.moves), solution.moves.len());
        Ok(Solved { position: board.to_string(), moves, length, optimal: solution.optimal })
    };
    batch::in_order(inputs.len() as u64, parallel::cores(), out, solve, |solved, out| {
        out.result(&solved, |language| language.say(&solved.phrase()));
    });
    Ok(())
}

static NOTHING_PIPED: Phrase = phrase!("solve.nothing-piped");

fn read_standard_input() -> Result<String, Phrase> {
    batch::with_input(Path::new("-"), |bytes| Ok(text::decode(bytes).into_owned()))
}

/// A position typed without quotes arrives as many arguments, none of which could be a position alone.
fn arguments(typed: Vec<String>) -> Vec<String> {
    let is_piece = |piece: &String| piece.bytes().all(|byte| byte.is_ascii_digit() || b"/_".contains(&byte));
    if typed.is_empty() {
        vec!["-".to_owned()]
    } else if typed.iter().all(is_piece) {
        vec![typed.join(" ")]
    } else {
        typed
    }
}

fn seconds(text: &str) -> Result<Duration, Phrase> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or_else(|| phrase!("solve.not-seconds", text = text).about("--time-limit"))
}

impl Input<'_> {
    fn board(&self) -> Result<Board, Phrase> {
        match *self {
            Input::Argument(text) => text.parse().map_err(|cause: Phrase| {
                let cause = if Path::new(text).is_file() { phrase!("solve.is-file") } else { cause };
                cause.about(format!("\"{:.60}\"", text.replace(['\r', '\n'], "/")))
            }),
            Input::Lines(passage) => passage
                .text
                .parse()
                .map_err(|cause: Phrase| cause.about(phrase!("solve.line", line = passage.line))),
            Input::Unreadable(cause) => Err(cause.clone()),
        }
    }
}

impl Solved {
    fn phrase(&self) -> Phrase {
        match (self.length, self.optimal) {
            (0, _) => phrase!("solve.already"),
            (count, true) => phrase!("solve.shortest", count = count, moves = &self.moves),
            (count, false) => phrase!("solve.unproved", count = count, moves = &self.moves),
        }
    }
}

//! Between the program and the files and text that players hand it.

use std::path::Path;

use super::assistance;
use super::viewer::Recording;
use crate::grid::Cell;
use crate::mines::formats::{self, Document, Format, Replay};
use crate::mines::{Field, Position};
use crate::session::{Play, Session};
use crate::store::journal;
use crate::text::{self, Phrase};
use crate::{fifteen, files, phrase};

/// The position of a field up to this many cells is copied within a frame.
const SMALL: usize = 100_000;

pub enum Opened {
    Game(Box<Session>),
    /// `start` is open from the beginning.
    Board {
        field: Field,
        start: Option<Cell>,
    },
    Replay(Box<Recording>),
    Position(Position),
}

/// What Copy and Save As work on.
pub enum Subject {
    /// In a replay, `shown` is the number of steps that the position on screen has behind it.
    Game {
        session: Box<Session>,
        source: Option<Box<Replay>>,
        shown: Option<usize>,
    },
    Position(Position),
}

impl Opened {
    pub fn from_file(path: &Path) -> Result<Opened, Phrase> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let opened = files::read(path).and_then(|bytes| Opened::read(&bytes, Some(&name)));
        opened.map_err(|cause| cause.about(path.display()))
    }

    pub fn read(bytes: &[u8], name: Option<&str>) -> Result<Opened, Phrase> {
        if journal::is_saved_game(bytes) {
            return journal::read(bytes).map(Opened::known);
        }
        // Rows of digits are Fifteen's first: `1 0/3 2` is no board of mines, whatever it resembles.
        let as_fifteen = text::decode(bytes).parse();
        if let Ok(board) = as_fifteen {
            return Ok(Opened::fifteen(board));
        }
        match formats::read(bytes, name) {
            Ok(Document::Position(position)) => Ok(Opened::Position(position)),
            Ok(Document::Replay(replay)) => Ok(Opened::Replay(Box::new(Recording::of_replay(replay)?))),
            Ok(Document::Board { field, start }) => Ok(Opened::Board { field, start }),
            Err(cause) => Err(match as_fifteen {
                Err(fifteen_cause) if cause.key() == "formats.unknown" && is_mostly_numbers(bytes) => {
                    fifteen_cause
                }
                _ => cause,
            }),
        }
    }

    pub fn fifteen(board: fifteen::Board) -> Opened {
        let play = Play::Fifteen { game: fifteen::Game::new(board), shuffle: fifteen::Shuffle::default() };
        Opened::known(Session::new(play))
    }

    /// Whatever comes from outside may have been studied or edited, so it does not rank.
    fn known(session: Session) -> Opened {
        Opened::Game(Box::new(assistance::known(session)))
    }
}

fn is_mostly_numbers(bytes: &[u8]) -> bool {
    let count = |test: fn(&u8) -> bool| bytes.iter().filter(|byte| test(byte)).count();
    count(u8::is_ascii_digit) > count(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

impl Subject {
    pub fn is_small(&self) -> bool {
        match self {
            Subject::Game { session, .. } => session.play.size().count() <= SMALL,
            Subject::Position(position) => position.size().count() <= SMALL,
        }
    }

    pub fn position_text(self) -> String {
        match self {
            Subject::Position(position) => formats::write_position(&position),
            Subject::Game { session, shown, .. } => {
                match shown.map(|n| session.play.until(n)).unwrap_or(session.play) {
                    Play::Mines { game, .. } => formats::write_position(&game.board().position_as_shown()),
                    Play::Fifteen { game, .. } => game.board().to_string(),
                }
            }
        }
    }

    /// Whether a file of this name would tell the player where the mines of an unfinished game are.
    pub fn shows_hidden_mines_in(&self, name: &str) -> bool {
        let Subject::Game { session, .. } = self else { return false };
        let has_layout = Format::of_name(name).is_some_and(|format| format != Format::Mine);
        has_layout
            && matches!(&session.play, Play::Mines { game, .. } if game.board().field().is_some())
            && !session.play.is_over()
    }

    /// The game, if a file of this name would hold all of it.
    pub fn whole_game_in(&self, name: &str) -> Option<&Session> {
        let Subject::Game { session, .. } = self else { return None };
        Format::of_name(name).is_none().then_some(session)
    }

    /// The format follows the name; one that names no format is a saved game.
    pub fn write(self, name: &str) -> Result<Vec<u8>, Phrase> {
        match (Format::of_name(name), self) {
            (None, Subject::Game { session, .. }) => Ok(journal::write(&session)),
            (Some(format), Subject::Position(position)) => {
                formats::write(&Document::Position(position), format)
            }
            (None | Some(Format::Mine), subject) if !subject.is_fifteen() => {
                Ok(subject.position_text().into_bytes())
            }
            (Some(Format::Text), subject) if subject.is_fifteen() => {
                Ok((subject.position_text() + "\n").into_bytes())
            }
            (Some(format), Subject::Game { source: Some(replay), .. }) => {
                formats::write(&Document::Replay(*replay), format)
            }
            (Some(format), Subject::Game { ref session, .. })
                if let Play::Mines { game, .. } = &session.play =>
            {
                formats::write(&Document::of(game, session.notes.assistance, format)?, format)
            }
            _ => Err(phrase!("notice.mines-format")),
        }
    }

    fn is_fifteen(&self) -> bool {
        matches!(self, Subject::Game { session, .. } if matches!(session.play, Play::Fifteen { .. }))
    }
}

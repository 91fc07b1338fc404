//! Times hints on the largest field, on one thread. Given a folder, it instead adds positions of its own there
//! and times the odds of all that it holds; `scripts/bench/mines-solver.py` sets those beside ms_toollib's.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use minefield::Stop;
use minefield::grid::{Cell, Size};
use minefield::mines::formats::{self, Document, Format};
use minefield::mines::solver::{self, Chance};
use minefield::mines::{Field, MAX_SIDE, Position, Rules, Seen, generate};
use minefield::random::Seed;
use rand::RngExt;

const GO_ON: Stop = &|| false;
const RUNS: usize = 5;
/// The largest field is made of copies of one this size, which is quicker to play out.
const TILE: u16 = 200;

fn main() {
    match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(folder) => time_odds(Path::new(&folder)),
        None => [16, 20, 24].into_iter().for_each(time_hints),
    }
}

fn median<T>(work: impl Fn() -> T) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}

fn dealt(width: u16, height: u16, mines: u32, seed: u64) -> Field {
    let rules = Rules::custom(width.into(), height.into(), mines.into()).unwrap();
    generate::deal(rules, rules.size.centre(), Seed(seed), GO_ON).unwrap()
}

fn opened(field: &Field, mut wanted: impl FnMut(Cell) -> bool) -> Position {
    let mut position = Position::covered(field.size(), field.mines());
    for cell in field.size().cells().filter(|&cell| !field.is_mine(cell) && wanted(cell)) {
        position.set(cell, Seen::open(field.number(cell)));
    }
    position
}

/// Opens safe cells until only a guess is left.
fn played_out(field: &Field, mut position: Position) -> Position {
    loop {
        let odds = solver::odds(&position, GO_ON).unwrap();
        let next = opened(field, |cell| matches!(odds.at(cell), None | Some(Chance::Safe)));
        if next == position {
            return position;
        }
        position = next;
    }
}

fn time_odds(folder: &Path) {
    let write = |name: String, position| {
        let text = formats::write(&Document::Position(position), Format::Mine).unwrap();
        fs::write(folder.join(name + ".mine"), text).unwrap();
    };
    for (kind, width, height, mines, count) in [("expert", 30, 16, 99, 100), ("50x50", 50, 50, 500, 10)] {
        let fields = (0..).map(|seed| dealt(width, height, mines, seed));
        let stuck = fields.filter_map(|field| {
            let position = played_out(&field, opened(&field, |cell| cell == field.size().centre()));
            (position != opened(&field, |_| true)).then_some(position)
        });
        stuck.take(count).enumerate().for_each(|(n, position)| write(format!("{kind}-{n}"), position));
    }
    for seed in 0..5 {
        let mut random = Seed(!seed).generator();
        write(format!("scattered-{seed}"), opened(&dealt(30, 16, 170, seed), |_| random.random_bool(0.2)));
    }
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let position = formats::read_position(&fs::read(&path).unwrap()).unwrap();
        let time = median(|| solver::odds(&position, GO_ON).unwrap());
        println!("{} {}", path.file_stem().unwrap().display(), time.as_secs_f64());
    }
}

fn time_hints(percent: u32) {
    // A rim without mines makes the numbers of one copy independent of the next.
    let size = Size::new(TILE, TILE);
    let inside = dealt(TILE - 2, TILE - 2, size.count() as u32 * percent / 100, 1);
    let field = Field::with_mines(size, inside.bits().ones().map(|cell| Cell::new(cell.x + 1, cell.y + 1)));
    let is_rim = |cell| size.neighbours(cell).count() < 8;
    let tile = played_out(&field, opened(&field, |cell| is_rim(cell) || field.number(cell) == 0));

    let whole = Size::new(MAX_SIDE, MAX_SIDE);
    let mut late = Position::covered(whole, field.mines() * u32::from(MAX_SIDE / TILE).pow(2));
    whole.cells().for_each(|cell| late.set(cell, tile.get(Cell::new(cell.x % TILE, cell.y % TILE))));
    let mut early = Position::covered(whole, late.mines());
    early.set(whole.centre(), Seen::open(2));
    let (corner, mut one_safe) = (whole.area().last, late.clone());
    one_safe.set(corner, Seen::COVERED);

    println!("{whole}, {percent}% mines");
    for (name, position, near) in [
        ("one cell open, a guess", &early, whole.centre()),
        ("played out, a safe cell near", &one_safe, corner),
        ("played out, a safe cell far away", &one_safe, Cell::default()),
        ("played out, a guess", &late, Cell::default()),
    ] {
        let hint = median(|| solver::hint(position, near, GO_ON).unwrap());
        let odds = median(|| solver::odds(position, GO_ON).unwrap());
        println!("  {name:34} hint {hint:8.1?}   odds {odds:8.1?}");
    }
}

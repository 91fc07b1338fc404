//! Shows a position that has no game behind it.

use crate::app::view::{MineFace, Overview};
use crate::grid::{Area, Cell};
use crate::mines::{Position, Seen, Shown};

pub fn face(position: &Position, cell: Cell) -> MineFace {
    let seen = position.get(cell);
    MineFace::plain(
        seen.number().map_or(if seen == Seen::FLAG { Shown::Flag } else { Shown::Covered }, Shown::Number),
    )
}

pub fn flags(position: &Position) -> i64 {
    position.cells().iter().filter(|&&seen| seen == Seen::FLAG).count() as i64
}

pub fn update_overview(position: &Position, overview: &mut Overview, changed: Area) {
    overview.follow(changed, |cell| position.get(cell) != Seen::COVERED);
}

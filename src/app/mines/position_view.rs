//! Shows a position that has no game behind it.

use crate::app::view::Overview;
use crate::grid::Area;
use crate::mines::{Position, Seen};

pub fn flags(position: &Position) -> i64 {
    position.cells().iter().filter(|&&seen| seen == Seen::FLAG).count() as i64
}

pub fn update_overview(position: &Position, overview: &mut Overview, changed: Area) {
    overview.follow(changed, |cell| position.get(cell) != Seen::COVERED);
}

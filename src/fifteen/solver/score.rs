//! How far from the goal a position looks to the beam search. It is a guess, not a bound.

use super::lines::{Work, steps};
use crate::fifteen::MAX_SIDE;
use crate::grid::{Cell, Size};

const SIDE: usize = MAX_SIDE as usize;

/// A cell in ten bits, five for each of x and y. A tile goes by the spot of its home.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spot(u16);

impl Spot {
    pub const COUNT: usize = SIDE * SIDE;

    pub fn new(cell: Cell) -> Spot {
        Spot(cell.y * MAX_SIDE + cell.x)
    }

    pub fn x(self) -> usize {
        usize::from(self.0) % SIDE
    }

    pub fn y(self) -> usize {
        usize::from(self.0) / SIDE % SIDE
    }

    pub fn number(self) -> usize {
        usize::from(self.0) % Spot::COUNT
    }

    /// The steps across and down between the two, as a spot.
    fn offset(self, other: Spot) -> usize {
        self.y().abs_diff(other.y()) * SIDE + self.x().abs_diff(other.x())
    }
}

pub struct Scorer {
    size: Size,
    corner: Spot,
    /// By a tile's offset from home.
    costs: [i32; Spot::COUNT],
    /// By tile.
    weights: [i32; Spot::COUNT],
    conflict: i32,
}

impl Scorer {
    pub fn new(size: Size) -> Scorer {
        let corner = size.area().last;
        let mut scorer =
            Scorer { size, corner: Spot::new(corner), costs: [0; _], weights: [0; _], conflict: 40 * 16 };
        let (l, q, m, x, w) = (20, 5, 0, 0, 8);
        for cell in size.cells() {
            let (dx, dy) = (i32::from(cell.x), i32::from(cell.y));
            scorer.costs[Spot::new(cell).number()] =
                l * (dx + dy) + q * (dx * dx + dy * dy) + m * i32::from(dx + dy > 0) + x * dx * dy;
            scorer.weights[Spot::new(cell).number()] =
                16 + w * i32::from(steps(cell, corner)) / i32::from(size.width + size.height - 2);
        }
        scorer
    }

    pub fn tiles(work: &Work) -> Vec<Spot> {
        work.homes.iter().copied().map(Spot::new).collect()
    }

    /// What sliding `tile` between two cells adds to the score.
    #[inline(always)]
    pub fn change(&self, tiles: &[Spot], tile: Spot, from: Spot, to: Spot) -> i32 {
        let mut change =
            self.weights[tile.number()] * (self.costs[tile.offset(to)] - self.costs[tile.offset(from)]);
        let width = usize::from(self.size.width);
        if from.y() != to.y() {
            if tile.y() == from.y() || tile.y() == to.y() {
                let row = tiles[tile.y() * width..][..width].iter().enumerate();
                let crossed = row.filter(|&(x, &other)| {
                    (other.y() == tile.y())
                        & (other != self.corner)
                        & (x != from.x())
                        & ((x < from.x()) != (other.x() < tile.x()))
                });
                change +=
                    crossed.count() as i32 * if tile.y() == to.y() { self.conflict } else { -self.conflict };
            }
        } else if tile.x() == from.x() || tile.x() == to.x() {
            let column = tiles[tile.x()..].iter().step_by(width).enumerate();
            let crossed = column.filter(|&(y, &other)| {
                (other.x() == tile.x())
                    & (other != self.corner)
                    & (y != from.y())
                    & ((y < from.y()) != (other.y() < tile.y()))
            });
            change +=
                crossed.count() as i32 * if tile.x() == to.x() { self.conflict } else { -self.conflict };
        }
        change
    }
}

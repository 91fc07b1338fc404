//! The beam search's estimate of the distance from the goal. It is a heuristic, not a bound.
//!
//! The score adds up each tile's distance from home, mostly squared; the pairs in a row or column that must
//! pass each other; and how well neighbours suit each other. The weights come from trials on random boards.

use std::array::from_fn;

use wide::i16x8;

use super::lines::PartialSolution;
use super::paths::WAYS;
use crate::fifteen::{Direction, MAX_SIDE};
use crate::grid::{Cell, Size};

/// The cost of a tile that is `a` rows and `b` columns from home is
/// `SQUARE * (a² + b²) + STEP * (a + b) + CORNER * a * b`, and `MISPLACED` more unless it is at home.
const SQUARE: i32 = 70;
const STEP: i32 = 100;
const CORNER: i32 = 90;
const MISPLACED: i32 = -110;
/// For two tiles of a line in the wrong order, by how many lines from this one their homes are in all.
const CONFLICTS: [i16; 2] = [560, 140];
/// For two neighbours, by where the second belongs from the first: from two or more cells back to two ahead,
/// and from none to two aside.
const NEIGHBOURS: [[i16; 3]; 5] =
    [[100, 30, 100], [185, -60, 40], [0, 40, -40], [-110, -90, -30], [-40, 0, 0]];

const SIDE: usize = MAX_SIDE as usize;
/// Conflicts are counted with SIMD, for this many cells at once.
const LANES: usize = 8;
/// Leaves room for the difference of two spots, and for [`OUTSIDE`].
const STRIDE: i16 = 4 * MAX_SIDE as i16;
/// The high half of a product with this is the quotient by [`STRIDE`].
const PER_STRIDE: i16 = ((1 << 16) / STRIDE as i32) as i16;
const DIFFERENCES: usize = (STRIDE * STRIDE) as usize;
/// Stands beyond the edges, and is too far from any tile to count with it.
const OUTSIDE: HomeCode = (STRIDE / 2 - 1) * (STRIDE + 1);

/// A tile, by its home: the line times [`STRIDE`], plus the place in the line.
///
/// A board is kept twice, as rows and as columns. Every move then crosses from one line to the next in one of
/// the two copies, and the same code scores it.
pub type HomeCode = i16;

/// A move into some cell of the gap, with the places in a board that it concerns.
#[derive(Clone, Copy, Default)]
pub struct GapMove {
    /// The cell that the tile leaves.
    pub source: u16,
    /// Whether it goes from column to column.
    axis: u8,
    /// The line that it leaves and the line that it enters.
    lines: [i16; 2],
    place: i16,
    line_length: u16,
    /// The tile's cell and the gap's, in the copy where they are in different lines.
    cells: [u16; 2],
    /// The same in the other copy.
    twins: [u16; 2],
    /// For each of the two cells, its neighbours before and after it in the line, and off the line.
    neighbours: [[u16; 3]; 2],
}

/// The moves into one cell of the gap.
pub struct GapMoves {
    pub by_way: [GapMove; WAYS],
    /// A bit for each way.
    pub legal: u8,
    /// The cell in each copy.
    pub places: [u16; 2],
}

/// What a move adds.
pub struct Change {
    pub score: i32,
    /// To the sum of the tiles' distances from home.
    pub distance: i32,
}

/// What to add to the score for each row and column that the gap can be in.
#[derive(Default)]
pub struct Bias([[i32; SIDE]; 2]);

pub struct Scorer {
    size: Size,
    /// By the difference of two neighbours' homes: in a line, then in two lines.
    pairs: Box<[[i16; DIFFERENCES]; 2]>,
    /// By axis and a place in a line: -1 for the line's cells before it, 1 for those after, and else 0.
    sides: [[[i16; SIDE]; SIDE]; 2],
    square: i32,
    /// The strength of the bias.
    slope: i32,
}

fn spot(line: i16, place: i16) -> HomeCode {
    line * STRIDE + place
}

fn line_of(spot: HomeCode) -> i16 {
    spot >> STRIDE.ilog2()
}

fn place_of(spot: HomeCode) -> i16 {
    spot & (STRIDE - 1)
}

fn difference(spot: HomeCode) -> usize {
    spot as usize % DIFFERENCES
}

/// The line and the place in it, in the copy of this axis.
fn locate(axis: usize, cell: Cell) -> (i16, i16) {
    if axis == 0 { (cell.y as i16, cell.x as i16) } else { (cell.x as i16, cell.y as i16) }
}

impl Scorer {
    /// Each `variant` weighs things a little differently, so that searches take different ways.
    pub fn new(size: Size, variant: usize) -> Scorer {
        let square = SQUARE - 16 + ((16 + 13 * variant) % 33) as i32;
        // On a large board the gap can drift further, so the bias is stronger.
        let slope = if size.count() <= 64 { square * 7 / 10 } else { square };
        let mut pairs = Box::new([[0; DIFFERENCES]; 2]);
        let most = MAX_SIDE as i16 - 1;
        for (ahead, aside) in (-most..=2).flat_map(|ahead| (-2..=2i16).map(move |aside| (ahead, aside))) {
            let cost = NEIGHBOURS[(ahead.max(-2) + 2) as usize][usize::from(aside.unsigned_abs())];
            pairs[0][difference(spot(aside, ahead))] = cost;
            pairs[1][difference(spot(ahead, aside))] = cost;
        }
        let sides = [size.width, size.height].map(|length| {
            from_fn(|place| from_fn(|other| other.cmp(&place) as i16 * i16::from(other < length.into())))
        });
        Scorer { size, pairs, sides, square, slope }
    }

    /// Both copies, and after them enough of the outside for the last line to be read in whole lanes.
    pub fn board(&self, work: &PartialSolution) -> Vec<HomeCode> {
        let mut board = vec![OUTSIDE; 2 * self.size.count() + LANES];
        for (cell, &home) in self.size.cells().zip(&work.homes) {
            for axis in 0..2 {
                let (line, place) = locate(axis, home);
                board[usize::from(self.index(axis, locate(axis, cell)))] = spot(line, place);
            }
        }
        board
    }

    /// By the gap's cell, the moves that are legal in the open part.
    pub fn steps(&self, work: &PartialSolution) -> Vec<GapMoves> {
        let step = |gap: Cell, way: Direction| {
            let source = way.opposite().walk(self.size, gap, 1).filter(|&cell| work.open.contains(cell))?;
            let axis = usize::from(source.y == gap.y);
            let ((from, place), (to, _)) = (locate(axis, source), locate(axis, gap));
            let neighbours = |line, beyond| {
                [(line, place - 1), (line, place + 1), (beyond, place)].map(|at| self.index(axis, at))
            };
            Some(GapMove {
                source: self.size.index(source) as u16,
                axis: axis as u8,
                lines: [from, to],
                place,
                line_length: self.shape(axis).1 as u16,
                cells: [from, to].map(|line| self.index(axis, (line, place))),
                twins: [from, to].map(|line| self.index(1 - axis, (place, line))),
                neighbours: [neighbours(from, 2 * from - to), neighbours(to, 2 * to - from)],
            })
        };
        let steps = |gap| {
            let all = Direction::ALL.map(|way| step(gap, way));
            let legal = (0..WAYS).map(|way| u8::from(all[way].is_some()) << way).sum();
            let places = [0, 1].map(|axis| self.index(axis, locate(axis, gap)));
            GapMoves { by_way: all.map(Option::unwrap_or_default), legal, places }
        };
        self.size.cells().map(steps).collect()
    }

    pub fn change(&self, board: &[HomeCode], step: &GapMove) -> Change {
        let tile = board[usize::from(step.cells[0])];
        let [before, after] = step.lines.map(|line| i32::from((line_of(tile) - line).abs()));
        let aside = i32::from((place_of(tile) - step.place).abs());
        let distance = after - before;
        let mut score = distance
            * (self.square * (before + after)
                + STEP
                + CORNER * aside
                + MISPLACED * i32::from(before + after + aside == 1));

        let forward = step.lines[1] - step.lines[0];
        for (end, sign) in [(0, -1), (1, 1)] {
            let [previous, next, beyond] = step.neighbours[end].map(|cell| board[usize::from(cell)]);
            let in_line = |spot| i32::from(self.pairs[0][difference(spot)]);
            let off_line = i32::from(self.pairs[1][difference((beyond - tile) * forward * sign as i16)]);
            score += sign * (in_line(tile - previous) + in_line(next - tile) + off_line);
        }
        Change { score: score + self.conflicts(board, step, tile), distance }
    }

    /// The cost of the tiles that this one must pass in its new line, less those in its old one.
    fn conflicts(&self, board: &[HomeCode], step: &GapMove, tile: HomeCode) -> i32 {
        let sides = &self.sides[usize::from(step.axis) % 2][step.place as usize % SIDE];
        let (all, mut sum) = (i16x8::splat, i16x8::ZERO);
        let load = |numbers: &[i16]| {
            i16x8::from_array(*numbers.first_chunk().expect("boards are padded to whole lanes"))
        };
        for first in (0..usize::from(step.line_length)).step_by(LANES) {
            let cost = |end: usize| {
                let others = load(&board[usize::from(step.cells[end]) - step.place as usize + first..]);
                let lead = all(place_of(tile)) - (others & all(STRIDE - 1));
                let crossed = (lead * load(&sides[first..])).simd_gt(all(0));
                let (lines, here) = (i16x8::mul_keep_high(others, all(PER_STRIDE)), all(step.lines[end]));
                let off = (lines - here).abs() + all((line_of(tile) - step.lines[end]).abs());
                let cost = |n: usize| off.simd_eq(all(n as i16)) & all(CONFLICTS[n]);
                (cost(0) + cost(1)) & crossed
            };
            sum += cost(1) - cost(0);
        }
        sum.reduce_add().into()
    }

    /// Tiles tend to belong towards the centre, so the score alone would drive the gap into a corner and
    /// keep it there. This cancels the gain that a step of the gap makes on average.
    pub fn bias(&self, board: &[HomeCode]) -> Bias {
        let mut bias = Bias::default();
        for (axis, levels) in bias.0.iter_mut().enumerate() {
            let (lines, length) = self.shape(axis);
            let copy = &board[axis * self.size.count()..];
            for line in 1..lines as usize {
                let pair = &copy[(line - 1) * length as usize..][..2 * length as usize];
                let pull: i32 =
                    pair.iter().map(|&tile| i32::from(2 * (line_of(tile) - line as i16) + 1)).sum();
                levels[line] = levels[line - 1] - self.slope * pull / i32::from(length);
            }
        }
        bias
    }

    /// How many lines the copy has, and their length.
    fn shape(&self, axis: usize) -> (i16, i16) {
        locate(axis, Cell::new(self.size.width, self.size.height))
    }

    fn index(&self, axis: usize, (line, place): (i16, i16)) -> u16 {
        let ((lines, length), count) = (self.shape(axis), self.size.count() as u16);
        let is_inside = (0..lines).contains(&line) && (0..length).contains(&place);
        if is_inside { axis as u16 * count + (line * length + place) as u16 } else { 2 * count }
    }
}

impl GapMove {
    pub fn make(&self, board: &mut [HomeCode]) {
        for [from, to] in [self.cells, self.twins] {
            board.swap(from.into(), to.into());
        }
    }

    /// The tile that moves, the same whichever way it goes.
    pub fn tile(&self, board: &[HomeCode]) -> HomeCode {
        board[usize::from(self.cells[0].min(self.twins[0]))]
    }
}

impl Bias {
    /// For the gap after the move.
    pub fn after(&self, step: &GapMove) -> i32 {
        let level = |axis: u8, line: i16| self.0[usize::from(axis) % 2][line as usize % SIDE];
        level(step.axis, step.lines[0]) + level(step.axis + 1, step.place)
    }
}

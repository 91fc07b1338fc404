//! All that is known about a field, a byte for each cell, and the rules that need one or two numbers.

use super::Halt;
use crate::grid::{Area, Cell, Size};
use crate::mines::Position;
use crate::mines::bits::each_bit;

/// A cell's place in [`Known`], whose rows have a margin so that no rule has to mind the edges.
pub type Spot = u32;

// A byte's low half is the cell's number, or one of these.
const SAFE: u8 = 9;
/// Outside the field, or open with neighbours that are out of view.
const BLANK: u8 = 10;
/// The number of a cell that is only supposed to be open.
pub const ANY: u8 = 11;
const NUMBER: u8 = 0x0f;
// The high half is flags.
const UNKNOWN: u8 = 0x10;
const MINE: u8 = 0x20;
/// A number that touches unknown cells and is not waiting in `queue`.
const WATCHED: u8 = 0x40;
/// A number that waits for the pair rule.
const LISTED: u8 = 0x80;

const MARGIN: usize = 2;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Mine,
    /// Proved safe, but still covered.
    Safe,
    Open,
    Outside,
}

/// A number, reduced to what it says about unknown cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub spot: Spot,
    /// A bit for each unknown neighbour, row by row.
    pub cells: u8,
    /// The mines among them, or [`ANY`].
    pub need: u8,
}

/// Where the eight neighbours lie.
#[derive(Clone, Copy, Debug)]
pub struct Steps([i32; 8]);

impl Steps {
    /// The neighbours that `cells` has a bit for.
    pub fn around(&self, spot: Spot, cells: u8) -> impl Iterator<Item = Spot> + use<> {
        let steps = self.0;
        each_bit(cells.into()).map(move |bit| spot.wrapping_add_signed(steps[bit & 7]))
    }

    pub fn stride(&self) -> u32 {
        self.0[6] as u32
    }
}

/// The eight bytes around a spot.
pub fn ring(bytes: &[u8], spot: Spot, stride: u32) -> u64 {
    let row = |middle: Spot| {
        let at = middle as usize - 1;
        u64::from(u32::from_le_bytes(bytes[at..at + 4].try_into().expect("four bytes")))
    };
    let (above, level, below) = (row(spot - stride), row(spot), row(spot + stride));
    above & 0xff_ffff | (level & 0xff) << 24 | (level & 0xff_0000) << 16 | below << 40
}

/// How many of eight bytes have the flag.
pub fn how_many(bytes: u64, flag: u8) -> u8 {
    ((bytes >> flag.ilog2() & EACH_BYTE).wrapping_mul(EACH_BYTE) >> 56) as u8
}

/// A bit for each of eight bytes that has the flag.
fn which(bytes: u64, flag: u8) -> u8 {
    ((bytes >> flag.ilog2() & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Two numbers that settle every cell which only one of them touches.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    /// Its own cells are mines.
    pub more: Clue,
    pub mines: u8,
    /// Its own cells are safe.
    pub fewer: Clue,
    pub safe: u8,
}

#[derive(Clone, Debug)]
pub struct Known {
    area: Area,
    whole: bool,
    pub steps: Steps,
    cells: Vec<u8>,
    pub unknown: u32,
    /// The field's mines, less those that are proved.
    pub mines_left: i64,
    /// Numbers whose neighbours have changed.
    queue: Vec<Spot>,
    /// Holds every watched number, and stale or repeated ones too.
    frontier: Vec<Spot>,
    /// How much of `frontier` the pair rule has seen.
    paired: usize,
    /// Cells that are proved safe and wait to be opened.
    pub safe: Vec<Spot>,
}

impl Known {
    pub fn covered(size: Size, mines: u32) -> Known {
        Known::filled(size.area(), true, mines, |_, row| row.fill(UNKNOWN | NUMBER))
    }

    /// The whole position, with the mines that a single number proves already marked.
    pub fn of(position: &Position) -> Known {
        let mut known = Known::copied(position, position.size().area());
        known.mark_obvious_mines();
        known
    }

    /// A part of the position with nothing deduced yet.
    pub fn within(position: &Position, area: Area) -> Known {
        let mut known = Known::copied(position, area);
        for cell in area.cells().filter(|&cell| position.get(cell).number().is_some()) {
            let (spot, block) = (known.spot(cell), position.size().block(cell));
            if area.contains(block.first) && area.contains(block.last) {
                known.queue.push(spot);
            } else {
                known.cells[spot as usize] = BLANK;
            }
        }
        known
    }

    fn copied(position: &Position, area: Area) -> Known {
        let size = position.size();
        Known::filled(area, area == size.area(), position.mines(), |y, row| {
            let seen = &position.cells()[size.index(Cell::new(area.first.x, y))..];
            for (cell, seen) in row.iter_mut().zip(seen) {
                *cell = seen.number().unwrap_or(UNKNOWN | NUMBER);
            }
        })
    }

    fn filled(area: Area, whole: bool, mines: u32, fill: impl Fn(u16, &mut [u8])) -> Known {
        let width = usize::from(area.last.x - area.first.x) + 1;
        let height = usize::from(area.last.y - area.first.y) + 1;
        let stride = width + MARGIN;
        // The tail lets a whole word be read at any spot.
        let mut cells = vec![BLANK; stride * (height + 2 * MARGIN) + 8];
        let mut unknown = 0;
        let rows = cells[MARGIN * stride..].chunks_exact_mut(stride);
        for (y, row) in (area.first.y..=area.last.y).zip(rows) {
            fill(y, &mut row[MARGIN..]);
            unknown += count_flagged(row, UNKNOWN);
        }
        let down = stride as i32;
        let steps = Steps([-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1]);
        let (queue, frontier, safe) = Default::default();
        Known {
            area,
            whole,
            steps,
            cells,
            unknown,
            mines_left: mines.into(),
            queue,
            frontier,
            paired: 0,
            safe,
        }
    }

    /// Late in a huge game millions of numbers touch only their own mines. These loops work on
    /// whole rows, which the compiler turns into vector code, and queue just the other numbers.
    fn mark_obvious_mines(&mut self) {
        const FULL: u8 = LISTED;
        let stride = self.steps.stride() as usize;
        let starts = || (MARGIN..=MARGIN + usize::from(self.area.last.y)).map(|y| y * stride);
        let mut columns = vec![0; stride + 2];
        let mut blocks = vec![0; stride];
        let mut count_blocks = |cells: &[u8], start: usize, flag: u8, blocks: &mut [u8]| {
            let [above, level, below] =
                [start - stride, start, start + stride].map(|at| &cells[at..][..stride]);
            for (((sum, a), b), c) in columns[1..].iter_mut().zip(above).zip(level).zip(below) {
                *sum = u8::from(a & flag != 0) + u8::from(b & flag != 0) + u8::from(c & flag != 0);
            }
            for (((sum, a), b), c) in blocks.iter_mut().zip(&columns).zip(&columns[1..]).zip(&columns[2..]) {
                *sum = a + b + c;
            }
        };
        for start in starts() {
            count_blocks(&self.cells, start, UNKNOWN, &mut blocks);
            for (cell, covered) in self.cells[start..].iter_mut().zip(&blocks) {
                *cell |= if cell == covered { FULL } else { 0 };
            }
        }
        let mut mines = 0;
        for start in starts() {
            count_blocks(&self.cells, start, FULL, &mut blocks);
            let row = &mut self.cells[start..][..stride];
            for (cell, &full) in row.iter_mut().zip(&blocks) {
                *cell = if (*cell & UNKNOWN != 0) & (full > 0) { MINE | NUMBER } else { *cell };
            }
            mines += count_flagged(row, MINE);
        }
        for (chunk, start) in self.cells.chunks_mut(64).zip((0..).step_by(64)) {
            if chunk.iter().fold(false, |any, &cell| any | (cell <= 8)) {
                self.queue
                    .extend((start..).zip(&*chunk).filter(|(_, cell)| **cell <= 8).map(|(spot, _)| spot));
            }
            chunk.iter_mut().for_each(|cell| *cell &= !FULL);
        }
        self.unknown -= mines;
        self.mines_left -= i64::from(mines);
    }

    /// Only then does the number of mines prove anything.
    pub fn is_whole(&self) -> bool {
        self.whole
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// One past the last spot.
    pub fn spots(&self) -> usize {
        self.cells.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let (x, y) = (cell.x - self.area.first.x, cell.y - self.area.first.y);
        (u32::from(y) + MARGIN as u32) * self.steps.stride() + u32::from(x) + MARGIN as u32
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let (x, y) = (spot % self.steps.stride() - MARGIN as u32, spot / self.steps.stride() - MARGIN as u32);
        Cell::new(self.area.first.x + x as u16, self.area.first.y + y as u16)
    }

    pub fn fact(&self, spot: Spot) -> Fact {
        match self.cells[spot as usize] {
            cell if cell & UNKNOWN != 0 => Fact::Unknown,
            cell if cell & MINE != 0 => Fact::Mine,
            SAFE => Fact::Safe,
            BLANK => Fact::Outside,
            _ => Fact::Open,
        }
    }

    fn ring(&self, spot: Spot) -> u64 {
        ring(&self.cells, spot, self.steps.stride())
    }

    pub fn unknown_around(&self, spot: Spot) -> u8 {
        which(self.ring(spot), UNKNOWN)
    }

    pub fn mines_around(&self, spot: Spot) -> u8 {
        which(self.ring(spot), MINE)
    }

    pub fn clues_around(&self, spot: Spot) -> u8 {
        which(self.ring(spot), WATCHED)
    }

    /// Where a number is exceeded, `need` wraps round to more than eight.
    pub fn clue(&self, spot: Spot) -> Clue {
        let (ring, number) = (self.ring(spot), self.cells[spot as usize] & NUMBER);
        let need = if number == ANY { ANY } else { number.wrapping_sub(how_many(ring, MINE)) };
        Clue { spot, cells: which(ring, UNKNOWN), need }
    }

    pub fn unknown_spots(&self) -> impl Iterator<Item = Spot> {
        self.cells.as_chunks().0.iter().zip((0..).step_by(8)).flat_map(|(bytes, start): (_, Spot)| {
            each_bit(u64::from_le_bytes(*bytes) & (EACH_BYTE * u64::from(UNKNOWN)))
                .map(move |bit| start + bit as u32 / 8)
        })
    }

    /// The unknown cells that no number touches.
    pub fn inner_spots(&self) -> impl Iterator<Item = Spot> {
        self.unknown_spots().filter(|&spot| self.clues_around(spot) == 0)
    }

    /// Records what an unknown cell has been proved to be.
    pub fn decide(&mut self, spot: Spot, mine: bool) {
        debug_assert_eq!(self.fact(spot), Fact::Unknown);
        self.wake(spot);
        self.unknown -= 1;
        if mine {
            self.cells[spot as usize] = MINE | NUMBER;
            self.mines_left -= 1;
        } else {
            self.cells[spot as usize] = SAFE;
            self.safe.push(spot);
        }
    }

    fn wake(&mut self, spot: Spot) {
        for clue in self.steps.around(spot, self.clues_around(spot)) {
            self.cells[clue as usize] &= !WATCHED;
            self.queue.push(clue);
        }
    }

    /// Opens the safe cells.
    pub fn open_safe(&mut self, number: impl Fn(Spot) -> u8) {
        self.safe.iter().for_each(|&spot| self.cells[spot as usize] = number(spot));
        self.queue.append(&mut self.safe);
    }

    /// Corrects the numbers around an unknown cell after a dealer has put a mine there, or taken one away.
    pub fn renumber(&mut self, spot: Spot, by: i8) {
        for other in self.steps.around(spot, u8::MAX) {
            let cell = &mut self.cells[other as usize];
            if *cell & NUMBER <= 8 {
                *cell = cell.wrapping_add_signed(by);
            }
        }
        self.wake(spot);
    }

    /// Runs `look` as if some unknown cells were mines, some were safe, and one showed a number.
    /// Nothing is deduced from that, and all is as before afterwards.
    pub fn suppose<T>(
        &mut self,
        mines: &[Spot],
        safe: &[Spot],
        open: Option<Spot>,
        look: impl FnOnce(&mut Known) -> T,
    ) -> T {
        let before = (self.unknown, self.mines_left, self.frontier.len());
        let kinds = [(mines, MINE | NUMBER), (safe, SAFE), (open.as_slice(), WATCHED | ANY)];
        for (spots, byte) in kinds {
            spots.iter().for_each(|&spot| self.cells[spot as usize] = byte);
            self.unknown -= spots.len() as u32;
        }
        self.mines_left -= mines.len() as i64;
        self.frontier.extend(open);
        let seen = look(self);
        for (spots, _) in kinds {
            spots.iter().for_each(|&spot| self.cells[spot as usize] = UNKNOWN | NUMBER);
        }
        (self.unknown, self.mines_left) = (before.0, before.1);
        self.frontier.truncate(before.2);
        seen
    }

    /// Applies the rule of one number: it has all its mines, or needs all its cells.
    pub fn apply_singles(&mut self) -> Result<(), Halt> {
        while let Some(spot) = self.queue.pop() {
            let ring = self.ring(spot);
            let need = (self.cells[spot as usize] & NUMBER).wrapping_sub(how_many(ring, MINE));
            let room = how_many(ring, UNKNOWN);
            if need > room {
                return Err(Halt::Number(self.cell(spot)));
            } else if need == 0 || need == room {
                self.steps.around(spot, which(ring, UNKNOWN)).for_each(|cell| self.decide(cell, need > 0));
            } else {
                self.watch(spot);
            }
        }
        Ok(())
    }

    fn watch(&mut self, spot: Spot) {
        if self.cells[spot as usize] & LISTED == 0 {
            self.frontier.push(spot);
        }
        self.cells[spot as usize] |= WATCHED | LISTED;
    }

    /// Puts the waiting numbers on the frontier and deduces nothing from them.
    pub fn watch_all(&mut self) {
        while let Some(spot) = self.queue.pop() {
            if self.unknown_around(spot) != 0 {
                self.watch(spot);
            }
        }
    }

    /// Applies the rule of two numbers once, if it applies anywhere.
    pub fn apply_pair(&mut self) -> bool {
        while let Some(&spot) = self.frontier.get(self.paired) {
            let pair = if self.cells[spot as usize] & WATCHED != 0 { self.pairs(spot).next() } else { None };
            if let Some(pair) = pair {
                self.steps.around(pair.more.spot, pair.mines).for_each(|cell| self.decide(cell, true));
                self.steps.around(pair.fewer.spot, pair.safe).for_each(|cell| self.decide(cell, false));
                return true;
            }
            self.cells[spot as usize] &= !LISTED;
            self.paired += 1;
        }
        false
    }

    /// The pairs that the number at `spot` makes with those up to two cells away.
    pub fn pairs(&self, spot: Spot) -> impl Iterator<Item = Pair> + use<'_> {
        // Cells are compared on a board of 8x8 bits, where this number's block starts at 2,2.
        const HERE: usize = 2 * 8 + 2;
        let spread = |cells: u8| {
            let cells = u64::from(cells);
            cells & 7 | (cells & 8) << 5 | (cells & 16) << 6 | cells >> 5 << 16
        };
        let gather = |bits: u64| (bits & 7 | bits >> 5 & 8 | bits >> 6 & 16 | bits >> 16 << 5) as u8;
        let (stride, this) = (self.steps.stride(), self.clue(spot));
        let corner = spot - 2 * stride - 2;
        let watched = (0..5).fold(0, |all, y| {
            let row = self.cells[(corner + y * stride) as usize..].first_chunk().expect("the tail is a word");
            all | u64::from(which(u64::from_le_bytes(*row), WATCHED) & 0x1f) << (8 * y)
        });
        each_bit(watched & !(1 << HERE)).filter_map(move |there| {
            let that = self.clue(corner + there as u32 / 8 * stride + there as u32 % 8);
            let (ours, theirs) = (spread(this.cells) << HERE, spread(that.cells) << there);
            if ours & theirs == 0 || ours == theirs {
                return None;
            }
            let sides = [(this, gather((ours & !theirs) >> HERE)), (that, gather((theirs & !ours) >> there))];
            let ours_first = this.need > that.need || this.need == that.need && sides[0].1 == 0;
            let [(more, mines), (fewer, safe)] = if ours_first { sides } else { [sides[1], sides[0]] };
            (u32::from(more.need - fewer.need) == mines.count_ones()).then_some(Pair {
                more,
                mines,
                fewer,
                safe,
            })
        })
    }

    /// Applies both rules until they give no more.
    pub fn settle(&mut self) -> Result<(), Halt> {
        self.apply_singles()?;
        while self.apply_pair() {
            self.apply_singles()?;
        }
        self.tidy();
        Ok(())
    }

    /// Leaves each watched number on the frontier once, in reading order.
    pub fn tidy(&mut self) {
        self.frontier[self.paired..].iter().for_each(|&spot| self.cells[spot as usize] &= !LISTED);
        self.frontier.retain(|&spot| self.cells[spot as usize] & WATCHED != 0);
        self.frontier.sort_unstable();
        self.frontier.dedup();
        self.paired = self.frontier.len();
    }

    /// The numbers that touch unknown cells, as of the last [`Known::tidy`].
    pub fn frontier(&self) -> &[Spot] {
        &self.frontier
    }

    /// Lists the frontier so that clues which share cells, directly or through others, are together.
    /// `ends` gets the end of each such run.
    pub fn connect(&mut self, clues: &mut Vec<Clue>, ends: &mut Vec<usize>) {
        clues.clear();
        ends.clear();
        // A clue that has been taken is not watched until all are listed.
        for index in 0..self.frontier.len() {
            let (first, mut next) = (self.frontier[index], clues.len());
            if self.cells[first as usize] & WATCHED == 0 {
                continue;
            }
            self.cells[first as usize] &= !WATCHED;
            clues.push(self.clue(first));
            while let Some(&clue) = clues.get(next) {
                for cell in self.steps.around(clue.spot, clue.cells) {
                    for spot in self.steps.around(cell, self.clues_around(cell)) {
                        self.cells[spot as usize] &= !WATCHED;
                        clues.push(self.clue(spot));
                    }
                }
                next += 1;
            }
            ends.push(next);
        }
        clues.iter().for_each(|clue| self.cells[clue.spot as usize] |= WATCHED);
    }
}

fn count_flagged(row: &[u8], flag: u8) -> u32 {
    let count = |cells: &[u8]| cells.iter().map(|cell| u8::from(cell & flag != 0)).sum::<u8>();
    row.chunks(224).map(|cells| u32::from(count(cells))).sum()
}

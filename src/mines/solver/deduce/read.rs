//! Turns a position, or a part of one, into [`Known`].

use super::{BLANK, Known, LISTED, MARGIN, MINE, NUMBER, Offsets, UNKNOWN};
use crate::grid::{Area, Cell, Size};
use crate::mines::Position;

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
        let offsets = Offsets(stride as u32);
        Known { area, whole, offsets, cells, unknown, mines_left: mines.into(), ..Known::default() }
    }

    /// Late in a huge game millions of numbers touch only their own mines. These loops work on
    /// whole rows, which the compiler turns into vector code, and queue just the other numbers.
    fn mark_obvious_mines(&mut self) {
        const FULL: u8 = LISTED;
        let stride = self.offsets.stride() as usize;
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
}

fn count_flagged(row: &[u8], flag: u8) -> u32 {
    let count = |cells: &[u8]| cells.iter().map(|cell| u8::from(cell & flag != 0)).sum::<u8>();
    row.chunks(224).map(|cells| u32::from(count(cells))).sum()
}

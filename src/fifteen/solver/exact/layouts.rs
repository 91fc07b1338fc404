//! Where a group's tiles can stand. A layout is their cells, whatever their order, with the region of the
//! other cells that holds the gap: inside it the gap moves without touching the group.

use super::orders::{Orders, Shift};
use crate::fifteen::Direction;
use crate::grid::Size;

/// A bit for each cell, row by row.
pub type Cells = u16;
pub type Layout = u16;

const REGION_BITS: u32 = 3;

/// A tile's move between two neighbouring cells.
#[derive(Clone, Copy, Default)]
pub struct Step {
    both: Cells,
    before: Cells,
    /// The cells between the two in reading order, counted from `first`.
    between: u8,
    first: u8,
    forward: bool,
    /// The cell that the tile leaves to the gap.
    pub from: u8,
}

/// A move out of a layout.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: Layout,
    pub shift: Shift,
}

pub struct Layouts {
    pub tiles: usize,
    pub orders: Orders,
    /// By the group's cells: their first layout, and above it each cell's region.
    regions: Box<[u64; 1 << Cells::BITS]>,
    /// Layouts below this have an even number of tiles on the chessboard's dark cells. Every move changes that.
    pub even: usize,
    links: Vec<Link>,
    /// Where each layout's links start, and the last one's end.
    starts: Vec<u32>,
}

/// Not every x86-64 has an instruction for it.
static ONES: [u8; 256] = {
    let (mut ones, mut byte) = ([0; 256], 0);
    while byte < ones.len() {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

impl Step {
    pub fn new(from: usize, to: usize) -> Step {
        let (first, last) = (from.min(to), from.max(to));
        Step {
            both: 1 << from | 1 << to,
            before: (1 << first) - 1,
            between: (1 << (last - first)) - 2,
            first: first as u8,
            forward: from < to,
            from: from as u8,
        }
    }

    /// The group's cells after the move, and what becomes of its order.
    pub fn apply(self, cells: Cells) -> (Cells, Shift) {
        let ones = |byte: u8| ONES[usize::from(byte)];
        let [low, high] = (cells & self.before).to_le_bytes();
        let passed = ones((cells >> self.first) as u8 & self.between);
        (cells ^ self.both, Shift { before: ones(low) + ones(high), passed, forward: self.forward })
    }
}

impl Layouts {
    pub fn new(size: Size, tiles: usize) -> Layouts {
        let neighbours = Vec::from_iter(size.cells().map(|cell| {
            let around = Direction::ALL.into_iter().filter_map(|way| way.walk(size, cell, 1));
            around.map(|other| 1 << size.index(other)).sum::<Cells>()
        }));
        let dark: Cells = size.cells().map(|cell| ((cell.x + cell.y) % 2) << size.index(cell)).sum();
        let all = Cells::MAX >> (Cells::BITS as usize - size.count());
        let (even, odd): (Vec<Cells>, _) = (0..=all)
            .filter(|cells| cells.count_ones() as usize == tiles)
            .partition(|cells| (cells & dark).count_ones() % 2 == 0);

        let mut regions = vec![0; 1 << Cells::BITS];
        let mut found = Vec::new();
        let [even, _] = [even, odd].map(|half| {
            for cells in half {
                let (mut entry, mut free) = (found.len() as u64, all & !cells);
                let first = entry;
                while free != 0 {
                    let (number, was_free) = (found.len() as u64 - first, free);
                    let mut edge = free & free.wrapping_neg();
                    while edge != 0 {
                        let cell = edge.trailing_zeros();
                        entry |= number << (Layout::BITS + REGION_BITS * cell);
                        free &= !(1 << cell);
                        edge = (edge | neighbours[cell as usize]) & free;
                    }
                    found.push((cells, was_free & !free));
                }
                regions[usize::from(cells)] = entry;
            }
            found.len()
        });
        assert!(found.len() <= Layout::MAX.into());

        let regions = regions.try_into().expect("the length is the type's");
        let mut layouts =
            Layouts { tiles, orders: Orders::new(tiles), regions, even, links: Vec::new(), starts: vec![0] };
        for (cells, region) in found {
            for to in each(region) {
                for from in each(neighbours[to] & cells) {
                    let (cells, shift) = Step::new(from, to).apply(cells);
                    layouts.links.push(Link { to: layouts.find(cells, from as u8), shift });
                }
            }
            layouts.starts.push(layouts.links.len() as u32);
        }
        layouts
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn find(&self, cells: Cells, gap: u8) -> Layout {
        let entry = self.regions[usize::from(cells)];
        let region = entry >> (Layout::BITS + REGION_BITS * u32::from(gap)) & ((1 << REGION_BITS) - 1);
        entry as Layout + region as Layout
    }

    pub fn links(&self, layout: usize) -> &[Link] {
        &self.links[self.starts[layout] as usize..self.starts[layout + 1] as usize]
    }
}

pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then_some(cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

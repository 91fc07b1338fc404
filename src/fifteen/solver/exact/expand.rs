//! Takes a batch of positions one move on.
//!
//! Each stage runs over the whole batch with no branch that depends on a position, and asks early for the
//! memory that the next stage reads. A search of one position at a time spends most of its time on those two.

use super::MAX_CELLS;
use super::layouts::{Cells, Step, each};
use super::orders::Order;
use super::pattern::{Entry, Pattern};
use super::tables::{MAX_GROUPS, Partition, Tables};
use crate::fifteen::solver::trail::Path;
use crate::fifteen::solver::visited::Visited;
use crate::fifteen::{Board, Direction, GAP};
use crate::grid::{Cell, Size};

/// Positions that go through the stages together.
const BATCH: usize = 128;
const WAYS: usize = Direction::ALL.len();

/// A group's cells, above them its order, and on top the last two bits of its distance.
#[derive(Clone, Copy, Default)]
struct Group(u32);

#[derive(Clone, Copy)]
pub struct Node {
    /// Four bits for each cell.
    tiles: u64,
    groups: [[Group; MAX_GROUPS]; 2],
    pub path: Path,
    /// By each partition, the fewest moves that can remain.
    pub floors: [u8; 2],
    gap: u8,
    /// The way that would undo the last move, or `WAYS` at the start.
    back: u8,
}

/// A cell of the gap times `WAYS`, plus the way that a tile moves into it.
type Move = u8;

/// A move on its way through the stages.
#[derive(Clone, Copy, Default)]
struct Child {
    groups: [Group; 2],
    entry: Entry,
    floors: [u8; 2],
    parent: u8,
    made: Move,
    tile: u8,
}

/// One partition, as it lies on the board.
struct View<'a> {
    /// By tile.
    patterns: [&'a Pattern; MAX_CELLS],
    groups: [u8; MAX_CELLS],
    /// By move.
    steps: [Step; MAX_CELLS * WAYS],
}

pub struct Expander<'a> {
    pub start: Node,
    views: [View<'a>; 2],
    /// By move, the cell that the tile leaves.
    sources: [u8; MAX_CELLS * WAYS],
    /// By the gap's cell and the way back: the moves to try, and their number.
    choices: [[([Move; WAYS], u8); WAYS + 1]; MAX_CELLS],
}

impl Group {
    fn new(cells: Cells, order: Order, distance: u32) -> Group {
        Group(u32::from(cells) | u32::from(order) << 16 | distance << 30)
    }

    fn cells(self) -> Cells {
        self.0 as Cells
    }

    fn order(self) -> Order {
        (self.0 << 2 >> 18) as Order
    }

    fn distance(self) -> u32 {
        self.0 >> 30
    }

    fn plus(self, change: i8) -> Group {
        Group(self.0.wrapping_add((change as u32) << 30))
    }
}

/// The size of the tables for a board: turned, if need be, to be no wider than high.
pub fn shape(size: Size) -> Size {
    Size::new(size.width.min(size.height), size.width.max(size.height))
}

/// Each legal move, with the cells that the tile leaves and enters.
fn moves(size: Size) -> impl Iterator<Item = (usize, Cell, Cell)> {
    (0..size.count() * WAYS).filter_map(move |made| {
        let gap = size.cell(made / WAYS);
        Some((made, Direction::ALL[made % WAYS].opposite().walk(size, gap, 1)?, gap))
    })
}

impl<'a> View<'a> {
    /// Also gives the board's groups, and the sum of their distances.
    fn new(board: &Board, partition: &'a Partition, turned: bool) -> (View<'a>, [Group; MAX_GROUPS], u8) {
        let size = board.size();
        let place = |cell: Cell| shape(size).index(if turned { Cell::new(cell.y, cell.x) } else { cell });
        let mut view =
            View { patterns: [&partition[0]; _], groups: [0; _], steps: [Step::default(); MAX_CELLS * WAYS] };
        moves(size).for_each(|(made, from, to)| view.steps[made] = Step::new(place(from), place(to)));

        let (mut groups, mut floor) = ([Group::default(); MAX_GROUPS], 0);
        for (number, pattern) in partition.iter().enumerate() {
            let (mut cells, mut labels) = (0, [0; MAX_CELLS]);
            for cell in size.cells() {
                let (tile, home) = (board.tile(cell), place(board.home(board.tile(cell))));
                if tile != GAP && pattern.homes >> home & 1 == 1 {
                    view.patterns[usize::from(tile)] = pattern;
                    view.groups[usize::from(tile)] = number as u8;
                    cells |= 1 << place(cell);
                    labels[place(cell)] = home as u8;
                }
            }
            let order = pattern.layouts.orders.of(&Vec::from_iter(each(cells).map(|cell| labels[cell])));
            let distance = pattern.distance(pattern.layouts.find(cells, place(board.gap()) as u8), order);
            groups[number] = Group::new(cells, order, distance.into());
            floor += distance;
        }
        (view, groups, floor)
    }

    /// Moves the children to the front that this partition allows to finish in `left` moves, and counts them.
    fn sift(&self, side: usize, parents: &[Node], children: &mut [Child], left: u8) -> usize {
        for child in &mut *children {
            let (parent, tile) = (&parents[usize::from(child.parent)], usize::from(child.tile) % MAX_CELLS);
            let (pattern, old) = (self.patterns[tile], parent.groups[side][usize::from(self.groups[tile])]);
            let step = self.steps[usize::from(child.made) % self.steps.len()];
            let (cells, shift) = step.apply(old.cells());
            let order = pattern.layouts.orders.shift(old.order(), shift);
            child.groups[side] = Group::new(cells, order, old.distance());
            child.entry = pattern.entry(pattern.layouts.find(cells, step.from), order);
            pattern.prefetch(child.entry);
        }
        let mut kept = 0;
        for n in 0..children.len() {
            let child = children[n];
            let pattern = self.patterns[usize::from(child.tile) % MAX_CELLS];
            let change = 2 * i8::from(pattern.is_farther(child.entry, child.groups[side].distance())) - 1;
            let floor = child.floors[side].wrapping_add_signed(change);
            let place = &mut children[kept];
            *place = child;
            place.groups[side] = child.groups[side].plus(change);
            place.floors[side] = floor;
            kept += usize::from(floor <= left);
        }
        kept
    }
}

impl<'a> Expander<'a> {
    pub fn new(board: &Board, tables: &'a Tables) -> Expander<'a> {
        let size = board.size();
        let (first, first_groups, first_floor) = View::new(board, &tables[0], size.width > size.height);
        let (second, second_groups, second_floor) = View::new(board, &tables[1], size.width >= size.height);
        let start = Node {
            tiles: board.tiles().iter().rev().fold(0, |tiles, &tile| tiles << 4 | u64::from(tile)),
            groups: [first_groups, second_groups],
            path: Path::EMPTY,
            floors: [first_floor, second_floor],
            gap: size.index(board.gap()) as u8,
            back: WAYS as u8,
        };
        let mut expander =
            Expander { start, views: [first, second], sources: [0; _], choices: Default::default() };
        for (made, from, _) in moves(size) {
            expander.sources[made] = size.index(from) as u8;
            for (back, (choices, count)) in expander.choices[made / WAYS].iter_mut().enumerate() {
                if back != made % WAYS {
                    choices[usize::from(*count)] = made as Move;
                    *count += 1;
                }
            }
        }
        expander
    }

    /// Adds to `next` each new position one move on that might reach the goal in `left` more.
    pub fn expand(&self, nodes: &[Node], left: u8, visited: &Visited, next: &mut Vec<Node>) {
        let mut children = [Child::default(); BATCH * WAYS];
        for parents in nodes.chunks(BATCH) {
            let mut count = 0;
            for (number, parent) in parents.iter().enumerate() {
                let (choices, legal) = self.choices[usize::from(parent.gap)][usize::from(parent.back)];
                for (child, made) in children[count..][..WAYS].iter_mut().zip(choices) {
                    child.tile = (parent.tiles >> (4 * self.source(made))) as u8 & 15;
                    (child.parent, child.made, child.floors) = (number as u8, made, parent.floors);
                }
                count += usize::from(legal);
            }
            count = self.views[0].sift(0, parents, &mut children[..count], left);
            count = self.views[1].sift(1, parents, &mut children[..count], left);

            let first = next.len();
            next.extend(children[..count].iter().map(|child| parents[usize::from(child.parent)]));
            let born = &mut next[first..];
            for (node, child) in born.iter_mut().zip(&children) {
                self.make(node, child);
                visited.prefetch(node.tiles);
            }
            let mut kept = 0;
            for n in 0..born.len() {
                let is_new = visited.admit(born[n].tiles, left);
                born[kept] = born[n];
                kept += usize::from(is_new);
            }
            next.truncate(first + kept);
        }
    }

    fn source(&self, made: Move) -> u8 {
        self.sources[usize::from(made) % self.sources.len()]
    }

    fn make(&self, node: &mut Node, child: &Child) {
        let (tile, from, way) =
            (u64::from(child.tile), self.source(child.made), usize::from(child.made) % WAYS);
        node.tiles ^= tile << (4 * from) | tile << (4 * node.gap);
        for (side, view) in self.views.iter().enumerate() {
            node.groups[side][usize::from(view.groups[tile as usize % MAX_CELLS])] = child.groups[side];
        }
        (node.path, node.floors, node.gap) = (node.path.then(way), child.floors, from);
        // Opposite ways are neighbours in `Direction::ALL`.
        node.back = way as u8 ^ 1;
    }
}

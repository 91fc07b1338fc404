//! Proves the shortest answer on boards of up to 16 cells: iterative deepening over additive pattern tables.

mod expand;
mod layouts;
mod orders;
mod pattern;
mod tables;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::best::Best;
use super::share::{Share, on_threads};
use super::trail::Trail;
use super::visited::Visited;
use crate::fifteen::Board;
use expand::{Expander, Node};
pub use tables::Cache;

pub const MAX_CELLS: usize = 16;
/// Positions that go down the tree together.
const BUNDLE: usize = 1024;
/// A round tends to search this many times the positions of the one before.
const GROWTH: usize = 6;
/// Smaller rounds are not worth starting threads for.
const POSITIONS_PER_THREAD: usize = 10_000;
/// A dive is one position wide for so many of the round before it.
const POSITIONS_PER_DIVER: usize = 100;
const NARROWEST_DIVE: usize = 16;
/// A larger table prunes a little more, but falls out of the processor's cache.
const VISITED_BYTES: usize = 4 << 20;

/// Raises the floor two moves a round, until it meets the best answer or the caller gives up.
pub fn prove(board: &Board, cache: &Cache, share: &Share, best: &Best) {
    let mut searched = 0;
    while !best.is_over() {
        let shelf = cache.shelf(expand::shape(board.size()), searched * GROWTH);
        let Some(tables) = shelf.wait(&|| best.is_over()) else { return };
        let expander = &Expander::new(board, tables);
        let [first, second] = expander.start.floors;
        best.raise_floor(first.max(second).into());
        // The round that finds the answer costs most, and a lucky dive makes it needless.
        dive(expander, searched / POSITIONS_PER_DIVER, share, best);
        if !best.is_over() {
            searched = Round::run(expander, searched * GROWTH, share, best);
            shelf.count_searched(searched);
        }
    }
}

/// Looks for a better answer through only the `width` most promising positions of each depth.
fn dive(expander: &Expander, width: usize, share: &Share, best: &Best) {
    let longest = best.wanted().min(u8::MAX.into());
    let width = width.min(share.bytes() / 4 / (Trail::bytes(longest) + 5 * size_of::<Node>()));
    if width < NARROWEST_DIVE {
        return;
    }
    let visited = Visited::new(width * 16, share.bytes() / 8);
    let (mut nodes, mut next, mut trail) = (vec![expander.start], Vec::new(), Trail::default());
    let promise = |node: &Node| usize::from(node.floors[0]) + usize::from(node.floors[1]);
    for left in (0..longest as u8).rev() {
        next.clear();
        expander.expand(&nodes, left, &visited, &mut next);
        if next.is_empty() || best.is_over() {
            return;
        }
        let mut room = [0; 2 * 256];
        next.iter().for_each(|node| room[promise(node)] += 1);
        if room[0] > 0 {
            return next
                .iter()
                .filter(|node| promise(node) == 0)
                .for_each(|goal| best.offer(trail.moves(goal.path)));
        }
        let mut free = width;
        for room in &mut room[..=2 * usize::from(left)] {
            *room = free.min(*room);
            free -= *room;
        }
        nodes.clear();
        nodes.extend(next.iter().filter(|node| {
            let room = &mut room[promise(node)];
            std::mem::replace(room, room.saturating_sub(1)) > 0
        }));
        trail.store(nodes.iter_mut().map(|node| &mut node.path));
    }
}

/// A search of every way that is as long as the floor.
struct Round<'a> {
    expander: &'a Expander<'a>,
    visited: Visited,
    best: &'a Best<'a>,
    searched: AtomicUsize,
}

impl Round<'_> {
    /// Gives the number of positions searched.
    fn run(expander: &Expander, expected: usize, share: &Share, best: &Best) -> usize {
        let visited = Visited::new(expected / 4, share.bytes().min(VISITED_BYTES));
        let round = Round { expander, visited, best, searched: 0.into() };
        let floor = best.floor();
        let threads = share.threads().min(expected / POSITIONS_PER_THREAD).max(1);
        let (mut nodes, mut left, mut trail) = (vec![expander.start], floor as u8, Trail::default());
        let jobs = if threads == 1 { 1 } else { 16 * threads };
        // The top of the tree is searched breadth first, until there is enough to share out.
        let wide = (expected / 200).clamp(jobs, 16 * BUNDLE);
        while left > 0 && (1..wide).contains(&nodes.len()) {
            left -= 1;
            let mut next = Vec::new();
            round.advance(&nodes, left, &mut trail, &mut next);
            nodes = next;
        }
        let jobs = Mutex::new(nodes.chunks((nodes.len() / jobs).max(1)));
        on_threads(threads, &|| {
            let (mut trail, mut levels) = (trail.clone(), vec![Vec::new(); left.into()]);
            while let Some(job) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) {
                round.descend(job, &mut levels, &mut trail);
            }
        });
        if !best.is_over() {
            best.raise_floor(floor + 2);
        }
        round.searched.into_inner()
    }

    fn advance(&self, nodes: &[Node], left: u8, trail: &mut Trail, next: &mut Vec<Node>) {
        next.clear();
        self.expander.expand(nodes, left, &self.visited, next);
        trail.store(next.iter_mut().map(|node| &mut node.path));
        self.searched.fetch_add(nodes.len(), Relaxed);
    }

    /// `levels` has a buffer for each move that is left.
    fn descend(&self, nodes: &[Node], levels: &mut [Vec<Node>], trail: &mut Trail) {
        let Some(node) = nodes.first() else { return };
        let Some((next, deeper)) = levels.split_first_mut() else {
            return self.best.offer(trail.moves(node.path));
        };
        let mark = trail.mark();
        for bundle in nodes.chunks(nodes.len().div_ceil(nodes.len().div_ceil(BUNDLE))) {
            if self.best.is_over() {
                return;
            }
            self.advance(bundle, deeper.len() as u8, trail, next);
            self.descend(next, deeper, trail);
            trail.rewind(mark);
        }
    }
}

//! One beam search: at each depth only the most promising positions go on.

use rand::Rng;

use super::best::Best;
use super::lines::PartialSolution;
use super::paths::{Path, PathStore, WAYS, back};
use super::score::{Bias, GapMoves, HomeCode, Scorer};
use super::visited::{Visited, prefetch};
use crate::fifteen::Direction;
use crate::random::Seed;

pub const NARROWEST: usize = 8;
/// Moves without a lower score after which the search counts as stuck.
const PATIENCE: usize = 20;
/// The share of the time limit within which a search aims to end. The rest is for repairs.
const AIM: f64 = 0.96;
/// How many positions are expanded between two checks for a stop.
const BATCH: usize = 1024;
/// How many positions ahead a board is prefetched.
const LOOK_AHEAD: usize = 4;
/// Slots of the table of visited positions, for each position of the beam.
const REMEMBERED: usize = 8;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    path: Path,
    /// Relative to the score of the start.
    score: i32,
    /// Which of the beam's boards is its own.
    slot: u32,
    /// The sum of the tiles' distances from home.
    distance: u16,
    gap: u16,
    /// The way that would undo the last move, or `WAYS` at the start.
    back: u8,
}

#[derive(Clone, Copy, Default)]
struct Child {
    /// The score plus the bias for the gap's place.
    rank: i32,
    score: i32,
    parent: u32,
    distance: u16,
    tile: HomeCode,
    way: u8,
}

/// The boards of the beam's positions. A position's last child takes over its board, so few are copied.
struct Boards {
    spots: Vec<HomeCode>,
    length: usize,
    free: Vec<u32>,
}

pub struct Beam<'a> {
    scorer: &'a Scorer,
    best: &'a Best<'a>,
    width: usize,
    steps: Vec<GapMoves>,
    /// By cell. A position's hash adds up each tile's key times its cell's.
    keys: Vec<u64>,
    visited: Visited,
    boards: Boards,
    paths: PathStore,
    nodes: Vec<Node>,
    /// Moves made since the board was given.
    depth: usize,
    /// No position was dropped that could lead to a better solution.
    is_complete: bool,
    children: Vec<Child>,
    ranks: Vec<i32>,
    next: Vec<Node>,
    has_heir: Vec<bool>,
}

impl<'a> Beam<'a> {
    /// The memory that a beam takes for each unit of its width, at most.
    pub fn bytes(cells: usize, moves: usize) -> usize {
        let board = 2 * (cells + 4) * size_of::<HomeCode>();
        board
            + PathStore::bytes(moves)
            + 2 * size_of::<Node>()
            + 3 * (size_of::<Child>() + 4)
            + 16 * REMEMBERED
    }

    pub fn new(work: &PartialSolution, scorer: &'a Scorer, width: usize, best: &'a Best) -> Beam<'a> {
        let (spots, random) = (scorer.board(work), &mut Seed(0).generator());
        let (distance, gap) = (work.distance() as u16, work.size.index(work.gap) as u16);
        let start = Node { hash: 0, path: Path::EMPTY, score: 0, slot: 0, distance, gap, back: WAYS as u8 };
        Beam {
            scorer,
            best,
            width,
            steps: scorer.steps(work),
            keys: work.size.cells().map(|_| random.next_u64()).collect(),
            visited: Visited::new(REMEMBERED * width, usize::MAX),
            boards: Boards { length: spots.len(), spots, free: Vec::new() },
            paths: PathStore::default(),
            nodes: vec![start],
            depth: work.moves.len(),
            is_complete: work.moves.is_empty() && work.open == work.size.area(),
            children: Vec::new(),
            ranks: Vec::new(),
            next: Vec::new(),
            has_heir: Vec::new(),
        }
    }

    /// The moves to the goal, or to the best position before the score stopped falling.
    /// The beam narrows if it would not end in time.
    /// `None` if no better solution lies this way.
    pub fn run(mut self) -> Option<Vec<Direction>> {
        let (mut lowest, mut lowest_depth, mut bias) = (self.nodes[0], self.depth, Bias::default());
        let (mut searched, mut asked, mut since_bias, began) = (0, 0, usize::MAX, self.best.spent());
        let widest = self.width;
        while self.is_complete || self.depth <= lowest_depth + PATIENCE {
            let wanted = self.best.wanted();
            searched += self.nodes.len();
            if searched >= asked + BATCH {
                asked = searched;
                if self.best.is_over() {
                    break;
                }
                let (spent, depths) = (self.best.spent(), wanted.saturating_sub(self.depth) + 1);
                self.width =
                    affordable(searched, began, spent).map_or(widest, |positions| positions / depths);
                self.width = self.width.max(NARROWEST).min(widest);
            }
            // Computing the bias costs about as much as one position for every few cells, so it is not done at every depth.
            if since_bias >= self.keys.len() {
                let node = self.nodes.iter().min_by_key(|node| node.score)?;
                (bias, since_bias) = (self.scorer.bias(self.boards.get(node.slot)), 0);
            }
            since_bias += self.nodes.len();
            self.depth += 1;
            self.branch(&bias, wanted.saturating_sub(self.depth));
            self.select();
            self.advance();
            let leader =
                self.nodes.iter().min_by_key(|node| if node.distance == 0 { i32::MIN } else { node.score });
            let Some(&leader) = leader else {
                if self.is_complete {
                    self.best.raise_lower_bound(wanted + 2);
                }
                return None;
            };
            if leader.distance == 0 {
                if self.is_complete {
                    self.best.raise_lower_bound(self.depth);
                }
                return Some(self.paths.moves(leader.path));
            }
            if leader.score < lowest.score {
                (lowest, lowest_depth) = (leader, self.depth);
            }
        }
        Some(self.paths.moves(lowest.path))
    }

    /// Scores each move after which the goal might be reached in `left` more.
    fn branch(&mut self, bias: &Bias, left: usize) {
        self.children.clear();
        for (node, parent) in self.nodes.iter().zip(0..) {
            let board = self.boards.get(node.slot);
            let steps = &self.steps[usize::from(node.gap)];
            if let Some(later) = self.nodes.get(parent as usize + LOOK_AHEAD) {
                for place in self.steps[usize::from(later.gap)].places {
                    prefetch(self.boards.get(later.slot).as_ptr().wrapping_add(place.into()));
                }
            }
            let mut ways = steps.legal & !(1 << node.back);
            while ways != 0 {
                let way = ways.trailing_zeros() as u8;
                ways &= ways - 1;
                let step = &steps.by_way[usize::from(way) % WAYS];
                let change = self.scorer.change(board, step);
                let (score, distance) =
                    (node.score + change.score, (i32::from(node.distance) + change.distance) as u16);
                if usize::from(distance) <= left {
                    self.children.push(Child {
                        rank: score + bias.after(step),
                        score,
                        parent,
                        distance,
                        tile: step.tile(board),
                        way,
                    });
                }
            }
        }
    }

    /// Keeps the children of lowest rank, in their parents' order.
    fn select(&mut self) {
        if self.children.len() <= self.width {
            return;
        }
        self.is_complete = false;
        self.ranks.clear();
        self.ranks.extend(self.children.iter().map(|child| child.rank));
        let (below, &mut limit, _) = self.ranks.select_nth_unstable(self.width - 1);
        let (mut ties, mut kept) = (1 + below.iter().filter(|&&rank| rank == limit).count() as i32, 0);
        for n in 0..self.children.len() {
            let child = self.children[n];
            self.children[kept] = child;
            kept += usize::from(child.rank < limit + i32::from(ties > 0));
            ties -= i32::from(child.rank == limit);
        }
        self.children.truncate(kept);
    }

    /// Puts the children that are new positions in their parents' place.
    fn advance(&mut self) {
        let step = |child: &Child| {
            let gap = self.nodes[child.parent as usize].gap;
            &self.steps[usize::from(gap)].by_way[usize::from(child.way) % WAYS]
        };
        self.next.clear();
        self.next.extend(self.children.iter().map(|child| {
            let (parent, step, way) =
                (&self.nodes[child.parent as usize], step(child), usize::from(child.way));
            let moved = self.keys[usize::from(parent.gap)].wrapping_sub(self.keys[usize::from(step.source)]);
            let hash = parent.hash.wrapping_add(moved.wrapping_mul(tile_key(child.tile)));
            self.visited.prefetch(hash);
            let (score, distance, path) = (child.score, child.distance, parent.path.then(way));
            Node { hash, path, score, slot: parent.slot, distance, gap: step.source, back: back(way) as u8 }
        }));
        self.has_heir.clear();
        self.has_heir.resize(self.nodes.len(), false);
        let mut kept = 0;
        for n in 0..self.next.len() {
            if self.visited.admit(self.next[n].hash, 0) {
                self.has_heir[self.children[n].parent as usize] = true;
                (self.next[kept], self.children[kept]) = (self.next[n], self.children[n]);
                kept += 1;
            }
        }
        self.next.truncate(kept);

        let childless = self.nodes.iter().zip(&self.has_heir).filter(|(_, has_heir)| !**has_heir);
        self.boards.free.extend(childless.map(|(node, _)| node.slot));
        for (n, node) in self.next.iter_mut().enumerate() {
            if n + 1 < kept && self.children[n + 1].parent == self.children[n].parent {
                node.slot = self.boards.copy(node.slot);
            }
            step(&self.children[n]).make(&mut self.boards.spots[node.slot as usize * self.boards.length..]);
        }
        std::mem::swap(&mut self.nodes, &mut self.next);
        self.paths.store(self.nodes.iter_mut().map(|node| &mut node.path));
    }
}

/// The work that there is time left for, if `done` took from `began` to `spent`. `None` without a time limit.
pub fn affordable(done: usize, began: f64, spent: f64) -> Option<usize> {
    (spent > began).then(|| (done as f64 * (AIM - spent) / (spent - began)) as usize)
}

impl Boards {
    fn get(&self, slot: u32) -> &[HomeCode] {
        &self.spots[slot as usize * self.length..][..self.length]
    }

    fn copy(&mut self, slot: u32) -> u32 {
        let board = slot as usize * self.length..(slot as usize + 1) * self.length;
        match self.free.pop() {
            Some(copy) => {
                self.spots.copy_within(board, copy as usize * self.length);
                copy
            }
            None => {
                self.spots.extend_from_within(board);
                (self.spots.len() / self.length - 1) as u32
            }
        }
    }
}

/// Odd, and with no simple relation to other tiles' keys.
fn tile_key(tile: HomeCode) -> u64 {
    let key = (tile as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key ^ key >> 27 | 1
}

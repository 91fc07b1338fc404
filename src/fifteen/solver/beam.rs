//! Shortens the answer on boards of any size, by beam searches of growing width.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::best::Best;
use super::lines::Work;
use super::score::{Scorer, Spot};
use super::share::{Share, on_threads};
use super::trail::{Path, Trail};
use super::visited::Visited;
use crate::fifteen::{Board, Direction};

const FIRST_WIDTH: usize = 8;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    path: Path,
    score: i32,
    distance: u32,
    slot: u32,
    gap: u16,
    back: u8,
}

#[derive(Clone, Copy)]
struct Child {
    score: i32,
    parent: u32,
    way: u8,
}

/// One narrow search, for a fair answer while tables are built.
pub fn glance(board: &Board, best: &Best) {
    search(board, FIRST_WIDTH, best);
}

pub fn improve(board: &Board, share: &Share, best: &Best) {
    let passes = AtomicUsize::new(0);
    on_threads(share.threads(), &|| {
        while !best.is_over() {
            let width = FIRST_WIDTH << passes.fetch_add(1, Relaxed).min(20);
            let each = 2 * board.size().count() + Trail::bytes(best.wanted()) + 200;
            search(board, width.min(share.bytes() / each), best);
        }
    });
}

fn mix(n: usize) -> u64 {
    let n = (n as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let n = (n ^ n >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    n ^ n >> 29
}

fn search(board: &Board, width: usize, best: &Best) {
    let mut work = Work::new(board);
    let scorer = Scorer::new(work.size);
    loop {
        let Some(moves) = descend(&work, &scorer, width, best) else { return };
        moves.into_iter().for_each(|way| work.play(way));
        if work.distance() == 0 || !work.close_line() {
            return best.offer(work.finish());
        }
    }
}

fn descend(work: &Work, scorer: &Scorer, width: usize, best: &Best) -> Option<Vec<Direction>> {
    let (size, count) = (work.size, work.size.count());
    let spots = Vec::from_iter(size.cells().map(Spot::new));
    let keys = Vec::from_iter((0..count).map(mix));
    let sources = Vec::from_iter(size.cells().map(|gap| {
        Direction::ALL.map(|way| {
            way.opposite().walk(size, gap, 1).filter(|&c| work.open.contains(c)).map(|c| size.index(c) as u16)
        })
    }));
    let visited = Visited::new(width * 16, usize::MAX);
    let mut boards = Scorer::tiles(work);
    let mut free = Vec::new();
    let start = Node {
        hash: 0,
        path: Path::EMPTY,
        score: 0,
        distance: work.distance() as u32,
        slot: 0,
        gap: size.index(work.gap) as u16,
        back: 4,
    };
    let (mut nodes, mut next, mut children, mut scores) =
        (vec![start], Vec::<Node>::new(), Vec::new(), Vec::new());
    let (mut trail, mut lowest, mut stalled) = (Trail::default(), start, 0);
    let patience = 40;
    for depth in work.moves.len() + 1.. {
        if lowest.distance == 0 || stalled > patience {
            break;
        }
        if depth % (256 / width + 1) == 0 && best.is_over() {
            return None;
        }
        children.clear();
        for (parent, node) in nodes.iter().enumerate() {
            let tiles = &boards[node.slot as usize * count..][..count];
            let to = spots[usize::from(node.gap)];
            for (way, from) in sources[usize::from(node.gap)].into_iter().enumerate() {
                if let Some(from) = from.map(usize::from).filter(|_| way != usize::from(node.back)) {
                    let score = node.score + scorer.change(tiles, tiles[from], spots[from], to);
                    children.push(Child { score, parent: parent as u32, way: way as u8 });
                }
            }
        }
        if children.len() > width {
            scores.clear();
            scores.extend(children.iter().map(|child| child.score));
            let (below, &mut limit, _) = scores.select_nth_unstable(width - 1);
            let mut ties = 1 + below.iter().filter(|&&score| score == limit).count() as i32;
            children.retain(|child| {
                ties -= i32::from(child.score == limit);
                child.score < limit || child.score == limit && ties >= 0
            });
        }
        next.clear();
        let mut heirs = vec![0u8; nodes.len()];
        let mut parents = Vec::new();
        for child in &children {
            let node = &nodes[child.parent as usize];
            let (gap, way) = (usize::from(node.gap), usize::from(child.way));
            let from = usize::from(sources[gap][way].unwrap());
            let tile = boards[node.slot as usize * count + from];
            let hash = node
                .hash
                .wrapping_add(mix(tile.number() + 2000).wrapping_mul(keys[gap].wrapping_sub(keys[from])));
            let d = |s: Spot| (s.x().abs_diff(tile.x()) + s.y().abs_diff(tile.y())) as u32;
            let distance = node.distance + d(spots[gap]) - d(spots[from]);
            if visited.admit(hash, 0) {
                heirs[child.parent as usize] += 1;
                parents.push(child.parent as usize);
                next.push(Node {
                    hash,
                    path: node.path.then(way),
                    score: child.score,
                    distance,
                    slot: node.slot,
                    gap: from as u16,
                    back: child.way ^ 1,
                });
            }
        }
        free.extend(nodes.iter().zip(&heirs).filter(|(_, heirs)| **heirs == 0).map(|(node, _)| node.slot));
        stalled += 1;
        for (node, &parent) in next.iter_mut().zip(&parents) {
            heirs[parent] -= 1;
            if heirs[parent] > 0 {
                let slot = free.pop().unwrap_or_else(|| {
                    boards.resize(boards.len() + count, Spot::default());
                    (boards.len() / count - 1) as u32
                });
                let old = node.slot as usize * count;
                boards.copy_within(old..old + count, slot as usize * count);
                node.slot = slot;
            }
            boards[node.slot as usize * count..].swap(node.gap.into(), nodes[parent].gap.into());
            if node.score < lowest.score {
                (lowest, stalled) = (*node, 0);
            }
        }
        std::mem::swap(&mut nodes, &mut next);
        trail.store(nodes.iter_mut().map(|node| &mut node.path));
    }
    Some(trail.moves(lowest.path))
}

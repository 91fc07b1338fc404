//! Shortens the answer on boards of any size, by beam searches of growing width.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::beam::{Beam, NARROWEST, affordable};
use super::best::Best;
use super::lines::{Work, steps};
use super::mend::mend;
use super::score::Scorer;
use super::share::{Share, on_threads};

/// Each search is this many times wider than the last, until one takes long enough to plan by.
const GROWTH: usize = 3;
/// The part of the time allowed that is long enough.
const TELLING: f64 = 0.01;
/// More would leave each too little memory.
const MAX_THREADS: usize = 4;
/// While a stuck search has brought the tiles this much nearer home, it is worth another start.
const HEADWAY: usize = 10;

/// One narrow search, for a fair answer while tables are built.
pub fn glance(start: &Work, best: &Best) {
    if !best.is_over() {
        attempt(start, 0, NARROWEST, best);
    }
}

/// Goes on until the answer is proved or the caller gives up. Each thread makes its own searches.
pub fn persist(start: &Work, share: &Share, best: &Best) {
    let (attempts, threads) = (AtomicUsize::new(0), share.threads().min(MAX_THREADS));
    on_threads(threads, &|| {
        let mut width = NARROWEST;
        while !best.is_over() {
            let began = best.spent();
            attempt(start, attempts.fetch_add(1, Relaxed), width, best);
            let spent = best.spent();
            // A beam can narrow on its way, but not grow past its first width.
            let planned = affordable(2 * width, began, spent).filter(|_| spent - began >= TELLING);
            let room = share.bytes() / threads / Beam::bytes(start.size.count(), best.wanted());
            width = planned.unwrap_or(GROWTH * width).min(room).max(NARROWEST);
        }
    });
}

/// Searches, and helps the search on each time that it is stuck.
fn attempt(start: &Work, variant: usize, width: usize, best: &Best) {
    let scorer = &Scorer::new(start.size, variant);
    let (mut work, mut earlier) = (start.clone(), usize::MAX);
    while let Some(moves) = Beam::new(&work, scorer, width, best).run() {
        moves.into_iter().for_each(|way| work.play(way));
        let (distance, astray) = (work.distance(), work.tiles().filter(|(cell, home)| cell != home).count());
        if distance <= 2 * astray {
            work = mend(start, work, best);
        } else if !best.is_over() && distance + HEADWAY < std::mem::replace(&mut earlier, distance) {
            // The gap has sorted what lies round it, and there is more to gain elsewhere.
            let farthest = work.tiles().max_by_key(|&(cell, home)| steps(cell, home));
            work.stroll(farthest.map_or(work.gap, |(cell, _)| cell));
            continue;
        }
        if work.distance() == 0 || best.is_over() || !work.close_line() {
            return best.offer(work.finish());
        }
    }
}

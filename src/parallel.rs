//! Runs work on several threads. They are scoped and not pooled, since in a pool one long search would hold up others.

use std::num::NonZeroUsize;
use std::sync::{Mutex, OnceLock};
use std::thread;

pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

/// Gives each item to `work`, on this thread and up to `threads - 1` others. Items are started in order.
pub fn for_each<T>(threads: usize, items: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    let items = Mutex::new(items);
    let next = || items.lock().ok()?.next();
    let run = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        (1..threads).for_each(|_| drop(scope.spawn(run)));
        run();
    });
}

//! Divides the cores and the working memory among the boards that are being solved at once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// For searches, beside the tables.
const WORKING_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Callers {
    count: AtomicUsize,
    cores: OnceLock<usize>,
}

/// One caller's part. It grows as others finish.
pub struct Share<'a>(&'a Callers);

impl Callers {
    pub fn join(&self) -> Share<'_> {
        self.count.fetch_add(1, Relaxed);
        Share(self)
    }
}

impl Share<'_> {
    pub fn threads(&self) -> usize {
        let cores = self.0.cores.get_or_init(|| thread::available_parallelism().map_or(1, usize::from));
        (cores / self.0.count.load(Relaxed)).max(1)
    }

    pub fn bytes(&self) -> usize {
        WORKING_BYTES / self.0.count.load(Relaxed)
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.0.count.fetch_sub(1, Relaxed);
    }
}

/// Runs `work` on this thread and on `threads - 1` new ones. In a pool, a long search would hold up all others.
pub fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work);
        }
        work();
    });
}

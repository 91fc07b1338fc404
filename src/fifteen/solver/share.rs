//! Divides the cores and the working memory among the boards that are being solved at the same time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::parallel;

/// For searches, beside the tables.
const WORKING_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Callers {
    count: AtomicUsize,
}

/// One caller's share of cores and memory. It grows as other callers finish.
pub struct Share<'a>(&'a Callers);

impl Callers {
    pub fn join(&self) -> Share<'_> {
        self.count.fetch_add(1, Relaxed);
        Share(self)
    }
}

impl Share<'_> {
    pub fn threads(&self) -> usize {
        (parallel::cores() / self.0.count.load(Relaxed)).max(1)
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

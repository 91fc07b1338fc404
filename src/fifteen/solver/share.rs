//! Divides the cores and the working memory among the boards that are being solved at the same time.

use std::sync::Arc;

use crate::parallel;

/// For searches, beside the tables.
const WORKING_BYTES: usize = 32 << 20;

/// One caller's share of cores and memory. The solver holds the original, and each caller a clone.
#[derive(Clone, Default)]
pub struct Share(Arc<()>);

impl Share {
    pub fn threads(&self) -> usize {
        (parallel::cores() / self.callers()).max(1)
    }

    pub fn bytes(&self) -> usize {
        WORKING_BYTES / self.callers()
    }

    fn callers(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

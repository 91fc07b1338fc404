//! What every screen may need from the running program.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::notices::Notices;
use super::view::Viewport;
use crate::fifteen::solver::Solver;
use crate::settings::Settings;

/// The time between two frames of an animation.
pub const FRAME: Duration = Duration::from_millis(15);

/// Tells the event loop, from any thread, that a result is ready.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Context {
    pub settings: Settings,
    pub notices: Notices,
    pub viewport: Viewport,
    /// When the message that is being handled arrived.
    pub now: Instant,
    pub wake: Wake,
    /// Shared by all games of Fifteen, because it keeps its pattern databases.
    pub solver: Arc<Solver>,
}

impl Context {
    pub fn new(settings: Settings, wake: Wake, now: Instant) -> Context {
        let (notices, viewport, solver) = Default::default();
        Context { settings, notices, viewport, now, wake, solver }
    }
}

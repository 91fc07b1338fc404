//! What both games need while they are played.

mod assistance;
mod deals;
mod live_session;
mod loading;
mod new_game;

pub use assistance::{Exposure, known};
pub use deals::{Deals, Launch};
pub use live_session::{ActiveGame, LiveSession};
pub use loading::Loading;
pub use new_game::NewGame;

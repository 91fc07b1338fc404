//! Minesweeper and the Fifteen puzzle. `docs/architecture.md` is the map of these modules.

#[cfg(feature = "window")]
pub mod app;
pub mod cli;
pub mod fifteen;
pub mod files;
pub mod game;
pub mod grid;
pub mod mines;
pub mod random;
pub mod reel;
pub mod session;
pub mod settings;
pub mod store;
pub mod text;
#[cfg(feature = "window")]
pub mod ui;

/// Asked now and then by long work, from any thread: true means "give up now".
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

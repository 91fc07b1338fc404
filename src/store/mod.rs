//! Settings, saved games and records on disk.

mod bytes;
mod category;
pub mod journal;

pub use category::Category;

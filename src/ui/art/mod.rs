//! Our pictures, drawn from shapes at the exact pixel size wanted, so that they are crisp at any scale.

mod canvas;
mod cells;
mod glyphs;
pub mod palette;
mod panels;
pub(super) mod sprites;
mod symbols;

pub use canvas::Canvas;
pub use cells::{bevel_width, cell, fifteen_icon, icon};
pub use panels::{segments, smiley};
pub use symbols::{POINTER, Symbol, symbol};

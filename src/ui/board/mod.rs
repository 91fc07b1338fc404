//! The board: its pool of buttons, the painting of tiles, and the map.

pub mod button_pool;
pub mod map;
mod tiles;

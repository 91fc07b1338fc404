//! Saved games, settings and records, through the calls that the window makes.

mod journal;
mod players;

//! Settings, saved games and records on disk.

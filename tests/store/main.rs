//! Saved games, settings and records, through the calls that the window makes.

#[cfg(target_os = "linux")]
mod crashes;
mod faults;
mod games;
mod home;
mod journal;
mod players;
mod records;
mod samples;
mod settings;

// A double click on Windows opens no console. A build without the window is a console program.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "window"))]
    minefield::ui::platform::join_console();
    #[cfg(system_notices)]
    minefield::ui::platform::SYSTEM_NOTICES.get_or_init(|| &SYSTEM_NOTICES);
    minefield::cli::run()
}

// scripts/package sets this for this file alone, so that all builds of a target share one compiled library.
#[cfg(system_notices)]
static SYSTEM_NOTICES: [u8; include_bytes!(env!("MINEFIELD_SYSTEM_NOTICES")).len()] =
    *include_bytes!(env!("MINEFIELD_SYSTEM_NOTICES"));

//! What differs between X11 and Windows.

#[cfg(unix)]
mod fonts;
#[cfg(windows)]
mod windows;
#[cfg(unix)]
mod x11;

#[cfg(windows)]
pub use windows::*;
#[cfg(unix)]
pub use x11::*;

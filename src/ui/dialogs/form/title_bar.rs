//! Asks an X11 window manager to give a dialog only a close button. On Windows FLTK does that for every modal window.

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};

use fltk::app;
use fltk::prelude::*;

/// From `Xatom.h` and `X.h`.
const XA_ATOM: c_ulong = 4;
const REPLACE: c_int = 0;
/// From Motif's `MwmUtil.h`.
const HINTS_FUNCTIONS: c_ulong = 1;
const FUNCTION_MOVE: c_ulong = 4;
const FUNCTION_CLOSE: c_ulong = 32;

unsafe extern "C" {
    fn XInternAtom(display: *mut c_void, name: *const c_char, only_if_exists: c_int) -> c_ulong;
    fn XChangeProperty(
        display: *mut c_void,
        window: c_ulong,
        property: c_ulong,
        kind: c_ulong,
        bits: c_int,
        mode: c_int,
        data: *const c_ulong,
        count: c_int,
    ) -> c_int;
}

/// Shows the window as a dialog that can only be moved and closed.
pub fn show(window: &mut impl WindowExt) {
    let display = app::display().cast();
    // SAFETY: the display is open, and the name ends in NUL.
    let atom = |name: &CStr| unsafe { XInternAtom(display, name.as_ptr(), 0) };
    // Asked first: each asking flushes our requests, and the window manager should see the properties with the window.
    let [motif, window_type, dialog] =
        [c"_MOTIF_WM_HINTS", c"_NET_WM_WINDOW_TYPE", c"_NET_WM_WINDOW_TYPE_DIALOG"].map(atom);
    window.show();
    let id = window.raw_handle() as c_ulong;
    // SAFETY: the window is shown, and Xlib takes 32-bit items as longs.
    let set = |property, kind, data: &[c_ulong]| unsafe {
        XChangeProperty(display, id, property, kind, 32, REPLACE, data.as_ptr(), data.len() as c_int);
    };
    set(window_type, XA_ATOM, &[dialog]);
    set(motif, motif, &[HINTS_FUNCTIONS, FUNCTION_MOVE | FUNCTION_CLOSE, 0, 0, 0]);
}

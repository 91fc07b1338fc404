//! Windows has its fonts and input methods ready at no cost, but gives a program with windows no console.

use std::ffi::c_void;

use crate::text::Phrase;

const PARENT_PROCESS: u32 = u32::MAX;
/// Input, output and errors.
const STANDARD_STREAMS: [i32; 3] = [-10, -11, -12];
const DISK_FILE: u32 = 1;
const PIPE: u32 = 3;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn AttachConsole(process: u32) -> i32;
    fn GetFileType(handle: *mut c_void) -> u32;
    fn GetStdHandle(stream: i32) -> *mut c_void;
    fn SetStdHandle(stream: i32, handle: *mut c_void) -> i32;
}

pub fn open_display() -> Result<(), Phrase> {
    // SAFETY: this is the event loop's thread.
    unsafe { fltk::app::open_display() };
    Ok(())
}

/// Lets the commands print in the terminal that started us, if one did.
pub fn join_console() {
    // SAFETY: these calls take any handle, and nothing has used the streams yet.
    unsafe {
        let given = STANDARD_STREAMS.map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(PARENT_PROCESS);
        // Joining can point every stream at the console, even one that was redirected.
        for (stream, handle) in given {
            if matches!(GetFileType(handle), DISK_FILE | PIPE) {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// The system's fonts come in every size.
pub fn prepare_font_size(_size: i32) {}

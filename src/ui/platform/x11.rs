//! Opens the display without the two slow things that a game of mouse and keys has no use for:
//! the system's fonts and its table of dead keys. Both are loaded when a file name is first typed.

use std::env;
use std::ffi::{c_char, c_int, c_void};
use std::sync::Once;

use fltk::enums::Font;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::{fonts, typing};
use crate::app::Message;
use crate::phrase;
use crate::text::Phrase;
use crate::ui::post;

const COMPOSE_FILE: &str = "XCOMPOSEFILE";

unsafe extern "C" {
    fn XOpenDisplay(name: *const c_char) -> *mut c_void;
    fn XCloseIM(method: *mut c_void) -> c_int;
    /// FLTK uses this connection instead of making its own, where it is set.
    static mut fl_display: *mut c_void;
    // FLTK has no public way to open its input method again. Its version is pinned, and a rename fails to link.
    #[link_name = "_ZN20Fl_X11_Screen_Driver6xim_imE"]
    static mut INPUT_METHOD: *mut c_void;
    #[link_name = "_ZN20Fl_X11_Screen_Driver14xim_deactivateEv"]
    fn drop_input_context();
    #[link_name = "_ZN20Fl_X11_Screen_Driver8init_ximEv"]
    fn open_input_method();
    #[link_name = "_ZN2Fl7warningE"]
    static mut WARN: unsafe extern "C" fn(*const c_char);
}

extern "C" fn keep_quiet(_: *const c_char) {}

/// Must be called before any thread is started.
pub fn open_display() -> Result<(), Phrase> {
    let own_file = env::var_os(COMPOSE_FILE);
    // SAFETY: there is no other thread to read the environment or FLTK's variables.
    unsafe {
        // FLTK would exit with a message of its own.
        fl_display = XOpenDisplay(std::ptr::null());
        if fl_display.is_null() {
            return Err(phrase!("cli.no-display"));
        }
        // Its warning that there is no input method would be about nothing: `typing` stands in.
        WARN = keep_quiet;
        env::set_var(COMPOSE_FILE, "/dev/null");
        fltk::app::open_display();
        match own_file {
            Some(path) => env::set_var(COMPOSE_FILE, path),
            None => env::remove_var(COMPOSE_FILE),
        }
    }
    fonts::use_our_own();
    quit_on_signals();
    Ok(())
}

/// Makes all that the system can type and show available, and returns the font for it.
pub fn prepare_for_file_names() -> Font {
    static PREPARED: Once = Once::new();
    PREPARED.call_once(|| {
        fonts::add_the_systems();
        // SAFETY: this is the event loop's thread, and FLTK makes a new context for the next window to get the keys.
        unsafe {
            drop_input_context();
            if !INPUT_METHOD.is_null() {
                XCloseIM(INPUT_METHOD);
                INPUT_METHOD = std::ptr::null_mut();
            }
            open_input_method();
            if INPUT_METHOD.is_null() {
                typing::take_over();
            }
        }
    });
    fonts::SYSTEM
}

fn quit_on_signals() {
    let Ok(mut signals) = Signals::new([SIGTERM, SIGINT, SIGHUP]) else { return };
    std::thread::spawn(move || {
        signals.forever().for_each(|_| post::send_from_another_thread(Message::Terminate))
    });
}

//! Typing on a machine that has none of Xlib's locale files, which the static build may meet.
//! FLTK then has no input method, and takes neither dead keys nor letters beyond the Latin ones.

use std::cell::Cell;
use std::ffi::{c_char, c_int, c_uint, c_ulong, c_void};
use std::ptr::null_mut;

use fltk::app;
use fltk::input::Input;
use fltk::prelude::*;

const KEY_PRESS: c_int = 2;
const CONTROL_OR_ALT: c_uint = 0b1100;

/// The keysym of the first dead key in `ACCENTS`. The rest follow it.
const DEAD_GRAVE: c_ulong = 0xfe50;
/// The letters that take each accent, and what they become.
const ACCENTS: [(&str, &str); 13] = [
    (" aeiou", "`àèìòù"),
    (" aceilnorsuyzαεηιουω", "'áćéíĺńóŕśúýźάέήίόύώ"),
    (" aceghijosuwy", "^âĉêĝĥîĵôŝûŵŷ"),
    (" ainou", "~ãĩñõũ"),
    ("aeiou", "āēīōū"),
    ("agu", "ăğŭ"),
    ("cegz", "ċėġż"),
    (" aeiouyιυ", "\"äëïöüÿϊϋ"),
    ("au", "åů"),
    ("ou", "őű"),
    ("cdelnrstz", "čďěľňřšťž"),
    ("cgklnrst", "çģķļņŗşţ"),
    ("aeiu", "ąęįų"),
];

/// Xlib's `XKeyEvent`, as far as we read it.
#[repr(C)]
struct KeyEvent {
    kind: c_int,
    serial_to_time: [c_ulong; 7],
    pointer: [c_int; 4],
    modifiers: c_uint,
}

unsafe extern "C" {
    fn XLookupString(
        event: *mut c_void,
        text: *mut c_char,
        room: c_int,
        keysym: *mut c_ulong,
        compose: *mut c_void,
    ) -> c_int;
    /// FLTK's own table.
    safe fn XKeysymToUcs(keysym: c_ulong) -> c_uint;
}

thread_local! {
    /// The dead key that waits for its letter.
    static ACCENT: Cell<Option<usize>> = const { Cell::new(None) };
}

pub fn take_over() {
    // SAFETY: the handler has the signature that FLTK asks for, and takes no data.
    unsafe { app::add_system_handler(Some(on_event), null_mut()) }
}

unsafe extern "C" fn on_event(event: *mut c_void, _: *mut c_void) -> c_int {
    let mut keysym = 0;
    // SAFETY: FLTK passes an `XEvent`, a union that is larger than `KeyEvent` and starts with its kind.
    unsafe {
        let key = &*event.cast::<KeyEvent>();
        if key.kind != KEY_PRESS || key.modifiers & CONTROL_OR_ALT != 0 {
            return 0;
        }
        XLookupString(event, null_mut(), 0, &mut keysym, null_mut());
    }
    let input = app::focus().and_then(|widget| Input::from_dyn_widget(&widget));
    input.is_some_and(|mut input| press(keysym, &mut input)).into()
}

/// False leaves the key to FLTK.
fn press(keysym: c_ulong, input: &mut Input) -> bool {
    let accent = keysym.wrapping_sub(DEAD_GRAVE) as usize;
    if accent < ACCENTS.len() {
        ACCENT.set(Some(accent));
        return true;
    }
    let Some(letter) = char::from_u32(XKeysymToUcs(keysym)).filter(|letter| !letter.is_control()) else {
        return false;
    };
    let letter = ACCENT.take().and_then(|accent| accented(letter, accent)).unwrap_or(letter);
    input.replace(input.position(), input.mark(), letter.encode_utf8(&mut [0; 4])).is_ok()
}

fn accented(letter: char, accent: usize) -> Option<char> {
    let (plain, marked) = ACCENTS[accent];
    let small = letter.to_lowercase().next()?;
    let (_, found) = plain.chars().zip(marked.chars()).find(|&(own, _)| own == small)?;
    if small == letter { Some(found) } else { found.to_uppercase().next() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dead_keys_mark_small_and_capital_letters() {
        // dead_acute, dead_diaeresis and dead_ogonek in X11's keysymdef.h.
        let [acute, diaeresis, ogonek] = [0xfe51, 0xfe57, 0xfe5c].map(|key| (key - DEAD_GRAVE) as usize);
        assert_eq!(accented('e', acute), Some('é'));
        assert_eq!(accented('U', diaeresis), Some('Ü'));
        assert_eq!(accented('a', ogonek), Some('ą'));
        assert_eq!(accented(' ', acute), Some('\''));
        assert_eq!(accented('x', acute), None);
        assert!(ACCENTS.iter().all(|(plain, marked)| plain.chars().count() == marked.chars().count()));
    }
}

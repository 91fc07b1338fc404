//! Converts between FLTK's key codes and ours.

use fltk::app;
use fltk::enums::{Key as Toolkit, Shortcut};

use crate::input::{Key, KeyCode};

use crate::grid::Direction;
use crate::phrase;
use crate::text::Phrase;

const NAMED: [(Toolkit, KeyCode); 11] = [
    (Toolkit::Up, KeyCode::Arrow(Direction::Up)),
    (Toolkit::Down, KeyCode::Arrow(Direction::Down)),
    (Toolkit::Left, KeyCode::Arrow(Direction::Left)),
    (Toolkit::Right, KeyCode::Arrow(Direction::Right)),
    (Toolkit::Enter, KeyCode::Enter),
    (Toolkit::Escape, KeyCode::Escape),
    (Toolkit::Pause, KeyCode::Pause),
    (Toolkit::Home, KeyCode::Home),
    (Toolkit::End, KeyCode::End),
    (Toolkit::PageUp, KeyCode::PageUp),
    (Toolkit::PageDown, KeyCode::PageDown),
];

/// FLTK's codes for keypad and function keys count up from these.
const KEYPAD: i32 = 0xff80;
const FUNCTION: i32 = 0xffbd;
/// X11's keysyms for the lower-case Cyrillic letters start here, in KOI8 order: юабцдефгхийклмнопярстужвьызшэщчъ.
const CYRILLIC: i32 = 0x6c0;
/// What the same keys are on a US keyboard.
const UNDER_CYRILLIC: &[u8; 32] = b".f,wltau[bqrkvyjgzhcne;dmspi'ox]";

/// The key of the present event. X11 names it by the first layout, whichever is active.
pub fn pressed() -> Option<Key> {
    let code = code_of(app::event_key().bits())?;
    (!app::is_event_alt()).then_some(Key { code, ctrl: app::is_event_ctrl(), shift: app::is_event_shift() })
}

fn code_of(bits: i32) -> Option<KeyCode> {
    let named = NAMED.iter().find(|(key, _)| key.bits() == bits).map(|&(_, code)| code);
    named.or(match bits {
        // Plus shares its key with the equals sign.
        0x3d => Some(KeyCode::Char('+')),
        0x20..0x7f => Some(KeyCode::Char(char::from(bits as u8))),
        CYRILLIC..0x6e0 => Some(KeyCode::Char(char::from(UNDER_CYRILLIC[(bits - CYRILLIC) as usize]))),
        0xff8d => Some(KeyCode::Enter),
        KEYPAD..FUNCTION => Some(KeyCode::Char(char::from((bits - KEYPAD) as u8))),
        FUNCTION..0xffe0 => Some(KeyCode::Function((bits - FUNCTION) as u8)),
        _ => None,
    })
}

/// For a menu to show. The window takes keys before the menu could act on them.
pub fn shortcut(key: Key) -> i32 {
    let bits = match key.code {
        KeyCode::Char(letter) => letter as i32,
        KeyCode::Function(number) => FUNCTION + i32::from(number),
        code => NAMED.iter().find(|(_, named)| *named == code).map_or(0, |(key, _)| key.bits()),
    };
    bits | if key.ctrl { Shortcut::Ctrl.bits() } else { 0 }
        | if key.shift { Shortcut::Shift.bits() } else { 0 }
}

/// As printed on the keyboard.
pub fn name(key: Key) -> Phrase {
    let printed = |text: &str| phrase!("text.verbatim", text = text);
    let name = match key.code {
        KeyCode::Char(' ') => phrase!("keys.space"),
        KeyCode::Char('-') => printed("−"),
        KeyCode::Char(letter) => printed(&letter.to_uppercase().to_string()),
        KeyCode::Function(number) => printed(&format!("F{number}")),
        KeyCode::Arrow(Direction::Up) => printed("↑"),
        KeyCode::Arrow(Direction::Down) => printed("↓"),
        KeyCode::Arrow(Direction::Left) => printed("←"),
        KeyCode::Arrow(Direction::Right) => printed("→"),
        KeyCode::Enter => printed("Enter"),
        KeyCode::Escape => printed("Esc"),
        KeyCode::Pause => printed("Pause"),
        KeyCode::Home => printed("Home"),
        KeyCode::End => printed("End"),
        KeyCode::PageUp => printed("PgUp"),
        KeyCode::PageDown => printed("PgDn"),
    };
    let name = if key.shift { phrase!("keys.shift", key = name) } else { name };
    if key.ctrl { phrase!("keys.ctrl", key = name) } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_letters_are_the_keys_that_they_are_on() {
        // Cyrillic_a, Cyrillic_er, Cyrillic_ya, Cyrillic_es and Cyrillic_ze in X11's keysymdef.h.
        let codes = [0x6c1, 0x6d2, 0x6d1, 0x6d3, 0x6da].map(code_of);
        assert_eq!(codes, ['f', 'h', 'z', 'c', 'p'].map(|letter| Some(KeyCode::Char(letter))));
    }
}

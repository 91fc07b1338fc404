//! Mouse buttons and keys, apart from any toolkit.

use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Button),
    /// The left button with Shift held, which chords.
    ShiftPress,
    Release(Button),
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub ctrl: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCode {
    /// Lower case, as on a US keyboard.
    Char(char),
    Function(u8),
    Arrow(Direction),
    Enter,
    Escape,
    Pause,
    Home,
    End,
    PageUp,
    PageDown,
}

//! Takes keys, the wheel and the moving pointer for the game, before any widget could claim them.

use std::ffi::{c_int, c_void};

use fltk::app;
use fltk::enums::{Event, Shortcut};
use fltk::prelude::*;

use crate::app::{Command, Message, Mode};
use crate::input::Action;
use crate::ui::{Program, keys, queue};

/// Cells for each notch of the wheel.
const WHEEL_STEP: i32 = 3;

pub fn install() {
    // SAFETY: the function has the signature that FLTK asks for.
    unsafe { fltk_sys::fl::Fl_event_dispatch(Some(dispatch)) }
}

extern "C" fn dispatch(event: c_int, window: *mut c_void) -> c_int {
    let for_the_game = app::modal().is_none() && app::grab().is_none();
    if for_the_game
        && crate::ui::with_program(|program| take(program, Event::from_i32(event), window)) == Some(true)
    {
        return 1;
    }
    // SAFETY: this is the call that FLTK would have made without us.
    let handled = unsafe { fltk_sys::fl::Fl_handle_(event, window) };
    // A release misses the field when a dialog has opened, or another widget was pressed, since the press.
    if Event::from_i32(event) == Event::Released && !app::event_state().intersects(Shortcut::Buttons) {
        queue::send(Message::ButtonsUp);
    }
    handled
}

fn take(program: &mut Program, event: Event, window: *mut c_void) -> bool {
    if window != program.main.window.as_widget_ptr().cast() {
        return false;
    }
    let follows_pointer = program.app.screen().mode() == Mode::Fifteen && app::pushed().is_none();
    match event {
        Event::KeyDown => {
            let key = keys::pressed().filter(|key| key.code != crate::input::KeyCode::Function(10));
            key.into_iter().for_each(|key| queue::send(Message::Key(key)));
            // At once, so that keys typed ahead go to the dialog that this one may open.
            program.drain();
            return key.is_some();
        }
        Event::MouseWheel => {
            queue::send(match (app::is_event_ctrl(), app::event_dy_value()) {
                (true, ..=-1) => Message::Command(Command::ZoomIn),
                (true, 1..) => Message::Command(Command::ZoomOut),
                (_, down) => {
                    Message::ScrollBy { columns: app::event_dx_value() * WHEEL_STEP, rows: down * WHEEL_STEP }
                }
            });
            return true;
        }
        Event::Move | Event::Enter if follows_pointer => {
            queue::send(Message::Pointer(Action::Move, Some(program.main.field.point_of_event())));
        }
        Event::Leave if follows_pointer => queue::send(Message::Pointer(Action::Move, None)),
        _ => {}
    }
    false
}

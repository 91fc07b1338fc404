//! The mouse on the board: the game's clicks, and dragging to pan.

use fltk::app;
use fltk::enums::{Event, Shortcut};

use super::projection::Projection;
use crate::app::Message;
use crate::grid::Cell;
use crate::input::{Action, Button};
use crate::ui::queue;
use crate::ui::style::Style;

/// A drag pans once it is as long as a cell, and at least this long.
const LEAST_DRAG: i32 = 6;

#[derive(Default)]
pub struct Mouse {
    pub projection: Projection,
    /// The buttons that pan. There are none while the whole board is in view.
    pub pan_buttons: &'static [Button],
    /// A click on the picture of a field zooms in, and opens nothing.
    pub is_on_a_picture: bool,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    x: i32,
    y: i32,
    corner: Cell,
    is_panning: bool,
}

impl Mouse {
    /// The callback that every cell shares.
    pub fn on_event(&mut self) {
        let button = match app::event_button() {
            1 => Some(Button::Left),
            2 => Some(Button::Middle),
            3 => Some(Button::Right),
            _ => None,
        };
        if self.pan(button) {
            return;
        }
        let action = match (app::event(), button) {
            (Event::Released, Some(Button::Left)) if self.is_on_a_picture => {
                return queue::send(Message::ZoomInto(self.projection.cell_of_event()));
            }
            _ if self.is_on_a_picture => return,
            (Event::Push, Some(Button::Left)) if app::is_event_shift() => Action::ShiftPress,
            (Event::Push, Some(button)) => Action::Press(button),
            (Event::Released, Some(button)) => Action::Release(button),
            _ => Action::Move,
        };
        queue::send(Message::Pointer(action, Some(self.projection.point_of_event())));
    }

    /// Returns whether the event is part of a pan, and so none of the game's business.
    fn pan(&mut self, button: Option<Button>) -> bool {
        let (x, y, side) = (app::event_x(), app::event_y(), self.projection.cell_side());
        let buttons_down = (app::event_state() & Shortcut::Buttons).bits().count_ones();
        let was_panning = self.drag.is_some_and(|drag| drag.is_panning);
        match (app::event(), &mut self.drag) {
            (Event::Push, _) if buttons_down == 1 => {
                let drag = Drag { x, y, corner: self.projection.cells.first, is_panning: false };
                self.drag = button.filter(|button| self.pan_buttons.contains(button)).map(|_| drag);
                return false;
            }
            (Event::Drag, Some(drag)) => {
                let reach = (side as i32).max(Style::current().px(LEAST_DRAG));
                if !drag.is_panning && (x - drag.x).abs().max((y - drag.y).abs()) >= reach {
                    drag.is_panning = true;
                    queue::send(Message::ButtonsUp);
                }
                let moved = |corner: u16, by: i32| (f32::from(corner) - by as f32 / side).round() as u16;
                if drag.is_panning {
                    queue::send(Message::ScrollTo(Cell::new(
                        moved(drag.corner.x, x - drag.x),
                        moved(drag.corner.y, y - drag.y),
                    )));
                }
                return drag.is_panning;
            }
            // A second button makes a chord, unless the pan has begun.
            _ if !was_panning || buttons_down == 0 => self.drag = None,
            _ => {}
        }
        was_panning
    }
}

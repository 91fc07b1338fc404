//! Widgets that show a value, and are repainted only when it changes.

use std::cell::RefCell;
use std::rc::Rc;

use fltk::button::Button;
use fltk::enums::FrameType;
use fltk::frame::Frame;
use fltk::prelude::*;

use crate::app::Command;
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Style};

pub fn area_of(widget: &impl WidgetExt) -> Rect {
    Rect::new(widget.x(), widget.y(), widget.w(), widget.h())
}

/// `None` hides the widget.
pub fn place(widget: &mut impl WidgetExt, area: Option<Rect>) {
    match area {
        Some(area) => {
            widget.resize(area.x, area.y, area.w, area.h);
            widget.show();
        }
        None => widget.hide(),
    }
}

/// Paints all of its area from a value.
pub struct Picture<T> {
    pub frame: Frame,
    value: Rc<RefCell<Option<T>>>,
}

impl<T: PartialEq + 'static> Picture<T> {
    pub fn new(paint: impl Fn(&T, Rect) + 'static) -> Picture<T> {
        let (mut frame, value) = (Frame::default(), Rc::new(RefCell::new(None)));
        let shown = value.clone();
        // A widget with no box would have its whole window repainted behind it.
        frame.set_frame(FrameType::FlatBox);
        frame.super_draw(false);
        frame.draw(move |frame| shown.borrow().iter().for_each(|value| paint(value, area_of(frame))));
        Picture { frame, value }
    }

    /// Returns whether that is a change.
    pub fn show(&mut self, value: T) -> bool {
        let changed = self.value.borrow().as_ref() != Some(&value);
        if changed {
            self.value.replace(Some(value));
            self.frame.redraw();
        }
        changed
    }
}

/// What is on a button of the main window.
#[derive(Clone, PartialEq)]
pub enum Caption {
    Text(String),
    Smiley(crate::app::view::Mood),
    Triangle(crate::grid::Direction),
    /// A triangle against a bar.
    Step(crate::grid::Direction),
    Pause,
}

/// Sends a command. It never takes the keyboard, which belongs to the game.
pub struct CommandButton {
    pub button: Button,
    state: Rc<RefCell<Option<(Caption, Command)>>>,
}

impl CommandButton {
    pub fn new() -> CommandButton {
        let (mut button, state) = (Button::default(), Rc::new(RefCell::new(None)));
        let (drawn, clicked) = (state.clone(), state.clone());
        button.clear_visible_focus();
        button.set_frame(FrameType::UpBox);
        button.super_draw(false);
        button.draw(move |button| {
            drawn
                .borrow()
                .iter()
                .for_each(|(caption, _)| paint_button(caption, area_of(button), button.value()));
        });
        button
            .set_callback(move |_| clicked.borrow().iter().for_each(|&(_, command)| queue::command(command)));
        CommandButton { button, state }
    }

    pub fn show(&mut self, caption: Caption, command: Command) {
        let state = Some((caption, command));
        if *self.state.borrow() != state {
            self.state.replace(state);
            self.button.redraw();
        }
    }
}

fn paint_button(caption: &Caption, area: Rect, pressed: bool) {
    let style = Style::current();
    let (palette, line) = (style.palette, style.line());
    style::fill(area, palette.face);
    style::bevel(area, line, palette.shadow, palette.shadow);
    if pressed {
        style::bevel(area.inset(line), line, palette.shadow, palette.face);
    } else {
        let width = if matches!(caption, Caption::Smiley(_)) { style.px(2) } else { line };
        style::bevel(area.inset(line), width, palette.light, palette.shadow);
    }
    let inside = if pressed { area.moved(line, line) } else { area };
    let (size, bar) = (style.px(6), inside.centred(style.px(2), 2 * style.px(6) - 1));
    match *caption {
        Caption::Text(ref text) => {
            style.use_font(style::REGULAR);
            style::write(text, inside, style::Align::Centre, palette.text);
        }
        Caption::Smiley(mood) => crate::ui::art::sprites::paint(
            crate::ui::art::sprites::Sprite::Smiley(mood),
            inside.inset(style.px(5)),
        ),
        Caption::Triangle(way) => style::triangle(inside, way, size, palette.text),
        Caption::Step(way) => {
            let towards = if way == crate::grid::Direction::Left { -1 } else { 1 };
            style::triangle(inside.moved(-towards * line, 0), way, size, palette.text);
            style::fill(bar.moved(towards * style.px(4), 0), palette.text);
        }
        Caption::Pause => {
            [-1, 1].into_iter().for_each(|side| style::fill(bar.moved(side * style.px(3), 0), palette.text))
        }
    }
}

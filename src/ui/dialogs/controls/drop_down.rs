//! A drop-down list.

use fltk::app;
use fltk::enums::{Event, FrameType, Key};
use fltk::menu::Choice;
use fltk::prelude::*;

use super::{FIELD_HEIGHT, focus_ring, selected_ink};
use crate::grid::Direction;
use crate::text::Phrase;
use crate::ui::dialogs::form::text::elide;
use crate::ui::dialogs::form::{Block, Form, Role};
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::area_of;
use crate::ui::window::menu;

const ARROW_WIDTH: i32 = 17;

pub fn drop_down(form: &mut Form, items: &[Phrase], chosen: usize) -> Choice {
    let (mut choice, style) = (Choice::default(), form.style);
    let texts = Vec::from_iter(items.iter().map(|item| style.say(item)));
    let widest = texts.iter().map(|text| style.width(text, REGULAR)).max().unwrap_or(0);
    for item in items {
        choice.add_choice(&menu::item_label(item, style));
    }
    // Until it is ended, a menu lives in an array that FLTK lends to the next menu built.
    choice.end();
    choice.set_value(chosen as i32);
    choice.set_down_frame(FrameType::FlatBox);
    choice.super_draw(false);
    choice.draw(move |choice| paint(choice, &texts[choice.value() as usize], style));
    let last = items.len() as i32 - 1;
    form.register(&mut choice, Role::Other, move |choice, event| {
        let next = match (event, app::event_key()) {
            (Event::KeyDown, Key::Up) => choice.value() - 1,
            (Event::KeyDown, Key::Down) => choice.value() + 1,
            (Event::KeyDown, Key::Home) => 0,
            (Event::KeyDown, Key::End) => last,
            _ => return false,
        };
        choice.set_value(next.clamp(0, last));
        choice.do_callback();
        true
    });
    let placed = choice.clone();
    form.add(Block::growing(widest + style.px(ARROW_WIDTH + 16), move |slot| {
        slot.put(&placed, style.px(FIELD_HEIGHT))
    }));
    choice
}

fn paint(choice: &Choice, text: &str, style: Style) {
    let (area, palette) = (area_of(choice), style.palette);
    let mut inside = area.inset(2 * style.line());
    style.sink(area);
    let arrow = inside.cut_right(style.px(ARROW_WIDTH));
    style::fill(arrow, palette.face);
    style.raise(arrow);
    style::triangle(arrow, Direction::Down, style.px(4), palette.text);
    style::fill(inside, palette.paper);
    let mut inside = inside.inset(style.line());
    let colour = if choice.has_focus() { selected_ink(style) } else { palette.text };
    if choice.has_focus() {
        style::fill(inside, palette.selection);
        focus_ring(inside, colour, style);
    }
    inside.cut_left(style.px(3));
    style::write(&elide(text, REGULAR, inside.w, style), inside, Align::Left, colour);
}

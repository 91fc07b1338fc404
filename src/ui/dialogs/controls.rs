//! The controls of dialogs, in the classic look at any scale.

use std::ops::RangeInclusive;

use fltk::browser::{BrowserScrollbar, HoldBrowser};
use fltk::button::{Button, ButtonType, RepeatButton};
use fltk::enums::{CallbackTrigger, Event, FrameType, Key};
use fltk::input::Input;
use fltk::menu::Choice;
use fltk::prelude::*;
use fltk::{app, draw};

use crate::grid::Direction;
use crate::text::Phrase;
use crate::ui::art::{Canvas, sprites};
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::{area_of, place};
use crate::ui::window::menu;

pub fn input(area: Rect, style: Style) -> Input {
    let mut input = Input::default();
    place(&mut input, Some(area));
    input.set_cursor_color(style::colour(style.palette.text));
    input
}

/// Unlike FLTK's spinner it keeps what is typed, so that a bad value can be explained instead of changed.
/// Its callback runs at every change.
pub fn spin_box(mut area: Rect, value: u32, steps: RangeInclusive<u32>, style: Style) -> Input {
    let mut arrows = area.cut_right(style.px(17));
    let mut field = input(area, style);
    field.set_value(&value.to_string());
    field.set_maximum_size(12);
    field.set_trigger(CallbackTrigger::Changed);
    let step = move |field: &mut Input, by: i32| {
        let now = field.value().trim().parse().unwrap_or(*steps.start());
        field.set_value(&now.saturating_add_signed(by).clamp(*steps.start(), *steps.end()).to_string());
        field.do_callback();
    };
    let half = arrows.h / 2;
    for (way, by, area) in [(Direction::Up, 1, arrows.cut_top(half)), (Direction::Down, -1, arrows)] {
        let (mut arrow, mut field, step) = (RepeatButton::default(), field.clone(), step.clone());
        place(&mut arrow, Some(area));
        arrow.clear_visible_focus();
        arrow.draw(move |_| style::triangle(area, way, style.px(3), style.palette.text));
        arrow.set_callback(move |_| step(&mut field, by));
    }
    field.super_handle_first(false);
    field.handle(move |field, event| match (event, app::event_key()) {
        (Event::KeyDown, key @ (Key::Up | Key::Down)) => {
            step(field, if key == Key::Up { 1 } else { -1 });
            true
        }
        _ => false,
    });
    field
}

pub fn check_box(area: Rect, label: &Phrase, on: bool, style: Style) -> Button {
    toggle(area, label, on, ButtonType::Toggle, style)
}

/// The radio buttons of a dialog are one set.
pub fn radio_button(area: Rect, label: &Phrase, on: bool, style: Style) -> Button {
    toggle(area, label, on, ButtonType::Radio, style)
}

fn toggle(area: Rect, label: &Phrase, on: bool, kind: ButtonType, style: Style) -> Button {
    let (mut button, text, side) = (Button::default().with_type(kind), style.say(label), style.px(14));
    let width = (side + style.px(12) + style.width(&text, REGULAR)).min(area.w);
    place(&mut button, Some(Rect { w: width, ..area }));
    button.set_value(on);
    button.set_frame(FrameType::FlatBox);
    button.super_draw(false);
    button.draw(move |button| {
        let mut area = area_of(button);
        style::fill(area, style.palette.face);
        let mark = area.cut_left(side + style.px(4)).cut_left(side).centred(side, side);
        sprites::put(&toggle_mark(kind, button.value(), side, style), mark.x, mark.y);
        style.use_font(REGULAR);
        style::write(&text, area, Align::Centre, style.palette.text);
        if button.has_focus() {
            draw::draw_focus_rect(area.x, area.y + style.px(2), area.w, area.h - style.px(4));
        }
    });
    button
}

fn toggle_mark(kind: ButtonType, on: bool, side: i32, style: Style) -> Canvas {
    let (palette, line, size) = (style.palette, style.line(), side as f32);
    let mut canvas = Canvas::new(side, side, palette.face);
    if kind == ButtonType::Radio {
        let rings = [
            (size / 2.0, palette.text.towards(palette.face, 0.4)),
            (size / 2.0 - line as f32 * 1.3, palette.paper),
            (size / 5.0, palette.text),
        ];
        rings[..2 + usize::from(on)]
            .iter()
            .for_each(|&(radius, colour)| canvas.disc([size / 2.0; 2], radius, colour));
    } else {
        canvas.fill(canvas.area, palette.paper);
        canvas.bevel(canvas.area, line, palette.shadow, palette.light);
        canvas.bevel(canvas.area.inset(line), line, palette.dark, palette.face);
        if on {
            canvas.tick(palette.text, size / 7.0);
        }
    }
    canvas
}

pub fn drop_down(area: Rect, items: &[Phrase], chosen: usize, style: Style) -> Choice {
    let (mut choice, texts) = (Choice::default(), Vec::from_iter(items.iter().map(|item| style.say(item))));
    place(&mut choice, Some(area));
    for item in items {
        choice.add_choice(&menu::item_label(item, style));
    }
    // Until it is ended, a menu lives in an array that FLTK lends to the next menu built.
    choice.end();
    choice.set_value(chosen as i32);
    choice.set_down_frame(FrameType::FlatBox);
    choice.super_draw(false);
    choice.draw(move |choice| {
        let mut inside = area.inset(2 * style.line());
        style.sink(area);
        let arrow = inside.cut_right(style.px(17));
        style::fill(arrow, style.palette.face);
        style.raise(arrow);
        style::triangle(arrow, Direction::Down, style.px(4), style.palette.text);
        style::fill(inside, style.palette.paper);
        style.use_font(REGULAR);
        let text = &texts[choice.value() as usize];
        style::clipped(inside, || {
            style::write(text, inside.moved(style.px(4), 0), Align::Left, style.palette.text)
        });
        if choice.has_focus() {
            draw::draw_focus_rect(inside.x + 1, inside.y + 1, inside.w - 2, inside.h - 2);
        }
    });
    choice
}

pub fn list(area: Rect, style: Style) -> HoldBrowser {
    let mut list = HoldBrowser::default();
    place(&mut list, Some(area));
    list.set_column_char('\t');
    list.set_has_scrollbar(BrowserScrollbar::Vertical);
    list.set_scrollbar_size(style.px(16));
    list
}

/// A line of a list. `@.` tells FLTK that the rest of a column is plain text.
pub fn row(columns: &[String]) -> String {
    Vec::from_iter(columns.iter().map(|text| format!("@.{text}"))).join("\t")
}

/// The item behind the chosen line.
pub fn selected<'a, T>(list: &HoldBrowser, items: &'a [T]) -> Option<&'a T> {
    items.get(usize::try_from(list.value() - 1).ok()?)
}

pub fn is_double_click() -> bool {
    app::event() == Event::Released && app::event_clicks()
}

pub fn on_double_click(list: &mut HoldBrowser, button: &Button) {
    let mut button = button.clone();
    list.set_callback(move |_| {
        if is_double_click() {
            button.do_callback();
        }
    });
}

/// So that typing replaces the text.
pub fn select_all(input: &mut Input) {
    let length = input.value().len() as i32;
    // FLTK fails these calls when they change nothing.
    let _ = (input.set_position(length), input.set_mark(0));
}

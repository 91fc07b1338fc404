//! A dialog, built from the top down, with a row of buttons at its foot.

use fltk::app;
use fltk::browser::HoldBrowser;
use fltk::button::Button;
use fltk::enums::{Event, FrameType, Key};
use fltk::prelude::*;
use fltk::window::DoubleWindow;

use super::{Parent, controls};
use crate::phrase;
use crate::text::Phrase;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::{Picture, place};

const MARGIN: i32 = 12;
const GAP: i32 = 7;
pub const ROW: i32 = 24;

pub struct Form {
    pub style: Style,
    pub parent: Parent,
    window: DoubleWindow,
    /// What is still free, down to no bottom.
    free: Rect,
    buttons: Vec<Button>,
}

#[derive(Clone)]
pub struct DialogHandle(DoubleWindow);

impl DialogHandle {
    pub fn close(&self) {
        let mut window = self.0.clone();
        window.hide();
        app::delete_widget(window);
    }
}

impl Form {
    /// `size` is the width and the greatest height at 100%. On a screen too small for it the dialog is scaled down.
    pub fn new(title: &Phrase, size: Rect, parent: Parent) -> Form {
        let fitting = (parent.room.w as f32 / size.w as f32).min(parent.room.h as f32 / size.h as f32);
        let style = Style { scale: parent.style.scale.min(fitting), ..parent.style };
        style.size_widgets();
        let mut window = DoubleWindow::default().with_size(style.px(size.w), style.px(size.h));
        window.set_label(&style.say(title));
        window.make_modal(true);
        window.set_frame(FrameType::UpBox);
        window.set_callback(|window| DialogHandle(window.clone()).close());
        let free = Rect::sized(window.w(), i32::from(i16::MAX)).inset(style.px(MARGIN));
        Form { style, parent, window, free, buttons: Vec::new() }
    }

    pub fn handle(&self) -> DialogHandle {
        DialogHandle(self.window.clone())
    }

    /// The next `height` pixels, and a gap after them.
    pub fn take(&mut self, height: i32) -> Rect {
        self.free.cut_top(height + self.style.px(GAP)).cut_top(height)
    }

    /// The next row for a control, close under the last.
    pub fn row(&mut self) -> Rect {
        self.free.cut_top(self.style.px(ROW + 3)).cut_top(self.style.px(ROW))
    }

    pub fn paragraph(&mut self, text: &Phrase) {
        let lines = self.style.wrap(&self.style.say(text), REGULAR, self.free.w);
        self.lines(lines.len()).show(lines);
    }

    /// Room for lines of text that change.
    pub fn lines(&mut self, count: usize) -> Picture<Vec<String>> {
        let style = self.style;
        picture(self.take(count as i32 * style.line_height()), style, move |lines: &Vec<String>, mut area| {
            style.write_lines(lines, REGULAR, &mut area);
        })
    }

    pub fn caption(&self, text: &Phrase, area: Rect) {
        let style = self.style;
        let write = move |text: &String, area| {
            style.use_font(REGULAR);
            style::write(text, area, Align::Left, style.palette.text);
        };
        picture(area, style, write).show(style.say(text));
    }

    /// A list under a row of titles. Each column has its width at 100%.
    pub fn table(&mut self, columns: &[(Phrase, i32)], rows: i32) -> HoldBrowser {
        let style = self.style;
        let mut titles = self.free.cut_top(style.line_height() + style.px(2)).moved(2 * style.line() + 3, 0);
        for (title, width) in columns {
            self.caption(title, titles.cut_left(style.px(*width)));
        }
        let mut list = self.list(rows);
        list.set_column_widths(&Vec::from_iter(columns.iter().map(|(_, width)| style.px(*width))));
        list
    }

    pub fn list(&mut self, rows: i32) -> HoldBrowser {
        let style = self.style;
        style.use_font(REGULAR);
        controls::list(self.take(rows * fltk::draw::height() + 4 * style.line() + 2), style)
    }

    pub fn button(&mut self, label: &Phrase, mut action: impl FnMut() + 'static) -> Button {
        let size = self.style.button_size(label);
        let mut button = Button::default().with_size(size.w.max(self.style.px(76)), size.h);
        button.set_label(&self.style.label(label));
        button.set_callback(move |_| action());
        button.super_handle_first(false);
        button.handle(|button, event| {
            (event == Event::KeyDown && is_enter()).then(|| button.do_callback()).is_some()
        });
        self.buttons.push(button.clone());
        button
    }

    pub fn cancel_button(&mut self) -> Button {
        let handle = self.handle();
        self.button(&phrase!("button.cancel"), move || handle.close())
    }

    pub fn close_button(&mut self) -> Button {
        let handle = self.handle();
        self.button(&phrase!("button.close"), move || handle.close())
    }

    /// Enter presses `usual`, unless another button has the keyboard.
    pub fn show(mut self, usual: &Button, focus: &impl WidgetExt) {
        let (style, gap) = (self.style, self.style.px(GAP));
        self.free.cut_top(gap);
        let mut row = self.free.cut_top(self.buttons.first().map_or(0, Button::h));
        for button in self.buttons.iter_mut().rev() {
            place(button, Some(row.cut_right(button.w() + gap).cut_right(button.w())));
        }
        self.window.end();
        let (room, wanted) =
            (self.parent.room, self.parent.area.centred(self.window.w(), row.bottom() + style.px(MARGIN)));
        let (x, y) = (
            wanted.x.min(room.right() - wanted.w).max(room.x),
            wanted.y.min(room.bottom() - wanted.h).max(room.y),
        );
        self.window.resize(x, y, wanted.w, wanted.h);

        let mut usual = usual.clone();
        self.window.handle(move |_, event| {
            (event == Event::Shortcut && is_enter() && usual.active()).then(|| usual.do_callback()).is_some()
        });
        self.window.show();
        // A widget that cannot take the keyboard leaves it to the first that can.
        let _ = focus.as_base_widget().take_focus();
    }
}

fn is_enter() -> bool {
    matches!(app::event_key(), Key::Enter | Key::KPEnter)
}

/// A picture on the dialog's own colour.
pub fn picture<T: PartialEq + 'static>(
    area: Rect,
    style: Style,
    paint: impl Fn(&T, Rect) + 'static,
) -> Picture<T> {
    let mut picture = Picture::new(move |value: &T, area| {
        style::fill(area, style.palette.face);
        style::clipped(area, || paint(value, area));
    });
    place(&mut picture.frame, Some(area));
    picture
}

/// Makes a sentence of a cause.
pub fn sentence(cause: &Phrase, style: Style) -> String {
    let text = style.say(cause);
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

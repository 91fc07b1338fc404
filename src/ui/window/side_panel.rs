//! The side panel: the map, the game's figures, and text that is too long for the status area.

use fltk::prelude::*;

use crate::app::App;
use crate::app::view::Figure;
use crate::grid::Size;
use crate::ui::board::map::MapView;
use crate::ui::marks;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::{Picture, area_of, place};

const PADDING: i32 = 6;
/// The map leaves room for this many lines.
const LINES_UNDER_THE_MAP: i32 = 3;

#[derive(PartialEq)]
struct Row {
    name: String,
    value: String,
}

#[derive(PartialEq)]
struct Contents {
    rows: Vec<Row>,
    text: Vec<String>,
}

pub struct SidePanel {
    contents: Picture<Contents>,
    pub map: MapView,
}

impl SidePanel {
    pub fn new() -> SidePanel {
        SidePanel { contents: Picture::new(paint), map: MapView::new() }
    }

    pub fn arrange(&mut self, panel: Option<Rect>, map_of: Option<Size>, style: Style) {
        let mut rest = panel.unwrap_or_default();
        let most = rest.h - LINES_UNDER_THE_MAP * style.small().line_height() - 3 * style.px(PADDING);
        let map = panel.and(map_of).map(|field| {
            let map = rest.cut_top(MapView::height_for(field, rest.w, style).min(most));
            rest.cut_top(style.px(PADDING));
            map
        });
        self.map.arrange(map, style);
        place(&mut self.contents.frame, panel.map(|_| rest));
    }

    /// Returns whether it has taken the paragraphs, which it does if it is open and they fit.
    pub fn show(&mut self, app: &mut App, paragraphs: &[String], style: Style) -> bool {
        if !self.contents.frame.visible() {
            return false;
        }
        self.map.show(app, style);
        let (small, room) = (style.small(), area_of(&self.contents.frame).inset(style.px(PADDING)));
        let row = |figure: &Figure| {
            let value = small.shortened(&style.say(&figure.value), REGULAR, room.w);
            let beside = room.w - small.width(&value, REGULAR) - style.px(PADDING);
            Row { name: small.shortened(&style.say(&figure.name), REGULAR, beside), value }
        };
        let most_lines = (room.h / small.line_height()) as usize;
        let mut rows = Vec::from_iter(app.screen().figures().iter().take(most_lines).map(row));
        let mut text = Vec::from_iter(
            paragraphs.iter().flat_map(|text| small.wrap(text, REGULAR, room.w - 2 * style.px(PADDING))),
        );
        let fits = text.len() < most_lines;
        if !fits {
            text.clear();
        } else if !text.is_empty() {
            rows.truncate(most_lines.saturating_sub(text.len() + 2));
        }
        self.contents.show(Contents { rows, text });
        fits
    }
}

fn paint(contents: &Contents, area: Rect) {
    let (style, small) = (Style::current(), Style::current().small());
    let (palette, padding) = (style.palette, style.px(PADDING));
    style::fill(area, palette.face);
    style.groove(area, style.px(2));
    let mut room = area.inset(padding);
    small.use_font(REGULAR);
    for Row { name, value } in &contents.rows {
        let line = room.cut_top(small.line_height());
        style::write(name, line, Align::Left, palette.text);
        style::write(value, line, Align::Right, palette.text);
    }
    if !contents.text.is_empty() {
        room.cut_top(if contents.rows.is_empty() { 0 } else { padding });
        let note = room.cut_top(contents.text.len() as i32 * small.line_height() + 2 * padding);
        style::fill(note, palette.note);
        style::bevel(note, style.line(), palette.shadow, palette.shadow);
        marks::write_lines(&contents.text, note.inset(padding), small);
    }
}

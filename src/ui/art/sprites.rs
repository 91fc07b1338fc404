//! Pictures kept on the display's side, so that painting a cell is one copy.

use std::cell::RefCell;

use fltk::draw::{self, Offscreen};
use fltk::enums::ColorDepth;
use rustc_hash::FxHashMap;

use crate::app::view::{Accent, MineFace, Mood, OddsLabel};
use crate::ui::art::{self, Canvas, Symbol};
use crate::ui::marks;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, Style};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    Cell(MineFace),
    Segments(char),
    Smiley(Mood),
    Symbol { symbol: Symbol, enabled: bool },
}

thread_local! {
    /// By sprite and width.
static SPRITES: RefCell<FxHashMap<(Sprite, i32), Offscreen>> = RefCell::default();
}

/// To be called when the theme or any size changes.
pub fn forget() {
    SPRITES.with_borrow_mut(FxHashMap::clear);
}

pub fn paint(sprite: Sprite, area: Rect) {
    SPRITES.with_borrow_mut(|sprites| {
        let picture =
            sprites.entry((sprite, area.w)).or_insert_with(|| render(sprite, Rect::sized(area.w, area.h)));
        picture.copy(area.x, area.y, area.w, area.h, 0, 0);
    });
}

pub fn put(canvas: &Canvas, x: i32, y: i32) {
    draw::draw_image(&canvas.bytes(), x, y, canvas.area.w, canvas.area.h, ColorDepth::Rgb8)
        .expect("a canvas has three bytes for each pixel");
}

fn render(sprite: Sprite, area: Rect) -> Offscreen {
    let palette = Style::current().palette;
    let canvas = match sprite {
        Sprite::Cell(face) => art::cell(face, area.w, palette),
        Sprite::Segments(symbol) => art::segments(symbol, area.w, area.h, palette),
        Sprite::Smiley(mood) => art::smiley(mood, area.w, palette.face),
        Sprite::Symbol { symbol, enabled } => art::symbol(
            symbol,
            area.w,
            palette.face,
            palette.face.towards(palette.text, if enabled { 1.0 } else { 0.35 }),
        ),
    };
    let picture = Offscreen::new(area.w, area.h).expect("the display has room for a small picture");
    picture.begin();
    put(&canvas, 0, 0);
    let figures = match sprite {
        Sprite::Cell(MineFace { odds: Some(OddsLabel::Percent(percent)), .. }) => {
            Some((percent.to_string(), 52))
        }
        Sprite::Cell(MineFace { odds: Some(OddsLabel::Estimate(percent)), .. }) => {
            Some((format!("~{percent}"), 46))
        }
        _ => None,
    };
    if let Some((text, percent_of_cell)) = figures {
        style::set_font(style::REGULAR, area.h * percent_of_cell / 100);
        style::write(&text, area, Align::Centre, palette.text);
    }
    if let Sprite::Cell(MineFace { accent: Some(Accent::Named(mark)), .. }) = sprite {
        let side = (area.w * 42 / 100).max(7);
        marks::paint(mark.into(), Rect::sized(side, side), side - side / 10);
    }
    picture.end();
    picture
}

//! The map of a field that is larger than the window, and the scroll bars.

use std::cell::RefCell;
use std::rc::Rc;

use fltk::app;
use fltk::enums::{Event, FrameType};
use fltk::prelude::*;
use fltk::valuator::{Scrollbar, ScrollbarType};

use crate::app::view::Face;
use crate::app::{App, Message};
use crate::grid::{Area, Cell, Size};
use crate::ui::art::palette::RED;
use crate::ui::art::{Canvas, sprites};
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Style};
use crate::ui::widgets::{Picture, area_of, place};
use crate::ui::window::layout::Layout;

struct Map {
    canvas: Canvas,
    field: Size,
}

pub struct MapView {
    /// Shows the cells in view.
    picture: Picture<Area>,
    map: Rc<RefCell<Option<Map>>>,
    /// The board that the map was drawn from, and whether it was hidden.
    source: Option<(u64, bool)>,
    across: Scrollbar,
    down: Scrollbar,
}

/// The first of `to` units that unit number `n` of `from` falls in.
fn rescale(n: i32, from: i32, to: i32) -> i32 {
    n * to / from
}

impl Map {
    /// The pixels that show any part of the cells.
    fn pixels_of(&self, cells: Area) -> Rect {
        let span = |first: u16, last: u16, side: u16, pixels: i32| {
            let from = rescale(first.into(), side.into(), pixels);
            [from, ((i32::from(last) + 1) * pixels + i32::from(side) - 1) / i32::from(side) - from]
        };
        let [x, w] = span(cells.first.x, cells.last.x, self.field.width, self.canvas.area.w);
        let [y, h] = span(cells.first.y, cells.last.y, self.field.height, self.canvas.area.h);
        Rect::new(x, y, w, h)
    }

    fn cells_of(&self, x: i32, y: i32) -> Area {
        let span = |pixel: i32, pixels: i32, side: u16| {
            let first = rescale(pixel.clamp(0, pixels - 1), pixels, side.into());
            [first, (rescale(pixel.min(pixels - 1) + 1, pixels, side.into()) - 1).max(first)]
                .map(|n| n as u16)
        };
        let [left, right] = span(x, self.canvas.area.w, self.field.width);
        let [top, bottom] = span(y, self.canvas.area.h, self.field.height);
        Area { first: Cell::new(left, top), last: Cell::new(right, bottom) }
    }

    /// Work that is begun and work that is finished both stand out, however little is left either way.
    fn draw(&mut self, cells: Area, share_done: impl Fn(Area) -> f32) {
        let (pixels, palette) = (self.pixels_of(cells), Style::current().palette);

        for y in pixels.y..pixels.bottom() {
            for x in pixels.x..pixels.right() {
                let done = share_done(self.cells_of(x, y));
                let shade = if done > 0.0 && done < 1.0 { 0.25 + done * 0.5 } else { done };
                self.canvas.fill(Rect::new(x, y, 1, 1), palette.grid.towards(palette.light, shade));
            }
        }
    }

    fn paint(&self, view: Area, area: Rect) {
        let style = Style::current();
        let inside = area.inset(style.line());
        style.groove(area, style.line());
        sprites::put(&self.canvas, inside.x, inside.y);
        let seen = self.pixels_of(view).moved(inside.x, inside.y);
        let frame = seen.centred(seen.w.max(style.px(7)), seen.h.max(style.px(7)));
        let (x, y) = (frame.x.min(inside.right() - frame.w), frame.y.min(inside.bottom() - frame.h));
        let frame = Rect { x: x.max(inside.x), y: y.max(inside.y), ..frame };
        style::clipped(inside, || style::bevel(frame, style.px(2), RED, RED));
    }
}

impl MapView {
    pub fn new() -> MapView {
        let map = Rc::new(RefCell::new(None::<Map>));
        let (painted, clicked) = (map.clone(), map.clone());
        let mut picture =
            Picture::new(move |&view, area| painted.borrow().iter().for_each(|map| map.paint(view, area)));
        picture.frame.handle(move |frame, event| {
            let (Event::Push | Event::Drag, Some(map)) = (event, &*clicked.borrow()) else { return false };
            let inside = area_of(frame).inset(Style::current().line());
            let cells = map.cells_of(app::event_x() - inside.x, app::event_y() - inside.y);
            queue::send(Message::CentreOn(Cell::new(
                cells.first.x.midpoint(cells.last.x),
                cells.first.y.midpoint(cells.last.y),
            )));
            true
        });
        let [mut across, mut down] = [ScrollbarType::Horizontal, ScrollbarType::Vertical].map(|kind| {
            let mut bar = Scrollbar::default().with_type(kind);
            bar.clear_visible_focus();
            bar.set_linesize(1);
            bar.set_slider_frame(FrameType::UpBox);
            bar
        });
        let bars = [across.clone(), down.clone()];
        let scroll = move |_: &mut Scrollbar| {
            queue::send(Message::ScrollTo(Cell::new(bars[0].value() as u16, bars[1].value() as u16)));
        };
        across.set_callback(scroll.clone());
        down.set_callback(scroll);
        MapView { picture, map, source: None, across, down }
    }

    pub fn arrange(&mut self, layout: &Layout, style: Style) {
        place(&mut self.picture.frame, layout.map);
        for (bar, area) in [(&mut self.across, layout.bar_across), (&mut self.down, layout.bar_down)] {
            place(bar, area);
            bar.set_color(style::colour(style.palette.face.towards(style.palette.paper, 0.5)));
        }
        self.source = None;
    }

    pub fn show(&mut self, app: &App, changed: Option<Area>) {
        let camera = app.screen().camera();
        let (view, field) = (camera.area(), camera.field());
        let set = |bar: &mut Scrollbar, first: u16, seen: u16, all: u16| {
            bar.scroll_value(first.into(), seen.into(), 0, all.into());
        };
        set(&mut self.across, view.first.x, camera.view().width, field.width);
        set(&mut self.down, view.first.y, camera.view().height, field.height);
        if !self.picture.frame.visible() {
            return;
        }
        let hidden = app.face(view.first) == Face::Hidden;
        let source = Some((app.board_number(), hidden));
        let mut map = self.map.borrow_mut();
        let changed = if std::mem::replace(&mut self.source, source) != source {
            let style = Style::current();
            let inside = area_of(&self.picture.frame).inset(style.line());
            *map = Some(Map { canvas: Canvas::new(inside.w, inside.h, style.palette.face), field });
            Some(field.area())
        } else {
            changed
        };
        if let (Some(map), Some(cells)) = (&mut *map, changed) {
            map.draw(cells, |area| {
                if hidden { 0.0 } else { app.screen().count_done(area) as f32 / area.count() as f32 }
            });
            self.picture.frame.redraw();
        }
        self.picture.show(view);
    }
}

//! The map of a field that is larger than the window.

use std::cell::Cell as Shared;
use std::rc::Rc;

use fltk::app;
use fltk::enums::Event;
use fltk::prelude::*;

use super::picture::OverviewPicture;
use super::projection::Projection;
use crate::app::view::Camera;
use crate::app::{App, Message};
use crate::grid::{Area, Cell, Size};
use crate::phrase;
use crate::ui::art::Symbol;
use crate::ui::button::{Caption, CommandButton};
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::{Picture, area_of, place};

const TITLE_HEIGHT: i32 = 24;
const BUTTON: i32 = 20;
/// A thin field is drawn at least this thick, so that it can be seen and clicked.
const LEAST_SIDE: i32 = 16;
const MOST_CELL_SIDE: i32 = 4;

pub struct MapView {
    title: Picture<String>,
    zoom_out: CommandButton,
    zoom_in: CommandButton,
    overview: OverviewPicture,
    projection: Rc<Shared<Projection>>,
    /// Each step doubles the scale. At 0 the whole field is in the map.
    zoom: Rc<Shared<i32>>,
    /// The part of the field that the map shows.
    camera: Option<Camera>,
}

fn change_zoom(zoom: &Shared<i32>, by: i32) {
    zoom.set((zoom.get() + by).max(0));
    queue::send(Message::Wake);
}

impl MapView {
    pub fn new() -> MapView {
        let title = Picture::new(|text: &String, area| {
            let style = Style::current();
            style::fill(area, style.palette.face);
            style.small().use_font(REGULAR);
            style::write(text, area, Align::Left, style.palette.text);
        });
        let (zoom, projection) = (Rc::new(Shared::new(0)), Rc::new(Shared::new(Projection::default())));
        let [zoom_out, zoom_in] = [-1, 1].map(|by| {
            let (mut button, zoom) = (CommandButton::new(), zoom.clone());
            button.button.set_callback(move |_| change_zoom(&zoom, by));
            button
        });
        let (mut overview, clicked) = (OverviewPicture::new(), projection.clone());
        overview.picture.frame.handle(move |_, event| {
            let moves = matches!(event, Event::Push | Event::Drag);
            if moves {
                queue::send(Message::CentreOn(clicked.get().cell_of_event()));
            }
            moves
        });
        MapView { title, zoom_out, zoom_in, overview, projection, zoom, camera: None }
    }

    /// With its title. A wide field leaves room to zoom into.
    pub fn height_for(field: Size, width: i32, style: Style) -> i32 {
        (width * i32::from(field.height) / i32::from(field.width)).max(width / 3) + style.px(TITLE_HEIGHT)
    }

    pub fn arrange(&mut self, area: Option<Rect>, style: Style) {
        let (mut rest, side) = (area.unwrap_or_default(), style.px(BUTTON));
        let mut row = rest.cut_top(style.px(TITLE_HEIGHT)).cut_top(side);
        place(&mut self.zoom_in.button, area.and(Some(row.cut_right(side))));
        place(&mut self.zoom_out.button, area.and(Some(row.cut_right(side))));
        place(&mut self.title.frame, area.and(Some(row)));
        place(&mut self.overview.picture.frame, area.and(Some(rest)));
    }

    /// Returns whether the wheel was over the map.
    pub fn take_wheel(&self) -> bool {
        let is_over =
            self.overview.picture.frame.visible() && app::event_inside_widget(&self.overview.picture.frame);
        if is_over {
            change_zoom(&self.zoom, -app::event_dy_value().signum());
        }
        is_over
    }

    pub fn show(&mut self, app: &mut App, style: Style) {
        if !self.overview.picture.frame.visible() {
            return;
        }
        let (view, field) = (app.screen().camera().area(), app.screen().camera().field());
        let room = area_of(&self.overview.picture.frame).inset(style.line());
        let whole = (room.w as f32 / f32::from(field.width)).min(room.h as f32 / f32::from(field.height));
        let most_zoom = (style.px(MOST_CELL_SIDE) as f32 / whole).log2().ceil().max(0.0) as i32;
        let is_new_field = self.camera.is_none_or(|camera| camera.field() != field);
        self.zoom.set(if is_new_field { 0 } else { self.zoom.get().min(most_zoom) });
        let side = whole * 2f32.powi(self.zoom.get());

        let old = self.camera.filter(|_| !is_new_field).unwrap_or(Camera::new(field, Cell::default()));
        let mut camera = old;
        camera
            .resize(Size::new((room.w as f32 / side).round() as u16, (room.h as f32 / side).round() as u16));
        let middle = view.middle();
        // The map stays still while the view is on it, or a drag would run away.
        if camera.view() != old.view() {
            camera.centre_on(middle);
        }
        camera.reveal(middle, Area::of(middle));
        self.camera = Some(camera);

        let length = |cells: u16, most: i32| {
            ((f32::from(cells) * side).round() as i32).max(style.px(LEAST_SIDE)).min(most).max(1)
        };
        let pixels = room.centred(length(camera.view().width, room.w), length(camera.view().height, room.h));
        self.projection.set(Projection { cells: camera.area(), pixels });
        self.overview.show(app, self.projection.get(), Some(view), style);
        self.overview.picture.set_tooltip(style.say(&phrase!("tooltip.map")));
        self.title.show(style.say(&phrase!("panel.map")));
        let zoom = self.zoom.get();
        self.zoom_out.show(Caption::Symbol(Symbol::Minus), zoom > 0, style.say(&phrase!("tooltip.map-out")));
        self.zoom_in.show(
            Caption::Symbol(Symbol::Plus),
            zoom < most_zoom,
            style.say(&phrase!("tooltip.map-in")),
        );
    }
}

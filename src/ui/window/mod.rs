//! The main window. It places its parts and gives each its share of the view.

mod banner;
mod header;
pub mod layout;
pub mod menu;
mod transport;

use fltk::enums::{ColorDepth, Event, FrameType};
use fltk::image::RgbImage;
use fltk::prelude::*;
use fltk::window::DoubleWindow;
use fltk::{app, utils};

use crate::app::view::words;
use crate::app::{App, Command, FilePurpose, Message, Mode};
use crate::grid::Size;
use crate::phrase;
use crate::settings::Theme;
use crate::ui::art::palette::Palette;
use crate::ui::art::sprites;
use crate::ui::board::button_pool::ButtonPool;
use crate::ui::board::map::MapView;
use crate::ui::platform::monitor;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Style};
use crate::ui::widgets::{Picture, area_of, place};
use crate::ui::{art, queue};
use banner::{BannerPlan, BannerView};
use header::{HeaderPlan, HeaderSizes, HeaderView};
use layout::{Layout, LayoutInputs};
use menu::MenuView;
use transport::TransportView;

/// All that decides where widgets are. They are moved only when it changes.
#[derive(PartialEq)]
struct Arrangement {
    layout: Layout,
    cell: i32,
    style: Style,
    header: HeaderSizes,
    banner_buttons: Vec<Rect>,
}

/// The window is fitted anew when this changes, whatever size the player had given it.
#[derive(Clone, Copy, PartialEq)]
struct SizeKey {
    field: Size,
    cell: i32,
    mode: Mode,
}

pub struct MainWindow {
    pub window: DoubleWindow,
    pub field: ButtonPool,
    backdrop: Picture<Layout>,
    menu: MenuView,
    menu_width: i32,
    header: HeaderView,
    map: MapView,
    transport: TransportView,
    banner: BannerView,
    arrangement: Option<Arrangement>,
    /// What the window was last fitted for, and the size that it was given.
    fitted: Option<(SizeKey, LayoutInputs, Rect)>,
}

impl MainWindow {
    pub fn new() -> MainWindow {
        let mut window = DoubleWindow::default();
        let (backdrop, menu, header) = (Picture::new(paint_backdrop), MenuView::new(), HeaderView::new());
        let (field, map) = (ButtonPool::new(), MapView::new());
        let (transport, banner) = (TransportView::new(), BannerView::new());
        window.end();
        window.set_frame(FrameType::NoBox);
        window.set_xclass("minefield");
        let icon = art::icon(32, Palette::of(Theme::Classic));
        window.set_icon(RgbImage::new(&icon.bytes(), icon.area.w, icon.area.h, ColorDepth::Rgb8).ok());
        window.set_callback(|_| {
            if app::event() == Event::Close {
                queue::command(Command::Quit);
            }
        });
        window.resize_callback(|_, _, _, _, _| queue::send(Message::Wake));
        window.super_handle_first(false);
        window.handle(on_event);
        let (arrangement, fitted) = (None, None);
        MainWindow {
            window,
            field,
            backdrop,
            menu,
            menu_width: 0,
            header,
            map,
            transport,
            banner,
            arrangement,
            fitted,
        }
    }

    pub fn show(&mut self, app: &mut App, style: Style) {
        if self.arrangement.as_ref().is_none_or(|old| old.style != style) {
            style.install();
            self.menu_width = self.menu.restyle(style);
        }
        let (header, banner, transport) = (app.screen().header(), app.banner(), app.screen().transport());
        let (header_plan, room, margin) =
            (HeaderPlan::new(header, style), monitor::room(&self.window, style), layout::margin(style));
        let transport_width = if transport.is_some() { style.px(transport::LEAST_WIDTH) } else { 0 };
        let least_inside = header_plan
            .sizes
            .least_width(style)
            .max(banner::least_width(&banner, style))
            .max(transport_width);
        let field = app.screen().camera().field();
        let mut inputs = LayoutInputs {
            style,
            field,
            cell: 0,
            least_width: self.menu_width.max(least_inside + 2 * margin),
            has_transport: transport.is_some(),
            banner_height: 0,
        };
        inputs.cell = inputs.cell_side(header.kind, app.zoom(), room);
        let size_key = SizeKey { field, cell: inputs.cell, mode: app.screen().mode() };
        let plan_banner = |window: Rect| BannerPlan::new(&banner, window.w - 2 * margin, style);
        inputs.banner_height = plan_banner(self.wanted_size(size_key, inputs, room)).height;
        self.fit(size_key, inputs, room);

        let size = Rect::sized(self.window.w(), self.window.h());
        let banner_plan = plan_banner(size);
        let layout = LayoutInputs { banner_height: banner_plan.height, ..inputs }.layout(size);
        let (cell, banner_buttons) = (inputs.cell, banner_plan.places.clone());
        self.arrange(Arrangement { layout, cell, style, header: header_plan.sizes, banner_buttons });

        app.set_view(Size::new((layout.field.w / cell) as u16, (layout.field.h / cell) as u16));
        let changed = app.take_changed();
        self.header.show(header_plan);
        self.field.show(
            app.screen().camera(),
            |cell| app.face(cell),
            transport.as_ref().and_then(|transport| transport.pointer),
        );
        self.map.show(app, changed);
        transport.into_iter().for_each(|transport| self.transport.show(transport, style));
        self.banner.show(banner_plan);
        self.set_title(app, style);
    }

    /// A size that the player chose stands for as long as the size_key does; only a banner adds to it.
    fn wanted_size(&self, size_key: SizeKey, inputs: LayoutInputs, room: Rect) -> Rect {
        let now = area_of(&self.window);
        match self.fitted {
            Some(_) if self.window.maximize_active() => Rect::sized(now.w, now.h),
            Some((old_key, old, _))
                if old_key == size_key && old.window_on(room) != Rect::sized(now.w, now.h) =>
            {
                let height = now.h + inputs.frame().h - old.frame().h;
                Rect::sized(
                    now.w.max(inputs.least_width),
                    height.min(room.h.max(now.h)).max(inputs.least_height()),
                )
            }
            _ => inputs.window_on(room),
        }
    }

    fn fit(&mut self, size_key: SizeKey, inputs: LayoutInputs, room: Rect) {
        if self
            .fitted
            .is_some_and(|(old_key, old, old_room)| (old_key, old, old_room) == (size_key, inputs, room))
        {
            return;
        }
        let (size, now) = (self.wanted_size(size_key, inputs, room), area_of(&self.window));
        self.window.size_range(inputs.least_width.min(size.w), inputs.least_height().min(size.h), 0, 0);
        self.fitted = Some((size_key, inputs, room));
        if (size.w, size.h) != (now.w, now.h) {
            // The window moves only as far as it must to stay on the screen.
            let within =
                |at: i32, length: i32, start: i32, end: i32| at.min((end - length).max(start.min(at)));
            let (x, y) =
                (within(now.x, size.w, room.x, room.right()), within(now.y, size.h, room.y, room.bottom()));
            self.window.resize(x, y, size.w, size.h);
        }
    }

    fn arrange(&mut self, new: Arrangement) {
        let old = self.arrangement.take();
        if old.as_ref() != Some(&new) {
            let Arrangement { layout, cell, style, .. } = new;
            if old.as_ref().is_some_and(|old| old.cell != cell || old.style != style) {
                sprites::forget();
            }
            if old.is_none_or(|old| old.layout.field != layout.field || old.cell != cell) {
                self.field.arrange(layout.field, cell);
            }
            place(&mut self.backdrop.frame, Some(layout.window));
            self.backdrop.show(layout);
            place(&mut self.menu.bar, Some(layout.menu));
            self.header.arrange(layout.header, new.header, style);
            self.map.arrange(&layout, style);
            self.transport.arrange(layout.transport, style);
            self.banner.arrange(layout.banner, &new.banner_buttons);
            self.window.redraw();
        }
        self.arrangement = Some(new);
    }

    fn set_title(&mut self, app: &App, style: Style) {
        let game = words::game(app.screen().header().kind);
        let title = style.say(&match app.screen().mode() {
            Mode::Replay => phrase!("title.replay", game = game),
            Mode::Position => phrase!("title.position", game = game),
            Mode::Mines | Mode::Fifteen => game,
        });
        if self.window.label() != title {
            self.window.set_label(&title);
        }
    }
}

fn on_event(window: &mut DoubleWindow, event: Event) -> bool {
    match event {
        Event::Show | Event::Hide => queue::send(Message::Visible(event == Event::Show)),
        // What is dropped goes to the widget below the mouse, which would be a row of cells.
        Event::DndEnter | Event::DndDrag | Event::DndRelease => app::set_belowmouse(window),
        Event::Paste => queue::send(pasted(app::event_text())),
        _ => {}
    }
    matches!(event, Event::DndEnter | Event::DndDrag | Event::DndRelease | Event::Paste)
}

/// A dropped or copied file arrives as its address on X11, and as its path on Windows.
fn pasted(text: String) -> Message {
    let first_line = text.lines().next().unwrap_or_default();
    let path = match first_line.strip_prefix("file://").and_then(|rest| Some(&rest[rest.find('/')?..])) {
        Some(path) => utils::decode_uri(path),
        None if std::path::Path::new(first_line).is_absolute() => first_line.to_owned(),
        None => return Message::Pasted(text),
    };
    Message::File(FilePurpose::Open, path.into())
}

fn paint_backdrop(layout: &Layout, area: Rect) {
    let style = Style::current();
    let body = Rect::new(0, layout.menu.bottom(), area.w, area.h - layout.menu.h);
    style::fill(body, style.palette.face);
    style::bevel(body, style.px(2), style.palette.light, style.palette.shadow);
    style.groove(layout.header, style.px(2));
    style.groove(layout.rim, layout::rim_width(style));
}

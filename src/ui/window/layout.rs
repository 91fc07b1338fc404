//! Where each part of the main window goes, and how large the window wants to be.

use crate::grid::Size;
use crate::session::Kind;
use crate::settings::Zoom;
use crate::ui::rect::Rect;
use crate::ui::style::Style;
use crate::ui::window::{header, transport};

const MENU_HEIGHT: i32 = 24;
const MARGIN: i32 = 9;
const SCROLL_BAR: i32 = 16;
const MAP_SIDE: i32 = 140;
const MINE_CELL: i32 = 24;
const LEAST_MINE_CELL: i32 = 16;
const TILE: i32 = 64;
/// In device pixels: the least in which four digits can be read.
const LEAST_TILE: i32 = 24;
/// Cells shrink to fit the screen with this much left for a banner.
const BANNER_ROOM: i32 = 64;

/// What the layout depends on, besides the window's size.
#[derive(Clone, Copy, PartialEq)]
pub struct LayoutInputs {
    pub style: Style,
    pub field: Size,
    pub cell: i32,
    /// For the widest of menu bar, header and banner buttons.
    pub least_width: i32,
    pub has_transport: bool,
    pub banner_height: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub window: Rect,
    pub menu: Rect,
    pub header: Rect,
    /// The cells in view, all whole.
    pub field: Rect,
    /// Around the field and its scroll bars.
    pub rim: Rect,
    pub bar_across: Option<Rect>,
    pub bar_down: Option<Rect>,
    pub map: Option<Rect>,
    pub transport: Option<Rect>,
    pub banner: Option<Rect>,
}

pub fn margin(style: Style) -> i32 {
    style.px(MARGIN)
}

pub fn rim_width(style: Style) -> i32 {
    style.px(3)
}

impl LayoutInputs {
    /// The side of a cell in pixels. Cells shrink where that spares scrolling, as long as they stay legible.
    pub fn cell_side(&self, kind: Kind, zoom: Zoom, screen: Rect) -> i32 {
        let (style, frame) =
            (self.style, LayoutInputs { banner_height: self.style.px(BANNER_ROOM), ..*self }.frame());
        let fitting = ((screen.w - frame.w) / i32::from(self.field.width))
            .min((screen.h - frame.h) / i32::from(self.field.height));
        let side = match kind {
            Kind::Mines if fitting < style.px(LEAST_MINE_CELL) => style.px(MINE_CELL),
            Kind::Mines => fitting.min(style.px(MINE_CELL)),
            Kind::Fifteen => fitting.min(style.px(TILE)).max(LEAST_TILE),
        };
        (side * i32::from(zoom.0) + 50) / 100
    }

    /// The room that all but the cells take, without scrolling.
    pub fn frame(&self) -> Rect {
        let (style, margin) = (self.style, margin(self.style));
        let strips = self.strips().into_iter().filter(|&height| height > 0).map(|height| height + margin);
        let edge = 2 * (margin + rim_width(style));
        Rect::sized(
            edge,
            edge + style.px(MENU_HEIGHT) + style.px(header::HEIGHT) + margin + strips.sum::<i32>(),
        )
    }

    /// One row of cells and a scroll bar.
    pub fn least_height(&self) -> i32 {
        self.frame().h + self.cell + self.style.px(SCROLL_BAR)
    }

    /// Just large enough for the field, or for as much of it as the screen holds.
    pub fn window_on(&self, screen: Rect) -> Rect {
        let most = self.layout(Rect::sized(screen.w, screen.h));
        let margin = margin(self.style);
        let used = most.rim.w + most.map.map_or(0, |map| map.w + margin) + 2 * margin;
        let rim_height = most.rim.h.max(most.map.map_or(0, |map| map.h));
        Rect::sized(used.max(self.least_width), self.frame().h - 2 * rim_width(self.style) + rim_height)
    }

    pub fn layout(&self, window: Rect) -> Layout {
        let (style, margin, rim) = (self.style, margin(self.style), rim_width(self.style));
        let mut room = window;
        let menu = room.cut_top(style.px(MENU_HEIGHT));
        room = room.inset(margin);
        let header = room.cut_top(style.px(header::HEIGHT));
        room.cut_top(margin);
        let [banner, transport] = self
            .strips()
            .map(|height| (height > 0).then(|| room.cut_bottom(height + margin).cut_bottom(height)));

        let (whole_w, whole_h) =
            (i32::from(self.field.width) * self.cell, i32::from(self.field.height) * self.cell);
        let scrolls = whole_w + 2 * rim > room.w || whole_h + 2 * rim > room.h;
        let map = self
            .map_size(room.h)
            .filter(|map| scrolls && room.w - map.w > whole_w.min(6 * self.cell) + 4 * margin);
        let map_width = map.map_or(0, |map| map.w + margin);
        let (w, h, bar) = (room.w - map_width - 2 * rim, room.h - 2 * rim, style.px(SCROLL_BAR));
        // Each bar can be what makes the other necessary.
        let down = if whole_h > h - if whole_w > w { bar } else { 0 } { bar } else { 0 };
        let across = if whole_w > w - down { bar } else { 0 };
        let whole_cells = |room: i32, all: i32| ((room / self.cell).max(1) * self.cell).min(all);
        let (w, h) = (whole_cells(w - down, whole_w), whole_cells(h - across, whole_h));

        // Held to the top, so that a banner coming or going never moves the cells under the pointer.
        let mut both =
            Rect { y: room.y, ..room.centred(w + down + 2 * rim + map_width, h + across + 2 * rim) };
        let map = map.map(|map| {
            let beside = both.cut_right(map_width);
            Rect::new(beside.x + margin, beside.y, map.w, map.h)
        });
        let field = Rect::new(both.x + rim, both.y + rim, w, h);
        Layout {
            window,
            menu,
            header,
            field,
            rim: both,
            bar_across: (across > 0).then_some(Rect::new(field.x, field.bottom(), w, bar)),
            bar_down: (down > 0).then_some(Rect::new(field.right(), field.y, bar, h)),
            map,
            transport,
            banner,
        }
    }

    /// The heights of banner and transport.
    fn strips(&self) -> [i32; 2] {
        [self.banner_height, if self.has_transport { self.style.px(transport::HEIGHT) } else { 0 }]
    }

    /// In the field's proportions, but never too thin to click on.
    fn map_size(&self, most_height: i32) -> Option<Rect> {
        let (side, least) = (self.style.px(MAP_SIDE), self.style.px(16));
        let longest = i32::from(self.field.width.max(self.field.height));
        let [w, h] =
            [self.field.width, self.field.height].map(|cells| (side * i32::from(cells) / longest).max(least));
        (most_height >= least).then_some(Rect::sized(w, h.min(most_height)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Theme;
    use crate::text::Language;
    use crate::ui::art::palette::Palette;

    #[test]
    fn the_window_fits_the_screen_and_shows_as_much_as_the_screen_would() {
        let sides = [2, 9, 30, 41, 52, 79, 80, 200, 4000];
        for screen in [Rect::sized(1350, 700), Rect::sized(1904, 1040), Rect::sized(3800, 2100)] {
            for (scale, banner_height) in [(1.0, 0), (1.25, 40), (1.5, 0), (2.0, 90)] {
                let style =
                    Style { palette: Palette::of(Theme::Classic), scale, language: Language::english() };
                for field in sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height)))
                {
                    let (cell, least_width) = (style.px(MINE_CELL), style.px(220));
                    let inputs =
                        LayoutInputs { style, field, cell, least_width, has_transport: false, banner_height };
                    let window = inputs.window_on(screen);
                    assert!(window.w <= screen.w && window.h <= screen.h, "{field} at {scale}");
                    let (own, most) = (inputs.layout(window), inputs.layout(screen));
                    assert_eq!(
                        (own.field.w, own.field.h),
                        (most.field.w, most.field.h),
                        "{field} at {scale}"
                    );
                    assert_eq!(
                        most.field.y,
                        LayoutInputs { banner_height: 0, ..inputs }.layout(screen).field.y
                    );
                    assert_eq!(
                        own.map.is_some(),
                        own.bar_across.or(own.bar_down).is_some(),
                        "{field} at {scale}"
                    );
                }
            }
        }
    }
}

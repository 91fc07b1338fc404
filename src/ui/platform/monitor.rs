//! The screens: their scale, and the room that they give a window.

use fltk::app;
use fltk::prelude::*;
use fltk::window::DoubleWindow;

use crate::ui::rect::Rect;
use crate::ui::style::Style;
use crate::ui::widgets::area_of;

/// A screen this tall that reports no scale has pixels too small to play on.
const DENSE_HEIGHT: i32 = 2000;
/// What a window manager may add around a window.
const TITLE_BAR: i32 = 32;
const BORDER: i32 = 4;

/// Reads the scale that the desktop asks for, and turns FLTK's own scaling off. `None` if it has not changed.
pub fn take_scale(screen: i32) -> Option<f32> {
    let scale = app::screen_scale(screen);
    for screen in (0..app::screen_count()).filter(|&screen| app::screen_scale(screen) != 1.0) {
        app::set_screen_scale(screen, 1.0);
    }
    (scale != 1.0).then_some(scale)
}

pub fn first_scale() -> f32 {
    let screen = under_the_mouse();
    take_scale(screen).unwrap_or_else(|| {
        let (_, _, _, height) = app::screen_xywh(screen);
        if height >= DENSE_HEIGHT && std::env::var_os("FLTK_SCALING_FACTOR").is_none() { 2.0 } else { 1.0 }
    })
}

/// Where the inside of the window may lie.
pub fn room(window: &DoubleWindow, style: Style) -> Rect {
    let has_a_place = window.shown() || (window.x(), window.y()) != (0, 0);
    let screen = if has_a_place { work_area_at(area_of(window)) } else { work_area(under_the_mouse()) };
    let mut room = screen.inset(style.px(BORDER));
    room.cut_top(style.px(TITLE_BAR - BORDER));
    room
}

/// Of the screen that holds the middle of `area`.
pub fn work_area_at(area: Rect) -> Rect {
    work_area(app::screen_num(area.x + area.w / 2, area.y + area.h / 2))
}

pub fn is_on_a_screen(x: i32, y: i32) -> bool {
    (0..app::screen_count()).any(|screen| work_area(screen).holds(Rect::new(x, y, 1, 1)))
}

/// A screen without the desktop's panels.
fn work_area(screen: i32) -> Rect {
    let (x, y, w, h) = app::screen_work_area(screen);
    Rect::new(x, y, w, h)
}

fn under_the_mouse() -> i32 {
    if app::screen_count() == 1 {
        return 0;
    }
    let (x, y) = app::get_mouse();
    app::screen_num(x, y)
}

//! The balloon, for longer text while the side panel is closed. It is a window of its own, so it may reach past ours.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fltk::enums::{Event, FrameType};
use fltk::prelude::*;
use fltk::window::DoubleWindow;

use crate::app::Message;
use crate::grid::Direction;
use crate::ui::platform::monitor;
use crate::ui::rect::Rect;
use crate::ui::style::{self, REGULAR, Style};
use crate::ui::widgets::area_of;
use crate::ui::window::layout::MENU_HEIGHT;
use crate::ui::{marks, queue};

const WIDTH: i32 = 320;
const PADDING: i32 = 7;
const TAIL: i32 = 8;

/// The point of the balloon, which the main window paints. The area is in that window.
#[derive(Clone, Copy, PartialEq)]
pub struct Tail {
    pub area: Rect,
    way: Direction,
}

/// `parent` is on the screen, and the others in the parent.
#[derive(Clone, PartialEq)]
pub struct Request {
    pub paragraphs: Vec<String>,
    pub parent: Rect,
    pub about: Option<Rect>,
    /// The row of the message and its buttons.
    pub status: Rect,
    pub style: Style,
}

#[derive(Default)]
pub struct Balloon {
    /// Made when it is first needed.
    window: Option<DoubleWindow>,
    lines: Rc<RefCell<Vec<String>>>,
    /// A click closes it until there is another text.
    is_closed: Rc<Cell<bool>>,
    paragraphs: Vec<String>,
    shown: Option<Request>,
    tail: Option<Tail>,
}

impl Balloon {
    pub fn is(&self, window: *mut std::ffi::c_void) -> bool {
        self.window.as_ref().is_some_and(|own| own.as_widget_ptr().cast() == window)
    }

    /// It lies above every other window, so it is `allowed` only while ours is in use.
    pub fn show(&mut self, request: Request, allowed: bool) -> Option<Tail> {
        if self.paragraphs != request.paragraphs {
            self.paragraphs.clone_from(&request.paragraphs);
            self.is_closed.set(false);
        }
        let request = (allowed && !self.is_closed.get() && !request.paragraphs.is_empty()).then_some(request);
        if self.shown != request {
            self.tail = request.as_ref().and_then(|request| self.open(request));
            if let (Some(window), None) = (&mut self.window, &request) {
                window.hide();
            }
            self.shown = request;
        }
        self.tail
    }

    fn open(&mut self, &Request { ref paragraphs, parent, about, status, style }: &Request) -> Option<Tail> {
        let (small, padding, screen) = (style.small(), 2 * style.px(PADDING), monitor::work_area_at(parent));
        let width = parent.w.min(style.px(WIDTH));
        let mut lines = small.wrap(&paragraphs.join("\n"), REGULAR, width - padding);
        lines.truncate(((screen.h - padding) / small.line_height()) as usize);
        let widest = lines.iter().map(|line| small.width(line, REGULAR)).max().unwrap_or(0);
        let size = Rect::sized(widest + padding, lines.len() as i32 * small.line_height() + padding);
        self.lines.replace(lines);

        let about = about.map(|about| about.moved(parent.x, parent.y));
        let (area, tail) = position(size, about, status.moved(parent.x, parent.y), parent, screen, style);
        let window =
            self.window.get_or_insert_with(|| new_window(self.lines.clone(), self.is_closed.clone()));
        window.resize(area.x, area.y, area.w, area.h);
        window.redraw();
        if !window.shown() {
            window.show();
        }
        tail.map(|tail| Tail { area: tail.area.moved(-parent.x, -parent.y), ..tail })
    }
}

/// Beside the cells that it speaks of, or else beside the window. It covers the menus or the status area only if neither has room.
fn position(
    size: Rect,
    about: Option<Rect>,
    status: Rect,
    parent: Rect,
    screen: Rect,
    style: Style,
) -> (Rect, Option<Tail>) {
    let gap = style.px(TAIL);
    let beside = |target: Rect, gap: i32| {
        let middle = target.centred(size.w, size.h).kept_inside(parent).kept_inside(screen);
        let sides = [
            (Rect { y: target.bottom() + gap, ..middle }, Direction::Up),
            (Rect { y: target.y - gap - size.h, ..middle }, Direction::Down),
            (Rect { x: target.right() + gap, ..middle }, Direction::Left),
            (Rect { x: target.x - gap - size.w, ..middle }, Direction::Right),
        ];
        sides.into_iter().filter(|(area, _)| screen.holds(*area))
    };
    let with_tails = || {
        about.into_iter().flat_map(|about| {
            beside(about, gap).map(move |(area, way)| {
                let tail = match way {
                    Direction::Up => Rect { y: about.bottom(), ..about.centred(2 * gap, gap) },
                    Direction::Down => Rect { y: area.bottom(), ..about.centred(2 * gap, gap) },
                    Direction::Left => Rect { x: about.right(), ..about.centred(gap, 2 * gap) },
                    Direction::Right => Rect { x: area.right(), ..about.centred(gap, 2 * gap) },
                };
                (area, Some(Tail { area: tail, way }))
            })
        })
    };
    let leaves_the_frame_free = |area: Rect| {
        let is_over_the_window = area.right() > parent.x && area.x < parent.right();
        area.shared_with(status).is_none()
            && !(is_over_the_window && area.y < parent.y + style.px(MENU_HEIGHT))
    };
    // Above the window is its title bar.
    let outside =
        beside(parent, gap / 2).filter(|(_, way)| *way != Direction::Down).map(|(area, _)| (area, None));
    let mut places =
        with_tails().filter(|(area, _)| leaves_the_frame_free(*area)).chain(outside).chain(with_tails());
    places.next().unwrap_or_else(|| {
        let is_low = about.is_some_and(|about| about.y - parent.y > parent.bottom() - about.bottom());
        (
            Rect::new(parent.x, if is_low { parent.y } else { status.y - size.h }, size.w, size.h)
                .kept_inside(screen),
            None,
        )
    })
}

fn new_window(lines: Rc<RefCell<Vec<String>>>, is_closed: Rc<Cell<bool>>) -> DoubleWindow {
    let mut window = DoubleWindow::new(0, 0, 1, 1, None);
    window.end();
    window.set_override();
    window.set_frame(FrameType::NoBox);
    window.draw(move |window| {
        let (style, own) = (Style::current(), area_of(window));
        let area = Rect::sized(own.w, own.h);
        style::fill(area, style.palette.note);
        style::bevel(area, style.line(), style.palette.text, style.palette.text);
        marks::write_lines(&lines.borrow(), area.inset(style.px(PADDING)), style.small());
    });
    window.handle(move |_, event| {
        if event == Event::Released {
            is_closed.set(true);
            queue::send(Message::Wake);
        }
        matches!(event, Event::Push | Event::Released)
    });
    window
}

impl Tail {
    pub fn paint(self) {
        let style = Style::current();
        style::triangle(self.area, self.way, self.area.w.min(self.area.h), style.palette.text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_balloon_stays_on_the_screen_and_off_its_cells() {
        let (screen, size) = (Rect::sized(1024, 600), Rect::sized(320, 120));
        for (x, y) in (0..950).step_by(50).flat_map(|x| (0..530).step_by(40).map(move |y| (x, y))) {
            let about = Rect::new(x, y, 72, 72);
            let (parent, status) =
                (Rect::new(x - 80, y - 100, 240, 400), Rect::new(x - 80, y + 220, 240, 52));
            let (area, _) = position(size, Some(about), status, parent, screen, Style::for_tests(1.0));
            assert!(
                screen.holds(area) && [about, status].iter().all(|&it| area.shared_with(it).is_none()),
                "{area:?} for {about:?}"
            );
        }
    }
}

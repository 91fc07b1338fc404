//! The replay's controls: step, play, speed, and the bar to seek on.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use fltk::app;
use fltk::enums::Event;
use fltk::prelude::*;

use crate::app::view::{Risk, Transport, words};
use crate::app::{Command, Message};
use crate::game::Millis;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::mines::solver::Verdict;
use crate::phrase;
use crate::ui::art::palette::{AMBER, RED};
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::{Caption, CommandButton, Picture, area_of, place};

pub const HEIGHT: i32 = 78;
pub const LEAST_WIDTH: i32 = 400;

#[derive(PartialEq)]
struct Bar {
    time: Millis,
    length: Millis,
    risks: Option<Arc<Vec<Risk>>>,
}

pub struct TransportView {
    bar: Picture<Bar>,
    length: Rc<Cell<Millis>>,
    /// Back, play, forward, slower, faster.
    buttons: [CommandButton; 5],
    speed: Picture<String>,
    time: Picture<String>,
}

/// The part of the bar that the thumb runs along.
fn track(area: Rect, style: Style) -> Rect {
    Rect::new(area.x + style.px(5), area.y + style.px(14), area.w - style.px(10), style.px(6))
}

impl TransportView {
    pub fn new() -> TransportView {
        let (mut bar, length) = (Picture::new(paint_bar), Rc::new(Cell::new(Millis(0))));
        let whole = length.clone();
        bar.frame.handle(move |frame, event| {
            let seeks = matches!(event, Event::Push | Event::Drag);
            if seeks {
                let track = track(area_of(frame), Style::current());
                let share = (f64::from(app::event_x() - track.x) / f64::from(track.w)).clamp(0.0, 1.0);
                queue::send(Message::Seek(Millis((whole.get().0 as f64 * share) as u64)));
            }
            seeks
        });
        let text = |align| {
            Picture::new(move |text: &String, area| {
                let style = Style::current();
                style::fill(area, style.palette.face);
                style.use_font(REGULAR);
                style::clipped(area, || style::write(text, area, align, style.palette.text));
            })
        };
        let buttons = std::array::from_fn(|_| CommandButton::new());
        TransportView { bar, length, buttons, speed: text(Align::Centre), time: text(Align::Right) }
    }

    pub fn arrange(&mut self, area: Option<Rect>, style: Style) {
        let mut row = area.unwrap_or_default();
        let side = style.px(26);
        let put = |place: Rect| area.map(|_| place);
        place(&mut self.bar.frame, put(row.cut_top(row.h - side)));
        for (n, button) in self.buttons.iter_mut().enumerate() {
            match n {
                3 => drop(row.cut_left(style.px(10))),
                4 => place(&mut self.speed.frame, put(row.cut_left(style.px(44)))),
                _ => {}
            }
            place(&mut button.button, put(row.cut_left(side)));
        }
        place(&mut self.time.frame, put(row));
    }

    pub fn show(&mut self, transport: Transport, style: Style) {
        let Transport { playing, speed, time, length, risks, .. } = transport;
        let faces = [
            (Caption::Step(Left), Command::Arrow(Left)),
            (if playing { Caption::Pause } else { Caption::Triangle(Right) }, Command::Pause),
            (Caption::Step(Right), Command::Arrow(Right)),
            (Caption::Text("−".into()), Command::Arrow(Down)),
            (Caption::Text("+".into()), Command::Arrow(Up)),
        ];
        self.buttons
            .iter_mut()
            .zip(faces)
            .for_each(|(button, (caption, command))| button.show(caption, command));
        self.speed.show(if speed < 1.0 { format!("×1/{}", speed.recip()) } else { format!("×{speed}") });
        self.time.show(format!("{} / {}", style.say(&words::time(time)), style.say(&words::time(length))));
        self.length.set(length);
        self.bar.show(Bar { time, length, risks });
    }
}

/// The marks on the bar. They differ in shape or side as well as in colour.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Mistake,
    Risky,
    Good,
}

impl Mark {
    fn of(verdict: Verdict) -> Mark {
        match verdict {
            Verdict::WrongFlag | Verdict::Mine | Verdict::Needless => Mark::Mistake,
            Verdict::Risky => Mark::Risky,
            Verdict::Safe | Verdict::Unavoidable | Verdict::Best | Verdict::Unknown => Mark::Good,
        }
    }
}

fn paint_mark(mark: Mark, at: Rect, style: Style) {
    let (way, colour) = match mark {
        Mark::Mistake => (Down, RED),
        Mark::Risky => (Up, AMBER),
        Mark::Good => (Up, style.palette.text),
    };
    style::triangle(at, way, style.px(7), style.palette.text);
    style::triangle(at, way, style.px(7) - 2 * style.line(), colour);
}

fn paint_bar(bar: &Bar, area: Rect) {
    let style = Style::current();
    let (track, mark) = (track(area, style), style.px(10));
    let x_of =
        |time: Millis| track.x + (time.0 as f64 / bar.length.0.max(1) as f64 * f64::from(track.w)) as i32;
    style::fill(area, style.palette.face);
    style::fill(track, style.palette.paper);
    style::fill(Rect { w: x_of(bar.time) - track.x, ..track }, style.palette.selection);
    style.groove(track, style.line());
    style::clipped(area, || {
        let mut last = [None; 3];
        for risk in bar.risks.iter().flat_map(|risks| risks.iter()) {
            let (x, y) = (
                x_of(risk.time),
                if Mark::of(risk.verdict) == Mark::Mistake {
                    track.y - mark - style.px(2)
                } else {
                    track.bottom()
                },
            );
            if last[Mark::of(risk.verdict) as usize].replace(x) != Some(x) {
                paint_mark(
                    Mark::of(risk.verdict),
                    Rect::new(x - mark / 2, y + style.line(), mark, mark),
                    style,
                );
            }
        }
    });
    let thumb = Rect { x: x_of(bar.time) - mark / 2, ..track.centred(mark, style.px(14)) };
    style::fill(thumb, style.palette.face);
    style.raise(thumb);

    let mut legend = Rect::new(area.x, track.bottom() + mark + style.px(2), area.w, style.line_height());
    let kinds = [
        (Mark::Mistake, phrase!("replay.needless")),
        (Mark::Risky, phrase!("replay.risky")),
        (Mark::Good, phrase!("replay.forced")),
    ];
    for (kind, name) in kinds.into_iter().filter(|_| bar.risks.is_some()) {
        let count = bar
            .risks
            .iter()
            .flat_map(|risks| risks.iter())
            .filter(|risk| Mark::of(risk.verdict) == kind)
            .count();
        let text = style.say(&phrase!("text.about", name = name, cause = count));
        paint_mark(kind, legend.cut_left(style.px(18)), style);
        let room = legend.cut_left(style.width(&text, REGULAR) + style.px(10));
        style::write(&text, room, Align::Left, style.palette.text);
    }
}

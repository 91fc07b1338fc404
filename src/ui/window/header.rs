//! The panel above the field: a counter, the restart button and the clock.

use fltk::app;
use fltk::enums::Event;
use fltk::prelude::*;

use crate::app::Command;
use crate::app::view::Header;
use crate::phrase;
use crate::session::Kind;
use crate::ui::art::sprites::{self, Sprite};
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::Style;
use crate::ui::widgets::{Caption, CommandButton, Picture, place};

pub const HEIGHT: i32 = 50;

/// The header in words and pixels.
#[derive(Clone, PartialEq)]
pub struct HeaderPlan {
    counter: String,
    clock: String,
    caption: Caption,
    pub sizes: HeaderSizes,
}

#[derive(Clone, Copy, PartialEq)]
pub struct HeaderSizes {
    counter: Rect,
    clock: Rect,
    button: Rect,
}

pub struct HeaderView {
    counter: Picture<String>,
    clock: Picture<String>,
    restart: CommandButton,
}

fn digit_size(style: Style) -> Rect {
    Rect::sized(style.px(18), style.px(30))
}

impl HeaderPlan {
    pub fn new(header: Header, style: Style) -> HeaderPlan {
        let counter = format!("{:01$}", header.counter, header.counter_reach.to_string().len().max(3));
        let clock = format!("{:03}", header.time.0 / 1000);
        let (digit, rim) = (digit_size(style), 2 * style.line());
        let panel = |text: &str| Rect::sized(text.len() as i32 * digit.w + rim, digit.h + rim);
        let (caption, button) = match header.kind {
            Kind::Mines => (Caption::Smiley(header.mood), Rect::sized(style.px(36), style.px(36))),
            Kind::Fifteen => {
                let label = phrase!("button.new-game");
                (Caption::Text(style.say(&label)), Rect { h: digit.h + rim, ..style.button_size(&label) })
            }
        };
        let sizes = HeaderSizes { counter: panel(&counter), clock: panel(&clock), button };
        HeaderPlan { counter, clock, caption, sizes }
    }
}

impl HeaderSizes {
    pub fn least_width(self, style: Style) -> i32 {
        2 * self.counter.w.max(self.clock.w) + self.button.w + 4 * style.px(9)
    }
}

impl HeaderView {
    pub fn new() -> HeaderView {
        let panel = || Picture::new(|text: &String, area| paint_digits(text, area));
        let mut counter = panel();
        counter.frame.handle(|frame, event| {
            if event == Event::Released && app::event_button() == 1 && app::event_inside_widget(frame) {
                queue::command(Command::OpenRest);
            }
            matches!(event, Event::Push | Event::Released)
        });
        HeaderView { counter, clock: panel(), restart: CommandButton::new() }
    }

    pub fn arrange(&mut self, mut area: Rect, sizes: HeaderSizes, style: Style) {
        place(&mut self.restart.button, Some(area.centred(sizes.button.w, sizes.button.h)));
        area = area.centred(area.w - 2 * style.px(9), sizes.counter.h);
        place(&mut self.counter.frame, Some(area.cut_left(sizes.counter.w)));
        place(&mut self.clock.frame, Some(area.cut_right(sizes.clock.w)));
    }

    pub fn show(&mut self, plan: HeaderPlan) {
        self.counter.show(plan.counter);
        self.clock.show(plan.clock);
        self.restart.show(plan.caption, Command::New);
    }
}

fn paint_digits(text: &str, area: Rect) {
    let style = Style::current();
    style.groove(area, style.line());
    let mut digits = area.inset(style.line());
    text.chars()
        .for_each(|symbol| sprites::paint(Sprite::Segments(symbol), digits.cut_left(digit_size(style).w)));
}

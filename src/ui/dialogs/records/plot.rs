//! Winning times in the order that they were played, with the best so far as a line.

use crate::app::view::words;
use crate::phrase;
use crate::store::Record;
use crate::ui::art::palette::BLUE;
use crate::ui::art::{Canvas, sprites};
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};

/// Above this many wins the dots are small.
const CROWD: usize = 500;

/// An axis from 0, with a tick at each multiple of a round step.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Axis {
    step: f64,
    steps: i32,
}

impl Axis {
    /// The step is 1, 2 or 5 times a power of ten, and at least `least_step`.
    fn reaching(most: f64, most_steps: i32, least_step: f64) -> Axis {
        let rough = (most / f64::from(most_steps)).max(least_step);
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|factor| factor * power)
            .into_iter()
            .find(|&step| step >= rough)
            .unwrap_or(10.0 * power);
        Axis { step, steps: ((most / step).ceil() as i32).max(1) }
    }

    fn ticks(self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(move |n| f64::from(n) * self.step)
    }

    /// How far along an axis of this length the value lies. One past the end lies on it.
    fn pixels(self, value: f64, length: i32) -> i32 {
        ((value / (self.step * f64::from(self.steps))).min(1.0) * f64::from(length)).round() as i32
    }

    fn label(self, tick: f64, style: Style) -> String {
        style.say(&words::decimal(tick, usize::from(self.step < 1.0)))
    }
}

/// Where the values lie on the screen.
#[derive(Clone, Copy)]
struct Chart {
    area: Rect,
    wins: Axis,
    seconds: Axis,
}

impl Chart {
    fn x(self, win: f64) -> i32 {
        self.area.x + self.wins.pixels(win, self.area.w)
    }

    fn y(self, seconds: f64) -> i32 {
        self.area.bottom() - self.seconds.pixels(seconds, self.area.h)
    }
}

pub fn paint(wins: &[Record], area: Rect, style: Style) {
    let write = |text: &str, area, align| style::write(text, area, align, style.palette.text);
    let inside = area.inset(2 * style.line());
    style.sink(area);
    style::fill(inside, style.palette.paper);
    style.use_font(REGULAR);
    let (Some(first), Some(last)) = (wins.first(), wins.last()) else {
        return write(&style.say(&phrase!("records.no-wins")), inside, Align::Centre);
    };
    let times = Vec::from_iter(wins.iter().map(|win| win.time.seconds()));
    let (seconds, count) =
        (Axis::reaching(ceiling(&times), 4, 0.1), Axis::reaching(times.len() as f64, 6, 1.0));
    let widest = |axis: Axis| {
        axis.ticks().map(|tick| style.width(&axis.label(tick, style), REGULAR)).max().unwrap_or(0)
    };
    let (line_height, tick) = (style.line_height(), style.px(4));
    let mut free = inside.inset(style.px(4));
    let (heading, footing) = (free.cut_top(line_height), free.cut_bottom(line_height));
    free.cut_top(line_height / 2);
    free.cut_bottom(line_height + tick / 2);
    let scale = free.cut_left(widest(seconds) + 3 * tick);
    free.cut_right(widest(count) / 2 + tick);
    let chart = Chart { area: free, wins: count, seconds };

    // One picture for all the dots, as there may be very many.
    let mut canvas = Canvas::new(inside.w, inside.h, style.palette.paper);
    let on_canvas = Chart { area: free.moved(-inside.x, -inside.y), ..chart };
    draw_axes(&mut canvas, on_canvas, tick, style);
    draw_times(&mut canvas, on_canvas, &times, style);
    sprites::put(&canvas, inside.x, inside.y);

    for value in seconds.ticks() {
        let place = Rect::new(scale.x, chart.y(value) - line_height / 2, scale.w - 2 * tick, line_height);
        write(&seconds.label(value, style), place, Align::Right);
    }
    for value in count.ticks() {
        let place = Rect::new(chart.x(value), free.bottom() + tick, 0, line_height);
        write(&count.label(value, style), place.centred(widest(count), line_height), Align::Centre);
    }
    write(&style.say(&phrase!("records.time-axis")), heading, Align::Left);
    let span = phrase!("records.wins-axis", first = first.local_date(), last = last.local_date());
    write(&style.say(&span), footing, Align::Centre);
    paint_legend(heading, style);
}

/// A few very slow games would flatten all the others, so they lie on the top edge.
fn ceiling(times: &[f64]) -> f64 {
    *times.to_vec().select_nth_unstable_by(times.len() * 98 / 100, f64::total_cmp).1
}

fn draw_axes(canvas: &mut Canvas, chart: Chart, tick: i32, style: Style) {
    let (area, palette, line) = (chart.area, style.palette, style.line());
    for y in chart.seconds.ticks().map(|value| chart.y(value)) {
        canvas.fill(Rect::new(area.x, y, area.w, line), palette.paper.towards(palette.text, 0.18));
        canvas.fill(Rect::new(area.x - tick, y, tick, line), palette.text);
    }
    for x in chart.wins.ticks().map(|value| chart.x(value)) {
        canvas.fill(Rect::new(x, area.bottom(), line, tick), palette.text);
    }
    canvas.fill(Rect { w: line, ..area }, palette.text);
    canvas.fill(Rect::new(area.x, area.bottom(), area.w, line), palette.text);
}

fn draw_times(canvas: &mut Canvas, chart: Chart, times: &[f64], style: Style) {
    let (dot, line, colour) =
        (style.px(if times.len() > CROWD { 2 } else { 5 }), style.px(2), style.palette.flag);
    let x_of = |index: usize| chart.x(index as f64 + 1.0);
    let mut best = times[0];
    for (index, &time) in times.iter().enumerate().skip(1) {
        let before = chart.y(best);
        best = best.min(time);
        canvas.fill(Rect::new(x_of(index - 1), before, x_of(index) - x_of(index - 1), line), colour);
        canvas.fill(Rect::new(x_of(index), before, line, chart.y(best) - before + line), colour);
    }
    for (index, &time) in times.iter().enumerate() {
        canvas.fill(Rect::new(x_of(index), chart.y(time), line, line).centred(dot, dot), BLUE);
    }
}

/// From the right end of `area`.
fn paint_legend(mut area: Rect, style: Style) {
    let entries = [
        (phrase!("records.best-so-far"), Rect::sized(16, 2), style.palette.flag),
        (phrase!("records.a-win"), Rect::sized(5, 5), BLUE),
    ];
    for (text, mark, colour) in entries {
        let (text, w) = (style.say(&text), style.px(mark.w));
        style::write(
            &text,
            area.cut_right(style.width(&text, REGULAR) + style.px(4)),
            Align::Left,
            style.palette.text,
        );
        style::fill(area.cut_right(w + style.px(10)).centred(w, style.px(mark.h)), colour);
        area.cut_right(style.px(6));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_reach_the_largest_value() {
        assert_eq!(Axis::reaching(73.2, 4, 0.1), Axis { step: 20.0, steps: 4 });
        assert_eq!(Axis::reaching(2300.0, 4, 0.1), Axis { step: 1000.0, steps: 3 });
        assert_eq!(Axis::reaching(2.0, 6, 1.0), Axis { step: 1.0, steps: 2 });
        assert_eq!(Axis::reaching(0.0, 4, 1.0), Axis { step: 1.0, steps: 1 });
    }
}

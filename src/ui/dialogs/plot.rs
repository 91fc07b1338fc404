//! Winning times in the order that they were played, with the best so far as a line.

use crate::app::view::words;
use crate::game::Millis;
use crate::phrase;
use crate::store::Record;
use crate::ui::art::palette::BLUE;
use crate::ui::art::{Canvas, sprites};
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};

#[derive(PartialEq)]
pub struct Plot {
    times: Vec<Millis>,
    dates: [String; 2],
}

impl Plot {
    pub fn of(wins: &[Record]) -> Plot {
        let dates = [wins.first(), wins.last()].map(|win| win.map(Record::local_date).unwrap_or_default());
        Plot { times: wins.iter().map(|win| win.time).collect(), dates }
    }

    /// A few very slow games would flatten all the others, so they lie on the top edge.
    fn ceiling(&self) -> Millis {
        let mut times = self.times.clone();
        let place = times.len() * 98 / 100;
        (*times.select_nth_unstable(place).1).max(Millis(1))
    }
}

pub fn paint(plot: &Plot, mut area: Rect, style: Style) {
    let palette = style.palette;
    let write = |text: &str, area, align| style::write(text, area, align, palette.text);
    if plot.times.is_empty() {
        style.use_font(REGULAR);
        style.sink(area);
        return write(&style.say(&phrase!("records.no-wins")), area, Align::Centre);
    }
    let ceiling = plot.ceiling();
    let top_label = style.say(&words::time(ceiling));
    let mut dates = area.cut_bottom(style.line_height());
    let mut scale = area.cut_left(style.width(&top_label, REGULAR) + style.px(5));
    dates.cut_left(scale.w);
    scale.cut_right(style.px(5));
    write(&top_label, scale.cut_top(style.line_height()), Align::Right);
    write("0", scale.cut_bottom(style.line_height()), Align::Right);
    write(&plot.dates[0], dates, Align::Left);
    write(&plot.dates[1], dates, Align::Right);

    let inside = area.inset(2 * style.line());
    let mut canvas = Canvas::new(inside.w, inside.h, palette.paper);
    let (field, dot) = (canvas.area.inset(style.px(6)), style.px(if plot.times.len() > 500 { 2 } else { 4 }));
    let x_of =
        |n: usize| field.x + (n as f64 / (plot.times.len() - 1).max(1) as f64 * f64::from(field.w)) as i32;
    let y_of = |time: Millis| {
        field.bottom() - (time.min(ceiling).seconds() / ceiling.seconds() * f64::from(field.h)) as i32
    };
    for (n, &time) in plot.times.iter().enumerate() {
        canvas.fill(Rect::new(x_of(n), y_of(time), 0, 0).centred(dot, dot), BLUE);
    }
    let mut best = plot.times[0];
    for (n, &time) in plot.times.iter().enumerate().skip(1) {
        let (before, line) = (y_of(best), style.line());
        best = best.min(time);
        canvas.fill(Rect::new(x_of(n - 1), before, x_of(n) - x_of(n - 1), line), palette.text);
        canvas.fill(Rect::new(x_of(n), before, line, y_of(best) - before), palette.text);
    }
    sprites::put(&canvas, inside.x, inside.y);
    style.sink(area);
}

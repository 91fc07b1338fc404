//! The records of a category as text.

use crate::app::view::words;
use crate::game::Millis;
use crate::phrase;
use crate::session::Kind;
use crate::store::{Column as Measure, Record, Summary, Value};
use crate::text::Phrase;
use crate::ui::dialogs::controls::table::{Column, Item, Row};
use crate::ui::style::Style;

pub fn columns(game: Kind) -> Vec<Column> {
    let common = [
        Column::number(phrase!("records.place")),
        Column::number(phrase!("records.time")),
        Column::flexible(phrase!("records.date")),
    ];
    common.into_iter().chain(Measure::shown_for(game).map(|(title, _)| Column::number(title))).collect()
}

pub fn rows(game: Kind, top: &[Record], style: Style) -> Vec<Row> {
    let row = |(place, record): (u32, &Record)| {
        let common = [
            Item::valued(place.to_string(), [place.into()]),
            Item::valued(style.say(&words::time(record.time)), [record.time.seconds()]),
            Item::valued(record.local_date(), [record.date.timestamp_millis() as f64]),
        ];
        let measures = Measure::shown_for(game).map(|(_, measure)| item((measure.value)(record), style));
        Row::of(common.into_iter().chain(measures))
    };
    (1..).zip(top).map(row).collect()
}

fn item(value: Option<Value>, style: Style) -> Item {
    let valued = |text: Phrase, number: f64| Item::valued(style.say(&text), [number]);
    match value {
        None => Item::text(style.say(&or_dash(None))),
        Some(Value::Word(text)) => Item::text(text),
        Some(Value::Switch(is_on)) => Item::text(is_on.to_string()),
        Some(Value::Count(count)) => valued(words::decimal(count.into(), 0), count.into()),
        Some(Value::Decimal(number)) => valued(words::decimal(number, 2), number),
        Some(Value::Share(number)) => valued(share(number), number),
    }
}

fn or_dash(figure: Option<Phrase>) -> Phrase {
    figure.unwrap_or(phrase!("figure.none"))
}

fn share(value: f64) -> Phrase {
    phrase!("figure.percent", number = words::decimal(value * 100.0, 1))
}

pub fn totals(game: Kind, summary: &Summary, style: Style) -> String {
    let lines = if game == Kind::Mines { mines_totals(summary) } else { fifteen_totals(summary) };
    lines.map(|line| style.say(&line)).join("\n")
}

/// The room that this takes is enough for any category.
pub fn longest_totals(style: Style) -> String {
    let time = Some(Millis(599_999));
    let summary = Summary { ao5: time, ao12: time, best_ao5: time, best_ao12: time, ..Summary::default() };
    totals(Kind::Fifteen, &summary, style)
}

fn mines_totals(summary: &Summary) -> [Phrase; 2] {
    let rate = or_dash((summary.played > 0).then(|| share(summary.won as f64 / summary.played as f64)));
    [
        phrase!("records.games", played = summary.played, won = summary.won, rate = rate),
        phrase!("records.streaks", now = summary.streak, best = summary.best_streak),
    ]
}

fn fifteen_totals(summary: &Summary) -> [Phrase; 2] {
    let time = |time: Option<Millis>| or_dash(time.map(words::time));
    let averages = phrase!(
        "records.averages",
        five = time(summary.ao5),
        best_five = time(summary.best_ao5),
        twelve = time(summary.ao12),
        best_twelve = time(summary.best_ao12),
    );
    [phrase!("records.solved", solved = summary.won, played = summary.played), averages]
}

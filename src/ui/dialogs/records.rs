//! The Records window.

use std::cell::RefCell;
use std::rc::Rc;

use fltk::browser::HoldBrowser;
use fltk::button::Button;
use fltk::prelude::*;

use super::form::{self, Form};
use super::plot::{self, Plot};
use super::{Parent, controls};
use crate::app::view::words;
use crate::app::{FilePurpose, Message};
use crate::game::Millis;
use crate::phrase;
use crate::session::Kind;
use crate::store::{Category, Column, Record, Records, Summary, Value};
use crate::text::Phrase;
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, REGULAR, Style};
use crate::ui::widgets::Picture;

/// Place, time, date and three scores, at 100%.
const COLUMNS: [i32; 6] = [36, 100, 140, 80, 90, 110];

/// The parts that follow the chosen category.
struct Contents {
    style: Style,
    category: Category,
    top: Vec<Record>,
    totals: Picture<Vec<String>>,
    titles: Picture<Vec<String>>,
    list: HoldBrowser,
    plot: Picture<Plot>,
    buttons: Vec<Button>,
}

pub fn open(records: Records, first: Category, parent: Parent) {
    let mut form = Form::new(&phrase!("records.title"), Rect::sized(590, 490), parent);
    let style = form.style;
    let mut categories = records.categories();
    if !categories.contains(&first) {
        categories.insert(0, first);
    }
    let names = Vec::from_iter(categories.iter().map(|&category| name(category)));
    let place = categories.iter().position(|&category| category == first).unwrap_or(0);
    let mut choice = controls::drop_down(form.take(style.px(form::ROW)), &names, place, style);
    let totals = form.lines(2);
    let titles = form::picture(
        form.row().moved(0, style.px(5)).cut_top(style.px(21)),
        style,
        move |titles: &Vec<String>, area| {
            let mut area = area.moved(2 * style.line() + 3, 0);
            style.use_font(REGULAR);
            for (title, width) in titles.iter().zip(COLUMNS) {
                style::write(title, area.cut_left(style.px(width)), Align::Left, style.palette.text);
            }
        },
    );
    let mut list = form.list(10);
    list.set_column_widths(&COLUMNS.map(|width| style.px(width)));
    let plot =
        form::picture(form.take(style.px(140)), style, move |plot, area| plot::paint(plot, area, style));
    let (top, buttons) = Default::default();
    let contents =
        Contents { style, category: first, top, totals, titles, list: list.clone(), plot, buttons };
    let contents = Rc::new(RefCell::new(contents));

    let (shown, handle) = (contents.clone(), form.handle());
    let watch = form.button(&phrase!("button.watch"), move || {
        let contents = shown.borrow();
        if let Some(record) = controls::selected(&contents.list, &contents.top) {
            handle.close();
            queue::send(Message::WatchRecord(record.id));
        }
    });
    controls::on_double_click(&mut list, &watch);
    form.button(&phrase!("button.export"), move || super::file::open(FilePurpose::ExportRecords, parent));
    let (shown, handle) = (contents.clone(), form.handle());
    let clear = form.button(&phrase!("button.clear"), move || {
        let (category, handle) = (shown.borrow().category, handle.clone());
        super::confirm(
            &phrase!("confirm.clear", category = name(category)),
            &phrase!("button.delete"),
            parent,
            move || {
                handle.close();
                queue::send(Message::ClearRecords(category));
            },
        );
    });
    let close = form.close_button();

    contents.borrow_mut().buttons = vec![watch, clear];
    choice.set_callback(move |choice| {
        let category = categories[choice.value() as usize];
        contents.borrow_mut().show(category, records.summary(category));
    });
    choice.do_callback();
    form.show(&close, &choice);
}

fn name(category: Category) -> Phrase {
    let rules = match category {
        Category::Mines(rules) => words::mines_rules(rules),
        Category::Fifteen(rules) => words::fifteen_rules(rules),
    };
    rules.about(words::game(category.kind()))
}

fn or_dash(figure: Option<Phrase>) -> Phrase {
    figure.unwrap_or(phrase!("figure.none"))
}

impl Contents {
    fn show(&mut self, category: Category, summary: Summary) {
        let style = self.style;
        let say = |phrases: &[Phrase]| Vec::from_iter(phrases.iter().map(|phrase| style.say(phrase)));
        let totals =
            if category.kind() == Kind::Mines { mines_totals(&summary) } else { fifteen_totals(&summary) };
        let (scores, columns): (Vec<_>, Vec<_>) = Column::shown_for(category.kind()).unzip();
        self.totals.show(say(&totals));
        self.titles.show(say(&[
            vec![phrase!("records.place"), phrase!("records.time"), phrase!("records.date")],
            scores,
        ]
        .concat()));
        self.list.clear();
        for (place, record) in (1..).zip(&summary.top) {
            let head = vec![format!("{place}"), style.say(&words::time(record.time)), record.local_date()];
            self.list.add(&controls::row(
                &[head, columns.iter().map(|column| style.say(&figure((column.value)(record)))).collect()]
                    .concat(),
            ));
        }
        self.list.select(1);
        self.plot.show(Plot::of(&summary.wins));
        for (button, has_use) in self.buttons.iter_mut().zip([summary.won > 0, summary.played > 0]) {
            if has_use { button.activate() } else { button.deactivate() }
        }
        (self.category, self.top) = (category, summary.top);
    }
}

fn share(value: f64) -> Phrase {
    phrase!("figure.percent", number = words::decimal(value * 100.0, 1))
}

fn figure(value: Option<Value>) -> Phrase {
    or_dash(value.map(|value| match value {
        Value::Word(text) => phrase!("text.verbatim", text = text),
        Value::Switch(is_on) => phrase!("text.verbatim", text = is_on.to_string()),
        Value::Count(count) => words::decimal(count.into(), 0),
        Value::Decimal(number) => words::decimal(number, 2),
        Value::Share(number) => share(number),
    }))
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

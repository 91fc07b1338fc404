//! Modal dialogs. Each queues a message when it is done. Only the system's file dialog on Windows nests the event loop.

mod controls;
#[cfg_attr(windows, path = "native_file.rs")]
mod file;
mod form;
mod pages;
mod plot;
mod records;
mod settings;

use std::cell::Cell;

use fltk::button::Button;
use fltk::prelude::*;

use super::queue;
use super::rect::Rect;
use super::style::Style;
use crate::app::view::words;
use crate::app::{Answer, App, Dialog, Message};
use crate::phrase;
use crate::store::Replaced;
use crate::text::Phrase;
use form::Form;

/// What a dialog is opened over.
#[derive(Clone, Copy)]
pub struct Parent {
    pub area: Rect,
    /// The part of its screen that windows may use.
    pub room: Rect,
    pub style: Style,
}

pub fn open(dialog: Dialog, app: &App, parent: Parent) {
    match dialog {
        Dialog::Settings(settings) | Dialog::Custom(settings) => settings::open(settings, parent),
        Dialog::ChooseFile(purpose) => file::open(purpose, parent),
        Dialog::Question { text, answers } => ask(&text, answers, parent),
        Dialog::BringBack(games) => bring_back(games, parent),
        Dialog::Records(records, category) => records::open(*records, category, parent),
        Dialog::Page(page) => pages::open(page, app, parent),
    }
}

fn question(text: &Phrase, parent: Parent) -> Form {
    let mut form = Form::new(&phrase!("name.mines"), Rect::sized(420, 200), parent);
    form.paragraph(text);
    form
}

fn answer(form: &mut Form, label: &Phrase, then: impl FnOnce() + 'static) -> Button {
    let (then, handle) = (Cell::new(Some(then)), form.handle());
    form.button(label, move || {
        handle.close();
        then.take().into_iter().for_each(|then| then());
    })
}

/// For what cannot be undone: Enter cancels, so that one Enter too many destroys nothing.
fn confirm(text: &Phrase, yes: &Phrase, parent: Parent, then: impl FnOnce() + 'static) {
    let mut form = question(text, parent);
    answer(&mut form, yes, then);
    let cancel = form.cancel_button();
    form.show(&cancel, &cancel);
}

fn ask(text: &Phrase, answers: Vec<Answer>, parent: Parent) {
    let mut form = question(text, parent);
    let buttons = Vec::from_iter(
        answers
            .into_iter()
            .map(|Answer { label, then }| answer(&mut form, &label, move || queue::send(then))),
    );
    form.cancel_button();
    form.show(&buttons[0], &buttons[0]);
}

fn bring_back(games: Vec<Replaced>, parent: Parent) {
    let mut form = Form::new(&phrase!("bring-back.title"), Rect::sized(470, 300), parent);
    if games.is_empty() {
        form.paragraph(&phrase!("bring-back.none"));
        let close = form.close_button();
        return form.show(&close, &close);
    }
    form.paragraph(&phrase!("bring-back.choose"));
    let columns =
        [(phrase!("bring-back.board"), 210), (phrase!("records.time"), 90), (phrase!("records.date"), 120)];
    let mut list = form.table(&columns, 8);
    for game in &games {
        let board = game.mines.map_or_else(|| words::size(game.size), |mines| words::field(game.size, mines));
        list.add(&controls::row(&[
            form.style.say(&board),
            form.style.say(&words::time(game.elapsed)),
            game.local_date(),
        ]));
    }
    list.select(1);
    let (handle, chosen) = (form.handle(), list.clone());
    let take = form.button(&phrase!("button.bring-back"), move || {
        if let Some(&game) = controls::selected(&chosen, &games) {
            handle.close();
            queue::send(Message::BringBack(game));
        }
    });
    controls::on_double_click(&mut list, &take);
    form.cancel_button();
    form.show(&take, &list);
}

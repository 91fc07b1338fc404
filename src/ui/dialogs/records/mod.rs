//! Records: the totals, the ten best times and a plot, for one category at a time.

mod figures;
mod plot;

use std::cell::RefCell;
use std::rc::Rc;

use fltk::button::Button;
use fltk::prelude::*;

use super::controls::{self, List, Remark};
use super::form::{self, Block, Form, Handle, Owner};
use super::{files, message_box};
use crate::app::view::words;
use crate::app::{FilePurpose, Message};
use crate::phrase;
use crate::store::{Category, Records, Summary};
use crate::text::Phrase;
use crate::ui::queue;

const WIDTH: i32 = 540;
const PLOT_HEIGHT: i32 = 160;

/// The category that is shown.
struct Shown {
    category: Category,
    summary: Summary,
}

pub fn open(records: Records, first: Category, owner: Owner) {
    let (mut form, style) = (Form::new(&phrase!("records.title"), owner), owner.style);
    let mut categories = records.categories();
    if !categories.contains(&first) {
        categories.insert(0, first);
    }
    let shown = Rc::new(RefCell::new(Shown { category: first, summary: Summary::default() }));
    let (mut choice, totals, list) = form.page(|form| {
        let names = Vec::from_iter(categories.iter().map(|&category| name(category)));
        let choice = form.row(|form| {
            let caption = [phrase!("form.caption", name = phrase!("records.category"))];
            controls::caption(form, &caption[0], controls::captions_width(&caption, style));
            controls::drop_down(
                form,
                &names,
                categories.iter().position(|&other| other == first).unwrap_or(0),
            )
        });
        let totals = Remark::with_room_for(form, figures::longest_totals(style), WIDTH);
        let list = List::new(form, figures::columns(first.kind()), Vec::new(), 10);
        let plotted = shown.clone();
        let plot = form::painted(move |area| plot::paint(&plotted.borrow().summary.wins, area, style));
        form.add(Block::growing(0, move |slot| slot.put(&plot, style.px(PLOT_HEIGHT))));
        (choice, totals, list)
    });
    let watch = watch_button(&mut form, shown.clone(), list.clone());
    list.acts_as(&watch);
    let (handle, cleared) = (form.handle.clone(), shown.clone());
    controls::button(&mut form, &phrase!("button.export"), move || {
        files::open(FilePurpose::ExportRecords, handle.as_owner())
    });
    let handle = form.handle.clone();
    let clear = controls::button(&mut form, &phrase!("button.clear"), move || {
        clear(cleared.borrow().category, handle.clone())
    });
    let close = controls::close_button(&mut form);

    choice.set_callback(move |choice| {
        let category = categories[choice.value() as usize];
        let summary = records.summary(category);
        totals.say(figures::totals(category.kind(), &summary, style));
        list.set_columns(figures::columns(category.kind()));
        list.fill(figures::rows(category.kind(), &summary.top, style));
        list.sort_by(0, false);
        list.select_first();
        controls::enable(&watch, summary.won > 0);
        controls::enable(&clear, summary.played > 0);
        shown.replace(Shown { category, summary });
    });
    choice.do_callback();
    form.show(&close);
}

fn watch_button(form: &mut Form, shown: Rc<RefCell<Shown>>, list: List) -> Button {
    let handle = form.handle.clone();
    controls::button(form, &phrase!("button.watch"), move || {
        if let Some(row) = list.selected() {
            handle.close();
            queue::send(Message::WatchRecord(shown.borrow().summary.top[row].id));
        }
    })
}

fn clear(category: Category, handle: Handle) {
    let question = phrase!("confirm.clear", category = name(category));
    message_box::confirm(&question, &phrase!("button.delete"), handle.as_owner(), move || {
        handle.close();
        queue::send(Message::ClearRecords(category));
    });
}

fn name(category: Category) -> Phrase {
    let rules = match category {
        Category::Mines(rules) => words::mines_rules(rules),
        Category::Fifteen(rules) => words::fifteen_rules(rules),
    };
    rules.about(words::game(category.kind()))
}

//! The Help menu's pages.

mod about;
mod diagram;
mod keys;
mod rules;

use super::controls;
use super::form::{Form, Owner};
use crate::app::{App, Page};
use crate::phrase;

pub fn open(page: Page, app: &App, owner: Owner) {
    let title = match page {
        Page::Rules => phrase!("command.rules"),
        Page::Keys => phrase!("command.keys"),
        Page::About => phrase!("command.about"),
    };
    let mut form = Form::new(&title, owner);
    match page {
        Page::Rules => {
            form.page(|form| rules::add(form, app.screen().header().kind, &app.settings_in_force()))
        }
        Page::Keys => form.page(|form| keys::add(form, app)),
        Page::About => about::add(&mut form),
    }
    let close = controls::close_button(&mut form);
    form.show(&close);
}

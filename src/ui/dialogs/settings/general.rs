//! The General tab: the theme and the language.

use super::{Apply, switches};
use crate::app::{Command, commands};
use crate::phrase;
use crate::settings::Settings;
use crate::ui::dialogs::controls::{RadioSet, group_box};
use crate::ui::dialogs::form::Form;

/// The choices are those of the menus, under the same names.
pub fn page(form: &mut Form, settings: &Settings) -> Apply {
    let (mut themes, mut languages) = (Vec::new(), Vec::new());
    for entry in commands::table(&settings.keys) {
        match entry.command {
            Command::Theme(theme) => themes.push((theme, entry.label)),
            Command::Language(language) => languages.push((language, entry.label)),
            _ => {}
        }
    }
    let theme = group_box(form, &phrase!("menu.theme"), |form| RadioSet::of(form, themes, settings.theme));
    let language =
        group_box(form, &phrase!("menu.language"), |form| RadioSet::of(form, languages, settings.language));
    let switches = switches::add(form, None, settings);
    Box::new(move |settings| {
        (settings.theme, settings.language) = (theme.value(), language.value());
        switches(settings);
        Ok(())
    })
}

//! The check boxes that the list of settings declares.

use crate::phrase;
use crate::session::Kind;
use crate::settings::{self, Group, Settings};
use crate::text::keywords::word_for;
use crate::ui::dialogs::controls::{check_box, group_box};
use crate::ui::dialogs::form::Form;

/// Adds those of a game, or those of no game, in their group boxes. The result copies their states into the settings.
pub fn add(form: &mut Form, game: Option<Kind>, settings: &Settings) -> impl Fn(&mut Settings) + use<> {
    let (section, mut boxes) = (game.map(word_for), Vec::new());
    let groups = [
        (Group::Controls, phrase!("settings-window.controls")),
        (Group::Display, phrase!("settings-window.display")),
    ];
    for (group, title) in groups {
        let in_section = settings::keys().filter(|key| key.section == section.as_deref());
        let keys = Vec::from_iter(
            in_section.filter_map(|key| Some((key, key.check_box.filter(|own| own.group == group)?))),
        );
        if !keys.is_empty() {
            group_box(form, &title, |form| {
                for (key, own) in keys {
                    let is_on = (key.get)(settings).as_bool() == Some(true);
                    boxes.push((key, check_box(form, &(own.label)(), is_on)));
                }
            });
        }
    }
    move |settings| {
        for (key, state) in &boxes {
            (key.set)(settings, &state.get().to_string())
                .expect("a setting with a check box is true or false");
        }
    }
}

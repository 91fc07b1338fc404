//! The menu bar, made from the table of commands just before it opens.

use std::cell::RefCell;
use std::ffi::CString;
use std::rc::Rc;

use fltk::app;
use fltk::enums::{Event, FrameType, Key};
use fltk::menu::{MenuBar, MenuFlag};
use fltk::prelude::*;

use super::style::{self, REGULAR, Style};
use super::{keys, post};
use crate::app::commands::{Entry, Menu};
use crate::app::scene::Tick;
use crate::app::{App, Command};
use crate::text::Phrase;

/// What FLTK adds to the width of each title, and to the bar as a whole.
const TITLE_PADDING: i32 = 16;
const BAR_PADDING: i32 = 6;

pub struct MenuView {
    pub bar: MenuBar,
}

/// The command at each index of FLTK's flat list of items.
type Commands = Rc<RefCell<Vec<(i32, Command)>>>;

impl MenuView {
    pub fn new() -> MenuView {
        let (mut bar, commands) = (MenuBar::default(), Commands::default());
        let chosen = commands.clone();
        bar.set_frame(FrameType::FlatBox);
        bar.set_down_frame(FrameType::FlatBox);
        bar.set_menu_frame(FrameType::UpBox);
        bar.clear_visible_focus();
        bar.set_callback(move |bar| {
            chosen
                .borrow()
                .iter()
                .filter(|(index, _)| *index == bar.value())
                .for_each(|&(_, command)| post::command(command));
        });
        bar.super_handle_first(false);
        bar.handle(move |bar, event| {
            let by_key = event == Event::Shortcut && (app::is_event_alt() || app::event_key() == Key::F10);
            if (event == Event::Push || by_key) && app::grab().is_none() {
                super::with_app(|app| commands.replace(fill(bar, app)));
            }
            false
        });
        MenuView { bar }
    }

    /// Shows the titles, and returns the width that they need.
    pub fn restyle(&mut self, style: Style) -> i32 {
        self.bar.set_text_size(style.font_size());
        titles(&mut self.bar, style);
        let width =
            |menu: Menu| style.width(&style.say(&menu.label()).replace('&', ""), REGULAR) + TITLE_PADDING;
        Menu::BAR.map(width).iter().sum::<i32>() + BAR_PADDING
    }
}

fn titles(bar: &mut MenuBar, style: Style) {
    bar.clear();
    bar.set_selection_color(style::colour(style.palette.selection));
    for menu in Menu::BAR {
        add(bar, &path(menu, style), if menu == Menu::Game { Key::F10.bits() } else { 0 }, MenuFlag::Submenu);
    }
}

fn fill(bar: &mut MenuBar, app: &App) -> Vec<(i32, Command)> {
    let style = Style::current();
    titles(bar, style);
    // An item added to one menu shifts those of the later menus, so they are filled from the left.
    let place = |entry: &&Entry| {
        entry.menu.map(|menu| Menu::BAR.iter().position(|&top| top == menu.parent().unwrap_or(menu)))
    };
    let mut entries = Vec::from_iter(app.entries().filter(|entry| entry.menu.is_some()));
    entries.sort_by_key(place);
    let mut commands = Vec::new();
    for (n, entry) in entries.iter().enumerate() {
        let menu = entry.menu.expect("only entries of menus are left");
        let next = entries.get(n + 1).filter(|next| place(next) == place(entry) && menu.parent().is_none());
        let mut flags = match app.tick(entry.command) {
            Tick::None => MenuFlag::Normal,
            Tick::Check(on) => MenuFlag::Toggle | if on { MenuFlag::Value } else { MenuFlag::Normal },
            Tick::Radio(on) => MenuFlag::Radio | if on { MenuFlag::Value } else { MenuFlag::Normal },
        };
        flags.set(MenuFlag::Inactive, !app.is_enabled(entry.command));
        flags.set(MenuFlag::MenuDivider, next.is_some_and(|next| next.group != entry.group));
        let shortcut = entry.keys.first().map_or(0, |&key| keys::shortcut(key));
        let index =
            add(bar, &format!("{}/{}", path(menu, style), item_label(&entry.label, style)), shortcut, flags);
        commands.push((index, entry.command));
    }
    commands
}

fn path(menu: Menu, style: Style) -> String {
    match menu.parent() {
        Some(parent) => format!("{}/{}", path(parent, style), item_label(&menu.label(), style)),
        None => style.say(&menu.label()),
    }
}

/// Besides what any label must escape, a menu's path reads `/` as a submenu and a leading `_` as a line.
pub fn item_label(phrase: &Phrase, style: Style) -> String {
    style.label(phrase).replace('\\', "\\\\").replace('/', "\\/").replace('_', "\\_")
}

/// The safe `add` would box a closure for each item and never free it.
fn add(bar: &mut MenuBar, path: &str, shortcut: i32, flags: MenuFlag) -> i32 {
    let path = CString::new(path).expect("translations hold no NUL");
    // SAFETY: the bar is alive, and FLTK copies the text.
    unsafe {
        let bar = bar.as_widget_ptr().cast();
        fltk_sys::menu::Fl_Menu_Bar_add(
            bar,
            path.as_ptr(),
            shortcut,
            None,
            std::ptr::null_mut(),
            flags.bits(),
        )
    }
}

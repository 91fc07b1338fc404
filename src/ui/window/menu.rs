//! The menu bar, made from the table of commands just before it opens.

use std::cell::RefCell;
use std::ffi::CString;
use std::rc::Rc;

use fltk::enums::{Color, Event, FrameType, Key};
use fltk::menu::{MenuBar, MenuFlag};
use fltk::prelude::*;
use fltk::{app, draw};

use crate::app::commands::{Entry, Menu, MenuMark};
use crate::app::{App, Command};
use crate::text::Phrase;
use crate::ui::style::{self, REGULAR, Style};
use crate::ui::{keys, queue};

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
        add_symbols();
        bar.set_frame(FrameType::FlatBox);
        bar.set_down_frame(FrameType::FlatBox);
        bar.set_menu_frame(FrameType::UpBox);
        bar.clear_visible_focus();
        bar.set_callback(move |bar| {
            chosen
                .borrow()
                .iter()
                .filter(|(index, _)| *index == bar.value())
                .for_each(|&(_, command)| queue::command(command));
        });
        bar.super_handle_first(false);
        bar.handle(move |bar, event| {
            let by_key = event == Event::Shortcut && (app::is_event_alt() || app::event_key() == Key::F10);
            if (event == Event::Push || by_key) && app::grab().is_none() {
                crate::ui::with_app(|app| commands.replace(fill(bar, app)));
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
        let mut flags = MenuFlag::Normal;
        flags.set(MenuFlag::Inactive, !app.state_of(entry.command).enabled);
        flags.set(MenuFlag::MenuDivider, next.is_some_and(|next| next.group != entry.group));
        let shortcut = entry.keys.first().map_or(0, |&key| keys::shortcut(key));
        let item = marked(app.state_of(entry.command).mark, &entry.label, style);
        let index = add(bar, &format!("{}/{item}", path(menu, style)), shortcut, flags);
        commands.push((index, entry.command));
    }
    bar.end();
    commands
}

fn path(menu: Menu, style: Style) -> String {
    match menu.parent() {
        Some(parent) => format!("{}/{}", path(parent, style), marked(MenuMark::None, &menu.label(), style)),
        None => style.say(&menu.label()),
    }
}

/// FLTK's own marks indent only the items that have one. Ours are symbols, and a blank one keeps the column.
fn marked(mark: MenuMark, label: &Phrase, style: Style) -> String {
    let symbol = match mark {
        MenuMark::Tick => "tick",
        MenuMark::Radio => "bullet",
        _ => "blank",
    };
    format!("@{symbol} {}     ", item_label(label, style))
}

fn add_symbols() {
    /// Fills, in whole pixels about the symbol's centre, the columns that `span` gives the top and height of.
    fn columns(colour: u32, reach: i32, span: impl Fn(i32) -> [i32; 2]) {
        let (x, y) = (draw::transform_x(0.0, 0.0) as i32 - 2, draw::transform_y(0.0, 0.0) as i32);
        for dx in -reach..=reach {
            let [top, height] = span(dx);
            draw::draw_rect_fill(x + dx, y + top, 1, height, Color::from_rgbi(colour));
        }
    }
    extern "C" fn blank(_: u32) {}
    extern "C" fn tick(colour: u32) {
        let [corner, reach, thick] = [1, 4, 3].map(|length| Style::current().px(length));
        columns(colour, reach, |dx| [corner - (dx + corner).abs(), thick]);
    }
    extern "C" fn bullet(colour: u32) {
        let reach = Style::current().px(3);
        columns(colour, reach, |dx| {
            let half = (reach * reach + reach - dx * dx).isqrt();
            [-half, 2 * half + 1]
        });
    }
    let symbols: [(_, unsafe extern "C" fn(u32)); 3] =
        [(c"blank", blank), (c"tick", tick), (c"bullet", bullet)];
    for (name, paint) in symbols {
        // SAFETY: the name is static, as FLTK needs it to be.
        unsafe { fltk_sys::draw::Fl_add_symbol(name.as_ptr(), Some(paint), 1) };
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

//! The one table of commands, from which the menus, the keys and the Keys dialog are made.

use super::{Command, Mode, Page};
use crate::app::view::words;
use crate::grid::{Direction, Size};
use crate::input::{Key, KeyCode};
use crate::mines::Level;
use crate::phrase;
use crate::session::Kind;
use crate::settings::{Colours, Theme};
use crate::text::{Language, Phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Game,
    Move,
    View,
    Theme,
    Colours,
    Language,
    Help,
}

pub struct Entry {
    pub command: Command,
    pub label: Phrase,
    pub keys: Vec<Key>,
    pub menu: Option<Menu>,
    pub modes: &'static [Mode],
    /// Entries of a group stand between two lines in their menu.
    pub group: usize,
}

impl Menu {
    pub const BAR: [Menu; 4] = [Menu::Game, Menu::Move, Menu::View, Menu::Help];

    /// In the bar's titles, `&` comes before the letter that opens the menu with Alt.
    pub fn label(self) -> Phrase {
        match self {
            Menu::Game => phrase!("menu.game"),
            Menu::Move => phrase!("menu.move"),
            Menu::View => phrase!("menu.view"),
            Menu::Theme => phrase!("menu.theme"),
            Menu::Colours => phrase!("menu.colours"),
            Menu::Language => phrase!("menu.language"),
            Menu::Help => phrase!("menu.help"),
        }
    }

    pub fn parent(self) -> Option<Menu> {
        (!Menu::BAR.contains(&self)).then_some(Menu::View)
    }
}

const ALL: &[Mode] = &[Mode::Mines, Mode::Fifteen, Mode::Replay, Mode::Position];
const MINES: &[Mode] = &[Mode::Mines];
const MINES_AND_POSITION: &[Mode] = &[Mode::Mines, Mode::Position];
const FIFTEEN: &[Mode] = &[Mode::Fifteen];
const REPLAY: &[Mode] = &[Mode::Replay];

const fn key(code: KeyCode) -> Key {
    Key { code, ctrl: false }
}

const fn letter(letter: char) -> Key {
    key(KeyCode::Char(letter))
}

const fn ctrl(letter: char) -> Key {
    Key { code: KeyCode::Char(letter), ctrl: true }
}

#[derive(Default)]
struct Builder {
    entries: Vec<Entry>,
    menu: Option<Menu>,
    group: usize,
}

impl Builder {
    fn group(&mut self, menu: impl Into<Option<Menu>>) {
        self.menu = menu.into();
        self.group += 1;
    }

    fn add(&mut self, modes: &'static [Mode], command: Command, label: Phrase, keys: &[Key]) {
        let Builder { menu, group, .. } = *self;
        self.entries.push(Entry { command, label, keys: keys.to_vec(), menu, modes, group });
    }
}

pub fn table() -> Vec<Entry> {
    let mut table = Builder::default();
    game_menu(&mut table);
    move_menu(&mut table);
    view_menu(&mut table);
    table.group(Menu::Help);
    table.add(ALL, Command::Page(Page::Rules), phrase!("command.rules"), &[key(KeyCode::Function(1))]);
    table.add(ALL, Command::Page(Page::Keys), phrase!("command.keys"), &[]);
    table.add(ALL, Command::Page(Page::About), phrase!("command.about"), &[]);
    keys_without_a_menu(&mut table);
    table.entries
}

fn game_menu(table: &mut Builder) {
    table.group(Menu::Game);
    table.add(ALL, Command::New, phrase!("command.new"), &[key(KeyCode::Function(2))]);
    table.add(ALL, Command::Retry, phrase!("command.retry"), &[ctrl('r')]);
    table.add(ALL, Command::Pause, phrase!("command.pause"), &[letter('p'), key(KeyCode::Pause)]);
    table.group(Menu::Game);
    for level in Level::ALL {
        table.add(MINES, Command::Level(level), words::level(level), &[]);
    }
    table.add(MINES, Command::NoGuess, phrase!("command.no-guess"), &[]);
    for size in [3, 4, 5, 6, 10].map(|side| Size::new(side, side)) {
        table.add(FIFTEEN, Command::BoardSize(size), words::size(size), &[]);
    }
    table.add(ALL, Command::Settings, phrase!("command.settings"), &[key(KeyCode::Function(5))]);
    table.group(Menu::Game);
    table.add(ALL, Command::SwitchTo(Kind::Mines), phrase!("name.mines"), &[ctrl('1')]);
    table.add(ALL, Command::SwitchTo(Kind::Fifteen), phrase!("name.fifteen"), &[ctrl('2')]);
    table.group(Menu::Game);
    table.add(ALL, Command::Open, phrase!("command.open"), &[ctrl('o')]);
    table.add(ALL, Command::SaveAs, phrase!("command.save-as"), &[ctrl('s')]);
    table.add(ALL, Command::BringBack, phrase!("command.bring-back"), &[ctrl('b')]);
    table.group(Menu::Game);
    table.add(ALL, Command::Records, phrase!("command.records"), &[key(KeyCode::Function(4))]);
    table.add(ALL, Command::Watch, phrase!("command.watch"), &[key(KeyCode::Function(6))]);
    table.group(Menu::Game);
    table.add(ALL, Command::Quit, phrase!("command.quit"), &[ctrl('q')]);
}

fn move_menu(table: &mut Builder) {
    table.group(Menu::Move);
    table.add(ALL, Command::Undo, phrase!("command.undo"), &[ctrl('z')]);
    table.add(ALL, Command::Redo, phrase!("command.redo"), &[ctrl('y')]);
    table.add(
        MINES,
        Command::OpenRest,
        phrase!("command.open-rest"),
        &[Key { code: KeyCode::Enter, ctrl: true }],
    );
    table.group(Menu::Move);
    table.add(ALL, Command::Hint, phrase!("command.hint"), &[letter('h')]);
    table.add(MINES_AND_POSITION, Command::Odds, phrase!("command.odds"), &[ctrl('d')]);
    table.add(MINES, Command::Autoplay, phrase!("command.autoplay"), &[ctrl('a')]);
    table.add(FIFTEEN, Command::Autoplay, phrase!("command.solve"), &[ctrl('a')]);
    table.add(FIFTEEN, Command::Step, phrase!("command.step"), &[ctrl('t')]);
    table.add(REPLAY, Command::PlayOn, phrase!("command.play-on"), &[key(KeyCode::Enter)]);
    table.group(Menu::Move);
    table.add(ALL, Command::Copy, phrase!("command.copy"), &[ctrl('c')]);
    table.add(ALL, Command::Paste, phrase!("command.paste"), &[ctrl('v')]);
}

fn view_menu(table: &mut Builder) {
    table.group(Menu::View);
    table.add(ALL, Command::ZoomIn, phrase!("command.zoom-in"), &[ctrl('+')]);
    table.add(ALL, Command::ZoomOut, phrase!("command.zoom-out"), &[ctrl('-')]);
    table.add(ALL, Command::ZoomReset, phrase!("command.zoom-reset"), &[ctrl('0')]);
    table.group(Menu::Theme);
    table.add(ALL, Command::Theme(Theme::Classic), phrase!("theme.classic"), &[]);
    table.add(ALL, Command::Theme(Theme::Dark), phrase!("theme.dark"), &[]);
    table.add(ALL, Command::Theme(Theme::HighContrast), phrase!("theme.high-contrast"), &[]);
    table.group(Menu::Colours);
    table.add(FIFTEEN, Command::Colours(Colours::Plain), phrase!("colours.plain"), &[]);
    table.add(FIFTEEN, Command::Colours(Colours::Rows), phrase!("colours.rows"), &[]);
    table.add(FIFTEEN, Command::Colours(Colours::Fringe), phrase!("colours.fringe"), &[]);
    table.group(Menu::Language);
    table.add(ALL, Command::Language(None), phrase!("command.system-language"), &[]);
    for language in Language::all() {
        let own_name = phrase!("text.verbatim", text = language.say(&phrase!("name.language")));
        table.add(ALL, Command::Language(Some(language)), own_name, &[]);
    }
}

fn keys_without_a_menu(table: &mut Builder) {
    use Direction::{Down, Left, Right, Up};
    let arrow = |direction| [key(KeyCode::Arrow(direction))];
    table.group(None);
    for way in Direction::ALL {
        table.add(MINES, Command::Arrow(way), phrase!("keys.cursor"), &arrow(way));
        table.add(FIFTEEN, Command::Arrow(way), phrase!("keys.slide"), &arrow(way));
    }
    table.add(MINES, Command::Reveal, phrase!("keys.reveal"), &[letter(' '), key(KeyCode::Enter)]);
    table.add(MINES, Command::Flag, phrase!("keys.flag"), &[letter('f')]);
    table.add(REPLAY, Command::Pause, phrase!("keys.play"), &[letter(' ')]);
    for way in [Left, Right] {
        table.add(REPLAY, Command::Arrow(way), phrase!("keys.step"), &arrow(way));
    }
    for way in [Up, Down] {
        table.add(REPLAY, Command::Arrow(way), phrase!("keys.speed"), &arrow(way));
    }
    let screens =
        [(Up, KeyCode::PageUp), (Down, KeyCode::PageDown), (Left, KeyCode::Home), (Right, KeyCode::End)];
    for (way, code) in screens {
        table.add(ALL, Command::ScrollPage(way), phrase!("keys.screen"), &[key(code)]);
    }
    table.add(ALL, Command::FirstCell, phrase!("keys.corners"), &[Key { code: KeyCode::Home, ctrl: true }]);
    table.add(ALL, Command::LastCell, phrase!("keys.corners"), &[Key { code: KeyCode::End, ctrl: true }]);
    table.add(ALL, Command::Escape, phrase!("keys.escape"), &[key(KeyCode::Escape)]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        let table = table();
        for mode in ALL {
            let keys = Vec::from_iter(table.iter().filter(|e| e.modes.contains(mode)).flat_map(|e| &e.keys));
            for (place, key) in keys.iter().enumerate() {
                assert!(!keys[..place].contains(key), "{key:?} in {mode:?}");
            }
        }
    }
}

//! The keys of `settings.toml`: one table serves reading and writing.

use std::ops::RangeInclusive;

use toml_edit::Value;

use crate::fifteen::{self, Shuffle};
use crate::grid::Size;
use crate::mines;
use crate::settings::{Settings, Zoom};
use crate::store::words::{choice_for, word_for};
use crate::text::Language;

pub struct Key {
    pub section: Option<&'static str>,
    pub name: &'static str,
    pub get: fn(&Settings) -> Value,
    /// Takes the value as lower-case text. The error lists the values allowed.
    pub set: fn(&mut Settings, &str) -> Result<(), String>,
    /// It makes sense only with the key before it, so they are written and ignored together.
    pub is_tied: bool,
}

const MINES: Option<&str> = Some("mines");
const FIFTEEN: Option<&str> = Some("fifteen");

/// A key for one field, with the functions that spell and read it.
macro_rules! key {
    ($section:expr, $name:literal, $($field:ident).+, $spell:expr, $read:expr) => {
        Key {
            section: $section,
            name: $name,
            get: |settings| $spell(settings.$($field).+).into(),
            set: |settings, text| $read(text).map(|value| settings.$($field).+ = value),
            is_tied: false,
        }
    };
}

pub const KEYS: &[Key] = &[
    key!(None, "game", game, word_for, choice_for),
    key!(None, "language", language, language_code, language),
    key!(None, "theme", theme, word_for, choice_for),
    Key { set: set_field_size, ..key!(MINES, "size", mines.rules.size, size_text, field_size) },
    Key {
        section: MINES,
        name: "mines",
        get: |settings| i64::from(settings.mines.rules.mines).into(),
        set: |Settings { mines, .. }, text| {
            number(text, 1..=mines.rules.size.count() as u32 - 1).map(|count| mines.rules.mines = count)
        },
        is_tied: true,
    },
    key!(MINES, "first-click", mines.rules.first_click, word_for, choice_for),
    key!(MINES, "win", mines.rules.win, word_for, choice_for),
    key!(MINES, "question-marks", mines.question_marks, bool::from, switch),
    key!(MINES, "zoom", mines.zoom, percent, zoom),
    key!(FIFTEEN, "size", fifteen.rules.size, size_text, board_size),
    key!(FIFTEEN, "shuffle", fifteen.rules.shuffle, shuffle_value, shuffle),
    key!(FIFTEEN, "reverse-arrows", fifteen.reverse_arrows, bool::from, switch),
    key!(FIFTEEN, "hover", fifteen.hover, bool::from, switch),
    key!(FIFTEEN, "animation", fifteen.animation, bool::from, switch),
    key!(FIFTEEN, "colours", fifteen.colours, word_for, choice_for),
    key!(FIFTEEN, "zoom", fifteen.zoom, percent, zoom),
];

fn switch(text: &str) -> Result<bool, String> {
    text.parse().map_err(|_| "true, false".to_owned())
}

fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{}–{}", range.start(), range.end()))
}

fn language_code(language: Option<&'static Language>) -> &'static str {
    language.map_or("system", |language| language.code)
}

fn language(text: &str) -> Result<Option<&'static Language>, String> {
    match Language::named(text) {
        None if text != "system" => {
            Err(Language::all().iter().fold("system".to_owned(), |all, language| all + ", " + language.code))
        }
        language => Ok(language),
    }
}

fn size_text(size: Size) -> String {
    size.to_string()
}

fn size(text: &str, least: u16, most: u16) -> Result<Size, String> {
    Size::parse(text, least, most).map_err(|_| format!("{least}x{least}–{most}x{most}"))
}

fn field_size(text: &str) -> Result<Size, String> {
    size(text, mines::MIN_SIDE, mines::MAX_SIDE)
}

fn board_size(text: &str) -> Result<Size, String> {
    size(text, fifteen::MIN_SIDE, fifteen::MAX_SIDE)
}

/// Until the next key says otherwise, a tenth of the cells are mines, as on the classic field.
fn set_field_size(settings: &mut Settings, text: &str) -> Result<(), String> {
    let size = field_size(text)?;
    settings.mines.rules =
        mines::Rules { size, mines: size.count().div_ceil(10) as u32, ..settings.mines.rules };
    Ok(())
}

fn percent(zoom: Zoom) -> i64 {
    zoom.0.into()
}

fn zoom(text: &str) -> Result<Zoom, String> {
    number(text.trim_end_matches('%'), Zoom::LEAST.0.into()..=Zoom::MOST.0.into())
        .map(|zoom| Zoom(zoom as u16))
}

fn shuffle_value(shuffle: Shuffle) -> Value {
    match shuffle {
        Shuffle::Uniform => "uniform".into(),
        Shuffle::Moves(moves) => i64::from(moves).into(),
    }
}

fn shuffle(text: &str) -> Result<Shuffle, String> {
    match text {
        "uniform" => Ok(Shuffle::Uniform),
        _ => {
            number(text, 1..=Shuffle::MAX_MOVES).map(Shuffle::Moves).map_err(|all| format!("uniform, {all}"))
        }
    }
}

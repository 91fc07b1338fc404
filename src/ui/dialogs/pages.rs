//! The Help menu's pages.

use fltk::prelude::*;
use fltk::text::{TextBuffer, TextDisplay, WrapMode};

use super::form::{self, Form};
use super::{Parent, controls};
use crate::app::{App, Page};
use crate::phrase;
use crate::session::Kind;
use crate::settings::Theme;
use crate::text::Phrase;
use crate::ui::art;
use crate::ui::art::palette::Palette;
use crate::ui::art::sprites;
use crate::ui::keys;
use crate::ui::rect::Rect;
use crate::ui::style::BOLD;
use crate::ui::widgets::place;

const NOTICES: &str = include_str!("../../../resources/notices.txt");

pub fn open(page: Page, app: &App, parent: Parent) {
    let mut form = match page {
        Page::Rules => rules(app.screen().header().kind, parent),
        Page::Keys => keys(app, parent),
        Page::About => about(parent),
    };
    let close = form.close_button();
    form.show(&close, &close);
}

fn rules(kind: Kind, parent: Parent) -> Form {
    let mut form = Form::new(&phrase!("command.rules"), Rect::sized(540, 440), parent);
    let paragraphs = match kind {
        Kind::Mines => vec![
            phrase!("rules.mines-goal"),
            phrase!("rules.mines-mouse"),
            phrase!("rules.mines-chord"),
            phrase!("rules.mines-win"),
        ],
        Kind::Fifteen => vec![phrase!("rules.fifteen-goal"), phrase!("rules.fifteen-moves")],
    };
    paragraphs.iter().chain(&[phrase!("rules.saving")]).for_each(|paragraph| form.paragraph(paragraph));
    form
}

fn keys(app: &App, parent: Parent) -> Form {
    let mut form = Form::new(&phrase!("command.keys"), Rect::sized(540, 600), parent);
    let style = form.style;
    // Keys with no menu come first, as nothing else shows them. Those that share a label share a line.
    let mut entries = Vec::from_iter(app.entries().filter(|entry| !entry.keys.is_empty()));
    entries.sort_by_key(|entry| entry.menu.is_some());
    let lines = Vec::from_iter(entries.chunk_by(|one, next| one.label == next.label));
    let mut list =
        form.table(&[(phrase!("keys.key"), 170), (phrase!("keys.action"), 330)], lines.len() as i32 + 1);
    let mut add = |keys: String, label: &Phrase| {
        list.add(&controls::row(&[keys, style.say(label).trim_end_matches('…').to_owned()]));
    };
    for same in lines {
        let names = same.iter().flat_map(|entry| &entry.keys).map(|&key| style.say(&keys::name(key)));
        add(Vec::from_iter(names).join(", "), &same[0].label);
    }
    add("F10".into(), &phrase!("keys.menu"));
    form
}

fn about(parent: Parent) -> Form {
    let mut form = Form::new(&phrase!("command.about"), Rect::sized(420, 280), parent);
    let (style, side) = (form.style, form.style.px(48));
    let name = phrase!("about.name", name = phrase!("name.mines"), version = env!("CARGO_PKG_VERSION"));
    let banner = move |name: &String, mut area: Rect| {
        let icon = area.cut_left(side + style.px(12));
        sprites::put(&art::icon(side, Palette::of(Theme::Classic)), icon.x, icon.y);
        style.write_lines(std::slice::from_ref(name), BOLD, &mut area.centred(area.w, style.line_height()));
    };
    form::picture(form.take(side), style, banner).show(style.say(&name));
    form.paragraph(&phrase!("about.ancestors"));
    form.paragraph(&phrase!("about.licence"));
    form.button(&phrase!("about.notices"), move || notices(parent));
    form
}

fn notices(parent: Parent) {
    let mut form = Form::new(&phrase!("about.notices"), Rect::sized(640, 500), parent);
    let (mut display, mut text) = (TextDisplay::default(), TextBuffer::default());
    place(&mut display, Some(form.take(form.style.px(420))));
    text.set_text(&[NOTICES, crate::ui::platform::system_notices()].concat());
    display.set_frame(fltk::enums::FrameType::DownBox);
    display.set_scrollbar_size(form.style.px(16));
    display.set_buffer(text);
    display.wrap_mode(WrapMode::AtBounds, 0);
    let close = form.close_button();
    form.show(&close, &display);
}

//! The Settings window of each game.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use fltk::button::Button;
use fltk::input::Input;
use fltk::prelude::*;

use super::Parent;
use super::controls::{check_box, radio_button, spin_box};
use super::form::{self, Form};
use crate::app::Message;
use crate::app::view::words;
use crate::fifteen::Shuffle;
use crate::grid::Size;
use crate::mines::{FirstClick, WinRule};
use crate::session::Kind;
use crate::settings::{self, Settings};
use crate::text::Phrase;
use crate::text::keywords::word_for;
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::{self, REGULAR};
use crate::{fifteen, mines, phrase};

const WIDTH: i32 = 400;
const LABEL_WIDTH: i32 = 90;
const SPIN_WIDTH: i32 = 110;

/// Valid settings, and a remark on them.
struct Reading {
    settings: Settings,
    remark: Phrase,
}

/// A spin box with the name that its errors go by.
#[derive(Clone)]
struct Number {
    input: Input,
    name: Phrase,
    on_change: Rc<dyn Fn()>,
}

impl Number {
    fn in_row(form: &mut Form, name: Phrase, value: u32, steps: RangeInclusive<u32>) -> Number {
        let mut row = form.row();
        form.caption(&name, row.cut_left(form.style.px(LABEL_WIDTH)));
        Number {
            input: spin_box(row.cut_left(form.style.px(SPIN_WIDTH)), value, steps, form.style),
            name,
            on_change: Rc::new(|| ()),
        }
    }

    fn sides(form: &mut Form, size: Size, least: u16, most: u16) -> [Number; 2] {
        [(phrase!("settings-window.width"), size.width), (phrase!("settings-window.height"), size.height)]
            .map(|(name, side)| Number::in_row(form, name, side.into(), least.into()..=most.into()))
    }

    /// Spaces between thousands are passed over.
    fn read(&self) -> Result<u64, Phrase> {
        let digits = self.input.value().replace(char::is_whitespace, "");
        digits.parse().map_err(|_| phrase!("settings-window.not-a-number").about(self.name.clone()))
    }
}

pub fn open(settings: Settings, parent: Parent) {
    let form = Form::new(&phrase!("settings-window.title"), Rect::sized(WIDTH, 410), parent);
    match settings.game {
        Kind::Mines => minefield(form, settings),
        Kind::Fifteen => fifteen(form, settings),
    }
}

fn minefield(mut form: Form, settings: Settings) {
    let (rules, style) = (settings.mines, form.style);
    let [width, height] = Number::sides(&mut form, rules.size, mines::MIN_SIDE, mines::MAX_SIDE);
    let most = u32::from(mines::MAX_SIDE).pow(2) - 1;
    let count = Number::in_row(&mut form, phrase!("settings-window.mines"), rules.mines, 1..=most);
    let remark = remark(&mut form);
    heading(&mut form, &phrase!("settings-window.first-click"));
    let first_clicks = [
        (FirstClick::Opening, phrase!("settings-window.opening")),
        (FirstClick::Safe, phrase!("settings-window.safe")),
        (FirstClick::NoGuess, phrase!("settings-window.no-guess")),
        (FirstClick::Unprotected, phrase!("settings-window.unprotected")),
    ]
    .map(|(rule, label)| (rule, radio_button(indented(&mut form), &label, rules.first_click == rule, style)));
    let with_switches = switches(&mut form, settings);
    let flags_win = check(&mut form, phrase!("settings-window.flags-win"), rules.win == WinRule::ClearOrFlag);

    finish(form, &[width.clone(), height.clone(), count.clone()], remark, move || {
        let mut rules = mines::Rules::custom(width.read()?, height.read()?, count.read()?)?;
        rules.first_click =
            first_clicks.iter().find(|(_, radio)| radio.value()).map(|(rule, _)| *rule).unwrap_or_default();
        rules.win = if flags_win.value() { WinRule::ClearOrFlag } else { WinRule::Clear };

        let density = words::percent(f64::from(rules.mines) / rules.size.count() as f64);
        Ok(Reading {
            settings: Settings { mines: rules, ..with_switches() },
            remark: phrase!("settings-window.density", density = density),
        })
    });
}

fn fifteen(mut form: Form, settings: Settings) {
    let (own, style) = (settings.fifteen, form.style);
    let [width, height] = Number::sides(&mut form, own.size, fifteen::MIN_SIDE, fifteen::MAX_SIDE);
    let remark = remark(&mut form);
    heading(&mut form, &phrase!("settings-window.shuffle"));
    let offered = if let Shuffle::Moves(moves) = own.shuffle { Some(moves) } else { None };
    let uniform =
        radio_button(indented(&mut form), &phrase!("settings-window.uniform"), offered.is_none(), style);
    let mut row = indented(&mut form);
    let by_moves = radio_button(row, &phrase!("settings-window.by-moves"), offered.is_some(), style);
    row.cut_left(by_moves.w() + style.px(4));
    let input = spin_box(
        row.cut_left(style.px(80)),
        offered.unwrap_or(Shuffle::OFFERED_MOVES),
        1..=Shuffle::MAX_MOVES,
        style,
    );
    let chosen = by_moves.clone();
    // A number that is typed is meant to be used.
    let on_change = Rc::new(move || {
        uniform.clone().set_value(false);
        chosen.clone().set_value(true);
    });
    let moves = Number { input, on_change, name: phrase!("settings-window.shuffle") };
    let with_switches = switches(&mut form, settings);

    finish(form, &[width.clone(), height.clone(), moves.clone()], remark, move || {
        let size = Size::within(width.read()?, height.read()?, fifteen::MIN_SIDE, fifteen::MAX_SIDE)?;
        let shuffle = match by_moves.value().then(|| moves.read()).transpose()?.map(u32::try_from) {
            None => Shuffle::Uniform,
            Some(Ok(moves @ 1..=Shuffle::MAX_MOVES)) => Shuffle::Moves(moves),
            Some(_) => return Err(phrase!("settings-window.moves-limit", most = Shuffle::MAX_MOVES)),
        };
        Ok(Reading {
            settings: Settings { fifteen: fifteen::Rules { size, shuffle }, ..with_switches() },
            remark: phrase!("settings-window.tiles", tiles = size.count() - 1),
        })
    });
}

fn heading(form: &mut Form, text: &Phrase) {
    let area = form.row();
    form.caption(text, area);
}

fn indented(form: &mut Form) -> Rect {
    let mut row = form.row();
    row.cut_left(form.style.px(14));
    row
}

fn check(form: &mut Form, label: Phrase, on: bool) -> Button {
    check_box(form.row(), &label, on, form.style)
}

/// Adds a check box for each of the game's settings that declares one. The result reads them all.
fn switches(form: &mut Form, settings: Settings) -> impl Fn() -> Settings + use<> {
    let keys = settings::keys().filter(|key| key.section == Some(&word_for(settings.game)));
    let boxes = Vec::from_iter(keys.filter_map(|key| {
        Some((key, check(form, (key.check_box?.label)(), (key.get)(&settings).as_bool()?)))
    }));
    move || {
        let mut settings = settings;
        boxes
            .iter()
            .for_each(|(key, check_box)| drop((key.set)(&mut settings, &check_box.value().to_string())));
        settings
    }
}

type Remark = crate::ui::widgets::Picture<Result<Phrase, Phrase>>;

/// Says what the numbers amount to, or what is wrong with them.
fn remark(form: &mut Form) -> Remark {
    let (style, pad) = (form.style, form.style.px(3));
    form::picture(
        form.take(2 * (style.line_height() + pad)),
        style,
        move |remark: &Result<Phrase, Phrase>, area| {
            let text = match remark {
                Ok(remark) => style.say(remark),
                Err(cause) => {
                    style::fill(area, style.palette.bad);
                    style::bevel(area, style.line(), style.palette.fatal, style.palette.fatal);
                    form::sentence(cause, style)
                }
            };
            let mut inside = if remark.is_ok() { area.moved(0, pad) } else { area.inset(pad) };
            style.write_lines(&style.wrap(&text, REGULAR, inside.w), REGULAR, &mut inside);
        },
    )
}

fn finish(
    mut form: Form,
    numbers: &[Number],
    remark: Remark,
    read: impl Fn() -> Result<Reading, Phrase> + 'static,
) {
    let remark = RefCell::new(remark);
    let check = Rc::new(move || {
        let reading = read();
        remark
            .borrow_mut()
            .show(reading.as_ref().map(|reading| reading.remark.clone()).map_err(Phrase::clone));
        reading.ok()
    });
    for number in numbers {
        let (check, on_change) = (check.clone(), number.on_change.clone());
        number.input.clone().set_callback(move |_| {
            on_change();
            check();
        });
    }
    check();
    let handle = form.handle();
    let ok = form.button(&phrase!("button.ok"), move || {
        if let Some(reading) = check() {
            handle.close();
            queue::send(Message::Configure(reading.settings));
        }
    });
    form.cancel_button();
    let mut first = numbers[0].input.clone();
    form.show(&ok, &first);
    super::controls::select_all(&mut first);
}

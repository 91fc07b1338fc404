//! Questions and notices: a sign, a sentence and a row of buttons.

use super::controls::{self, cancel_button, closing_button};
use super::form::{Form, Owner};
use crate::app::Answer;
use crate::app::view::words;
use crate::phrase;
use crate::text::Phrase;
use crate::ui::art::palette::{BLACK, Rgb, WHITE};
use crate::ui::art::{Canvas, sprites};
use crate::ui::queue;
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, BOLD, Style};

const SIGN_SIDE: i32 = 32;
const TEXT_WIDTH: i32 = 360;
const SIGN_BLUE: Rgb = Rgb(0x0000e0);
const SIGN_YELLOW: Rgb = Rgb(0xffe000);

#[derive(Clone, Copy)]
pub enum Sign {
    Question,
    Warning,
    Information,
}

/// Enter gives the first answer.
pub fn ask(text: &Phrase, answers: Vec<Answer>, owner: Owner) {
    let mut form = message_box(Sign::Question, text, owner);
    let add = |Answer { label, then }| closing_button(&mut form, &label, move || queue::send(then));
    let buttons = Vec::from_iter(answers.into_iter().map(add));
    let cancel = cancel_button(&mut form);
    form.show(buttons.first().unwrap_or(&cancel));
}

/// For what cannot be undone: Enter cancels, so that one Enter too many destroys nothing.
pub fn confirm(text: &Phrase, yes: &Phrase, owner: Owner, then: impl FnOnce() + 'static) {
    let mut form = message_box(Sign::Warning, text, owner);
    closing_button(&mut form, yes, then);
    let cancel = cancel_button(&mut form);
    form.show(&cancel);
}

pub fn tell(sign: Sign, text: &Phrase, owner: Owner, then: impl FnOnce() + 'static) {
    let mut form = message_box(sign, text, owner);
    let ok = closing_button(&mut form, &phrase!("button.ok"), then);
    form.show(&ok);
}

fn message_box(sign: Sign, text: &Phrase, owner: Owner) -> Form {
    let (mut form, style) = (Form::new(&words::game(owner.game), owner), owner.style);
    let size = Rect::sized(style.px(SIGN_SIDE + 8), style.px(SIGN_SIDE + 6));
    form.page(|form| {
        form.row(|form| {
            controls::picture(form, size, move |area| paint(sign, area, style));
            controls::paragraph(form, text, TEXT_WIDTH);
        });
    });
    form.centre_buttons();
    form
}

fn paint(sign: Sign, area: Rect, style: Style) {
    let side = style.px(SIGN_SIDE);
    let (mut canvas, size) = (Canvas::new(side, side, style.palette.face), side as f32);
    let scaled =
        |corners: &[[f32; 2]]| Vec::from_iter(corners.iter().map(|corner| corner.map(|at| at * size)));
    let line = style.line() as f32;
    let (symbol, colour, drop) = match sign {
        Sign::Warning => {
            let outline = scaled(&[[0.5, 0.1], [0.91, 0.87], [0.09, 0.87], [0.5, 0.1]]);
            canvas.stroke(&outline, size / 6.0, BLACK);
            canvas.stroke(&outline, size / 6.0 - 2.0 * line, SIGN_YELLOW);
            canvas.polygon(&[outline], SIGN_YELLOW);
            ("!", BLACK, side / 10)
        }
        Sign::Question | Sign::Information => {
            canvas.disc([size / 2.0; 2], size / 2.0, BLACK);
            canvas.disc([size / 2.0; 2], size / 2.0 - line, WHITE);
            (if matches!(sign, Sign::Question) { "?" } else { "i" }, SIGN_BLUE, 0)
        }
    };
    let place = Rect { x: area.x, ..area.centred(side, side) };
    sprites::put(&canvas, place.x, place.y);
    style::set_font(BOLD, side * 7 / 10);
    style::write(symbol, place.moved(0, drop), Align::Centre, colour);
}

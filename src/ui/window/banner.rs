//! The strip under the field, for results, hints and notices.

use crate::app::Command;
use crate::app::view::{Banner, Tone};
use crate::ui::rect::Rect;
use crate::ui::style::{self, BOLD, REGULAR, Style};
use crate::ui::widgets::{Caption, CommandButton, Picture, place};

const PADDING: i32 = 6;
const PROGRESS_HEIGHT: i32 = 10;
const MOST_BUTTONS: usize = 4;
/// Text that would be left less than this goes above the buttons instead of beside them.
const LEAST_TEXT_WIDTH: i32 = 300;

/// A banner fitted to a width. Places count from its top left corner.
#[derive(Default)]
pub struct BannerPlan {
    pub height: i32,
    pub places: Vec<Rect>,
    buttons: Vec<(String, Command)>,
    contents: Contents,
}

#[derive(Default, PartialEq)]
struct Contents {
    tone: Tone,
    title: Vec<String>,
    lines: Vec<String>,
    text: Rect,
    progress: Option<f32>,
}

pub struct BannerView {
    contents: Picture<Contents>,
    buttons: [CommandButton; MOST_BUTTONS],
}

/// Room for the buttons in one row.
pub fn least_width(banner: &Banner, style: Style) -> i32 {
    let pad = style.px(PADDING);
    banner.buttons.iter().map(|button| style.button_size(&button.label).w + pad).sum::<i32>() + pad
}

impl BannerPlan {
    pub fn new(banner: &Banner, width: i32, style: Style) -> BannerPlan {
        if *banner == Banner::default() {
            return BannerPlan::default();
        }
        let pad = style.px(PADDING);
        let buttons_width = least_width(banner, style) - pad;
        let beside = width - buttons_width >= style.px(LEAST_TEXT_WIDTH);
        let text_width = width - 2 * (pad + style.line()) - if beside { buttons_width } else { 0 };
        let wrap = |phrase, font| style.wrap(&style.say(phrase), font, text_width);
        let title = Vec::from_iter(banner.title.iter().flat_map(|title| wrap(title, BOLD)));
        let lines = Vec::from_iter(banner.lines.iter().flat_map(|line| wrap(line, REGULAR)));
        let text_height = (title.len() + lines.len()) as i32 * style.line_height()
            + banner.progress.map_or(0, |_| style.px(PROGRESS_HEIGHT));

        let sizes = Vec::from_iter(banner.buttons.iter().map(|button| style.button_size(&button.label)));
        let buttons_height = sizes.first().map_or(0, |size| size.h);
        let inner_height = match beside {
            true => text_height.max(buttons_height),
            false => text_height + sizes.first().map_or(0, |size| size.h + pad),
        };
        let text_top = pad + if beside { (inner_height - text_height) / 2 } else { 0 };
        let text = Rect::new(pad + style.line(), text_top, text_width, text_height);
        let mut row = Rect::new(
            width - buttons_width,
            pad + inner_height - buttons_height,
            buttons_width,
            buttons_height,
        );
        BannerPlan {
            height: inner_height + 2 * pad,
            places: sizes.iter().map(|size| Rect { w: size.w, ..row.cut_left(size.w + pad) }).collect(),
            buttons: banner.buttons.iter().map(|button| (style.say(&button.label), button.command)).collect(),
            contents: Contents { tone: banner.tone, title, lines, text, progress: banner.progress },
        }
    }
}

impl BannerView {
    pub fn new() -> BannerView {
        BannerView { contents: Picture::new(paint), buttons: std::array::from_fn(|_| CommandButton::new()) }
    }

    pub fn arrange(&mut self, area: Option<Rect>, places: &[Rect]) {
        place(&mut self.contents.frame, area);
        for (n, button) in self.buttons.iter_mut().enumerate() {
            place(
                &mut button.button,
                area.zip(places.get(n)).map(|(area, place)| place.moved(area.x, area.y)),
            );
        }
    }

    pub fn show(&mut self, plan: BannerPlan) {
        let repainted = self.contents.show(plan.contents);
        for (button, (label, command)) in self.buttons.iter_mut().zip(plan.buttons) {
            button.show(Caption::Text(label), command);
            if repainted {
                fltk::prelude::WidgetExt::redraw(&mut button.button);
            }
        }
    }
}

fn paint(contents: &Contents, area: Rect) {
    let style = Style::current();
    style::fill(area, style.palette.banner(contents.tone));
    style.groove(area, style.line());
    let mut text = contents.text.moved(area.x, area.y);
    style::clipped(area, || {
        style.write_lines(&contents.title, BOLD, &mut text);
        style.write_lines(&contents.lines, REGULAR, &mut text);
    });
    if let Some(progress) = contents.progress {
        let bar = text.cut_bottom(style.px(PROGRESS_HEIGHT - 3));
        style::bevel(bar, style.line(), style.palette.shadow, style.palette.shadow);
        let inside = bar.inset(style.line());
        style::fill(Rect { w: (inside.w as f32 * progress) as i32, ..inside }, style.palette.selection);
    }
}

//! The coloured letters that tie the numbers of a proof to its sentence.

use fltk::draw;

use crate::mines::solver::Hint;
use crate::ui::art::palette::{MARKS, WHITE};
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, BOLD, REGULAR, Style};

fn letter(mark: usize) -> char {
    char::from(b'A' + mark as u8)
}

/// The spaces that do not break leave room for the colour, and keep the mark with its number.
fn token(mark: usize) -> String {
    format!("\u{a0}{}\u{a0}", letter(mark))
}

/// Turns each `[A]` of a hint's sentence into what [`write_lines`] paints as a mark.
pub fn prepare(sentence: String) -> String {
    Hint::MARKS.into_iter().enumerate().fold(sentence, |text, (mark, written)| {
        text.replace(&format!(" {written}"), &format!("\u{a0}{}", token(mark))).replace(written, &token(mark))
    })
}

/// `size` is that of the font.
pub fn paint(mark: usize, area: Rect, size: i32) {
    style::fill(area, MARKS[mark]);
    style::set_font(BOLD, size);
    style::write(&letter(mark).to_string(), area, Align::Centre, WHITE);
}

/// Like [`Style::write_lines`].
pub fn write_lines(lines: &[String], mut area: Rect, style: Style) {
    for line in lines {
        let row = Rect { h: style.line_height(), ..area };
        style.write_lines(std::slice::from_ref(line), REGULAR, &mut area);
        for mark in 0..MARKS.len() {
            for (at, text) in line.match_indices(&token(mark)) {
                style.use_font(REGULAR);
                let (x, w) = (draw::width(&line[..at]).round() as i32, draw::width(text).round() as i32);
                paint(mark, Rect { x: row.x + x, w, ..row }.inset(style.line()), style.font_size());
            }
        }
    }
}

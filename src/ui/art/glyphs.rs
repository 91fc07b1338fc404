//! The blocky digits and question mark of the field.

use super::Canvas;
use crate::ui::art::palette::Rgb;

/// Outlines on a 10x10 grid: pairs of hexadecimal x and y, with `|` between rings.
/// Stems lie between x = 0, 3, 7 and 10; bars between even values of y.
const DIGITS: [&str; 8] = [
    "40 70 78 a8 aa 1a 18 48 44 14 13",
    "10 90 a1 a4 48 a8 aa 0a 07 73 72 32 33 03 01",
    "00 90 a1 a4 95 a6 a9 9a 0a 08 78 76 36 34 74 72 02",
    "20 50 34 64 60 90 94 a4 a6 96 9a 6a 66 06 04",
    "00 a0 a2 32 34 94 a5 a9 9a 0a 08 78 76 06",
    "10 90 92 32 34 94 a5 a9 9a 1a 09 01 | 36 76 78 38",
    "00 a0 a3 6a 3a 73 72 02",
    "10 90 a1 a4 95 a6 a9 9a 1a 09 06 15 04 01 | 32 72 74 34 | 36 76 78 38",
];
const QUESTION: &str = "20 80 91 94 66 67 47 45 73 72 32 33 13 11 | 48 68 6a 4a";

pub fn digit(canvas: &mut Canvas, number: u8, colour: Rgb) {
    draw(canvas, DIGITS[usize::from(number) - 1], colour);
}

pub fn question(canvas: &mut Canvas, colour: Rgb) {
    draw(canvas, QUESTION, colour);
}

/// All stems get one whole width and all bars another, whatever the cell's size.
fn draw(canvas: &mut Canvas, outline: &str, colour: Rgb) {
    let side = canvas.area.w as f32;
    let bar = (side / 8.0).round().max(1.0);
    let gap = ((side * 0.62 - 3.0 * bar) / 2.0).round().max(1.0);
    let (stem, width) = ((side / 6.0).round().max(1.0), (side * 0.55).round());
    let (left, top) = (((side - width) / 2.0).ceil(), ((side - 3.0 * bar - 2.0 * gap) / 2.0).ceil());
    let across = |x: f32| match x {
        ..=3.0 => x / 3.0 * stem,
        ..=7.0 => stem + (x - 3.0) / 4.0 * (width - 2.0 * stem),
        _ => width - (10.0 - x) / 3.0 * stem,
    };
    let down = |y: f32| {
        let within = y % 4.0;
        (y / 4.0).floor() * (bar + gap) + within.min(2.0) / 2.0 * bar + (within - 2.0).max(0.0) / 2.0 * gap
    };
    let vertex = |pair: &str| {
        let pair = u8::from_str_radix(pair, 16).expect("outlines are hexadecimal");
        [left + across(f32::from(pair / 16)).round(), top + down(f32::from(pair % 16)).round()]
    };
    let rings = Vec::from_iter(outline.split('|').map(|ring| ring.split_whitespace().map(vertex).collect()));
    canvas.polygon(&rings, colour);
}

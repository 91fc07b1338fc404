//! Paints the cells of Fifteen.

use crate::app::view::{TileFace, TileLook};
use crate::grid::Direction;
use crate::ui::art::bevel_width;
use crate::ui::art::palette::{BLUE, Palette, WHITE};
use crate::ui::rect::Rect;
use crate::ui::style::{self, Align, BOLD, bevel, fill};

pub fn paint(face: TileFace, area: Rect, palette: &Palette) {
    let Some(motion) = face.motion else {
        return face.tile.map_or_else(|| fill(area, palette.floor), |look| tile(look, area, palette));
    };
    let behind = area.w * i32::from(motion.left) / 255;
    fill(area, palette.floor);
    style::clipped(area, || {
        for (look, shift) in [(face.tile, -behind), (motion.leaving, area.w - behind)] {
            look.into_iter().for_each(|look| tile(look, shifted(area, motion.direction, shift), palette));
        }
    });
}

fn shifted(area: Rect, way: Direction, by: i32) -> Rect {
    match way {
        Direction::Up => area.moved(0, -by),
        Direction::Down => area.moved(0, by),
        Direction::Left => area.moved(-by, 0),
        Direction::Right => area.moved(by, 0),
    }
}

fn tile(look: TileLook, area: Rect, palette: &Palette) {
    let side = area.w;
    let ground = match look.band {
        // No colouring of tiles comes near this.
        _ if look.hint.is_some() => palette.text,
        Some(band) => palette.band(band),
        None if look.at_home => palette.covered.towards(palette.tinted(BLUE), 0.45),
        None => palette.covered,
    };
    let ink = if look.hint.is_some() { palette.paper } else { palette.text };
    let edge = (bevel_width(side) / 2).max(1);
    fill(area.inset(edge), if look.hovered { ground.towards(WHITE, 0.22) } else { ground });
    bevel(area, edge, palette.light, palette.shadow);

    // Small tiles give more of themselves to the number. A digit is 0.556 of the font's size wide.
    let number = look.number.to_string();
    let size =
        (side * 44 / 100).max((side / 2).min(14)).min((side - 2 * edge) * 18 / (10 * number.len() as i32));
    style::set_font(BOLD, size.max(5));
    style::write(&number, area, Align::Centre, ink);
    if look.at_home {
        let bar = area.centred(side * 4 / 10, (side / 24).max(1));
        fill(bar.moved(0, size * 55 / 100 + 1), ink);
    }
    if let Some(way) = look.hint {
        style::triangle(shifted(area, way, side * 36 / 100), way, (side / 9).max(3), ink);
    }
}

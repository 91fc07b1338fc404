//! Redraws `resources/packaging/icons/` from the program's own art.

use std::fs::File;
use std::io;
use std::path::Path;

use ico::{IconDir, IconDirEntry, IconImage, ResourceType};
use minefield::app::view::MineFace;
use minefield::mines::Shown;
use minefield::settings::Theme;
use minefield::ui::art::palette::Palette;
use minefield::ui::art::{self, Canvas};

const SIDES: [i32; 7] = [16, 24, 32, 48, 64, 128, 256];

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("resources/packaging/icons");
    let palette = Palette::of(Theme::Classic);
    let mut for_windows = IconDir::new(ResourceType::Icon);
    for side in SIDES {
        let mine = image(side, &art::icon(side, palette).bytes());
        mine.write_png(File::create(folder.join(format!("minefield-{side}.png")))?)?;
        for_windows.add_entry(IconDirEntry::encode_as_png(&mine)?);
        let tiles = image(side, &three_tiles(side / 2, palette));
        tiles.write_png(File::create(folder.join(format!("minefield-fifteen-{side}.png")))?)?;
    }
    for_windows.write(File::create(folder.join("minefield.ico"))?)
}

/// The smallest board of Fifteen, solved.
fn three_tiles(side: i32, palette: &Palette) -> Vec<u8> {
    let tile = |number| {
        let shown = Shown::Number(number);
        let face = MineFace { shown, pressed: false, cursor: false, accent: None, odds: None };
        let mut tile = art::cell(face, side, palette);
        tile.bevel(tile.area, (side / 12).max(1), palette.light, palette.shadow);
        tile.bytes()
    };
    let gap = Canvas::new(side, side, palette.shadow.towards(palette.dark, 0.4)).bytes();
    let line = 3 * side as usize;
    let side_by_side = |left: Vec<u8>, right: Vec<u8>| {
        Vec::from_iter(left.chunks(line).zip(right.chunks(line)).flat_map(|(left, right)| [left, right]))
            .concat()
    };
    [side_by_side(tile(1), tile(2)), side_by_side(tile(3), gap)].concat()
}

fn image(side: i32, rgb: &[u8]) -> IconImage {
    let opaque = rgb.chunks(3).flat_map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]);
    IconImage::from_rgba_data(side as u32, side as u32, opaque.collect())
}

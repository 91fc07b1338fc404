//! Redraws `resources/packaging/icons/` from the program's own art.

use std::fs::File;
use std::io;
use std::path::Path;

use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use minefield::settings::Theme;
use minefield::ui::art;
use minefield::ui::art::palette::Palette;

const SIDES: [i32; 7] = [16, 24, 32, 48, 64, 128, 256];

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("resources/packaging/icons");
    let palette = Palette::of(Theme::Classic);
    let mut for_windows = IconDir::new(ResourceType::Icon);
    for side in SIDES {
        let mine = image(side, &art::icon(side, palette).bytes());
        mine.write_png(File::create(folder.join(format!("minefield-{side}.png")))?)?;
        for_windows.add_entry(IconDirEntry::encode_as_png(&mine)?);
        let tiles = image(side, &art::fifteen_icon(side, palette).bytes());
        tiles.write_png(File::create(folder.join(format!("minefield-fifteen-{side}.png")))?)?;
    }
    for_windows.write(File::create(folder.join("minefield.ico"))?)
}

fn image(side: i32, rgb: &[u8]) -> IconImage {
    let opaque = rgb.chunks(3).flat_map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]);
    IconImage::from_rgba_data(side as u32, side as u32, opaque.collect())
}

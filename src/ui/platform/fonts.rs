//! Gives fontconfig our embedded font, so that it reads no configuration and inputs no font on the system.
//!
//! Xft sets the size of a face that it is handed only once for each font, so fonts that shared a face would draw
//! new letters in each other's size. Each size therefore has faces of its own.

use std::cell::RefCell;
use std::ffi::{c_char, c_int, c_long, c_uint, c_void};
use std::ptr::{null, null_mut};

use fltk::enums::Font;

use crate::ui::style::{BOLD, REGULAR};

/// A slot that FLTK has not opened yet by the time that the system's fonts are known.
pub const SYSTEM: Font = Font::Times;

const FILES: [&[u8]; 2] = [
    include_bytes!("../../../resources/fonts/arimo-regular.ttf"),
    include_bytes!("../../../resources/fonts/arimo-bold.ttf"),
];
const SYSTEM_SET: c_int = 0;
const SLIGHT_HINTING: c_int = 1;

type Handle = *mut c_void;

#[link(name = "freetype")]
unsafe extern "C" {
    fn FT_Init_FreeType(library: *mut Handle) -> c_int;
    fn FT_New_Memory_Face(
        library: Handle,
        bytes: *const u8,
        length: c_long,
        index: c_long,
        face: *mut Handle,
    ) -> c_int;
}

unsafe extern "C" {
    fn FcConfigCreate() -> Handle;
    fn FcInitLoadConfigAndFonts() -> Handle;
    fn FcConfigSetCurrent(config: Handle) -> c_int;
    fn FcConfigGetFonts(config: Handle, set: c_int) -> Handle;
    fn FcFontSetAdd(set: Handle, pattern: Handle) -> c_int;
    fn FcFreeTypeQueryFace(face: Handle, file: *const c_char, index: c_uint, blanks: *const c_void)
    -> Handle;
    fn FcPatternDel(pattern: Handle, name: *const c_char) -> c_int;
    fn FcPatternAddString(pattern: Handle, name: *const c_char, value: *const c_char) -> c_int;
    fn FcPatternAddInteger(pattern: Handle, name: *const c_char, value: c_int) -> c_int;
    fn FcPatternAddDouble(pattern: Handle, name: *const c_char, value: f64) -> c_int;
    fn FcPatternAddFTFace(pattern: Handle, name: *const c_char, face: Handle) -> c_int;
}

/// A fontconfig configuration and the sizes that it has our font in. All is kept for the life of the program.
struct Catalogue {
    config: Handle,
    library: Handle,
    sizes: Vec<i32>,
}

thread_local! {
    static CATALOGUE: RefCell<Option<Catalogue>> = const { RefCell::new(None) };
}

pub fn use_our_own() {
    // FLTK reads a font's first letter as its style.
    Font::set_font(REGULAR, " Minefield");
    Font::set_font(BOLD, "BMinefield");
    Font::set_font(SYSTEM, " sans-serif");
    // SAFETY: a new, empty configuration.
    unsafe { install(FcConfigCreate()) }
}

/// Ours stays among them, and serves for file names too where the system has none.
pub fn add_the_systems() {
    // SAFETY: the configuration is new, and is checked.
    unsafe {
        let config = FcInitLoadConfigAndFonts();
        if !config.is_null() {
            install(config);
        }
    }
}

/// Must be called before text is first measured or drawn in this size, in pixels.
pub fn prepare_font_size(size: i32) {
    CATALOGUE.with_borrow_mut(|catalogue| catalogue.iter_mut().for_each(|catalogue| catalogue.add(size)));
}

/// # Safety
/// `config` is a fontconfig configuration.
unsafe fn install(config: Handle) {
    let mut library = null_mut();
    unsafe {
        FcConfigSetCurrent(config);
        assert_eq!(FT_Init_FreeType(&mut library), 0, "FreeType starts");
    }
    let old = CATALOGUE.replace(Some(Catalogue { config, library, sizes: Vec::new() }));
    old.into_iter().flat_map(|old| old.sizes).for_each(prepare_font_size);
}

impl Catalogue {
    fn add(&mut self, size: i32) {
        if self.sizes.contains(&size) {
            return;
        }
        self.sizes.push(size);
        for file in FILES {
            let mut face = null_mut();
            // SAFETY: the font's bytes are static, and the handles are never freed.
            unsafe {
                let error =
                    FT_New_Memory_Face(self.library, file.as_ptr(), file.len() as c_long, 0, &mut face);
                assert_eq!(error, 0, "our font loads");
                let pattern = FcFreeTypeQueryFace(face, c"".as_ptr(), 0, null());
                // Xft takes the face only from a pattern that names no file.
                for name in [c"file", c"family", c"familylang"] {
                    FcPatternDel(pattern, name.as_ptr());
                }
                FcPatternAddString(pattern, c"family".as_ptr(), c"Minefield".as_ptr());
                FcPatternAddDouble(pattern, c"pixelsize".as_ptr(), size.into());
                FcPatternAddInteger(pattern, c"hintstyle".as_ptr(), SLIGHT_HINTING);
                FcPatternAddFTFace(pattern, c"ftface".as_ptr(), face);
                FcFontSetAdd(FcConfigGetFonts(self.config, SYSTEM_SET), pattern);
            }
        }
    }
}

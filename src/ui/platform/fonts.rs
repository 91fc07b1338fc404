//! Gives fontconfig our embedded font, so that it reads no configuration and needs no font on the system.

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
    fn FcPatternAddFTFace(pattern: Handle, name: *const c_char, face: Handle) -> c_int;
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

/// # Safety
/// `config` is a fontconfig configuration. It and the faces are kept for the life of the program.
unsafe fn install(config: Handle) {
    unsafe {
        FcConfigSetCurrent(config);
        let mut library = null_mut();
        assert_eq!(FT_Init_FreeType(&mut library), 0, "FreeType starts");
        for file in FILES {
            let mut face = null_mut();
            assert_eq!(
                FT_New_Memory_Face(library, file.as_ptr(), file.len() as c_long, 0, &mut face),
                0,
                "our font loads"
            );
            let pattern = FcFreeTypeQueryFace(face, c"".as_ptr(), 0, null());
            // Xft takes the face only from a pattern that names no file.
            for name in [c"file", c"family", c"familylang"] {
                FcPatternDel(pattern, name.as_ptr());
            }
            FcPatternAddString(pattern, c"family".as_ptr(), c"Minefield".as_ptr());
            FcPatternAddInteger(pattern, c"hintstyle".as_ptr(), SLIGHT_HINTING);
            FcPatternAddFTFace(pattern, c"ftface".as_ptr(), face);
            FcFontSetAdd(FcConfigGetFonts(config, SYSTEM_SET), pattern);
        }
    }
}

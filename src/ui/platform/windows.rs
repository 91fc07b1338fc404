//! Windows has its fonts and input methods ready at no cost.

use crate::text::Phrase;

pub fn open_display() -> Result<(), Phrase> {
    fltk::app::open_display();
    Ok(())
}

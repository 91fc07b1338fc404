//! Reads binary files without ever going past their end.

use crate::phrase;
use crate::text::Phrase;

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

pub fn cut_short() -> Phrase {
    phrase!("formats.cut-short")
}

macro_rules! numbers {
    ($($name:ident: $number:ident::$from_bytes:ident,)*) => {$(
        pub fn $name(&mut self) -> Result<$number, Phrase> {
            self.array().map($number::$from_bytes)
        }
    )*};
}

impl<'a> Reader<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Phrase> {
        self.0.split_off(..length).ok_or_else(cut_short)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Phrase> {
        self.take(N)?.try_into().map_err(|_| cut_short())
    }

    numbers! {
        u8: u8::from_be_bytes,
        u16_be: u16::from_be_bytes,
        i16_be: i16::from_be_bytes,
        u32_be: u32::from_be_bytes,
        u16_le: u16::from_le_bytes,
        u32_le: u32::from_le_bytes,
        u64_le: u64::from_le_bytes,
    }
}

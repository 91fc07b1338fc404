//! Signatures, checksums and numbers, as the stored formats write them. Fixed-width numbers are little-endian.

pub use crate::bytes::Reader;
use crate::game::Millis;
use crate::grid::Cell;

/// Over 8,000 years, and far from overflowing any sum of times.
const LONGEST: Millis = Millis(1 << 48);
pub const CHECKSUM: usize = 4;

/// How a file begins: its format's name, then one byte of version.
pub struct Signature {
    pub name: &'static [u8],
    pub version: u8,
}

impl Signature {
    pub fn bytes(&self) -> Vec<u8> {
        [self.name, &[self.version]].concat()
    }

    pub fn version_of(&self, file: &[u8]) -> Option<u8> {
        file.strip_prefix(self.name)?.first().copied()
    }

    pub fn is_newer(&self, file: &[u8]) -> bool {
        self.version_of(file).is_some_and(|version| version > self.version)
    }
}

/// Ends the bytes from `from` on with their CRC-32.
pub fn append_checksum(bytes: &mut Vec<u8>, from: usize) {
    bytes.extend(crc32fast::hash(&bytes[from..]).to_le_bytes());
}

/// Reads the bytes before a checksum, if it is right.
pub fn checked(bytes: &[u8]) -> Option<Reader<'_>> {
    let (content, checksum) = bytes.split_last_chunk::<CHECKSUM>()?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then_some(Reader(content))
}

pub fn put_varint(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("a Vec takes any write");
}

pub fn put_pair(bytes: &mut Vec<u8>, first: u16, second: u16) {
    bytes.extend(first.to_le_bytes());
    bytes.extend(second.to_le_bytes());
}

pub fn plausible_time(millis: u64) -> Option<Millis> {
    Some(Millis(millis)).filter(|&time| time <= LONGEST)
}

pub fn take_cell(reader: &mut Reader) -> Option<Cell> {
    Some(Cell::new(reader.u16_le().ok()?, reader.u16_le().ok()?))
}

pub fn take_varint(reader: &mut Reader) -> Option<u64> {
    leb128::read::unsigned(&mut reader.0).ok()
}

/// A value is stored as its place in a list, which may therefore grow only at its end.
pub fn code_of<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|listed| *listed == value).expect("every value is listed") as u8
}

pub fn by_code<T: Copy>(list: &[T], code: u8) -> Option<T> {
    list.get(usize::from(code)).copied()
}

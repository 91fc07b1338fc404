//! What the binary formats are made of. Fixed-width numbers are little-endian.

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
pub fn seal(bytes: &mut Vec<u8>, from: usize) {
    bytes.extend(crc32fast::hash(&bytes[from..]).to_le_bytes());
}

/// Reads what [`seal`] sealed, unless it has changed since.
pub fn unseal(bytes: &[u8]) -> Option<Reader<'_>> {
    let (content, checksum) = bytes.split_last_chunk::<CHECKSUM>()?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then_some(Reader(content))
}

/// LEB128: seven bits a byte, lowest first.
pub fn put_varint(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub fn put_pair(bytes: &mut Vec<u8>, first: u16, second: u16) {
    bytes.extend(first.to_le_bytes());
    bytes.extend(second.to_le_bytes());
}

pub fn plausible_time(millis: u64) -> Option<Millis> {
    Some(Millis(millis)).filter(|&time| time <= LONGEST)
}

/// The bytes not read yet. Reading past their end gives `None`.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    pub fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Option<u64> {
        self.array().map(u64::from_le_bytes)
    }

    pub fn cell(&mut self) -> Option<Cell> {
        Some(Cell::new(self.u16()?, self.u16()?))
    }

    pub fn varint(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.u8()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}

/// A value is stored as its place in a list, which may therefore grow only at its end.
pub fn code_of<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|listed| *listed == value).expect("every value is listed") as u8
}

pub fn by_code<T: Copy>(list: &[T], code: u8) -> Option<T> {
    list.get(usize::from(code)).copied()
}

//! The first bytes of a saved game, the only ones ever overwritten.

use super::SIGNATURE;
use crate::session::{Assistance, Notes, Session};
use crate::store::bytes::{by_code, code_of, plausible_time, put_pair, seal, unseal};

const PAUSED: u32 = 1;
const ASSISTED: u32 = 2;
const COUNTED: u32 = 4;
const OVER: u32 = 8;
const HAS_CURSOR: u32 = 16;
/// The second byte of the flags holds the kind of assistance.
const ASSISTANCE_SHIFT: u32 = 8;
const ASSISTANCE: [Assistance; 8] = [
    Assistance::Unknown,
    Assistance::KnownBoard,
    Assistance::BoardShown,
    Assistance::Replay,
    Assistance::Undo,
    Assistance::Odds,
    Assistance::Hint,
    Assistance::Solver,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    /// Of the body. Bytes past it are a write that was cut short.
    pub length: u64,
    /// Microseconds since 1970, or 0 in a file that the player saved.
    pub saved: u64,
    pub steps: u64,
    pub over: bool,
    pub notes: Notes,
}

impl Head {
    /// Well within a disk's sector, so that it is written whole or not at all.
    pub const LENGTH: usize = 64;

    /// With no length or date yet.
    pub fn of(Session { play, notes, .. }: &Session) -> Head {
        Head { length: 0, saved: 0, steps: play.steps() as u64, over: play.is_over(), notes: *notes }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let Notes { elapsed, paused, assistance, counted, corner, cursor } = self.notes;
        let mut bytes = SIGNATURE.bytes();
        for number in [self.length, self.saved, self.steps, elapsed.0] {
            bytes.extend(number.to_le_bytes());
        }
        let flags = (u32::from(paused) * PAUSED)
            | assistance
                .map_or(0, |kind| ASSISTED | u32::from(code_of(&ASSISTANCE, kind)) << ASSISTANCE_SHIFT)
            | (u32::from(counted) * COUNTED)
            | (u32::from(self.over) * OVER)
            | (u32::from(cursor.is_some()) * HAS_CURSOR);
        bytes.extend(flags.to_le_bytes());
        for cell in [corner, cursor.unwrap_or_default()] {
            put_pair(&mut bytes, cell.x, cell.y);
        }
        seal(&mut bytes, 0);
        bytes
    }

    pub fn read(file: &[u8]) -> Option<Head> {
        let mut reader = unseal(file.get(..Head::LENGTH)?)?;
        reader.0 = reader.0.strip_prefix(&SIGNATURE.bytes()[..])?;
        let (length, saved, steps) = (reader.u64()?, reader.u64()?, reader.u64()?);
        let (elapsed, flags) = (plausible_time(reader.u64()?)?, reader.u32()?);
        let has = |flag| flags & flag != 0;
        let notes = Notes {
            elapsed,
            paused: has(PAUSED),
            assistance: has(ASSISTED).then(|| {
                by_code(&ASSISTANCE, (flags >> ASSISTANCE_SHIFT) as u8).unwrap_or(Assistance::Unknown)
            }),
            counted: has(COUNTED),
            corner: reader.cell()?,
            cursor: reader.cell().filter(|_| has(HAS_CURSOR)),
        };
        Some(Head { length, saved, steps, over: has(OVER), notes })
    }
}

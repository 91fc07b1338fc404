//! One finished game, and the file that lists them all.

use chrono::{DateTime, Utc};

use crate::game::Millis;
use crate::mines::Status;
use crate::mines::measures::{Clicks, bbbv, bbbv_solved};
use crate::session::{GameId, Play, Session};
use crate::store::Category;
use crate::store::bytes::{CHECKSUM, Signature, plausible_time, seal, unseal};
use crate::store::words::local_minute;

pub const SIGNATURE: Signature = Signature { name: b"Minefield records\0", version: 1 };
/// The length of the header and of each record. It divides a disk's sector, so no append is left half done.
const SLOT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// When the game ended.
    pub date: DateTime<Utc>,
    pub category: Category,
    pub time: Millis,
    pub won: bool,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Mines {
        bbbv: u32,
        bbbv_solved: u32,
        clicks: Clicks,
    },
    /// `moves` counts single tiles, and `slides` runs of them.
    Fifteen {
        moves: u32,
        slides: u32,
    },
}

impl Record {
    pub(super) fn of(Session { id, play, .. }: &Session, date: DateTime<Utc>) -> Record {
        let (won, score) = match play {
            Play::Mines { game, .. } => {
                let (board, clicks) = (game.board(), Clicks::of(game.log()));
                let (won, bbbv) =
                    (board.status() == Status::Won, board.field().map_or(0, |field| bbbv(field)));
                (won, Score::Mines { bbbv, bbbv_solved: if won { bbbv } else { bbbv_solved(board) }, clicks })
            }
            Play::Fifteen { game, .. } => {
                let score = Score::Fifteen { moves: game.board().moves(), slides: game.moves().len() as u32 };
                (game.board().is_solved(), score)
            }
        };
        Record { id: *id, date, category: Category::of(play), time: play.time(), won, score }
    }

    /// As `1998-03-21 17:05`.
    pub fn local_date(&self) -> String {
        local_minute(self.date)
    }

    pub fn bbbv(&self) -> Option<u32> {
        if let Score::Mines { bbbv, .. } = self.score { Some(bbbv) } else { None }
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        let Score::Mines { bbbv_solved, .. } = self.score else { return None };
        ratio(bbbv_solved, self.time.seconds())
    }

    /// Solved 3BV over clicks: 1.0 is 100%.
    pub fn efficiency(&self) -> Option<f64> {
        let Score::Mines { bbbv_solved, clicks, .. } = self.score else { return None };
        ratio(bbbv_solved, [clicks.left, clicks.right, clicks.chord].map(f64::from).iter().sum())
    }

    pub fn moves(&self) -> Option<u32> {
        if let Score::Fifteen { moves, .. } = self.score { Some(moves) } else { None }
    }

    pub fn moves_per_second(&self) -> Option<f64> {
        ratio(self.moves()?, self.time.seconds())
    }

    pub(super) fn put(&self, bytes: &mut Vec<u8>) {
        let from = bytes.len();
        for number in [self.id.0, self.date.timestamp_millis() as u64, self.time.0] {
            bytes.extend(number.to_le_bytes());
        }
        self.category.put(bytes);
        bytes.push(self.won.into());
        let counts = match self.score {
            Score::Mines { bbbv, bbbv_solved, clicks } => {
                [bbbv, bbbv_solved, clicks.left, clicks.right, clicks.chord]
            }
            Score::Fifteen { moves, slides } => [moves, slides, 0, 0, 0],
        };
        counts.iter().for_each(|count| bytes.extend(count.to_le_bytes()));
        bytes.resize(from + SLOT - CHECKSUM, 0);
        seal(bytes, from);
    }

    fn read(slot: &[u8]) -> Option<Record> {
        let mut reader = unseal(slot)?;
        let (id, date) = (GameId(reader.u64()?), DateTime::from_timestamp_millis(reader.u64()? as i64)?);
        let (time, category) = (plausible_time(reader.u64()?)?, Category::take(&mut reader)?);
        let won = reader.u8()? != 0;
        let score = match category {
            Category::Mines(_) => Score::Mines {
                bbbv: reader.u32()?,
                bbbv_solved: reader.u32()?,
                clicks: Clicks { left: reader.u32()?, right: reader.u32()?, chord: reader.u32()? },
            },
            Category::Fifteen(_) => Score::Fifteen { moves: reader.u32()?, slides: reader.u32()? },
        };
        Some(Record { id, date, category, time, won, score })
    }
}

fn ratio(count: u32, over: f64) -> Option<f64> {
    (over > 0.0).then(|| f64::from(count) / over)
}

pub fn write_file(records: &[Record]) -> Vec<u8> {
    let mut bytes = SIGNATURE.bytes();
    bytes.resize(SLOT, 0);
    records.iter().for_each(|record| record.put(&mut bytes));
    bytes
}

/// Every record that is intact, even where bytes before it were lost or added.
pub fn read_file(mut bytes: &[u8]) -> Vec<Record> {
    let mut records = Vec::with_capacity(bytes.len() / SLOT);
    while let Some(slot) = bytes.get(..SLOT) {
        let record = Record::read(slot);
        bytes = &bytes[if record.is_some() { SLOT } else { 1 }..];
        records.extend(record);
    }
    records
}

/// Whether the file holds its header, the `records` read from it, and nothing else.
pub fn is_whole(bytes: &[u8], records: &[Record]) -> bool {
    bytes.starts_with(&write_file(&[])) && bytes.len() == SLOT * (1 + records.len())
}

//! The folders of saved games: which files are there, and which are kept.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Utc};

use crate::game::Millis;
use crate::grid::Size;
use crate::session::Kind;
use crate::store::Category;
use crate::store::bytes::Reader;
use crate::store::folders::Locked;
use crate::store::journal::body::Start;
use crate::store::journal::{EXTENSION, Head, SIGNATURE};
use crate::store::words::{local_minute, word_for};

/// Of each kind's replaced games we keep the newest, and the longest played of the rest.
const NEWEST_KEPT: usize = 10;
const LONGEST_KEPT: usize = 20;
/// Games left by copies of the program that ran side by side. Older ones count as replaced.
const RESUMABLE: usize = 8;

/// One state of one saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub(super) kind: Kind,
    /// Names the file. The game's id cannot, since several files may hold states of one game.
    pub(super) serial: u64,
    pub(super) saved: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replaced {
    pub key: Key,
    pub size: Size,
    pub mines: Option<u32>,
    pub elapsed: Millis,
    /// When it was last played.
    pub when: DateTime<Utc>,
}

impl Replaced {
    /// `None` for a game that is finished or untouched, and so not worth keeping.
    pub(super) fn of(key: Key, category: Category, head: Head) -> Option<Replaced> {
        (head.steps > 0 && !head.over).then(|| Replaced {
            key,
            size: category.size(),
            mines: category.mines(),
            elapsed: head.notes.elapsed,
            when: DateTime::from_timestamp_micros(head.saved as i64).unwrap_or_default(),
        })
    }

    pub fn local_date(&self) -> String {
        local_minute(self.when)
    }
}

/// Those of one kind's games that are beyond what we keep.
pub fn surplus(mut games: Vec<Replaced>) -> Vec<Key> {
    games.sort_by_key(|game| Reverse(game.key.saved));
    let mut older = games.split_off(NEWEST_KEPT.min(games.len()));
    older.sort_by_key(|game| Reverse(game.elapsed));
    older.iter().skip(LONGEST_KEPT).map(|game| game.key).collect()
}

pub fn microseconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_micros() as u64
}

/// A file that no running copy holds, judged by its first bytes.
pub struct Found {
    pub path: PathBuf,
    pub key: Key,
    pub content: Content,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Unfinished(Replaced),
    NotWorthKeeping,
    Newer,
    Unreadable,
}

impl Found {
    fn at(path: PathBuf, mut key: Key) -> Option<Found> {
        let mut bytes = Vec::with_capacity(Head::LENGTH + Start::MAX_LENGTH);
        if let Ok(file) = File::open(&path) {
            // A file that cannot be read is judged by what was, and reported when it is loaded.
            let _ = (&Locked::new(file)?.0).take(bytes.capacity() as u64).read_to_end(&mut bytes);
        }
        let head = Head::read(&bytes);
        key.saved = match head {
            Some(head) => head.saved,
            None => microseconds(path.metadata().ok()?.modified().ok()?),
        };
        let content = match head
            .and_then(|head| Some((head, Start::take(&mut Reader(&bytes[Head::LENGTH..]))?)))
        {
            Some((head, start)) if start.category.kind() == key.kind => {
                Replaced::of(key, start.category, head).map_or(Content::NotWorthKeeping, Content::Unfinished)
            }
            _ if SIGNATURE.is_newer(&bytes) => Content::Newer,
            _ => Content::Unreadable,
        };
        Some(Found { path, key, content })
    }

    pub fn unfinished(&self) -> Option<Replaced> {
        if let Content::Unfinished(game) = self.content { Some(game) } else { None }
    }
}

/// Every method wants the [`Turn`](crate::store::folders::Turn) of `in_play`, where that can be had.
pub struct Shelf {
    pub in_play: PathBuf,
    replaced: PathBuf,
}

fn file_name(key: Key) -> String {
    format!("{}-{:x}.{EXTENSION}", word_for(key.kind), key.serial)
}

/// Newest first.
fn list(folder: &Path, kind: Kind) -> Vec<Found> {
    let (prefix, suffix) = (word_for(kind) + "-", format!(".{EXTENSION}"));
    let mut found =
        Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
            let name = entry.file_name();
            let serial =
                u64::from_str_radix(name.to_str()?.strip_prefix(&prefix)?.strip_suffix(&suffix)?, 16);
            Found::at(entry.path(), Key { kind, serial: serial.ok()?, saved: 0 })
        }));
    found.sort_by_key(|found| Reverse(found.key.saved));
    found
}

impl Shelf {
    pub fn new(state: &Path) -> Shelf {
        Shelf { in_play: state.join("games"), replaced: state.join("games").join("replaced") }
    }

    pub fn path_in_play(&self, key: Key) -> PathBuf {
        self.in_play.join(file_name(key))
    }

    /// Newest first.
    pub fn resumable(&self, kind: Kind) -> Vec<Found> {
        list(&self.in_play, kind)
    }

    pub fn all(&self, kind: Kind) -> Vec<Found> {
        self.resumable(kind).into_iter().chain(list(&self.replaced, kind)).collect()
    }

    pub fn put_away(&self, path: &Path, key: Key) -> io::Result<()> {
        fs::create_dir_all(&self.replaced)?;
        fs::rename(path, self.replaced.join(file_name(key)))
    }

    /// Removes the `superseded` games and those that we do not keep. What fails waits for the next time.
    pub fn tidy(&self, kind: Kind, superseded: &[Key]) {
        let resumable = self.resumable(kind);
        for found in resumable.iter().filter(|found| found.unfinished().is_some()).skip(RESUMABLE) {
            let _ = self.put_away(&found.path, found.key);
        }
        let replaced = list(&self.replaced, kind);
        let kept = replaced.iter().filter(|found| !superseded.contains(&found.key));
        let surplus = surplus(kept.filter_map(Found::unfinished).collect());
        for Found { path, key, content } in resumable.iter().chain(&replaced) {
            if *content == Content::NotWorthKeeping || superseded.contains(key) || surplus.contains(key) {
                let _ = fs::remove_file(path);
            }
        }
    }
}

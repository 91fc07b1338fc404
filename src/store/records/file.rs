//! The records file and the replays beside it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use rustc_hash::FxHashSet;

use super::record::{Parsed, SIGNATURE, parse, write_file};
use super::{RANKED, Record, Records, Standing, top_ten};
use crate::mines::Status;
use crate::session::{GameId, Play, Session};
use crate::store::events::{Event, Events};
use crate::store::folders::{FolderLock, Folders, is_absent, replace_damaged};
use crate::store::{Category, journal};
use crate::text::Phrase;
use crate::{files, phrase};

const FILE_NAME: &str = "records";

#[derive(Default)]
pub struct RecordsFile {
    folder: PathBuf,
    waiting: Vec<PendingRecord>,
    /// The games that this run has dealt with, each with whether it was finished.
    settled: FxHashSet<(GameId, bool)>,
    /// A game was added since the last attempt to write.
    has_new: bool,
    /// A newer version's file is there, so the waiting games are never written.
    is_newer: bool,
}

/// A game that is not in the file yet.
struct PendingRecord {
    record: Record,
    /// The saved game. Only a win needs it, for its replay.
    file_bytes: Vec<u8>,
    is_answered: bool,
}

struct Content {
    records: Vec<Record>,
    /// Records can be appended to the file as it is.
    is_current: bool,
    /// The folder's lock, or why the file cannot be changed.
    lock: Result<FolderLock, Phrase>,
}

/// The top ten as it stood before the game, which may be among the `records` already.
fn top_before(records: &[Record], game: &Record) -> Vec<Record> {
    let end = records.iter().position(|record| record.id == game.id).unwrap_or(records.len());
    top_ten(&records[..end], game.category)
}

/// Whether the record belongs in the list: a game counts once, but its finish replaces its abandonment.
fn is_new(records: &[Record], new: &Record) -> bool {
    !records.iter().any(|old| old.id == new.id && (old.is_finished() || !new.is_finished()))
}

fn insert(records: &mut Vec<Record>, new: Record) {
    records.retain(|old| old.id != new.id);
    records.push(new);
}

/// A missing file is an empty one.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).or_else(|error| if is_absent(&error) { Ok(Vec::new()) } else { Err(error) })
}

pub struct RecordsOnDisk {
    pub records: Records,
    /// Says that the file is damaged, so that `records` has only its intact games.
    pub damage: Option<Phrase>,
}

/// Reads the records without locking, repairing or writing anything.
pub fn read_records(folders: &Folders) -> Result<RecordsOnDisk, Phrase> {
    let path = folders.data.join(FILE_NAME);
    let bytes = read_bytes(&path).map_err(|error| Phrase::from(error).about(path.display()))?;
    if SIGNATURE.is_newer(&bytes) {
        return Err(phrase!("saved.newer").about(path.display()));
    }
    let Parsed { records, is_damaged, .. } = parse(&bytes);
    let damage = is_damaged.then(|| phrase!("store.records-damaged").about(path.display()));
    Ok(RecordsOnDisk { records: Records::by_date(records), damage })
}

impl RecordsFile {
    pub fn new(folder: PathBuf) -> RecordsFile {
        RecordsFile { folder, ..RecordsFile::default() }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }

    fn replays(&self) -> PathBuf {
        self.folder.join("replays")
    }

    fn replay_path(&self, id: GameId) -> PathBuf {
        self.replays().join(format!("{:x}.{}", id.0, journal::EXTENSION))
    }

    /// Takes a game, with its file for the replay of a win.
    /// An unfinished one counts as abandoned. With `wants_answer`, [`Event::Ranked`] answers a finished one.
    pub fn add(&mut self, session: &Session, file_bytes: Vec<u8>, date: DateTime<Utc>, wants_answer: bool) {
        // Flags placed before the first cell is opened do not start a game.
        if matches!(&session.play, Play::Mines { game, .. } if game.board().status() == Status::Ready) {
            return;
        }
        let record = Record::of(session, date);
        let file_bytes = if record.is_won() { file_bytes } else { Vec::new() };
        let is_answered = !(wants_answer && record.is_finished());
        self.waiting.push(PendingRecord { record, file_bytes, is_answered });
        self.has_new = true;
    }

    /// Whether this run has been given the game already, finished or not as `is_finished` says.
    pub fn knows(&self, id: GameId, is_finished: bool) -> bool {
        let is_it = |PendingRecord { record, .. }: &PendingRecord| {
            record.id == id && record.is_finished() == is_finished
        };
        self.settled.contains(&(id, is_finished)) || self.waiting.iter().any(is_it)
    }

    pub fn has_new(&self) -> bool {
        self.has_new
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Stops waiting for the games that `is_done` picks.
    fn settle(&mut self, is_done: impl Fn(&Record) -> bool) {
        let done = self.waiting.extract_if(.., |waiting| is_done(&waiting.record));
        self.settled.extend(done.map(|PendingRecord { record, .. }| (record.id, record.is_finished())));
    }

    pub fn is_waiting(&self, id: GameId) -> bool {
        self.waiting.iter().any(|waiting| waiting.record.id == id)
    }

    /// A damaged file is set aside and written again from the records that are intact.
    fn read(&mut self, lock: io::Result<FolderLock>, events: &mut Events) -> Result<Content, Phrase> {
        let (path, mut lock) = (self.path(), lock.map_err(Phrase::from));
        let bytes = read_bytes(&path)?;
        self.is_newer = SIGNATURE.is_newer(&bytes);
        if self.is_newer {
            return Err(phrase!("saved.newer"));
        }
        let Parsed { records, is_damaged, is_current } = parse(&bytes);
        if is_damaged {
            let mut aside = None;
            lock = lock.and_then(|lock| {
                aside = Some(replace_damaged(&path, &write_file(&records))?);
                Ok(lock)
            });
            events.damaged(&path, aside.as_deref());
        }
        Ok(Content { records, is_current, lock })
    }

    pub fn write(&mut self, events: &mut Events) -> Result<(), Phrase> {
        self.has_new = false;
        if self.waiting.iter().all(|waiting| self.is_newer && waiting.is_answered) {
            return Ok(());
        }
        let Content { mut records, mut is_current, lock } =
            match self.read(FolderLock::take_creating(&self.folder), events) {
                Ok(content) => content,
                Err(cause) => {
                    // With the earlier games unknown, no place can be claimed.
                    self.answer(events, |_| Standing { place: None, previous_best: None });
                    if !self.is_newer {
                        return Err(cause);
                    }
                    events.newer(&self.path());
                    return Ok(());
                }
            };
        if self.waiting.iter().any(|waiting| !waiting.is_answered) {
            let all = self.with_waiting(records.clone());
            self.answer(events, |record| Standing::among(&top_before(&all, record), record));
        }
        let lock = lock?;
        for PendingRecord { record, .. } in &self.waiting {
            if !is_new(&records, record) {
                continue;
            }
            if !is_current {
                // This creates the file, or migrates one of an older version.
                files::replace_any_size(&self.path(), &write_file(&records))?;
                is_current = true;
            }
            self.append(&lock, &records, record)?;
            insert(&mut records, *record);
        }
        self.settle(|_| true);
        Ok(())
    }

    fn with_waiting(&self, mut records: Vec<Record>) -> Vec<Record> {
        for PendingRecord { record, .. } in &self.waiting {
            if is_new(&records, record) {
                insert(&mut records, *record);
            }
        }
        records
    }

    fn answer(&mut self, events: &mut Events, standing: impl Fn(&Record) -> Standing) {
        for waiting in self.waiting.iter_mut().filter(|waiting| !waiting.is_answered) {
            events.new.push(Event::Ranked { id: waiting.record.id, standing: standing(&waiting.record) });
            waiting.is_answered = true;
        }
    }

    /// The replay goes first, so that no ranked game is ever without one.
    fn append(&self, lock: &FolderLock, earlier: &[Record], record: &Record) -> Result<(), Phrase> {
        files::check_not_protected(&self.path())?;
        let top = top_ten(earlier, record.category);
        let ranks = Standing::among(&top, record).place.is_some();
        if ranks {
            files::create_folder(&self.replays())?;
            lock.create(&self.replay_path(record.id), &self.replay(record.id)?)?;
        }
        let mut file = File::options().append(true).open(self.path())?;
        let length = file.metadata()?.len();
        let mut bytes = Vec::new();
        record.put(&mut bytes);
        file.write_all(&bytes).and_then(|()| file.sync_data()).inspect_err(|_| drop(file.set_len(length)))?;
        if ranks && let Some(displaced) = top.get(RANKED - 1) {
            let _ = fs::remove_file(self.replay_path(displaced.id));
        }
        Ok(())
    }

    pub fn load(&mut self, events: &mut Events) -> Result<Records, Phrase> {
        let content = self.read(FolderLock::take(&self.folder), events);
        let records = content.map_err(|cause| cause.about(self.path().display()))?.records;
        Ok(Records::by_date(self.with_waiting(records)))
    }

    pub fn replay(&self, id: GameId) -> Result<Vec<u8>, Phrase> {
        match self.waiting.iter().find(|waiting| waiting.record.id == id && waiting.record.is_won()) {
            Some(waiting) => Ok(waiting.file_bytes.clone()),
            None => files::read(&self.replay_path(id)),
        }
    }

    pub fn clear(&mut self, category: Category, events: &mut Events) -> Result<(), Phrase> {
        let Content { mut records, lock, .. } = self.read(FolderLock::take(&self.folder), events)?;
        if records.iter().any(|record| record.category == category) {
            let (_lock, ranked) = (lock?, top_ten(&records, category));
            records.retain(|record| record.category != category);
            files::replace_any_size(&self.path(), &write_file(&records))?;
            ranked.iter().for_each(|record| drop(fs::remove_file(self.replay_path(record.id))));
        }
        self.settle(|record| record.category == category);
        Ok(())
    }
}

//! The records file and the replays beside it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use chrono::Utc;

use super::record::{SIGNATURE, is_whole, read_file, write_file};
use super::{RANKED, Record, Records, Standing, top_ten};
use crate::session::GameId;
use crate::store::events::{Event, Events};
use crate::store::folders::{Turn, aside, is_absent};
use crate::store::{Category, journal};
use crate::text::Phrase;
use crate::{files, phrase};

pub struct Ledger {
    folder: PathBuf,
    waiting: Vec<Waiting>,
    /// A newer version's file is there, so the waiting games are never written.
    is_newer: bool,
}

/// A finished game that is not in the file yet.
struct Waiting {
    record: Record,
    /// The saved game. A lost one is dropped early.
    image: Vec<u8>,
    is_answered: bool,
}

struct Content {
    records: Vec<Record>,
    /// Our turn, or why the file cannot be changed.
    turn: Result<Turn, Phrase>,
}

/// The top ten as it stood before the game, which may be among the `records` already.
fn top_before(records: &[Record], game: &Record) -> Vec<Record> {
    let end = records.iter().position(|record| record.id == game.id).unwrap_or(records.len());
    top_ten(&records[..end], game.category)
}

fn has(records: &[Record], id: GameId) -> bool {
    records.iter().any(|record| record.id == id)
}

impl Ledger {
    pub fn new(folder: PathBuf) -> Ledger {
        Ledger { folder, waiting: Vec::new(), is_newer: false }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("records")
    }

    fn replays(&self) -> PathBuf {
        self.folder.join("replays")
    }

    fn replay_path(&self, id: GameId) -> PathBuf {
        self.replays().join(format!("{:x}.{}", id.0, journal::EXTENSION))
    }

    /// Takes a finished game as a file, which spares the event loop both copying and measuring it.
    pub fn add(&mut self, image: Vec<u8>) {
        if let Ok(session) = journal::read(&image) {
            self.waiting.push(Waiting {
                record: Record::of(&session, Utc::now()),
                image,
                is_answered: false,
            });
        }
    }

    pub fn is_waiting(&self, id: GameId) -> bool {
        self.waiting.iter().any(|waiting| waiting.record.id == id)
    }

    /// A damaged file is set aside and written again from the records that are intact.
    fn read(&mut self, turn: io::Result<Turn>, events: &mut Events) -> Result<Content, Phrase> {
        let (path, mut turn) = (self.path(), turn.map_err(Phrase::from));
        let bytes =
            fs::read(&path).or_else(|error| if is_absent(&error) { Ok(Vec::new()) } else { Err(error) })?;
        self.is_newer = SIGNATURE.is_newer(&bytes);
        if self.is_newer {
            return Err(phrase!("saved.newer"));
        }
        let records = read_file(&bytes);
        if !bytes.is_empty() && !is_whole(&bytes, &records) {
            let aside = aside(&path);
            turn = turn.and_then(|turn| {
                files::replace(&aside, &bytes)?;
                files::replace(&path, &write_file(&records))
                    .inspect_err(|_| drop(fs::remove_file(&aside)))?;
                Ok(turn)
            });
            events.damaged(&path, turn.is_ok().then_some(&aside));
        }
        Ok(Content { records, turn })
    }

    pub fn write(&mut self, events: &mut Events) -> Result<(), Phrase> {
        if self.waiting.iter().all(|waiting| self.is_newer && waiting.is_answered) {
            return Ok(());
        }
        let Content { mut records, turn } = match self.read(Turn::take_creating(&self.folder), events) {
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
        let written = records.len();
        self.add_waiting(&mut records);
        self.answer(events, |record| Standing::among(&top_before(&records, record), record));
        let turn = turn?;
        for count in written..records.len() {
            self.append(&turn, &records[..count], &records[count])?;
        }
        self.waiting.clear();
        Ok(())
    }

    fn add_waiting(&self, records: &mut Vec<Record>) {
        for Waiting { record, .. } in &self.waiting {
            if !has(records, record.id) {
                records.push(*record);
            }
        }
    }

    fn answer(&mut self, events: &mut Events, standing: impl Fn(&Record) -> Standing) {
        for waiting in self.waiting.iter_mut().filter(|waiting| !waiting.is_answered) {
            events.new.push(Event::Ranked { id: waiting.record.id, standing: standing(&waiting.record) });
            waiting.is_answered = true;
            if !waiting.record.won {
                waiting.image = Vec::new();
            }
        }
    }

    /// The replay goes first, so that no ranked game is ever without one.
    fn append(&self, turn: &Turn, earlier: &[Record], record: &Record) -> Result<(), Phrase> {
        let top = top_ten(earlier, record.category);
        let ranks = Standing::among(&top, record).place.is_some();
        if ranks {
            fs::create_dir_all(self.replays())?;
            turn.create(&self.replay_path(record.id), &self.replay(record.id)?)?;
        }
        let mut file = File::options().append(true).create(true).open(self.path())?;
        let length = file.metadata()?.len();
        let mut bytes = if length == 0 { write_file(&[]) } else { Vec::new() };
        record.put(&mut bytes);
        file.write_all(&bytes).inspect_err(|_| drop(file.set_len(length)))?;
        if ranks && let Some(displaced) = top.get(RANKED - 1) {
            let _ = fs::remove_file(self.replay_path(displaced.id));
        }
        Ok(())
    }

    pub fn load(&mut self, events: &mut Events) -> Result<Records, Phrase> {
        let content = self.read(Turn::take(&self.folder), events);
        let mut records = content.map_err(|cause| cause.about(self.path().display()))?.records;
        self.add_waiting(&mut records);
        Ok(Records(records))
    }

    pub fn replay(&self, id: GameId) -> Result<Vec<u8>, Phrase> {
        match self.waiting.iter().find(|waiting| waiting.record.id == id && waiting.record.won) {
            Some(waiting) => Ok(waiting.image.clone()),
            None => files::read(&self.replay_path(id)),
        }
    }

    pub fn clear(&mut self, category: Category, events: &mut Events) -> Result<(), Phrase> {
        let Content { mut records, turn } = self.read(Turn::take(&self.folder), events)?;
        if records.iter().any(|record| record.category == category) {
            let (_turn, ranked) = (turn?, top_ten(&records, category));
            records.retain(|record| record.category != category);
            files::replace(&self.path(), &write_file(&records))?;
            ranked.iter().for_each(|record| drop(fs::remove_file(self.replay_path(record.id))));
        }
        self.waiting.retain(|waiting| waiting.record.category != category);
        Ok(())
    }
}

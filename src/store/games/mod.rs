//! The games in play and the ones that they replaced.

mod open_save;
mod save_folder;

use std::cmp::Reverse;
use std::path::Path;
use std::{io, mem};

use chrono::{DateTime, Utc};

use open_save::OpenSave;
pub use save_folder::{Replaced, SaveKey};
use save_folder::{SaveContent, SaveFile, SaveFolder, read_game, surplus};

use super::events::Events;
use super::folders::FolderLock;
use super::journal;
use super::records::RecordsFile;
use super::tracker::Change;
use crate::grid::Size;
use crate::phrase;
use crate::session::{Assistance, Kind, Session};
use crate::text::Phrase;

const KINDS: [Kind; 2] = [Kind::Mines, Kind::Fifteen];

pub struct Games {
    save_folder: SaveFolder,
    /// By kind.
    saves: [OpenSaves; 2],
    has_resumed: bool,
}

/// The saved games of one kind that this copy of the program has open.
#[derive(Default)]
struct OpenSaves {
    in_play: Option<OpenSave>,
    /// Replaced, but not yet put away or removed. They stay here while the disk fails.
    leaving: Vec<OpenSave>,
    /// Games on disk that are still to be marked as assisted.
    to_assist: Vec<(SaveKey, Assistance)>,
    /// The folders are to be tidied at the next write.
    is_untidy: bool,
    /// The last tidying left a file whose record was not written yet.
    awaits_records: bool,
}

/// Which of the games that are not in play to mark as assisted.
pub struct AssistRequest {
    pub kind: Kind,
    pub size: Size,
    pub assistance: Assistance,
    pub concerns: Box<dyn Fn(&Session) -> bool + Send>,
}

impl Games {
    pub fn new(state: &Path) -> Games {
        Games { save_folder: SaveFolder::new(state), saves: Default::default(), has_resumed: false }
    }

    pub fn change(&mut self, Change { kind, new_save, field, steps, head }: Change) {
        let OpenSaves { in_play, leaving, .. } = &mut self.saves[kind as usize];
        if let Some(new_save) = new_save {
            leaving.extend(in_play.replace(OpenSave::begin(new_save, head)));
        }
        if let Some(save) = in_play {
            save.extend(field.as_deref(), &steps, head);
        }
    }

    /// The game in play, as a file.
    pub fn file_bytes(&self, kind: Kind) -> Option<Vec<u8>> {
        self.saves[kind as usize].in_play.as_ref().map(OpenSave::file_bytes)
    }

    /// When the game in play last changed.
    pub fn last_change(&self, kind: Kind) -> Option<DateTime<Utc>> {
        self.saves[kind as usize].in_play.as_ref().map(|save| save.key().date())
    }

    pub fn assist(&mut self, AssistRequest { kind, size, assistance, concerns }: AssistRequest) {
        let saves = &mut self.saves[kind as usize];
        let may_apply = |game: Replaced| game.size == size && !game.lost;
        let applies = |session: Session| !session.state.is_assisted() && concerns(&session);
        for save in &mut saves.leaving {
            if save.kept().is_some_and(may_apply) && journal::read(&save.file_bytes()).is_ok_and(applies) {
                save.assist(assistance);
            }
        }
        let _lock = FolderLock::take(&self.save_folder.in_play);
        for found in self.save_folder.all(kind) {
            if found.kept().is_some_and(may_apply) && read_game(&found.path).is_some_and(applies) {
                saves.to_assist.push((found.key, assistance));
            }
        }
    }

    /// Games that were left uncounted on disk are added to the `records_file`.
    pub fn write(&mut self, records_file: &mut RecordsFile) -> Result<(), Phrase> {
        let [first, second] =
            KINDS.map(|kind| self.saves[kind as usize].write(kind, &self.save_folder, records_file));
        Ok(first.and(second)?)
    }

    /// The kinds with a game, in play or kept, that has moves which are only in memory.
    pub fn unsaved(&self) -> Vec<Kind> {
        let is_unsaved =
            |saves: &OpenSaves| saves.in_play.iter().chain(&saves.leaving).any(OpenSave::has_unsaved_steps);
        KINDS.into_iter().filter(|&kind| is_unsaved(&self.saves[kind as usize])).collect()
    }

    pub fn release(&mut self) {
        self.saves = Default::default();
    }

    pub fn resume(&mut self, kind: Kind, events: &mut Events) -> Option<Session> {
        if !mem::replace(&mut self.has_resumed, true) {
            // An earlier run may have left games of either kind to be counted.
            self.saves.iter_mut().for_each(|saves| saves.is_untidy = true);
        }
        if let Some(file_bytes) = self.file_bytes(kind) {
            return journal::read(&file_bytes).ok();
        }
        let _lock = FolderLock::take(&self.save_folder.in_play);
        let saves = &mut self.saves[kind as usize];
        let (save, session) =
            self.save_folder.resumable(kind).iter().find_map(|found| saves.load(found, events))?;
        saves.in_play = Some(save);
        Some(session)
    }

    pub fn replaced(&mut self, kind: Kind, events: &mut Events) -> Vec<Replaced> {
        let _lock = FolderLock::take(&self.save_folder.in_play);
        let (saves, found) = (&mut self.saves[kind as usize], self.save_folder.all(kind));
        for found in
            found.iter().filter(|found| matches!(found.content, SaveContent::Unreadable | SaveContent::Newer))
        {
            if !saves.supersedes(found.key) {
                saves.leaving.extend(OpenSave::load(found, events).map(|(save, _)| save));
            }
        }
        let on_disk = found.iter().filter_map(SaveFile::kept);
        let mut games = Vec::from_iter(on_disk.chain(saves.leaving.iter().filter_map(OpenSave::kept)));
        games.retain(|game| !saves.supersedes(game.key));
        games.sort_by_key(|game| Reverse(game.key.saved));
        games
    }

    /// The key comes back changed if the game had to be rescued from a damaged file.
    pub fn bring_back(&mut self, key: SaveKey, events: &mut Events) -> Result<(Session, SaveKey), Phrase> {
        let saves = &mut self.saves[key.kind as usize];
        if let Some(save) = saves.leaving.iter().find(|save| save.key() == key) {
            return Ok((journal::read(&save.file_bytes())?, key));
        }
        let _lock = FolderLock::take(&self.save_folder.in_play);
        let found = self.save_folder.all(key.kind).into_iter().find(|found| found.key == key);
        let found = found.ok_or_else(|| phrase!("store.game-gone"))?;
        let (save, session) = saves.load(&found, events).ok_or_else(journal::body::damaged)?;
        let key = save.key();
        if !save.has_file() {
            saves.leaving.push(save);
        }
        Ok((session, key))
    }
}

impl OpenSaves {
    fn supersedes(&self, key: SaveKey) -> bool {
        self.in_play.iter().chain(&self.leaving).any(|save| save.supersedes == Some(key))
    }

    /// Loads a game with the marks that have not reached its file yet.
    fn load(&self, found: &SaveFile, events: &mut Events) -> Option<(OpenSave, Session)> {
        let (mut save, mut session) = OpenSave::load(found, events)?;
        for &(_, assistance) in self.to_assist.iter().filter(|(key, _)| *key == found.key) {
            save.assist(assistance);
            session.state.assist(assistance);
        }
        Some((save, session))
    }

    fn write_assistance(&mut self, kind: Kind, save_folder: &SaveFolder) -> io::Result<()> {
        if self.to_assist.is_empty() {
            return Ok(());
        }
        let _lock = FolderLock::take(&save_folder.in_play);
        for found in save_folder.all(kind) {
            for &(_, assistance) in self.to_assist.iter().filter(|(key, _)| *key == found.key) {
                found.assist(assistance)?;
            }
        }
        self.to_assist.clear();
        Ok(())
    }

    /// The new game is synced before the old one goes, so that a power cut between them leaves both.
    fn write(
        &mut self,
        kind: Kind,
        save_folder: &SaveFolder,
        records_file: &mut RecordsFile,
    ) -> io::Result<()> {
        let mut outcome = self.write_assistance(kind, save_folder);
        let is_unrecorded = &|id| records_file.is_waiting(id);
        let surplus = surplus(self.leaving.iter().filter_map(OpenSave::kept).collect());
        let is_kept = |save: &OpenSave| save.kept().is_some() && !surplus.contains(&save.key());
        for save in self.leaving.iter_mut().filter(|save| is_kept(save)) {
            // Moves reach the disk in the order of play. A failure shows again below.
            let _ = save.write(save_folder, is_unrecorded);
        }
        let mut superseded = Vec::new();
        if let Some(save) = &mut self.in_play {
            match save.write(save_folder, is_unrecorded) {
                Ok(true) => {
                    superseded.extend(save.supersedes.take());
                    self.is_untidy = true;
                }
                Ok(false) => {}
                Err(error) => outcome = Err(error),
            }
        }
        self.leaving.retain_mut(|save| {
            let left = if save.is_over() && is_unrecorded(save.id) {
                save.leave_uncounted(save_folder)
            } else if is_kept(save) {
                save.move_to_replaced(save_folder)
            } else {
                save.discard();
                Ok(())
            };
            if left.is_err() {
                outcome = left;
                return true;
            }
            superseded.extend(save.supersedes);
            self.is_untidy = true;
            false
        });
        let is_due = mem::take(&mut self.is_untidy) || self.awaits_records && !records_file.has_waiting();
        if is_due && let Ok(_lock) = FolderLock::take(&save_folder.in_play) {
            let spares_newest = !self.in_play.as_ref().is_some_and(OpenSave::has_file);
            self.awaits_records = save_folder.tidy(kind, &superseded, spares_newest, records_file);
        }
        outcome
    }
}

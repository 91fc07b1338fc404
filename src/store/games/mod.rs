//! The games in play and the ones that they replaced.

mod held;
mod shelf;

use std::cmp::Reverse;
use std::path::Path;
use std::{io, mem};

use chrono::{DateTime, Utc};

use held::Held;
use shelf::{Content, Found, Shelf, read_game, surplus};
pub use shelf::{Key, Replaced};

use super::events::Events;
use super::folders::Turn;
use super::journal;
use super::records::Ledger;
use super::tracker::Change;
use crate::grid::Size;
use crate::phrase;
use crate::session::{Assistance, Kind, Session};
use crate::text::Phrase;

const KINDS: [Kind; 2] = [Kind::Mines, Kind::Fifteen];

pub struct Games {
    shelf: Shelf,
    /// By kind.
    hands: [Hand; 2],
    has_resumed: bool,
}

/// The games of one kind that we hold.
#[derive(Default)]
struct Hand {
    in_play: Option<Held>,
    /// Replaced, but not yet put away or removed. They stay here while the disk fails.
    leaving: Vec<Held>,
    /// Games on disk that are still to be marked as assisted.
    to_assist: Vec<(Key, Assistance)>,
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
        Games { shelf: Shelf::new(state), hands: Default::default(), has_resumed: false }
    }

    pub fn change(&mut self, Change { kind, beginning, field, steps, head }: Change) {
        let Hand { in_play, leaving, .. } = &mut self.hands[kind as usize];
        if let Some(beginning) = beginning {
            leaving.extend(in_play.replace(Held::begin(beginning, head)));
        }
        if let Some(held) = in_play {
            held.extend(field.as_deref(), &steps, head);
        }
    }

    /// The game in play, as a file.
    pub fn image(&self, kind: Kind) -> Option<Vec<u8>> {
        self.hands[kind as usize].in_play.as_ref().map(Held::image)
    }

    /// When the game in play last changed.
    pub fn last_change(&self, kind: Kind) -> Option<DateTime<Utc>> {
        self.hands[kind as usize].in_play.as_ref().map(|held| held.key().date())
    }

    pub fn assist(&mut self, AssistRequest { kind, size, assistance, concerns }: AssistRequest) {
        let hand = &mut self.hands[kind as usize];
        let may_apply = |game: Replaced| game.size == size && !game.lost;
        let applies = |session: Session| !session.notes.is_assisted() && concerns(&session);
        for held in &mut hand.leaving {
            if held.kept().is_some_and(may_apply) && journal::read(&held.image()).is_ok_and(applies) {
                held.assist(assistance);
            }
        }
        let _turn = Turn::take(&self.shelf.in_play);
        for found in self.shelf.all(kind) {
            if found.kept().is_some_and(may_apply) && read_game(&found.path).is_some_and(applies) {
                hand.to_assist.push((found.key, assistance));
            }
        }
    }

    /// Games that were left uncounted on disk are added to the `ledger`.
    pub fn write(&mut self, ledger: &mut Ledger) -> Result<(), Phrase> {
        let [first, second] = KINDS.map(|kind| self.hands[kind as usize].write(kind, &self.shelf, ledger));
        Ok(first.and(second)?)
    }

    /// The kinds with a game, in play or kept, that has moves which are only in memory.
    pub fn unsaved(&self) -> Vec<Kind> {
        let is_unsaved = |hand: &Hand| hand.in_play.iter().chain(&hand.leaving).any(Held::has_unsaved_steps);
        KINDS.into_iter().filter(|&kind| is_unsaved(&self.hands[kind as usize])).collect()
    }

    pub fn release(&mut self) {
        self.hands = Default::default();
    }

    pub fn resume(&mut self, kind: Kind, events: &mut Events) -> Option<Session> {
        if !mem::replace(&mut self.has_resumed, true) {
            // An earlier run may have left games of either kind to be counted.
            self.hands.iter_mut().for_each(|hand| hand.is_untidy = true);
        }
        if let Some(image) = self.image(kind) {
            return journal::read(&image).ok();
        }
        let _turn = Turn::take(&self.shelf.in_play);
        let hand = &mut self.hands[kind as usize];
        let (held, session) = self.shelf.resumable(kind).iter().find_map(|found| hand.load(found, events))?;
        hand.in_play = Some(held);
        Some(session)
    }

    pub fn replaced(&mut self, kind: Kind, events: &mut Events) -> Vec<Replaced> {
        let _turn = Turn::take(&self.shelf.in_play);
        let (hand, found) = (&mut self.hands[kind as usize], self.shelf.all(kind));
        for found in
            found.iter().filter(|found| matches!(found.content, Content::Unreadable | Content::Newer))
        {
            if !hand.supersedes(found.key) {
                hand.leaving.extend(Held::load(found, events).map(|(held, _)| held));
            }
        }
        let on_disk = found.iter().filter_map(Found::kept);
        let mut games = Vec::from_iter(on_disk.chain(hand.leaving.iter().filter_map(Held::kept)));
        games.retain(|game| !hand.supersedes(game.key));
        games.sort_by_key(|game| Reverse(game.key.saved));
        games
    }

    /// The key comes back changed if the game had to be rescued from a damaged file.
    pub fn bring_back(&mut self, key: Key, events: &mut Events) -> Result<(Session, Key), Phrase> {
        let hand = &mut self.hands[key.kind as usize];
        if let Some(held) = hand.leaving.iter().find(|held| held.key() == key) {
            return Ok((journal::read(&held.image())?, key));
        }
        let _turn = Turn::take(&self.shelf.in_play);
        let found = self.shelf.all(key.kind).into_iter().find(|found| found.key == key);
        let found = found.ok_or_else(|| phrase!("store.game-gone"))?;
        let (held, session) = hand.load(&found, events).ok_or_else(journal::body::damaged)?;
        let key = held.key();
        if !held.has_file() {
            hand.leaving.push(held);
        }
        Ok((session, key))
    }
}

impl Hand {
    fn supersedes(&self, key: Key) -> bool {
        self.in_play.iter().chain(&self.leaving).any(|held| held.supersedes == Some(key))
    }

    /// Loads a game with the marks that have not reached its file yet.
    fn load(&self, found: &Found, events: &mut Events) -> Option<(Held, Session)> {
        let (mut held, mut session) = Held::load(found, events)?;
        for &(_, assistance) in self.to_assist.iter().filter(|(key, _)| *key == found.key) {
            held.assist(assistance);
            session.notes.assist(assistance);
        }
        Some((held, session))
    }

    fn write_assistance(&mut self, kind: Kind, shelf: &Shelf) -> io::Result<()> {
        if self.to_assist.is_empty() {
            return Ok(());
        }
        let _turn = Turn::take(&shelf.in_play);
        for found in shelf.all(kind) {
            for &(_, assistance) in self.to_assist.iter().filter(|(key, _)| *key == found.key) {
                found.assist(assistance)?;
            }
        }
        self.to_assist.clear();
        Ok(())
    }

    /// The new game is synced before the old one goes, so that a power cut between them leaves both.
    fn write(&mut self, kind: Kind, shelf: &Shelf, ledger: &mut Ledger) -> io::Result<()> {
        let mut outcome = self.write_assistance(kind, shelf);
        let is_unrecorded = &|id| ledger.is_waiting(id);
        let surplus = surplus(self.leaving.iter().filter_map(Held::kept).collect());
        let is_kept = |held: &Held| held.kept().is_some() && !surplus.contains(&held.key());
        for held in self.leaving.iter_mut().filter(|held| is_kept(held)) {
            // Moves reach the disk in the order of play. A failure shows again below.
            let _ = held.write(shelf, is_unrecorded);
        }
        let mut superseded = Vec::new();
        if let Some(held) = &mut self.in_play {
            match held.write(shelf, is_unrecorded) {
                Ok(true) => {
                    superseded.extend(held.supersedes.take());
                    self.is_untidy = true;
                }
                Ok(false) => {}
                Err(error) => outcome = Err(error),
            }
        }
        self.leaving.retain_mut(|held| {
            let left = if held.is_over() && is_unrecorded(held.id) {
                held.leave_uncounted(shelf)
            } else if is_kept(held) {
                held.put_away(shelf)
            } else {
                held.discard();
                Ok(())
            };
            if left.is_err() {
                outcome = left;
                return true;
            }
            superseded.extend(held.supersedes);
            self.is_untidy = true;
            false
        });
        let is_due = mem::take(&mut self.is_untidy) || self.awaits_records && !ledger.has_waiting();
        if is_due && let Ok(_turn) = Turn::take(&shelf.in_play) {
            let spares_newest = !self.in_play.as_ref().is_some_and(Held::has_file);
            self.awaits_records = shelf.tidy(kind, &superseded, spares_newest, ledger);
        }
        outcome
    }
}

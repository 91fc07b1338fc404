//! The games in play and the ones that they replaced.

mod held;
mod shelf;

use std::cmp::Reverse;
use std::path::Path;

use held::Held;
use shelf::{Content, Found, Shelf, surplus};
pub use shelf::{Key, Replaced};

use super::events::Events;
use super::folders::Turn;
use super::journal;
use super::tracker::Change;
use crate::phrase;
use crate::session::{GameId, Kind, Session};
use crate::text::Phrase;

const KINDS: [Kind; 2] = [Kind::Mines, Kind::Fifteen];

pub struct Games {
    shelf: Shelf,
    /// By kind.
    hands: [Hand; 2],
}

/// The games of one kind that we hold.
#[derive(Default)]
struct Hand {
    in_play: Option<Held>,
    /// Replaced, but not yet put away or removed. They stay here while the disk fails.
    leaving: Vec<Held>,
}

impl Games {
    pub fn new(state: &Path) -> Games {
        Games { shelf: Shelf::new(state), hands: Default::default() }
    }

    pub fn change(&mut self, Change { kind, beginning, field, steps, head }: Change) {
        let Hand { in_play, leaving } = &mut self.hands[kind as usize];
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

    pub fn write(&mut self, is_unrecorded: &dyn Fn(GameId) -> bool) -> Result<(), Phrase> {
        let [first, second] =
            KINDS.map(|kind| self.hands[kind as usize].write(kind, &self.shelf, is_unrecorded));
        first.and(second)
    }

    pub fn release(&mut self) {
        self.hands = Default::default();
    }

    pub fn resume(&mut self, kind: Kind, events: &mut Events) -> Option<Session> {
        if let Some(image) = self.image(kind) {
            return journal::read(&image).ok();
        }
        let _turn = Turn::take(&self.shelf.in_play);
        let (held, session) =
            self.shelf.resumable(kind).iter().find_map(|found| Held::load(found, events))?;
        self.hands[kind as usize].in_play = Some(held);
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
        let on_disk = found.iter().filter_map(Found::unfinished);
        let mut games = Vec::from_iter(on_disk.chain(hand.leaving.iter().filter_map(Held::unfinished)));
        games.retain(|game| !hand.supersedes(game.key));
        games.sort_by_key(|game| Reverse(game.key.saved));
        games
    }

    /// The key comes back changed if the game had to be rescued from a damaged file.
    pub fn bring_back(&mut self, key: Key, events: &mut Events) -> Result<(Session, Key), Phrase> {
        let leaving = &mut self.hands[key.kind as usize].leaving;
        if let Some(held) = leaving.iter().find(|held| held.key() == key) {
            return Ok((journal::read(&held.image())?, key));
        }
        let _turn = Turn::take(&self.shelf.in_play);
        let found = self.shelf.all(key.kind).into_iter().find(|found| found.key == key);
        let found = found.ok_or_else(|| phrase!("store.game-gone"))?;
        let (held, session) = Held::load(&found, events).ok_or_else(journal::body::damaged)?;
        let key = held.key();
        if !held.has_file() {
            leaving.push(held);
        }
        Ok((session, key))
    }
}

impl Hand {
    fn supersedes(&self, key: Key) -> bool {
        self.in_play.iter().chain(&self.leaving).any(|held| held.supersedes == Some(key))
    }

    /// The new game is written before the old one goes, so that a crash between them leaves both.
    fn write(
        &mut self,
        kind: Kind,
        shelf: &Shelf,
        is_unrecorded: &dyn Fn(GameId) -> bool,
    ) -> Result<(), Phrase> {
        let surplus = surplus(self.leaving.iter().filter_map(Held::unfinished).collect());
        let is_kept = |held: &Held| held.unfinished().is_some() && !surplus.contains(&held.key());
        for held in self.leaving.iter_mut().filter(|held| is_kept(held)) {
            // Moves reach the disk in the order of play. A failure shows again below.
            let _ = held.write(shelf, is_unrecorded);
        }
        let mut outcome = self.in_play.as_mut().map_or(Ok(false), |held| held.write(shelf, is_unrecorded));
        let mut is_untidy = matches!(outcome, Ok(true));
        let mut superseded = Vec::new();
        superseded
            .extend(self.in_play.as_mut().filter(|_| is_untidy).and_then(|held| held.supersedes.take()));

        self.leaving.retain_mut(|held| {
            if !is_kept(held) {
                held.discard();
            } else if let Err(error) = held.put_away(shelf) {
                outcome = Err(error);
                return true;
            }
            superseded.extend(held.supersedes);
            is_untidy = true;
            false
        });
        if is_untidy && let Ok(_turn) = Turn::take(&shelf.in_play) {
            shelf.tidy(kind, &superseded);
        }
        Ok(outcome.map(drop)?)
    }
}

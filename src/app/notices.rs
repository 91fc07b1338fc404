//! Things to tell the player that are not about the game.

use crate::text::Phrase;

/// More would push the field out of a small window. The rest are shown once these are closed.
const AT_ONCE: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// These stay until the player closes them.
    warnings: Vec<Phrase>,
    /// Why the last thing asked for was not done. The player's next action clears it.
    refusal: Option<Phrase>,
}

impl Notices {
    pub fn warn(&mut self, warning: Phrase) {
        self.warnings.push(warning);
    }

    pub fn refuse(&mut self, refusal: Phrase) {
        self.refusal = Some(refusal);
    }

    pub fn clear_refusal(&mut self) {
        self.refusal = None;
    }

    pub fn shown(&self) -> impl Iterator<Item = &Phrase> {
        self.warnings.iter().take(AT_ONCE).chain(&self.refusal)
    }

    /// Returns whether there were any.
    pub fn close(&mut self) -> bool {
        let closed = self.warnings.drain(..self.warnings.len().min(AT_ONCE)).count();
        self.refusal.take().is_some() || closed > 0
    }
}

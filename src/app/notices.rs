//! Things to tell the player that are not about the game.

use std::collections::VecDeque;

use super::view::{StatusMessage, Tone};
use crate::phrase;
use crate::text::Phrase;

#[derive(Default)]
pub struct Notices {
    /// Each stays until the player closes it.
    warnings: VecDeque<Phrase>,
    /// How the last thing that the player asked for went. The player's next action clears it.
    reply: Option<StatusMessage>,
}

/// Why something that the player asked for was not done.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Such as "Not saved".
    pub title: Phrase,
    /// A clause.
    pub cause: Phrase,
}

impl Notices {
    /// `warning` is whole sentences.
    pub fn warn(&mut self, warning: Phrase) {
        self.warnings.push_back(warning);
    }

    pub fn refuse(&mut self, Refusal { title, cause }: Refusal) {
        self.reply =
            Some(StatusMessage::new(Tone::Error, title).note(phrase!("notice.cause", cause = cause)));
    }

    pub fn confirm(&mut self, message: StatusMessage) {
        self.reply = Some(message);
    }

    pub fn clear_reply(&mut self) {
        self.reply = None;
    }

    pub fn shown(&self) -> Option<StatusMessage> {
        let title = match self.warnings.len() {
            0 | 1 => phrase!("notice.warning"),
            all => phrase!("notice.warnings", all = all),
        };
        let warning =
            self.warnings.front().map(|text| StatusMessage::new(Tone::Error, title).note(text.clone()));
        Some(self.reply.clone().or(warning)?.closable())
    }

    /// Closes the one that is shown, and returns whether there was one.
    pub fn close(&mut self) -> bool {
        self.reply.take().is_some() || self.warnings.pop_front().is_some()
    }
}

//! Quitting, and the question that comes first if something would be lost.

use super::message::{Answer, SubjectKind};
use super::{App, Dialog, FilePurpose, Message, Request};
use crate::phrase;
use crate::session::Kind;

impl App {
    /// Waits for the disk. The program ends unless a game, a result or a file of the player's is unwritten.
    pub(super) fn quit(&mut self) {
        let failed = self.errands.finish_writing();
        let game = failed.is_some().then(|| self.subject_kind());
        self.settle();
        let unsaved = self.store.flush();
        let unsaved_game = [self.seat.kind()].into_iter().chain([Kind::Mines, Kind::Fifteen]).find(|&kind| {
            unsaved.as_ref().is_some_and(|unsaved| unsaved.games.contains(&kind)) && !self.has_copy_of(kind)
        });
        let (text, subject) = match (failed, unsaved, unsaved_game) {
            (Some(refusal), ..) => (phrase!("quit.file", refusal = refusal), game),
            (_, Some(unsaved), Some(kind)) => {
                self.switch_to(kind);
                (phrase!("quit.game", cause = unsaved.cause), Some(self.subject_kind()))
            }
            (_, Some(unsaved), _) if unsaved.results => (phrase!("quit.result", cause = unsaved.cause), None),
            _ => return self.requests.push(Request::Quit),
        };
        let save = |subject: SubjectKind| Answer {
            label: phrase!("command.save-as"),
            then: Message::ChooseFile(FilePurpose::SaveAndQuit(subject)),
        };
        let quit = Answer { label: phrase!("button.quit-anyway"), then: Message::Terminate };
        self.ask(Dialog::Question { text, answers: subject.map(save).into_iter().chain([quit]).collect() });
    }

    /// Writes what can be written and ends the program, with no question.
    pub(super) fn terminate(&mut self) {
        self.errands.finish_writing();
        self.settle();
        self.store.flush();
        self.requests.push(Request::Quit);
    }

    /// Whether Save As has written the game of this kind as it now stands.
    fn has_copy_of(&self, kind: Kind) -> bool {
        let seats = std::iter::once(&self.seat).chain(&self.hidden);
        seats
            .filter(|seat| seat.kind() == kind)
            .map(|seat| seat.table().session())
            .any(|session| self.errands.has_saved(session))
    }
}

//! Every way in which one game takes the place of another.

use std::sync::Arc;

use super::assistance::{Exposure, known};
use super::errands::not_opened;
use super::message::{Answer, Choice, Offer};
use super::seat::Seat;
use super::{App, Context, Deals, Dialog, FilePurpose, Launch, Message, words};
use crate::game::Millis;
use crate::grid::Cell;
use crate::mines::FirstClick;
use crate::random::Seed;
use crate::session::{Assistance, Kind, Play, Session};
use crate::settings::Settings;
use crate::store::{Category, Replaced, Store};
use crate::{fifteen, mines, phrase};

/// More play than this is not replaced without asking.
const WORTH_ASKING: Millis = Millis(5 * 60 * 1000);

impl Launch {
    pub(super) fn kind(&self) -> Option<Kind> {
        match self {
            Launch::Resume(kind) => *kind,
            Launch::Mines { .. } | Launch::Open(super::Opened::Board { .. }) => Some(Kind::Mines),
            Launch::Fifteen { .. } => Some(Kind::Fifteen),
            Launch::Open(super::Opened::Game(session)) => Some(session.play.kind()),
            Launch::Open(_) | Launch::File(_) => None,
        }
    }
}

impl Deals {
    pub(super) fn of(settings: &Settings) -> Deals {
        Deals { mines: settings.mines.rules, fifteen: settings.fifteen.rules }
    }

    /// A chosen seed tells the board, so its game is assisted.
    pub(super) fn deal(self, kind: Kind, chosen: Option<Seed>) -> Session {
        let seed = chosen.unwrap_or_else(Seed::fresh);
        let session = Session::new(match kind {
            Kind::Mines => {
                Play::Mines { game: Box::new(mines::Game::new(mines::Board::new(self.mines))), seed }
            }
            Kind::Fifteen => Play::Fifteen {
                game: fifteen::Game::new(self.fifteen.deal(seed)),
                shuffle: self.fifteen.shuffle,
            },
        });
        if chosen.is_some() { known(session) } else { session }
    }

    /// A board from outside may have been studied, so its game is assisted.
    pub(super) fn lay_out(self, field: mines::Field, start: Option<Cell>) -> Session {
        let rules = mines::Rules { first_click: FirstClick::Unprotected, ..self.mines };
        let mut game = mines::Game::new(mines::Board::on(Arc::new(field), rules));
        if let Some(cell) = start {
            game.play(Millis(0), mines::Move::Open(cell));
        }
        known(Session::new(Play::Mines { game: Box::new(game), seed: Seed(0) }))
    }

    /// A plain deal that was never touched gives way to settings that were edited since.
    pub(super) fn resume(self, kind: Kind, store: &Store, context: &Context) -> Seat {
        let wanted = match kind {
            Kind::Mines => Category::Mines(self.mines),
            Kind::Fifteen => Category::Fifteen(self.fifteen),
        };
        let stands = |saved: &Session| {
            saved.play.steps() > 0 || saved.notes.is_assisted() || Category::of(&saved.play) == wanted
        };
        Seat::new(store.resume(kind).filter(stands).unwrap_or_else(|| self.deal(kind, None)), context)
    }
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        // With a seed, the command line alone decides the board, as it does for `generate`.
        match launch {
            Launch::Resume(_) => {}
            Launch::Mines { size, mines, first_click, seed } => {
                let usual = if seed.is_some() { FirstClick::default() } else { self.deals.mines.first_click };
                let first_click = first_click.unwrap_or(usual);
                self.deals.mines = mines::Rules { size, mines, first_click, ..self.deals.mines };
                self.offer(self.deals.deal(Kind::Mines, seed), None);
            }
            Launch::Fifteen { size, seed } => {
                let shuffle =
                    if seed.is_some() { fifteen::Shuffle::default() } else { self.deals.fifteen.shuffle };
                self.deals.fifteen = fifteen::Rules { size, shuffle };
                self.offer(self.deals.deal(Kind::Fifteen, seed), None);
            }
            Launch::Open(opened) => self.show(opened),
            Launch::File(path) => self.use_file(FilePurpose::Open, path),
        }
    }

    /// The settings as the menus show them.
    pub(super) fn chosen_settings(&self) -> Settings {
        let mut settings = self.context.settings;
        match self.seat.kind() {
            Kind::Mines => settings.mines.rules = self.deals.mines,
            Kind::Fifteen => settings.fifteen.rules = self.deals.fifteen,
        }
        settings
    }

    /// Only the rules that the player changed are stored: the others may have come from the command line.
    pub(super) fn choice(&self, chosen: Settings) -> Choice {
        fn changed<T: PartialEq>(stored: T, shown: T, chosen: T) -> T {
            if chosen == shown { stored } else { chosen }
        }
        let (mut settings, mut deals) = (chosen, self.deals);
        match self.seat.kind() {
            Kind::Mines => {
                let (stored, shown, new) =
                    (self.context.settings.mines.rules, deals.mines, chosen.mines.rules);
                let [stored_field, shown_field, new_field] =
                    [stored, shown, new].map(|it| (it.size, it.mines));
                let (size, mines) = changed(stored_field, shown_field, new_field);
                let first_click = changed(stored.first_click, shown.first_click, new.first_click);
                settings.mines.rules = mines::Rules { size, mines, first_click, win: new.win };
                deals.mines = new;
            }
            Kind::Fifteen => {
                let (stored, shown, new) =
                    (self.context.settings.fifteen.rules, deals.fifteen, chosen.fifteen.rules);
                let size = changed(stored.size, shown.size, new.size);
                let shuffle = changed(stored.shuffle, shown.shuffle, new.shuffle);
                settings.fifteen.rules = fifteen::Rules { size, shuffle };
                deals.fifteen = new;
            }
        }
        Choice { settings, deals }
    }

    /// Choices that the running game can take on do not end it.
    pub(super) fn configure(&mut self, chosen: Settings) {
        let choice = self.choice(chosen);
        if choice.deals == self.deals {
            self.context.settings = choice.settings;
        } else {
            self.deal_under(choice);
        }
    }

    pub(super) fn deal_under(&mut self, choice: Choice) {
        self.offer(choice.deals.deal(self.seat.kind(), None), Some(choice));
    }

    pub(super) fn retry(&mut self) {
        let mut session = known(Session::new(self.seat.table().session().play.until(0)));
        session.notes.corner = self.camera().area().first;
        self.offer(session, None);
    }

    pub(super) fn bring_back(&mut self, replaced: Replaced) {
        match self.store.bring_back(replaced.key) {
            // The game that it replaces can be brought back in turn, from the same list.
            Ok(session) => self.replace(Offer { session, choice: None }),
            Err(cause) => self.context.notices.refuse(not_opened(cause)),
        }
    }

    pub(super) fn offer(&mut self, session: Session, choice: Option<Choice>) {
        if session.play.kind() != self.seat.kind() {
            self.switch_to(session.play.kind());
        }
        let (table, offer) = (self.seat.table(), Offer { session, choice });
        // Undo can take back the click that lost a game, so a lost one is worth as much as an unfinished one.
        if (table.is_under_way() || table.is_lost()) && table.elapsed() > WORTH_ASKING {
            let text = phrase!("confirm.replace", time = words::time(table.elapsed()));
            let replace =
                Answer { label: phrase!("button.replace"), then: Message::Replace(Box::new(offer)) };
            self.ask(Dialog::Question { text, answers: vec![replace] });
        } else {
            self.replace(offer);
        }
    }

    pub(super) fn replace(&mut self, Offer { mut session, choice }: Offer) {
        self.switch_to(session.play.kind());
        // The old game is stored as it stands, to be brought back.
        self.settle();
        if self.seat.table().is_under_way() {
            self.store.abandon(self.seat.table().session());
        }
        if session.notes.is_assisted() {
            self.expose(Exposure::Game(session.play.clone()), Assistance::BoardShown);
        }
        if let Some(choice) = choice {
            (self.context.settings, self.deals) = (choice.settings, choice.deals);
        }
        if session.play.steps() == 0 {
            session.notes.cursor = self.seat.table().session().notes.cursor;
        }
        self.seat = Seat::new(session, &self.context);
    }

    pub(super) fn switch_to(&mut self, kind: Kind) {
        self.set_aside(None);
        if self.seat.kind() != kind {
            self.seat.table_mut().settle(false, self.context.now);
            self.store.save(self.seat.table().session());
            let other =
                self.hidden.take().unwrap_or_else(|| self.deals.resume(kind, &self.store, &self.context));
            self.hidden = Some(std::mem::replace(&mut self.seat, other));
            self.context.settings.game = kind;
        }
    }
}

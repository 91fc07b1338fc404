//! Every way in which one game takes the place of another.

use std::sync::Arc;

use super::errands::not_opened;
use super::message::Offer;
use super::seat::Seat;
use super::{App, Deals, Dialog, FilePurpose, Launch, Message, words};
use crate::game::Millis;
use crate::grid::Cell;
use crate::mines::FirstClick;
use crate::random::Seed;
use crate::session::{Kind, Play, Session};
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
        let mut session = Session::new(match kind {
            Kind::Mines => {
                Play::Mines { game: Box::new(mines::Game::new(mines::Board::new(self.mines))), seed }
            }
            Kind::Fifteen => Play::Fifteen {
                game: fifteen::Game::new(self.fifteen.deal(seed)),
                shuffle: self.fifteen.shuffle,
            },
        });
        session.notes.assistance = chosen.map(|_| crate::session::Assistance::KnownBoard);
        session
    }

    /// A board from outside may have been studied, so its game is assisted.
    pub(super) fn lay_out(self, field: mines::Field, start: Option<Cell>) -> Session {
        let rules = mines::Rules { first_click: FirstClick::Unprotected, ..self.mines };
        let mut game = mines::Game::new(mines::Board::on(Arc::new(field), rules));
        if let Some(cell) = start {
            game.play(Millis(0), mines::Move::Open(cell));
        }
        let mut session = Session::new(Play::Mines { game: Box::new(game), seed: Seed(0) });
        session.notes.assist(crate::session::Assistance::KnownBoard);
        session
    }

    /// A plain deal that was never touched gives way to settings that were edited since.
    pub(super) fn resume(self, kind: Kind, store: &Store) -> Seat {
        let wanted = match kind {
            Kind::Mines => Category::Mines(self.mines),
            Kind::Fifteen => Category::Fifteen(self.fifteen),
        };
        let stands = |saved: &Session| {
            saved.play.steps() > 0 || saved.notes.is_assisted() || Category::of(&saved.play) == wanted
        };
        Seat::new(store.resume(kind).filter(stands).unwrap_or_else(|| self.deal(kind, None)))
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

    /// Choices that the running game can take on do not end it.
    pub(super) fn configure(&mut self, chosen: Settings) {
        let present = self.chosen_settings();
        if chosen.mines.rules == present.mines.rules && chosen.fifteen.rules == present.fifteen.rules {
            self.context.settings = chosen;
        } else {
            self.deal_under(chosen);
        }
    }

    pub(super) fn deal_under(&mut self, settings: Settings) {
        self.offer(Deals::of(&settings).deal(self.seat.kind(), None), Some(settings));
    }

    pub(super) fn retry(&mut self) {
        let mut session = Session::new(self.seat.table().session().play.until(0));
        session.notes.assist(crate::session::Assistance::KnownBoard);
        session.notes.corner = self.camera().area().first;
        self.offer(session, None);
    }

    pub(super) fn bring_back(&mut self, replaced: Replaced) {
        match self.store.bring_back(replaced.key) {
            // The game that it replaces can be brought back in turn, from the same list.
            Ok(session) => self.replace(Offer { session, settings: None }),
            Err(cause) => self.context.notices.refuse(not_opened(cause)),
        }
    }

    pub(super) fn offer(&mut self, session: Session, settings: Option<Settings>) {
        if session.play.kind() != self.seat.kind() {
            self.switch_to(session.play.kind());
        }
        let (table, offer) = (self.seat.table(), Offer { session, settings });
        if table.is_under_way() && table.elapsed() > WORTH_ASKING {
            let question = phrase!("confirm.replace", time = words::time(table.elapsed()));
            let then = Message::Replace(Box::new(offer));
            self.ask(Dialog::Confirm { question, yes: phrase!("button.replace"), then });
        } else {
            self.replace(offer);
        }
    }

    pub(super) fn replace(&mut self, Offer { mut session, settings }: Offer) {
        self.switch_to(session.play.kind());
        // The old game is stored as it stands, to be brought back.
        self.settle();
        if let Some(settings) = settings {
            self.context.settings = settings;
            match self.seat.kind() {
                Kind::Mines => self.deals.mines = settings.mines.rules,
                Kind::Fifteen => self.deals.fifteen = settings.fifteen.rules,
            }
        }
        if session.play.steps() == 0 {
            session.notes.cursor = self.seat.table().session().notes.cursor;
        }
        self.seat = Seat::new(session);
    }

    pub(super) fn switch_to(&mut self, kind: Kind) {
        self.set_aside(None);
        if self.seat.kind() != kind {
            self.seat.table_mut().settle(false, self.context.now);
            self.store.save(self.seat.table().session());
            let other = self.hidden.take().unwrap_or_else(|| self.deals.resume(kind, &self.store));
            self.hidden = Some(std::mem::replace(&mut self.seat, other));
            self.context.settings.game = kind;
        }
    }
}

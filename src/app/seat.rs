//! Either game, for the parts of the program that do not care which.

use std::time::Instant;

use super::fifteen_table::FifteenTable;
use super::mines_table::MinesTable;
use super::scene::{Banner, Face, Header};
use super::table::{History, Table};
use super::{Command, Context, Point, words};
use crate::grid::Cell;
use crate::mines::gesture::Action;
use crate::phrase;
use crate::session::{Kind, Session};
use crate::store::Standing;

pub enum Seat {
    Mines(Box<MinesTable>),
    Fifteen(Box<FifteenTable>),
}

impl Seat {
    pub fn new(session: Session, context: &Context) -> Seat {
        match session.play.kind() {
            Kind::Mines => Seat::Mines(Box::new(MinesTable::new(Table::new(session), context))),
            Kind::Fifteen => Seat::Fifteen(Box::new(FifteenTable::new(Table::new(session), context))),
        }
    }

    pub fn kind(&self) -> Kind {
        self.table().session().play.kind()
    }

    pub fn table(&self) -> &Table {
        match self {
            Seat::Mines(mines) => &mines.table,
            Seat::Fifteen(fifteen) => &fifteen.table,
        }
    }

    pub fn table_mut(&mut self) -> &mut Table {
        match self {
            Seat::Mines(mines) => &mut mines.table,
            Seat::Fifteen(fifteen) => &mut fifteen.table,
        }
    }

    pub fn pointer(&mut self, action: Action, point: Option<Point>, context: &mut Context) {
        let steps = self.table().session().play.steps();
        match self {
            Seat::Mines(mines) => mines.pointer(action, point, context),
            Seat::Fifteen(fifteen) => fifteen.pointer(action, point, context),
        }
        if self.table().session().play.steps() != steps {
            context.notices.move_on();
        }
    }

    pub fn command(&mut self, command: Command, context: &mut Context) {
        match self {
            Seat::Mines(mines) => mines.command(command, context),
            Seat::Fifteen(fifteen) => fifteen.command(command, context),
        }
    }

    pub fn wind(&mut self, way: History, context: &mut Context) {
        match self {
            Seat::Mines(mines) => {
                mines.interrupt();
                mines.table.wind(way);
                mines.moved(context);
            }
            Seat::Fifteen(fifteen) => fifteen.wind(way, context),
        }
    }

    /// Stops all that would move on its own.
    pub fn interrupt(&mut self) {
        match self {
            Seat::Mines(mines) => mines.interrupt(),
            Seat::Fifteen(fifteen) => fifteen.interrupt(),
        }
    }

    pub fn poll(&mut self, context: &mut Context) {
        match self {
            Seat::Mines(mines) => mines.poll(context),
            Seat::Fifteen(fifteen) => fifteen.poll(context),
        }
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let own = match self {
            Seat::Mines(mines) => mines.next_wake(now),
            Seat::Fifteen(fifteen) => fifteen.next_wake(now),
        };
        own.into_iter().chain(self.table().next_tick()).min()
    }

    pub fn face(&self, cell: Cell, context: &Context) -> Face {
        match self {
            _ if self.table().is_paused() => Face::Hidden,
            Seat::Mines(mines) => Face::Mine(mines.face(cell)),
            Seat::Fifteen(fifteen) => {
                Face::Tile(fifteen.face(cell, context.settings.fifteen.colours, context.now))
            }
        }
    }

    pub fn header(&self) -> Header {
        match self {
            Seat::Mines(mines) => mines.header(),
            Seat::Fifteen(fifteen) => Header::of_fifteen(fifteen.board(), fifteen.table.elapsed()),
        }
    }

    pub fn banner(&self, now: Instant) -> Banner {
        let table = self.table();
        let mut banner = match self {
            _ if table.is_paused() => return Banner::saying(phrase!("banner.paused")),
            Seat::Mines(mines) => mines.banner(now),
            Seat::Fifteen(fifteen) => fifteen.banner(),
        };
        let is_win = banner.tone == super::scene::Tone::Good;
        banner.lines.extend(match table.standing {
            Some(Standing { place: Some(1), previous_best: Some(best) }) => {
                Some(phrase!("banner.record", best = words::time(best)))
            }
            Some(Standing { place: Some(1), previous_best: None }) => Some(phrase!("banner.first-record")),
            Some(Standing { place: Some(place), .. }) => Some(phrase!("banner.place", place = place)),
            _ => (is_win && table.session().notes.is_assisted()).then(|| phrase!("banner.assisted")),
        });
        banner
    }
}

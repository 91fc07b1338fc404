//! What each command does, and when it can.

use super::scene::Tick;
use super::seat::Seat;
use super::table::History;
use super::{App, Aside, Command, Dialog, FilePurpose, Mode, Request};
use crate::fifteen::Direction;
use crate::game::Step;
use crate::grid::Cell;
use crate::mines::{FirstClick, Move};
use crate::session::Kind;
use crate::settings::Zoom;

impl App {
    pub fn is_enabled(&self, command: Command) -> bool {
        let table = self.seat.table();
        let at_table = self.aside.is_none();
        let can_act = at_table && !table.is_paused();
        match (command, self.mode()) {
            (Command::Pause | Command::Arrow(_), Mode::Replay) => true,
            (Command::Hint | Command::Odds, Mode::Position) => true,
            (Command::Pause, _) => at_table && table.is_under_way(),
            (Command::Retry | Command::Watch, _) => at_table && table.session().play.steps() > 0,
            (Command::OpenRest, Mode::Mines) => {
                can_act && table.mines().step_for(Move::OpenRest) == Some(Step::Play(Move::OpenRest))
            }
            (Command::Undo, _) => can_act && table.can(History::Undo),
            (Command::Redo, _) => can_act && table.can(History::Redo),
            (Command::Hint | Command::Autoplay | Command::Step, _) => can_act && !table.is_over(),
            (Command::Odds | Command::Arrow(_) | Command::Reveal | Command::Flag, _) => can_act,
            // A copy would show what the pause hides.
            (Command::Copy, _) => can_act || !at_table,
            (Command::ZoomIn, _) => self.zoom() < Zoom::MOST,
            (Command::ZoomOut, _) => self.zoom() > Zoom::LEAST,
            _ => true,
        }
    }

    pub fn tick(&self, command: Command) -> Tick {
        let settings = &self.context.settings;
        match (command, &self.seat, &self.aside) {
            (Command::Level(level), ..) => Tick::Radio(self.deals.mines.level() == Some(level)),
            (Command::BoardSize(size), ..) => Tick::Radio(self.deals.fifteen.size == size),
            (Command::Switch(kind), ..) => Tick::Radio(self.seat.kind() == kind),
            (Command::Theme(theme), ..) => Tick::Radio(settings.theme == theme),
            (Command::Colours(colours), ..) => Tick::Radio(settings.fifteen.colours == colours),
            (Command::Language(language), ..) => Tick::Radio(settings.language == language),
            (Command::NoGuess, ..) => Tick::Check(self.deals.mines.first_click == FirstClick::NoGuess),
            (Command::Pause, _, Some(Aside::Replay(viewer))) => Tick::Check(!viewer.is_playing()),
            (Command::Pause, seat, _) => Tick::Check(seat.table().is_paused()),
            (Command::Odds, _, Some(Aside::Position(study))) => Tick::Check(study.aid.shows_odds()),
            (Command::Odds, Seat::Mines(mines), _) => Tick::Check(mines.aid.shows_odds()),
            (Command::Autoplay, Seat::Mines(mines), _) => Tick::Check(mines.is_autoplaying()),
            (Command::Autoplay, Seat::Fifteen(fifteen), _) => Tick::Check(fifteen.aid.is_running()),
            _ => Tick::None,
        }
    }

    pub(super) fn command(&mut self, command: Command) {
        if !self.is_enabled(command) {
            return;
        }
        if command != Command::Escape {
            self.context.notices.move_on();
        }
        let (mut chosen, kind, zoom) = (self.chosen_settings(), self.seat.kind(), self.zoom());
        let settings = &mut self.context.settings;
        match command {
            Command::New => self.offer(self.deals.deal(kind, None), None),
            Command::Retry => self.retry(),
            Command::Level(level) => {
                (chosen.mines.rules.size, chosen.mines.rules.mines) = (level.size(), level.mines());
                let mut choice = self.choice(chosen);
                let stored = &mut choice.settings.mines.rules;
                (stored.size, stored.mines) = (level.size(), level.mines());
                self.deal_under(choice);
            }
            Command::NoGuess => {
                let rule = &mut chosen.mines.rules.first_click;
                *rule = if *rule == FirstClick::NoGuess { FirstClick::Opening } else { FirstClick::NoGuess };
                self.deal_under(self.choice(chosen));
            }
            Command::BoardSize(size) => {
                chosen.fifteen.rules.size = size;
                let mut choice = self.choice(chosen);
                choice.settings.fifteen.rules.size = size;
                self.deal_under(choice);
            }
            Command::Switch(kind) => self.switch_to(kind),
            Command::Theme(theme) => settings.theme = theme,
            Command::Colours(colours) => settings.fifteen.colours = colours,
            Command::Language(language) => settings.language = language,
            Command::ZoomIn => self.set_zoom(zoom.larger()),
            Command::ZoomOut => self.set_zoom(zoom.smaller()),
            Command::ZoomReset => self.set_zoom(Zoom::default()),
            Command::Settings => self.ask(Dialog::Settings(chosen)),
            Command::Open => self.ask(Dialog::ChooseFile(FilePurpose::Open)),
            Command::SaveAs => self.ask(Dialog::ChooseFile(FilePurpose::SaveAs(self.subject_kind()))),
            Command::BringBack => self.ask(Dialog::BringBack(self.store.replaced(kind))),
            Command::Page(page) => self.ask(Dialog::Page(page)),
            Command::Paste => self.requests.push(Request::Paste),
            Command::Quit => self.quit(),
            Command::Copy => self.copy(),
            Command::Records => self.show_records(None),
            Command::Watch => self.watch_this_game(),
            Command::Undo => self.seat.wind(History::Undo, &mut self.context),
            Command::Redo => self.seat.wind(History::Redo, &mut self.context),
            Command::Screen(way) => self.scroll_a_screen(way),
            Command::TopLeft => self.go_to(Cell::default()),
            Command::BottomRight => self.go_to(self.camera().field().area().last),
            Command::Escape if self.errands.cancel() || self.context.notices.close() => {}
            Command::Escape if self.aside.is_some() => self.set_aside(None),
            _ => self.pass_on(command),
        }
    }

    /// To whatever is in the window.
    fn pass_on(&mut self, command: Command) {
        match &mut self.aside {
            Some(Aside::Replay(viewer)) if command == Command::PlayOn => {
                let session = viewer.session_from_here();
                self.offer(session, None);
            }
            Some(Aside::Replay(viewer)) => viewer.command(command, self.context.now),
            Some(Aside::Position(study)) => study.command(command, &self.context),
            None if command == Command::Pause => {
                self.seat.interrupt();
                self.seat.table_mut().notes().paused ^= true;
            }
            None => self.seat.command(command, &mut self.context),
        }
    }

    fn set_zoom(&mut self, zoom: Zoom) {
        match self.header().kind {
            Kind::Mines => self.context.settings.mines.zoom = zoom,
            Kind::Fifteen => self.context.settings.fifteen.zoom = zoom,
        }
    }

    fn scroll_a_screen(&mut self, way: Direction) {
        // One line stays in view, to keep one's bearings.
        let view = self.camera().view();
        let [across, down] = [view.width, view.height].map(|side| (i32::from(side) - 1).max(1));
        let [columns, rows] = match way {
            Direction::Up => [0, -down],
            Direction::Down => [0, down],
            Direction::Left => [-across, 0],
            Direction::Right => [across, 0],
        };
        self.camera_mut().scroll(columns, rows);
        if let (Seat::Mines(mines), None) = (&mut self.seat, &self.aside) {
            mines.carry_cursor(columns, rows);
        }
    }

    fn go_to(&mut self, cell: Cell) {
        self.camera_mut().follow(cell);
        if let (Seat::Mines(mines), None) = (&mut self.seat, &self.aside) {
            mines.put_cursor(cell);
        }
    }
}

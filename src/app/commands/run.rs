//! What each command does, and when it can.

use super::{Command, CommandState};
use crate::app::screen::Screen;
use crate::app::{App, Dialog, FilePurpose, Request};
use crate::mines::FirstClick;
use crate::session::Kind;
use crate::settings::Zoom;

impl App {
    pub fn state_of(&self, command: Command) -> CommandState {
        use Command::*;
        let settings = self.shown_settings();
        match command {
            Level(level) => CommandState::choice(settings.mines.level() == Some(level)),
            BoardSize(size) => CommandState::choice(settings.fifteen.size == size),
            SwitchTo(kind) => CommandState::choice(settings.game == kind),
            Theme(theme) => CommandState::choice(settings.theme == theme),
            Colours(colours) => CommandState::choice(settings.colours == colours),
            Language(language) => CommandState::choice(settings.language == language),
            NoGuess => CommandState::switch(true, settings.mines.first_click == FirstClick::NoGuess),
            ZoomIn => CommandState::plain(self.zoom() < Zoom::MOST),
            ZoomOut => CommandState::plain(self.zoom() > Zoom::LEAST),
            New | Custom | Settings | Open | SaveAs | BringBack | Records | Quit | Paste | ZoomReset
            | Page(_) | ScrollPage(_) | FirstCell | LastCell | Escape => CommandState::plain(true),
            _ => self.screen.state_of(command),
        }
    }

    pub(in crate::app) fn run(&mut self, command: Command) {
        if !self.state_of(command).enabled {
            return;
        }
        if command != Command::Escape {
            self.context.notices.clear_refusal();
        }
        let (mut shown, zoom) = (self.shown_settings(), self.zoom());
        let settings = &mut self.context.settings;
        match command {
            Command::New => self.start(self.deals.deal(shown.game, None), None),
            Command::Retry => self.retry(),
            Command::Level(level) => {
                let mut choice = self.choice(shown);
                for rules in [&mut choice.settings.mines, &mut choice.deals.mines] {
                    (rules.size, rules.mines) = (level.size(), level.mines());
                }
                self.deal_under(choice);
            }
            Command::BoardSize(size) => {
                let mut choice = self.choice(shown);
                (choice.settings.fifteen.size, choice.deals.fifteen.size) = (size, size);
                self.deal_under(choice);
            }
            Command::NoGuess => {
                let rule = &mut shown.mines.first_click;
                *rule = if *rule == FirstClick::NoGuess { FirstClick::Opening } else { FirstClick::NoGuess };
                self.configure(shown);
            }
            Command::SwitchTo(kind) => self.switch_to(kind),
            Command::Theme(theme) => settings.theme = theme,
            Command::Colours(colours) => settings.colours = colours,
            Command::Language(language) => settings.language = language,
            Command::ZoomIn => self.set_zoom(zoom.larger()),
            Command::ZoomOut => self.set_zoom(zoom.smaller()),
            Command::ZoomReset => self.set_zoom(Zoom::default()),
            Command::Settings => self.ask(Dialog::Settings(shown)),
            Command::Custom => self.ask(Dialog::Custom(shown)),
            Command::Open => self.ask(Dialog::ChooseFile(FilePurpose::Open)),
            Command::SaveAs => {
                self.ask(Dialog::ChooseFile(FilePurpose::SaveAs(self.screen.subject().kind())))
            }
            Command::BringBack => self.ask(Dialog::BringBack(self.store.replaced(shown.game))),
            Command::Page(page) => self.ask(Dialog::Page(page)),
            Command::Paste => self.requests.push(Request::Paste),
            Command::Quit => self.quit(),
            Command::Copy => self.copy(),
            Command::Records => self.show_records(None),
            Command::Watch => self.watch_this_game(),
            Command::PlayOn if let Screen::Replay(viewer) = &self.screen => {
                self.start(viewer.session_from_here(), None)
            }
            Command::Escape if self.file_tasks.cancel() || self.context.notices.close() => {}
            Command::Escape if self.screen.game().is_none() => self.switch_to(shown.game),
            _ => {
                self.screen.camera_mut().run(command);
                self.screen.run(command, &mut self.context);
            }
        }
    }

    fn set_zoom(&mut self, zoom: Zoom) {
        match self.screen.header().kind {
            Kind::Mines => self.context.settings.mines_zoom = zoom,
            Kind::Fifteen => self.context.settings.fifteen_zoom = zoom,
        }
    }
}

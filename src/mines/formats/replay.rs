//! A game as its mouse events, and how they become moves under our rules.

use std::sync::Arc;

use chrono::{DateTime, SecondsFormat};

use super::board_to_clear;
use super::bytes::cut_short;
use crate::game::{Millis, Playable};
use crate::grid::Cell;
use crate::input::{Action, Button};
use crate::mines::gesture::{Click, ClickOptions, Gesture};
use crate::mines::measures::Clicks;
use crate::mines::{Field, Game, Status};
use crate::phrase;
use crate::text::Phrase;

/// A day of unbroken mouse movement.
const MAX_EVENTS: usize = 5_000_000;
const MAX_NAME: usize = 200;
pub(super) const CLASSIC_CELL_PIXELS: u16 = 16;
/// Files that count in hundredths round their own length.
const ROUNDING_MS: u64 = 20;
/// Stands for every place off the field, where clicks do nothing but still count.
const OFF_FIELD: Cell = Cell::new(u16::MAX, u16::MAX);

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub player: String,
    pub program: String,
    /// When it was played, as RAWVF's `Timestamp`, which has no fixed form. Empty if unknown.
    pub(super) date: String,
    /// As RAWVF's `Mode`.
    pub(super) mode_name: String,
    /// The help that a game of ours had, or empty.
    pub(super) assistance: String,
    pub(super) field: Arc<Field>,
    pub(super) cell_pixels: u16,
    pub(super) click_options: ClickOptions,
    pub(super) mode: ReplayRules,
    pub(super) events: Vec<MouseEvent>,
    /// What the file says of the game, which running it must bear out.
    pub(super) ending: Ending,
    pub(super) length: Option<Millis>,
    left_seen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MouseEvent {
    /// Milliseconds on the file's own clock, which may start before or after the game's.
    pub time: i64,
    pub input: EventKind,
    /// Pixels from the field's top left.
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EventKind {
    Mouse(Action),
    ToggleMarks,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ReplayRules {
    Standard,
    /// Mines move only where no open number can tell, so the final layout shows all that the player saw.
    MovingMines,
    /// Names a rule that we lack.
    Lacking(Phrase),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Unstated,
    Won,
    Lost,
    NotWon,
}

/// A replay as our rules play it. Times count from the first cell opened.
#[derive(Clone, Debug)]
pub struct Played {
    pub game: Game,
    pub pointer: Vec<Pointer>,
    /// Those of the game's log, and the left and right clicks that missed the field.
    pub clicks: Clicks,
    /// When the game's clock started, on the file's.
    pub(super) origin: i64,
}

/// In cells from the field's top left. It may be off the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub time: Millis,
    pub x: f32,
    pub y: f32,
}

impl Played {
    /// An unfinished game lasts past its last click.
    pub fn time(&self) -> Millis {
        self.pointer.last().map_or(Millis(0), |last| last.time)
    }
}

impl Replay {
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// A sentence to show with a replay that runs, but whose rules were not quite ours.
    pub fn note(&self) -> Option<Phrase> {
        (self.mode == ReplayRules::MovingMines).then(|| phrase!("formats.moving-mines"))
    }

    /// Fails rather than give a game other than the one that was played.
    pub fn run(&self) -> Result<Played, Phrase> {
        if let ReplayRules::Lacking(rule) = &self.mode {
            return Err(phrase!("formats.lacking-rule", rule = rule.clone()));
        }
        if self.events.is_empty() {
            return Err(phrase!("formats.no-events"));
        }
        let played = self.play_events();
        let status = played.game.board().status();
        let ends_early = self.length.is_some_and(|length| played.time().0 + ROUNDING_MS < length.0);
        match self.ending {
            _ if ends_early && !played.game.board().is_over() => Err(cut_short()),
            Ending::Won if status != Status::Won => Err(phrase!("formats.not-won")),
            Ending::Lost if status != Status::Lost => Err(phrase!("formats.not-lost")),
            Ending::NotWon if status == Status::Won => Err(phrase!("formats.not-lost")),
            _ => Ok(played),
        }
    }

    fn play_events(&self) -> Played {
        let mut game = Game::new(board_to_clear(self.field.clone()));
        let (mut gesture, mut click_options) = (Gesture::default(), self.click_options);
        let mut pointer = Vec::with_capacity(self.events.len());
        let (mut origin, mut time, mut missed) = (None::<i64>, Millis(0), Clicks::default());
        let in_cells = |pixels| pixels as f32 / f32::from(self.cell_pixels);
        for event in &self.events {
            time = time.max(Millis(origin.map_or(0, |origin| (event.time - origin).max(0) as u64)));
            pointer.push(Pointer { time, x: in_cells(event.x), y: in_cells(event.y) });
            let action = match event.input {
                EventKind::Mouse(Action::Move) => continue,
                EventKind::Mouse(action) => action,
                EventKind::ToggleMarks => {
                    click_options.question_marks ^= true;
                    continue;
                }
            };
            match gesture.feed_on(game.board(), action, Some(self.cell_under(event))) {
                Some(Click::Left(OFF_FIELD)) => missed.left += u32::from(origin.is_some()),
                Some(Click::Right(OFF_FIELD)) => missed.right += u32::from(origin.is_some()),
                Some(Click::Chord(OFF_FIELD)) | None => {}
                Some(click) => _ = game.play(time, click.to_move(game.board(), click_options)),
            }
            if game.board().status() != Status::Ready {
                origin.get_or_insert(event.time);
            }
            if game.board().is_over() {
                break;
            }
        }
        let mut clicks = Clicks::of(game.log());
        clicks.left += missed.left;
        clicks.right += missed.right;
        Played { game, pointer, clicks, origin: origin.unwrap_or(0) }
    }

    fn cell_under(&self, event: &MouseEvent) -> Cell {
        let place =
            |pixels: i32| u16::try_from(pixels.div_euclid(self.cell_pixels.into())).unwrap_or(u16::MAX);
        let cell = Cell::new(place(event.x), place(event.y));
        if self.field.size().contains(cell) { cell } else { OFF_FIELD }
    }
}

/// For the readers.
impl Replay {
    pub(super) fn on(field: Arc<Field>) -> Replay {
        Replay {
            player: String::new(),
            program: String::new(),
            date: String::new(),
            mode_name: "Classic".to_owned(),
            assistance: String::new(),
            field,
            cell_pixels: CLASSIC_CELL_PIXELS,
            click_options: ClickOptions { question_marks: false, left_chords: false },
            mode: ReplayRules::Standard,
            events: Vec::new(),
            ending: Ending::Unstated,
            length: None,
            left_seen: false,
        }
    }

    pub(super) fn set_cell_pixels(&mut self, pixels: u64) -> Result<(), Phrase> {
        let valid = u16::try_from(pixels).ok().filter(|&pixels| pixels > 0);
        self.cell_pixels = valid.ok_or_else(|| phrase!("formats.cell-pixels", pixels = pixels))?;
        Ok(())
    }

    /// Takes one of the mode numbers that EVF and RMV share.
    pub(super) fn set_mode(&mut self, code: u16) {
        let (mode, name) = match code {
            0 => (ReplayRules::Standard, "Classic"),
            1 => (ReplayRules::Standard, "UPK"),
            2 => (ReplayRules::Lacking(phrase!("formats.rule-cheat")), "Cheat"),
            3 => (ReplayRules::Standard, "Density"),
            4 => (ReplayRules::Standard, "Win7"),
            5 => (ReplayRules::Standard, "Classic NG"),
            6 => (ReplayRules::Standard, "Strict NG"),
            7..=10 => (ReplayRules::MovingMines, "Lucky"),
            11..=16 => (ReplayRules::Lacking(phrase!("formats.rule-recursive")), ""),
            _ => (ReplayRules::Lacking(phrase!("formats.rule-unknown", mode = code)), ""),
        };
        (self.mode, self.mode_name) = (mode, name.to_owned());
    }

    pub(super) fn push(&mut self, event: MouseEvent) -> Result<(), Phrase> {
        if self.events.len() >= MAX_EVENTS {
            return Err(phrase!("formats.too-many-events", most = MAX_EVENTS));
        }
        if let EventKind::Mouse(
            action @ (Action::Press(Button::Left) | Action::Release(Button::Left) | Action::ShiftPress),
        ) = event.input
            && !std::mem::replace(&mut self.left_seen, true)
            && action == Action::Release(Button::Left)
        {
            // Viennasweeper begins to record at the release that starts the clock.
            self.events.push(MouseEvent { input: EventKind::Mouse(Action::Press(Button::Left)), ..event });
        }
        self.events.push(event);
        Ok(())
    }

    /// Adds a press and a release in the middle of a cell.
    pub(super) fn click(&mut self, time: i64, button: Button, cell: Cell) {
        let middle =
            |place: u16| i32::from(place) * i32::from(self.cell_pixels) + i32::from(self.cell_pixels / 2);
        let (x, y) = (middle(cell.x), middle(cell.y));
        let actions = [Action::Press(button), Action::Release(button)];
        self.events.extend(actions.map(|action| MouseEvent { time, input: EventKind::Mouse(action), x, y }));
        self.left_seen |= button == Button::Left;
    }
}

impl EventKind {
    /// The mouse codes that EVF and RMV share.
    pub fn of_code(code: u8) -> Option<EventKind> {
        let button = [Button::Left, Button::Right, Button::Middle].get(usize::from(code / 2).wrapping_sub(1));
        Some(EventKind::Mouse(match code {
            1 => Action::Move,
            _ if code.is_multiple_of(2) => Action::Press(*button?),
            _ => Action::Release(*button?),
        }))
    }
}

/// Microseconds since 1970 as ISO 8601. Files give 0 for no date.
pub(super) fn date(microseconds: i64) -> String {
    let date = DateTime::from_timestamp_micros(microseconds).filter(|_| microseconds > 0);
    date.map(|date| date.to_rfc3339_opts(SecondsFormat::AutoSi, true)).unwrap_or_default()
}

/// A player's or program's name, fit to stand on one line of a terminal, a window or a RAWVF file.
pub(super) fn name(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    String::from_iter(text.chars().filter(|symbol| !symbol.is_control()).take(MAX_NAME)).trim().to_owned()
}

/// The name and version that come before a copyright notice.
pub(super) fn program_name(bytes: &[u8]) -> String {
    let name = name(bytes);
    let notice = ["Copyright", "(c)"].iter().filter_map(|start| name.find(start)).min();
    name[..notice.unwrap_or(name.len())].trim_end_matches(['.', ' ']).to_owned()
}

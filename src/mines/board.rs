//! The rules of play: what is open and marked, and what each move does to that.

use std::sync::Arc;

use super::bits::Bits;
use super::flood::{Flood, Opened};
use super::{Field, Game, Position, Rules, WinRule};
use crate::game::{Effect, Playable};
use crate::grid::{Area, Cell, Size};
use crate::phrase;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Opens the neighbours of an open cell that has all its flags.
    Chord(Cell),
    Mark(Cell, Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Flag,
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    Ready,
    Playing,
    Won,
    Lost,
}

/// How a cell looks to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shown {
    Covered,
    Flag,
    Question,
    Number(u8),
    Mine,
    FatalMine,
    WrongFlag,
}

/// What taking a move back needs to know.
#[derive(Clone, Copy, Debug)]
enum Trace {
    /// The move's share of `Board::opened` starts here.
    OpenedFrom(usize),
    Replaced(Mark),
}

/// The end of a game changes no bits: what a win or a loss reveals follows from the status.
#[derive(Clone, Debug)]
pub struct Board {
    rules: Rules,
    field: Option<Arc<Field>>,
    open: Bits,
    flags: Bits,
    /// A `?` stays set under an open cell, ready for undo.
    questions: Bits,
    open_count: u32,
    open_mines: u32,
    flag_count: u32,
    right_flags: u32,
    traces: Vec<Trace>,
    opened: Vec<Opened>,
    flood: Flood,
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Move::Open(cell) | Move::Chord(cell) | Move::Mark(cell, _)) = self;
        cell
    }
}

impl Game {
    /// Hides the mines, which must happen before the first cell opens.
    pub fn lay(&mut self, field: Arc<Field>) -> Result<(), Phrase> {
        let board = self.board_mut();
        if board.field.is_some() || field.size() != board.size() || field.mines() != board.rules.mines {
            return Err(phrase!("mines.wrong-field"));
        }
        board.right_flags = board.flags.ones().filter(|&cell| field.is_mine(cell)).count() as u32;
        board.field = Some(field);
        Ok(())
    }
}

impl Board {
    /// A board that is not dealt yet. Flags can be set on it.
    pub fn new(rules: Rules) -> Board {
        let open = Bits::new(rules.size);
        Board {
            rules,
            field: None,
            flood: Flood::new(&open),
            open,
            flags: Bits::new(rules.size),
            questions: Bits::new(rules.size),
            open_count: 0,
            open_mines: 0,
            flag_count: 0,
            right_flags: 0,
            traces: Vec::new(),
            opened: Vec::new(),
        }
    }

    /// A board on a known field, whose size and mine count replace those in `rules`.
    pub fn on(field: Arc<Field>, rules: Rules) -> Board {
        let rules = Rules { size: field.size(), mines: field.mines(), ..rules };
        Board { field: Some(field), ..Board::new(rules) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn size(&self) -> Size {
        self.rules.size
    }

    pub fn field(&self) -> Option<&Arc<Field>> {
        self.field.as_ref()
    }

    /// The cells that moves have opened, a fatal mine included.
    pub fn open(&self) -> &Bits {
        &self.open
    }

    pub fn flags(&self) -> &Bits {
        &self.flags
    }

    pub fn status(&self) -> Status {
        let flagged = self.flag_count == self.rules.mines && self.right_flags == self.rules.mines;
        match self.open_count {
            0 => Status::Ready,
            _ if self.open_mines > 0 => Status::Lost,
            open if open == self.rules.safe_cells() => Status::Won,
            _ if flagged && self.rules.win == WinRule::ClearOrFlag => Status::Won,
            _ => Status::Playing,
        }
    }

    /// The counter's value: mines less flags.
    pub fn mines_left(&self) -> i32 {
        if self.status() == Status::Won { 0 } else { self.rules.mines as i32 - self.flag_count as i32 }
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        match (self.flags.get(cell), self.questions.get(cell)) {
            (true, _) => Mark::Flag,
            (_, true) => Mark::Question,
            _ => Mark::None,
        }
    }

    pub fn shown(&self, cell: Cell) -> Shown {
        let covered = match self.mark(cell) {
            Mark::None => Shown::Covered,
            Mark::Flag => Shown::Flag,
            Mark::Question => Shown::Question,
        };
        let Some(field) = &self.field else { return covered };
        match (self.status(), field.is_mine(cell)) {
            (Status::Won, true) => Shown::Flag,
            (Status::Won, false) => Shown::Number(field.number(cell)),
            (_, true) if self.open.get(cell) => Shown::FatalMine,
            (_, false) if self.open.get(cell) => Shown::Number(field.number(cell)),
            (Status::Lost, true) if covered != Shown::Flag => Shown::Mine,
            (Status::Lost, false) if covered == Shown::Flag => Shown::WrongFlag,
            _ => covered,
        }
    }

    /// What the moves have told the player. A fatal mine counts as covered.
    pub fn position(&self) -> Position {
        Position::seen(self.rules.mines, self.field.as_deref(), &self.open, &self.flags)
    }

    /// The position as it is on screen, where a win has opened the rest and flagged the mines.
    pub fn position_as_shown(&self) -> Position {
        let Some(field) = self.field.as_deref().filter(|_| self.status() == Status::Won) else {
            return self.position();
        };
        let mut safe = field.bits().clone();
        safe.invert();
        Position::seen(self.rules.mines, Some(field), &safe, field.bits())
    }

    pub fn can_open(&self, cell: Cell) -> bool {
        !self.open.get(cell) && !self.flags.get(cell)
    }

    fn set_mark(&mut self, cell: Cell, mark: Mark) {
        let gained = i32::from(mark == Mark::Flag) - i32::from(self.flags.get(cell));
        self.flag_count = self.flag_count.wrapping_add_signed(gained);
        if self.field.as_ref().is_some_and(|field| field.is_mine(cell)) {
            self.right_flags = self.right_flags.wrapping_add_signed(gained);
        }
        self.flags.set(cell, mark == Mark::Flag);
        self.questions.set(cell, mark == Mark::Question);
    }

    fn open_area(&mut self, area: Area) -> Area {
        let field = self.field.as_deref().expect("a move that opens cells was checked for a field");
        for cell in area.cells() {
            self.flood.open(cell, field, &self.flags, &mut self.open);
        }
        let from = self.opened.len();
        self.traces.push(Trace::OpenedFrom(from));
        self.opened.extend(self.flood.finish());
        self.count_opened(from, 1, area)
    }

    /// Adds to the counts, or with `sign` −1 takes from them, the cells opened since `from`.
    fn count_opened(&mut self, from: usize, sign: i32, mut area: Area) -> Area {
        let mines = self.field.as_ref().expect("cells were opened on a field").bits().words();
        for opened in &self.opened[from..] {
            let signed = |cells: u64| sign * cells.count_ones() as i32;
            self.open_count = self.open_count.wrapping_add_signed(signed(opened.cells));
            self.open_mines = self.open_mines.wrapping_add_signed(signed(opened.cells & mines[opened.word]));
            area = area.union(opened.area(self.open.stride()));
        }
        area
    }
}

impl Playable for Board {
    type Move = Move;

    fn effect(&self, play: Move) -> Effect {
        let changes = match (play, &self.field) {
            _ if !self.size().contains(play.cell()) => return Effect::Impossible,
            (Move::Open(cell), None) if self.can_open(cell) => return Effect::Impossible,
            (Move::Open(cell), _) => self.can_open(cell),
            (Move::Chord(_), None) => false,
            (Move::Chord(cell), Some(field)) => {
                self.open.get(cell)
                    && self.flags.around(cell) == field.number(cell)
                    && self.size().neighbours(cell).any(|other| self.can_open(other))
            }
            (Move::Mark(cell, mark), _) => !self.open.get(cell) && self.mark(cell) != mark,
        };
        if changes { Effect::Changes } else { Effect::Nothing }
    }

    fn make(&mut self, play: Move) -> Area {
        let area = match play {
            Move::Open(cell) => self.open_area(Area::of(cell)),
            Move::Chord(cell) => self.open_area(self.size().block(cell)),
            Move::Mark(cell, mark) => {
                self.traces.push(Trace::Replaced(self.mark(cell)));
                self.set_mark(cell, mark);
                Area::of(cell)
            }
        };
        if self.is_over() { self.size().area() } else { area }
    }

    fn take_back(&mut self, play: Move) -> Area {
        let area = if self.is_over() { self.size().area() } else { Area::of(play.cell()) };
        match self.traces.pop().expect("a move was made") {
            Trace::Replaced(mark) => {
                self.set_mark(play.cell(), mark);
                area
            }
            Trace::OpenedFrom(from) => {
                let area = self.count_opened(from, -1, area);
                for opened in self.opened.drain(from..) {
                    self.open.words_mut()[opened.word] &= !opened.cells;
                }
                area
            }
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }
}

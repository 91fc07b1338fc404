//! The rules of play: what is open and marked, and what each move does to that.

use std::sync::Arc;

use super::bits::Bits;
use super::flood::{Flood, Opened};
use super::unique::is_only_layout;
use super::{Field, Game, Position, Relocation, RelocationId, Rules, WinRule};
use crate::game::{Effect, Millis, Playable, Step};
use crate::grid::{Area, Cell, Size};
use crate::phrase;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Opens the neighbours of an open cell that has all its flags.
    Chord(Cell),
    Mark(Cell, Mark),
    /// Flags the covered neighbours of a number that has no more of them than mines. It needs
    /// [`Rules::auto_flags`], and a neighbour that has no flag yet.
    FlagAround(Cell),
    /// Opens every covered cell that has no flag, which wins or loses. It needs as many flags as mines.
    OpenRest,
    /// Moves mines unseen, just before a guess. Only [`Game::play_after`] and loading make one.
    Relocate(RelocationId),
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
    Replaced(Cell, Mark),
    /// This many traces before it are `Replaced`, and belong to the same move.
    FlaggedAround(u8),
    OpenedRest,
    Relocated(RelocationId),
}

/// How a game ended with safe cells that the player never opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shortcut {
    Flags,
    OpenRest,
}

/// The end of a game changes no bits: what a win or a loss reveals follows from the status.
#[derive(Clone, Debug)]
pub struct Board {
    rules: Rules,
    field: Option<Arc<Field>>,
    first_field: Option<Arc<Field>>,
    /// Those of the whole log, undone ones too, so that any copy of the board can be taken through it.
    relocations: Vec<Arc<Relocation>>,
    open: Bits,
    flags: Bits,
    /// A `?` stays set under an open cell, ready for undo.
    questions: Bits,
    open_count: u32,
    open_mines: u32,
    flag_count: u32,
    right_flags: u32,
    shortcut: Option<Shortcut>,
    explosion: Option<Cell>,
    /// The rule of version 1 of saved games, kept only for a game whose outcome depended on it.
    flags_win_unproved: bool,
    traces: Vec<Trace>,
    opened: Vec<Opened>,
    flood: Flood,
}

impl Move {
    /// The cell that was clicked, if the move is a click on the field.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Move::Open(cell) | Move::Chord(cell) | Move::Mark(cell, _) | Move::FlagAround(cell) => Some(cell),
            Move::OpenRest | Move::Relocate(_) => None,
        }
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
        (board.first_field, board.field) = (Some(field.clone()), Some(field));
        Ok(())
    }

    /// Like [`Game::play`], but first moves the mines. If the relocation does not fit the board, or the move would
    /// change nothing, neither is made.
    pub fn play_after(&mut self, time: Millis, relocation: Option<Relocation>, play: Move) -> Option<Area> {
        let Some(relocation) = relocation else { return self.play(time, play) };
        if self.step_for(play) != Some(Step::Play(play)) || !self.board().allows(&relocation) {
            return None;
        }
        let relocate = self.move_for(relocation);
        let moved = self.play(time, relocate);
        self.play(time, play).map(|area| area.including(moved))
    }

    /// Keeps the relocation, and returns the move that makes it. Like any move, that is checked when it is made.
    pub(crate) fn move_for(&mut self, relocation: Relocation) -> Move {
        let relocations = &mut self.board_mut().relocations;
        relocations.push(Arc::new(relocation));
        Move::Relocate(RelocationId::at(relocations.len() - 1))
    }

    /// For loading a game from when flags won without proof, after each move. If the move won only under
    /// that rule, it wins now, and the game keeps that rule.
    pub(crate) fn accept_unproved_flag_win(&mut self) {
        let board = self.board_mut();
        if board.awaits_proof() {
            board.flags_win_unproved = true;
            board.shortcut = Some(Shortcut::Flags);
        }
    }
}

impl Board {
    /// A board that is not dealt yet. Flags can be set on it.
    pub fn new(rules: Rules) -> Board {
        let open = Bits::new(rules.size);
        Board {
            rules: rules.normalised(),
            field: None,
            first_field: None,
            relocations: Vec::new(),
            flood: Flood::new(&open),
            open,
            flags: Bits::new(rules.size),
            questions: Bits::new(rules.size),
            open_count: 0,
            open_mines: 0,
            flag_count: 0,
            right_flags: 0,
            shortcut: None,
            explosion: None,
            flags_win_unproved: false,
            traces: Vec::new(),
            opened: Vec::new(),
        }
    }

    /// A board on a known field, whose size and mine count replace those in `rules`.
    pub fn on(field: Arc<Field>, rules: Rules) -> Board {
        let rules = Rules { size: field.size(), mines: field.mines(), ..rules };
        Board { first_field: Some(field.clone()), field: Some(field), ..Board::new(rules) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn size(&self) -> Size {
        self.rules.size
    }

    /// Where the mines are now.
    pub fn field(&self) -> Option<&Arc<Field>> {
        self.field.as_ref()
    }

    /// The layout as it was dealt, before any guess moved mines.
    pub fn first_field(&self) -> Option<&Arc<Field>> {
        self.first_field.as_ref()
    }

    pub fn relocation(&self, id: RelocationId) -> Option<&Relocation> {
        self.relocations.get(id.index()).map(Arc::as_ref)
    }

    fn allows(&self, relocation: &Relocation) -> bool {
        self.rules.moves_mines()
            && self.status() == Status::Playing
            && self.field.as_ref().is_some_and(|field| relocation.fits(field.bits(), &self.open))
    }

    /// Moves the mines, or moves them back.
    fn relocate(&mut self, id: RelocationId) -> Area {
        let relocation = &self.relocations[id.index()];
        let field = Arc::make_mut(self.field.as_mut().expect("the relocation was checked against a field"));
        field.relocate(relocation);
        for &cell in relocation.cells().iter().filter(|&&cell| self.flags.get(cell)) {
            self.right_flags = self.right_flags.wrapping_add_signed(if field.is_mine(cell) { 1 } else { -1 });
        }
        relocation.area().expect("a relocation that fits has cells")
    }

    /// The cells that the player has opened, a fatal mine included. [`Move::OpenRest`] adds none.
    pub fn open(&self) -> &Bits {
        &self.open
    }

    pub fn flags(&self) -> &Bits {
        &self.flags
    }

    pub fn status(&self) -> Status {
        match self.open_count {
            0 => Status::Ready,
            _ if self.open_mines > 0 => Status::Lost,
            open if open == self.rules.safe_cells() => Status::Won,
            _ if self.shortcut.is_none() => Status::Playing,
            _ if self.flags_are_right() => Status::Won,
            _ => Status::Lost,
        }
    }

    pub(crate) fn flags_win_unproved(&self) -> bool {
        self.flags_win_unproved
    }

    fn flags_are_right(&self) -> bool {
        self.flag_count == self.rules.mines && self.right_flags == self.rules.mines
    }

    /// Whether a proof is all that a win by flags still needs.
    fn awaits_proof(&self) -> bool {
        self.flags_are_right() && self.rules.win == WinRule::ClearOrFlag && self.status() == Status::Playing
    }

    fn check_flag_win(&mut self) {
        let is_proved = |field| self.flags_win_unproved || is_only_layout(field, &self.open);
        if self.awaits_proof() && self.field.as_deref().is_some_and(is_proved) {
            self.shortcut = Some(Shortcut::Flags);
        }
    }

    /// The counter's value: mines less flags.
    pub fn mines_left(&self) -> i32 {
        if self.status() == Status::Won { 0 } else { self.rules.mines as i32 - self.flag_count as i32 }
    }

    /// The safe cells that still look covered or flagged.
    pub fn safe_cells_left(&self) -> u32 {
        match self.shortcut {
            Some(_) => self.flag_count - self.right_flags,
            None => self.rules.safe_cells() - (self.open_count - self.open_mines),
        }
    }

    /// A mine that lost the game: the first in reading order, if the move opened several.
    pub fn explosion(&self) -> Option<Cell> {
        self.explosion
    }

    /// The first mine that `play` opened, where that move has just lost the game.
    fn find_explosion(&self, play: Move) -> Option<Cell> {
        let field = self.field.as_deref()?;
        match play.cell() {
            Some(cell) => {
                self.size().block(cell).cells().find(|&cell| self.open.get(cell) && field.is_mine(cell))
            }
            None => field.bits().ones().find(|&mine| !self.flags.get(mine)),
        }
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        match (self.flags.get(cell), self.questions.get(cell)) {
            (true, _) => Mark::Flag,
            (_, true) => Mark::Question,
            _ => Mark::None,
        }
    }

    fn shown_covered(&self, cell: Cell) -> Shown {
        match self.mark(cell) {
            Mark::None => Shown::Covered,
            Mark::Flag => Shown::Flag,
            Mark::Question => Shown::Question,
        }
    }

    /// Like [`Board::shown`], but a loss reveals neither the other mines nor which flags were wrong.
    pub fn shown_without_mines(&self, cell: Cell) -> Shown {
        match self.shown(cell) {
            Shown::Mine | Shown::WrongFlag => self.shown_covered(cell),
            shown => shown,
        }
    }

    pub fn shown(&self, cell: Cell) -> Shown {
        let covered = self.shown_covered(cell);
        let Some(field) = &self.field else { return covered };
        let open = self.open.get(cell) || self.shortcut.is_some() && covered != Shown::Flag;
        match (self.status(), field.is_mine(cell)) {
            (Status::Won, true) => Shown::Flag,
            (Status::Won, false) => Shown::Number(field.number(cell)),
            (_, true) if open => Shown::FatalMine,
            (_, false) if open => Shown::Number(field.number(cell)),
            (Status::Lost, true) if covered != Shown::Flag => Shown::Mine,
            (Status::Lost, false) if covered == Shown::Flag => Shown::WrongFlag,
            _ => covered,
        }
    }

    /// What the moves have told the player. A fatal mine counts as covered.
    pub fn position(&self) -> Position {
        Position::seen(self.rules.mines, self.field.as_deref(), &self.open, &self.flags)
    }

    /// The position as it is on screen, where the end of the game may have opened the rest.
    pub fn position_as_shown(&self) -> Position {
        let flags = match (self.field.as_deref(), self.status()) {
            (Some(field), Status::Won) => field.bits(),
            _ if self.shortcut == Some(Shortcut::OpenRest) => &self.flags,
            _ => return self.position(),
        };
        let mut open = flags.clone();
        open.invert();
        Position::seen(self.rules.mines, self.field.as_deref(), &open, flags)
    }

    pub fn can_open(&self, cell: Cell) -> bool {
        !self.open.get(cell) && !self.flags.get(cell)
    }

    /// Whether [`Move::FlagAround`] can be made on this cell.
    pub fn can_flag_around(&self, cell: Cell) -> bool {
        let covered = || self.size().neighbours(cell).filter(|&other| !self.open.get(other));
        self.rules.auto_flags
            && self.size().contains(cell)
            && self.open.get(cell)
            && self.field.as_ref().is_some_and(|field| usize::from(field.number(cell)) == covered().count())
            && covered().any(|other| !self.flags.get(other))
    }

    fn replace_mark(&mut self, cell: Cell, mark: Mark) {
        self.traces.push(Trace::Replaced(cell, self.mark(cell)));
        self.set_mark(cell, mark);
    }

    fn flag_around(&mut self, number: Cell) -> Area {
        let before = self.traces.len();
        for cell in self.size().neighbours(number) {
            if self.can_open(cell) {
                self.replace_mark(cell, Mark::Flag);
            }
        }
        self.traces.push(Trace::FlaggedAround((self.traces.len() - before) as u8));
        self.size().block(number)
    }

    /// Reverses the last trace, and returns `area` with the cells that this changed.
    fn undo_trace(&mut self, area: Area) -> Area {
        match self.traces.pop().expect("a move was made") {
            Trace::OpenedRest => area,
            Trace::Relocated(id) => self.relocate(id),
            Trace::Replaced(cell, mark) => {
                self.set_mark(cell, mark);
                area.union(Area::of(cell))
            }
            Trace::FlaggedAround(flags) => (0..flags).fold(area, |area, _| self.undo_trace(area)),
            Trace::OpenedFrom(from) => {
                let area = self.count_opened(from, -1, area);
                for opened in self.opened.drain(from..) {
                    self.open.words_mut()[opened.word] &= !opened.cells;
                }
                area
            }
        }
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
            _ if play.cell().is_some_and(|cell| !self.size().contains(cell)) => return Effect::Impossible,
            (Move::OpenRest, _) if self.status() == Status::Playing && self.mines_left() == 0 => true,
            (Move::OpenRest, _) => return Effect::Impossible,
            (Move::Relocate(id), _) if self.relocation(id).is_some_and(|it| self.allows(it)) => true,
            (Move::Relocate(_), _) => return Effect::Impossible,
            (Move::FlagAround(cell), _) if self.can_flag_around(cell) => true,
            (Move::FlagAround(_), _) => return Effect::Impossible,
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
                self.replace_mark(cell, mark);
                Area::of(cell)
            }
            Move::FlagAround(cell) => self.flag_around(cell),
            Move::Relocate(id) => {
                self.traces.push(Trace::Relocated(id));
                return self.relocate(id);
            }
            Move::OpenRest => {
                self.traces.push(Trace::OpenedRest);
                self.shortcut = Some(Shortcut::OpenRest);
                self.size().area()
            }
        };
        self.check_flag_win();
        if self.status() == Status::Lost {
            self.explosion = self.find_explosion(play);
        }
        if self.is_over() { self.size().area() } else { area }
    }

    fn take_back(&mut self, play: Move) -> Area {
        let area = play.cell().filter(|_| !self.is_over()).map_or(self.size().area(), Area::of);
        (self.shortcut, self.explosion) = (None, None);
        self.undo_trace(area)
    }

    fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    fn use_current_rules(&mut self) {
        self.flags_win_unproved = false;
    }

    fn prepares(play: Move) -> bool {
        matches!(play, Move::Relocate(_))
    }
}

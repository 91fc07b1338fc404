//! Describes a move as the player saw it, so that the solver can judge it without the layout.

use crate::game::{Effect, Playable};
use crate::grid::Cell;
use crate::mines::{Board, Move};

/// A click that opens cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpeningClick {
    Cell(Cell),
    Chord {
        number: Cell,
        /// The number's covered neighbours that had no flag.
        cells: Vec<Cell>,
        /// A mine among them, which the player saw explode.
        hit: Option<Cell>,
    },
}

impl OpeningClick {
    /// What `play` opens on the board as it was before the move. Nothing if it opens no cell.
    pub fn of(before: &Board, play: Move) -> Option<OpeningClick> {
        match play {
            _ if !matches!(before.effect(play), Effect::Changes) => None,
            Move::Open(cell) => Some(OpeningClick::Cell(cell)),
            Move::Chord(number) => {
                let field = before.field()?;
                let cells =
                    Vec::from_iter(before.size().neighbours(number).filter(|&cell| before.can_open(cell)));
                let hit = cells.iter().copied().find(|&cell| field.is_mine(cell));
                Some(OpeningClick::Chord { number, cells, hit })
            }
            _ => None,
        }
    }

    /// The cell under the pointer.
    pub fn clicked(&self) -> Cell {
        let (OpeningClick::Cell(cell) | OpeningClick::Chord { number: cell, .. }) = self;
        *cell
    }

    /// The cells that the click itself opens, without those that a zero opens in turn.
    pub fn cells(&self) -> &[Cell] {
        match self {
            OpeningClick::Cell(cell) => std::slice::from_ref(cell),
            OpeningClick::Chord { cells, .. } => cells,
        }
    }
}

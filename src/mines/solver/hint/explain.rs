//! Explains a deduction as a player would find it: by one number, then by two, then by as few as possible.

use super::finding::{Finding, Hint, safe_hint};
use super::proof::Prover;
use crate::grid::Cell;
use crate::mines::solver::Halt;
use crate::mines::solver::deduce::{Constraint, Fact, Known, Pair, Spot};
use crate::mines::solver::nearby::{around, distance};
use crate::mines::{Position, Seen};
use crate::{Stop, phrase};

/// What the player can be taken to know: the numbers in view, and those flags that are proved right.
pub struct Explainer<'a> {
    position: &'a Position,
    solved: &'a Known,
    view: Known,
    near: Cell,
    /// A wrong flag misleads, so it is shown before anything else.
    pub flags_only: bool,
    /// Mines without a flag that one number proves, each with that number.
    obvious: Vec<(Spot, Spot)>,
}

impl<'a> Explainer<'a> {
    pub fn new(
        position: &'a Position,
        solved: &'a Known,
        near: Cell,
        centre: Cell,
        reach: i32,
    ) -> Explainer<'a> {
        let wanted = around(position, centre, reach);
        let mut view = Known::within(position, wanted.intersection(solved.area()).unwrap_or(solved.area()));
        for cell in view.area().cells() {
            if position.get(cell) == Seen::FLAG && solved.fact(solved.spot(cell)) == Fact::Mine {
                view.decide(view.spot(cell), true);
            }
        }
        view.watch_all();
        view.tidy();
        Explainer { position, solved, view, near, flags_only: false, obvious: Vec::new() }
    }

    pub fn simplest(mut self, stop: Stop) -> Result<Option<Hint>, Halt> {
        if let Some(hint) = self.by_one_number() {
            return Ok(Some(hint));
        }
        self.mark_obvious_mines();
        match self.by_one_number().or_else(|| self.by_two_numbers()) {
            Some(hint) => Ok(Some(hint)),
            None => self.by_many_numbers(stop),
        }
    }

    /// Where no cell is safe, a player who sets flags is first shown the mines that lack one.
    pub fn overlooked_mine(mut self) -> Option<Hint> {
        self.view.area().cells().find(|&cell| self.position.get(cell) == Seen::FLAG)?;
        self.mark_obvious_mines();
        let obvious = self.obvious.iter().min_by_key(|&&(mine, _)| self.rank(mine));
        obvious.map(|&(mine, number)| self.obvious_mine(mine, number)).or_else(|| self.by_two_numbers())
    }

    fn rank(&self, spot: Spot) -> u64 {
        distance(self.view.cell(spot), self.near)
    }

    fn is_wanted(&self, spot: Spot) -> bool {
        !self.flags_only || self.position.get(self.view.cell(spot)) == Seen::FLAG
    }

    fn constraints(&self) -> impl Iterator<Item = Constraint> {
        self.view.frontier().iter().map(|&spot| self.view.constraint(spot))
    }

    fn number(&self, spot: Spot) -> u8 {
        self.position.get(self.view.cell(spot)).number().unwrap_or_default()
    }

    fn cells(&self, spots: impl IntoIterator<Item = Spot>) -> Vec<Cell> {
        spots.into_iter().map(|spot| self.view.cell(spot)).collect()
    }

    fn mark_obvious_mines(&mut self) {
        for constraint in self
            .constraints()
            .filter(|constraint| u32::from(constraint.need) == constraint.cells.count_ones())
            .collect::<Vec<_>>()
        {
            for mine in self.view.offsets.around(constraint.spot, self.view.unknown_around(constraint.spot)) {
                self.view.decide(mine, true);
                self.obvious.push((mine, constraint.spot));
            }
        }
        self.obvious.sort_unstable();
        self.view.watch_all();
        self.view.tidy();
    }

    /// The unflagged mines that a proof from this number depends on.
    fn unflagged(&self, number: Spot) -> impl Iterator<Item = (Spot, Spot)> {
        let mines = self.view.offsets.around(number, self.view.mines_around(number));
        mines.filter_map(|mine| {
            Some(self.obvious[self.obvious.binary_search_by_key(&mine, |found| found.0).ok()?])
        })
    }

    fn obvious_mine(&self, mine: Spot, number: Spot) -> Hint {
        let reason = phrase!("hint.mine-one", count = self.number(number));
        Hint { cell: self.view.cell(mine), finding: Finding::Mine, evidence: self.cells([number]), reason }
    }

    /// A harder proof is given one step at a time, starting with the unflagged mines that it depends on.
    fn prerequisite(&self, numbers: &[Spot]) -> Option<Hint> {
        let (mine, number) = numbers.iter().find_map(|&number| self.unflagged(number).next())?;
        Some(self.obvious_mine(mine, number))
    }

    fn by_one_number(&self) -> Option<Hint> {
        let done = self.constraints().filter(|constraint| constraint.need == 0);
        let proofs = done.flat_map(|constraint| {
            self.view
                .offsets
                .around(constraint.spot, constraint.cells)
                .map(move |safe| (safe, constraint.spot))
        });
        let (safe, number) = proofs
            .filter(|&(spot, _)| self.is_wanted(spot))
            .min_by_key(|&(safe, number)| (self.rank(safe), self.unflagged(number).count()))?;
        let mut evidence = Vec::from_iter(self.unflagged(number).map(|(_, proof)| proof));
        let count = self.number(number);
        let reason = match count {
            0 => phrase!("hint.safe-zero"),
            _ if evidence.is_empty() => phrase!("hint.safe-one", count = count),
            _ => phrase!("hint.safe-two-steps", count = count),
        };
        evidence.sort_unstable();
        evidence.dedup();
        evidence.insert(0, number);
        Some(safe_hint(self.position, self.view.cell(safe), self.cells(evidence), reason))
    }

    fn by_two_numbers(&self) -> Option<Hint> {
        let pairs = self.view.frontier().iter().flat_map(|&spot| self.view.pairs(spot));
        let proofs = pairs.flat_map(|pair| {
            let (constraint, cells) =
                if pair.safe != 0 { (pair.fewer, pair.safe) } else { (pair.more, pair.mines) };
            self.view.offsets.around(constraint.spot, cells).map(move |spot| (spot, pair))
        });
        let (spot, Pair { more, mines, fewer, safe }) = proofs
            .filter(|&(spot, _)| self.is_wanted(spot))
            .min_by_key(|&(spot, pair)| (pair.safe == 0, pair.mines != 0, self.rank(spot)))?;
        let numbers = [more.spot, fewer.spot];
        self.prerequisite(&numbers).or_else(|| {
            let (cell, evidence) = (self.view.cell(spot), self.cells(numbers));
            let reason = match (mines, safe) {
                (0, _) => phrase!("hint.safe-inside", count = fewer.need),
                (_, 0) => phrase!("hint.mine-pair", count = fewer.need, needed = more.need),
                _ => phrase!("hint.safe-pair", count = fewer.need, needed = more.need),
            };
            let reason = reason.with("far", self.number(if safe == 0 { fewer.spot } else { more.spot }));
            let reason = reason.with("near", self.number(if safe == 0 { more.spot } else { fewer.spot }));
            Some(match safe {
                0 => Hint { cell, finding: Finding::Mine, evidence, reason },
                _ => safe_hint(self.position, cell, evidence, reason),
            })
        })
    }

    /// Of the nearest safe cells, takes the one that the fewest numbers prove.
    fn by_many_numbers(&mut self, stop: Stop) -> Result<Option<Hint>, Halt> {
        let in_view = self.solved.safe.iter().map(|&spot| self.solved.cell(spot));
        let in_view =
            in_view.filter(|&cell| self.view.area().contains(cell)).map(|cell| self.view.spot(cell));
        let mut targets = Vec::from_iter(in_view.filter(|&spot| self.is_wanted(spot)));
        targets.sort_unstable_by_key(|&spot| self.rank(spot));
        let mut prover = Prover::new(&mut self.view);
        let mut best: Option<(Spot, Vec<Spot>)> = None;
        for target in targets {
            if stop() {
                return Err(Halt::Stopped);
            } else if prover.is_spent() {
                break;
            } else if let Some(proof) = prover.shortest(target)
                && best.as_ref().is_none_or(|(_, shortest)| proof.len() < shortest.len())
            {
                best = Some((target, proof));
            }
        }
        Ok(best.map(|(target, numbers)| {
            self.prerequisite(&numbers).unwrap_or_else(|| {
                safe_hint(
                    self.position,
                    self.view.cell(target),
                    self.cells(numbers),
                    phrase!("hint.safe-many"),
                )
            })
        }))
    }
}

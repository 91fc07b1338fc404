//! Finds a few numbers that prove a cell safe or a mine, where one or two are not enough.

use super::advice::distance;
use super::count::local_odds;
use super::known::{Clue, Known, Spot};
use super::part::Builder;

/// The multiplications that all searches of one prover may spend.
const WORK: usize = 8_000_000;
/// What setting up a count costs for each clue.
const CLUE_WORK: usize = 300;

pub struct Prover<'a> {
    view: &'a Known,
    /// The frontier, and where each of its parts ends.
    clues: Vec<Clue>,
    ends: Vec<usize>,
    builder: Builder,
    work: usize,
}

impl<'a> Prover<'a> {
    pub fn new(view: &'a mut Known) -> Prover<'a> {
        let (mut clues, mut ends) = (Vec::new(), Vec::new());
        view.connect(&mut clues, &mut ends);
        Prover { view, clues, ends, builder: Builder::default(), work: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.work > WORK
    }

    /// Takes in ever more of the nearest numbers until they decide the cell, then drops the needless ones.
    pub fn shortest(&mut self, target: Spot) -> Option<Vec<Spot>> {
        let beside = self.view.steps.around(target, self.view.clues_around(target)).next()?;
        let place = self.clues.iter().position(|clue| clue.spot == beside)?;
        let part = self.ends.partition_point(|&end| end <= place);
        let start = part.checked_sub(1).map_or(0, |before| self.ends[before]);
        let mut clues = self.clues[start..self.ends[part]].to_vec();
        clues.sort_unstable_by_key(|clue| distance(self.view.cell(clue.spot), self.view.cell(target)));
        let mut enough = clues.len().min(6);
        while !self.proves(target, &clues[..enough]) {
            if enough == clues.len() || self.is_spent() {
                return None;
            }
            enough = clues.len().min(2 * enough);
        }
        clues.truncate(enough);
        for index in (0..enough).rev() {
            let clue = clues.remove(index);
            if self.is_spent() || clues.is_empty() || !self.proves(target, &clues) {
                clues.insert(index, clue);
            }
        }
        Some(clues.iter().map(|clue| clue.spot).collect())
    }

    fn proves(&mut self, target: Spot, clues: &[Clue]) -> bool {
        let counted = local_odds(&mut self.builder, clues, self.view.steps, 0.0, WORK / 2);
        self.work += counted.as_ref().map_or(WORK / 2, |(part, _)| part.work + CLUE_WORK * clues.len());
        counted.is_ok_and(|(part, shares)| {
            part.groups.iter().zip(shares).any(|(group, share)| {
                (share.mines == 0.0 || share.safe == 0.0) && group.cells.contains(&target)
            })
        })
    }
}

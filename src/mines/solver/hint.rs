//! Hints: the simplest proof near the player, with its reason in words.

use super::advice::{REACH, around, distance, nearest_safe, survey};
use super::count::{Counter, Effort, local_odds};
use super::guess::{self, Why};
use super::known::{Clue, Fact, Known, Pair, Spot};
use super::part::Builder;
use super::{Chance, Halt};
use crate::grid::Cell;
use crate::mines::{Position, Seen};
use crate::text::Phrase;
use crate::{Stop, phrase};

/// The multiplications that the search for a short proof may spend.
const PROOF_WORK: usize = 4_000_000;
/// On a huge field, a proof by the number of mines highlights only the nearest numbers.
const MOST_EVIDENCE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub cell: Cell,
    pub finding: Finding,
    /// The numbers that prove it.
    pub evidence: Vec<Cell>,
    pub reason: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Safe,
    Mine,
    /// The cell is flagged, but safe.
    WrongFlag,
    /// No cell is safe, and this is the best to try.
    Guess {
        chance: f64,
        exact: bool,
    },
}

/// Fails if the position contradicts itself or has nothing left to open, or on `stop`.
pub fn hint(position: &Position, near: Cell, stop: Stop) -> Result<Hint, Phrase> {
    let mut counter = Counter::new(Effort::QUICK, stop);
    let mut solved = survey(position, near, &mut counter)?;
    let Some(safe) = nearest_safe(&solved, near) else {
        let mine = Lesson::new(position, &solved, near, near, REACH).overlooked_mine();
        return mine.map_or_else(|| best_guess(&mut solved, &mut counter), Ok);
    };
    let centre =
        if solved.is_whole() && !around(position, near, REACH / 2).contains(safe) { safe } else { near };
    // Deductions build on each other, but the first one made needs no other safe cell.
    let first = solved.cell(solved.safe[0]);
    for (centre, reach) in [(centre, REACH), (first, 4 * REACH)] {
        if let Some(hint) = Lesson::new(position, &solved, near, centre, reach).simplest(stop)? {
            return Ok(hint);
        }
    }
    Ok(by_mine_count(position, &solved, first))
}

fn best_guess(solved: &mut Known, counter: &mut Counter) -> Result<Hint, Phrase> {
    let guess = guess::choose(solved, counter)?.ok_or_else(|| phrase!("solver.nothing-to-open"))?;
    let (chance, exact) = (guess.chance.value(), matches!(guess.chance, Chance::Exact(_)));
    let percent = percent(chance);
    let reason = match guess.why {
        _ if !exact => phrase!("hint.guess-estimate", percent = percent),
        Why::Unavoidable => phrase!("hint.guess-unavoidable", percent = percent),
        Why::Best => phrase!("hint.guess", percent = percent),
    };
    Ok(Hint {
        cell: solved.cell(guess.spot),
        finding: Finding::Guess { chance, exact },
        evidence: Vec::new(),
        reason,
    })
}

/// A chance in whole percent, where only certainty reads as 0 or 100.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1".to_owned(),
        100.0 if chance < 1.0 => ">99".to_owned(),
        percent => (percent as u8).to_string(),
    }
}

fn safe_hint(position: &Position, cell: Cell, evidence: Vec<Cell>, reason: Phrase) -> Hint {
    match position.get(cell) {
        Seen::FLAG => Hint {
            cell,
            finding: Finding::WrongFlag,
            evidence,
            reason: phrase!("hint.wrong-flag", reason = reason),
        },
        _ => Hint { cell, finding: Finding::Safe, evidence, reason },
    }
}

fn by_mine_count(position: &Position, solved: &Known, cell: Cell) -> Hint {
    // The numbers that a single number's mines leave unsettled.
    let mut known = Known::within(position, around(position, cell, 4 * REACH));
    known.watch_all();
    known.tidy();
    let unsettled = |&&spot: &&Spot| {
        let mut cells = known.steps.around(spot, known.unknown_around(spot));
        cells.any(|other| solved.fact(solved.spot(known.cell(other))) != Fact::Mine)
    };
    let mut evidence =
        Vec::from_iter(known.frontier().iter().filter(unsettled).map(|&spot| known.cell(spot)));
    evidence.sort_unstable_by_key(|&other| distance(other, cell));
    evidence.truncate(MOST_EVIDENCE);
    let count = position.mines();
    let reason = match known.clues_around(known.spot(cell)) {
        _ if evidence.is_empty() => phrase!("hint.count-found", count = count),
        0 => phrase!("hint.count-used", count = count),
        _ => phrase!("hint.count", count = count),
    };
    safe_hint(position, cell, evidence, reason)
}

/// What the player can be taken to know: the numbers in view, and those flags that are proved right.
struct Lesson<'a> {
    position: &'a Position,
    solved: &'a Known,
    view: Known,
    near: Cell,
    /// Mines without a flag that one number proves, each with that number.
    obvious: Vec<(Spot, Spot)>,
}

impl<'a> Lesson<'a> {
    fn new(position: &'a Position, solved: &'a Known, near: Cell, centre: Cell, reach: i32) -> Lesson<'a> {
        let wanted = around(position, centre, reach);
        let mut view = Known::within(position, wanted.intersection(solved.area()).unwrap_or(solved.area()));
        for cell in view.area().cells() {
            if position.get(cell) == Seen::FLAG && solved.fact(solved.spot(cell)) == Fact::Mine {
                view.decide(view.spot(cell), true);
            }
        }
        view.watch_all();
        view.tidy();
        Lesson { position, solved, view, near, obvious: Vec::new() }
    }

    fn simplest(mut self, stop: Stop) -> Result<Option<Hint>, Halt> {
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
    fn overlooked_mine(mut self) -> Option<Hint> {
        self.view.area().cells().find(|&cell| self.position.get(cell) == Seen::FLAG)?;
        self.mark_obvious_mines();
        let obvious = self.obvious.iter().min_by_key(|&&(mine, _)| self.rank(mine));
        obvious.map(|&(mine, number)| self.obvious_mine(mine, number)).or_else(|| self.by_two_numbers())
    }

    /// Wrong flags come first, as they mislead; then the nearest cell.
    fn rank(&self, spot: Spot) -> (bool, u64) {
        let cell = self.view.cell(spot);
        (self.position.get(cell) != Seen::FLAG, distance(cell, self.near))
    }

    fn clues(&self) -> impl Iterator<Item = Clue> {
        self.view.frontier().iter().map(|&spot| self.view.clue(spot))
    }

    fn number(&self, spot: Spot) -> u8 {
        self.position.get(self.view.cell(spot)).number().unwrap_or_default()
    }

    fn cells(&self, spots: impl IntoIterator<Item = Spot>) -> Vec<Cell> {
        spots.into_iter().map(|spot| self.view.cell(spot)).collect()
    }

    fn mark_obvious_mines(&mut self) {
        for clue in
            self.clues().filter(|clue| u32::from(clue.need) == clue.cells.count_ones()).collect::<Vec<_>>()
        {
            for mine in self.view.steps.around(clue.spot, self.view.unknown_around(clue.spot)) {
                self.view.decide(mine, true);
                self.obvious.push((mine, clue.spot));
            }
        }
        self.obvious.sort_unstable();
        self.view.watch_all();
        self.view.tidy();
    }

    /// The mines without a flag that this number's proof leans on.
    fn unflagged(&self, number: Spot) -> impl Iterator<Item = (Spot, Spot)> {
        let mines = self.view.steps.around(number, self.view.mines_around(number));
        mines.filter_map(|mine| {
            Some(self.obvious[self.obvious.binary_search_by_key(&mine, |found| found.0).ok()?])
        })
    }

    fn obvious_mine(&self, mine: Spot, number: Spot) -> Hint {
        let reason = phrase!("hint.mine-one", count = self.number(number));
        Hint { cell: self.view.cell(mine), finding: Finding::Mine, evidence: self.cells([number]), reason }
    }

    /// A harder proof is told a step at a time: first come the mines that it leans on.
    fn groundwork(&self, numbers: &[Spot]) -> Option<Hint> {
        let (mine, number) = numbers.iter().find_map(|&number| self.unflagged(number).next())?;
        Some(self.obvious_mine(mine, number))
    }

    fn by_one_number(&self) -> Option<Hint> {
        let done = self.clues().filter(|clue| clue.need == 0);
        let proofs = done.flat_map(|clue| {
            self.view.steps.around(clue.spot, clue.cells).map(move |safe| (safe, clue.spot))
        });
        let (safe, number) =
            proofs.min_by_key(|&(safe, number)| (self.rank(safe), self.unflagged(number).count()))?;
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
            let (clue, cells) =
                if pair.safe != 0 { (pair.fewer, pair.safe) } else { (pair.more, pair.mines) };
            self.view.steps.around(clue.spot, cells).map(move |spot| (spot, pair))
        });
        let (spot, Pair { more, mines, fewer, safe }) =
            proofs.min_by_key(|&(spot, pair)| (pair.safe == 0, pair.mines != 0, self.rank(spot)))?;
        let numbers = [more.spot, fewer.spot];
        self.groundwork(&numbers).or_else(|| {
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
        let (mut clues, mut ends) = (Vec::new(), Vec::new());
        self.view.connect(&mut clues, &mut ends);
        let in_view = self.solved.safe.iter().map(|&spot| self.solved.cell(spot));
        let in_view =
            in_view.filter(|&cell| self.view.area().contains(cell)).map(|cell| self.view.spot(cell));
        let mut targets = Vec::from_iter(in_view.filter(|&spot| self.view.clues_around(spot) != 0));
        targets.sort_unstable_by_key(|&spot| self.rank(spot));
        let mut prover = Prover { view: &self.view, builder: Builder::default(), work: 0 };
        let mut best: Option<(Spot, Vec<Clue>)> = None;
        for target in targets {
            if stop() {
                return Err(Halt::Stopped);
            } else if prover.work > PROOF_WORK * if best.is_some() { 1 } else { 4 } {
                break;
            }
            let touches =
                |clue: &Clue| self.view.steps.around(clue.spot, clue.cells).any(|spot| spot == target);
            let Some(place) = clues.iter().position(touches) else { continue };
            let part = ends.partition_point(|&end| end <= place);
            let start = part.checked_sub(1).map_or(0, |before| ends[before]);
            if let Some(proof) = prover.shortest(target, clues[start..ends[part]].to_vec())
                && best.as_ref().is_none_or(|(_, shortest)| proof.len() < shortest.len())
            {
                best = Some((target, proof));
            }
        }
        Ok(best.map(|(target, proof)| {
            let numbers = Vec::from_iter(proof.iter().map(|clue| clue.spot));
            self.groundwork(&numbers).unwrap_or_else(|| {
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

struct Prover<'a> {
    view: &'a Known,
    builder: Builder,
    work: usize,
}

impl Prover<'_> {
    fn proves(&mut self, target: Spot, clues: &[Clue]) -> bool {
        if clues.is_empty() {
            return false;
        }
        let counted = local_odds(&mut self.builder, clues, self.view.steps, 0.0, 2 * PROOF_WORK);
        self.work += counted.as_ref().map_or(2 * PROOF_WORK, |(part, _)| part.work + 200 * clues.len());
        counted.is_ok_and(|(part, shares)| {
            part.groups
                .iter()
                .zip(shares)
                .any(|(group, share)| share.mines == 0.0 && group.cells.contains(&target))
        })
    }

    /// Takes in ever more of the nearest clues until they prove the cell safe, then drops the needless ones.
    fn shortest(&mut self, target: Spot, mut clues: Vec<Clue>) -> Option<Vec<Clue>> {
        clues.sort_unstable_by_key(|clue| distance(self.view.cell(clue.spot), self.view.cell(target)));
        let mut enough = clues.len().min(6);
        while !self.proves(target, &clues[..enough]) {
            if enough == clues.len() {
                return None;
            }
            enough = clues.len().min(2 * enough);
        }
        clues.truncate(enough);
        let limit = self.work + PROOF_WORK;
        for index in (0..enough).rev() {
            let clue = clues.remove(index);
            if self.work > limit || !self.proves(target, &clues) {
                clues.insert(index, clue);
            }
        }
        Some(clues)
    }
}

//! The odds of every unknown cell: exact where the work allows, and otherwise estimated from patches.

mod patch;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use patch::local_odds;

use super::join::{Joiner, Rest};
use super::known::{Clue, Known, Spot};
use super::part::{Builder, Part, Share, Uncounted};
use super::{Chance, Halt};
use crate::Stop;

/// The multiplications that one count may spend. It is work and not time, so that results repeat.
#[derive(Clone, Copy)]
pub struct Effort(usize);

impl Effort {
    /// For moves and hints, which must come at once.
    pub const QUICK: Effort = Effort(20_000_000);
    pub const THOROUGH: Effort = Effort(100_000_000);
}

/// What each of a part's clues may cost when the effort is spent.
const WORK_PER_CLUE: usize = 500;
/// Parts beyond this many cells in all are only estimated, which bounds the memory.
const MOST_CELLS: u32 = 1_000_000;
/// Bounds the memory that remembered parts take.
const REMEMBERED_WORK: usize = 4_000_000;

/// Counts positions. The results are those of the last [`Counter::weigh`].
pub struct Counter<'a> {
    effort: Effort,
    stop: Stop<'a>,
    builder: Builder,
    joiner: Joiner,
    /// Most parts are the same from one position to the next.
    remembered: FxHashMap<Box<[Clue]>, Rc<Part>>,
    remembered_work: usize,
    clues: Vec<Clue>,
    ends: Vec<usize>,
    back: Vec<f64>,
    /// The clues of parts that were too hard, and the estimates for their cells.
    hard: Vec<Clue>,
    patched: Vec<(Spot, Chance)>,
    shares: Vec<Share>,
    whole: bool,
    pub parts: Vec<Rc<Part>>,
    /// The cells that no number touches.
    pub rest: Rest,
    pub inner: Chance,
    /// Known only if the odds are exact.
    pub ln_layouts: Option<f64>,
    pub work: usize,
    /// The work of all counts so far.
    pub spent: usize,
    /// Whether the number of mines may have had a part in some conclusion.
    pub used_total: bool,
}

impl<'a> Counter<'a> {
    pub fn new(effort: Effort, stop: Stop<'a>) -> Counter<'a> {
        let (builder, joiner, remembered, clues, ends, back, hard, patched, shares, parts) =
            Default::default();
        Counter {
            effort,
            stop,
            builder,
            joiner,
            remembered,
            remembered_work: 0,
            clues,
            ends,
            back,
            hard,
            patched,
            shares,
            whole: true,
            parts,
            rest: Rest { cells: 0, mines: 0 },
            inner: Chance::Safe,
            ln_layouts: None,
            work: 0,
            spent: 0,
            used_total: false,
        }
    }

    pub fn check_stop(&self) -> Result<(), Halt> {
        if (self.stop)() { Err(Halt::Stopped) } else { Ok(()) }
    }

    pub fn count(&mut self, known: &mut Known) -> Result<(), Halt> {
        self.split(known)?;
        self.weigh(0)
    }

    /// Counts each part on its own.
    pub fn split(&mut self, known: &mut Known) -> Result<(), Halt> {
        known.connect(&mut self.clues, &mut self.ends);
        self.parts.clear();
        self.hard.clear();
        self.patched.clear();
        self.work = 0;
        if self.remembered_work > REMEMBERED_WORK {
            self.remembered.clear();
            self.remembered_work = 0;
        }
        let (mut start, mut counted) = (0, 0);
        for &end in &self.ends {
            let clues = &self.clues[std::mem::replace(&mut start, end)..end];
            let most_work = (self.effort.0.saturating_sub(self.work) / 2).max(WORK_PER_CLUE * clues.len());
            let part = match self.remembered.get(clues).filter(|part| part.work <= most_work) {
                Some(part) => Ok(part.clone()),
                None if counted > MOST_CELLS => Err(Uncounted::TooHard),
                None => self.builder.count(clues, known.steps, most_work).map(Rc::new).inspect(|part| {
                    if self.ends.len() < 500 {
                        self.remembered_work += part.work;
                        self.remembered.insert(clues.into(), part.clone());
                    }
                }),
            };
            match part {
                Ok(part) => {
                    self.work += part.work;
                    counted += part.cells;
                    self.parts.push(part);
                }
                Err(Uncounted::Impossible(spot)) => return Err(Halt::Number(known.cell(spot))),
                Err(Uncounted::TooHard) => {
                    self.work += most_work;
                    self.hard.extend(clues);
                }
            }
            if self.work > 100_000 {
                self.check_stop()?;
            }
        }
        self.spent += self.work;
        self.rest = Rest { cells: known.unknown - counted, mines: known.mines_left };
        self.whole = known.is_whole();
        if !self.whole {
            // Any density will do, for in a part of the field only proofs are used.
            self.rest.mines = i64::from(known.unknown / 5);
        }
        if self.hard.is_empty() { Ok(()) } else { self.patch(known) }
    }

    /// Joins the parts, for the layouts in which a supposed cell touches `shown` unknown mines.
    pub fn weigh(&mut self, shown: usize) -> Result<(), Halt> {
        let mut ways = Vec::with_capacity(self.parts.len());
        for part in &self.parts {
            ways.push(part.ways(shown).ok_or(Halt::MineCount)?);
        }
        let slack: usize = ways.iter().map(|ways| ways.counts.len() - 1).sum();
        let inner = if self.whole && self.hard.is_empty() && slack.saturating_mul(slack) <= self.effort.0 {
            let cells = self.parts.iter().map(|part| part.cells).sum();
            let (inner, ln_layouts) = self.joiner.exactly(&ways, cells, self.rest)?;
            self.ln_layouts = Some(ln_layouts);
            inner
        } else {
            self.ln_layouts = None;
            let doubt = if self.whole { self.patched.len() as i64 } else { u32::MAX.into() };
            self.joiner.roughly(&ways, self.rest, doubt)?
        };
        self.inner = Chance::of(inner, self.ln_layouts.is_some());
        self.shares.resize(self.parts.iter().map(|part| part.groups.len()).sum(), Share::default());
        let mut shares = &mut self.shares[..];
        for (index, part) in self.parts.iter().enumerate() {
            let own = shares.split_off_mut(..part.groups.len()).expect("each group has a share");
            part.share(shown, self.joiner.weights(index), &mut self.back, own);
        }
        Ok(())
    }

    /// What a layout of this part weighs, for each number of mines in it.
    pub fn weights(&self, part: usize) -> &[f64] {
        self.joiner.weights(part)
    }

    pub fn is_exact(&self) -> bool {
        self.ln_layouts.is_some()
    }

    /// Whether every cell that can be proved was. Enough free cells make up any total that the parts skip.
    pub fn is_complete(&self) -> bool {
        self.is_exact() || self.hard.is_empty() && self.parts.iter().all(|part| part.cells <= self.rest.cells)
    }

    /// The cells that numbers touch, in groups that have the same chance.
    fn groups(&self) -> impl Iterator<Item = (&[Spot], Chance)> {
        let groups = self.parts.iter().flat_map(|part| &part.groups);
        let counted = groups
            .zip(&self.shares)
            .map(|(group, &share)| (&group.cells[..], Chance::of(share, self.is_exact())));
        counted.chain(self.patched.iter().map(|(spot, chance)| (std::slice::from_ref(spot), *chance)))
    }

    /// The cells of the parts that were counted.
    pub fn touched(&self) -> impl Iterator<Item = Spot> {
        self.parts.iter().flat_map(|part| &part.groups).flat_map(|group| group.cells.iter().copied())
    }

    pub fn cells(&self) -> impl Iterator<Item = (Spot, Chance)> {
        self.groups().flat_map(|(spots, chance)| spots.iter().map(move |&spot| (spot, chance)))
    }

    /// Records what the last count proved. Returns whether that was anything.
    pub fn conclude(&mut self, known: &mut Known) -> bool {
        let before = known.unknown;
        self.used_total |= self.rest.cells > 0 && self.inner.is_certain()
            || (0..self.parts.len()).any(|part| self.weights(part).contains(&0.0)) && self.whole;
        if self.rest.cells > 0 && self.inner.is_certain() {
            let inner = Vec::from_iter(known.inner_spots());
            inner.into_iter().for_each(|spot| known.decide(spot, self.inner == Chance::Mine));
        }
        for (spot, chance) in self.cells().filter(|(_, chance)| chance.is_certain()) {
            known.decide(spot, chance == Chance::Mine);
        }
        known.unknown < before
    }

    /// Deduces all that can be deduced. If no cell is safe, the counter is left with the odds of the unknown ones.
    pub fn solve(&mut self, known: &mut Known) -> Result<(), Halt> {
        loop {
            known.settle()?;
            self.count(known)?;
            if !self.conclude(known) || !self.hard.is_empty() && !known.safe.is_empty() {
                return Ok(());
            }
        }
    }
}

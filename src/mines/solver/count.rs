//! The odds of every unknown cell: exact where the work allows, and otherwise estimated from patches.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::join::{self, Joiner, Rest};
use super::known::{Clue, Known, Spot, Steps};
use super::part::{Builder, Part, Share, Uncounted, Ways};
use super::{Chance, Halt};
use crate::Stop;

/// The multiplications that one count may spend. It is work and not time, so that results repeat.
#[derive(Clone, Copy)]
pub struct Effort(usize);

impl Effort {
    /// For moves and hints, which must come at once.
    pub const QUICK: Effort = Effort(20_000_000);
    pub const THOROUGH: Effort = Effort(400_000_000);
}

/// What each of a part's clues may cost when the effort is spent.
const WORK_PER_CLUE: usize = 1000;
/// The side of the squares in which a part that is too hard is estimated.
const PATCH: u32 = 6;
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
        let mut start = 0;
        for &end in &self.ends {
            let clues = &self.clues[std::mem::replace(&mut start, end)..end];
            let most_work = (self.effort.0.saturating_sub(self.work) / 2).max(WORK_PER_CLUE * clues.len());
            let part = match self.remembered.get(clues).filter(|part| part.work <= most_work) {
                Some(part) => Ok(part.clone()),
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
        let counted: u32 = self.parts.iter().map(|part| part.cells).sum();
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
        self.join(shown, true)
    }

    /// Like [`Counter::weigh`], but finds only `inner` and `ln_layouts`.
    pub fn total(&mut self, shown: usize) -> Result<(), Halt> {
        self.join(shown, false)
    }

    fn join(&mut self, shown: usize, with_shares: bool) -> Result<(), Halt> {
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
        if with_shares {
            self.shares.resize(self.parts.iter().map(|part| part.groups.len()).sum(), Share::default());
            let mut shares = &mut self.shares[..];
            for (index, part) in self.parts.iter().enumerate() {
                let own = shares.split_off_mut(..part.groups.len()).expect("each group has a share");
                part.share(shown, self.joiner.weights(index), &mut self.back, own);
            }
        }
        Ok(())
    }

    /// Estimates the hard parts square by square, each from the clues in and around it.
    /// What some of the clues prove is still proved.
    fn patch(&mut self, known: &Known) -> Result<(), Halt> {
        let (steps, stride) = (known.steps, known.steps.stride());
        self.hard.sort_unstable_by_key(|clue| clue.spot);
        let square = |spot: Spot| spot / stride / PATCH * PATCH * stride + spot % stride / PATCH * PATCH;
        let mut cells = Vec::new();
        for clue in &self.hard {
            let own = |&cell: &Spot| steps.around(cell, known.clues_around(cell)).next() == Some(clue.spot);
            cells.extend(steps.around(clue.spot, clue.cells).filter(own));
        }
        cells.sort_unstable_by_key(|&spot| (square(spot), spot));
        let ways: Vec<Ways> = self.parts.iter().filter_map(|part| part.ways(0)).collect();
        let tilt = join::ln_odds(&ways, self.rest);
        let mut work_left = self.effort.0;
        for cells in cells.chunk_by(|&a, &b| square(a) == square(b)) {
            self.check_stop()?;
            let start = self.patched.len();
            self.patched.extend(cells.iter().map(|&spot| (spot, crude(known, spot))));
            for margin in [3, 1] {
                let most_work = work_left.min(self.effort.0 / 100);
                if most_work == 0 {
                    break;
                }
                let clues = clues_near(&self.hard, square(cells[0]), margin, stride);
                match local_odds(&mut self.builder, &clues, steps, tilt, most_work) {
                    Ok((part, shares)) => {
                        work_left -= part.work;
                        for (group, share) in part.groups.iter().zip(shares) {
                            for index in group.cells.iter().filter_map(|spot| cells.binary_search(spot).ok())
                            {
                                self.patched[start + index].1 = Chance::of(share, false);
                            }
                        }
                        break;
                    }
                    Err(Uncounted::Impossible(spot)) => return Err(Halt::Number(known.cell(spot))),
                    Err(Uncounted::TooHard) => work_left -= most_work,
                }
            }
        }
        self.rest.cells -= cells.len() as u32;
        self.rest.mines -= self.patched.iter().map(|(_, chance)| chance.value()).sum::<f64>().round() as i64;
        Ok(())
    }

    pub fn is_exact(&self) -> bool {
        self.ln_layouts.is_some()
    }

    /// The cells that numbers touch, in groups that have the same chance.
    pub fn groups(&self) -> impl Iterator<Item = (&[Spot], Chance)> {
        let groups = self.parts.iter().flat_map(|part| &part.groups);
        let counted = groups
            .zip(&self.shares)
            .map(|(group, &share)| (&group.cells[..], Chance::of(share, self.is_exact())));
        counted.chain(self.patched.iter().map(|(spot, chance)| (std::slice::from_ref(spot), *chance)))
    }

    pub fn cells(&self) -> impl Iterator<Item = (Spot, Chance)> {
        self.groups().flat_map(|(spots, chance)| spots.iter().map(move |&spot| (spot, chance)))
    }

    /// Records what the last count proved. Returns whether that was anything.
    pub fn conclude(&self, known: &mut Known) -> bool {
        let before = known.unknown;
        if self.rest.cells > 0 && self.inner.is_certain() {
            let inner = Vec::from_iter(known.inner_spots());
            inner.into_iter().for_each(|spot| known.decide(spot, self.inner == Chance::Mine));
        }
        for (spot, chance) in self.cells().filter(|(_, chance)| chance.is_certain()) {
            known.decide(spot, chance == Chance::Mine);
        }
        known.unknown < before
    }

    /// Deduces all that can be deduced. The counter is left with the odds of the cells that remain unknown.
    pub fn solve(&mut self, known: &mut Known) -> Result<(), Halt> {
        loop {
            known.settle()?;
            self.count(known)?;
            if !self.conclude(known) {
                return Ok(());
            }
        }
    }
}

/// The odds that these clues alone give, with `tilt` as the logarithm of a mine's weight.
pub fn local_odds(
    builder: &mut Builder,
    clues: &[Clue],
    steps: Steps,
    tilt: f64,
    most_work: usize,
) -> Result<(Part, Vec<Share>), Uncounted> {
    let part = builder.count(clues, steps, most_work)?;
    let mut weights = vec![1.0; part.ways(0).map_or(0, |ways| ways.counts.len())];
    join::lean(&mut weights, tilt);
    let mut shares = vec![Share::default(); part.groups.len()];
    part.share(0, &weights, &mut Vec::new(), &mut shares);
    Ok((part, shares))
}

/// Those of the sorted `clues` that lie in the square at `corner` or within `margin` of it.
fn clues_near(clues: &[Clue], corner: Spot, margin: u32, stride: u32) -> Vec<Clue> {
    let (x, y) = (corner % stride, corner / stride);
    let place = |spot: Spot| clues.partition_point(|clue| clue.spot < spot);
    let (left, right) = (x.saturating_sub(margin), (x + PATCH + margin).min(stride));
    let rows = y.saturating_sub(margin)..y + PATCH + margin;
    rows.flat_map(|y| &clues[place(y * stride + left)..place(y * stride + right)]).copied().collect()
}

/// The mean of what each number beside the cell says on its own.
fn crude(known: &Known, spot: Spot) -> Chance {
    let mut share = Share::default();
    for clue in known.steps.around(spot, known.clues_around(spot)).map(|clue| known.clue(clue)) {
        let chance = (f64::from(clue.need) / f64::from(clue.cells.count_ones())).clamp(0.01, 0.99);
        share = Share { mines: share.mines + chance, safe: share.safe + 1.0 - chance };
    }
    Chance::of(share, false)
}

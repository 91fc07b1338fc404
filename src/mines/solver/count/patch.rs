//! Estimates for the parts that are too hard to count.

use super::Counter;
use crate::mines::solver::known::{Clue, Known, Spot, Steps};
use crate::mines::solver::part::{Builder, Part, Share, Uncounted, Ways};
use crate::mines::solver::{Chance, Halt, join};

/// The side of the squares that are estimated one at a time.
const PATCH: u32 = 6;

impl Counter<'_> {
    /// Estimates the hard parts square by square, each from the clues in and around it.
    /// What some of the clues prove is still proved.
    pub(super) fn patch(&mut self, known: &Known) -> Result<(), Halt> {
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

//! Solvers too plain to be wrong in the same way as the real one.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::*;
use crate::mines::Difficulty;

/// Every layout that agrees with the position, as a bit for each covered cell.
pub fn layouts(position: &Position) -> Vec<u32> {
    let (size, covered) = (position.size(), covered(position));
    let bits = |cell| neighbour_bits(position, &covered, cell);
    let numbers: Vec<(u32, u8)> =
        size.cells().filter_map(|cell| Some((bits(cell), position.get(cell).number()?))).collect();
    let fits = |layout: &u32| numbers.iter().all(|&(bits, n)| (layout & bits).count_ones() == u32::from(n));
    (0..1u32 << covered.len()).filter(|layout| layout.count_ones() == position.mines()).filter(fits).collect()
}

/// For each cell that may be a mine, how many layouts the best possible play wins if it opens that cell first.
pub fn best_play(position: &Position) -> HashMap<Cell, usize> {
    type Memory = HashMap<Vec<u32>, usize>;
    fn after(cell: usize, layouts: &[u32], around: &[u32], memory: &mut Memory) -> usize {
        let mut by_number = BTreeMap::<u32, Vec<u32>>::new();
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            by_number.entry((layout & around[cell]).count_ones()).or_default().push(layout);
        }
        let narrowed = by_number.into_values().filter(|rest| rest.len() < layouts.len());
        narrowed.map(|rest| wins(rest, around, memory)).sum()
    }
    fn wins(layouts: Vec<u32>, around: &[u32], memory: &mut Memory) -> usize {
        memory.get(&layouts).copied().unwrap_or_else(|| {
            let most =
                (0..around.len()).map(|cell| after(cell, &layouts, around, memory)).fold(1, usize::max);
            *memory.entry(layouts).or_insert(most)
        })
    }
    let (cells, layouts, mut memory) = (covered(position), layouts(position), Memory::new());
    let around = Vec::from_iter(cells.iter().map(|&cell| neighbour_bits(position, &cells, cell)));
    cells
        .iter()
        .enumerate()
        .map(|(index, &cell)| (cell, after(index, &layouts, &around, &mut memory)))
        .collect()
}

fn neighbour_bits(position: &Position, covered: &[Cell], cell: Cell) -> u32 {
    let places =
        position.size().neighbours(cell).filter_map(|other| covered.iter().position(|&cell| cell == other));
    places.map(|place| 1 << place).sum()
}

/// Some cells, by index, and the mines among them.
type Sum = (Vec<usize>, usize);

pub fn needs_no_guess(field: &Field, start: Cell) -> bool {
    difficulty_of(field, start).is_some()
}

/// Nothing unless logic alone clears the field. It reads the layout only at cells that it has proved safe.
pub fn difficulty_of(field: &Field, start: Cell) -> Option<Difficulty> {
    let (size, mut pairs, mut counts) = (field.size(), 0, 0);
    let mut mines: Vec<Option<bool>> = vec![None; size.count()];
    let mut proved = vec![(size.index(start), false)];
    while !proved.is_empty() {
        for (index, mine) in proved {
            assert_eq!(field.is_mine(size.cell(index)), mine);
            mines[index] = Some(mine);
        }
        if mines.iter().filter(|&&mine| mine == Some(false)).count() + field.mines() as usize == size.count()
        {
            return Some(match (pairs, counts) {
                (0, 0) => Difficulty::Easy,
                (_, 0) => Difficulty::Medium,
                (_, 1 | 2) => Difficulty::Hard,
                _ => Difficulty::Evil,
            });
        }
        let sum = |cells: Vec<usize>, total: usize| -> Sum {
            let found = cells.iter().filter(|&&index| mines[index] == Some(true)).count();
            (cells.into_iter().filter(|&index| mines[index].is_none()).collect(), total - found)
        };
        let open = size.cells().filter(|&cell| mines[size.index(cell)] == Some(false));
        let sums = open.map(|cell| {
            sum(size.neighbours(cell).map(|n| size.index(n)).collect(), field.number(cell).into())
        });
        let sums = Vec::from_iter(sums.filter(|(cells, _)| !cells.is_empty()));
        proved = sums.iter().flat_map(|sum| by_splitting(sum, &(vec![], 0))).collect();
        if proved.is_empty() {
            pairs += 1;
            proved =
                sums.iter().flat_map(|one| sums.iter().flat_map(|other| by_splitting(one, other))).collect();
        }
        if proved.is_empty() {
            counts += 1;
            proved = by_trying_all(sums, sum((0..size.count()).collect(), field.mines() as usize));
        }
    }
    None
}

/// What two sums prove about the cells of the first, by trying each number of mines in the cells that they share.
fn by_splitting((cells, mines): &Sum, (others, other_mines): &Sum) -> Vec<(usize, bool)> {
    let (shared, own): (Vec<usize>, Vec<usize>) = cells.iter().partition(|cell| others.contains(cell));
    let fits =
        |&inside: &usize| mines - inside <= own.len() && other_mines - inside <= others.len() - shared.len();
    let splits = Vec::from_iter((0..=shared.len().min(*mines).min(*other_mines)).filter(fits));
    let [inside] = splits[..] else { return Vec::new() };
    let settled = [(&shared, inside), (&own, mines - inside)];
    let settled = settled.into_iter().filter(|&(part, mines)| mines == 0 || mines == part.len());
    settled.flat_map(|(part, mines)| part.iter().map(move |&cell| (cell, mines > 0))).collect()
}

fn by_trying_all(mut sums: Vec<Sum>, (unknown, mines): Sum) -> Vec<(usize, bool)> {
    // For each linked set of cells and each number of mines in it, what its cells can be.
    let mut sets = Vec::<BTreeMap<usize, BTreeSet<(usize, bool)>>>::new();
    let free = Vec::from_iter(unknown.iter().filter(|cell| sums.iter().all(|sum| !sum.0.contains(cell))));
    let free = &free;
    let can_be = |count| {
        free.iter().flat_map(move |&&cell| {
            [(count > 0).then_some((cell, true)), (count < free.len()).then_some((cell, false))]
        })
    };
    let can_be = |count| can_be(count).flatten().collect();
    sets.push((0..=free.len().min(mines)).map(|count| (count, can_be(count))).collect());
    while let Some(first) = sums.pop() {
        let (mut cells, mut linked) = (first.0.clone(), vec![first]);
        while let Some(index) = sums.iter().position(|sum| sum.0.iter().any(|cell| cells.contains(cell))) {
            cells.extend(Vec::from_iter(sums[index].0.iter().filter(|cell| !cells.contains(cell))));
            linked.push(sums.remove(index));
        }
        let mut set = BTreeMap::<_, BTreeSet<_>>::new();
        for layout in solutions(&linked) {
            set.entry(layout.values().filter(|&&mine| mine).count()).or_default().extend(layout);
        }
        sets.push(set);
    }
    let mut possible = BTreeSet::<(usize, bool)>::new();
    for (index, set) in sets.iter().enumerate() {
        let mut totals = BTreeSet::from([0]);
        for other in sets[..index].iter().chain(&sets[index + 1..]) {
            totals = totals.iter().flat_map(|total| other.keys().map(move |count| total + count)).collect();
        }
        let fitting = set.iter().filter(|(count, _)| totals.iter().any(|total| total + *count == mines));
        possible.extend(fitting.flat_map(|(_, cells)| cells));
    }
    possible.iter().copied().filter(|&(cell, mine)| !possible.contains(&(cell, !mine))).collect()
}

fn solutions(linked: &[Sum]) -> Vec<BTreeMap<usize, bool>> {
    let mut seen = BTreeSet::new();
    let cells = linked.iter().flat_map(|sum| sum.0.iter().copied()).filter(|&cell| seen.insert(cell));
    let mut layouts = vec![BTreeMap::<usize, bool>::new()];
    for cell in cells {
        let with = |layout: &BTreeMap<_, _>, mine| {
            layout.iter().map(|(&c, &m)| (c, m)).chain([(cell, mine)]).collect()
        };
        layouts = layouts.iter().flat_map(|layout| [with(layout, false), with(layout, true)]).collect();
        layouts.retain(|layout| {
            linked.iter().filter(|sum| sum.0.contains(&cell)).all(|(cells, mines)| {
                let count = |mine| cells.iter().filter(|cell| layout.get(cell) == Some(&mine)).count();
                count(true) <= *mines && count(false) <= cells.len() - mines
            })
        });
    }
    layouts
}

/// Whether these numbers alone let a cell be a mine, or be safe, given some cells that `are_mines`.
pub fn can_agree(
    position: &Position,
    numbers: &[Cell],
    are_mines: impl Fn(Cell) -> bool,
    (cell, mine): (Cell, bool),
) -> bool {
    let size = position.size();
    let mut sums = vec![(vec![size.index(cell)], usize::from(mine))];
    for &number in numbers {
        let covered = size.neighbours(number).filter(|&other| position.get(other).number().is_none());
        let (mines, others): (Vec<_>, Vec<_>) = covered.partition(|&other| are_mines(other));
        let need = usize::from(position.get(number).number().unwrap()) - mines.len();
        sums.push((others.into_iter().map(|other| size.index(other)).collect(), need));
    }
    !solutions(&sums).is_empty()
}

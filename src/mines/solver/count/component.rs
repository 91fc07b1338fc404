//! Counts the layouts of one connected component of the frontier, by dynamic programming.
//!
//! Groups of cells are taken in turn. A state is what the partly counted constraints still need, and holds the
//! number of ways to reach it with each number of mines. A pass back over the same graph gives the odds.

use rustc_hash::FxHashMap;

use super::order::{Group, MOST_CONSTRAINTS, Planner};
use crate::mines::bits::each_bit;
use crate::mines::solver::deduce::{ANY, Constraint, Offsets, Spot};

/// Four bits for each partly counted constraint.
type State = u128;

/// The limit on a component's size. Beyond it, the smallest weights could add up to a visible error.
const MOST_WAYS: f64 = 1e130;
/// What making an edge costs, beside one multiplication.
const EDGE_WORK: usize = 16;
/// A layer of so few states is searched faster than it is hashed.
const SHORT_LAYER: usize = 12;

/// The memory that the components of one count may take together.
pub const MOST_BYTES: usize = 44 << 20;
/// A component that outgrows this gets all the room that it may need at once, since growing a list holds two copies.
const DOUBLED_BYTES: usize = 1 << 20;
/// What a state of the latest layer takes in the builder's lists and its hash table, with room for the next layer.
const STATE_BYTES: usize = 160;
/// The pass back keeps the weights for about this many counts, beside those of the layers that it is at.
const BACK_WINDOW: usize = 1 << 16;

const CHOOSE: [[f64; 9]; 9] = {
    let mut game = [[0.0; 9]; 9];
    let mut n = 0;
    while n < 9 {
        game[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            game[n][k] = game[n - 1][k - 1] + game[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    game
};

/// `ways[at..]` counts the ways to reach a state with `least` to `most` mines.
#[derive(Clone, Copy)]
struct Node {
    at: u32,
    least: u16,
    most: u16,
}

impl Node {
    fn span(self) -> std::ops::Range<usize> {
        self.at as usize..self.at as usize + usize::from(self.most - self.least) + 1
    }
}

/// Carries `len` counts from one place in `ways` to another, by putting `mines` into a group.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    len: u16,
    mines: u8,
}

/// What counting a component takes, or may take.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// In multiplications.
    pub work: usize,
    /// The most memory at any one time.
    pub bytes: usize,
}

impl Cost {
    /// A limit on the work of a component that is counted on its own.
    pub fn of_work(work: usize) -> Cost {
        Cost { work, bytes: MOST_BYTES }
    }

    pub fn is_within(self, limit: Cost) -> bool {
        self.work <= limit.work && self.bytes <= limit.bytes
    }
}

pub struct Component {
    pub groups: Vec<Group>,
    pub cells: u32,
    pub cost: Cost,
    edges: Vec<Edge>,
    /// Where each group's edges start, and where the last one's end.
    layers: Vec<u32>,
    ways: Vec<f64>,
    /// The last state for each number that the assumed cell can show. Without one, all are the same.
    ends: [Option<Node>; 9],
}

/// A component's layouts by their number of mines.
#[derive(Clone, Copy)]
pub struct Ways<'a> {
    pub least: u32,
    pub counts: &'a [f64],
}

/// The weight of a group's mines and of its safe cells. Either is exactly 0 only if no layout has any.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub mines: f64,
    pub safe: f64,
}

pub enum Uncounted {
    Impossible(Spot),
    TooHard,
}

#[derive(Clone, Copy)]
struct Progress {
    /// Where the constraint's bits lie in a state, once it is begun.
    shift: Option<u8>,
    room: u8,
}

#[derive(Default)]
pub struct Builder {
    planner: Planner,
    progress: Vec<Progress>,
    states: Vec<State>,
    nodes: Vec<Node>,
    next_states: Vec<State>,
    next_nodes: Vec<Node>,
    places: FxHashMap<State, u32>,
}

impl Builder {
    pub fn count(
        &mut self,
        constraints: &[Constraint],
        offsets: Offsets,
        limit: Cost,
    ) -> Result<Component, Uncounted> {
        if constraints.len() > MOST_CONSTRAINTS {
            return Err(Uncounted::TooHard);
        }
        self.progress.clear();
        for constraint in constraints {
            let room = constraint.cells.count_ones() as u8;
            if constraint.need > room && constraint.need != ANY {
                return Err(Uncounted::Impossible(constraint.spot));
            }
            // A cell that is assumed open starts with a need of eight, so that it never fails.
            self.progress
                .push(Progress { shift: None, room: if constraint.need == ANY { room + 8 } else { room } });
        }
        let groups = self.planner.plan(constraints, offsets);
        let mut component = Component {
            cells: groups.iter().map(|group| group.cells.len() as u32).sum(),
            cost: Cost::default(),
            edges: Vec::with_capacity(8 * groups.len()),
            layers: Vec::with_capacity(groups.len() + 1),
            ways: Vec::with_capacity(12 * groups.len() + 1),
            ends: [None; 9],
            groups,
        };
        component.ways.push(1.0);
        component.layers.push(0);
        self.states.clear();
        self.states.push(0);
        self.nodes.clear();
        self.nodes.push(Node { at: 0, least: 0, most: 0 });
        let mut free_slots = u32::MAX;
        for index in 0..component.groups.len() {
            let group = component.groups[index];
            self.link(&group, constraints, &mut free_slots, &mut component.edges)?;
            self.carry(&group, &mut component, limit)?;
            if component.cost.bytes > DOUBLED_BYTES {
                component.ways.reserve_exact(MOST_BYTES / size_of::<f64>() - component.ways.len());
                component.edges.reserve_exact(MOST_BYTES / size_of::<Edge>() - component.edges.len());
            }
        }
        if component.cost.bytes > DOUBLED_BYTES {
            component.ways.shrink_to_fit();
            component.edges.shrink_to_fit();
        }
        match constraints.iter().position(|constraint| constraint.need == ANY) {
            None => component.ends = [Some(self.nodes[0]); 9],
            Some(constraint) => {
                for (state, &node) in self.states.iter().zip(&self.nodes) {
                    let shown =
                        self.progress[constraint].shift.map_or(0, |shift| 8 - (state >> shift) as usize);
                    component.ends[shown] = Some(node);
                }
            }
        }
        Ok(component)
    }

    /// Finds the states that one more group leads to. The new edges hold indices of states as yet.
    fn link(
        &mut self,
        group: &Group,
        constraints: &[Constraint],
        free_slots: &mut u32,
        edges: &mut Vec<Edge>,
    ) -> Result<(), Uncounted> {
        let size = group.cells.len() as u8;
        let (mut begun, mut one_mine, mut finished): (State, State, u32) = (0, 0, 0);
        let mut limits = [(0, 0); 8];
        for (limit, &constraint) in limits.iter_mut().zip(group.constraints.iter()) {
            let progress = &mut self.progress[usize::from(constraint)];
            let shift = match progress.shift {
                Some(shift) => shift,
                None if *free_slots == 0 => return Err(Uncounted::TooHard),
                None => {
                    let shift = 4 * free_slots.trailing_zeros() as u8;
                    *free_slots &= *free_slots - 1;
                    begun |= State::from(constraints[usize::from(constraint)].need.min(8)) << shift;
                    shift
                }
            };
            *progress = Progress { shift: Some(shift), room: progress.room - size };
            one_mine |= 1 << shift;
            finished |= u32::from(progress.room == 0) << (shift / 4);
            *limit = (shift, progress.room);
        }
        *free_slots |= finished;

        self.next_states.clear();
        self.next_nodes.clear();
        let hashed = self.states.len() > SHORT_LAYER;
        if hashed {
            self.places.clear();
        }
        for (from, (&state, node)) in (0..).zip(self.states.iter().zip(&self.nodes)) {
            let state = state | begun;
            let (mut least, mut most) = (0, size);
            for &(shift, room) in &limits[..group.constraints.len()] {
                let need = (state >> shift) as u8 & 15;
                (least, most) = (least.max(need.saturating_sub(room)), most.min(need));
            }
            for mines in least..most + 1 {
                let (next, new) = (state - one_mine * State::from(mines), self.next_states.len() as u32);
                let to = match hashed {
                    true => *self.places.entry(next).or_insert(new),
                    false => {
                        self.next_states.iter().position(|&seen| seen == next).map_or(new, |to| to as u32)
                    }
                };
                let (least, most) = (node.least + u16::from(mines), node.most + u16::from(mines));
                match self.next_nodes.get_mut(to as usize) {
                    Some(node) => (node.least, node.most) = (node.least.min(least), node.most.max(most)),
                    None => {
                        self.next_states.push(next);
                        self.next_nodes.push(Node { at: 0, least, most });
                    }
                }
                edges.push(Edge { from, to, len: most - least + 1, mines });
            }
        }
        match self.next_states.is_empty() {
            true => Err(Uncounted::Impossible(constraints[usize::from(group.constraints[0])].spot)),
            false => Ok(()),
        }
    }

    /// Moves the counts along the new edges.
    fn carry(&mut self, group: &Group, component: &mut Component, limit: Cost) -> Result<(), Uncounted> {
        let start = component.ways.len();
        let mut end = start;
        for node in &mut self.next_nodes {
            node.at = end as u32;
            end = node.span().end;
        }
        let bytes = size_of_val(&component.edges[..])
            + size_of::<f64>() * (end + 2 * (end - start))
            + STATE_BYTES * self.next_nodes.len();
        let edges = &mut component.edges[component.layers[component.layers.len() - 1] as usize..];
        component.cost.work += edges.iter().map(|edge| EDGE_WORK + usize::from(edge.len)).sum::<usize>();
        component.cost.bytes = component.cost.bytes.max(bytes);
        if !component.cost.is_within(limit) {
            return Err(Uncounted::TooHard);
        }
        component.ways.resize(end, 0.0);
        let (old, new) = component.ways.split_at_mut(start);
        for edge in edges {
            let (from, to) = (self.nodes[edge.from as usize], self.next_nodes[edge.to as usize]);
            (edge.from, edge.to) =
                (from.at, to.at + u32::from(from.least + u16::from(edge.mines) - to.least));
            let choices = CHOOSE[group.cells.len()][usize::from(edge.mines)];
            for (sum, ways) in new[edge.to as usize - start..].iter_mut().zip(&old[from.span()]) {
                *sum += ways * choices;
            }
        }
        if component.cells > MOST_WAYS.log2() as u32 && new.iter().any(|&ways| ways > MOST_WAYS) {
            return Err(Uncounted::TooHard);
        }
        component.layers.push(component.edges.len() as u32);
        std::mem::swap(&mut self.states, &mut self.next_states);
        std::mem::swap(&mut self.nodes, &mut self.next_nodes);
        Ok(())
    }
}

impl Component {
    /// The layouts in which the assumed cell, if the component has one, touches `shown` unknown mines.
    pub fn ways(&self, shown: usize) -> Option<Ways<'_>> {
        self.ends[shown].map(|end| Ways { least: end.least.into(), counts: &self.ways[end.span()] })
    }

    /// Fills in a share for each group, where a layout weighs `weights[mines - least]`.
    pub fn share(&self, shown: usize, weights: &[f64], back: &mut Vec<f64>, shares: &mut [Share]) {
        let Some(end) = self.ends[shown] else { return };
        // `back` stands for `ways[base..]`, and slides towards the start.
        let mut base = (end.at as usize).saturating_sub(BACK_WINDOW);
        back.clear();
        back.resize(self.ways.len() - base, 0.0);
        back[end.at as usize - base..][..weights.len()].copy_from_slice(weights);
        for index in (0..self.groups.len()).rev() {
            let edges = &self.edges[self.layers[index] as usize..self.layers[index + 1] as usize];
            if (edges[0].from as usize) < base {
                let needed =
                    edges.iter().map(|edge| edge.to as usize + usize::from(edge.len)).fold(base, usize::max);
                let new_base = (edges[0].from as usize).saturating_sub(BACK_WINDOW);
                back.truncate(needed - base);
                back.splice(..0, std::iter::repeat_n(0.0, base - new_base));
                base = new_base;
            }
            let (ways, back) = (&self.ways[base..], &mut back[..]);
            let size = self.groups[index].cells.len();
            let mut share = Share::default();
            for edge in edges {
                let (choices, mut weight) = (CHOOSE[size][usize::from(edge.mines)], 0.0);
                let (from, to) = (edge.from as usize - base, edge.to as usize - base);
                for mines in 0..usize::from(edge.len) {
                    let onward = back[to + mines] * choices;
                    back[from + mines] += onward;
                    weight += onward * ways[from + mines];
                }
                share.mines += weight * f64::from(edge.mines);
                share.safe += weight * f64::from(size as u8 - edge.mines);
            }
            shares[index] = share;
        }
    }

    /// The ways into `ways[at]` through one group: where from, the mines put there, and how many layouts.
    pub fn ways_into(&self, group: usize, at: u32) -> impl Iterator<Item = (u32, u8, f64)> {
        let edges = &self.edges[self.layers[group] as usize..self.layers[group + 1] as usize];
        let choices = CHOOSE[self.groups[group].cells.len()];
        edges.iter().filter(move |edge| at.wrapping_sub(edge.to) < edge.len.into()).filter_map(move |edge| {
            let from = edge.from + at - edge.to;
            let ways = self.ways[from as usize] * choices[usize::from(edge.mines)];
            (ways > 0.0).then_some((from, edge.mines, ways))
        })
    }

    /// Where in `ways` the counts of [`Component::ways`] start.
    pub fn end(&self) -> u32 {
        self.ends[0].map_or(0, |end| end.at)
    }

    /// Every layout whose weight is not 0, as the sum of the `bit` of each of its mines.
    pub fn layouts(&self, weights: &[f64], bit: impl Fn(Spot) -> u64) -> Vec<u64> {
        let ends = (self.end()..).zip(weights).filter(|(_, weight)| **weight > 0.0);
        let mut layouts = Vec::from_iter(ends.map(|(at, _)| (at, 0)));
        for (index, group) in self.groups.iter().enumerate().rev() {
            let cells = group.cells.iter().map(|&spot| bit(spot)).sum();
            for (at, some) in std::mem::take(&mut layouts) {
                for (from, mines, _) in self.ways_into(index, at) {
                    layouts.extend(subsets(cells, mines.into()).map(|more| (from, some | more)));
                }
            }
        }
        layouts.into_iter().map(|(_, mines)| mines).collect()
    }
}

/// Every way to keep `count` of the bits of `cells`.
pub fn subsets(cells: u64, count: u32) -> impl Iterator<Item = u64> {
    let lowest = move |count: u32| each_bit(cells).take(count as usize).map(|bit| 1 << bit).sum::<u64>();
    std::iter::successors((count <= cells.count_ones()).then(|| lowest(count)), move |&subset| {
        // The lowest run of kept bits carries into the next cell, and its remainder falls to the bottom.
        let carried = (subset | !cells).checked_add(subset & subset.wrapping_neg())? & cells;
        (carried != 0).then(|| carried | lowest(count - carried.count_ones()))
    })
}

//! Numbers the 8-connected groups of set cells, by joining the runs of each row to those above.

use crate::grid::Cell;
use crate::mines::bits::{Bits, WORD, each_bit};

pub struct Groups {
    /// The leftmost cell of each run. A run is known by the rank of that cell.
    starts: Bits,
    runs_before_word: Vec<u32>,
    group_of_run: Vec<u32>,
    count: u32,
}

impl Groups {
    pub fn of(cells: &Bits) -> Groups {
        let stride = cells.stride();
        let mut groups = Groups {
            starts: Bits::new(cells.size()),
            runs_before_word: Vec::with_capacity(cells.words().len()),
            group_of_run: Vec::new(),
            count: 0,
        };
        // Until the end, a run's entry is an earlier run of its group, or itself.
        for (y, row) in cells.words().chunks_exact(stride).enumerate() {
            for (column, &word) in row.iter().enumerate() {
                let [up_left, up, up_right, left, ..] = cells.blocks(column, y);
                let starts = word & !left;
                let before = groups.group_of_run.len() as u32;
                groups.starts.words_mut()[y * stride + column] = starts;
                groups.runs_before_word.push(before);
                groups.group_of_run.extend(before..before + starts.count_ones());
                // Each pair of runs that touch is met once, at its leftmost contact.
                let contacts = [starts & up_left, starts & up & !up_left, word & up_right & !up];
                for (offset, contacts) in contacts.into_iter().enumerate() {
                    for x in each_bit(contacts).map(|bit| column * WORD + bit) {
                        let above = Cell::new((x + offset - 1) as u16, y as u16 - 1);
                        groups.join(groups.run(Cell::new(x as u16, y as u16)), groups.run(above));
                    }
                }
            }
        }
        for run in 0..groups.group_of_run.len() {
            let earlier = groups.group_of_run[run] as usize;
            groups.group_of_run[run] =
                if earlier == run { groups.count } else { groups.group_of_run[earlier] };
            groups.count += u32::from(earlier == run);
        }
        groups
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// The group of a set cell, counted from 0.
    pub fn at(&self, cell: Cell) -> usize {
        self.group_of_run[self.run(cell)] as usize
    }

    fn run(&self, cell: Cell) -> usize {
        let word = self.starts.word_of(cell);
        let up_to_cell = self.starts.words()[word] << (WORD - 1 - usize::from(cell.x) % WORD);
        (self.runs_before_word[word] + up_to_cell.count_ones() - 1) as usize
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first_run(one), self.first_run(other));
        self.group_of_run[one.max(other)] = one.min(other) as u32;
    }

    fn first_run(&mut self, mut run: usize) -> usize {
        let links = &mut self.group_of_run;
        while links[run] as usize != run {
            links[run] = links[links[run] as usize];
            run = links[run] as usize;
        }
        run
    }
}

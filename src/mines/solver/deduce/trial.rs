//! Deduces under an assumption and takes it all back, at a cost that follows the frontier and not the field.

use super::{Known, NUMBER, Spot, UNKNOWN};

impl Known {
    /// Runs `look`, which may decide cells and deduce from them but opens none, and then undoes all that.
    pub fn trial<T>(&mut self, look: impl FnOnce(&mut Known) -> T) -> T {
        // Only these numbers touch unknown cells, so no other can change.
        let numbers = self.frontier.iter().chain(&self.queue);
        let numbers = Vec::from_iter(numbers.map(|&spot| (spot, self.cells[spot as usize])));
        let cells = std::mem::take(&mut self.cells);
        let before = self.clone();
        (self.cells, self.trail) = (cells, Some(Vec::new()));
        let seen = look(self);
        let mut cells = std::mem::take(&mut self.cells);
        self.decided_in_trial().for_each(|spot| cells[spot as usize] = UNKNOWN | NUMBER);
        numbers.into_iter().for_each(|(spot, byte)| cells[spot as usize] = byte);
        *self = Known { cells, ..before };
        seen
    }

    pub fn decided_in_trial(&self) -> impl Iterator<Item = Spot> {
        self.trail.iter().flatten().copied()
    }
}

//! A transposition table. It may forget a position, but never confuses two keys.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A slot's number gives at least this many bits of its key, which leaves room in it for the moves left.
const SPARE_BITS: u32 = 8;

pub struct Visited {
    slots: Vec<AtomicU64>,
    shift: u32,
}

impl Visited {
    /// Has about `wanted` slots, if they fit in `bytes`.
    pub fn new(wanted: usize, bytes: usize) -> Visited {
        let bits = wanted.next_power_of_two().min(bytes / size_of::<u64>()).max(1 << SPARE_BITS).ilog2();
        Visited { slots: Vec::from_iter((0..1 << bits).map(|_| AtomicU64::new(0))), shift: u64::BITS - bits }
    }

    pub fn prefetch(&self, key: u64) {
        prefetch(self.slots.as_ptr().wrapping_add((spread(key) >> self.shift) as usize));
    }

    /// False if the position was here before with at least as many moves left.
    pub fn admit(&self, key: u64, left: u8) -> bool {
        let key = spread(key);
        let slot = &self.slots[(key >> self.shift) as usize];
        let (old, new) = (slot.load(Relaxed), key << SPARE_BITS | u64::from(left.saturating_add(1)));
        let known = ((old ^ new) >> SPARE_BITS == 0) & (old >= new);
        slot.store(std::hint::select_unpredictable(known, old, new), Relaxed);
        !known
    }
}

/// One to one, as the factor is odd.
fn spread(key: u64) -> u64 {
    (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Starts to load memory that will be read soon.
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has the instruction, and it faults on no address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

//! The deductions that players know by name. `docs/patterns.md` says how each is told from the others.

pub(super) mod clues;
mod diagram;
mod names;
mod recognise;
mod shapes;
#[cfg(test)]
pub(super) mod tests;

pub use diagram::Diagram;
pub use names::Pattern;
pub use recognise::pattern_for;
pub(super) use recognise::pattern_of_proof;

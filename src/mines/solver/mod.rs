//! Deduction and odds from what a player sees.

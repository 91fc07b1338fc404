//! `mines inspect` and `mines convert`.

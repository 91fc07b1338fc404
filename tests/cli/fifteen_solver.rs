//! `fifteen solve`.

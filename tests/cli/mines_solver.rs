//! `mines analyze`, `mines autoplay` and no-guess deals.

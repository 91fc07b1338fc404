//! 3BV and the other measures of a board.

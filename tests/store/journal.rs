//! The saved game's format, as Save As and Open use it.

use minefield::store::journal::{is_saved_game, read, write};

use crate::players::{KINDS, assert_same, played};

#[test]
fn a_game_comes_back_as_it_was_written() {
    for (kind, steps) in KINDS.into_iter().flat_map(|kind| [0, 1, 3, 64, 65, 700].map(|steps| (kind, steps)))
    {
        let mut session = played(kind, steps as u64, steps);
        (session.notes.assisted, session.notes.counted) = (steps % 2 == 0, steps > 3);
        let bytes = write(&session);
        assert!(is_saved_game(&bytes));
        assert_same(&read(&bytes).unwrap(), &session);
    }
}

#[test]
fn a_file_cut_or_changed_anywhere_is_refused() {
    for kind in KINDS {
        let bytes = write(&played(kind, 1, 80));
        for place in 0..bytes.len() {
            assert!(read(&bytes[..place]).is_err(), "cut at {place}");
            let mut changed = bytes.clone();
            changed[place] ^= 1 << (place % 8);
            assert!(read(&changed).is_err(), "changed at {place}");
        }
    }
}

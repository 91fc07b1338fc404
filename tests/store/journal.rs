//! The saved game's format, as Save As and Open use it.

use minefield::store::journal::{is_saved_game, read, write};

use crate::guesses::guessing_game;
use crate::players::{KINDS, assert_same, finished_mines, played, solved_fifteen};

#[test]
fn a_game_comes_back_as_it_was_written() {
    for (kind, steps) in KINDS.into_iter().flat_map(|kind| [0, 1, 3, 64, 65, 700].map(|steps| (kind, steps)))
    {
        let mut session = played(kind, steps as u64, steps);
        (session.state.assistance, session.state.counted) =
            ((steps % 2 == 0).then_some(minefield::session::Assistance::Hint), steps > 3);
        let bytes = write(&session);
        assert!(is_saved_game(&bytes));
        assert_same(&read(&bytes).unwrap(), &session);
    }
}

#[test]
fn a_file_cut_or_changed_anywhere_is_refused() {
    for session in KINDS.map(|kind| played(kind, 1, 80)).into_iter().chain([guessing_game(1, 40, |_| {})]) {
        let bytes = write(&session);
        for place in 0..bytes.len() {
            assert!(read(&bytes[..place]).is_err(), "cut at {place}");
            let mut changed = bytes.clone();
            changed[place] ^= 1 << (place % 8);
            assert!(read(&changed).is_err(), "changed at {place}");
        }
    }
}

const HEAD: usize = 64;

fn reseal(part: &mut [u8]) {
    let (content, checksum) = part.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(content).to_le_bytes();
}

/// The head and the frames, of a file whose frames are all shorter than 128 bytes.
fn parts(bytes: &[u8]) -> Vec<std::ops::Range<usize>> {
    let next =
        |part: &std::ops::Range<usize>| Some(part.end..part.end + 6 + usize::from(*bytes.get(part.end + 1)?));
    std::iter::successors(Some(0..HEAD), next).collect()
}

#[test]
fn an_edited_file_with_good_checksums_is_refused_or_is_a_game() {
    let (mut refused, mut opened) = (0, 0);
    let moved_mines = include_bytes!("../samples/mines-3.minefield").to_vec();
    for bytes in KINDS.map(|kind| write(&played(kind, 1, 14))).into_iter().chain([moved_mines]) {
        for (part, place) in
            parts(&bytes).iter().flat_map(|part| part.clone().map(move |place| (part, place)))
        {
            for value in [0, 1, 2, 7, 0x13, 0x17, 0x20, 0x30, 0x7f, 0xff] {
                let mut edited = bytes.clone();
                edited[place] = value;
                reseal(&mut edited[part.clone()]);
                let Ok(session) = read(&edited) else {
                    refused += 1;
                    continue;
                };
                opened += 1;
                let (state, size) = (session.state, session.play.size());
                assert!(
                    size.contains(state.corner) && state.cursor.is_none_or(|cursor| size.contains(cursor))
                );
                assert!((session.play.time().0..=1 << 48).contains(&state.elapsed.0));
                assert_same(&read(&write(&session)).unwrap(), &session);
            }
        }
    }
    assert!(refused > 1000 && opened > 1000, "{refused} refused, {opened} opened");
}

#[test]
fn a_move_after_the_end_is_refused() {
    let flag_top_right = [0, 3, 4, 0, 0, 0];
    let slide_right = [0, 3, 1];
    for (session, step) in [
        (finished_mines(1, 9, false), &flag_top_right[..]),
        (finished_mines(1, 9, true), &flag_top_right),
        (solved_fifteen(1, 9), &slide_right),
    ] {
        let mut frame = [&[b'M', step.len() as u8], step, &[0; 4]].concat();
        reseal(&mut frame);
        let mut bytes = [write(&session), frame].concat();
        let (length, steps) = ((bytes.len() - HEAD) as u64, session.play.steps() as u64 + 1);
        bytes[16..24].copy_from_slice(&length.to_le_bytes());
        bytes[32..40].copy_from_slice(&steps.to_le_bytes());
        reseal(&mut bytes[..HEAD]);
        assert_eq!(read(&bytes).unwrap_err().key(), "game.impossible-move");
    }
}

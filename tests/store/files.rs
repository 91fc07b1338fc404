//! Replacing a player's file.

use minefield::files;
use minefield::text::Phrase;

use crate::home::Home;

fn refusal(home: &Home, bytes: &[u8]) -> &'static str {
    let cause = Phrase::from(files::replace(&home.path("file"), bytes).unwrap_err());
    assert_eq!((home.text("file"), home.path("").read_dir().unwrap().count()), ("old".into(), 1));
    cause.key()
}

#[test]
fn a_write_protected_file_is_refused() {
    let home = Home::with("file", "old");
    home.protect("file");
    assert_eq!(refusal(&home, b"new"), "file.write-protected");
}

#[test]
fn no_more_is_written_than_can_be_read() {
    let (home, bytes) = (Home::with("file", "old"), vec![0; (files::MAX_MEGABYTES << 20) as usize + 1]);
    assert_eq!(refusal(&home, &bytes), "file.too-large-to-write");
    files::replace(&home.path("file"), &bytes[1..]).unwrap();
    assert_eq!(files::read(&home.path("file")).unwrap().len(), bytes.len() - 1);
}

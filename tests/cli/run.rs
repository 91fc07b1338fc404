//! Runs the binary with no display.

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

pub fn minefield(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
    let output = command.args(arguments).env_clear().env("HOME", home.path()).stdin(stdin).output().unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "commands touch no saved data");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// For arguments that hold no spaces.
pub fn words(line: &str) -> Ran {
    minefield(&Vec::from_iter(line.split(' ')), "")
}

/// A file of the reference data, for tests marked `#[cfg_attr(not(corpus), ignore = "…")]`.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MINEFIELD_CORPUS").expect("MINEFIELD_CORPUS names the data folder"))
        .join(path)
}

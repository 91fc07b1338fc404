//! Reading and writing whole files, with errors in the player's words.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use crate::phrase;
use crate::text::Phrase;

/// The largest file that a player can hand us: a 4000x4000 board as UTF-16 text takes half of it.
pub const MAX_MEGABYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

pub fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    let file = File::open(path)?;
    read_from(file.metadata()?.len(), file)
}

/// `expected` is the length, or 0 for a stream that does not tell.
pub fn read_from(expected: u64, source: impl Read) -> Result<Vec<u8>, Phrase> {
    if expected <= MAX_BYTES {
        let mut bytes = Vec::with_capacity(expected as usize);
        if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MAX_BYTES {
            return Ok(bytes);
        }
    }
    Err(phrase!("file.too-large", megabytes = MAX_MEGABYTES))
}

/// Leaves either the old file or the whole new one, whenever the program is stopped.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, not replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Phrase {
        match error.kind() {
            ErrorKind::NotFound => phrase!("file.not-found"),
            ErrorKind::PermissionDenied => phrase!("file.denied"),
            ErrorKind::IsADirectory => phrase!("file.is-folder"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("file.disk-full"),
            ErrorKind::ReadOnlyFilesystem => phrase!("file.read-only"),
            _ => phrase!("file.failed", error = error),
        }
    }
}

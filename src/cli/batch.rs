//! Runs a command's inputs on all cores and prints their results in order.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Output;
use crate::text::Phrase;
use crate::{files, phrase};

/// Results that a thread may hold ready while an earlier one is still worked on.
const AHEAD: usize = 16;

pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Calls `work` for each number below `count`, and `print` for each result. An error is a refused input.
pub fn in_order<T: Send>(
    count: u64,
    threads: NonZeroUsize,
    out: &mut Output,
    work: impl Fn(u64) -> Result<T, Phrase> + Sync,
    mut print: impl FnMut(T, &mut Output),
) {
    let threads = (threads.get() as u64).min(count);
    thread::scope(|scope| {
        let lanes = Vec::from_iter((0..threads).map(|first| {
            let (sender, receiver) = mpsc::sync_channel(AHEAD);
            let work = &work;
            scope.spawn(move || {
                (first..count).step_by(threads as usize).try_for_each(|n| sender.send(work(n)).ok())
            });
            receiver
        }));
        let mut done = 0;
        while done < count {
            out.progress(done, count);
            match lanes[(done % threads) as usize].recv_timeout(Duration::from_millis(100)) {
                Ok(Ok(result)) => print(result, out),
                Ok(Err(cause)) => out.refuse(&cause),
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return,
            }
            done += 1;
        }
    });
}

/// Gives the bytes of a file, or of standard input for `-`, to `work`. An error names the file.
pub fn with_input<T>(path: &Path, work: impl FnOnce(&[u8]) -> Result<T, Phrase>) -> Result<T, Phrase> {
    if path == Path::new("-") {
        let outcome = files::read_from(0, io::stdin()).and_then(|bytes| work(&bytes));
        outcome.map_err(|cause| cause.about(phrase!("file.standard-input")))
    } else {
        files::read(path).and_then(|bytes| work(&bytes)).map_err(|cause| cause.about(path.display()))
    }
}

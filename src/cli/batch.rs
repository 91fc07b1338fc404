//! Runs a command's inputs on all cores and prints their results in order.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Output;
use crate::text::Phrase;
use crate::{files, parallel, phrase};

/// Results that a thread may hold ready while an earlier one is still worked on.
const AHEAD: usize = 16;

/// Calls `work` for each number below `count`, and `print` for each result. An error is a refused input.
pub fn in_order<T: Send>(
    count: u64,
    threads: usize,
    out: &mut Output,
    work: impl Fn(u64) -> Result<T, Phrase> + Sync,
    mut print: impl FnMut(T, &mut Output),
) {
    // Each thread takes every `threads`th input and has a channel of its own, so the results need no sorting.
    let threads = (threads as u64).min(count);
    let (senders, lanes): (Vec<_>, Vec<_>) = (0..threads).map(|_| mpsc::sync_channel(AHEAD)).unzip();
    let run_lane = |(sender, first): (mpsc::SyncSender<_>, u64)| {
        (first..count).step_by(threads as usize).try_for_each(|n| sender.send(work(n)).ok());
    };
    thread::scope(|scope| {
        scope.spawn(|| parallel::for_each(threads as usize, senders.into_iter().zip(0..), run_lane));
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

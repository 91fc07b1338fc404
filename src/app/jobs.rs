//! Work on other threads. Each job has its own channel, so a dropped job can deliver nothing stale.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use crate::Stop;

/// Tells the event loop, from any thread, that there is news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Dropping it cancels the work.
pub struct Job<T> {
    results: mpsc::Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// Work with one result.
    pub fn start(wake: &Wake, work: impl FnOnce(Stop) -> T + Send + 'static) -> Job<T> {
        Job::stream(wake, |stop, send| send(work(stop)))
    }

    /// Work that sends results as it goes.
    pub fn stream(wake: &Wake, work: impl FnOnce(Stop, &(dyn Fn(T) + Sync)) + Send + 'static) -> Job<T> {
        let (sender, results) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let (wake, flag) = (wake.clone(), cancelled.clone());
        spawn(Box::new(move || {
            work(&|| flag.load(Ordering::Relaxed), &|result| {
                if sender.send(result).is_ok() {
                    wake();
                }
            });
        }));
        Job { results, cancelled }
    }

    pub fn take(&self) -> Option<T> {
        self.results.try_recv().ok()
    }

    pub fn wait(&self, at_most: Duration) -> Option<T> {
        self.results.recv_timeout(at_most).ok()
    }

    /// Takes the result of a job that has one, and then forgets the job.
    pub fn finish(job: &mut Option<Job<T>>) -> Option<T> {
        job.as_ref()?.take().inspect(|_| *job = None)
    }
}

/// Not generic, so that the threading code is in the binary once.
fn spawn(work: Box<dyn FnOnce() + Send>) {
    thread::spawn(work);
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

//! The queue of messages for the running program. Callbacks and other threads change its state only through this.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Instant;

use crate::app::{Command, Message};

/// A message with the moment of its arrival, so that a busy event loop does not distort the times of moves.
pub struct Queued {
    pub message: Message,
    pub sent: Instant,
}

static QUEUE: Mutex<VecDeque<Queued>> = Mutex::new(VecDeque::new());

/// For the event loop's own thread, which drains the queue before it sleeps.
pub fn send(message: Message) {
    QUEUE.lock().expect("a panic ends the program").push_back(Queued { message, sent: Instant::now() });
}

pub fn command(command: Command) {
    send(Message::Command(command));
}

pub fn send_from_another_thread(message: Message) {
    send(message);
    fltk::app::awake();
}

pub fn take() -> Option<Queued> {
    QUEUE.lock().expect("a panic ends the program").pop_front()
}

//! The one way into the program's state: callbacks and other threads only post here.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Instant;

use crate::app::{Command, Message};

/// Input is timed when it comes, not when its turn does.
pub struct Letter {
    pub message: Message,
    pub sent: Instant,
}

static LETTERS: Mutex<VecDeque<Letter>> = Mutex::new(VecDeque::new());

/// From the event loop's own thread, which looks at the post before it sleeps.
pub fn send(message: Message) {
    LETTERS.lock().expect("a panic ends the program").push_back(Letter { message, sent: Instant::now() });
}

pub fn command(command: Command) {
    send(Message::Command(command));
}

pub fn send_from_another_thread(message: Message) {
    send(message);
    fltk::app::awake();
}

pub fn take() -> Option<Letter> {
    LETTERS.lock().expect("a panic ends the program").pop_front()
}

//! Ctrl-C, for the commands that have something to say or to clean up before they end.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use crate::Status;

static SEARCHING: AtomicBool = AtomicBool::new(false);
static HEARD: AtomicBool = AtomicBool::new(false);

/// Listens for Ctrl-C. Outside [`defer`], or pressed again, it ends the program at once.
pub fn listen() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        if HEARD.swap(true, Ordering::SeqCst) || !SEARCHING.load(Ordering::SeqCst) {
            std::process::exit(Status::Interrupted as i32);
        }
    })?)
}

/// Runs work that asks [`heard`] now and then, and winds itself up.
pub fn defer<T>(work: impl FnOnce() -> T) -> T {
    SEARCHING.store(true, Ordering::SeqCst);
    let outcome = work();
    SEARCHING.store(false, Ordering::SeqCst);
    outcome
}

pub fn heard() -> bool {
    HEARD.load(Ordering::SeqCst)
}

/// What a solver's watcher answers.
pub fn verdict() -> ControlFlow<()> {
    if heard() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

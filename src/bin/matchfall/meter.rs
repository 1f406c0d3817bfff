//! The progress bar, which appears on a terminal once work has lasted a second.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use matchfall::{Budget, Progress};

use crate::interrupt;

const PATIENCE: Duration = Duration::from_secs(1);
const TICKS: u64 = 1000;

/// A progress bar that any thread may move.
pub struct Meter {
    on_terminal: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub fn new() -> Self {
        Self { on_terminal: io::stderr().is_terminal(), state: Mutex::default() }
    }

    /// Shows the share of the work that is done. The first call starts the clock.
    pub fn show(&self, done: f64, message: impl FnOnce() -> String) {
        if self.on_terminal
            && let Ok(mut state) = self.state.lock()
            && state.started.get_or_insert_with(Instant::now).elapsed() >= PATIENCE
        {
            let bar = state.bar.get_or_insert_with(new_bar);
            bar.set_position((done * TICKS as f64) as u64);
            bar.set_message(message());
        }
    }

    /// Clears the bar if standard output is about to write over it.
    pub fn make_way(&self) {
        if self.on_terminal && io::stdout().is_terminal() {
            self.clear();
        }
    }

    /// Takes the bar off the screen and resets the clock.
    pub fn clear(&self) {
        if let Some(bar) =
            self.state.lock().ok().and_then(|mut state| std::mem::take(&mut *state).bar)
        {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30.cyan/blue} {percent:>3}% {wide_msg}");
    ProgressBar::new(TICKS).with_style(style.expect("the template is fixed"))
}

/// Runs a solver with a progress bar that shows its best game so far.
pub fn metered<T>(budget: Budget, solve: impl FnOnce(&Budget) -> T) -> T {
    let meter = Meter::new();
    let watcher = |Progress { done, score, left }| {
        let describe = |(score, left)| format!("best so far: score {score}, {left} left");
        meter.show(done, || score.zip(left).map(describe).unwrap_or_default());
        interrupt::verdict()
    };
    solve(&Budget { watcher: Some(&watcher), ..budget })
}

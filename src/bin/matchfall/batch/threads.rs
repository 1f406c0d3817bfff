//! Working through a queue on several threads, with the results in the queue's order.

use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::queue::{Piece, Queue};

/// A thread takes about this much work at a time: enough to hide the cost of handing it over,
/// and little enough that slow rows are shared out and printed as they come.
const PIECE_TIME: Duration = Duration::from_millis(4);
/// The pieces that each thread may be ahead of the printer, which bounds the memory.
const LEAD: usize = 4;

/// One thread's state, and how many lines it should take next.
#[derive(Default)]
struct Worker<State> {
    state: State,
    lines: usize,
}

impl<State> Worker<State> {
    fn work<T>(&mut self, piece: Piece, work: impl Fn(&mut State, Piece) -> T) -> T {
        let (started, lines) = (Instant::now(), piece.lines.len());
        let result = work(&mut self.state, piece);
        let pace = PIECE_TIME.div_duration_f64(started.elapsed()).min(4.0);
        self.lines = (lines as f64 * pace) as usize;
        result
    }
}

/// Calls `work` on every piece, and `print` with each result on this thread.
pub fn in_order<State: Default, T: Send>(
    queue: Queue,
    threads: usize,
    work: impl Fn(&mut State, Piece) -> T + Sync,
    mut print: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let (queue, work) = (&Mutex::new(queue), &work);
    let helpers = if threads > 1 { threads } else { 0 };
    thread::scope(|scope| {
        // Each piece books its turn at the printer as it is taken, which keeps the order.
        let (book, turns) = sync_channel(LEAD * threads);
        for book in std::iter::repeat_n(book, helpers) {
            let serve = move || -> Option<()> {
                let mut worker = Worker::default();
                loop {
                    let mut queue = queue.lock().ok()?;
                    let piece = queue.take(worker.lines).transpose()?;
                    let (deliver, turn) = sync_channel(1);
                    book.send(turn).ok()?;
                    drop(queue);
                    deliver.send(piece.map(|piece| worker.work(piece, work))).ok()?;
                }
            };
            // If the system refuses a thread, the others or the loop below do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, serve);
        }
        turns.into_iter().try_for_each(|turn| print(turn.recv()??))
    })?;
    let mut worker = Worker::default();
    while let Ok(mut queue) = queue.lock()
        && let Some(piece) = queue.take(worker.lines)?
    {
        print(worker.work(piece, work))?;
    }
    Ok(())
}

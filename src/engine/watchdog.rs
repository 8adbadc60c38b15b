//! Notices a solver that does not return.
//!
//! Rust cannot stop a thread, nor leave one behind that borrows the caller's solver. So all that
//! can be done is to report the input and end the process.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crossbeam_utils::CachePadded;

use crate::sync::locked;

/// Time is counted in these, so that a pause of the whole process counts as one.
const TICK: Duration = Duration::from_millis(50);

/// A solver's run on an input.
#[derive(Clone)]
pub(super) struct Call<I> {
    pub solver: &'static str,
    pub input: I,
    age: Duration,
}

pub(super) struct Watchdog<I> {
    /// One for each thread that solves. They are padded, as each call writes to its own twice.
    calls: Vec<CachePadded<Mutex<Option<Call<I>>>>>,
}

impl<I: Clone + Send> Watchdog<I> {
    /// For the threads of one rayon pool, or for any one thread while those are idle.
    pub fn new(threads: usize) -> Self {
        Self { calls: (0..threads.max(1)).map(|_| Mutex::new(None).into()).collect() }
    }

    /// `solve` must not panic.
    pub fn watch<T>(&self, solver: &'static str, input: &I, solve: impl FnOnce() -> T) -> T {
        let call = &self.calls[rayon::current_thread_index().unwrap_or(0) % self.calls.len()];
        *locked(call) = Some(Call { solver, input: input.clone(), age: Duration::ZERO });
        let result = solve();
        *locked(call) = None;
        result
    }

    /// Waits for a call that has lasted `limit`, or for the sender of `done` to be dropped.
    pub fn patrol(&self, limit: Duration, done: &Receiver<()>) -> Option<Call<I>> {
        while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            for mut call in self.calls.iter().map(|call| locked(call)) {
                match &mut *call {
                    Some(call) if call.age >= limit => return Some(call.clone()),
                    Some(call) => call.age += TICK,
                    None => {}
                }
            }
        }
        None
    }

    /// Does `work`, while another thread hands any call that lasts `limit` to `on_hang`.
    pub fn guard<T>(
        &self,
        limit: Duration,
        on_hang: impl FnOnce(Call<I>) + Send,
        work: impl FnOnce() -> T,
    ) -> T {
        std::thread::scope(|scope| {
            let (_working, done) = mpsc::channel();
            let patrol = move || self.patrol(limit, &done).map(on_hang);
            // Where the system gives no threads, the work goes unwatched.
            let _ = std::thread::Builder::new().spawn_scoped(scope, patrol);
            work()
        })
    }
}

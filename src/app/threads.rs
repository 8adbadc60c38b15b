//! Waiting for a thread.

use std::panic::resume_unwind;
use std::thread::ScopedJoinHandle;

/// A thread's result. Its panic goes on in the caller.
pub(crate) fn joined<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

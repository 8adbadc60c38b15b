//! Ctrl-C asks a long command to stop, so that it can report and clean up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use crate::text::msg;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SUPERSEDED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, a closed terminal, SIGTERM and SIGQUIT only set the flag.
pub(crate) fn listen() {
    // Without a handler the signal still ends the command, only less tidily.
    let _ = ctrlc::set_handler(|| REQUESTED.store(true, Relaxed));
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGQUIT, Arc::clone(&REQUESTED));
}

/// Whether the work in hand should stop, for either reason.
pub(crate) fn requested() -> bool {
    is_by_user() || SUPERSEDED.load(Relaxed)
}

pub(crate) fn is_by_user() -> bool {
    REQUESTED.load(Relaxed)
}

/// Asks the work in hand to stop, since newer work waits, or takes that back.
pub(crate) fn supersede(is_superseded: bool) {
    SUPERSEDED.store(is_superseded, Relaxed);
}

/// Whether nobody wants the result of the work in hand.
pub(crate) fn is_superseded() -> bool {
    SUPERSEDED.load(Relaxed) && !is_by_user()
}

/// Fails after Ctrl-C, so that `?` unwinds whatever is running.
pub(crate) fn check() -> anyhow::Result<()> {
    anyhow::ensure!(!requested(), msg!("interrupted"));
    Ok(())
}

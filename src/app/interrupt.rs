//! Ctrl-C asks a long command to stop, so that it can report and clean up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use crate::text::msg;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C, a closed terminal, SIGTERM and SIGQUIT only set the flag.
pub(crate) fn listen() {
    // Without a handler the signal still ends the command, only less tidily.
    let _ = ctrlc::set_handler(|| REQUESTED.store(true, Relaxed));
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGQUIT, Arc::clone(&REQUESTED));
}

pub(crate) fn requested() -> bool {
    REQUESTED.load(Relaxed)
}

/// Fails after Ctrl-C, so that `?` unwinds whatever is running.
pub(crate) fn check() -> anyhow::Result<()> {
    anyhow::ensure!(!requested(), msg!("interrupted"));
    Ok(())
}

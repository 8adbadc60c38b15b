//! Turns a solver's panic into a value, without the noise of the panic hook.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `work`. If it panics, returns the message and its place.
/// Panics outside this function reach the hook that was there before.
pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let (mut work, mut result) = (Some(work), None);
    // This much is compiled for each solver of each problem, and the rest only once.
    run(&mut || result = work.take().map(|work| work()));
    result.ok_or_else(message)
}

fn message() -> String {
    MESSAGE.take().unwrap_or_else(|| "panicked".to_owned())
}

fn run(work: &mut dyn FnMut()) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CATCHING.get() {
            true => MESSAGE.set(Some(info.to_string().replace('\n', " "))),
            false => previous(info),
        }));
    });
    let outer = CATCHING.replace(true);
    _ = panic::catch_unwind(AssertUnwindSafe(work));
    CATCHING.set(outer);
}

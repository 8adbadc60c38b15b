//! A process with all that it starts, which ends when it is dropped.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(target_os = "linux")]
mod strays;
#[cfg(unix)]
pub(crate) mod watchdog;

use anyhow::Result;

pub(super) use system::{Tree, end_of, main_stack};

use super::scratch;

/// Lives as long as programs are run. When it is dropped, none of their processes is left.
pub(crate) struct Guard {
    #[cfg(target_os = "linux")]
    _strays: strays::Reaper,
    #[cfg(unix)]
    _watchdog: Option<watchdog::Watchdog>,
}

impl Guard {
    /// Fails if programs cannot be run for want of a temporary folder.
    pub fn new() -> Result<Self> {
        scratch::clear_abandoned(&std::env::temp_dir());
        scratch::check_room(4096)?;
        #[cfg(unix)]
        system::set_inherited_limits();
        #[cfg(windows)]
        system::end_children_with_us();
        Ok(Self {
            // First, so that the reaper does not take it for a stray.
            #[cfg(unix)]
            _watchdog: watchdog::Watchdog::start(),
            #[cfg(target_os = "linux")]
            _strays: strays::Reaper::new(),
        })
    }
}

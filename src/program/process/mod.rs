//! A process with all that it starts, which ends when it is dropped.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(target_os = "linux")]
mod strays;

pub(super) use system::{Tree, end_of};

/// Lives as long as programs are run. When it is dropped, none of their processes is left.
pub(crate) struct Guard {
    #[cfg(target_os = "linux")]
    _strays: strays::Reaper,
}

impl Guard {
    pub fn new() -> Self {
        #[cfg(unix)]
        system::set_inherited_limits();
        #[cfg(windows)]
        system::end_children_with_us();
        Self {
            #[cfg(target_os = "linux")]
            _strays: strays::Reaper::new(),
        }
    }
}

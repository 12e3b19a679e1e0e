//! Watches over a running program and all that it starts, for `omok check` and `omok match`: its
//! pipes, its clock, its memory, what it may touch, and its end.
//!
//! This crate is the inside of the `omok` command, and offers no stable interface of its own.

#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "confinement/absent.rs"
)]
mod confinement;
mod group;
mod process;
#[cfg_attr(target_os = "linux", path = "usage/linux.rs")]
#[cfg_attr(windows, path = "usage/windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "usage/elsewhere.rs")]
mod usage;
mod watchdog;
mod writing;

use std::{
    ffi::OsString,
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
};

pub use confinement::Confinement;
pub use process::{Limits, Process};
pub use watchdog::Stop;
pub use writing::Writing;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Stops every [`Process`], now and from now on.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Whether [`interrupt`] has been called.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A program and its arguments, to be run with no shell.
pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(words.first().cloned().unwrap_or_default());
    command.args(words.iter().skip(1));
    command
}

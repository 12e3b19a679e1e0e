//! What Ctrl-C, Ctrl-\, a closed terminal and a request to end do to the commands that must tidy up.

use anyhow::Result;

use crate::output::files;

/// Makes a signal stop the child processes, and lets the command end by itself.
pub fn stop_children() -> Result<()> {
    on_signal(|_| omok_process::interrupt())
}

/// Makes a signal end the command as usual, but between two files, so that no draft is left.
pub fn stop_between_files() -> Result<()> {
    on_signal(|end_process| {
        let _no_writing = files::stop_writing();
        end_process();
    })
}

/// Calls `handler` on another thread, with a function that ends the process as the signal would have.
#[cfg(unix)]
fn on_signal(handler: fn(&dyn Fn())) -> Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !is_under_nohup() {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::spawn(move || {
        signals.forever().for_each(|signal| handler(&|| drop(emulate_default_handler(signal))));
    });
    Ok(())
}

#[cfg(not(unix))]
fn on_signal(handler: fn(&dyn Fn())) -> Result<()> {
    let end_process = || std::process::exit(crate::output::status::Status::Interrupted as i32);
    Ok(ctrlc::set_handler(move || handler(&end_process))?)
}

/// Whether the command was started with SIGHUP ignored, so as to outlive its terminal. Only Linux tells
/// that to safe code. Elsewhere the sign is that `nohup` takes standard error away from the terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;
    const HANGUP: u128 = 1 << (signal_hook::consts::SIGHUP - 1);

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("SigIgn:")) {
        Some(mask) => u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & HANGUP != 0),
        None => !std::io::stderr().is_terminal(),
    }
}

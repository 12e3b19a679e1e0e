//! What ends the commands that start other programs.

use anyhow::Result;

/// Makes Ctrl-C, Ctrl-\ and a request to end stop the child processes, and lets the command tidy up.
pub fn stop_children() -> Result<()> {
    ctrlc::set_handler(omok_process::interrupt)?;
    #[cfg(unix)]
    {
        let mut quits = signal_hook::iterator::Signals::new([signal_hook::consts::SIGQUIT])?;
        std::thread::spawn(move || quits.forever().for_each(|_| omok_process::interrupt()));
    }
    Ok(())
}

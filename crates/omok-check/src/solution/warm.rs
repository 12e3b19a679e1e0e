//! Warm runs: an interpreter starts once, and its driver runs the solution anew for each board.
//!
//! A driver's standard input is a file that is open here too, and is rewritten before each run.
//! That leaves one channel that every runtime can read on every system, so requests arrive by
//! descriptor 2, a byte for each run. After a run the driver prints [`MARKER`], and then `0` if the
//! solution ended with exit code 0, or else `1`. A driver that cannot go on simply exits.
//!
//! A call to exit cannot stop a solution on the spot, so its `finally` blocks still run. The driver
//! prints the marker at that call too, followed by `x`, and what comes after that does not count.

use std::{
    fs::File,
    io::{self, PipeWriter, Write},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use omok::Board;
use omok_process::{Process, Stop};
use tempfile::TempDir;

use super::{
    compile::Compiled,
    input,
    process::{End, OUTPUT_LIMIT, Run, Surroundings},
    temporary,
};
use crate::error::{Error, Result};

/// What a driver prints after each run. It is given to the driver as its first argument.
pub(super) const MARKER: &str = "--omok-end-of-run--";

/// The idle drivers of one solution, one for each board that is being run at once. It becomes
/// `None` once the solution has turned out not to suit warm runs.
pub(super) struct Drivers(Mutex<Option<Vec<Driver>>>);

/// The names of the files that the board must also be in, if any.
type Files<'a> = Option<&'a [PathBuf]>;

impl Drivers {
    pub fn new(compiled: &Compiled) -> Self {
        Self(Mutex::new(compiled.driver.as_ref().map(|_| Vec::new())))
    }

    /// Makes a warm run. Returns `None` unless the solution ended within the limits and left its
    /// driver running.
    pub fn run(
        &self,
        compiled: &Compiled,
        board: &Board,
        files: Files<'_>,
        limit: Duration,
    ) -> Result<Option<Run>> {
        loop {
            let Some(idle) = self.idle().as_mut().map(Vec::pop) else { return Ok(None) };
            let idle = idle.filter(|driver| driver.own_folder.is_some() == files.is_some());
            let is_new = idle.is_none();
            let mut driver = idle.map_or_else(|| Driver::start(compiled, board, files), Ok)?;
            driver.lay_out(board, files)?;
            match driver.run(limit, compiled.memory_limit) {
                Ok(run) => {
                    if let Some(idle) = &mut *self.idle() {
                        idle.push(driver);
                    }
                    return Ok(Some(run));
                }
                // The garbage of earlier runs may be to blame, so a new driver tries again.
                Err(Stop::OutOfMemory) if !is_new => {}
                Err(Stop::Interrupted) => return Err(Error::Interrupted),
                Err(_) => return Ok(None),
            }
        }
    }

    pub fn give_up(&self) {
        *self.idle() = None;
    }

    fn idle(&self) -> MutexGuard<'_, Option<Vec<Driver>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Driver {
    /// This field is declared first, so that the process is stopped before its folder is removed.
    process: Process,
    stdin: File,
    requests: PipeWriter,
    own_folder: Option<TempDir>,
}

impl Driver {
    fn start(compiled: &Compiled, board: &Board, files: Files<'_>) -> Result<Self> {
        let (mut folder, mut own_folder) = (compiled.folder.path().to_owned(), None);
        let (stdin, (awaited, requests)) = (temporary::file_in(&folder)?, io::pipe()?);
        if let Some(names) = files {
            let root = own_folder.insert(temporary::folder_in(&folder)?);
            folder = input::lay_out(root.path(), names, board)?;
        }
        let around = Surroundings { folder: Some(&folder), ..compiled.surroundings() };
        let words = compiled.driver.as_deref().unwrap_or_default();
        let process = around.start(words, stdin.try_clone()?.into(), awaited.into())?;
        Ok(Self { process, stdin, requests, own_folder })
    }

    fn lay_out(&mut self, board: &Board, files: Files<'_>) -> io::Result<()> {
        if let (Some(names), Some(root)) = (files, &self.own_folder) {
            input::lay_out(root.path(), names, board)?;
        }
        input::write(&mut self.stdin, &board.to_string())
    }

    /// A run that did not end well is given exit code 1, and its standard error is not kept.
    fn run(&mut self, limit: Duration, most_memory: u64) -> std::result::Result<Run, Stop> {
        let started = Instant::now();
        self.process.allow(limit, OUTPUT_LIMIT);
        // A failure means that the driver is gone, and the read will tell why.
        let _ = self.requests.write_all(b"\n");
        let printed = self.process.read_until(
            |printed| matches!(printed, [before @ .., b'0' | b'1'] if before.ends_with(MARKER.as_bytes())),
        )?;
        let printed = String::from_utf8_lossy(printed);
        let stdout = printed.split(MARKER).next().unwrap_or_default().into();
        let end = End::Exited(printed.ends_with('1').into());
        let run = Run { end, stdout, stderr: String::new(), time: started.elapsed() };
        self.process.relax();
        if self.process.peak_memory() > most_memory { Err(Stop::OutOfMemory) } else { Ok(run) }
    }
}

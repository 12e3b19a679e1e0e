//! Starts a solution's process as the judge did, and says what came of one run.

use std::{
    ffi::OsString,
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use omok_process::{Limits, Process, Stop};

use super::sanitizer;
use crate::error::{Error, Result};

pub(super) const OUTPUT_LIMIT: usize = 1 << 20;

/// What a process did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// Its standard output, cut just past the limit.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// Its wall time.
    pub time: Duration,
}

impl Run {
    pub(crate) fn tokens(&self) -> Vec<&str> {
        self.stdout.split_whitespace().collect()
    }
}

/// How a process ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// By itself, with this exit code.
    Exited(i32),
    /// By this signal, such as `11 (SIGSEGV)`.
    Signalled(String),
    /// It ran out of time, and was stopped.
    OutOfTime,
    /// It was stopped for holding more than so many bytes.
    OutOfMemory(u64),
    /// It printed over 1 MiB.
    Flooded,
}

impl Default for End {
    fn default() -> Self {
        Self::Exited(0)
    }
}

/// Where a process runs, and within what limits.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings<'a> {
    /// `None` for the current folder.
    pub folder: Option<&'a Path>,
    pub environment: &'a [(OsString, OsString)],
    pub limits: Limits<'a>,
}

impl Surroundings<'_> {
    /// Starts a command with no shell.
    pub fn start(self, words: &[OsString], stdin: Stdio, stderr: Stdio) -> Result<Process> {
        let mut command = omok_process::command(words);
        command.env("ASAN_OPTIONS", sanitizer::OPTIONS).env_remove("PYTHONHASHSEED");
        // On Windows, Python and Visual Studio would write in the system's code page. These
        // variables make Python write UTF-8, as at the judge, and Visual Studio write English.
        command.env("PYTHONIOENCODING", "utf-8").env("VSLANG", "1033");
        if let Some(folder) = self.folder {
            command.current_dir(folder).env("TMPDIR", folder);
        }
        command.envs(self.environment.iter().cloned()).stdin(stdin).stderr(stderr);
        widen_stack();
        Ok(Process::start(command, self.limits)?)
    }

    /// Runs a command to its end. Nothing of its process group outlives the run.
    pub fn run(self, words: &[OsString], stdin: Stdio, limit: Duration) -> Result<Run> {
        let (mut process, started) = (self.start(words, stdin, Stdio::piped())?, Instant::now());
        process.allow(limit, OUTPUT_LIMIT);
        let (stop, stdout) = process.read_to_end();
        let end = match stop {
            Stop::Interrupted => return Err(Error::Interrupted),
            Stop::OutOfTime => End::OutOfTime,
            Stop::OutOfMemory => End::OutOfMemory(self.limits.memory.unwrap_or(0)),
            Stop::Flooded => End::Flooded,
            Stop::Ended(status) => match status.code() {
                Some(code) => End::Exited(code),
                None => End::Signalled(status.to_string().replace("signal: ", "")),
            },
        };
        let (time, stdout) = (started.elapsed(), String::from_utf8_lossy(stdout).into());
        Ok(Run {
            end,
            stdout,
            stderr: String::from_utf8_lossy(&process.last_errors()).into(),
            time,
        })
    }
}

/// The judge let a stack grow to the memory limit, and Node's `--stack-size` counts on that. Children
/// inherit this process's limit. Where it cannot be raised, they make do with less.
fn widen_stack() {
    #[cfg(unix)]
    {
        use super::toolchains::MEMORY_LIMIT;
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let wanted = maximum.map_or(MEMORY_LIMIT, |maximum| maximum.min(MEMORY_LIMIT));
        if current.is_some_and(|current| current < wanted) {
            let _ = setrlimit(Resource::Stack, Rlimit { current: Some(wanted), maximum });
        }
    }
}

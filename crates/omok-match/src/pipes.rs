//! An engine's process, which is spoken to in lines.

use std::{
    ffi::OsString,
    io::{self, PipeWriter, Write},
    path::Path,
    process::Stdio,
    time::Duration,
};

use omok::{
    say,
    words::{self, Sentence},
};
use omok_process::{Limits, Process, Stop};

use crate::{fault::and_then, log::ErrorLog};

/// The most that may be printed between a request and its answer.
pub(crate) const FLOOD_MIB: usize = 16;

pub(crate) struct Pipes {
    process: Process,
    input: PipeWriter,
    line_end: &'static str,
}

impl Pipes {
    pub fn start(
        words: &[OsString],
        sends_crlf: bool,
        mut errors: Option<ErrorLog>,
    ) -> Result<Self, Sentence> {
        let (its_input, input) = io::pipe().map_err(|error| words::system_error(&error))?;
        let mut command = omok_process::command(words);
        command.stdin(its_input).stderr(Stdio::piped());
        let process = Process::start_overheard(command, Limits::default(), move |bytes| {
            errors.iter_mut().for_each(|log| log.add(bytes))
        });
        let line_end = if sends_crlf { "\r\n" } else { "\n" };
        Ok(Self { process: process.map_err(|why| with_hint(why, words))?, input, line_end })
    }

    /// Gives the process this long from now to take what is written and to answer.
    pub fn allow(&mut self, time: Duration) {
        self.process.allow(time, FLOOD_MIB << 20);
    }

    /// The answer has come, so the process may be silent from now on.
    pub fn relax(&mut self) {
        self.process.relax();
    }

    /// Writes to the process. A failure is ignored: the process has ended or does not read, and the
    /// next read tells which.
    pub fn write(&mut self, text: &str) {
        let _ = self.input.write_all(text.replace('\n', self.line_end).as_bytes());
    }

    /// The next line that is not blank. Lines may end in CR, LF or both.
    pub fn read_line(&mut self) -> Result<String, Stop> {
        loop {
            let line =
                self.process.read_until(|line| matches!(line, [.., b'\r' | b'\n']))?.trim_ascii();
            if !line.is_empty() {
                return Ok(String::from_utf8_lossy(line).into());
            }
        }
    }

    /// What came after the last whole line, once `read_line` has failed.
    pub fn unfinished_line(&mut self) -> String {
        String::from_utf8_lossy(self.process.read_to_end().1.trim_ascii()).into()
    }

    /// Stops the process, and returns the end of its standard error.
    pub fn last_errors(&mut self) -> String {
        String::from_utf8_lossy(&self.process.last_errors()).into()
    }
}

/// Adds a hint to the reason why an engine did not start. A file that exists and does not run is
/// most likely a script.
fn with_hint(why: Sentence, words: &[OsString]) -> Sentence {
    if !words.first().is_some_and(|program| Path::new(program).is_file()) {
        return why;
    }
    let hint = say!(
        "give a script with its interpreter, as in \"python bot.py\"",
        "스크립트는 \"python bot.py\"처럼 인터프리터와 함께 적어 주세요"
    );
    and_then(&why, &hint)
}

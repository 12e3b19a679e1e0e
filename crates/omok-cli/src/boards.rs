//! Gives an answer for every board in the input.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use omok::{Board, Reader};

use crate::{input, output::Output};

/// Reading this much earns a progress bar.
const LARGE: u64 = 16 << 20;

/// From a file's name, a board's number in it and the board, writes the answer, and says whether
/// the board is to be counted as wrong.
pub trait Answer: Fn(&str, u64, &Board, &mut Vec<u8>) -> Result<bool> + Sync {}
impl<F: Fn(&str, u64, &Board, &mut Vec<u8>) -> Result<bool> + Sync> Answer for F {}

/// The boards counted as wrong.
#[derive(Default)]
pub struct Tally {
    pub count: u64,
    pub first: Option<String>,
}

impl Tally {
    #[cold]
    pub fn add(&mut self, file: &str, number: u64) {
        self.count += 1;
        self.first.get_or_insert_with(|| format!("{file}: board {number}"));
    }
}

pub struct Progress<'a> {
    pub out: &'a Output,
    paths: &'a [&'a Path],
    /// Bytes read so far.
    read: u64,
}

impl Progress<'_> {
    pub fn advance(&mut self, bytes: u64) {
        self.read += bytes;
        if self.read >= LARGE {
            let bar = self.out.bar(|| {
                let file = |path: &&Path| {
                    fs::metadata(if input::is_stdin(path) { Path::new("/dev/stdin") } else { path })
                };
                match self.paths.iter().flat_map(file).map(|file| file.len()).sum() {
                    total if total < self.read => (0, "{spinner} {bytes}"),
                    total => (total, "{wide_bar} {bytes} of {total_bytes}, {eta} left"),
                }
            });
            bar.set_position(self.read);
        }
    }
}

/// Prints the answers so far before each read, which may wait.
struct Source<'a, 'b>(Box<dyn Read>, &'a mut Progress<'b>);

impl Read for Source<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.out.flush()?;
        self.0.read(buffer).inspect(|&length| self.1.advance(length as u64))
    }
}

pub fn answer_each(
    files: &[PathBuf],
    out: &Output,
    tally: &mut Tally,
    answer: impl Fn(&str, u64, &Board, &mut Vec<u8>) -> Result<bool> + Sync,
) -> Result<()> {
    let paths = input::or_stdin(files);
    let mut progress = Progress { out, paths: &paths, read: 0 };
    for path in &paths {
        input::prompt(
            path,
            out,
            "a board: rows of 0 (empty), 1 (black) and 2 (white), such as 19 lines of 19",
        );
        let (name, before) = (path.to_string_lossy(), progress.read);
        #[cfg(unix)]
        let Some(answered) = crate::bulk::answer(path, &mut progress, tally, &answer)? else {
            continue;
        };
        #[cfg(not(unix))]
        let answered = 0;
        progress.read = before;

        let source = Source(input::open(path)?, &mut progress);
        let mut reader =
            Reader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source));
        let hint = if omok_records::has_record_extension(path) {
            "; for a game record, use omok replay"
        } else {
            ""
        };
        let mut number = 0;
        while let Some(board) =
            reader.next_board().map_err(|error| anyhow!("{name}:{error}{hint}"))?
        {
            number += 1;
            if number > answered && answer(&name, number, board, &mut out.buffer())? {
                tally.add(&name, number);
            }
        }
    }
    Ok(())
}

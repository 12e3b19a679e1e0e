//! Files and standard input.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use clap::Subcommand;
use encoding_rs_io::DecodeReaderBytesBuilder;
use omok::{Board, Reader};

use crate::{Command, output::Output};

/// Reading this much earns a progress bar.
const LARGE: u64 = 16 << 20;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn or_stdin(files: &[PathBuf]) -> Vec<&Path> {
    if files.is_empty() {
        vec![Path::new("-")]
    } else {
        files.iter().map(PathBuf::as_path).collect()
    }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    let name = path.to_string_lossy();
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(_) if Command::has_subcommand(&name) => {
            bail!("{name}: no such file; as a command, it goes before any option")
        }
        Err(error) => Err(error).context(name.into_owned()),
    }
}

/// Says what is awaited, if someone must type it.
pub fn prompt(path: &Path, out: &Output, what: &str) {
    if is_stdin(path) && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        out.note(format_args!("waiting for {what} ({end} ends; omok --help explains)"));
    }
}

/// Prints the answers so far before each read, which may wait.
struct Source<'a> {
    bytes: Box<dyn Read>,
    out: &'a Output,
    paths: &'a [&'a Path],
    read: &'a mut u64,
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.flush()?;
        let length = self.bytes.read(buffer)?;
        let before = std::mem::replace(self.read, *self.read + length as u64);
        if before < LARGE && *self.read >= LARGE {
            let size = |path: &&Path| {
                fs::metadata(if is_stdin(path) { Path::new("/dev/stdin") } else { path })
            };
            let total = self.paths.iter().flat_map(size).map(|file| file.len()).sum();
            let template = if total < *self.read {
                "{spinner} {bytes}"
            } else {
                "{wide_bar} {bytes} of {total_bytes}, {eta} left"
            };
            self.out.start_bar(total, template).set_position(before);
        }
        self.out.advance(length as u64);
        Ok(length)
    }
}

/// Calls `visit` with each board, its file's name, and its number in that file.
pub fn for_each_board(
    files: &[PathBuf],
    out: &Output,
    mut visit: impl FnMut(&str, u64, &Board) -> Result<()>,
) -> Result<()> {
    let (paths, mut read) = (or_stdin(files), 0);
    for path in &paths {
        prompt(
            path,
            out,
            "a board: rows of 0 (empty), 1 (black) and 2 (white), such as 19 lines of 19",
        );
        let source = Source { bytes: open(path)?, out, paths: &paths, read: &mut read };
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        let (name, mut number) = (path.to_string_lossy(), 0);
        for board in Reader::new(text) {
            number += 1;
            match &board {
                Ok(board) => visit(&name, number, board)?,
                Err(error) if omok_records::has_record_extension(path) => {
                    bail!("{name}:{error}; for a game record, use omok replay")
                }
                Err(error) => return Err(anyhow!("{name}:{error}")),
            }
        }
    }
    Ok(())
}

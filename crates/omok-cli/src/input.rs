//! Files and standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use crate::{Command, output::Output};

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

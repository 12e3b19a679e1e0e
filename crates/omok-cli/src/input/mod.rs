//! Files, folders and standard input.

mod pausing;

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::Result;
use omok::{say, words::Sentence};
use omok_records::{
    Options,
    folders::{self, Games, Source},
};

use crate::output::{Output, errors, language::language};
pub use pausing::Pausing;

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

/// The file behind a path or behind standard input, unless that is a pipe or a terminal.
pub fn regular_file(path: &Path) -> Option<File> {
    if !is_stdin(path) {
        return path.is_file().then(|| File::open(path).ok())?;
    }
    let stdin = same_file::Handle::stdin().ok()?;
    stdin.as_file().metadata().ok()?.is_file().then(|| stdin.as_file().try_clone().ok())?
}

/// A file's length in bytes, or 0 for a pipe or a terminal.
pub fn length(path: &Path) -> u64 {
    regular_file(path).and_then(|file| file.metadata().ok()).map_or(0, |file| file.len())
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send + Sync>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| errors::in_file(path, &error))?))
}

/// The files of a folder, or else the file itself.
pub fn sources(path: &Path) -> impl Iterator<Item = Result<Source>> + use<> {
    let stdin = is_stdin(path).then(|| Ok(Source::named(path)));
    let files = stdin.is_none().then(|| folders::sources(path)).into_iter().flatten();
    files.chain(stdin).map(|found| found.map_err(|(path, error)| errors::in_file(&path, &error)))
}

/// The games of one file; `None` for a file in a folder that is no game record.
pub fn games(source: &Source, options: &Options) -> Result<Option<Games>> {
    if is_stdin(&source.path) {
        return Ok(Some(folders::games(io::stdin(), &source.path, options)));
    }
    source.games(options).map_err(|error| errors::in_file(&source.path, &error))
}

/// If the input is a terminal, tells the user what to type.
pub fn prompt(path: &Path, out: &Output, what: Sentence) {
    if is_stdin(path) && io::stdin().is_terminal() {
        let (what, end) =
            (what.get(language()), if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" });
        out.note(say!(
            language(),
            "waiting for {what} ({end} ends; omok --help explains)",
            "입력을 기다립니다: {what} (끝내려면 {end}, 도움말은 omok --help)"
        ));
    }
}

pub fn prompt_for_games(path: &Path, out: &Output) {
    let what = say!(
        "game records, such as h8 i9 j10, a game a line",
        "h8 i9 j10 같은 기보, 한 줄에 한 대국"
    );
    prompt(path, out, what);
}

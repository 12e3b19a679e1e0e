//! The libraries' errors, in the chosen language.

use std::{io, path::Path};

use anyhow::{Error, anyhow};
use omok::{
    ReadError, say,
    words::{self, Sentence},
};
use omok_records::RecordError;

use crate::output::language::language;

pub fn said(sentence: &Sentence) -> Error {
    anyhow!("{}", sentence.get(language()))
}

pub fn system(error: &io::Error) -> Error {
    said(&words::system_error(error))
}

pub fn in_file(path: &Path, error: &io::Error) -> Error {
    system(error).context(path.display().to_string())
}

pub fn in_record(file: &str, error: &RecordError) -> Error {
    let cure = super::cure(error.setting().as_slice());
    anyhow!("{file}:{}: {}{cure}", error.line(), error.explain(language()))
}

pub fn in_board(file: &str, error: &ReadError) -> Error {
    // The suggested value is put in single quotes, within which no shell changes anything. cmd.exe
    // leaves the quotes on, and `--black` takes them off.
    let quoted = error.spellings().first().map(|it| format!("'{}'", it.replace('\'', r"'\''")));
    let cure = quoted.map(|it| {
        say!(
            language(),
            ": --empty={it}, --black={it} or --white={it}",
            ": --empty={it}, --black={it} 또는 --white={it}",
        )
    });
    let (line, column, cause) = (error.line(), error.column(), error.explain(language()));
    anyhow!("{file}:{line}:{column}: {cause}{}", cure.unwrap_or_default())
}

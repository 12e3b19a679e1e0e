//! A source that is named on the command line beside others. It is always graded.

use std::path::{self, Path, PathBuf};

use super::{
    names,
    student::{Student, Submission},
};
use crate::{
    entry::{Entry, not_plain},
    source::Source,
};

/// The student of one source, among `all` the paths that were named.
pub(super) fn student_of(file: &Path, all: &[PathBuf]) -> Student {
    let whole = |file: &Path| path::absolute(file).unwrap_or_else(|_| file.into());
    let stem = |file: &Path| names::stem(Entry::at(file).name()).to_owned();
    let (own, own_stem) = (whole(file), stem(file));
    let others: Vec<_> = all.iter().map(|it| whole(it)).filter(|other| *other != own).collect();
    // In a folder that it shares with others, only the files of its own name are its student's.
    let is_alone = !others.iter().any(|other| other.starts_with(own.with_file_name("")));
    let source = match file.is_symlink() {
        // A wildcard names links as readily as files.
        true => Err(not_plain()),
        false => Source::read_among(file, |other| is_alone || stem(other) == own_stem),
    };
    // Where many are called `main.py`, the first folder that tells this one apart is its student's.
    let namesakes = others.iter().filter(|other| other.file_name() == own.file_name());
    let shared = namesakes.map(|other| own.iter().zip(other).take_while(|(a, b)| a == b).count());
    let folder = shared.max().and_then(|shared| own.iter().nth(shared));
    let name = folder.filter(|&it| Some(it) != own.file_name());
    Student {
        name: name.map_or(own_stem, |name| Entry::at(name.as_ref()).name().into()),
        submissions: vec![Submission { file: file.into(), source }],
        left_out: Vec::new(),
    }
}

//! Finds the solution among the files that one student handed in.

use std::{
    env, io,
    path::{Path, PathBuf},
};

use omok::{say, words::Sentence};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::{
    archive::{self, Allowance},
    names,
};
use crate::{Error, Language, Source, error::Result, solution::temporary};

/// The most that one student's zips may unpack to, in all.
const STUDENT_MEGABYTES: u64 = 200;
/// A zip can hold itself, so zips within zips are opened only so deep.
const DEEPEST_ZIP: usize = 4;

/// A file or folder, which may have come out of a zip.
#[derive(Clone)]
pub(super) struct ClassPath {
    pub real: PathBuf,
    /// The path by which the teacher knows it.
    pub shown: PathBuf,
}

impl ClassPath {
    pub fn join(&self, inner: &Path) -> Self {
        Self { real: self.real.join(inner), shown: self.shown.join(inner) }
    }
}

/// A path to show, and the source there or the reason why there is none.
type Row = (PathBuf, std::result::Result<Source, Sentence>);

/// The search keeps the temporary folders of the zips that it has opened.
#[derive(Default)]
pub(super) struct Search(Vec<TempDir>);

impl Search {
    pub fn unpack(&mut self, zip: &ClassPath, allowance: &mut Allowance) -> Result<ClassPath> {
        let folder = temporary::folder_in(&env::temp_dir())?;
        archive::unpack(&zip.real, folder.path(), allowance)?;
        let real = folder.path().to_owned();
        self.0.push(folder);
        Ok(ClassPath { real, shown: zip.shown.clone() })
    }

    /// Finds a student's solutions, and returns at least one row. Sources that are left out are
    /// added to `passed_over`.
    pub fn solutions(&mut self, entry: &ClassPath, passed_over: &mut Vec<PathBuf>) -> Vec<Row> {
        if !entry.real.is_dir() && !names::is_zip(&entry.real) {
            return vec![read(entry)];
        }
        let (mut rows, mut others) = (Vec::new(), Vec::new());
        self.gather(entry, 0, &mut Allowance::megabytes(STUDENT_MEGABYTES), &mut rows, &mut others);
        if rows.is_empty() {
            return vec![(entry.shown.clone(), Err(no_source(&others)))];
        }
        let all: Vec<_> = rows.iter().map(|row| row.0.clone()).collect();
        let rows = choose(rows, &entry.shown);
        passed_over.extend(all.into_iter().filter(|file| rows.iter().all(|row| row.0 != *file)));
        if rows.is_empty() {
            let why = say!(
                "nothing to grade: no source has a main function or prints anything",
                "채점할 것이 없습니다. main 함수가 있거나 무언가를 출력하는 소스가 없습니다"
            );
            return vec![(entry.shown.clone(), Err(why))];
        }
        rows
    }

    /// Adds the sources at or below `place` to `rows`, and the names of other files to `others`.
    /// `depth` counts the zips that it is inside.
    fn gather(
        &mut self,
        place: &ClassPath,
        depth: usize,
        allowance: &mut Allowance,
        rows: &mut Vec<Row>,
        others: &mut Vec<PathBuf>,
    ) {
        if place.real.is_dir() {
            for file in files(&place.real) {
                match file {
                    Ok(file) => {
                        let inner = place.join(file.strip_prefix(&place.real).unwrap_or(&file));
                        self.gather(&inner, depth, allowance, rows, others);
                    }
                    Err(error) => rows.push(failed(place, error.into())),
                }
            }
        } else if names::is_zip(&place.real) && depth < DEEPEST_ZIP {
            match self.unpack(place, allowance) {
                Ok(folder) => self.gather(&folder, depth + 1, allowance, rows, others),
                Err(error) => rows.push(failed(place, error)),
            }
        } else if Language::of(&place.real).is_some() {
            rows.push(read(place));
        } else {
            others.extend(place.shown.file_name().map(PathBuf::from));
        }
    }
}

/// The files in a folder at any depth, without clutter, virtual environments and build folders.
pub(super) fn files(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    let is_wanted = |entry: &DirEntry| {
        let is_generated = entry.file_type().is_dir() && names::is_generated(entry.path());
        !names::is_clutter(entry.path()) && !is_generated
    };
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let paths = entries.filter_entry(is_wanted).map(|entry| Ok(entry?.into_path()));
    paths.filter(|path| path.as_ref().map_or(true, |path| path.is_file()))
}

fn read(file: &ClassPath) -> Row {
    match Source::read(&file.real) {
        Ok(source) => (file.shown.clone(), Ok(source.shown_as(&file.shown))),
        Err(error) => failed(file, error),
    }
}

fn failed(place: &ClassPath, error: Error) -> Row {
    let why = match error {
        Error::Failed(why) => why,
        Error::Interrupted => say!("interrupted", "중단되었습니다"),
    };
    (place.shown.clone(), Err(why))
}

/// Keeps the programs that are likeliest to be this problem's solution. What could not be read may
/// be one, so it is kept as well.
fn choose(mut rows: Vec<Row>, entry: &Path) -> Vec<Row> {
    let sources: Vec<_> = rows.iter().filter_map(|row| row.1.clone().ok()).collect();
    let is_imported = |source: &Source| sources.iter().any(|other| other.imports(source.file()));
    // A source that stands alone is graded as it is, and its report says what it lacks.
    if !matches!(&sources[..], [only] if !only.is_blank()) {
        rows.retain(|row| row.1.as_ref().map_or(true, Source::has_entry_point));
    }
    prefer(&mut rows, |row| !row.1.as_ref().is_ok_and(is_imported));
    prefer(&mut rows, |row| names::mentions_of_problem(row.0.strip_prefix(entry).unwrap_or(entry)));
    // An editor starts a project with a program that only prints a greeting.
    prefer(&mut rows, |row| row.1.as_ref().map_or(true, Source::reads_input));
    rows
}

/// Keeps the rows of the highest rank. A source that looks like a solution is kept whatever its
/// rank, since `final.py` beside `omok.py` may be the one that counts.
fn prefer<Rank: Ord>(rows: &mut Vec<Row>, rank: impl Fn(&Row) -> Rank) {
    if let Some(best) = rows.iter().map(&rank).max() {
        rows.retain(|row| {
            rank(row) == best || row.1.as_ref().is_ok_and(Source::looks_like_solution)
        });
    }
}

fn no_source(others: &[PathBuf]) -> Sentence {
    const NAMED: usize = 3;
    let names: Vec<_> = others.iter().take(NAMED).map(|name| name.to_string_lossy()).collect();
    let names = names.join(", ") + if others.len() > NAMED { ", …" } else { "" };
    match others {
        [] => say!(
            "nothing to grade: no file was handed in",
            "채점할 것이 없습니다. 제출된 파일이 없습니다"
        ),
        _ => say!(
            "nothing to grade: no source in a known language, only {names}",
            "지원하지 않는 파일이어서 채점할 것이 없습니다: {names}"
        ),
    }
}

//! `--save`. It takes the first names that are free, so that nothing is overwritten.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::Result;
use omok::say;
use omok_check::Mistake;

use super::outcome::Outcome;
use crate::{
    commands::cases,
    output::{Output, files::write_file, language::language},
};

/// Saves the failing boards of a single solution, as `MISTAKE.in` and `MISTAKE.out`.
pub fn boards_by_mistake(folder: &Path, outcome: &Outcome, out: &Output) -> Result<()> {
    for blame in outcome.report.failures.iter().map(|failure| &failure.blame) {
        let name =
            free_name(folder, blame.mistakes.first().copied().map_or("failing", Mistake::name));
        cases::save(folder, &name, outcome.report.task, &blame.trial.input)?;
        out.flush()?;
        let path = folder.join(name).display().to_string();
        out.note(say!(language(), "saved {path}.in and .out", "{path}.in과 .out을 저장했습니다"));
    }
    Ok(())
}

/// The folder in which each student of a class gets a folder.
pub struct Reports {
    folder: PathBuf,
    /// The names that have been given out, in lower case, since some systems ignore the case.
    taken: HashSet<String>,
}

/// The folder that is handed back to one student.
pub struct StudentsFolder(PathBuf);

impl Reports {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, taken: HashSet::new() }
    }

    /// A folder for the next student. Of two with one name, the second gets a number.
    pub fn folder_for(&mut self, student: &str) -> StudentsFolder {
        let name = numbered(&fit_for_a_file(student), |it| self.taken.insert(it.to_lowercase()));
        StudentsFolder(self.folder.join(name))
    }
}

impl StudentsFolder {
    /// Saves the report and the failing boards of the file `NAME`, as `NAME.txt`, `NAME.in` and
    /// `NAME.out`. Further boards are numbered.
    pub fn save(&self, file: &Path, report: &str, outcome: &Outcome) -> Result<()> {
        let stem = fit_for_a_file(&file.file_name().unwrap_or_default().to_string_lossy());
        let mut name = free_name(&self.0, &stem);
        let text = anstream::adapter::strip_str(report).to_string();
        write_file(&self.0.join(format!("{name}.txt")), &text)?;
        for failure in &outcome.report.failures {
            cases::save(&self.0, &name, outcome.report.task, &failure.blame.trial.input)?;
            name = free_name(&self.0, &stem);
        }
        Ok(())
    }
}

/// A name that every system takes for a file, with room for a number and an extension. A name from a
/// zip can be anything.
fn fit_for_a_file(name: &str) -> String {
    const LONGEST_BYTES: usize = 200;
    let name = &name[..name.floor_char_boundary(LONGEST_BYTES)];
    let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    match name.trim_end_matches(['.', ' ']) {
        "" => "_".into(),
        name => name.into(),
    }
}

fn free_name(folder: &Path, stem: &str) -> String {
    let is_taken = |name: &str, extension| {
        folder.join(format!("{name}.{extension}")).symlink_metadata().is_ok()
    };
    numbered(stem, |name| !["in", "out", "txt"].iter().any(|extension| is_taken(name, extension)))
}

/// The first of `stem`, `stem-2`, `stem-3` and so on that `is_free`.
fn numbered(stem: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let numbered = (2u32..).map(|number| format!("{stem}-{number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default()
}

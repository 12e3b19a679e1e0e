//! Finds what to grade for each student of a class, which is a folder or a zip.

mod archive;
mod names;
mod student;

use std::{
    fs,
    path::{Path, PathBuf},
};

use omok::words::Sentence;

use crate::{Language, Source, error::Result};
pub use names::is_zip;
use student::{ClassPath, Search};

/// The most that a whole class's zip may unpack to. Zips inside it count unopened.
const CLASS_MEGABYTES: u64 = 2000;

/// One row of the grades.
pub struct Submission {
    /// The name of the entry at the top of the class.
    pub student: String,
    /// The path to show. For a file in a zip it is the zip's path and then the path inside.
    pub file: PathBuf,
    /// The source, or the reason why there is nothing to grade.
    pub source: std::result::Result<Source, Sentence>,
    /// Where the student's folder, zip or file is on disk.
    entry: PathBuf,
}

/// Everything to grade, already read, so that no program can change another's verdict.
#[derive(Default)]
pub struct Class {
    /// In the order of their paths.
    pub submissions: Vec<Submission>,
    /// Entries that are no student's, and sources that are not their student's solution.
    pub passed_over: Vec<PathBuf>,
    search: Search,
}

impl Class {
    /// Finds the submissions at these paths. Each path is a class or a single source.
    ///
    /// # Errors
    /// If a class cannot be read at all. What is wrong with one student's work is in that row.
    pub fn find(paths: &[PathBuf]) -> std::result::Result<Self, (PathBuf, crate::Error)> {
        let mut class = Self::default();
        for path in paths {
            let place = ClassPath { real: path.clone(), shown: path.clone() };
            if path.is_dir() || is_zip(path) {
                class.add_class(place).map_err(|error| (path.clone(), error))?;
            } else {
                class.add_student(&place);
            }
        }
        class.submissions.sort_by(|a, b| a.file.cmp(&b.file));
        class.submissions.dedup_by(|a, b| a.file == b.file);
        Ok(class)
    }

    /// The work of all the other students, which this one's program must not read.
    pub fn others(&self, own: &Submission) -> Vec<PathBuf> {
        let entries = self.submissions.iter().map(|other| &other.entry);
        entries.filter(|&entry| *entry != own.entry).cloned().collect()
    }

    fn add_class(&mut self, mut class: ClassPath) -> Result<()> {
        if !class.real.is_dir() {
            class =
                self.search.unpack(&class, &mut archive::Allowance::megabytes(CLASS_MEGABYTES))?;
            // Zipping the class's folder puts that folder alone at the top, so the students are
            // inside it.
            if let [only] = &entries(&class)?[..]
                && only.real.is_dir()
            {
                class = only.clone();
            }
        }
        let entries = entries(&class)?;
        for entry in &entries {
            if is_no_student(&entry.real, &entries) {
                self.passed_over.push(entry.shown.clone());
            } else {
                self.add_student(entry);
            }
        }
        Ok(())
    }

    fn add_student(&mut self, entry: &ClassPath) {
        let student = names::student(&entry.shown, entry.real.is_dir());
        for (file, source) in self.search.solutions(entry, &mut self.passed_over) {
            let (student, entry) = (student.clone(), entry.real.clone());
            self.submissions.push(Submission { student, file, source, entry });
        }
    }
}

fn entries(folder: &ClassPath) -> Result<Vec<ClassPath>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(&folder.real)? {
        entries.push(folder.join(Path::new(&entry?.file_name())));
    }
    entries.retain(|entry| !names::is_clutter(&entry.real));
    entries.sort_by(|a, b| a.shown.cmp(&b.shown));
    Ok(entries)
}

/// Whether an entry is the teacher's own material, or only a helper of the source beside it.
fn is_no_student(entry: &Path, all: &[ClassPath]) -> bool {
    if entry.is_dir() {
        let mut files = student::files(entry).flatten();
        return entry.ends_with("__pycache__")
            || names::is_for_tests(entry) && !files.any(|file| names::may_be_needed(&file));
    }
    let imports_it =
        |other: &ClassPath| Source::read(&other.real).is_ok_and(|it| it.imports(entry));
    let is_helper = || {
        !Source::read(entry).is_ok_and(|source| source.has_entry_point())
            && all.iter().filter(|other| Language::of(&other.real).is_some()).any(imports_it)
    };
    names::is_handout(entry) || names::may_be_needed(entry) && !is_zip(entry) && is_helper()
}

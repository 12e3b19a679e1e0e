//! Finds what to grade for each student of a class, which is a folder or a zip.
//!
//! `top` lists the entries, `owners` says whose each is, and `choice` which of a student's files are
//! graded. They go by what `names` makes of a name. The manual's "Which files are graded" has the rules.

mod choice;
mod named;
mod names;
mod owners;
mod student;
mod top;

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use omok::words::Sentence;

use crate::entry::{Entry, is_zip};
use choice::{Choice, choose, sources};
use owners::{Work, share_out};
pub use student::{Student, Submission};

/// How many folders and zips may be wrapped around the students. A zip can hold itself.
const MOST_WRAPPERS: usize = 4;

/// Everything to grade, already read, so that no program can change another's verdict.
#[derive(Default)]
pub struct Class {
    /// In the order of their paths.
    pub students: Vec<Student>,
    /// The entries at the top that are no student's.
    pub left_out: Vec<PathBuf>,
}

impl Class {
    /// Finds the students at these paths. Each path is a class or a single source. The folder `reports`
    /// is left out, if it lies in a class. `size` is the side of the task's boards, which helps to tell a
    /// solution from another program.
    ///
    /// # Errors
    /// If a class cannot be read at all. What is wrong with one student's work is in that row.
    pub fn find(
        paths: &[PathBuf],
        reports: Option<&Path>,
        size: u8,
    ) -> Result<Self, (PathBuf, Sentence)> {
        let (mut seen, mut class) = (HashSet::new(), Self::default());
        for path in paths.iter().filter(|&path| seen.insert(path)) {
            if !path.is_dir() && !is_zip(path) {
                class.students.push(named::student_of(path, paths));
                continue;
            }
            let mut entries = top::listed(path).map_err(|why| (path.clone(), why))?;
            if let Some(inner) = reports.and_then(|reports| path_within(reports, path)) {
                entries.retain(|entry| !entry.shown.starts_with(&inner));
                class.left_out.push(inner);
            }
            let (mut found, _) = Self::of(entries, !path.is_dir(), MOST_WRAPPERS, size);
            class.students.append(&mut found.students);
            class.left_out.append(&mut found.left_out);
        }
        class.students.sort_by(|a, b| a.submissions[0].file.cmp(&b.submissions[0].file));
        Ok(class)
    }

    /// The class that has these entries, and how many of its students have a program. It may lie within
    /// so many more `wrappers`.
    fn of(
        mut entries: Vec<Entry>,
        is_top_of_zip: bool,
        wrappers: usize,
        size: u8,
    ) -> (Self, usize) {
        entries.retain(|entry| !entry.names.iter().any(|name| names::is_litter(name)));
        let mut works = share_out(entries);
        let (mut class, mut programs) = (Self::default(), 0);
        if wrappers > 0
            && let Some((place, inside)) = top::lone_folder(&works)
        {
            // It is the class, or else the only student who has handed in a source. Zipping a class's
            // folder puts that alone at the top. Otherwise it must hold more than a draft and a final.
            let is_alone = works.iter().filter(|work| !work.seems_nobodys()).count() == 1;
            let (inner, inner_programs) = Self::of(inside, false, wrappers - 1, size);
            if is_top_of_zip && is_alone || inner.students.len() >= 3 && inner_programs >= 2 {
                (class, programs) = (inner, inner_programs);
                works.remove(place);
            }
        }
        programs += class.add_students(&works, size);
        (class, programs)
    }

    /// Adds the owners who are students, and says how many of them have a program.
    fn add_students(&mut self, works: &[Work], size: u8) -> usize {
        let is_loose = |work: &&Work| work.is_loose() && !work.is_exported;
        let choose_for = |work: &Work| {
            let others = works.iter().filter(is_loose).filter(|other| other.owner != work.owner);
            choose(work, &others.flat_map(|other| &other.entries).collect::<Vec<_>>(), size)
        };
        let choices: Vec<_> = works.iter().map(choose_for).collect();
        let all_sources = choices.iter().flat_map(|choice| sources(&choice.student.submissions));
        let imported: HashSet<_> = all_sources.flat_map(|it| it.imported.clone()).collect();
        let mut programs = 0;
        for (work, choice) in works.iter().zip(choices) {
            let Choice { student, has_program, looks_like_solution } = choice;
            let is_imported = work.entries.iter().all(|entry| imported.contains(&entry.shown));
            if work.seems_nobodys() && !looks_like_solution || is_imported && !has_program {
                let mut tops: Vec<_> = work.entries.iter().map(|it| it.shown_up_to(0)).collect();
                tops.dedup();
                self.left_out.extend(tops.into_iter().map(PathBuf::from));
            } else {
                programs += usize::from(has_program);
                self.students.push(student);
            }
        }
        programs
    }
}

/// The path of an existing folder as a class's entries would have it, if it lies within that class.
fn path_within(folder: &Path, class: &Path) -> Option<PathBuf> {
    let (folder, top) = (folder.canonicalize().ok()?, class.canonicalize().ok()?);
    let inner = folder.strip_prefix(top).ok().filter(|inner| *inner != "")?;
    Some(class.join(inner))
}

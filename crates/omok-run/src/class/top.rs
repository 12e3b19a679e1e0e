//! Lists a class, and finds the folder or zip that may be wrapped around its students.

use std::{fs, path::Path};

use omok::words::{Sentence, system_error};

use super::owners::Work;
use crate::entry::Entry;

/// The entries of a class's folder or zip, with their names from its top on.
pub(super) fn listed(class: &Path) -> Result<Vec<Entry>, Sentence> {
    if !class.is_dir() {
        return unzipped(&Entry::at(class));
    }
    fs::read_dir(class).map_err(|error| system_error(&error))?;
    Ok(Entry::all_in(class, usize::MAX))
}

fn unzipped(class: &Entry) -> Result<Vec<Entry>, Sentence> {
    Ok(below_top(&class.unzip()?))
}

/// The entries as seen from within the folder or zip that they all lie in. If that has a fault of its
/// own, the fault stays among them.
fn below_top(entries: &[Entry]) -> Vec<Entry> {
    let mut inside = entries.to_vec();
    inside.retain(|entry| entry.names.len() > 1 || entry.fault().is_some());
    for entry in inside.iter_mut().filter(|entry| entry.names.len() > 1) {
        entry.names.remove(0);
    }
    inside
}

/// The place and the entries of the one folder or zip at the top, if no other folder, zip or source
/// there could be a student's.
pub(super) fn lone_folder(works: &[Work]) -> Option<(usize, Vec<Entry>)> {
    let has_source = |work: &Work| work.entries.iter().any(|entry| entry.language().is_some());
    let counts = |work: &Work| !work.seems_nobodys() && (!work.is_loose() || has_source(work));
    let mut counted = works.iter().enumerate().filter(|(_, work)| counts(work));
    let ((place, work), None) = (counted.next()?, counted.next()) else { return None };
    if work.is_exported || work.is_loose() {
        return None;
    }
    let inside = match &work.entries[..] {
        [zip] if zip.is_zip() => unzipped(zip).ok()?,
        // A file such as `hw1.csv` has the same owner as `hw1/`, and stays at the top.
        entries => [below_top(entries), loose_files(entries)].concat(),
    };
    Some((place, inside))
}

fn loose_files(entries: &[Entry]) -> Vec<Entry> {
    let is_loose = |it: &&Entry| it.names.len() == 1 && !it.is_folder() && it.fault().is_none();
    entries.iter().filter(is_loose).cloned().collect()
}

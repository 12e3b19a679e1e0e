//! Shares out the entries of a class among their owners, by the name of each at the top.

use std::{collections::BTreeMap, path::PathBuf};

use super::names::{self, Exported};
use crate::entry::Entry;

/// All that one owner handed in. The owner is a student, unless the names say otherwise.
pub(super) struct Work {
    pub owner: String,
    /// Where it lies: the path to show for the first of its entries at the top.
    pub shown: PathBuf,
    /// Its files and folders. What Moodle or Canvas has added to a file's name is taken off.
    pub entries: Vec<Entry>,
    /// Whether Moodle or Canvas has said who the owner is.
    pub is_exported: bool,
}

impl Work {
    /// Whether its names are those of the teacher's material, or of what a tool makes.
    pub fn seems_nobodys(&self) -> bool {
        let is_nobodys = |name: &str| names::is_material(name) || names::is_made_by_tool(name);
        !self.is_exported && self.entries.iter().all(|entry| is_nobodys(&entry.names[0]))
    }

    /// Whether it has only files that lie at the top, and none of them is a zip to be opened.
    pub fn is_loose(&self) -> bool {
        let can_be_opened = |it: &Entry| it.is_folder() || it.is_zip() && it.fault().is_none();
        self.entries.iter().all(|it| it.names.len() == 1 && !can_be_opened(it))
    }
}

/// The owners' work, in the order of their names. `kim.py`, `kim.pdf` and `kim/` have one owner.
pub(super) fn share_out(entries: Vec<Entry>) -> Vec<Work> {
    let is_canvas = is_from_canvas(&entries);
    let mut works = BTreeMap::new();
    for mut entry in entries {
        let (top, is_file) = (entry.names[0].clone(), entry.names.len() == 1 && !entry.is_folder());
        let of_canvas = || names::of_canvas(&top).filter(|_| is_canvas && is_file);
        let exported = names::of_moodle(&top).or_else(of_canvas);
        let (owner, id) = match exported {
            Some(Exported { student, id, .. }) => (student, id),
            None if is_file => (names::stem(&top), ""),
            None => (&top[..], ""),
        };
        let work = works.entry((owner.to_owned(), id.to_owned())).or_insert_with(|| Work {
            owner: owner.into(),
            shown: entry.shown_up_to(0).into(),
            entries: Vec::new(),
            is_exported: exported.is_some(),
        });
        if let Some(Exported { own_name, .. }) = exported.filter(|it| !it.own_name.is_empty()) {
            entry.names[0] = own_name.into();
        }
        work.entries.push(entry);
    }
    works.into_values().collect()
}

/// Names such as `hw_1_20240001_kim.py` have Canvas's form too, and they must not become one student.
/// So the form counts only where two files differ in both name and number, or there is one file.
fn is_from_canvas(entries: &[Entry]) -> bool {
    let files = entries.iter().filter(|entry| entry.names.len() == 1);
    let named: Vec<_> = files.filter_map(|file| names::of_canvas(file.name())).collect();
    let differ = |a: &Exported, b: &Exported| a.student != b.student && a.id != b.id;
    named.len() == 1 || named.iter().any(|a| named.iter().any(|b| differ(a, b)))
}

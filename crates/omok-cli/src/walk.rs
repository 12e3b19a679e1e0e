//! The files under a folder, in the order of their names, in bounded memory.

use std::{
    collections::BinaryHeap,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

/// Names held at a time. A larger folder is listed once more for each such page.
const PAGE: usize = 1 << 16;

/// Calls `visit` with each entry that is no folder, or with a folder that cannot be listed. Links
/// to folders are not followed.
pub fn walk<E>(
    folder: &Path,
    visit: &mut impl FnMut(PathBuf, io::Result<()>) -> Result<(), E>,
) -> Result<(), E> {
    let mut after = OsString::new();
    loop {
        let page = match page(folder, &after, PAGE) {
            Ok(page) => page,
            Err(error) => return visit(folder.into(), Err(error)),
        };
        let more = page.len() == PAGE;
        for (name, is_folder) in page {
            let path = folder.join(&name);
            if is_folder {
                walk(&path, visit)?
            } else {
                visit(path, Ok(()))?
            }
            after = name;
        }
        if !more {
            return Ok(());
        }
    }
}

fn page(folder: &Path, after: &OsString, length: usize) -> io::Result<Vec<(OsString, bool)>> {
    let mut first = BinaryHeap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        if name > *after {
            first.push((name, entry.file_type()?.is_dir()));
        }
        if first.len() > length {
            first.pop();
        }
    }
    Ok(first.into_sorted_vec())
}

#[test]
fn pages_follow_one_another_in_order() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["d", "a", "e", "c", "b"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let names = |after: &str| {
        page(folder.path(), &after.into(), 2)
            .unwrap()
            .into_iter()
            .map(|it| it.0)
            .collect::<Vec<_>>()
    };
    assert_eq!([names(""), names("b"), names("d")].concat(), ["a", "b", "c", "d", "e"]);
}

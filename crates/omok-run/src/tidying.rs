//! Puts a warm interpreter's folder back as it was, so that no run finds what an earlier one wrote.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use walkdir::{DirEntry, WalkDir};

use crate::folder::Folder;

/// A folder with more entries than this is not worth tidying.
const MOST_ENTRIES: usize = 200;

/// Each path in a folder. A file has its size and the time of its last change.
#[derive(PartialEq)]
pub(crate) struct Listing(BTreeMap<PathBuf, Option<(u64, SystemTime)>>);

/// Removes files from a working folder. The program is still running, and could put a link to any of
/// the user's folders in its place. So where programs are confined, the folder is held open and is not
/// looked up again.
pub(crate) struct Tidier {
    root: PathBuf,
    working: PathBuf,
    #[cfg(unix)]
    held: std::fs::File,
}

impl Tidier {
    /// It must be made before the program starts.
    pub fn of(folder: &Folder) -> io::Result<Self> {
        Ok(Self {
            root: folder.root().into(),
            working: folder.working().into(),
            #[cfg(unix)]
            held: std::fs::File::open(folder.working())?,
        })
    }

    pub fn listing(&self) -> Listing {
        let state = |found: DirEntry| {
            let file = found.metadata().ok().filter(|it| !it.is_dir());
            (found.into_path(), file.and_then(|it| Some((it.len(), it.modified().ok()?))))
        };
        let found = WalkDir::new(&self.root).into_iter().flatten();
        Listing(found.take(MOST_ENTRIES).map(state).collect())
    }

    /// Removes the new files of the working folder, and says whether all is then as it was `before`.
    pub fn restore(&self, before: &Listing) -> bool {
        let after = self.listing();
        if after == *before {
            return true;
        }
        let added = after.0.keys().filter(|path| !before.0.contains_key(*path));
        let names = added.filter(|path| path.parent() == Some(&self.working));
        names.map(PathBuf::as_path).filter_map(Path::file_name).all(|it| self.remove(it).is_ok())
            && self.listing() == *before
    }

    #[cfg(unix)]
    fn remove(&self, name: &OsStr) -> io::Result<()> {
        Ok(rustix::fs::unlinkat(&self.held, name, rustix::fs::AtFlags::empty())?)
    }

    #[cfg(not(unix))]
    fn remove(&self, name: &OsStr) -> io::Result<()> {
        std::fs::remove_file(self.working.join(name))
    }
}

//! Writes a file so that it is either whole or as it was. The command and the Python package write every
//! file this way.

use std::{
    fs::{self, File, Metadata},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

/// The new content of a file. It is written to a draft beside the file, which takes the file's name in
/// [`finish`](Self::finish), and is removed if this is dropped before that.
///
/// In other ways it is like writing to the file itself: a symbolic link leads to its target, a file that
/// may not be written is refused, and the permissions stay.
pub struct Replacement {
    file: File,
    /// The draft and the name that it will take. There is none for a pipe or a device, which cannot be
    /// replaced and is written directly.
    renaming: Option<(TempPath, PathBuf)>,
}

impl Replacement {
    /// Begins to replace a file, which need not exist.
    pub fn of(path: &Path) -> io::Result<Self> {
        let old = match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self { file, renaming: None }),
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A link's target may not exist yet, so the links are followed one by one. A circle of links
        // has already failed to open.
        let mut target = path.to_owned();
        while let Ok(next) = fs::read_link(&target) {
            target = target.with_file_name("").join(next);
        }
        let (file, draft) = tempfile::Builder::new()
            .prefix(".omok-")
            .make_in(target.with_file_name(""), |draft| create_like(draft, old.as_ref()))?
            .into_parts();
        Ok(Self { file, renaming: Some((draft, target)) })
    }

    /// Adds to the new content.
    pub fn add(&mut self, text: &str) -> io::Result<()> {
        self.file.write_all(text.as_bytes())
    }

    /// Puts the new content in the file's place.
    pub fn finish(self) -> io::Result<()> {
        drop(self.file);
        self.renaming.map_or(Ok(()), |(draft, target)| Ok(draft.persist(target)?))
    }
}

/// Makes a file with the owner and the mode of the `old` one, or else with the usual ones.
#[cfg(unix)]
fn create_like(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    const PRIVATE: u32 = 0o600;

    let Some(old) = old else { return File::create_new(path) };
    let file = File::options().write(true).create_new(true).mode(PRIVATE).open(path)?;
    // Failures are no reason to stop: only root may give a file away, only a group's member may give it
    // to the group, and some file systems have no modes.
    let _ = fchown(&file, Some(old.uid()), None);
    let _ = fchown(&file, None, Some(old.gid()));
    let _ = file.set_permissions(old.permissions());
    Ok(file)
}

/// Elsewhere a new file takes its permissions from its folder.
#[cfg(not(unix))]
fn create_like(path: &Path, _old: Option<&Metadata>) -> io::Result<File> {
    File::create_new(path)
}

//! The temporary folder of one build, one run or one warm interpreter.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Component, Path, PathBuf},
};

use omok::{
    say,
    words::{self, Sentence},
};
use omok_check::{Error, Result};
use tempfile::TempDir;

/// A process works this far down in its folder, so that `../input.txt` is inside that too.
const WORKING_FOLDERS: [&str; 2] = ["a", "b"];

/// A new folder, which is removed when this is dropped.
///
/// A program can put a link to anywhere in its folder. So omok writes there by name only before the
/// program starts, and after that only through what it has kept open.
pub(crate) struct Folder {
    root: TempDir,
    working: PathBuf,
}

impl Folder {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let root = builder.prefix("omok-").tempdir().map_err(unusable)?;
        let working = root.path().join(PathBuf::from_iter(WORKING_FOLDERS));
        fs::create_dir_all(&working).map_err(unusable)?;
        Ok(Self { root, working })
    }

    /// The whole folder.
    pub fn root(&self) -> &Path {
        self.root.path()
    }

    /// The folder in which a process starts.
    pub fn working(&self) -> &Path {
        &self.working
    }

    /// Makes a file at a path from the working folder, and the folders that it lies in. It fails for a
    /// path that would lead out of the whole folder.
    pub fn create(&self, path: impl AsRef<Path>, contents: &[u8]) -> io::Result<File> {
        if !stays_inside(path.as_ref()) {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        let path = self.working.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&self.working))?;
        let mut file = File::create(path)?;
        file.write_all(contents).map(|()| file)
    }

    /// A file with no name, which a confined program can still open as `/dev/stdin`.
    pub fn unnamed_file(&self) -> Result<File> {
        tempfile::tempfile_in(self.root()).map_err(unusable)
    }
}

#[cfg(unix)]
impl Drop for Folder {
    /// A program may have made a folder that not even its owner can list, and so cannot remove.
    fn drop(&mut self) {
        fn unlock(folder: &Path) {
            let _ =
                fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let inner = entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
            inner.for_each(|entry| unlock(&entry.path()));
        }
        if fs::remove_dir_all(self.root()).is_err() {
            unlock(self.root());
        }
    }
}

fn stays_inside(path: &Path) -> bool {
    let mut parts = path.components().skip_while(|part| *part == Component::CurDir).peekable();
    for _ in WORKING_FOLDERS {
        parts.next_if_eq(&Component::ParentDir);
    }
    parts.all(|part| matches!(part, Component::Normal(_)))
}

fn unusable(error: io::Error) -> Error {
    let (folder, why) = (tempfile::env::temp_dir(), words::system_error(&error.kind().into()));
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Error::Failed(Sentence::new(|language| {
        let (folder, why) = (folder.display(), why.get(language));
        say!(
            language,
            "cannot use the temporary folder {folder}: {why}; make it, or set {variable} to another",
            "임시 폴더 {folder} 사용 불가: {why}. 폴더를 만들거나 {variable} 환경 변수를 다른 폴더로 바꾸세요",
        )
    }))
}

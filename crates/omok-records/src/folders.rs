//! The games in a file, or in all the files of a folder.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use crate::{Options, Reader, Record, RecordError};

const RECORD_EXTENSIONS: [&str; 4] = ["psq", "rec", "sgf", "rif"];
const TEXT_EXTENSIONS: [&str; 3] = ["txt", "json", "jsonl"];

/// The games of one file.
pub type Games = Box<dyn Iterator<Item = Result<Record, RecordError>> + Send + Sync>;
/// What could not be read, and why.
pub type Unreadable = (PathBuf, io::Error);

/// A file that may hold games.
pub struct Source {
    /// Where it is.
    pub path: PathBuf,
    /// Whether it was found in a folder. Then nobody asked for it by name, and it need not hold
    /// games.
    is_in_folder: bool,
}

/// The files in a folder at any depth, in the order of their names. Hidden files and folders,
/// pipes, devices and links to folders are left out.
pub fn files(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Unreadable>> + use<> {
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let (entries, folder) =
        (WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter(), folder.to_owned());
    entries.filter_entry(is_shown).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() => Some(Ok(entry.into_path())),
        // A broken link is kept, so that whoever opens it says what is wrong.
        Ok(entry) => entry
            .path()
            .metadata()
            .map_or(true, |target| target.is_file())
            .then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(&folder).to_owned();
            Some(Err((path, error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))))
        }
    })
}

/// The [`files`] of a folder, or else the file itself.
pub fn sources(path: &Path) -> impl Iterator<Item = Result<Source, Unreadable>> + use<> {
    let is_in_folder = path.is_dir();
    let itself = (!is_in_folder).then(|| Ok(path.to_owned()));
    let paths = is_in_folder.then(|| files(path)).into_iter().flatten().chain(itself);
    paths.map(move |path| Ok(Source { path: path?, is_in_folder }))
}

/// The games of a text that is known by this name.
pub fn games(text: impl Read + Send + Sync + 'static, name: &Path, options: &Options) -> Games {
    Box::new(Reader::with_options(text, name, options).records())
}

impl Source {
    /// A file that was asked for by name.
    pub fn named(path: &Path) -> Self {
        Self { path: path.to_owned(), is_in_folder: false }
    }

    /// The file's games; `None` for a file in a folder that is no game record, by its extension or
    /// by its text.
    pub fn games(&self, options: &Options) -> io::Result<Option<Games>> {
        let extension = self.path.extension();
        let is_among = |names: &[&str]| {
            names.iter().any(|name| extension.is_some_and(|it| it.eq_ignore_ascii_case(name)))
        };
        let open = || File::open(&self.path).map(|file| games(file, &self.path, options));
        if !self.is_in_folder || is_among(&RECORD_EXTENSIONS) {
            return open().map(Some);
        }
        let may_be_record = extension.is_none() || is_among(&TEXT_EXTENSIONS);
        let is_like_game = |game: Result<_, RecordError>| !game.is_err_and(|it| it.is_faint());
        (may_be_record && open()?.any(is_like_game)).then(open).transpose()
    }
}

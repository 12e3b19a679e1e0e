//! A file or folder that was handed in, on disk or in a zip. It is read only when that is asked for.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
};

use omok::{
    say,
    words::{Sentence, system_error},
};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::{
    archive::Archive,
    toolchains::{Language, extension},
};

/// The largest source that is read, in bytes.
const LARGEST_SOURCE: u64 = 16 << 20;
/// The largest zip that is taken out of another, in bytes.
const LARGEST_ZIP: u64 = 2000 << 20;

#[derive(Clone)]
pub(crate) struct Entry {
    /// The path by which the teacher knows it. In a zip, that is the zip's path and then the path
    /// inside.
    pub shown: PathBuf,
    /// The last names of that path, from the top of the class on. A zip counts as a folder.
    pub names: Vec<String>,
    /// In bytes.
    pub size: u64,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Folder,
    Disk(PathBuf),
    Zip(Archive, usize),
    /// It cannot be read, for this reason.
    Fault(Sentence),
}

/// Whether a path is that of a zip.
pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

impl Entry {
    /// The file at a path, which may be a link.
    pub fn at(path: &Path) -> Self {
        let name = normal_name(path.file_name().unwrap_or(path.as_os_str()));
        let size = fs::metadata(path).map_or(0, |file| file.len());
        Self { shown: path.into(), names: vec![name], size, origin: Origin::Disk(path.into()) }
    }

    /// Everything in a folder, down to a depth. Links are listed as faults, and never followed.
    pub fn all_in(folder: &Path, depth: usize) -> Vec<Self> {
        let entry = |path: &Path, size, origin| {
            let names = path.strip_prefix(folder).unwrap_or(path).iter().map(normal_name).collect();
            Self { shown: path.into(), names, size, origin }
        };
        let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
        let found = walk.into_iter().map(|found| match found {
            Ok(found) if found.file_type().is_dir() => entry(found.path(), 0, Origin::Folder),
            Ok(found) if found.file_type().is_file() => {
                let size = found.metadata().map_or(0, |file| file.len());
                entry(found.path(), size, Origin::Disk(found.path().into()))
            }
            Ok(found) => entry(found.path(), 0, Origin::Fault(not_plain())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let why = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                entry(&path, 0, Origin::Fault(system_error(&why)))
            }
        });
        found.filter(|entry| !entry.names.is_empty()).collect()
    }

    /// Everything in this zip. If an entry had to be lost, the zip itself is among them, as a fault.
    pub fn unzip(&self) -> Result<Vec<Self>, Sentence> {
        let (archive, contents) = Archive::open(self.open()?)?;
        let mut entries = Vec::new();
        for (index, listed) in contents.entries.into_iter().enumerate() {
            let origin = if listed.path.ends_with(['/', '\\']) {
                Origin::Folder
            } else if listed.is_link {
                Origin::Fault(not_plain())
            } else {
                Origin::Zip(archive.clone(), index)
            };
            let entry = Self { size: listed.size, origin, ..self.inside(&listed.path) };
            if entry.names.len() > self.names.len() {
                entries.push(entry);
            }
        }
        if contents.has_twins {
            entries.push(self.with_fault(say!(
                "the zip has two files under one path, and only the later one was read",
                "zip 안에 경로가 같은 파일이 둘 있어 나중 것만 읽었습니다"
            )));
        }
        Ok(entries)
    }

    /// The place at this path within a zip.
    fn inside(&self, path: &str) -> Self {
        let (mut shown, mut names) = (self.shown.clone().into_os_string(), self.names.clone());
        for name in path.split(['/', '\\']).filter(|name| !matches!(*name, "" | "." | "..")) {
            let name = normal_name(name.as_ref());
            // `PathBuf::push` would take a name such as `C:` for a new start.
            shown.push(format!("{}{name}", path::MAIN_SEPARATOR));
            names.push(name);
        }
        Self { shown: shown.into(), names, size: 0, origin: Origin::Folder }
    }

    pub fn with_fault(&self, why: Sentence) -> Self {
        Self { origin: Origin::Fault(why), ..self.clone() }
    }

    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// The names of the folders and zips that it lies in.
    pub fn folders(&self) -> &[String] {
        self.names.split_last().map_or(&[], |(_, folders)| folders)
    }

    /// The path to show for the folder whose name is at this place of `names`.
    pub fn shown_up_to(&self, place: usize) -> &Path {
        self.shown.ancestors().nth(self.names.len() - 1 - place).unwrap_or(&self.shown)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.origin, Origin::Folder)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && is_zip(&self.shown)
    }

    /// The language that its name says, if it is a file.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of(&self.shown).filter(|_| !self.is_folder())
    }

    pub fn is_notebook(&self) -> bool {
        extension(&self.shown) == "ipynb"
    }

    /// Why it is known not to be readable.
    pub fn fault(&self) -> Option<&Sentence> {
        if let Origin::Fault(why) = &self.origin { Some(why) } else { None }
    }

    /// The contents of a source or a header.
    pub fn read(&self) -> Result<Vec<u8>, Sentence> {
        self.ensure_within(LARGEST_SOURCE)?;
        let mut bytes = Vec::new();
        if let Origin::Zip(archive, index) = &self.origin {
            archive.copy(*index, &mut bytes)?;
        } else {
            // A pipe or a device has no size, and may have no end.
            let mut file = io::Read::take(self.open()?, LARGEST_SOURCE);
            io::copy(&mut file, &mut bytes).map_err(|error| system_error(&error))?;
        }
        Ok(bytes)
    }

    fn ensure_within(&self, bytes: u64) -> Result<(), Sentence> {
        let limit = bytes >> 20;
        match self.size <= bytes {
            true => Ok(()),
            false => Err(say!("the file is over {limit} MB", "파일이 {limit} MB를 넘습니다")),
        }
    }

    /// The file. One in a zip is copied to a temporary file that has no name.
    fn open(&self) -> Result<File, Sentence> {
        match &self.origin {
            Origin::Disk(path) => File::open(path).map_err(|error| system_error(&error)),
            Origin::Zip(archive, index) => {
                self.ensure_within(LARGEST_ZIP)?;
                let mut file = tempfile::tempfile().map_err(|error| system_error(&error))?;
                archive.copy(*index, &mut file).map(|()| file)
            }
            Origin::Folder => Err(not_plain()),
            Origin::Fault(why) => Err(why.clone()),
        }
    }
}

/// Why a link is not read: it could lead to a classmate's work, or to any file of the teacher's.
pub(crate) fn not_plain() -> Sentence {
    say!(
        "it is a symbolic link or another special file, and those are not read",
        "심볼릭 링크 같은 특수 파일은 읽지 않습니다"
    )
}

/// A name as text. macOS stores Korean syllables as separate letters, which are joined again.
fn normal_name(name: &OsStr) -> String {
    name.to_string_lossy().nfc().collect()
}

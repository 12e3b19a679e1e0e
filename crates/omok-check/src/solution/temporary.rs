//! Temporary files and folders, whose failure names the folder.

use std::{fs::File, io, path::Path};

use omok::{
    say,
    words::{self, Sentence},
};
use tempfile::TempDir;

use crate::error::{Error, Result};

pub(crate) fn folder_in(parent: &Path) -> Result<TempDir> {
    tempfile::Builder::new().prefix("omok-").tempdir_in(parent).map_err(unusable)
}

pub(super) fn file_in(parent: &Path) -> Result<File> {
    tempfile::tempfile_in(parent).map_err(unusable)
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

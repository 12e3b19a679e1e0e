//! What a compiler made, and how that is run.

use std::ffi::OsString;

use omok_check::Result;

use crate::{folder::Folder, process::Launcher};

pub(crate) struct Compiled {
    /// The build's folder. A confined run can only read it.
    pub folder: Folder,
    pub words: Vec<OsString>,
    /// The command that starts a driver for warm runs, if the language has one.
    pub driver: Option<Vec<OsString>>,
    /// The command that tells where a slow run is, if the language has one.
    pub whereabouts: Option<Vec<OsString>>,
    pub launcher: Launcher,
    /// The files that each run finds in its own folder, as names and contents.
    pub files_of_run: Vec<(String, Vec<u8>)>,
}

impl Compiled {
    /// A new folder, so that no run sees what another wrote.
    pub fn folder_for_run(&self) -> Result<Folder> {
        let folder = Folder::new()?;
        for (name, contents) in &self.files_of_run {
            folder.create(name, contents)?;
        }
        Ok(folder)
    }
}

//! Takes the place of `mod.rs` on systems that cannot confine a program.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{Writing, group::Group};

/// A confinement cannot be made on this system, so this type has no values.
pub enum Confinement {}

impl Confinement {
    /// Whether this system can confine a program, which it cannot.
    pub fn is_available() -> bool {
        false
    }

    /// Always fails.
    pub fn new(_: &[PathBuf], _: &[PathBuf], _: Writing) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Cannot be called.
    pub fn command(&self, _: &[OsString]) -> Command {
        match *self {}
    }

    pub(crate) fn start(&self, _: Command, _: &Path) -> io::Result<Group> {
        match *self {}
    }
}

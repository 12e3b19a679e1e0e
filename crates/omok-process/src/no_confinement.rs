//! Takes the place of `confinement.rs` on systems other than Linux.

use std::{
    io,
    path::{Path, PathBuf},
};

/// A confinement cannot be made on this system, so this type has no values.
pub enum Confinement {}

impl Confinement {
    /// Whether this system can confine a program, which it cannot.
    pub fn is_available() -> bool {
        false
    }

    /// Always fails.
    pub fn new(_: &Path, _: &[PathBuf], _: &[PathBuf]) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn within<T>(&self, _: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        match *self {}
    }
}

use std::io;

use omok::words::{self, Sentence};

/// Why a check could not be made. It is never the solution's fault.
#[derive(Debug)]
pub enum Error {
    /// The user has asked it to stop.
    Interrupted,
    /// Any other cause, in words.
    Failed(Sentence),
}

/// The result of any step of a check.
pub type Result<T> = std::result::Result<T, Error>;

impl From<Sentence> for Error {
    fn from(why: Sentence) -> Self {
        Self::Failed(why)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Failed(words::system_error(&error))
    }
}

use std::{error::Error, fmt};

/// Where and why a record is damaged. `Display` writes `line: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: u64,
    cause: String,
}

impl RecordError {
    pub(crate) fn new(line: u64, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }

    /// Quotes the start of what was found, with control characters escaped.
    pub(crate) fn found(line: u64, found: impl AsRef<[u8]>, expected: &str) -> Self {
        let found = found.as_ref();
        let found = String::from_utf8_lossy(&found[..found.len().min(24)]);
        Self::new(line, format!("found {found:?}, expected {expected}"))
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.line, self.cause)
    }
}

impl Error for RecordError {}

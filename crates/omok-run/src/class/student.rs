use std::path::PathBuf;

use omok::words::Sentence;

use crate::source::Source;

/// One student's work. Each file of it is in a row or left out, and never both.
pub struct Student {
    /// Two students may have the same.
    pub name: String,
    /// The student's rows. There is at least one.
    pub submissions: Vec<Submission>,
    /// The files that are not graded. A folder that a tool made stands for all that is in it.
    pub left_out: Vec<PathBuf>,
}

/// One row of the grades.
pub struct Submission {
    /// The path to show. For a file in a zip it is the zip's path and then the path inside.
    pub file: PathBuf,
    /// The source, or the reason why there is nothing to grade.
    pub source: Result<Source, Sentence>,
}

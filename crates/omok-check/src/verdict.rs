use std::fmt;

/// A judge's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `RE`: a signal, or an exit code other than 0.
    RuntimeError,
    /// `TLE`
    TimeLimit,
    /// `MLE`
    MemoryLimit,
    /// `OLE`: over 1 MiB of output.
    OutputLimit,
    /// `CE`
    CompileError,
}

impl Verdict {
    /// Whether the program had to be stopped, which makes each such run slow.
    pub(crate) fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"][*self as usize])
    }
}

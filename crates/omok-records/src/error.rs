use std::{error::Error, fmt, io};

use omok::{
    BoardError, Language, ReadError, say,
    words::{self, Sentence},
};

use crate::Setting;

/// Where and why a record is damaged. `Display` writes `line: cause`, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: u64,
    cause: Box<Sentence>,
    weight: Weight,
    setting: Option<Setting>,
}

/// What an error shows about its text as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    /// It may be prose, as a sentence with `v2` in it is. Alone it does not make the text a record.
    Faint,
    /// It is a damaged game.
    Plain,
    /// It has taken lines that were not looked at, and which may have been boards.
    Sweeping,
}

impl RecordError {
    pub(crate) fn new(line: u64, cause: Sentence) -> Self {
        Self { line, cause: Box::new(cause), weight: Weight::Plain, setting: None }
    }

    pub(crate) fn io(line: u64, error: &io::Error) -> Self {
        Self::new(line, words::system_error(error)).weighing(Weight::Sweeping)
    }

    pub(crate) fn of_board(error: &ReadError) -> Self {
        let cause = Sentence::new(|language| error.explain(language));
        Self::new(error.line(), cause).weighing(Weight::Faint)
    }

    pub(crate) fn weighing(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    /// Adjusts the error of a game whose reader went on for this many lines after its first. Those
    /// lines may have held boards.
    pub(crate) fn spanning(self, lines: u64) -> Self {
        if lines > 1 { self.weighing(Weight::Sweeping) } else { self }
    }

    pub(crate) fn settled_by(self, setting: Setting) -> Self {
        Self { setting: Some(setting), ..self }
    }

    /// The error for text that is not what was `expected`. It quotes the start of what was found,
    /// with control characters escaped. The Korean of `expected` must end in its subject particle.
    pub(crate) fn found(line: u64, found: impl AsRef<[u8]>, expected: Sentence) -> Self {
        let found = found.as_ref();
        let found = String::from_utf8_lossy(&found[..found.len().min(24)]);
        let cause = Sentence::new(|language| {
            let expected = expected.get(language);
            say!(
                language,
                "found {found:?}, expected {expected}",
                "{found:?}: 이 자리에는 {expected} 와야 합니다"
            )
        });
        Self::new(line, cause)
    }

    /// The error for a size that `Board` has refused.
    pub(crate) fn size(line: u64, size: u8, why: BoardError) -> Self {
        Self::new(line, say!("{why}", "판이 {size}×{size}입니다. 5×5부터 32×32까지여야 합니다"))
    }

    /// Whether the text at fault may be ordinary prose, and not a damaged game.
    #[doc(hidden)]
    pub fn is_faint(&self) -> bool {
        self.weight == Weight::Faint
    }

    /// Whether the damaged game took in lines that may have been boards. Such an error counts even
    /// when a text is read for its boards.
    #[doc(hidden)]
    pub fn may_hide_boards(&self) -> bool {
        self.weight == Weight::Sweeping
    }

    /// The option that chooses between two readings, if that is the cause.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The cause, without the line.
    pub fn explain(&self, language: Language) -> String {
        self.cause.get(language).into()
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.line, self.cause)
    }
}

impl Error for RecordError {}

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
    kind: RecordErrorKind,
    weight: Weight,
    setting: Option<Setting>,
}

/// What kind of thing is wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The source could not be read.
    Io,
    /// The text holds no game.
    NoGame,
    /// The text is not what its format allows.
    Damaged,
    /// A part of the game is missing, such as its end.
    CutShort,
    /// The text can be read in two ways. [`RecordError::setting`] may name the option that chooses.
    Ambiguous,
    /// A game, a line or a value is too long.
    OverLimit,
    /// No board has this size, or the game's notation does not reach across it.
    Size,
    /// The format that was asked for cannot hold the game.
    Unwritable,
}

/// What an error shows about its text as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    /// It may be prose, as a sentence with `v2` in it is. Alone it does not make the text a record.
    Faint,
    /// It is a damaged game.
    Plain,
    /// It has taken lines that were not looked at, and which may have been boards, or it may never
    /// end.
    Sweeping,
}

impl RecordError {
    pub(crate) fn new(line: u64, cause: Sentence) -> Self {
        let kind = RecordErrorKind::Damaged;
        Self { line, cause: Box::new(cause), kind, weight: Weight::Plain, setting: None }
    }

    pub(crate) fn of(self, kind: RecordErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn io(line: u64, error: &io::Error) -> Self {
        Self::new(line, words::system_error(error))
            .of(RecordErrorKind::Io)
            .weighing(Weight::Sweeping)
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
        Self { setting: Some(setting), kind: RecordErrorKind::Ambiguous, ..self }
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
            .of(RecordErrorKind::Size)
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

    /// What kind of thing is wrong.
    pub fn kind(&self) -> RecordErrorKind {
        self.kind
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

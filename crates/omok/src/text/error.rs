use std::{error::Error, fmt, io};

use crate::{
    Language, say,
    words::{self, Sentence},
};

/// A line and a column of the text, counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TextPlace {
    pub line: u64,
    pub column: usize,
    /// Which cell of its row stands there, counted from 1.
    pub cell: Option<usize>,
}

impl TextPlace {
    pub fn at_line(line: u64) -> Self {
        Self { line, column: 1, cell: None }
    }

    pub fn error(self, cause: Cause) -> ReadError {
        ReadError(Box::new(Details { place: self, cause, withheld: None }))
    }
}

#[derive(Debug)]
pub(super) enum Cause {
    Io(io::Error),
    NotText,
    LongLine,
    NoBoard,
    NotUtf8,
    Unknown(Vec<String>),
    /// Two spellings, of which the first may mean something else beside the second.
    TwoWays([String; 2]),
    /// No board has rows of this many cells.
    Width(usize),
    /// A line has this many cells, which is a few more than a whole board has.
    ExtraCells(usize),
    /// A row has the wrong length. `blank` says that it has a blank between separators, which was
    /// not counted.
    RowLength {
        found: usize,
        size: usize,
        blank: bool,
    },
    /// A board has too few rows. `blank` says that a blank line ended it.
    MissingRow {
        rows: usize,
        size: usize,
        first_line: u64,
        blank: bool,
    },
    NotSquare {
        rows: usize,
        size: usize,
    },
    /// Lines that look like a board, and could not be cut into a square of cells.
    NotCut,
    PartOfFlat,
    CutOff,
    Label(String),
    Commented,
    /// A cause that has nothing to do with the text of a board, such as a failure to read.
    Other(ReadErrorKind, Sentence),
}

/// A spelling for a message. Only one that is too long for anybody to type is cut.
pub(super) fn excerpt(word: &str) -> String {
    word.chars().take(200).collect()
}

#[derive(Debug)]
struct Details {
    place: TextPlace,
    cause: Cause,
    /// How many boards before the error get no verdict, and the line on which the first of them
    /// starts.
    withheld: Option<(u64, u64)>,
}

/// Where and why a text is no board. `Display` writes `line:column: cause`.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

/// What kind of thing is wrong with a board's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source could not be read.
    Io,
    /// It is binary data, or UTF-16 that has not been decoded.
    NotText,
    /// Nothing in the text is like a board.
    NoBoard,
    /// The text has several boards, where one was asked for.
    SeveralBoards,
    /// A cell's spelling is unknown, or can be read in two ways. See [`ReadError::spellings`].
    Spelling,
    /// A board is not whole, or is not square.
    Damaged,
    /// A line is too long, or a game in the text is.
    OverLimit,
}

impl ReadError {
    /// An error at the start of a line, for a cause that is not in the text of a board.
    #[doc(hidden)]
    pub fn new(line: u64, kind: ReadErrorKind, cause: Sentence) -> Self {
        TextPlace::at_line(line).error(Cause::Other(kind, cause))
    }

    pub(super) fn io(line: u64, error: io::Error) -> Self {
        TextPlace::at_line(line).error(Cause::Io(error))
    }

    pub(super) fn withholding(mut self, boards: u64, first_line: u64) -> Self {
        self.0.withheld = (boards > 0).then_some((boards, first_line));
        self
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column, in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.0.place.column
    }

    /// Which cell of its row is at fault, if one is. It counts from 1, and a row's label counts too.
    pub fn cell(&self) -> Option<usize> {
        self.0.place.cell
    }

    /// The spellings that are unknown or in doubt, if that is the cause. [`Spellings`](crate::Spellings)
    /// can give them a meaning.
    pub fn spellings(&self) -> &[String] {
        match &self.0.cause {
            Cause::Unknown(spellings) => spellings,
            Cause::TwoWays(spellings) => spellings,
            _ => &[],
        }
    }

    /// What kind of thing is wrong.
    pub fn kind(&self) -> ReadErrorKind {
        match self.0.cause {
            Cause::Io(_) => ReadErrorKind::Io,
            Cause::NotText => ReadErrorKind::NotText,
            Cause::NoBoard | Cause::NotUtf8 => ReadErrorKind::NoBoard,
            Cause::Unknown(_) | Cause::TwoWays(_) => ReadErrorKind::Spelling,
            Cause::LongLine => ReadErrorKind::OverLimit,
            Cause::Other(kind, _) => kind,
            _ => ReadErrorKind::Damaged,
        }
    }

    /// What was found, what was expected and what to do, without the place.
    pub fn explain(&self, language: Language) -> String {
        let cause = self.0.cause.explain(language);
        match self.0.withheld {
            Some((boards @ 2.., line)) => say!(
                language,
                "the {boards} boards from line {line} on touch and may be shifted, so they get no verdict: {cause}",
                "{line}번째 줄부터 붙어 있는 판 {boards}개는 줄이 밀렸을 수 있어 판정하지 않습니다: {cause}"
            ),
            _ => cause,
        }
    }
}

impl Cause {
    fn explain(&self, language: Language) -> String {
        match self {
            Cause::Io(error) => words::system_error(error).get(language).into(),
            Cause::NotText => say!(
                language,
                "found a NUL byte, expected text (UTF-8, or UTF-16 with a byte-order mark)",
                "NUL 바이트가 있습니다. 텍스트(UTF-8 또는 BOM이 있는 UTF-16)여야 합니다"
            ),
            Cause::LongLine => {
                say!(
                    language,
                    "line is over the limit of 16 MiB",
                    "한 줄이 한도인 16 MiB를 넘습니다"
                )
            }
            Cause::NoBoard => say!(
                language,
                "found no board, expected rows of 0 (empty), 1 (black) and 2 (white)",
                "판을 찾지 못했습니다. 0(빈칸), 1(흑), 2(백)로 된 줄이 필요합니다"
            ),
            Cause::NotUtf8 => say!(
                language,
                "found bytes that are not UTF-8, expected a board; save the file as UTF-8",
                "UTF-8이 아닌 바이트가 있습니다. 파일을 UTF-8로 저장하세요"
            ),
            Cause::Other(_, sentence) => sentence.get(language).into(),
            Cause::Unknown(spellings) => {
                let found: Vec<_> = spellings.iter().map(|it| format!("{it:?}")).collect();
                let found = found.join(", ");
                say!(
                    language,
                    "found {found}, expected a cell: 0, 1 or 2 (or . x o); mend it, or say whether it means empty, black or white",
                    "{found}: 칸은 0, 1, 2(또는 . x o) 중 하나여야 합니다. 고치거나, 빈칸, 흑, 백 중 무슨 뜻인지 지정하세요",
                )
            }
            Cause::TwoWays([found, beside]) => say!(
                language,
                "found {found:?} in a board with {beside:?}, which can be read in two ways; mend it, or say whether each means empty, black or white",
                "{found:?}, {beside:?} 두 표기가 한 판에 있어 두 가지로 읽힙니다. 고치거나, 각각 빈칸, 흑, 백 중 무슨 뜻인지 지정하세요",
            ),
            Cause::Width(found) => say!(
                language,
                "row has {found} cells, expected at most 32 and at least 5, or a whole board of 9×9 to 32×32 with nothing else on its line",
                "이 줄은 {found}칸입니다. 5칸 이상 32칸 이하이거나, 다른 내용 없이 9×9부터 32×32까지의 판 전체여야 합니다",
            ),
            Cause::ExtraCells(found) => {
                let (size, area) = (found.isqrt(), found.isqrt().pow(2));
                say!(
                    language,
                    "row has {found} cells, and a board of {size}×{size} has {area}; take off any column that is no cell, such as an id",
                    "이 줄은 {found}칸이고 {size}×{size} 판은 {area}칸입니다. 번호처럼 칸이 아닌 열은 지우세요",
                )
            }
            Cause::RowLength { found, size, blank: false } => say!(
                language,
                "row has {found} cells, expected {size} as in the board's other rows; look for a lost or an extra cell",
                "이 줄은 {found}칸입니다. 다른 줄과 같은 {size}칸이어야 하니 빠지거나 남는 칸이 없는지 보세요",
            ),
            Cause::RowLength { found, size, blank: true } => say!(
                language,
                "row has {found} cells and nothing between two separators, expected {size} cells; fill the blank in, since this board spells its empty points",
                "이 줄은 {found}칸이고 구분자 사이가 비어 있습니다. {size}칸이어야 합니다. 이 판은 빈칸을 따로 적으므로 빈 곳을 채우세요",
            ),
            Cause::MissingRow { rows, size, first_line, blank: true } => say!(
                language,
                "a blank line ends the board from line {first_line} after row {rows}, expected {size} rows of {size} cells; take the line out, or add the missing rows",
                "{first_line}번째 줄에서 시작한 판이 빈 줄 때문에 {rows}줄에서 끝납니다. {size}칸씩 {size}줄이어야 하니 빈 줄을 지우거나 빠진 줄을 채우세요",
            ),
            Cause::MissingRow { rows, size, first_line, blank: false } => say!(
                language,
                "the board from line {first_line} ends after row {rows}, expected {size} rows of {size} cells; add the missing rows, or take out a column that is no cells",
                "{first_line}번째 줄에서 시작한 판이 {rows}줄에서 끝납니다. {size}칸씩 {size}줄이어야 하니 빠진 줄을 채우거나 칸이 아닌 열을 지우세요",
            ),
            Cause::NotSquare { rows, size } => say!(
                language,
                "found {rows} rows of {size} cells, expected a square board; take out the extra rows, or add the missing columns",
                "{size}칸짜리 줄이 {rows}줄 있습니다. 판은 정사각형이어야 하니 남는 줄을 지우거나 빠진 열을 채우세요",
            ),
            Cause::NotCut => say!(
                language,
                "found lines that look like a board, and cannot be cut into a square of cells; write it as rows of 0, 1 and 2, or take them out",
                "판처럼 보이지만 정사각형의 칸들로 나눌 수 없는 줄들이 있습니다. 0, 1, 2로 된 줄로 적거나 이 줄들을 지우세요",
            ),
            Cause::PartOfFlat => say!(
                language,
                "this line may be a part of a larger board that was cut or wrapped; mend it, or put an empty line before and after it",
                "이 줄은 더 큰 판이 잘리거나 줄바꿈된 일부일 수 있습니다. 고치거나, 앞뒤에 빈 줄을 넣으세요",
            ),
            Cause::CutOff => say!(
                language,
                "the text ends in the middle of a row; copy the rest, or take this line out",
                "줄의 중간에서 입력이 끝납니다. 나머지도 복사하거나 이 줄을 지우세요",
            ),
            Cause::Label(found) => say!(
                language,
                "found {found:?}, expected the next row label, or the frame of the rows above; look for a lost or a repeated row",
                "{found:?}: 이어지는 줄 번호나 윗줄과 같은 테두리가 와야 합니다. 빠지거나 겹친 줄이 없는지 보세요",
            ),
            Cause::Commented => say!(
                language,
                "found rows both in and out of comments, expected all of a board's rows alike; take the comment mark or its row out",
                "주석인 줄과 아닌 줄이 한 판에 섞여 있습니다. 주석 기호나 그 줄을 지우세요",
            ),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line(), self.column(), self.explain(Language::English))
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.0.cause {
            Cause::Io(error) => Some(error),
            _ => None,
        }
    }
}

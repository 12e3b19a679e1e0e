//! A line's words, and its marks.

use omok::say;

use super::word::Word;
use crate::RecordError;

/// What a line is, judged without its neighbours.
#[derive(Default)]
pub(super) enum Shape {
    #[default]
    Empty,
    /// Only a comment, brackets or the fence of a block of code.
    Marks,
    Title,
    /// A title such as `[Result "0-1"]`, and the result's text.
    Result(String),
    /// A line too short to be a title, such as `hh` or `8h`. Beside a column of moves it is a
    /// mistyped move.
    Scrap,
    /// It has a move, whatever else it has.
    Moves,
    Damaged(RecordError),
}

#[derive(Default)]
pub(crate) struct Line {
    pub number: u64,
    pub(super) words: Vec<Word>,
    pub(super) shape: Shape,
    /// The start of the line, to quote in a message.
    pub(super) excerpt: Vec<u8>,
    /// How many more brackets it opens than it closes.
    pub(super) depth_change: i32,
    /// How many more brackets are open at its first stone than at its start.
    pub(super) stone_depth: Option<i32>,
    /// How many quoted keys it has, such as `"size":`.
    pub(super) keys: usize,
    /// A label such as `Moves:` was taken off its words.
    pub(super) has_label: bool,
    pub(super) has_link: bool,
    pub(super) has_comment: bool,
    /// Whether it is two numbers and nothing else, which may be a move or a board's size.
    pub(super) is_bare_pair: bool,
    /// Whether it ends in a comma, an arrow or whatever else stands between its moves, so that the
    /// game goes on in the next line.
    pub(super) goes_on: bool,
    /// Whether it starts with such a mark, so that it continues the line before.
    pub(super) leads_on: bool,
    /// It ends in an opening bracket.
    pub(super) ends_open: bool,
    /// Whether it has as many separators as a row of a table with blank cells.
    pub(super) is_like_row: bool,
}

impl Line {
    /// A line that is a damaged game, whatever stands around it.
    pub fn damaged(error: RecordError) -> Self {
        Self { number: error.line(), shape: Shape::Damaged(error), ..Self::default() }
    }

    pub(super) fn count(&self, is_wanted: impl Fn(&Word) -> bool) -> usize {
        self.words.iter().filter(|word| is_wanted(word)).count()
    }

    /// Whether it is moves in parentheses, such as `(g8 m8)`. Under a game, that may be a remark on
    /// the game.
    pub(super) fn is_like_remark(&self) -> bool {
        matches!(self.excerpt[..], [b'(', letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
    }

    /// The error for a line that should have had a move.
    pub(super) fn no_move(&self) -> RecordError {
        let expected = say!("a move such as h8 or 7,7", "h8이나 7,7 같은 수가");
        RecordError::found(self.number, &self.excerpt, expected)
    }
}

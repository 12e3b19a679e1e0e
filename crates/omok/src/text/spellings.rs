//! What one cell's text means.

use std::{error::Error, fmt};

use crate::{Color, Language, say};

/// Meanings for a text's own spellings of cells, which come before the usual ones.
///
/// ```
/// use omok::{Color, Reader, Rule, Spellings};
///
/// let mut spellings = Spellings::default();
/// spellings.add("*", None)?;
/// spellings.add("-1", Some(Color::White))?;
/// let text = "-1 -1 -1 -1 -1\n".to_owned() + &"* * * * *\n".repeat(4);
/// let board = Reader::new(text.as_bytes()).with_spellings(spellings).only_board()?;
/// assert_eq!(board.judge(Rule::Standard).winner_name(), Some("white"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spellings(Vec<(String, Option<Color>)>);

/// What is known of a spelling.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Meaning {
    /// 0 for empty, 1 for black and 2 for white; `None` if the spelling is unknown.
    pub value: Option<u8>,
    /// A character that stands for all the spellings that go together, such as `x`, `X` and `✕`.
    pub family: char,
    /// The user has said what it means, so it is in no doubt.
    pub given: bool,
}

/// The family of a blank between two separators.
pub(super) const BLANK: char = ' ';
/// The family of every spelling that is longer than one character, and no decimal.
const WORD: char = '…';
/// The family of the corners, edges and crossings of box drawing.
pub(super) const BOX: char = '┼';

impl Spellings {
    /// Makes `spelling` mean a stone, or an empty point for `None`. It also serves for the same
    /// letter in the other case, and for the same number with decimals.
    ///
    /// # Errors
    /// If it already has another meaning, or holds a character that separates cells.
    pub fn add(&mut self, spelling: &str, stone: Option<Color>) -> Result<(), SpellingError> {
        let spelling = spelling.trim().trim_end_matches(is_glyph_style).to_owned();
        let twice = self.0.iter().any(|given| given.0 == spelling && given.1 != stone);
        if twice || spelling.contains(is_separator) {
            return Err(SpellingError { spelling, twice });
        }
        self.0.push((spelling, stone));
        Ok(())
    }

    pub(super) fn gives(&self, text: &str) -> bool {
        self.given(text).is_some()
    }

    fn given(&self, text: &str) -> Option<u8> {
        let alike = |given: &str| {
            given.eq_ignore_ascii_case(text)
                || decimal(text).is_some_and(|it| given.parse() == Ok(it))
        };
        let exact = self.0.iter().find(|given| given.0 == text);
        let (_, stone) = exact.or_else(|| self.0.iter().find(|given| alike(&given.0)))?;
        Some(stone.map_or(0, Color::number))
    }

    #[inline(always)]
    pub(super) fn meaning(&self, text: &str) -> Meaning {
        match text.as_bytes() {
            &[byte] if self.0.is_empty() => ASCII[usize::from(byte % 128)],
            _ => self.look_up(text),
        }
    }

    fn look_up(&self, text: &str) -> Meaning {
        let mut chars = text.chars();
        let (value, family) = match (chars.next(), chars.next()) {
            (None, _) => (Some(0), BLANK),
            (Some(glyph), None) => usual(glyph),
            _ if text == "(!)" => usual('.'),
            _ => match decimal(text) {
                Some(whole @ (0.0 | 1.0 | 2.0)) => usual((b'0' + whole as u8).into()),
                _ => (None, WORD),
            },
        };
        let given = if self.0.is_empty() { None } else { self.given(text) };
        Meaning { value: given.or(value), family, given: given.is_some() }
    }
}

/// The result of `usual` for each ASCII character. A table is faster than a `match`, which random
/// stones would make unpredictable.
static ASCII: [Meaning; 128] = {
    let (mut table, mut byte) = ([Meaning { value: None, family: BLANK, given: false }; 128], 0);
    while byte < 128 {
        (table[byte].value, table[byte].family) = usual(byte as u8 as char);
        byte += 1;
    }
    table
};

/// The table of usual spellings: a character's value and its family.
pub(super) const fn usual(glyph: char) -> (Option<u8>, char) {
    match glyph {
        '0' | '０' => (Some(0), '0'),
        '.' | '·' | '・' => (Some(0), '.'),
        '+' | '＋' | '➕' => (Some(0), '+'),
        '-' | '_' => (Some(0), glyph),
        '┌'..='╋' | '╒'..='╰' => (Some(0), BOX),
        '1' | '１' => (Some(1), '1'),
        'x' | 'X' | '✕' | '×' => (Some(1), 'x'),
        'b' | 'B' => (Some(1), 'b'),
        '●' | '⚫' => (Some(1), '●'),
        '2' | '２' => (Some(2), '2'),
        'o' | 'O' => (Some(2), 'o'),
        'w' | 'W' => (Some(2), 'w'),
        '○' | '◯' | '⚪' => (Some(2), '○'),
        _ => (None, glyph),
    }
}

/// The value of a number as NumPy and spreadsheets write it: `1.`, `-1.0` or `1.000e+00`.
pub(super) fn decimal(text: &str) -> Option<f64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_decimal =
        digits.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['.', 'e', 'E']);
    is_decimal.then(|| text.parse().ok()).flatten()
}

/// A bit for each ASCII character that stands between cells.
const SEPARATES: u128 = {
    let (mut bits, mut rest): (u128, &[u8]) = (0, b",;|\"'` \t\n\x0b\x0c\r");
    while let [byte, others @ ..] = rest {
        bits |= 1 << *byte;
        rest = others;
    }
    bits
};

/// Whether it stands between cells. Quotes do, since spreadsheets, code and chats put them around cells.
#[inline]
pub(super) fn is_separator(c: char) -> bool {
    if c.is_ascii() {
        return SEPARATES >> c as u32 & 1 != 0;
    }
    matches!(c, '│' | '┃' | '║' | '─' | '━' | '═' | '\u{feff}' | '\u{200b}') || c.is_whitespace()
}

/// Whether it is one of the unseen characters that choose how the emoji before it is drawn.
pub(super) fn is_glyph_style(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Why a text cannot be added to [`Spellings`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellingError {
    spelling: String,
    twice: bool,
}

impl SpellingError {
    /// The spelling, and what is wrong with it.
    pub fn explain(&self, language: Language) -> String {
        let spelling = &self.spelling;
        if self.twice {
            say!(
                language,
                "{spelling:?} is given two meanings",
                "{spelling:?}에 뜻이 둘 주어졌습니다"
            )
        } else {
            say!(
                language,
                "{spelling:?} cannot be a cell, since it holds a separator; give each spelling by itself",
                "{spelling:?}에는 구분자가 있어 칸이 될 수 없습니다. 표기를 하나씩 따로 지정하세요",
            )
        }
    }
}

impl fmt::Display for SpellingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}

impl Error for SpellingError {}

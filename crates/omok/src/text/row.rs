//! The cells of one row, and whether the text is a row at all.

use super::{
    error::{Cause, Place},
    lines::Span,
};

/// How a diagram marks cells.
const MARKS: [(&str, u8); 5] = [("(X)", 1), ("(O)", 2), ("~x~", 1), ("~o~", 2), ("(!)", 0)];
const MOST_CELLS: usize = 32 * 32;

/// Cuts the first spelling off a word: a cell's value, or `None` for another character.
fn next_cell(word: &mut &str) -> Option<Option<u8>> {
    let mut chars = word.chars();
    let cell = match chars.next()? {
        '0' | '.' | '_' | '+' | '·' => Some(0),
        '1' | 'x' | 'X' | 'b' | 'B' | '●' => Some(1),
        '2' | 'o' | 'O' | 'w' | 'W' | '○' => Some(2),
        _ => MARKS.iter().find_map(|(mark, cell)| {
            chars = word.strip_prefix(mark)?.chars();
            Some(*cell)
        }),
    };
    *word = chars.as_str();
    Some(cell)
}

/// The value of `1.`, `1.0`, `1E+00` or `1.000e+00`.
fn decimal(word: &str) -> Option<u8> {
    let [digit @ b'0'..=b'2', b'.' | b'e' | b'E', ..] = word.as_bytes() else {
        return None;
    };
    let exponent = word[1..].strip_prefix('.').unwrap_or(&word[1..]).trim_start_matches('0');
    let zeros = exponent.strip_prefix(['e', 'E']).map(|e| e.strip_prefix(['+', '-']).unwrap_or(e));
    let whole =
        exponent.is_empty() || zeros.is_some_and(|z| !z.is_empty() && z.bytes().all(|b| b == b'0'));
    whole.then_some(digit - b'0')
}

/// Enough of a word to recognise it in a message.
pub(super) fn excerpt(word: &str) -> String {
    word.chars().take(12).collect()
}

#[derive(Default)]
pub(super) struct Row {
    /// The first `MOST_CELLS` cells.
    pub cells: Vec<u8>,
    pub count: usize,
    /// Where the row starts, and where its text ends.
    pub start: Place,
    pub end: Place,
    /// Characters that are neither cells nor separators.
    pub others: usize,
    /// A bit for each kind of those characters, roughly.
    kinds: u128,
    words: usize,
    single_words: usize,
    joined_words: usize,
    first_joined: Option<(Place, String)>,
    fault: Option<(Place, Cause)>,
}

impl Row {
    pub fn reset(&mut self, start: Place) {
        self.cells.clear();
        *self =
            Self { cells: std::mem::take(&mut self.cells), start, end: start, ..Self::default() };
    }

    /// Adds a line's cells. A word alone on a line, such as `1.000`, is cells side by side,
    /// unless the row is `bracketed`.
    pub fn extend(&mut self, mut span: Span<'_>, bracketed: bool) {
        let separated = bracketed || span.words().nth(1).is_some();
        let mut first = true;
        while let Some((gap, word)) = span.word() {
            if !first && gap.len() > 1 && gap.matches([',', ';']).nth(1).is_some() {
                self.fault.get_or_insert((word.place, Cause::EmptyCell));
            }
            first = false;
            self.words += 1;
            match decimal(word.text).filter(|_| separated) {
                Some(cell) => {
                    self.push(cell);
                    self.single_words += 1;
                }
                // Other programs write -1 for a cell, so a line of them is no title.
                None if word.text.starts_with("-1") && word.text.parse() == Ok(-1.0) => {
                    self.count += 1;
                    self.fault.get_or_insert_with(|| not_a_cell(word, 0));
                }
                None => self.spell(word),
            }
            self.end = span.place;
        }
    }

    fn push(&mut self, cell: u8) {
        self.count += 1;
        if self.cells.len() < MOST_CELLS {
            self.cells.push(cell);
        }
    }

    fn spell(&mut self, word: Span<'_>) {
        let (before, mut others, mut rest) = (self.count, 0, word.text);
        loop {
            let offset = word.text.len() - rest.len();
            match next_cell(&mut rest) {
                Some(Some(cell)) => self.push(cell),
                Some(None) => {
                    others += 1;
                    self.kinds |= 1 << (word.text.as_bytes()[offset] % 128);
                    self.fault.get_or_insert_with(|| not_a_cell(word, offset));
                }
                None => break,
            }
        }
        let cells = self.count - before;
        if others >= cells {
            // The B and the o of "Board" are no stones.
            self.count = before;
            self.others += cells;
        } else if cells == 1 || word.text.contains(['(', '~']) {
            self.single_words += cells;
        } else {
            self.joined_words += 1;
            self.first_joined.get_or_insert_with(|| (word.place, excerpt(word.text)));
        }
        self.others += others;
    }

    pub fn is_empty(&self) -> bool {
        self.count + self.others == 0
    }

    pub fn is_prose(&self) -> bool {
        self.others > 0 && self.others >= self.count
    }

    pub fn is_title(&self) -> bool {
        self.count < 5 || self.is_prose()
    }

    /// The width of a title that may be a row with one unknown spelling, such as `-` or `None`.
    pub fn foreign_width(&self) -> Option<usize> {
        let (width, kinds) =
            if self.words > 1 { (self.words, 4) } else { (self.count + self.others, 1) };
        (width >= 5 && self.is_prose() && self.kinds.count_ones() <= kinds).then_some(width)
    }

    /// The first thing in the row that is no cell. A `10` among separated cells is one.
    pub fn fault(&mut self) -> Option<(Place, Cause)> {
        let joined = self.first_joined.take().filter(|_| self.single_words > self.joined_words);
        self.fault.take().or(joined.map(|(place, word)| (place, Cause::JoinedCells(word))))
    }
}

/// Blames a short word as a whole, such as `-1` or `NaN`, and a long one by the character.
fn not_a_cell(mut word: Span<'_>, offset: usize) -> (Place, Cause) {
    let garbled = word.text[offset..].starts_with(char::REPLACEMENT_CHARACTER);
    let number = word.text.contains('.') && word.text.parse::<f64>().is_ok();
    if word.text.chars().nth(4).is_some() && !number {
        word.take(offset);
        word = word.take(word.text.ceil_char_boundary(1));
    }
    (word.place, if garbled { Cause::NotUtf8 } else { Cause::Cell(excerpt(word.text)) })
}

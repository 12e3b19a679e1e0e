//! What a line is made of: comment marks, words, rulers, labels.

use super::error::Place;

/// A piece of one line, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub place: Place,
}

impl<'a> Span<'a> {
    /// Cuts off the first `bytes` bytes and returns them.
    pub fn take(&mut self, bytes: usize) -> Self {
        let (text, rest) = self.text.split_at(bytes);
        let taken = Self { text, place: self.place };
        self.text = rest;
        self.place.column += text.chars().count();
        taken
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> Self {
        self.take(self.text.find(|c| !keep(c)).unwrap_or(self.text.len()))
    }

    /// Cuts off the next word, and returns the separators before it and the word.
    pub fn word(&mut self) -> Option<(&'a str, Self)> {
        let gap = self.take_while(is_separator).text;
        let word = self.take_while(|c| !is_separator(c));
        (!word.text.is_empty()).then_some((gap, word))
    }

    pub fn words(mut self) -> impl Iterator<Item = &'a str> + Clone {
        std::iter::from_fn(move || Some(self.word()?.1.text))
    }

    /// Cuts off comment marks. Returns whether the line alone is a comment, as with `#` or `//`.
    pub fn uncomment(&mut self) -> bool {
        self.text = self.text.trim_end_matches(is_space);
        self.text = self.text.strip_suffix("*/").unwrap_or(self.text);
        self.take_while(is_space);
        let commented = self.text.starts_with('#') || self.text.starts_with("//");
        if commented || self.text.starts_with("/*") || self.text.starts_with('*') {
            self.take_while(|c| matches!(c, '#' | '/' | '*' | '!'));
        }
        commented
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Quotes count, since spreadsheets and source code put them around cells.
fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"' | '\'') || is_space(c)
}

/// Whether the line is a code fence or a ruler of dashes.
pub(super) fn is_decoration(text: &str) -> bool {
    let text = text.trim_start();
    let ruler = text.chars().all(|c| matches!(c, '-' | '=' | '+' | '|' | ':') || is_space(c))
        && (text.contains("--") || text.contains(['-', '=']) && !text.contains('+'));
    ruler
        || text.starts_with("+-+-") && text.trim_matches(['+', '-']).is_empty()
        || text.starts_with("```")
        || text.starts_with("~~~")
}

/// A row's or a column's name: a number, or a letter.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Number(u16),
    Letter(u8),
}

impl Label {
    pub fn read(word: &str) -> Option<Self> {
        match word.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self::Letter(letter.to_ascii_lowercase()))
            }
            [b'0'..=b'9', ..] => word.parse().ok().map(Self::Number),
            _ => None,
        }
    }

    /// Whether `next` comes right after this label. Go boards leave out the letter i.
    pub fn precedes(self, next: Self) -> bool {
        match (self, next) {
            (Self::Number(a), Self::Number(b)) => a.checked_add(1) == Some(b),
            (Self::Letter(a), Self::Letter(b)) => a + 1 == b || (a, b) == (b'h', b'j'),
            _ => false,
        }
    }
}

/// The number of columns that the line names, if it is a header.
pub(super) fn header(line: Span<'_>) -> Option<usize> {
    let (mut last, mut columns) = (None, 0);
    for word in line.words() {
        let label = Label::read(word)?;
        if last.replace(label).is_some_and(|last| !last.precedes(label)) {
            return None;
        }
        columns += 1;
    }
    (columns >= 5).then_some(columns)
}

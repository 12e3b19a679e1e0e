//! Step 1: cuts lines into the pieces that may be rows. A row is a whole line, or it is wrapped in
//! code: in a string, or in an innermost pair of brackets, which may span lines.

use std::{collections::VecDeque, ops::Range};

use super::{
    comments,
    error::TextPlace,
    row::{Kind, Origin, Row},
    spellings::{Spellings, decimal},
};
use crate::stream::RawLine;

const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];
/// The most lines in one pair of brackets: a whole board, written a cell a line.
const MOST_HELD: usize = 32 * 32 + 2;

#[derive(Default)]
pub(super) struct Wrappers {
    /// The line being cut, and what is left of it. It is cut a piece at a time, since one line can
    /// hold thousands of boards.
    line: String,
    unread: Option<Range<usize>>,
    origin: Origin,
    /// The byte of the line at which `origin.start` is.
    counted: usize,
    /// The line has brackets or strings, so whatever in it is no row is code, and is dropped.
    is_code: bool,
    /// The line has given a row, or holds a part of one.
    has_row: bool,
    /// What has come since an opening bracket, while that may still be one row.
    held: Option<Vec<Row>>,
    bracket: u8,
    ready: VecDeque<Row>,
}

impl Wrappers {
    /// Whether nothing is held from earlier lines that could affect the next.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.unread.is_none() && self.held.is_none() && self.ready.is_empty()
    }

    /// Starts on the `text` of a line, which is at `position` in the whole text.
    pub fn start(&mut self, text: &str, line: &RawLine<'_>, position: u64, spellings: &Spellings) {
        let (unread, commented) = comments::strip(text, spellings);
        let (start, unfinished) = (TextPlace::at_line(line.number), line.is_unfinished);
        self.origin = Origin { start, position, commented, listed: false, unfinished };
        text.clone_into(&mut self.line);
        self.unread = Some(unread);
        self.counted = 0;
        self.is_code = false;
        self.has_row = false;
    }

    /// The next piece of the line, if it has one.
    pub fn next(&mut self, spellings: &Spellings) -> Option<Row> {
        while self.ready.is_empty() {
            let unread = self.unread.take()?;
            self.cut(unread, spellings);
            self.has_row |= !self.ready.is_empty();
        }
        self.ready.pop_front()
    }

    /// Gives up on the open bracket: it was a block of code, and its lines stand alone.
    pub fn release(&mut self) {
        self.ready.extend(self.held.take().into_iter().flatten());
    }

    /// Takes the text up to the next bracket, or through the next string that is a row.
    fn cut(&mut self, unread: Range<usize>, spellings: &Spellings) {
        let opened = self.held.as_ref().map(|_| self.bracket);
        let Some((found, span)) = find_wrapper(&self.line[unread.clone()], opened, spellings)
        else {
            let rest = self.row(unread, spellings);
            return self.take_rest(rest);
        };
        let span = unread.start + span.start..unread.start + span.end;
        self.is_code = true;
        self.unread = Some(span.end..unread.end);
        let before = self.row(unread.start..span.start, spellings);
        if found == Wrapper::Close && self.held.is_some() {
            let listed = self.line[span.end..unread.end].trim_start().starts_with(',');
            return self.close(before, listed, spellings);
        }
        self.release();
        self.ready.extend(Some(before).filter(is_stray_row));
        match found {
            Wrapper::Open => {
                self.held = Some(Vec::new());
                self.bracket = self.line.as_bytes()[span.start];
            }
            Wrapper::Close => {
                let end = self.row(span, spellings);
                self.ready.push_back(Row { kind: Kind::End, ..end });
            }
            Wrapper::String => {
                let row = self.row(span, spellings);
                self.ready.push_back(row);
            }
        }
    }

    /// Takes the last piece of a line.
    fn take_rest(&mut self, rest: Row) {
        if let Some(held) = &mut self.held {
            let is_number = |cell| rest.spelling(cell).parse::<f64>().is_ok();
            let has_comma = |row: &Row| row.text.trim_end().ends_with(',');
            let continues = rest.may_be_row()
                || has_comma(&rest)
                || held.last().is_some_and(has_comma)
                || rest.cells.iter().all(|cell| cell.meaning.value.is_some() || is_number(cell));
            let alike =
                held.first().is_none_or(|first| first.origin.commented == rest.origin.commented);
            if continues && alike && held.len() < MOST_HELD && rest.text.len() < 4096 {
                return held.push(rest);
            }
            self.release();
        }
        if !self.is_code || is_stray_row(&rest) {
            self.ready.push_back(rest);
        } else if !self.has_row {
            let text = std::mem::take(&mut self.line);
            self.ready.push_back(Row { kind: Kind::Code, text, ..rest });
        }
    }

    /// Makes one row of what is in a pair of brackets, unless its lines are a board as they stand.
    fn close(&mut self, last: Row, listed: bool, spellings: &Spellings) {
        let mut held = self.held.take().unwrap_or_default();
        held.push(last);
        let lines = || held.iter().filter(|row| row.filled > 0);
        let count = lines().count();
        if count >= 5 && lines().all(|row| row.filled == count) {
            return self.ready.extend(held);
        }
        // Spaces stand for whatever was cut off the lines, so that every cell keeps its position.
        let mut text = held[0].text.clone();
        for row in &held[1..] {
            let gap = row.origin.position.saturating_sub(held[0].position(text.len())) as usize;
            let indent = (row.origin.start.column - 1).min(MOST_HELD);
            text += &format!(
                "{:1$}\n{2:indent$}{3}",
                "",
                gap.saturating_sub(1 + indent).min(MOST_HELD),
                "",
                row.text
            );
        }
        let text = text.trim_end().strip_suffix(',').unwrap_or(&text);
        let origin = Origin {
            listed,
            unfinished: false,
            commented: self.origin.commented,
            ..held[0].origin
        };
        self.ready.extend(Some(Row::new(text, origin, spellings)).filter(Row::may_be_row));
    }

    fn row(&mut self, span: Range<usize>, spellings: &Spellings) -> Row {
        self.origin.start.column += self.line[self.counted..span.start].chars().count();
        self.origin.position += (span.start - self.counted) as u64;
        self.counted = span.start;
        Row::new(&self.line[span], self.origin, spellings)
    }
}

#[derive(PartialEq)]
enum Wrapper {
    Open,
    Close,
    /// A row that ends at a quote or at `\n`. The span is the row's own.
    String,
}

/// The first wrapper in the text, and its bytes. `opened` is the bracket of a row that is open.
fn find_wrapper(
    text: &str,
    opened: Option<u8>,
    spellings: &Spellings,
) -> Option<(Wrapper, Range<usize>)> {
    let (mut string_start, mut mark_end) = (0, 0);
    for (at, &byte) in text.as_bytes().iter().enumerate() {
        if !matches!(byte, b'[' | b'{' | b'(' | b']' | b'}' | b')' | b'"' | b'\'' | b'`' | b'\\') {
            continue;
        }
        let found = &text[at..=at];
        let (before, after) = (&text[string_start.min(at)..at], &text[at + 1..]);
        match found {
            _ if at < mark_end => {}
            "\\" if !after.starts_with(['n', 'r', '"']) => {}
            "\"" | "'" | "`" | "\\"
                if (string_start > 0 || found == "\\") && is_row(before, spellings) =>
            {
                return Some((Wrapper::String, string_start..at));
            }
            "\\" => string_start = at + 2,
            "\"" | "'" | "`" => string_start = at + 1,
            // Parentheses are mostly marks or calls. Only those around a list hold a row.
            "(" if inside(after, ")").is_some_and(|it| it.matches(',').count() >= 3) => {
                return Some((Wrapper::Open, at..at + 1));
            }
            ")" if opened == Some(b'(') => return Some((Wrapper::Close, at..at + 1)),
            "]" | "}" if opened.is_some() => return Some((Wrapper::Close, at..at + 1)),
            // If no row is open, a closing bracket right after the last row ends the array. Any
            // other is a mark.
            "]" | "}" | ")"
                if text[..at].trim_start_matches([',', ' ', '\t', '"', '\'']).is_empty() =>
            {
                return Some((Wrapper::Close, at..at + 1));
            }
            "(" | ")" | "]" | "}" => {}
            // `[X]` is a marked cell, and `[0]` an index.
            _ => match inside(after, "]}").filter(|it| it.len() <= 3 && !it.contains(',')) {
                Some(mark) => mark_end = at + mark.len() + 2,
                None => return Some((Wrapper::Open, at..at + 1)),
            },
        }
    }
    // The last row of a string that spans lines may have no quote after it.
    let rest = string_start.min(text.len())..text.len();
    (string_start > 0 && is_row(&text[rest.clone()], spellings)).then_some((Wrapper::String, rest))
}

/// The text up to the next bracket, if that is one of `closers`.
fn inside<'a>(text: &'a str, closers: &str) -> Option<&'a str> {
    let end = text.find(BRACKETS)?;
    closers.contains(&text[end..=end]).then(|| &text[..end])
}

/// Whether code beside a wrapper is plainly a row, and so is not to be dropped.
fn is_stray_row(row: &Row) -> bool {
    row.kind == Kind::Cells && row.filled >= 5 && row.form.slips == 0
}

/// Whether the text between two quotes is a row, rather than one cell or some words.
fn is_row(text: &str, spellings: &Spellings) -> bool {
    // What starts with a colon or a comma is between two strings, as in `"id": 10000, "rows"`.
    text.len() >= 4
        && !text.starts_with([':', ','])
        && decimal(text).is_none_or(|number| number.fract() != 0.0 || number.abs() > 9.0)
        && {
            let row = Row::new(text, Origin::default(), spellings);
            row.may_be_row() && row.filled >= 4
        }
}

//! Finds the boards in a text that is given a line at a time.

use std::{borrow::Cow, io::Read};

use super::{
    error::{Cause, ReadError, TextPlace},
    groups::{Gathered, Groups},
    spellings::Spellings,
    wrappers::Wrappers,
};
use crate::stream::Lines;

#[derive(Default)]
pub(super) struct Finder {
    pub spellings: Spellings,
    wrappers: Wrappers,
    pub groups: Groups,
    /// The first line with bytes that are not UTF-8.
    garbled: Option<u64>,
    /// Whether the text has ended, so that only the lines which `wrappers` still holds are left.
    is_closing: bool,
}

impl Finder {
    pub fn new(spellings: Spellings) -> Self {
        Self { spellings, ..Self::default() }
    }

    /// Takes the next line, if there is one. Call [`next`](Self::next) until it gives nothing.
    pub fn take_line(&mut self, lines: &mut Lines<impl Read + ?Sized>) {
        let position = lines.position();
        let Some(line) = lines.line() else { return };
        let text = String::from_utf8_lossy(line.text);
        if let Some(at) = text.find('\0') {
            let place =
                TextPlace { line: line.number, column: text[..at].chars().count() + 1, cell: None };
            self.groups.refuse(place.error(Cause::NotText));
        } else if line.is_too_long {
            self.groups.refuse(TextPlace::at_line(line.number).error(Cause::LongLine));
        } else {
            if matches!(text, Cow::Owned(_)) {
                self.garbled.get_or_insert(line.number);
            }
            self.wrappers.start(&text, &line, position, &self.spellings);
        }
        lines.skip_line();
    }

    /// Says that no board goes on past the lines so far.
    pub fn close(&mut self) {
        self.wrappers.release();
        self.is_closing = true;
    }

    /// The next thing that the lines so far have shown. One line may hold thousands of boards.
    #[inline]
    pub fn next(&mut self) -> Option<Gathered> {
        while self.groups.found.is_empty() {
            if let Some(row) = self.wrappers.next(&self.spellings) {
                self.groups.push(row);
            } else if self.is_closing {
                self.is_closing = false;
                self.groups.interrupt();
            } else {
                break;
            }
        }
        self.groups.found.pop_front()
    }

    /// Whether some of the lines so far may yet turn out to be part of a board.
    #[inline]
    pub fn is_gathering(&self) -> bool {
        !self.wrappers.is_idle() || self.groups.has_rows()
    }

    /// The error for a text that had no board.
    pub fn no_board(&self) -> ReadError {
        match self.garbled {
            Some(line) => TextPlace::at_line(line).error(Cause::NotUtf8),
            None => TextPlace::at_line(1).error(Cause::NoBoard),
        }
    }
}

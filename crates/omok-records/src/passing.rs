//! The step between the marked formats and the move lists. It gives lines to the board scanner, and
//! passes on those that turn out to be no part of a board.

use std::{collections::VecDeque, io::Read};

use omok::{Scanned, Scanner};

use crate::{LIMIT, RecordError};

/// A line's text, or the error that a marked format has found in it.
type Text = Result<Vec<u8>, RecordError>;

/// What comes out of the boards' step, in the order of the text.
pub(crate) enum Passed {
    /// A line that is no part of a board, and its number.
    Line(u64, Text),
    Scanned(Scanned),
}

/// The lines that the scanner has taken, and has not yet made a board of or passed over.
#[derive(Default)]
pub(crate) struct OpenLines {
    lines: VecDeque<(u64, Text)>,
    /// What the scanner has found. It waits until the lines before it have been passed on.
    found: Option<Scanned>,
}

impl OpenLines {
    /// Gives the next line to the scanner. If that passes it over, its `fault` goes on in its place.
    pub fn take_line(&mut self, scanner: &mut Scanner<dyn Read + '_>, fault: Option<RecordError>) {
        if let Some(line) = scanner.lines.line() {
            // One byte more than the limit shows that the line is over it.
            let text = &line.text[..line.text.len().min(LIMIT + 1)];
            self.lines.push_back((line.number, fault.map_or_else(|| Ok(text.into()), Err)));
        }
        scanner.take_line();
    }

    /// The next thing that the lines so far have settled.
    #[inline]
    pub fn next(&mut self, scanner: &mut Scanner<dyn Read + '_>) -> Option<Passed> {
        let found = self.found.take().or_else(|| scanner.ready());
        if self.lines.is_empty() {
            return found.map(Passed::Scanned);
        }
        match found {
            Some(Scanned::Board) => self.lines.retain(|(number, _)| *number < scanner.first_line),
            Some(Scanned::Damage(_)) => self.lines.clear(),
            Some(Scanned::Whole) => return found.map(Passed::Scanned),
            None if scanner.is_gathering() => return None,
            None => {}
        }
        let Some((number, text)) = self.lines.pop_front() else {
            return found.map(Passed::Scanned);
        };
        self.found = found;
        Some(Passed::Line(number, text))
    }
}

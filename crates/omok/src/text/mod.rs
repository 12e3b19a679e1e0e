//! Board text. `docs/board-text.md` is the grammar.

mod boards;
mod error;
pub(crate) mod exact;
mod grammar;
mod lines;
mod row;

use std::{io::Read, str::FromStr};

use fearless_simd::Level;

use crate::Board;
use error::Cause;
pub use error::ReadError;
use exact::Exact;
use grammar::Grammar;

/// The longest line, in bytes.
const LINE_LIMIT: usize = 16 << 20;
/// The buffer starts small, so that one board costs little, and grows past this under a long input.
/// Larger, it would be mapped and unmapped by the allocator for every reader.
const BULK: usize = 60 << 10;

/// Reads boards from UTF-8 text, one after another, in constant memory.
///
/// It takes boards as people keep them: digits or `x`, `o` and `.`, spaced or not, CSV, pasted
/// arrays, labelled diagrams, comments, with titles between. What could be read in two ways is an
/// error, and so is a text with no board. The first error ends the iteration.
///
/// It buffers its input, and yields a board as soon as its last row has come.
///
/// ```
/// let text = "
///     Board 1
///     x x x x x
///     o o o o .
///     . . . . .
///     . . . . .
///     . . . . .
///     grid = [[0,0,0,0,0], [0,0,0,0,0], [0,0,3,0,0]]
/// ";
/// let mut boards = omok::Reader::new(text.as_bytes());
/// assert_eq!(boards.next().unwrap().unwrap().size(), 5);
/// assert_eq!(boards.next().unwrap().unwrap_err().line(), 8);
/// assert!(boards.next().is_none());
/// ```
pub struct Reader<R> {
    source: R,
    /// `start..end` is unread, and `start..searched` holds no line end.
    buffer: Vec<u8>,
    start: usize,
    searched: usize,
    end: usize,
    /// The last line ended with a CR, so an LF next belongs to it.
    after_cr: bool,
    source_ended: bool,
    found_board: bool,
    finished: bool,
    grammar: Grammar,
    board: Board,
    /// `None` turns the fast path off, so that tests can compare the two.
    pub(crate) level: Option<Level>,
}

impl<R: Read> Reader<R> {
    /// A reader of the boards in `source`.
    pub fn new(source: R) -> Self {
        Self {
            source,
            buffer: vec![0; 4096],
            start: 0,
            searched: 0,
            end: 0,
            after_cr: false,
            source_ended: false,
            found_board: false,
            finished: false,
            grammar: Grammar::default(),
            board: exact::EMPTY,
            level: Some(Level::new()),
        }
    }

    /// As `next`, but lends the board, which saves copying it.
    ///
    /// # Errors
    /// If the text is damaged, holds no board at all, or cannot be read.
    #[inline]
    pub fn next_board(&mut self) -> Result<Option<&Board>, ReadError> {
        if self.finished {
            return Ok(None);
        } else if self.exact() != Exact::Board {
            let found = self.read();
            self.finished = !matches!(found, Ok(true));
            if !found? {
                return Ok(None);
            }
        }
        self.found_board = true;
        Ok(Some(&self.board))
    }

    /// Reads the problem's exact form straight from the buffer, if that is what comes next.
    #[inline]
    fn exact(&mut self) -> Exact {
        let Some(level) = self.level.filter(|_| self.grammar.is_idle()) else {
            return Exact::Other;
        };
        let (found, bytes) =
            exact::read(level, &self.buffer[self.start..], self.end - self.start, &mut self.board);
        if found == Exact::Board {
            self.start += bytes;
            self.after_cr = false;
            self.grammar.skip_lines(exact::SIZE.into());
        }
        found
    }

    /// Returns whether there was another board.
    #[inline(never)]
    fn read(&mut self) -> Result<bool, ReadError> {
        loop {
            if let Some(board) = self.grammar.resume()? {
                self.board = board;
                return Ok(true);
            }
            if self.after_cr && self.start < self.end {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_cr = false;
            }
            match self.exact() {
                Exact::Board => return Ok(true),
                Exact::Unfinished if !self.source_ended => self.fill()?,
                _ if self.take_line()? => {}
                _ if self.source_ended => {
                    return self.grammar.finish(self.found_board).map(|()| false);
                }
                _ => self.fill()?,
            }
        }
    }

    /// Hands the grammar the next line, if all of it is in the buffer.
    fn take_line(&mut self) -> Result<bool, ReadError> {
        let from = self.searched.max(self.start);
        let found = memchr::memchr3(b'\n', b'\r', 0, &self.buffer[from..self.end]);
        self.searched = found.map_or(self.end, |offset| from + offset);
        let (line, ending) =
            (&self.buffer[self.start..self.searched], found.map(|_| self.buffer[self.searched]));
        if ending == Some(0) {
            let column = String::from_utf8_lossy(line).chars().count() + 1;
            return Err(self.grammar.on_next_line(column, Cause::NotText));
        } else if line.len() > LINE_LIMIT {
            return Err(self.grammar.on_next_line(1, Cause::LongLine));
        } else if ending.is_none() && (line.is_empty() || !self.source_ended) {
            return Ok(false);
        }
        self.grammar.start_line(&String::from_utf8_lossy(line));
        self.after_cr = ending == Some(b'\r');
        self.start = self.searched + usize::from(ending.is_some());
        Ok(true)
    }

    fn fill(&mut self) -> Result<(), ReadError> {
        let room = self.buffer.len() - exact::SLACK;
        if self.end == room && (room < BULK || self.start == 0) {
            self.buffer.resize((2 * room).min(LINE_LIMIT + 1) + exact::SLACK, 0);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.searched = self.searched.saturating_sub(self.start);
            self.end -= self.start;
            self.start = 0;
        }
        let room = self.buffer.len() - exact::SLACK;
        match self.source.read(&mut self.buffer[self.end..room]) {
            Ok(0) => self.source_ended = true,
            Ok(bytes) => self.end += bytes,
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
            Err(error) => return Err(self.grammar.on_next_line(1, Cause::Io(error))),
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_board().map(Option::<&Board>::cloned).transpose()
    }
}

/// Reads a text that holds exactly one board.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let board = reader.next().transpose()?;
        let after = reader.grammar.on_next_line(1, Cause::SecondBoard);
        match (board, reader.next().transpose()?) {
            (Some(board), None) => Ok(board),
            _ => Err(after),
        }
    }
}

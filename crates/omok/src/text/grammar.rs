//! Finds the rows in a text: lines, or innermost pairs of brackets.

use super::{
    boards::{Boards, Style},
    error::{Cause, Place, ReadError},
    lines::{self, Span},
    row::Row,
};
use crate::Board;

const BRACKETS: [char; 4] = ['[', '{', ']', '}'];

#[derive(Default)]
pub(super) struct Grammar {
    /// The current line. One line can hold many arrays, so reading it may pause.
    line: String,
    unread: Option<std::ops::Range<usize>>,
    fresh: bool,
    first_garbled: Option<Place>,
    rows: Rows,
}

#[derive(Default)]
struct Rows {
    /// The current line, and the column that reading has reached.
    place: Place,
    commented: bool,
    depth: u64,
    /// `row` follows an opening bracket, and is an array's row if a closing one comes next.
    open: Option<Style>,
    /// That bracket follows a name, as in `board[0]`.
    subscript: bool,
    row: Row,
    boards: Boards,
}

impl Grammar {
    /// Whether the next line starts afresh, owing nothing to those before.
    #[inline]
    pub fn is_idle(&self) -> bool {
        let Rows { open, boards, .. } = &self.rows;
        self.unread.is_none()
            && open.is_none()
            && boards.under_way().is_none()
            && !boards.has_header()
    }

    #[inline]
    pub fn skip_lines(&mut self, lines: u64) {
        self.rows.place.line += lines;
    }

    pub fn on_next_line(&self, column: usize, cause: Cause) -> ReadError {
        Place { line: self.rows.place.line + 1, column }.error(cause)
    }

    pub fn start_line(&mut self, line: &str) {
        line.clone_into(&mut self.line);
        (self.unread, self.fresh) = (Some(0..line.len()), true);
        self.rows.place = Place { line: self.rows.place.line + 1, column: 1 };
        if self.first_garbled.is_none() && line.contains(char::REPLACEMENT_CHARACTER) {
            self.first_garbled = Some(self.rows.place);
        }
    }

    /// Reads on in the current line, until it ends or completes a board.
    #[inline]
    pub fn resume(&mut self) -> Result<Option<Board>, ReadError> {
        match self.unread.take() {
            Some(unread) => self.read(unread),
            None => Ok(None),
        }
    }

    #[inline(never)]
    fn read(&mut self, unread: std::ops::Range<usize>) -> Result<Option<Board>, ReadError> {
        let mut span = Span { text: &self.line[unread], place: self.rows.place };
        if std::mem::take(&mut self.fresh) {
            self.rows.commented = span.uncomment();
            if lines::is_decoration(span.text) {
                return Ok(None);
            } else if !span.text.contains(BRACKETS) {
                return self.rows.plain_line(span);
            }
        }
        let board = self.rows.array(&mut span)?;
        if board.is_some() {
            let start = span.text.as_ptr().addr() - self.line.as_ptr().addr();
            (self.unread, self.rows.place) = (Some(start..start + span.text.len()), span.place);
        }
        Ok(board)
    }

    pub fn finish(&mut self, found_board: bool) -> Result<(), ReadError> {
        let Rows { place, open, row, boards, .. } = &self.rows;
        if open.is_some() && !row.is_title() {
            return Err(row.start.error(Cause::Unclosed));
        }
        boards.end(Place { line: place.line + 1, column: 1 })?;
        match self.first_garbled {
            _ if found_board => Ok(()),
            Some(place) => Err(place.error(Cause::NotUtf8)),
            None => Err(Place { line: 1, column: 1 }.error(Cause::NoBoard)),
        }
    }
}

impl Rows {
    fn plain_line(&mut self, mut line: Span<'_>) -> Result<Option<Board>, ReadError> {
        let blank = line.words().next().is_none();
        if let Some(open) = self.open {
            // The bracket was a block of code if a comment or more code follows it.
            let was_empty = self.row.is_empty();
            if open.commented == self.commented {
                self.row.extend(line, true);
            }
            if open.commented == self.commented && !self.row.is_prose() || blank {
                return Ok(None);
            } else if !was_empty && !self.row.is_title() {
                return Err(line.place.error(Cause::Commented));
            }
            self.open = None;
        }
        let under_way = self.boards.under_way();
        let in_array = under_way.is_some_and(|style| style.bracketed);
        if blank {
            if !in_array || self.depth == 0 {
                self.boards.blank_line(line.place)?;
            }
            return Ok(None);
        }
        if let Some(columns) = lines::header(line) {
            if columns > Board::MAX_SIZE.into() {
                return Err(line.place.error(Cause::TooLarge(columns)));
            } else if !in_array {
                self.boards.end(line.place)?;
                self.boards.set_header(Some(columns as u8));
            }
            return Ok(None);
        }
        self.read_row(line);
        if self.row.is_title() && (in_array || under_way.is_none()) {
            self.boards.set_header(None);
            return self.boards.pass_over(&mut self.row).map(|()| None);
        } else if self.boards.has_header() {
            self.boards.take_label(&mut line)?;
            self.read_row(line);
        }
        self.boards.add(&mut self.row, Style { bracketed: false, commented: self.commented })
    }

    fn read_row(&mut self, line: Span<'_>) {
        self.row.reset(line.place);
        self.row.extend(line, false);
    }

    /// Reads a line that has brackets in it, up to its end or to the end of a board.
    fn array(&mut self, span: &mut Span<'_>) -> Result<Option<Board>, ReadError> {
        if self.boards.under_way().is_some_and(|style| !style.bracketed) {
            return Err(span.place.error(Cause::OutsideBrackets));
        }
        self.boards.set_header(None);
        loop {
            let piece = span.take(span.text.find(BRACKETS).unwrap_or(span.text.len()));
            if self.open.is_none() {
                self.row.reset(piece.place);
            }
            self.row.extend(piece, true);
            let bracket = span.take(span.text.len().min(1));
            let stray_cells = self.row.count >= 5 && self.row.others == 0;
            match (bracket.text, self.open) {
                ("", Some(_)) => return Ok(None),
                ("]" | "}", Some(style)) => {
                    (self.open, self.depth) = (None, self.depth.saturating_sub(1));
                    let is_code = self.row.is_empty() || self.subscript && self.row.is_title();
                    if !is_code && let Some(board) = self.boards.add(&mut self.row, style)? {
                        return Ok(Some(board));
                    }
                }
                (_, Some(_)) if stray_cells => return Err(self.row.start.error(Cause::Unclosed)),
                _ if stray_cells => return Err(self.row.start.error(Cause::OutsideBrackets)),
                ("", None) => return Ok(None),
                ("]" | "}", None) => {
                    self.depth = self.depth.saturating_sub(1);
                    self.boards.end(bracket.place)?;
                }
                _ => {
                    self.open = Some(Style { bracketed: true, commented: self.commented });
                    self.subscript = piece.text.ends_with(char::is_alphanumeric);
                    self.depth += 1;
                    self.row.reset(bracket.place);
                }
            }
        }
    }
}

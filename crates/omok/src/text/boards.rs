//! Stacks rows into boards.

use super::{
    error::{Cause, Place, ReadError},
    lines::{Label, Span},
    row::{Row, excerpt},
};
use crate::Board;

/// How a row is written. All the rows of a board must agree.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub bracketed: bool,
    pub commented: bool,
}

#[derive(Default)]
pub(super) struct Boards {
    cells: Vec<u8>,
    /// The rows so far of the board under way, and what its first row set.
    rows: u8,
    size: u8,
    first_line: u64,
    style: Style,
    /// The blank line after the board's first row, and the one after its latest.
    first_blank: Option<Place>,
    blank: Option<Place>,
    /// The header's width, and the labels of the latest two rows.
    header: Option<u8>,
    labels: [Option<Label>; 2],
    /// The line and width of the latest title that may be a row, and how many such came together.
    foreign: (u64, Option<usize>, u8),
}

impl Boards {
    pub fn under_way(&self) -> Option<Style> {
        (self.rows > 0).then_some(self.style)
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn set_header(&mut self, columns: Option<u8>) {
        (self.header, self.labels) = (columns, [None; 2]);
    }

    /// Cuts the label off a row under a header.
    pub fn take_label(&mut self, line: &mut Span<'_>) -> Result<(), ReadError> {
        let Some((_, word)) = line.word() else {
            return Ok(());
        };
        let label = Label::read(word.text.trim_end_matches([':', '.', ')']));
        let follows = match (self.labels, label) {
            (_, None) => false,
            ([_, None], _) => true,
            ([older, Some(last)], Some(label)) => {
                older != Some(label) && (last.precedes(label) || label.precedes(last))
            }
        };
        self.labels = [self.labels[1], label];
        if follows { Ok(()) } else { Err(word.place.error(Cause::Label(excerpt(word.text)))) }
    }

    /// A blank line ends a board, unless one follows each of its rows.
    pub fn blank_line(&mut self, place: Place) -> Result<(), ReadError> {
        if self.rows == 1 {
            self.first_blank.get_or_insert(place);
        } else if self.first_blank.is_none() {
            return self.ends_after(self.rows, place, true);
        }
        self.blank = Some(place);
        Ok(())
    }

    /// No more rows of this board can come.
    pub fn end(&self, place: Place) -> Result<(), ReadError> {
        self.ends_after(self.rows, place, false)
    }

    fn ends_after(&self, rows: u8, place: Place, blank: bool) -> Result<(), ReadError> {
        let Self { size, first_line, .. } = *self;
        if rows == 0 {
            Ok(())
        } else {
            Err(place.error(Cause::MissingRow { rows, size, first_line, blank }))
        }
    }

    /// Passes over a title. Three of one width that look like rows are a board that would be lost.
    pub fn pass_over(&mut self, title: &mut Row) -> Result<(), ReadError> {
        let ((line, last_width, count), width) = (self.foreign, title.foreign_width());
        let follows = width.is_some() && width == last_width && title.start.line - line < 5;
        self.foreign = (title.start.line, width, if follows { count + 1 } else { 1 });
        match title.fault() {
            Some((place, cause)) if self.foreign.2 == 3 => Err(place.error(cause)),
            _ => Ok(()),
        }
    }

    /// Takes a row or a title, and returns the board that it completes.
    pub fn add(&mut self, row: &mut Row, style: Style) -> Result<Option<Board>, ReadError> {
        if self.rows == 0 && self.header.is_none() && row.is_title() {
            return self.pass_over(row).map(|()| None);
        } else if row.is_prose() && row.count < 5 {
            self.end(row.start)?;
        }
        if let Some((place, cause)) = row.fault() {
            return Err(place.error(cause));
        }
        if self.rows == 0 {
            self.size = match (self.header, row.count) {
                (Some(size), _) => size,
                (None, size @ ..=32) => size as u8,
                (None, cells) => {
                    self.foreign.1 = None;
                    let whole =
                        Board::from_cells(&row.cells).ok().filter(|_| (81..=1024).contains(&cells));
                    return whole.map(Some).ok_or_else(|| row.start.error(Cause::TooLarge(cells)));
                }
            };
            (self.first_line, self.style) = (row.start.line, style);
            self.cells.clear();
            self.foreign.1 = None;
        }
        self.check(row, style)?;
        self.cells.extend(&row.cells);
        self.rows += 1;
        if self.rows < self.size {
            return Ok(None);
        }
        (self.rows, self.first_blank, self.header) = (0, None, None);
        Ok(Board::from_cells(&self.cells).ok())
    }

    fn check(&mut self, row: &Row, style: Style) -> Result<(), ReadError> {
        if let (Some(first_blank), None) = (self.first_blank, self.blank.take()) {
            self.ends_after(1, first_blank, true)
        } else if style.bracketed != self.style.bracketed {
            Err(row.start.error(Cause::OutsideBrackets))
        } else if style.commented != self.style.commented {
            Err(row.start.error(Cause::Commented))
        } else if row.count != self.size.into() {
            let labelled = self.header.is_some();
            Err(row.end.error(Cause::RowLength { found: row.count, size: self.size, labelled }))
        } else {
            Ok(())
        }
    }
}

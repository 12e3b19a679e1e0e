//! Step 4: decides what a group of lines is: a board, a damaged board, or only titles and rulers.

use std::{borrow::Cow, ops::Range};

use super::{
    error::{Cause, ReadError, TextPlace},
    margins::{self, Margins},
    row::{Form, Kind, Row},
    stones,
};
use crate::Board;

const SMALLEST: usize = Board::MIN_SIZE as usize;
/// A board on one line with up to this many cells too many probably has an id or a label beside it.
const MOST_EXTRA_COLUMNS: usize = 3;

/// How the rows of one board are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    /// The form of most of its rows.
    form: Form,
    margins: Margins,
    /// A blank between separators is an empty point.
    pub has_blank_cells: bool,
    /// The whole board is on one line.
    pub is_flat: bool,
    /// How many blank lines stand between its rows.
    pub spacing: usize,
}

/// A board, and where it was in the text.
pub(super) struct Read {
    pub board: Board,
    pub first_line: u64,
    /// The positions of each cell's bytes.
    pub cells: Vec<Range<u64>>,
}

/// The rows of a group, without its rulers and without the blanks that are no cells.
pub(super) struct Square<'a> {
    pub layout: Layout,
    rows: Vec<Cow<'a, Row>>,
}

impl Layout {
    /// The number of cells in a row, without its margins.
    fn size(self) -> usize {
        self.form.width - self.margins.left - self.margins.right
    }

    /// Whether a line right after a board with this layout is another of its rows.
    pub fn goes_on_with(self, row: &Row) -> bool {
        /// If a 10×10 board on one line is wrapped after 81 cells, which read as a 9×9 board, this
        /// many are left.
        const SHORTEST_REST: usize = 10 * 10 - 9 * 9;
        match row.kind {
            _ if self.is_flat => row.form.slips == 0 && row.filled >= SHORTEST_REST,
            Kind::Cells => self.form.is_like(row.form, false),
            _ => self.form.has_empty_row(row.form) && !self.margins.labelled,
        }
    }

    /// Whether the text ends in the first few cells of another row. An answer pasted under the
    /// board, such as `3 2`, is not that, since it has no empty cell.
    pub fn is_cut_off(self, row: &Row) -> bool {
        row.origin.unfinished
            && (2..self.form.width).contains(&row.filled)
            && (row.form.slips, row.form.spaced) == (0, self.form.spaced)
            && row.kind != Kind::Ruler
            && row.cells.iter().any(|cell| {
                Some(cell.meaning.family) == self.form.background && cell.meaning.value == Some(0)
            })
    }

    /// The error for a board on one line that may be part of a larger one. Either the text ends in
    /// it and had larger boards, or it and the line before make a square together, as 9×9 and 12×12
    /// do.
    pub fn flat_line_in_doubt(self, group: &[Row], touches: bool) -> Option<ReadError> {
        let row = group.last().filter(|_| self.is_flat)?;
        let together = self.form.width + row.filled;
        let is_wrapped = touches && together.isqrt().pow(2) == together && together <= 32 * 32;
        let is_cut = row.origin.unfinished && row.filled < self.form.width;
        (is_wrapped || is_cut).then(|| row.origin.start.error(Cause::PartOfFlat))
    }
}

impl<'a> Square<'a> {
    /// The group as a square, if it has as many rows as each row has cells.
    pub fn if_complete(group: &'a [Row]) -> Option<Self> {
        let narrowest = group.iter().map(|row| row.form.width).min()?;
        let may_be_enough =
            group.len() >= SMALLEST.max(narrowest.saturating_sub(2 * margins::WIDEST));
        let square = (may_be_enough || group.last()?.is_flat()).then(|| Self::of(group))?;
        // Rows that are too wide for any board are refused as soon as there are five.
        let size = Some(square.layout.size()).filter(|&size| size <= Board::MAX_SIZE.into());
        (square.layout.is_flat || square.rows.len() >= SMALLEST.max(size.unwrap_or(0)))
            .then_some(square)
    }

    /// Works out the layout of a group, which must have at least one line.
    pub fn of(group: &'a [Row]) -> Self {
        let flat = group.last().filter(|row| row.is_flat());
        let model = flat.map_or_else(|| model(group), |row| row.form);
        let is_row = |row: &&Row| row.kind == Kind::Cells || model.has_empty_row(row.form);
        let rows: Vec<_> =
            flat.map_or_else(|| group.iter().filter(is_row).collect(), |it| vec![it]);
        let has_blank_cells = flat.is_none() && has_blank_cells(&rows);
        let rows = rows
            .into_iter()
            .map(|row| if has_blank_cells { Cow::Borrowed(row) } else { row.without_blanks() });
        let mut rows: Vec<_> = rows.collect();

        let width = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        // A line with no label among labelled rows is a ruler, however much it looks like a row.
        let as_wide = |skips_bare: bool| {
            let rows = rows.iter().filter(|row| row.cells.len() == width);
            let rows = rows.filter(|row| row.kind == Kind::Cells || !skips_bare);
            Margins::of(&rows.take(SMALLEST).map(|row| &**row).collect::<Vec<_>>(), width)
        };
        let margins =
            Some(as_wide(true)).filter(|it| it.labelled).unwrap_or_else(|| as_wide(false));
        rows.retain(|row| row.kind == Kind::Cells || !margins.labelled);

        let spacing = commonest(rows.iter().skip(1).map(|row| row.blanks_before)).unwrap_or(0);
        let form = Form { width, slips: 0, ..model };
        Self {
            layout: Layout { form, margins, has_blank_cells, is_flat: flat.is_some(), spacing },
            rows,
        }
    }

    /// Reads a complete group.
    pub fn read(&self) -> Result<Read, ReadError> {
        let (Layout { margins, is_flat, .. }, size) = (self.layout, self.layout.size());
        let rows: Vec<_> = self.rows.iter().map(|row| &**row).collect();
        if !is_flat {
            self.check_rows(self.layout)?;
            if rows.len() > size {
                return Err(rows[size]
                    .origin
                    .start
                    .error(Cause::NotSquare { rows: rows.len(), size }));
            }
            margins.check(&rows)?;
        } else if (1..=MOST_EXTRA_COLUMNS).contains(&(size - size.isqrt().pow(2))) {
            return Err(rows[0].origin.start.error(Cause::ExtraCells(size)));
        }
        let cells =
            rows.iter().flat_map(|&row| margins.cells(row).iter().map(move |cell| (row, cell)));
        let board = stones::read(cells.clone())?;
        if !is_flat {
            margins::refuse_frame_of_cells(&rows)?;
        }
        let cells =
            cells.map(|(row, cell)| row.position(cell.span.start)..row.position(cell.span.end));
        Ok(Read { board, first_line: rows[0].origin.start.line, cells: cells.collect() })
    }

    /// Finds the first row that does not keep to a layout.
    fn check_rows(&self, layout: Layout) -> Result<(), ReadError> {
        let (first, size) = (&self.rows[0], layout.size());
        if !(SMALLEST..=Board::MAX_SIZE.into()).contains(&size) {
            return Err(first.origin.start.error(Cause::Width(size)));
        }
        for (index, row) in self.rows.iter().enumerate() {
            let found = layout.margins.cells(row).len();
            let error = if row.origin.commented != first.origin.commented {
                row.origin.start.error(Cause::Commented)
            } else if row.origin.unfinished && row.text.matches(['\'', '"']).count() % 2 == 1 {
                row.place(row.text.len()).error(Cause::CutOff)
            } else if row.cells.len() != layout.form.width {
                let blank = row.has_gap && found < size && !layout.has_blank_cells;
                let end = row.cells.last().map_or(0, |cell| cell.span.end);
                row.place(end).error(Cause::RowLength { found, size, blank })
            } else {
                continue;
            };
            return self.check_spellings(layout, index + 1).and(Err(error));
        }
        Ok(())
    }

    /// An unknown spelling is often why the shape is wrong, as with `10` for `1 0`. The first cell of
    /// a row is left out, since it may be a label that too few rows have shown.
    fn check_spellings(&self, layout: Layout, rows: usize) -> Result<(), ReadError> {
        let rows = self.rows[..rows].iter().map(|row| &**row);
        let cells =
            rows.flat_map(|row| layout.margins.cells(row).iter().map(move |cell| (row, cell)));
        stones::check(cells.filter(|(row, cell)| cell.span != row.cells[0].span))
    }

    /// Whether the group must be meant as a board. Four lines of one form are, whatever their
    /// spellings, and so are two whose spellings are known.
    pub fn is_plainly_a_board(&self) -> bool {
        let is_known = |row: &&Cow<'_, Row>| row.form.width >= SMALLEST && row.form.slips <= 1;
        self.rows.iter().any(|row| row.kind == Kind::Cells)
            && (self.rows.len() >= 4 || self.rows.iter().filter(is_known).count() >= 2)
    }

    /// The number of rows before the first blank line that the layout does not have.
    fn rows_before_blank(&self) -> Option<usize> {
        (1..self.rows.len()).find(|&at| self.rows[at].blanks_before > self.layout.spacing)
    }

    /// If a blank line is inside the board, the error for taking that as the board's end.
    pub fn broken_by_blank(&self) -> Option<ReadError> {
        self.rows_before_blank().map(|rows| self.ends_after(rows))
    }

    fn ends_after(&self, rows: usize) -> ReadError {
        let (size, first_line) = (self.layout.size(), self.rows[0].origin.start.line);
        let cause = Cause::MissingRow { rows, size, first_line, blank: rows < self.rows.len() };
        TextPlace::at_line(self.rows[rows - 1].last_line() + 1).error(cause)
    }

    /// What is wrong with a group that is not complete; `None` if it is only titles and rulers.
    /// `touched` is the number of boards in the block that it follows directly.
    pub fn shortfall(&self, previous: Option<Layout>, touched: Option<u64>) -> Option<ReadError> {
        let is_like_previous = |row: &Row| {
            (row.kind == Kind::Cells || self.rows.len() >= 4)
                && previous.is_some_and(|it| it.form.is_like(row.form, false))
        };
        let is_lone_row = |row: &Cow<'_, Row>| row.is_row_by_itself() || is_like_previous(row);
        if touched.is_none() && !self.is_plainly_a_board() && !self.rows.iter().any(is_lone_row) {
            return None;
        }
        // Fewer than five rows right after a board are reported as extra rows of that board. Five
        // or more are the start of another.
        let rows = self.rows_before_blank().unwrap_or(self.rows.len());
        let left_over = previous.filter(|it| touched.is_some() && rows < SMALLEST && !it.is_flat);
        let layout = left_over.unwrap_or(self.layout);
        let checked = self.check_rows(layout).and_then(|()| self.check_spellings(layout, rows));
        Some(checked.err().unwrap_or_else(|| match touched {
            Some(1) if left_over.is_some() => {
                let size = layout.size();
                self.rows[0].origin.start.error(Cause::NotSquare { rows: size + rows, size })
            }
            _ => self.ends_after(rows),
        }))
    }
}

/// The form that tells a group's empty rows from its rulers. It is that of the first row that shows
/// how an empty point is spelled, or else that of most of the lines.
fn model(group: &[Row]) -> Form {
    let rows = || group.iter().filter(|row| row.kind == Kind::Cells).map(|row| row.form);
    let shown = rows().find(|form| form.spells_empty_points());
    let shown = shown.or_else(|| rows().find(|form| form.background.is_some())).or(rows().next());
    shown.or_else(|| commonest(group.iter().rev().map(|row| row.form))).unwrap_or(group[0].form)
}

/// Of equally common values, this takes the earliest.
fn commonest<T: PartialEq>(values: impl DoubleEndedIterator<Item = T> + Clone) -> Option<T> {
    values.clone().rev().max_by_key(|value| values.clone().filter(|it| it == value).count())
}

/// Whether blanks are cells in these rows. If the rows spell empty in another way, or are blank only
/// at the same ends, the blanks are indentation and trailing commas.
fn has_blank_cells(rows: &[&Row]) -> bool {
    let ends =
        |row: &Row| (row.cells.iter().take_while(|cell| cell.is_blank()).count(), row.filled);
    let is_padded = |row: &&Row| {
        (SMALLEST..row.cells.len()).contains(&row.filled)
            && !row.has_gap
            && ends(row) == ends(rows[0])
    };
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    // The fifth row may be the last, which has no comma after it.
    !rows.iter().any(|row| row.form.spells_empty_points()) && !rows.iter().take(4).all(is_padded)
        || cells.any(|cell| cell.is_blank() && cell.meaning.given)
}

//! Finds the columns at each side of a board that are labels or a frame, and not cells.

use super::{
    cells::Cell,
    error::{Cause, ReadError, excerpt},
    labels,
    row::Row,
    spellings::{BLANK, BOX},
};

/// The most such columns on one side: a frame, a word such as `Row`, and a label.
pub(super) const WIDEST: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Margins {
    pub left: usize,
    pub right: usize,
    /// Whether one of those columns holds labels.
    pub labelled: bool,
}

impl Margins {
    /// Finds the margins from a board's first rows, which are all `width` cells wide.
    pub fn of(rows: &[&Row], width: usize) -> Self {
        let unknown = |index: usize| {
            rows.iter().filter(|row| row.cells[index].meaning.value.is_none()).count()
        };
        // A column is labels if it counts up or down. Cells can count 0, 1, 2 by chance, so that is
        // not enough. One wrong label still leaves two steps.
        let is_labels = |index| {
            unknown(index) >= 2 && steps(rows, index).into_iter().filter(|&step| step).count() >= 2
        };
        // A column is no frame if its spelling also occurs in the middle of a row. Then it is an
        // unknown cell.
        let is_frame = |index| {
            let frame = spelling(rows[0], index);
            let uses =
                |row: &Row| row.cells.iter().filter(|cell| row.spelling(cell) == frame).count();
            rows.len() >= 5
                && frame.is_ascii()
                && rows.iter().all(|row| spelling(row, index) == frame && uses(row) <= 2)
        };
        let is_margin = |&index: &usize| is_labels(index) || unknown(index) > 0 && is_frame(index);
        let left = (0..width).take(WIDEST).take_while(is_margin).count();
        let right = (left..width).rev().take(WIDEST).take_while(is_margin).count();
        Self { left, right, labelled: (0..left).chain(width - right..width).any(is_labels) }
    }

    pub fn cells(self, row: &Row) -> &[Cell] {
        row.cells.get(self.left..row.cells.len().saturating_sub(self.right)).unwrap_or_default()
    }

    /// Checks that every row of a board has the margins that its first rows showed.
    pub fn check(self, rows: &[&Row]) -> Result<(), ReadError> {
        let width = rows[0].cells.len();
        for index in (0..self.left).chain(width - self.right..width) {
            let is_frame = spelling(rows[0], index) == spelling(rows[4], index);
            let steps = steps(rows, index);
            let holds = |&at: &usize| {
                if is_frame {
                    spelling(rows[at], index) == spelling(rows[0], index)
                } else {
                    steps[at - 1]
                }
            };
            if let Some(at) = (1..rows.len()).find(|at| !holds(at)) {
                // If the second label leads on to the third, the first is the odd one.
                let row = rows[if at == 1 && holds(&2) && !is_frame { 0 } else { at }];
                let cause = Cause::Label(excerpt(spelling(row, index)));
                return Err(row.place(row.cells[index].span.start).error(cause));
            }
        }
        Ok(())
    }
}

fn spelling(row: &Row, index: usize) -> &str {
    row.spelling(&row.cells[index])
}

fn steps(rows: &[&Row], index: usize) -> Vec<bool> {
    labels::steps(rows.iter().map(|row| spelling(row, index)))
}

/// Refuses a board whose whole rim is, say, `+` while its other empty points are `.`, since that rim
/// may be a frame. Box drawing is left alone, as its rim is made of points.
pub(super) fn refuse_frame_of_cells(rows: &[&Row]) -> Result<(), ReadError> {
    let (top, last) = (rows[0], rows.len() - 1);
    let corner = &top.cells[0];
    let is_rim = |cell: &Cell| {
        cell.meaning == corner.meaning && !matches!(corner.meaning.family, BOX | BLANK)
    };
    let mut inside =
        rows[1..last].iter().flat_map(|row| row.cells[1..last].iter().map(move |cell| (row, cell)));
    let is_framed = corner.meaning.value == Some(0)
        && !corner.meaning.given
        && rows.iter().all(|row| is_rim(&row.cells[0]) && is_rim(&row.cells[last]))
        && top.cells.iter().chain(&rows[last].cells).all(is_rim);
    match is_framed.then(|| inside.find(|(_, cell)| cell.meaning.value == Some(0))).flatten() {
        Some((row, cell)) if !is_rim(cell) => {
            let spellings = [top.spelling(corner), row.spelling(cell)].map(excerpt);
            Err(top.place(corner.span.start).error(Cause::TwoWays(spellings)))
        }
        _ => Ok(()),
    }
}

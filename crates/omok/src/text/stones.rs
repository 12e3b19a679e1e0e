//! Turns cells into a `Board`, if every spelling is known and none is in doubt.

use super::{
    cells::Cell,
    doubts,
    error::{Cause, ReadError, excerpt},
    row::Row,
};
use crate::Board;

/// The most unknown spellings that one error names.
const MOST_NAMED: usize = 6;

/// Reads cells in reading order, each with the row that it is in. There is at least one.
pub(super) fn read<'a>(
    cells: impl Iterator<Item = (&'a Row, &'a Cell)> + Clone,
) -> Result<Board, ReadError> {
    check(cells.clone())?;
    let values: Vec<_> = cells.clone().map(|(_, cell)| cell.meaning.value.unwrap_or(0)).collect();
    Board::from_cells(&values).map_err(|_| {
        let start = cells.map(|(row, _)| row.origin.start).next().unwrap_or_default();
        start.error(Cause::Width(values.len()))
    })
}

/// Finds the first spelling that is unknown or in doubt.
pub(super) fn check<'a>(
    cells: impl Iterator<Item = (&'a Row, &'a Cell)> + Clone,
) -> Result<(), ReadError> {
    let spelling = |(row, cell): (&Row, &Cell)| excerpt(row.spelling(cell));
    let unknown = cells.clone().filter(|(_, cell)| cell.meaning.value.is_none());
    if let Some((row, first)) = unknown.clone().next() {
        let mut spellings = Vec::new();
        for spelling in unknown.map(spelling) {
            if !spellings.contains(&spelling) && spellings.len() < MOST_NAMED {
                spellings.push(spelling);
            }
        }
        let garbled = spellings[0].contains(char::REPLACEMENT_CHARACTER);
        let cause = if garbled { Cause::NotUtf8 } else { Cause::Unknown(spellings) };
        return Err(row.place(first.span.start).error(cause));
    }
    let doubt = doubts::find(cells.clone().map(|(_, cell)| cell.meaning));
    match doubt.map(|pair| pair.map(|index| cells.clone().nth(index))) {
        Some([Some((row, cell)), Some(beside)]) => Err(row
            .place(cell.span.start)
            .error(Cause::TwoWays([(row, cell), beside].map(spelling)))),
        _ => Ok(()),
    }
}

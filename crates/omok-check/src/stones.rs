//! Stones as plain lists, which may reach off the board.

use omok::{Board, Color, Line, Point};

/// A row and a column that may be off the board.
pub(crate) type At = (i32, i32);
pub(crate) type Stone = (At, Color);

pub(crate) fn at(point: Point) -> At {
    (point.row.into(), point.col.into())
}

/// The point of a row and a column that are on the board.
pub(crate) fn point((row, col): At) -> Point {
    Point::new(row as u8, col as u8)
}

/// The board's stones, row by row.
pub(crate) fn stones_on(board: &Board) -> Vec<Stone> {
    board.points().filter_map(|point| Some((at(point), board.get(point)?))).collect()
}

pub(crate) fn stones_of(run: Line) -> Vec<Stone> {
    run.points().map(|point| (at(point), run.color())).collect()
}

/// The least and the greatest row and column.
pub(crate) fn bounds(stones: &[Stone]) -> (At, At) {
    let first = stones.first().map_or((0, 0), |stone| stone.0);
    stones.iter().fold((first, first), |(least, most), &((row, col), _)| {
        ((least.0.min(row), least.1.min(col)), (most.0.max(row), most.1.max(col)))
    })
}

pub(crate) fn moved(stones: &[Stone], by: At) -> Vec<Stone> {
    stones.iter().map(|&((row, col), color)| ((row + by.0, col + by.1), color)).collect()
}

pub(crate) fn in_other_colors(stones: &[Stone]) -> Vec<Stone> {
    stones.iter().map(|&(at, color)| (at, !color)).collect()
}

/// How many steps, straight or diagonal, lead from one point to the other.
pub(crate) fn distance(one: At, other: At) -> i32 {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}

/// The points of the stones and those next to them. Some come more than once.
pub(crate) fn with_margin(stones: &[Stone]) -> impl Iterator<Item = At> {
    let around =
        |&((row, col), _): &Stone| (0..9).map(move |near| (row + near / 3 - 1, col + near % 3 - 1));
    stones.iter().flat_map(around)
}

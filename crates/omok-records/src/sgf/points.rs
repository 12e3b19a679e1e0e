//! SGF names a point by two letters: its column, and its row from the top.

use omok::Point;

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn has_letters(point: Point) -> bool {
    usize::from(point.row.max(point.col)) < LETTERS.len()
}

/// A point's two letters. The caller makes sure that it has them.
pub(super) fn write(point: Point) -> String {
    [point.col, point.row].map(|place| char::from(LETTERS[usize::from(place)])).iter().collect()
}

pub(super) fn read(value: &[u8]) -> Option<Point> {
    let place = |letter: u8| memchr::memchr(letter, LETTERS).map(|place| place as u8);
    let [col, row] = *value.trim_ascii() else { return None };
    Some(Point::new(place(row)?, place(col)?))
}

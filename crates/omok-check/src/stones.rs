//! Helpers that move stones about, and that find where a careless index lands when it leaves the
//! board.

use omok::Color;

use crate::problem::{At, SIZE, Stone};

/// Where a point off the board lands if each index wraps, as Python's negative ones do.
pub(crate) fn wrapped((row, col): At) -> At {
    (row.rem_euclid(SIZE), col.rem_euclid(SIZE))
}

/// Where a point off the board lands if the rows lie end to end in memory, as in C.
pub(crate) fn spilled((row, col): At) -> At {
    (row + col.div_euclid(SIZE), col.rem_euclid(SIZE))
}

/// Where a point off the board lands if the columns lie end to end in memory.
pub(crate) fn spilled_down((row, col): At) -> At {
    let (col, row) = spilled((col, row));
    (row, col)
}

/// Where a point off the board lands if each index stops at the edge.
pub(crate) fn clamped((row, col): At) -> At {
    (row.clamp(0, SIZE - 1), col.clamp(0, SIZE - 1))
}

/// The least and the greatest row and column.
pub(crate) fn bounds(stones: &[Stone]) -> (At, At) {
    stones.iter().fold(((SIZE, SIZE), (0, 0)), |(least, most), &((row, col), _)| {
        ((least.0.min(row), least.1.min(col)), (most.0.max(row), most.1.max(col)))
    })
}

pub(crate) fn moved(stones: &[Stone], by: At) -> Vec<Stone> {
    stones.iter().map(|&((row, col), color)| ((row + by.0, col + by.1), color)).collect()
}

pub(crate) fn centred(stones: &[Stone]) -> Vec<Stone> {
    let (least, most) = bounds(stones);
    moved(stones, ((SIZE - 1 - least.0 - most.0) / 2, (SIZE - 1 - least.1 - most.1) / 2))
}

/// Whether a point is in the first or the last row or column.
pub(crate) fn on_rim((row, col): At) -> bool {
    row % (SIZE - 1) == 0 || col % (SIZE - 1) == 0
}

/// The stones moved into each corner, one point away from the edge. If they are spread widely, some
/// may fall off the board.
pub(crate) fn in_inner_corners(stones: &[Stone]) -> [Vec<Stone>; 4] {
    let (least, most) = bounds(stones);
    let (up, down, left, right) = (1 - least.0, SIZE - 2 - most.0, 1 - least.1, SIZE - 2 - most.1);
    [(up, left), (up, right), (down, left), (down, right)].map(|by| moved(stones, by))
}

/// A board with no empty point, and no run longer than two.
pub(crate) fn full_without_five() -> Vec<Stone> {
    let points = (0..SIZE * SIZE).map(|index| (index / SIZE, index % SIZE));
    points.map(|(row, col)| ((row, col), Color::ALL[(row + col / 2) as usize % 2])).collect()
}

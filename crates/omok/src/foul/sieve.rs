//! Rules out, for the whole board at once, nearly every point that is no foul.
//!
//! A four lies within five points in a row, and a three within the middle four of six. All of those
//! points must be *open*: on the board, and free of opposing stones. A foul takes such a place for a
//! three on two lines, or for a four on two lines, or for two fours or an overline on one.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Color, Direction};

/// The empty points at which a stone of `color` may be a foul.
#[inline]
pub(crate) fn suspects(level: Level, board: &Board, color: Color) -> [u32; 32] {
    dispatch!(level, simd => sift(simd, board, color))
}

#[inline(always)]
fn sift<S: Simd>(simd: S, board: &Board, color: Color) -> [u32; 32] {
    // Four closed rows above and below let any row be read with its neighbours.
    let (mut own, mut open) = ([0; 40], [0; 40]);
    own[4..36].copy_from_slice(&board.rows[color as usize]);
    for (row, opposing) in board.rows[!color as usize].iter().enumerate() {
        open[4 + row] = if row < board.size.into() { !opposing & board.columns() } else { 0 };
    }
    let (mut suspects, lanes) = ([0; 32], S::u32s::LEN);
    for top in (0..usize::from(board.size).min(32)).step_by(lanes) {
        let a = along(simd, &own, &open, top, Direction::Right);
        let b = along(simd, &own, &open, top, Direction::Down);
        let c = along(simd, &own, &open, top, Direction::DownRight);
        let d = along(simd, &own, &open, top, Direction::UpRight);
        let fouls = at_least_two::<S>([a.three, b.three, c.three, d.three])
            | at_least_two::<S>([a.four, b.four, c.four, d.four])
            | (a.foul | b.foul | c.foul | d.foul);
        let empty = S::u32s::from_slice(simd, &open[top + 4..][..lanes])
            ^ S::u32s::from_slice(simd, &own[top + 4..][..lanes]);
        (empty & fouls).store_slice(&mut suspects[top..][..lanes]);
    }
    suspects
}

#[inline(always)]
fn at_least_two<S: Simd>([a, b, c, d]: [S::u32s; 4]) -> S::u32s {
    (a & b) | (c & d) | ((a | b) & (c | d))
}

/// The points at which a stone may make something in one direction.
struct MayMake<V> {
    three: V,
    four: V,
    /// Two fours on the one line, or an overline.
    foul: V,
}

/// Looks along one direction, for as many rows from `top` as a vector holds.
#[inline(always)]
fn along<S: Simd>(
    simd: S,
    own: &[u32; 40],
    open: &[u32; 40],
    top: usize,
    direction: Direction,
) -> MayMake<S::u32s> {
    let own = neighbours(simd, own, top, direction);
    let open = neighbours(simd, open, top, direction);
    let none = S::u32s::splat(simd, 0);
    let mut may_make = MayMake { three: none, four: none, foul: none };
    let mut was_open = none;
    // Each window of five through a point is that point and four neighbours in a row.
    for first in 0..5 {
        let is_open = open[first] & open[first + 1] & open[first + 2] & open[first + 3];
        let (a, b, c, d) = (own[first], own[first + 1], own[first + 2], own[first + 3]);
        // With the window before it, this one makes six points, whose middle four have `a`, `b` and `c`.
        let two_in_the_middle = (a & b) | (c & (a | b));
        may_make.three |= was_open & is_open & two_in_the_middle;
        let four = is_open & ((a & b & c) | (two_in_the_middle & d));
        may_make.foul |= (four & may_make.four) | (a & b & c & d);
        may_make.four |= four;
        was_open = is_open;
    }
    may_make
}

/// The rows shifted eight ways, so that a point's own bit tells about each of its four neighbours
/// behind and four ahead.
#[inline(always)]
fn neighbours<S: Simd>(
    simd: S,
    rows: &[u32; 40],
    top: usize,
    direction: Direction,
) -> [S::u32s; 8] {
    let (down, right) = direction.step();
    let mut neighbours = [S::u32s::splat(simd, 0); 8];
    for (neighbour, steps) in neighbours.iter_mut().zip([-4, -3, -2, -1, 1, 2, 3, 4]) {
        let rows = &rows[top + (4 + down * steps) as usize..][..S::u32s::LEN];
        let (vector, shift) =
            (S::u32s::from_slice(simd, rows), u32::from((right * steps).unsigned_abs()));
        *neighbour = if steps < 0 { vector << shift } else { vector >> shift };
    }
    neighbours
}

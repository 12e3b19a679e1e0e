//! Finds every run of five or more, whatever the rule.
//!
//! Vectors tell which rows hold the top of five like stones, in each direction. Few do, and only
//! those are looked at again, to measure the run.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use crate::{Board, Color, Direction, Line, Point, board::bits};

/// Calls `visit` once for each run of five or more, in no useful order.
#[inline]
pub(crate) fn for_each(level: Level, board: &Board, mut visit: impl FnMut(Line)) {
    let mut hits = dispatch!(level, simd => top_rows(simd, board));
    while hits != 0 {
        let hit = hits.trailing_zeros() as u8;
        hits &= hits - 1;
        let direction = Direction::ALL[usize::from(hit / 32 % 4)];
        let row = hit % 32 + if direction == Direction::UpRight { 4 } else { 0 };
        let [black, white] = Color::ALL.map(|color| starts(board, color, row, direction));
        for col in bits(black | white) {
            let color = Color::ALL[(white >> col & 1) as usize];
            let from = Point::new(row, col);
            let mut length = 5;
            while board.has(color, direction.walk(from, length as i8)) {
                length += 1;
            }
            visit(Line { from, direction, length, color });
        }
    }
}

/// The columns of `row` at which a run of five or more has its first stone.
#[inline(always)]
fn starts(board: &Board, color: Color, row: u8, direction: Direction) -> u32 {
    let (rows, cols) = direction.step();
    let mut starts = !(board.row(color, row.wrapping_add_signed(-rows)) << cols);
    for steps in 0..5 {
        let row = usize::from(row.wrapping_add_signed(rows * steps)) % 32;
        starts &= board.rows[color as usize][row] >> (cols * steps);
    }
    starts
}

/// Bit `32 * direction + row` is set where `row` is the top row of five like stones.
#[inline(always)]
fn top_rows<S: Simd>(simd: S, board: &Board) -> u128 {
    let size = usize::from(board.size).min(32);
    let none = u32x8::splat(simd, 0);
    let mut hits = [0; 4];
    for top in (0..size).step_by(8) {
        let mut across = none;
        for rows in &board.rows {
            let one = u32x8::from_slice(simd, &rows[top.min(24)..][..8]);
            let two = one & (one >> 1);
            across |= two & (two >> 2) & (one >> 4);
        }
        hits[0] |= (across.simd_eq(none).to_bitmask() as u32 ^ 0xff) << top;
    }
    for top in (0..size - 4).step_by(8) {
        // Eight rows and the four below them must fit in the array.
        let top = top.min(20);
        let (mut down, mut falling, mut rising) = (none, none, none);
        for rows in &board.rows {
            let a = u32x8::from_slice(simd, &rows[top..][..8]);
            let b = u32x8::from_slice(simd, &rows[top + 1..][..8]);
            let c = u32x8::from_slice(simd, &rows[top + 2..][..8]);
            let d = u32x8::from_slice(simd, &rows[top + 3..][..8]);
            let e = u32x8::from_slice(simd, &rows[top + 4..][..8]);
            down |= a & b & c & d & e;
            falling |= (a << 2) & (b << 1) & c & (d >> 1) & (e >> 2);
            rising |= (a >> 2) & (b >> 1) & c & (d << 1) & (e << 2);
        }
        hits[1] |= (down.simd_eq(none).to_bitmask() as u32 ^ 0xff) << top;
        hits[2] |= (falling.simd_eq(none).to_bitmask() as u32 ^ 0xff) << top;
        hits[3] |= (rising.simd_eq(none).to_bitmask() as u32 ^ 0xff) << top;
    }
    hits.iter().rev().fold(0, |all, &rows| all << 32 | u128::from(rows))
}

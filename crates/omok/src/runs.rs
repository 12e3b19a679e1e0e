//! Finds every run of five or more, whatever the rule.
//!
//! Vectors tell which rows hold the top of five like stones, in each direction. Few do, and only
//! those are looked at again, to measure the run.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use crate::{Board, Color, Direction, Line, Point};

/// Calls `visit` once for each run of five or more, in no useful order.
#[inline(always)]
pub(crate) fn for_each(level: Level, board: &Board, mut visit: impl FnMut(Line)) {
    let mut hits = dispatch!(level, simd => top_rows(simd, board));
    while hits != 0 {
        let hit = hits.trailing_zeros() as u8;
        hits &= hits - 1;
        let direction = Direction::ALL[usize::from(hit / 32 % 4)];
        let row = hit % 32 + 4 * u8::from(direction == Direction::UpRight);
        let (mut starts, longer) = starts(board, row, direction);
        while starts != 0 {
            let at = starts.trailing_zeros() as u8;
            starts &= starts - 1;
            let (color, from) = (Color::ALL[usize::from(at / 32 % 2)], Point::new(row, at % 32));
            let five = Line { from, direction, length: 5, color };
            visit(if longer >> at & 1 == 0 { five } else { board.run(color, from, direction) });
        }
    }
}

/// The columns of `row` at which a run of five or more has its first stone, and those with a like
/// stone five steps on. White's are in the high half of each word.
#[inline(always)]
fn starts(board: &Board, row: u8, direction: Direction) -> (u64, u64) {
    let (rows, cols) = direction.step();
    let (mut starts, mut longer) = (0, 0);
    for color in Color::ALL {
        let mut first = !(board.row(color, row.wrapping_add_signed(-rows)) << cols);
        for steps in 0..5 {
            let row = usize::from(row.wrapping_add_signed(rows * steps)) % 32;
            first &= board.rows[color as usize][row] >> (cols * steps);
        }
        let sixth = board.row(color, row.wrapping_add_signed(rows * 5)) >> (cols * 5);
        starts |= u64::from(first) << (32 * color as u32);
        longer |= u64::from(sixth) << (32 * color as u32);
    }
    (starts, longer)
}

/// Bit `32 * direction + row` is set where `row` is the top row of five like stones.
#[inline(always)]
fn top_rows<S: Simd>(simd: S, board: &Board) -> u128 {
    // Blocks of eight rows: for fives across, and for the others, which start four rows higher.
    match board.size {
        ..=16 => in_blocks::<S, 2, 2>(simd, board),
        17..=20 => in_blocks::<S, 3, 2>(simd, board),
        _ => in_blocks::<S, 4, 4>(simd, board),
    }
}

#[inline(always)]
fn in_blocks<S: Simd, const ACROSS: usize, const OTHERS: usize>(simd: S, board: &Board) -> u128 {
    // Eight rows and the four below them must fit in the array.
    let top = |block: usize| (8 * block).min(20);
    let none = u32x8::splat(simd, 0);
    let (mut across, mut others) = ([none; ACROSS], [[none; 3]; OTHERS]);
    let mut any = none;
    for (block, across) in across.iter_mut().enumerate() {
        // Four like pairs in a row share their stones, so the colours need not be kept apart.
        let black = u32x8::from_slice(simd, &board.rows[0][8 * block..][..8]);
        let white = u32x8::from_slice(simd, &board.rows[1][8 * block..][..8]);
        let two = (black & (black << 1)) | (white & (white << 1));
        let three = two & (two << 1);
        *across = three & (three << 2);
        any |= *across;
    }
    for (block, [down, falling, rising]) in others.iter_mut().enumerate() {
        for rows in &board.rows {
            let a = u32x8::from_slice(simd, &rows[top(block)..][..8]);
            let b = u32x8::from_slice(simd, &rows[top(block) + 1..][..8]);
            let c = u32x8::from_slice(simd, &rows[top(block) + 2..][..8]);
            let d = u32x8::from_slice(simd, &rows[top(block) + 3..][..8]);
            let e = u32x8::from_slice(simd, &rows[top(block) + 4..][..8]);
            *down |= a & b & c & d & e;
            // A shift by one to the left is an addition, which more of a processor's units can do.
            *falling |= (((a << 1) & b) << 3) & (((c << 1) & d) << 1) & e;
            *rising |= (((e << 1) & d) << 3) & (((c << 1) & b) << 1) & a;
        }
        any |= *down | *falling | *rising;
    }
    if any.simd_eq(none).all_true() {
        return 0;
    }
    let mut hits = 0;
    for (block, &found) in across.iter().enumerate() {
        hits |= rows_with(found) << (8 * block);
    }
    for (block, found) in others.iter().enumerate() {
        for (direction, &found) in (1..).zip(found) {
            hits |= rows_with(found) << (32 * direction + top(block));
        }
    }
    hits
}

#[inline(always)]
fn rows_with<S: Simd>(found: u32x8<S>) -> u128 {
    (found.simd_eq(0).to_bitmask() as u8 ^ 0xff).into()
}

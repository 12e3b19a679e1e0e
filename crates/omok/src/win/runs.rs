//! Finds every run of five or more, whatever the rule.
//!
//! First, vectors find which rows hold the top of five like stones, in each direction. Few rows do,
//! and only those are looked at again, to find where the run starts and how long it is.
//!
//! Both steps shift rows so that the stones of a line fall on one bit, and AND them. For a falling
//! diagonal, with the columns written left to right:
//!
//! ```text
//! row r      . x . . . . .   not shifted   . x . . . . .
//! row r + 1  . . x . x . .   shifted by 1  . x . x . . .
//! …
//! row r + 4  x . . . . x .   shifted by 4  . x . . . . .
//!                            all ANDed     . x . . . . .   five stones start in column 1
//! ```

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use crate::{Board, Color, Direction, Line, Point};

/// Calls `visit` once for each run of five or more, in no useful order.
#[inline(always)]
pub(crate) fn for_each(level: Level, board: &Board, mut visit: impl FnMut(Line)) {
    let mut hits = dispatch!(level, simd => top_rows(simd, board));
    while hits != 0 {
        let hit = hits.trailing_zeros() as u8;
        hits &= hits - 1;
        let (direction, top_row) = (Direction::ALL[usize::from(hit / 32 % 4)], hit % 32);
        // A rising run starts at its bottom stone.
        let row = top_row + 4 * u8::from(direction == Direction::UpRight);
        let Starts { mut first_stones, has_sixth } = starts(board, row, direction);
        while first_stones != 0 {
            let bit = first_stones.trailing_zeros() as u8;
            first_stones &= first_stones - 1;
            let (color, from) = (Color::ALL[usize::from(bit / 32 % 2)], Point::new(row, bit % 32));
            let five = Line { from, direction, length: 5, color };
            visit(if has_sixth >> bit & 1 == 0 { five } else { board.run(color, from, direction) });
        }
    }
}

/// The runs that start in one row. In both words, bit `32 * color + col` is about that column.
struct Starts {
    /// A run of five or more has its first stone here.
    first_stones: u64,
    /// There is a stone five steps on from here.
    has_sixth: u64,
}

#[inline(always)]
fn starts(board: &Board, row: u8, direction: Direction) -> Starts {
    let (rows, cols) = direction.step();
    let mut found = Starts { first_stones: 0, has_sixth: 0 };
    for color in Color::ALL {
        let stone_behind = board.row(color, row.wrapping_add_signed(-rows)) << cols;
        let mut first = !stone_behind;
        for steps in 0..5 {
            let row = usize::from(row.wrapping_add_signed(rows * steps)) % 32;
            first &= board.rows[color as usize][row] >> (cols * steps);
        }
        let sixth = board.row(color, row.wrapping_add_signed(rows * 5)) >> (cols * 5);
        found.first_stones |= u64::from(first) << (32 * color as u32);
        found.has_sixth |= u64::from(sixth) << (32 * color as u32);
    }
    found
}

/// Finds the rows in which fives start. Bit `32 * direction + row` is set where `row` is the top
/// row of five stones of one colour.
#[inline(always)]
fn top_rows<S: Simd>(simd: S, board: &Board) -> u128 {
    // A vector holds a block of eight rows. A five across can be in any row. The others cannot
    // have their top in the last four, so they may need a block less.
    match board.size {
        ..=16 => in_blocks::<S, 2, 2>(simd, board),
        17..=20 => in_blocks::<S, 3, 2>(simd, board),
        _ => in_blocks::<S, 4, 4>(simd, board),
    }
}

#[inline(always)]
fn in_blocks<S: Simd, const ACROSS: usize, const OTHERS: usize>(simd: S, board: &Board) -> u128 {
    // A block is read with the four rows below it, so the last one starts at row 20, not 24.
    let top = |block: usize| (8 * block).min(20);
    let none = u32x8::splat(simd, 0);
    let (mut across, mut others) = ([none; ACROSS], [[none; 3]; OTHERS]);
    let mut any = none;
    for (block, across) in across.iter_mut().enumerate() {
        // A five is four overlapping pairs of equal stones. Pairs that share a stone have the same
        // colour, so the pairs of both colours can be looked at in one word.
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
            // These are `a << 4 & b << 3 & c << 2 & d << 1 & e` and its mirror image, regrouped to
            // shift mostly by one: that compiles to an addition, which is cheaper than a shift.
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

/// A bit for each of the eight rows in which anything was found.
#[inline(always)]
fn rows_with<S: Simd>(found: u32x8<S>) -> u128 {
    (!(found.simd_eq(0).to_bitmask() as u8)).into()
}

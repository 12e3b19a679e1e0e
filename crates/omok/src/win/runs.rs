//! Finds every run of five or more, whatever the rule.
//!
//! Vectors find each point at which five like stones start. A run of six has two such points, one after
//! the other, so these also tell where a run starts and how long it is.
//!
//! Rows are shifted so that the stones of a line fall on one bit, and are ANDed. For a falling
//! diagonal, with the columns written left to right:
//!
//! ```text
//! row r      . x . . . . .   not shifted   . x . . . . .
//! row r + 1  . . x . x . .   shifted by 1  . x . x . . .
//! …
//! row r + 4  x . . . . x .   shifted by 4  . x . . . . .
//!                            all ANDed     . x . . . . .   five stones start in column 1
//! ```

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Color, Direction, Line, Point, board::bits};

/// The points at which five like stones start.
struct Starts {
    /// For each direction and row, a bit for each column.
    points: [[u32; 32]; 4],
    /// Bit `32 * direction + row` is set if that row has any.
    rows: u128,
}

impl Starts {
    #[inline(always)]
    fn has(&self, point: Point, direction: Direction) -> bool {
        let row = self.points[direction as usize].get(usize::from(point.row));
        row.copied().unwrap_or(0).unbounded_shr(point.col.into()) & 1 != 0
    }

    /// Sets as many rows from `first` as a vector holds.
    #[inline(always)]
    fn set<S: Simd>(&mut self, direction: Direction, first: usize, rows: S::u32s) {
        let direction = direction as usize;
        rows.store_slice(&mut self.points[direction][first..][..S::u32s::LEN]);
        self.rows |= u128::from(rows.simd_ne(0).to_bitmask()) << (32 * direction + first);
    }
}

/// Calls `visit` once for each run of five or more, in no useful order.
#[inline(always)]
pub(crate) fn for_each(level: Level, board: &Board, mut visit: impl FnMut(Line)) {
    let Some(starts) = &starts(level, board) else { return };
    let mut rows = starts.rows;
    while rows != 0 {
        let bit = rows.trailing_zeros() as u8;
        rows &= rows - 1;
        let (direction, row) = (Direction::ALL[usize::from(bit / 32 % 4)], bit % 32);
        for col in bits(starts.points[direction as usize][usize::from(row)]) {
            let from = Point::new(row, col);
            let is_start = |steps: &i8| starts.has(direction.walk(from, *steps), direction);
            if !is_start(&-1) {
                let length = 5 + (1..).take_while(is_start).count() as u8;
                let color = Color::ALL[usize::from(board.has(Color::White, from))];
                visit(Line { from, direction, length, color });
            }
        }
    }
}

/// `None` if there is no run, as on most boards.
#[inline(always)]
fn starts(level: Level, board: &Board) -> Option<Starts> {
    // With the number of rows spelled out, the compiler unrolls the loops and keeps all in registers.
    dispatch!(level, simd => match board.size {
        ..=16 => in_rows::<_, 16>(simd, board),
        17..=20 => in_rows::<_, 20>(simd, board),
        _ => in_rows::<_, 32>(simd, board),
    })
}

#[inline(always)]
fn in_rows<S: Simd, const ROWS: usize>(simd: S, board: &Board) -> Option<Starts> {
    // A vector holds a block of four to sixteen rows. A five across can be in any row. The others
    // cannot have their top in the last four, so they may need a block less.
    let (lanes, none) = (S::u32s::LEN, S::u32s::splat(simd, 0));
    let across = &mut [none; 8][..ROWS.div_ceil(lanes)];
    let others = &mut [[none; 3]; 7][..(ROWS - 4).div_ceil(lanes)];
    // A block is read with the four rows below it, so the last one may overlap the one before.
    let top = |block: usize| (lanes * block).min(32 - 4 - lanes);
    let mut any = none;
    for (block, across) in across.iter_mut().enumerate() {
        // A five is four overlapping pairs of equal stones. Pairs that share a stone have the same
        // colour, so the pairs of both colours can be looked at in one word.
        let black = S::u32s::from_slice(simd, &board.rows[0][lanes * block..][..lanes]);
        let white = S::u32s::from_slice(simd, &board.rows[1][lanes * block..][..lanes]);
        let two = (black & (black << 1)) | (white & (white << 1));
        let three = two & (two << 1);
        *across = three & (three << 2);
        any |= *across;
    }
    for (block, [down, falling, rising]) in others.iter_mut().enumerate() {
        for rows in &board.rows {
            let a = S::u32s::from_slice(simd, &rows[top(block)..][..lanes]);
            let b = S::u32s::from_slice(simd, &rows[top(block) + 1..][..lanes]);
            let c = S::u32s::from_slice(simd, &rows[top(block) + 2..][..lanes]);
            let d = S::u32s::from_slice(simd, &rows[top(block) + 3..][..lanes]);
            let e = S::u32s::from_slice(simd, &rows[top(block) + 4..][..lanes]);
            *down |= a & b & c & d & e;
            // These are `a << 4 & b << 3 & c << 2 & d << 1 & e` and its mirror image, regrouped to
            // shift mostly by one: that compiles to an addition, which is cheaper than a shift.
            *falling |= (((a << 1) & b) << 3) & (((c << 1) & d) << 1) & e;
            *rising |= (((e << 1) & d) << 3) & (((c << 1) & b) << 1) & a;
        }
        any |= *down | *falling | *rising;
    }
    if any.simd_eq(none).all_true() {
        return None;
    }
    // So far a five has its bit in its last column and its top row. A rising one starts at its bottom.
    let mut starts = Starts { points: [[0; 32]; 4], rows: 0 };
    for (block, &across) in across.iter().enumerate() {
        starts.set::<S>(Direction::Right, lanes * block, across >> 4);
    }
    for (block, &[down, falling, rising]) in others.iter().enumerate() {
        starts.set::<S>(Direction::Down, top(block), down);
        starts.set::<S>(Direction::DownRight, top(block), falling >> 4);
        starts.set::<S>(Direction::UpRight, top(block) + 4, rising >> 4);
    }
    Some(starts)
}

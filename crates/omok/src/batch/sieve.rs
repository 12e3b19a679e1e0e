//! Rules out most boards that have no five, straight from their bytes and four boards at a time.
//!
//! A cell is `0b01`, `0b10` or 0, so five cells ANDed give 0 unless they are like stones. And a cell
//! needs two bits, so one byte holds the same cell of four boards:
//!
//! ```text
//! bits   7-6       5-4       3-2       1-0
//!        board 3   board 2   board 1   board 0
//! ```
//!
//! A line is followed past the side of the board into the next row. That keeps a few boards too
//! many, and loses none.

use fearless_simd::{prelude::*, u8x64};

use crate::prefetch::prefetch;

/// The number of boards that are sifted at once.
pub(crate) const BLOCK: usize = 4;
/// The board this many places ahead is prefetched, so that it arrives while these are judged.
pub(super) const BOARDS_AHEAD: usize = 12;
/// The number of bytes in a vector, which is that of a cache line.
const VECTOR: usize = 64;
const CELL_BITS: u8 = 0b11;

/// The packed cells of the largest board, and enough empty ones after them for a vector that is four
/// rows further on. One sieve serves boards of one size.
#[repr(align(64))]
pub(crate) struct Sieve([u8; 32 * 32 + 3 * VECTOR]);

impl Sieve {
    pub const EMPTY: Self = Self([0; _]);

    /// A bit for each of up to `BLOCK` boards that may have a five, or a cell that is not 0, 1 or 2.
    #[inline(always)]
    pub fn worth_a_look<S: Simd>(&mut self, simd: S, cells: &[u8], size: u8) -> u32 {
        let (side, all) = (usize::from(size), (1 << BLOCK) - 1);
        let area = side * side;
        if cells.len() < BLOCK * area || area < VECTOR {
            return all >> (BLOCK - cells.len() / area);
        } else if !self.pack(simd, cells, area) {
            return all;
        }
        let mut fives = u8x64::splat(simd, 0);
        // A cache line is asked for with each direction, since memory serves a steady stream faster
        // than bursts.
        let ahead = cells.as_ptr().wrapping_add(BOARDS_AHEAD * area);
        for at in (0..area).step_by(VECTOR) {
            let lines = &self.0[at..][..4 * (side + 1) + VECTOR];
            let first = u8x64::from_slice(simd, &lines[..VECTOR]);
            for (direction, step) in [1, side - 1, side, side + 1].into_iter().enumerate() {
                prefetch(simd.level(), ahead.wrapping_add(BLOCK * at + direction * VECTOR));
                let mut like = first;
                for steps in 1..5 {
                    like &= u8x64::from_slice(simd, &lines[steps * step..][..VECTOR]);
                }
                fives |= like;
            }
        }
        let mut found = 0;
        for board in 0..BLOCK {
            let has_five = (fives & (CELL_BITS << (2 * board))).simd_ne(0).any_true();
            found |= u32::from(has_five) << board;
        }
        found
    }

    /// Returns whether every cell is 0, 1 or 2.
    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, cells: &[u8], area: usize) -> bool {
        let mut largest = u8x64::splat(simd, 0);
        // The last vector ends with the board, and overlaps the one before.
        for at in (0..area).step_by(VECTOR).map(|at| at.min(area - VECTOR)) {
            let mut four = u8x64::splat(simd, 0);
            for board in (0..BLOCK).rev() {
                let vector = u8x64::from_slice(simd, &cells[board * area + at..][..VECTOR]);
                largest = largest.max(vector);
                let twice = four + four;
                four = (twice + twice) | vector;
            }
            four.store_slice(&mut self.0[at..][..VECTOR]);
        }
        largest.simd_le(2).all_true()
    }
}

//! A board kept along all four directions, so that any line through a point is one word.
//!
//! A *window* is the part of a line that can matter to one point, as eleven bits:
//!
//! ```text
//! bit   10  9  8  7  6    5    4  3  2  1  0
//!       five points ahead │ the point │ five points behind
//! ```

use fearless_simd::{Level, dispatch, prelude::*};

use super::shape::{AHEAD, CENTRE, SIDE, Shape};
use crate::{
    Board, Color, Point,
    prefetch::{CACHE_LINE, prefetch},
};

// Where each direction's lines start among a colour's words. A falling diagonal is numbered by
// `row - col`, which is -31 at the least, and a rising one by `row + col`.
const ROWS: usize = 0;
const COLUMNS: usize = 32;
const MAIN_FALLING: usize = 64 + 31;
const RISING: usize = 128;
const LINES: usize = 192;

/// The points of a window that can be in one five with its centre: four to each side.
const WITHIN_FOUR: u32 = 0b011_1111_1110;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    /// For each colour, a word for each line and a bit for each of its stones.
    lines: [[u32; LINES]; 2],
    size: u8,
}

/// Where a point is on one of its lines.
#[derive(Clone, Copy)]
struct BitPlace {
    word: usize,
    bit: usize,
}

/// A point's place on each of its lines, in the order of `Direction::ALL`.
#[inline(always)]
fn places(point: Point) -> [BitPlace; 4] {
    // The remainders change nothing, and let the compiler drop its bounds checks.
    let (row, col) = (usize::from(point.row) % 32, usize::from(point.col) % 32);
    [
        BitPlace { word: ROWS + row, bit: col },
        BitPlace { word: COLUMNS + col, bit: row },
        BitPlace { word: MAIN_FALLING + row - col, bit: col },
        BitPlace { word: RISING + row + col, bit: col },
    ]
}

/// The points of a window that are off the board, given how many on each side are on it.
#[inline(always)]
fn off_board(behind: u8, ahead: u8) -> u32 {
    SIDE >> behind | SIDE << AHEAD << ahead
}

/// Lays one colour's rows out along all four directions, as [`places`] has them. Each lane of a
/// vector is a line, and gains one of its points in each round.
#[inline(always)]
fn fill<S: Simd>(simd: S, lines: &mut [u32; LINES], rows: &[u32; 32], size: usize) {
    let (size, lanes) = (size.min(32), S::u32s::LEN);
    let none = S::u32s::splat(simd, 0);
    lines[ROWS..][..32].copy_from_slice(rows);
    for first in (0..size).step_by(lanes) {
        let cols = S::u32s::from_fn(simd, |lane| (first + lane) as u32);
        let mut columns = none;
        for &row in rows[..size].iter().rev() {
            columns = (columns << 1) | ((S::u32s::splat(simd, row) >> cols) & 1);
        }
        columns.store_slice(&mut lines[COLUMNS + first..][..lanes]);
    }
    // Diagonals come in from above and below the board, so the rows get empty ones around them.
    let mut padded = [0; 128];
    padded[32..64].copy_from_slice(rows);
    // The last vector of falling diagonals may run over into the rising ones, so those come second.
    let first_falling = MAIN_FALLING + 1 - size;
    for (start, first_row, down) in [(first_falling, 33 - size, 1), (RISING, 32, -1)] {
        for first in (0..2 * size).step_by(lanes) {
            let mut diagonals = none;
            for col in 0..size {
                let row = (first_row + first).wrapping_add_signed(down * col as isize);
                diagonals |= S::u32s::from_slice(simd, &padded[row..][..lanes]) & (1 << col);
            }
            diagonals.store_slice(&mut lines[start + first..][..lanes]);
        }
    }
}

impl Grid {
    pub(crate) const fn empty(size: u8) -> Self {
        Self { lines: [[0; LINES]; 2], size }
    }

    pub(crate) fn new(level: Level, board: &Board) -> Self {
        let mut grid = Self::empty(board.size);
        dispatch!(level, simd => for (lines, rows) in grid.lines.iter_mut().zip(&board.rows) {
            fill(simd, lines, rows, board.size.into());
        });
        grid
    }

    #[inline]
    pub(crate) fn board(&self) -> Board {
        let rows = [0, 1].map(|color| std::array::from_fn(|row| self.lines[color][ROWS + row]));
        Board { rows, size: self.size }
    }

    pub(crate) const fn size(&self) -> u8 {
        self.size
    }

    #[inline(always)]
    pub(crate) fn is_taken(&self, point: Point) -> bool {
        let BitPlace { word, bit } = places(point)[0];
        (self.lines[0][word] | self.lines[1][word]) >> bit & 1 != 0
    }

    /// Prefetches all the lines, since the search for fouls may read any of them.
    #[inline(always)]
    pub(crate) fn prefetch(&self, level: Level) {
        for words in self.lines.as_flattened().chunks(CACHE_LINE / size_of::<u32>()) {
            prefetch(level, words.as_ptr());
        }
    }

    /// Places a stone on an empty point, or lifts it.
    #[inline(always)]
    pub(crate) fn flip(&mut self, color: Color, point: Point) {
        for BitPlace { word, bit } in places(point) {
            self.lines[color as usize][word] ^= 1 << bit;
        }
    }

    /// The stones of `color` in the window around a place. Higher bits hold the rest of the line.
    #[inline(always)]
    fn window(&self, color: Color, BitPlace { word, bit }: BitPlace) -> u32 {
        (u64::from(self.lines[color as usize][word]) << CENTRE >> bit) as u32
    }

    /// Whether a stone on `point` is in a run of five or more.
    #[inline(always)]
    pub(crate) fn makes_long_run(&self, color: Color, point: Point) -> bool {
        // The four windows share one word, 16 bits each, so one test for five set bits serves all.
        let mut stones = 0;
        for place in places(point) {
            let window = self.window(color, place) & WITHIN_FOUR | 1 << CENTRE;
            stones = stones << 16 | u64::from(window);
        }
        let pairs = stones & stones >> 1;
        let fours = pairs & pairs >> 2;
        fours & stones >> 4 != 0
    }

    /// What a stone on `point` makes on each line, whether or not it is there yet.
    #[inline(always)]
    pub(super) fn shapes(&self, color: Color, point: Point) -> [Shape; 4] {
        let [row, col, falling, rising] = self.windows(color, point);
        [Shape::of(row), Shape::of(col), Shape::of(falling), Shape::of(rising)]
    }

    /// Two windows for each line through `point`: the stones of `color`, and the points that opposing
    /// stones or the edge close.
    #[inline(always)]
    pub(super) fn windows(&self, color: Color, point: Point) -> [(u32, u32); 4] {
        let (above, below) = (point.row, self.size - 1 - point.row);
        let (going_down, going_up) = (off_board(above, below), off_board(below, above));
        let going_right = off_board(point.col, self.size - 1 - point.col);
        let [row, col, falling, rising] = places(point);
        [
            self.own_and_closed(color, row, going_right),
            self.own_and_closed(color, col, going_down),
            self.own_and_closed(color, falling, going_down | going_right),
            self.own_and_closed(color, rising, going_up | going_right),
        ]
    }

    #[inline(always)]
    fn own_and_closed(&self, color: Color, place: BitPlace, off_board: u32) -> (u32, u32) {
        (self.window(color, place), self.window(!color, place) | off_board)
    }
}

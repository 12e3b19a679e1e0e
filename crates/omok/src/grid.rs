//! A board kept along all four directions, so that any line through a point is one word.

use crate::{Board, Color, Point, board::bits, shape::Shape};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    /// For each colour: 32 rows, 32 columns, 64 falling and 64 rising diagonals.
    lines: [[u32; 192]; 2],
    size: u8,
}

/// The word and the bit of a point on each of its lines, in the order of `Direction::ALL`.
#[inline(always)]
fn places(point: Point) -> [(usize, usize); 4] {
    let (row, col) = (usize::from(point.row) % 32, usize::from(point.col) % 32);
    [(row, col), (32 + col, row), (95 + row - col, col), (128 + row + col, col)]
}

impl Grid {
    #[inline]
    pub(crate) fn new(board: &Board) -> Self {
        let mut grid = Self { lines: [[0; 192]; 2], size: board.size };
        for color in Color::ALL {
            for row in 0..board.size {
                for col in bits(board.row(color, row)) {
                    grid.flip(color, Point::new(row, col));
                }
            }
        }
        grid
    }

    pub(crate) fn board(&self) -> Board {
        let rows = [0, 1].map(|color| std::array::from_fn(|row| self.lines[color][row]));
        Board { rows, size: self.size }
    }

    pub(crate) const fn size(&self) -> u8 {
        self.size
    }

    #[inline(always)]
    pub(crate) fn is_taken(&self, point: Point) -> bool {
        let (row, col) = places(point)[0];
        (self.lines[0][row] | self.lines[1][row]) >> col & 1 != 0
    }

    /// Places a stone on an empty point, or lifts it.
    #[inline(always)]
    pub(crate) fn flip(&mut self, color: Color, point: Point) {
        for (word, bit) in places(point) {
            self.lines[color as usize][word] ^= 1 << bit;
        }
    }

    /// The stones of `color` on a line, moved so that the point is bit 5.
    #[inline(always)]
    fn window(&self, color: Color, (word, bit): (usize, usize)) -> u32 {
        (u64::from(self.lines[color as usize][word]) << 5 >> bit) as u32
    }

    /// Whether a stone on `point` is in a run of five or more.
    #[inline(always)]
    pub(crate) fn makes_long_run(&self, color: Color, point: Point) -> bool {
        // The four lines, four points to each side, share one word with gaps between them.
        let mut one = 0;
        for place in places(point) {
            one = one << 16 | u64::from(self.window(color, place) & 0x3fe | 1 << 5);
        }
        let two = one & one >> 1;
        two & two >> 2 & one >> 4 != 0
    }

    /// What a stone on `point` makes on each line.
    #[inline(always)]
    pub(crate) fn shapes(&self, color: Color, point: Point) -> [Shape; 4] {
        // The points of a window that are off the board, for one coordinate, rising and falling.
        let edges = |at: u8| {
            let (before, after) = (u32::from(at), u32::from(self.size - 1 - at));
            (31 >> before | 31 << 6 << after, 31 >> after | 31 << 6 << before)
        };
        let ((down, up), (right, _)) = (edges(point.row), edges(point.col));
        let [row, col, falling, rising] = places(point);
        [
            self.shape(color, row, right),
            self.shape(color, col, down),
            self.shape(color, falling, down | right),
            self.shape(color, rising, up | right),
        ]
    }

    #[inline(always)]
    fn shape(&self, color: Color, place: (usize, usize), edge: u32) -> Shape {
        Shape::of(self.window(color, place), self.window(!color, place) | edge)
    }
}

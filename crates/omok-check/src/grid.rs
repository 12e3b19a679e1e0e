//! All that depends on a board's size: its edges, its middle and its corners, and where a careless
//! index lands when it leaves the board.

use omok::{Board, Color, Direction};

use crate::{
    pen::Pen,
    stones::{At, Stone, bounds, moved},
};

pub(crate) const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// A way to bring a point that is off the board onto it, such as [`Grid::wrapped`].
pub(crate) type Landing = fn(Grid, At) -> At;

/// The points of a square board.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub size: i32,
}

impl Grid {
    /// The index of the last row and of the last column.
    pub fn last(self) -> i32 {
        self.size - 1
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = At> {
        (0..self.size * self.size).map(move |index| (index / self.size, index % self.size))
    }

    pub fn has(self, (row, col): At) -> bool {
        (0..self.size).contains(&row) && (0..self.size).contains(&col)
    }

    pub fn has_all(self, stones: &[Stone]) -> bool {
        stones.iter().all(|stone| self.has(stone.0))
    }

    /// Whether any of the stones is in the first or the last row or column.
    pub fn touches_rim(self, stones: &[Stone]) -> bool {
        let is_outermost = |index| index == 0 || index == self.last();
        stones.iter().any(|&((row, col), _)| is_outermost(row) || is_outermost(col))
    }

    /// A board of these stones. Those off the board are left out, and of two on one point the later
    /// stays.
    pub fn board(self, stones: &[Stone]) -> Board {
        let mut cells = vec![0; (self.size * self.size) as usize];
        for &((row, col), color) in stones.iter().filter(|stone| self.has(stone.0)) {
            cells[(row * self.size + col) as usize] = color.number();
        }
        Board::from_cells(&cells).expect("a task's size is that of a board")
    }

    /// A pen whose five and six lie inside the board, away from the edge. At each end of the five the
    /// row differs from the column, so that a solution which swaps them is noticed.
    pub fn central(self, direction: Direction, color: Color) -> Pen {
        let middle = self.size / 2;
        let row = match direction {
            Direction::UpRight => middle + 2,
            _ => (middle - 1).min(self.last() - 6),
        };
        Pen { origin: (row, middle - 3), direction, color }
    }

    /// A central pen for each colour and direction.
    pub fn every_pen(self) -> Vec<Pen> {
        Color::ALL.map(|color| Direction::ALL.map(|way| self.central(way, color))).concat()
    }

    /// The pen at every place where a run of this length fits.
    pub fn places(self, pen: Pen, length: i32) -> impl Iterator<Item = Pen> {
        self.points().map(move |at| pen.from(at)).filter(move |pen| self.has(pen.at(length - 1)))
    }

    /// The pen moved so that a run of this length lies in each corner, in the order of `CORNERS`.
    pub fn corners(self, pen: Pen, length: i32) -> [Pen; 4] {
        let origins: Vec<At> = self.places(pen, length).map(|pen| pen.origin).collect();
        let (first, last) = (origins[0], origins[origins.len() - 1]);
        [first, (first.0, last.1), (last.0, first.1), last].map(|origin| pen.from(origin))
    }

    /// The pen's run at places all over the board but off its edge. The nearest places come first.
    pub fn inner_places(self, pen: Pen, length: i32) -> Vec<Vec<Stone>> {
        /// Beyond the nearest places, one in so many is taken.
        const STRIDE: usize = 29;
        let steps_away = |other: &Pen| {
            (other.origin.0 - pen.origin.0).abs() + (other.origin.1 - pen.origin.1).abs()
        };
        let is_inside = |pen: &Pen| !self.touches_rim(&pen.run(length));
        let mut inside: Vec<_> = self.places(pen, length).filter(is_inside).collect();
        inside.sort_by_key(steps_away);
        let chosen = inside.iter().take(3).chain(inside.iter().step_by(STRIDE));
        chosen.map(|pen| pen.run(length)).chain(self.in_inner_corners(&pen.run(length))).collect()
    }

    pub fn centred(self, stones: &[Stone]) -> Vec<Stone> {
        let (least, most) = bounds(stones);
        moved(stones, ((self.last() - least.0 - most.0) / 2, (self.last() - least.1 - most.1) / 2))
    }

    /// The stones moved into each corner, one point away from the edge.
    fn in_inner_corners(self, stones: &[Stone]) -> [Vec<Stone>; 4] {
        let (least, most) = bounds(stones);
        let (up, down) = (1 - least.0, self.last() - 1 - most.0);
        let (left, right) = (1 - least.1, self.last() - 1 - most.1);
        [(up, left), (up, right), (down, left), (down, right)].map(|by| moved(stones, by))
    }

    /// A board with no empty point, and no run longer than two.
    pub fn full_without_five(self) -> Vec<Stone> {
        let stone = |(row, col)| ((row, col), Color::ALL[(row + col / 2) as usize % 2]);
        self.points().map(stone).collect()
    }

    /// Where a point off the board lands if each index wraps, as Python's negative ones do.
    pub fn wrapped(self, (row, col): At) -> At {
        (row.rem_euclid(self.size), col.rem_euclid(self.size))
    }

    /// Where a point off the board lands if the rows lie end to end in memory, as in C.
    pub fn spilled(self, (row, col): At) -> At {
        (row + col.div_euclid(self.size), col.rem_euclid(self.size))
    }

    /// Where a point off the board lands if the columns lie end to end in memory.
    pub fn spilled_down(self, (row, col): At) -> At {
        let (col, row) = self.spilled((col, row));
        (row, col)
    }

    /// Where a point off the board lands if each index stops at the edge.
    pub fn clamped(self, (row, col): At) -> At {
        (row.clamp(0, self.last()), col.clamp(0, self.last()))
    }
}

//! Stones placed relative to a line, so that one description serves every direction and colour.

use omok::{Color, Direction, Line};

use crate::problem::{self, At, SIZE, Stone, on_board};

/// A start, a direction and a colour, with which runs of stones are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub origin: At,
    pub direction: Direction,
    pub color: Color,
}

impl Pen {
    /// A pen whose five lies well inside the board. At each end its row differs from its column, so
    /// that a solution which swaps them is noticed.
    pub fn central(direction: Direction, color: Color) -> Self {
        let origin = match direction {
            Direction::UpRight => (11, 6),
            _ => (8, 6),
        };
        Self { origin, direction, color }
    }

    /// The pen that draws this line.
    pub fn of(line: Line) -> Self {
        Self { origin: problem::at(line.from()), direction: line.direction(), color: line.color() }
    }

    /// Its colour and direction, as in `black-across`.
    pub fn label(self) -> String {
        let way = ["across", "down", "falling", "rising"][self.direction as usize];
        format!("{}-{way}", self.color)
    }

    pub fn at(self, steps: i32) -> At {
        let (rows, cols) = self.direction.step();
        (self.origin.0 + steps * i32::from(rows), self.origin.1 + steps * i32::from(cols))
    }

    pub fn from(self, origin: At) -> Self {
        Self { origin, ..self }
    }

    pub fn ahead(self, steps: i32) -> Self {
        self.from(self.at(steps))
    }

    /// The parallel line this many rows down, or columns right if the line is vertical.
    pub fn aside(self, lines: i32) -> Self {
        match (self.direction, self.origin) {
            (Direction::Down, (row, col)) => self.from((row, col + lines)),
            (_, (row, col)) => self.from((row + lines, col)),
        }
    }

    pub fn turned(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    /// The three other lines through the origin.
    pub fn crossing(self) -> impl Iterator<Item = Self> {
        let others = Direction::ALL.into_iter().filter(move |&other| other != self.direction);
        others.map(move |other| self.turned(other))
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Draws a pattern such as `xx.xo`: `x` is the pen's colour, `o` the other, and `.` an empty
    /// point.
    pub fn draw(self, pattern: &str) -> Vec<Stone> {
        let stone = |(steps, cell)| match cell {
            'x' => Some((self.at(steps), self.color)),
            'o' => Some((self.at(steps), !self.color)),
            _ => None,
        };
        (0..).zip(pattern.chars()).filter_map(stone).collect()
    }

    pub fn run(self, length: i32) -> Vec<Stone> {
        (0..length).map(|steps| (self.at(steps), self.color)).collect()
    }

    /// Every place where a run of this length fits.
    pub fn places(self, length: i32) -> impl Iterator<Item = Self> {
        let pens = (0..SIZE * SIZE).map(move |index| self.from((index / SIZE, index % SIZE)));
        pens.filter(move |pen| on_board(pen.at(length - 1)))
    }

    /// The pen moved so that a run of this length lies in each corner, in the order of `CORNERS`.
    pub fn corners(self, length: i32) -> [Self; 4] {
        let origins: Vec<At> = self.places(length).map(|pen| pen.origin).collect();
        let (first, last) = (origins[0], origins[origins.len() - 1]);
        [first, (first.0, last.1), (last.0, first.1), last].map(|origin| self.from(origin))
    }
}

pub(crate) const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

//! Stones placed relative to a line, so that one description serves every direction and colour.

use omok::{Color, Direction, Line};

use crate::stones::{At, Stone, at};

/// A start, a direction and a colour, with which runs of stones are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub origin: At,
    pub direction: Direction,
    pub color: Color,
}

impl Pen {
    /// The pen that draws this line.
    pub fn of(line: Line) -> Self {
        Self { origin: at(line.from()), direction: line.direction(), color: line.color() }
    }

    /// Its colour and direction, as in `black-across`.
    pub fn label(self) -> String {
        label(self.color, self.direction)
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

    /// The row through the origin, or its column if the pen's line is that row.
    pub fn crosswise(self) -> Self {
        self.turned(if self.direction == Direction::Right {
            Direction::Down
        } else {
            Direction::Right
        })
    }

    /// Whether the pen's line, drawn on for ever, goes through this point.
    pub fn passes(self, (row, col): At) -> bool {
        let (down, right) = self.direction.step();
        (row - self.origin.0) * i32::from(right) == (col - self.origin.1) * i32::from(down)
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

    /// Draws a pattern such as `xx*.x`, whose `*` is an empty point at the origin.
    pub fn around(self, pattern: &str) -> Vec<Stone> {
        self.ahead(-(pattern.find('*').unwrap_or_default() as i32)).draw(pattern)
    }

    pub fn run(self, length: i32) -> Vec<Stone> {
        (0..length).map(|steps| (self.at(steps), self.color)).collect()
    }
}

/// A colour and a direction, as in `black-across`.
pub(crate) fn label(color: Color, direction: Direction) -> String {
    let way = ["across", "down", "falling", "rising"][direction as usize];
    format!("{color}-{way}")
}

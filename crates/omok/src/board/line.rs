use crate::{Color, Point};

/// The way a line runs from its leftmost stone (topmost if vertical).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// →
    Right,
    /// ↓
    Down,
    /// ↘
    DownRight,
    /// ↗
    UpRight,
}

impl Direction {
    /// Every direction, in the order that breaks ties between fives.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::DownRight, Self::UpRight];

    /// What one step adds to the row and to the column.
    #[inline]
    pub const fn step(self) -> (i8, i8) {
        // The table is a reference, so that it is not built anew on the stack for each call.
        const STEPS: &[(i8, i8); 4] = &[(0, 1), (1, 0), (1, 1), (-1, 1)];
        STEPS[self as usize]
    }

    /// The point so many steps from another. A step over the top or left edge wraps to a point that
    /// no board has.
    #[inline]
    pub(crate) const fn walk(self, from: Point, steps: i8) -> Point {
        let (rows, cols) = self.step();
        Point::new(
            from.row.wrapping_add_signed(rows * steps),
            from.col.wrapping_add_signed(cols * steps),
        )
    }
}

/// Stones of one colour in a straight line, such as a five or an overline.
///
/// Lines sort by their first stone (row, then column), then by direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub(crate) from: Point,
    pub(crate) direction: Direction,
    pub(crate) length: u8,
    pub(crate) color: Color,
}

impl Line {
    /// Whose stones they are.
    pub const fn color(self) -> Color {
        self.color
    }

    /// The leftmost stone, topmost if vertical. A rising diagonal starts at its bottom.
    pub const fn from(self) -> Point {
        self.from
    }

    /// The stone at the other end.
    pub const fn to(self) -> Point {
        self.direction.walk(self.from, self.length as i8 - 1)
    }

    /// The way from the first stone to the last.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The number of points, both ends included.
    pub const fn length(self) -> u8 {
        self.length
    }

    /// Every point, from the first to the last.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length as i8).map(move |steps| self.direction.walk(self.from, steps))
    }
}

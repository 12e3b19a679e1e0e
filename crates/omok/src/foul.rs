use std::fmt;

use fearless_simd::Level;

use crate::{
    Board, Color, Direction, Line, Point, Rule, board::points_in, grid::Grid, rule::Ban,
    shape::Shape, sieve, threes::Search,
};

/// Why a point is forbidden. Where several apply, the first of these is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Foul {
    /// The stone makes six or more in a row.
    Overline,
    /// The stone makes two fours, on one line or on two.
    DoubleFour,
    /// The stone makes two threes that can each become a straight four by a legal move.
    DoubleThree,
}

impl Foul {
    /// `"overline"`, `"double-four"` or `"double-three"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a stone is, as far as its own four lines tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Glance {
    Five,
    Foul(Foul),
    /// A double-three, if two of the threes are real.
    Threes,
    Legal,
}

#[inline(always)]
pub(crate) fn glance(ban: Ban, shapes: [Shape; 4]) -> Glance {
    let all = Shape::sum(shapes);
    if all.is_quiet() {
        Glance::Legal
    } else if all.fives() > 0 {
        Glance::Five
    } else if ban == Ban::Renju && all.overlines() > 0 {
        Glance::Foul(Foul::Overline)
    } else if ban == Ban::Renju && all.fours() >= 2 {
        Glance::Foul(Foul::DoubleFour)
    } else if all.threes() >= 2 {
        Glance::Threes
    } else {
        Glance::Legal
    }
}

/// The foul that a stone on the empty `point` would be. The grid is left as it was.
#[inline(always)]
pub(crate) fn foul(grid: &mut Grid, ban: Ban, color: Color, point: Point) -> Option<Foul> {
    match glance(ban, grid.shapes(color, point)) {
        Glance::Five | Glance::Legal => None,
        _ => Search::new(grid, ban, color).foul(point),
    }
}

impl Board {
    /// The foul that a stone of `color` on `point` would be. `None` if the rule allows it, or the
    /// point is taken or off the board.
    pub fn foul(&self, rule: Rule, color: Color, point: Point) -> Option<Foul> {
        let ban = rule.ban(color)?;
        if !point.is_on(self.size) || self.get(point).is_some() {
            return None;
        }
        foul(&mut Grid::new(self), ban, color, point)
    }

    /// Every point forbidden to `color`, in reading order. A point that makes a five is never
    /// forbidden.
    ///
    /// ```
    /// use omok::{Board, Color, Foul, Point, Rule};
    ///
    /// let board: Board = "
    ///     . . . . . . .
    ///     . . . x . . .
    ///     . . . x . . .
    ///     . x x . . . .
    ///     . . . . . . .
    ///     . . . . . . .
    ///     . . . . . . .
    /// ".parse()?;
    /// let fouls = board.fouls(Rule::Renju, Color::Black);
    /// assert_eq!(fouls, [(Point::new(3, 3), Foul::DoubleThree)]);
    /// # Ok::<(), omok::ReadError>(())
    /// ```
    pub fn fouls(&self, rule: Rule, color: Color) -> Vec<(Point, Foul)> {
        let mut fouls = Vec::new();
        let Some(ban) = rule.ban(color) else {
            return fouls;
        };
        let suspects = sieve::suspects(Level::new(), self, color);
        if suspects != [0; 32] {
            let mut grid = Grid::new(self);
            let mut search = Search::new(&mut grid, ban, color);
            points_in(suspects, self.size).for_each(|point| {
                fouls.extend(search.foul(point).map(|foul| (point, foul)));
            });
        }
        fouls
    }

    /// The overlines, fours or real threes that make `point` a `foul`, each from its first stone
    /// to its last, with any gap.
    pub(crate) fn foul_lines(&self, ban: Ban, color: Color, point: Point, foul: Foul) -> Vec<Line> {
        let mut grid = Grid::new(self);
        let shapes = grid.shapes(color, point);
        grid.flip(color, point);
        let mut lines = Vec::new();
        for (direction, shape) in Direction::ALL.into_iter().zip(shapes) {
            let mut ends = shape.ends().map(|steps| direction.walk(point, steps));
            // The run through the point, joined with the stones beyond the gap at `end`.
            let joined = |end: Point| {
                let mut board = self.clone();
                board.put(point, Some(color));
                let mut line = board.run(color, end, direction);
                line.length -= u8::from(line.from == end || line.to() == end);
                line.from = direction.walk(line.from, (line.from == end).into());
                line
            };
            match foul {
                Foul::Overline if shape.overlines() > 0 => {
                    lines.push(self.run(color, point, direction));
                }
                Foul::DoubleFour => lines.extend(ends.take(shape.fours() as usize).map(joined)),
                Foul::DoubleThree if shape.threes() > 0 => {
                    let mut search = Search::new(&mut grid, ban, color);
                    lines.extend(ends.find(|&end| search.is_legal(end)).map(joined));
                }
                _ => {}
            }
        }
        lines
    }
}

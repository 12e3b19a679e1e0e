//! What a stone would make, line by line. It lays out what the other files of `foul` decide, and
//! decides nothing itself.

use fearless_simd::Level;

use super::{
    grid::Grid,
    kind::Foul,
    near_miss::{self, Obstacle},
    shape::Shape,
    threes::Search,
};
use crate::{Board, Color, Direction, Line, Point, Rule, win::Ban};

/// What a stone on an empty point would make, and what the rule says to that.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Where the stone would be.
    pub point: Point,
    /// Whose it would be.
    pub color: Color,
    /// What the rule says.
    pub ruling: Ruling,
    /// What it makes, in the order of `Direction::ALL`. Each line runs from the first stone to the
    /// last, with any gap. Only fours can come two in one direction.
    pub made: Vec<(Line, Made)>,
}

/// What a rule says to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It wins the game.
    Wins,
    /// It is a foul.
    Forbidden(Foul),
    /// It is neither.
    Legal,
}

/// What a stone makes on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Made {
    /// A run that wins.
    Win,
    /// An overline or a blocked five that does not win.
    Miss,
    /// A four, and the point that wins with it.
    Four(Point),
    /// A straight four, and the two points that win with it.
    StraightFour([Point; 2]),
    /// A real three, and the legal moves that make it a straight four.
    Three(Vec<Point>),
    /// A three that is not real, and the points that make it a straight four. Each is forbidden, or
    /// makes a five as well.
    FalseThree(Vec<Point>),
    /// Four stones that cannot become a five.
    DeadFour,
    /// Three stones that have no room to become a straight four.
    DeadThree(Vec<Obstacle>),
    /// Three stones among five points, as in `x.x.x`.
    Scattered,
}

impl Made {
    /// Whether it counts as a four.
    pub const fn is_four(&self) -> bool {
        matches!(self, Self::Four(_) | Self::StraightFour(_))
    }

    /// Whether it counts as a three.
    pub const fn is_three(&self) -> bool {
        matches!(self, Self::Three(_))
    }
}

impl Analysis {
    /// The overlines, fours or real threes that make the stone a foul.
    pub(crate) fn foul_lines(&self) -> Vec<Line> {
        let counts = |made: &Made| match self.ruling {
            Ruling::Forbidden(Foul::Overline) => *made == Made::Miss,
            Ruling::Forbidden(Foul::DoubleFour) => made.is_four(),
            Ruling::Forbidden(Foul::DoubleThree) => made.is_three(),
            Ruling::Wins | Ruling::Legal => false,
        };
        self.made.iter().filter(|(_, made)| counts(made)).map(|&(line, _)| line).collect()
    }
}

impl Board {
    /// What a stone of `color` on `point` would make. `None` if the point is taken or off the board.
    /// It is public for `omok check`; users get it in words from a [`Diagram`](crate::Diagram).
    #[doc(hidden)]
    pub fn analyse(&self, rule: Rule, color: Color, point: Point) -> Option<Analysis> {
        if !point.is_on(self.size) || self.get(point).is_some() {
            return None;
        }
        let mut board = self.clone();
        board.put(point, Some(color));
        let mut played =
            Played { grid: Grid::new(Level::new(), &board), board, rule, color, point };
        let made: Vec<_> = (Direction::ALL.into_iter().zip(played.shapes()))
            .flat_map(|(direction, shape)| played.made(direction, shape))
            .collect();
        let ruling = match self.foul(rule, color, point) {
            Some(foul) => Ruling::Forbidden(foul),
            None if made.iter().any(|(_, made)| *made == Made::Win) => Ruling::Wins,
            None => Ruling::Legal,
        };
        Some(Analysis { point, color, ruling, made })
    }
}

/// A board with the stone in question on it.
struct Played {
    board: Board,
    grid: Grid,
    rule: Rule,
    color: Color,
    point: Point,
}

impl Played {
    fn shapes(&self) -> [Shape; 4] {
        let six =
            Line { from: self.point, direction: Direction::Right, length: 6, color: self.color };
        if self.rule.wins(&self.board, six) {
            self.grid.windows(self.color, self.point).map(Shape::where_overlines_win)
        } else {
            self.grid.shapes(self.color, self.point)
        }
    }

    fn made(&mut self, direction: Direction, shape: Shape) -> Vec<(Line, Made)> {
        let run = self.board.run(self.color, self.point, direction);
        let ends: Vec<_> = shape.ends().map(|steps| direction.walk(self.point, steps)).collect();
        let ban = self.rule.ban(self.color);
        if shape.fives() + shape.overlines() > 0 {
            vec![(run, if self.rule.wins(&self.board, run) { Made::Win } else { Made::Miss })]
        } else if let (1, &[back, forward]) = (shape.fours(), &ends[..]) {
            vec![(run, Made::StraightFour([back, forward]))]
        } else if shape.fours() > 0 {
            // At caro, the five that a four becomes may be blocked.
            let wins = |&end: &Point| {
                self.rule.wins(&self.board, self.board.run(self.color, end, direction))
            };
            let four = |end| (self.stones_around(end, direction), Made::Four(end));
            ends.into_iter().filter(wins).map(four).collect()
        } else if shape.threes() > 0 {
            vec![(self.stones_around(ends[0], direction), self.three(ban, ends))]
        } else {
            // Stones that only look like a three or a four matter only where those are forbidden.
            let found = ban.and_then(|_| near_miss::find(&self.board, self.point, run));
            let made = |(line, stones)| match stones {
                near_miss::Stones::Four => (line, Made::DeadFour),
                near_miss::Stones::Three => {
                    (line, Made::DeadThree(near_miss::obstacles(&self.board, line)))
                }
                near_miss::Stones::Scattered => (line, Made::Scattered),
            };
            found.map(made).into_iter().collect()
        }
    }

    fn three(&mut self, ban: Option<Ban>, ends: Vec<Point>) -> Made {
        let Some(ban) = ban else { return Made::Three(ends) };
        let mut search = Search::new(&mut self.grid, ban, self.color);
        let legal: Vec<_> = ends.iter().copied().filter(|&end| search.is_legal(end)).collect();
        if legal.is_empty() { Made::FalseThree(ends) } else { Made::Three(legal) }
    }

    /// The stones that a stone on the empty point `gap` would join: `xx.x` for a gap in the middle,
    /// and `xxx` without the gap where it is at either end.
    fn stones_around(&self, gap: Point, direction: Direction) -> Line {
        let mut line = self.board.run(self.color, gap, direction);
        if line.from == gap {
            line.from = direction.walk(gap, 1);
            line.length -= 1;
        } else if line.to() == gap {
            line.length -= 1;
        }
        line
    }
}

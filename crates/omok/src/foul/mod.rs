//! Forbidden points, decided in three steps, each for fewer points than the one before.
//!
//! 1. `sieve` rules out the points with too few stones or too little room around them.
//! 2. `local` judges a point by its four lines, which `grid` cuts out and `shape` looks up.
//! 3. `threes` recurses, for a point with two threes, to tell whether they are real.
//!
//! `analysis` lays the same findings out for one point, so that they can be explained.

mod analysis;
mod grid;
mod kind;
mod local;
mod near_miss;
mod shape;
pub(crate) mod sieve;
mod threes;

use fearless_simd::Level;

use crate::{Board, Color, Point, Rule, board::points_in, win::Ban};
pub use analysis::{Analysis, Made, Ruling};
pub(crate) use grid::Grid;
pub use kind::Foul;
use local::LocalVerdict;
pub use near_miss::Obstacle;
use threes::Search;

/// The foul that a stone on the empty `point` would be. The grid is left as it was.
#[inline(always)]
pub(crate) fn foul(grid: &mut Grid, ban: Ban, color: Color, point: Point) -> Option<Foul> {
    match LocalVerdict::of(ban, grid.shapes(color, point)) {
        LocalVerdict::Five | LocalVerdict::Legal => None,
        _ => Search::new(grid, ban, color).foul(point),
    }
}

/// The empty points that are not forbidden to `color`, as a bitboard. `grid` is the board's, where
/// the caller has it already, and is left as it was.
#[inline(always)]
pub(crate) fn allowed(
    level: Level,
    board: &Board,
    grid: Option<&mut Grid>,
    rule: Rule,
    color: Color,
) -> [u32; 32] {
    let mut allowed = board.empty();
    for_each(level, board, grid, rule, color, |point, _| {
        allowed[usize::from(point.row)] ^= 1 << point.col;
    });
    allowed
}

/// Calls `visit` with each point forbidden to `color`, in reading order.
#[inline(always)]
fn for_each(
    level: Level,
    board: &Board,
    grid: Option<&mut Grid>,
    rule: Rule,
    color: Color,
    mut visit: impl FnMut(Point, Foul),
) {
    let Some(ban) = rule.ban(color) else { return };
    let suspects = sieve::suspects(level, board, color);
    if suspects == [0; 32] {
        return;
    }
    let grid = match grid {
        Some(grid) => grid,
        None => &mut Grid::new(level, board),
    };
    let mut search = Search::new(grid, ban, color);
    points_in(suspects, board.size).for_each(|point| {
        if let Some(foul) = search.foul(point) {
            visit(point, foul);
        }
    });
}

impl Board {
    /// The foul that a stone of `color` on `point` would be. `None` if the rule allows it, or the
    /// point is taken or off the board. It is public for the tests, which hold [`fouls`](Self::fouls) to it.
    #[doc(hidden)]
    pub fn foul(&self, rule: Rule, color: Color, point: Point) -> Option<Foul> {
        let ban = rule.ban(color)?;
        if !point.is_on(self.size) || self.get(point).is_some() {
            return None;
        }
        foul(&mut Grid::new(Level::new(), self), ban, color, point)
    }

    /// The first point whose ruling may depend on whether a three is real when its completing stone also
    /// makes a five. Programs differ on that, so `omok check` asks about no board that has such a point.
    #[doc(hidden)]
    pub fn disputed_point(&self, rule: Rule, color: Color) -> Option<Point> {
        let mut grid = Grid::new(Level::new(), self);
        let mut search = Search::new(&mut grid, rule.ban(color)?, color);
        points_in(sieve::suspects(Level::new(), self, color), self.size).find(|&point| {
            search.foul(point);
            search.has_met_dispute
        })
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
        for_each(Level::new(), self, None, rule, color, |point, foul| fouls.push((point, foul)));
        fouls
    }
}

//! Judges a stone by the four lines through it alone. This settles nearly every point.

use super::{kind::Foul, shape::Shape};
use crate::win::Ban;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LocalVerdict {
    Five,
    Foul(Foul),
    /// A double-three if two of its threes are real, which depends on other points.
    SeveralThrees,
    Legal,
}

impl LocalVerdict {
    /// The order of these tests is the rule book's: a five wins whatever else the stone makes.
    #[inline(always)]
    pub(super) fn of(ban: Ban, shapes: [Shape; 4]) -> Self {
        let all = Shape::sum(shapes);
        if all.is_quiet() {
            Self::Legal
        } else if all.fives() > 0 {
            Self::Five
        } else if ban == Ban::Renju && all.overlines() > 0 {
            Self::Foul(Foul::Overline)
        } else if ban == Ban::Renju && all.fours() >= 2 {
            Self::Foul(Foul::DoubleFour)
        } else if all.threes() >= 2 {
            Self::SeveralThrees
        } else {
            Self::Legal
        }
    }
}

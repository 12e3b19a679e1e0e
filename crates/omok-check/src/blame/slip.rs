//! The ways in which a program that has found the winning run reports the wrong stone.

use omok::{Direction, Line};

use super::mistake::Mistake;
use crate::stones::{At, at};

/// A mistake in the place that is printed. Each predicts what will be printed for any run, and so it
/// can be tested, and overlooked once it is named.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slip {
    ZeroBased,
    Swapped,
    RisingTop,
    LaterStone,
    Row,
    Column,
}

impl Slip {
    /// Whether a program with this slip would report `stone` for the run.
    pub fn gives(self, run: Line, stone: At) -> bool {
        let ((row, col), last) = (at(run.from()), at(run.to()));
        match self {
            Self::ZeroBased => stone == (row - 1, col - 1),
            Self::Swapped => stone == (col, row),
            Self::RisingTop if run.direction() == Direction::UpRight => {
                [last, (last.0, col), (row, last.1)].contains(&stone)
            }
            Self::RisingTop => stone == (row, col),
            Self::LaterStone => run.points().skip(1).any(|point| at(point) == stone),
            Self::Row => stone.0 != row && stone.1 == col,
            Self::Column => stone.0 == row && stone.1 != col,
        }
    }

    /// The slip that has this name, where `stone` was reported for the run.
    pub fn named(mistake: Mistake, run: Line, stone: At) -> Option<Self> {
        match mistake {
            Mistake::ZeroBased => Some(Self::ZeroBased),
            Mistake::SwappedPlace => Some(Self::Swapped),
            Mistake::RisingStart => Some(Self::RisingTop),
            Mistake::WrongStone => Some(Self::LaterStone),
            Mistake::OneCoordinate => {
                [Self::Row, Self::Column].into_iter().find(|slip| slip.gives(run, stone))
            }
            _ => None,
        }
    }
}

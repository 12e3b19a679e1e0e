//! A move, and why one may be refused.

use std::{error::Error, fmt};

use crate::{BoardError, Foul, OpeningError, Point};

/// One turn of a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on this point.
    Play(Point),
    /// No stone.
    Pass,
}

/// Why a [`Game`](crate::Game) refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The board has no such point.
    OffBoard(Point),
    /// A stone is already there.
    Occupied(Point),
    /// [`Rule::Omok`](crate::Rule::Omok) forbids the point.
    Forbidden(Point, Foul),
    /// A history has a move by the colour whose turn it is not.
    OutOfTurn,
    /// The game's opening rule does not allow it.
    Opening(OpeningError),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::OffBoard(point) => BoardError::OffBoard(*point).fmt(f),
            Self::Occupied(point) => write!(f, "{point} is occupied"),
            Self::Forbidden(point, foul) => write!(f, "{point} is forbidden: {foul}"),
            Self::OutOfTurn => f.write_str("it is the other colour's turn"),
            Self::Opening(why) => why.fmt(f),
        }
    }
}

impl Error for IllegalMove {}

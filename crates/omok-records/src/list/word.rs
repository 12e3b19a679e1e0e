use omok::{Color, Point};

use crate::Recorded;

/// The fewest stones that are taken for a game. Fewer in brackets are one move or one round, and
/// fewer on lines of their own may be prose.
pub(super) const SHORTEST_GAME: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Word {
    /// A point such as `h8`. Its row is the number as written.
    Named {
        at: Point,
        is_capital: bool,
    },
    /// A row and a column.
    Pair(i8, i8),
    Pass,
    /// The colour of the next move.
    Tag(Color),
    /// The game's result. `black` and `white` may turn out to be the colour of a move instead.
    Result(Option<Recorded>),
    /// The number of a move, a round or a game. It is marked if a dot, a bracket or a colon follows
    /// it.
    Number {
        value: usize,
        is_marked: bool,
    },
    /// A closing bracket or quote, after enough moves to be a whole game.
    End,
    /// A result after the moves, such as `1-0`.
    Score(Recorded),
    /// A sign that some stones are in more brackets than others, so that they may be a remark and
    /// not moves.
    Aside,
    Other(String),
}

impl Word {
    pub fn is_stone(&self) -> bool {
        matches!(self, Self::Named { .. } | Self::Pair(..))
    }

    pub fn is_move(&self) -> bool {
        self.is_stone() || *self == Self::Pass
    }

    pub fn is_named(&self) -> bool {
        matches!(self, Self::Named { .. })
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number { .. })
    }

    /// Whether it is a result that cannot be the colour of a move.
    pub fn is_result_only(&self) -> bool {
        matches!(self, Self::Result(None | Some(Recorded::Draw)))
    }

    pub fn is_other(&self) -> bool {
        matches!(self, Self::Other(_))
    }
}

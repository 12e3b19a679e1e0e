//! Who acts in an opening, and in what ways.

use std::ops::Not;

use super::rules::Task;

/// One of two people, who have no colour for good until the opening is over. `!player` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Places the first stone.
    First,
    /// The other.
    Second,
}

impl Player {
    /// `"first"` or `"second"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// A kind of action in an [`Opening`](crate::Opening), which has a method of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Place the game's next stone.
    Place,
    /// Choose one's own colour.
    Choose,
    /// Name how many fifth moves are to be offered.
    Name,
    /// Offer one more fifth move.
    Offer,
    /// Pick the fifth move among those on offer.
    Pick,
}

impl Action {
    /// Its name in small letters.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Choose => "choose",
            Self::Name => "name",
            Self::Offer => "offer",
            Self::Pick => "pick",
        }
    }

    pub(super) const fn of(task: Task) -> Self {
        match task {
            Task::Place(_) => Self::Place,
            Task::Choose => Self::Choose,
            Task::Name(_) => Self::Name,
            Task::Offer(_) => Self::Offer,
            Task::Pick => Self::Pick,
        }
    }
}

//! The ways in which a game ends.

use super::history::Event;
use crate::{Color, Foul, Line, Point};

/// How a [`Game`](crate::Game) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This run won.
    Five(Line),
    /// Black lost at renju by playing this forbidden point.
    Foul(Point, Foul),
    /// The board is full: a draw.
    FullBoard,
    /// This colour resigned.
    Resignation(Color),
    /// This colour ran out of time.
    Time(Color),
    /// This colour forfeited, say by a crash or an illegal move.
    Forfeit(Color),
    /// The players agreed on a draw.
    Agreement,
}

impl Outcome {
    /// The winner; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        self.event().winner()
    }

    /// `"five"`, `"foul"`, `"full-board"`, `"resignation"`, `"time"`, `"forfeit"` or `"agreement"`.
    pub const fn name(self) -> &'static str {
        self.event().name()
    }

    /// Whether the stones show it, as they do a five and do not a resignation.
    pub const fn is_on_the_board(self) -> bool {
        matches!(self, Self::Five(_) | Self::Foul(..) | Self::FullBoard)
    }

    /// The last event of a game that ended so.
    pub(super) const fn event(self) -> Event {
        match self {
            Self::Five(five) => Event::Five { color: five.color },
            Self::Foul(..) => Event::Foul { color: Color::Black },
            Self::FullBoard => Event::FullBoard,
            Self::Resignation(color) => Event::Resignation { color },
            Self::Time(color) => Event::Time { color },
            Self::Forfeit(color) => Event::Forfeit { color },
            Self::Agreement => Event::Agreement,
        }
    }
}

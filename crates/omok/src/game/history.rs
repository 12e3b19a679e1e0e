//! All that happens in a game, in order.

use crate::{Color, OpeningRule, Point, Symmetry};

/// One thing that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Event {
    /// A stone is put on the board, but not as a move.
    SetUp { color: Color, at: Point },
    /// A point is emptied.
    Clear { at: Point },
    /// It is made this colour's turn, as after a set-up.
    Turn { color: Color },
    /// The game starts under an opening rule, and its history has every action of that opening. A
    /// stone that is placed or picked there is a `Play`.
    Opening { rule: OpeningRule },
    /// In an opening, the player who is due takes this colour.
    Choose { color: Color },
    /// In an opening, it is settled how many fifth moves will be offered.
    Name { number: u8 },
    /// In an opening, a fifth move is offered.
    Offer { at: Point },
    /// A move.
    Play { color: Color, at: Point },
    /// A move without a stone.
    Pass { color: Color },
    /// This colour wins by a five.
    Five { color: Color },
    /// This colour loses by a forbidden move.
    Foul { color: Color },
    /// A draw, since no point is left.
    FullBoard,
    /// This colour resigns.
    Resignation { color: Color },
    /// This colour runs out of time.
    Time { color: Color },
    /// This colour forfeits, say by a crash or an illegal move.
    Forfeit { color: Color },
    /// The players agree on a draw.
    Agreement,
}

impl Event {
    /// Its name in small letters, such as `"set-up"` or `"play"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SetUp { .. } => "set-up",
            Self::Clear { .. } => "clear",
            Self::Turn { .. } => "turn",
            Self::Opening { .. } => "opening",
            Self::Choose { .. } => "choose",
            Self::Name { .. } => "name",
            Self::Offer { .. } => "offer",
            Self::Play { .. } => "play",
            Self::Pass { .. } => "pass",
            Self::Five { .. } => "five",
            Self::Foul { .. } => "foul",
            Self::FullBoard => "full-board",
            Self::Resignation { .. } => "resignation",
            Self::Time { .. } => "time",
            Self::Forfeit { .. } => "forfeit",
            Self::Agreement => "agreement",
        }
    }

    /// Its colour, if it has one.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::SetUp { color, .. }
            | Self::Turn { color }
            | Self::Choose { color }
            | Self::Play { color, .. }
            | Self::Pass { color }
            | Self::Five { color }
            | Self::Foul { color }
            | Self::Resignation { color }
            | Self::Time { color }
            | Self::Forfeit { color } => Some(color),
            _ => None,
        }
    }

    /// Its point, if it has one.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::SetUp { at, .. }
            | Self::Clear { at }
            | Self::Play { at, .. }
            | Self::Offer { at } => Some(at),
            _ => None,
        }
    }

    /// Whether it is a move, with a stone or without.
    pub const fn is_move(self) -> bool {
        matches!(self, Self::Play { .. } | Self::Pass { .. })
    }

    /// Whether it changes the position or the turn without being a move.
    pub const fn is_set_up(self) -> bool {
        matches!(self, Self::SetUp { .. } | Self::Clear { .. } | Self::Turn { .. })
    }

    /// Whether it belongs to an opening and puts no stone on the board.
    pub const fn is_opening(self) -> bool {
        matches!(
            self,
            Self::Opening { .. } | Self::Choose { .. } | Self::Name { .. } | Self::Offer { .. }
        )
    }

    /// The number of a `Name`.
    pub const fn number(self) -> Option<u8> {
        if let Self::Name { number } = self { Some(number) } else { None }
    }

    /// Whether it ends the game.
    pub const fn is_end(self) -> bool {
        !self.is_move() && !self.is_set_up() && !self.is_opening()
    }

    /// Who has won by it; `None` for a draw, and for what is no end.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Five { color } => Some(color),
            _ => self.color().filter(|_| self.is_end()).map(|loser| !loser),
        }
    }

    fn transformed(mut self, symmetry: Symmetry, size: u8) -> Self {
        if let Self::SetUp { at, .. }
        | Self::Clear { at }
        | Self::Play { at, .. }
        | Self::Offer { at } = &mut self
        {
            *at = symmetry.apply(*at, size);
        }
        self
    }
}

/// A game as a list of events. It need not be legal: a record's history is what the record says.
///
/// ```
/// use omok::{Color, Event, Game, Point, Rule};
///
/// let mut game = Game::new(15, Rule::Renju)?;
/// game.play(Point::new(7, 7))?;
/// game.pass()?;
/// assert_eq!(game.history().events, [
///     Event::Play { color: Color::Black, at: Point::new(7, 7) },
///     Event::Pass { color: Color::White },
/// ]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct History {
    /// The board's size.
    pub size: u8,
    /// What happened, in order.
    pub events: Vec<Event>,
}

impl History {
    /// The same game with every point moved by `symmetry`.
    fn transformed(&self, symmetry: Symmetry) -> Self {
        let events = self.events.iter().map(|event| event.transformed(symmetry, self.size));
        Self { size: self.size, events: events.collect() }
    }

    /// One of the game's eight images, the same for all eight. Stones that are set up together are
    /// put in reading order.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let image = |symmetry| {
            let mut events = self.transformed(symmetry).events;
            for group in events.chunk_by_mut(|one, next| one.is_set_up() && next.is_set_up()) {
                group.sort_by_key(|event| (event.point().is_none(), event.point()));
            }
            events
        };
        Self {
            size: self.size,
            events: Symmetry::ALL.into_iter().map(image).min().unwrap_or_default(),
        }
    }
}

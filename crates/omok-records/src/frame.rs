//! Where a record's points are counted from. Some cannot be placed until the board's size is known.

use omok::{Event, Point, notation};

/// A row or a column that no board has, for one that is negative or too large to keep.
pub(crate) const FAR: u8 = u8::MAX;
/// How many small letters SGF has for coordinates, `a` to `z`. The capitals follow them.
pub(crate) const ALPHABET: u8 = 26;
/// SGF's `tt`, which older files use for a pass.
pub(crate) const OLD_PASS: Point = Point::new(19, 19);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Frame {
    /// From 0 at the top left, as `Point` counts.
    #[default]
    TopLeft,
    /// From the top left, with SGF's two exceptions: `tt` is a pass if the board has no such point,
    /// and a capital stands for its small letter if the board needs no capitals.
    Sgf,
    /// The players' notation: the row is the number as written, with 1 at the bottom.
    Letters,
    /// The players' notation, from a list whose columns have no I.
    LettersWithoutI,
    /// Steps from the centre, as `i8`.
    Centre,
}

/// Fits a row or a column of any size into a byte. One that no board has becomes [`FAR`].
pub(crate) fn fit(place: i64) -> u8 {
    u8::try_from(place).unwrap_or(FAR)
}

impl Frame {
    pub fn has_letters(self) -> bool {
        matches!(self, Self::Letters | Self::LettersWithoutI)
    }

    /// Converts an event's points to those of a board of `size`.
    #[inline(always)]
    pub fn place(self, event: Event, size: u8) -> Event {
        match event {
            Event::Play { color, at: OLD_PASS } if self == Self::Sgf && size <= OLD_PASS.row => {
                Event::Pass { color }
            }
            Event::Play { color, at } => Event::Play { color, at: self.point(at, size) },
            Event::SetUp { color, at } => Event::SetUp { color, at: self.point(at, size) },
            Event::Clear { at } => Event::Clear { at: self.point(at, size) },
            Event::Offer { at } => Event::Offer { at: self.point(at, size) },
            _ => event,
        }
    }

    #[inline(always)]
    pub fn point(self, Point { row, col }: Point, size: u8) -> Point {
        let from_centre =
            |steps: u8| (size / 2).checked_add_signed(steps.cast_signed()).unwrap_or(FAR);
        match self {
            Self::Letters | Self::LettersWithoutI => {
                Point::new(notation::row(row, size).unwrap_or(FAR), col)
            }
            Self::Centre => Point::new(from_centre(row), from_centre(col)),
            Self::Sgf if size <= ALPHABET => Point::new(row % ALPHABET, col % ALPHABET),
            Self::Sgf | Self::TopLeft => Point::new(row, col),
        }
    }
}

use std::{error::Error, fmt};

use super::notation::{self, LETTERS};

/// A place on a board, counted from 0 at the top left. Points sort in reading order.
///
/// `Display` counts from 1, as all text does:
///
/// ```
/// assert_eq!(omok::Point::new(2, 1).to_string(), "3,2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Rows above this one.
    pub row: u8,
    /// Columns to the left of this one.
    pub col: u8,
}

impl Point {
    /// The point in this row and column.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Reads the players' notation for a board of `size`: a column letter in either case
    /// (`i` included), then the row, with row 1 at the bottom.
    ///
    /// ```
    /// use omok::Point;
    ///
    /// assert_eq!(Point::from_notation("a1", 15), Ok(Point::new(14, 0)));
    /// assert_eq!(Point::new(7, 7).to_notation(15).unwrap(), "h8");
    /// ```
    ///
    /// # Errors
    /// If the text is no such point, the point is off the board, or the board is over 26×26.
    pub fn from_notation(text: &str, size: u8) -> Result<Self, NotationError> {
        let [letter @ (b'a'..=b'z' | b'A'..=b'Z'), digits @ ..] = text.as_bytes() else {
            return Err(NotationError::Malformed);
        };
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(NotationError::Malformed);
        } else if size > LETTERS {
            return Err(NotationError::BoardTooLarge);
        }
        let row = text[1..].parse().ok().and_then(|number| notation::row(number, size));
        let point = row.map(|row| Self::new(row, notation::column(*letter)));
        point.filter(|point| point.is_on(size)).ok_or(NotationError::OffBoard)
    }

    /// Writes the players' notation; `None` off the board, or on a board over 26×26.
    pub fn to_notation(self, size: u8) -> Option<String> {
        (size <= LETTERS && self.is_on(size)).then(|| {
            format!(
                "{}{}",
                char::from(notation::letter(self.col)),
                notation::number(self.row, size)
            )
        })
    }

    #[inline]
    pub(crate) const fn is_on(self, size: u8) -> bool {
        self.row < size && self.col < size
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row as u16 + 1, self.col as u16 + 1)
    }
}

/// Why a text is no point in the players' notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// It is not a letter followed by a number.
    Malformed,
    /// The board has no such row or column.
    OffBoard,
    /// The board has more columns than there are letters.
    BoardTooLarge,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed => "expected a column letter and a row number, such as h8",
            Self::OffBoard => "that point is off the board",
            Self::BoardTooLarge => "letters name the columns of boards up to 26×26 only",
        })
    }
}

impl Error for NotationError {}

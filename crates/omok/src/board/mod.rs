//! The board, and the points, colours and lines on it.

pub(crate) mod cells;
mod color;
pub(crate) mod key;
mod line;
pub mod notation;
mod point;
mod symmetry;

use std::{error::Error, fmt};

pub use color::Color;
pub use line::{Direction, Line};
pub use point::{NotationError, Point};
pub use symmetry::Symmetry;

/// A square board of 5×5 to 32×32 points, with any stones on it. It never allocates.
///
/// `parse` reads one from any text that [`Reader`](crate::Reader) reads, and `Display` writes
/// rows of `0`, `1` and `2`:
///
/// ```
/// use omok::{Board, Color, Point};
///
/// let mut board = Board::new(5)?;
/// board.set(Point::new(1, 3), Some(Color::White))?;
/// assert_eq!(board.to_string(), "\
/// 0 0 0 0 0
/// 0 0 0 2 0
/// 0 0 0 0 0
/// 0 0 0 0 0
/// 0 0 0 0 0
/// ");
/// # Ok::<(), omok::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// Bit `col` of `rows[color][row]`. No bit is set off the board, or for both colours.
    pub(crate) rows: [[u32; 32]; 2],
    pub(crate) size: u8,
}

impl Board {
    /// The side of the smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The side of the largest board.
    pub const MAX_SIZE: u8 = 32;

    /// An empty board of `size`×`size` points.
    ///
    /// # Errors
    /// If `size` is not 5 to 32.
    #[inline]
    pub const fn new(size: u8) -> Result<Self, BoardError> {
        if size < Self::MIN_SIZE || size > Self::MAX_SIZE {
            return Err(BoardError::Size(size));
        }
        Ok(Self { rows: [[0; 32]; 2], size })
    }

    /// The number of rows, and of columns.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.has(color, point))
    }

    /// Puts a stone on a point, or empties it, whatever was there.
    ///
    /// # Errors
    /// If the point is off the board.
    pub fn set(&mut self, point: Point, stone: Option<Color>) -> Result<(), BoardError> {
        if !point.is_on(self.size) {
            return Err(BoardError::OffBoard(point));
        }
        self.put(point, stone);
        Ok(())
    }

    /// Every point of the board, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |col| Point::new(row, col)))
    }

    /// The stones of one colour, in reading order.
    pub fn stones(&self, color: Color) -> impl Iterator<Item = Point> + use<> {
        points_in(self.rows[color as usize], self.size)
    }

    /// Whose turn it is if nobody has passed: White's when Black has more stones.
    #[inline]
    pub fn turn(&self) -> Color {
        if self.count(Color::Black) > self.count(Color::White) {
            Color::White
        } else {
            Color::Black
        }
    }

    #[inline]
    pub(crate) fn count(&self, color: Color) -> u32 {
        self.rows[color as usize].iter().map(|row| row.count_ones()).sum()
    }

    /// As `set`, for a point known to be on the board.
    pub(crate) fn put(&mut self, point: Point, stone: Option<Color>) {
        for color in Color::ALL {
            let row = &mut self.rows[color as usize][point.row as usize];
            *row = *row & !(1 << point.col) | u32::from(stone == Some(color)) << point.col;
        }
    }

    #[inline]
    pub(crate) fn has(&self, color: Color, point: Point) -> bool {
        self.row(color, point.row).unbounded_shr(point.col.into()) & 1 != 0
    }

    /// A row's stones; none for a row off the board.
    #[inline]
    pub(crate) fn row(&self, color: Color, row: u8) -> u32 {
        self.rows[color as usize].get(row as usize).copied().unwrap_or(0)
    }

    /// A bit for each column.
    #[inline]
    pub(crate) const fn columns(&self) -> u32 {
        u32::MAX >> (32 - self.size)
    }

    /// The empty points, as a bitboard. Its rows past the last mean nothing.
    #[inline(always)]
    pub(crate) fn empty(&self) -> [u32; 32] {
        std::array::from_fn(|row| self.columns() ^ self.rows[0][row] ^ self.rows[1][row])
    }

    /// The whole run of `color` through `point`, which counts as one of its stones.
    pub(crate) fn run(&self, color: Color, point: Point, direction: Direction) -> Line {
        let reach = |sign: i8| {
            let own = |steps: &i8| self.has(color, direction.walk(point, sign * steps));
            (1..32).take_while(own).count() as i8
        };
        let back = reach(-1);
        let length = (back + 1 + reach(1)) as u8;
        Line { from: direction.walk(point, -back), direction, length, color }
    }
}

/// The places of the set bits, lowest first. `word & (word - 1)` clears the lowest.
#[inline]
pub(crate) fn bits(mut word: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as u8);
        word &= word.wrapping_sub(1);
        place
    })
}

/// The points of a bitboard, in reading order.
#[inline(always)]
pub(crate) fn points_in(mut rows: [u32; 32], size: u8) -> impl Iterator<Item = Point> {
    // This is one loop. With a loop for each row inside it, the end of each would be mispredicted.
    let mut rows_left = 0;
    for (row, &points) in rows.iter().enumerate() {
        rows_left |= u32::from(points != 0) << row;
    }
    rows_left &= u32::MAX >> (32 - size);
    std::iter::from_fn(move || {
        let row = bits(rows_left).next()?;
        let points = &mut rows[usize::from(row)];
        let col = points.trailing_zeros() as u8;
        *points &= *points - 1;
        rows_left ^= u32::from(*points == 0) << row;
        Some(Point::new(row, col))
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(2 * usize::from(self.size).pow(2));
        for point in self.points() {
            text.push((b'0' + self.get(point).map_or(0, Color::number)) as char);
            text.push(if point.col + 1 == self.size { '\n' } else { ' ' });
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self})")
    }
}

/// Why a [`Board`] cannot be built or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// This size is not 5 to 32.
    Size(u8),
    /// This many cells fill no square board of 5×5 to 32×32.
    CellCount(usize),
    /// The cell at this point is not 0, 1 or 2.
    Cell(Point),
    /// This point is off the board.
    OffBoard(Point),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(f, "a board is 5×5 to 32×32, not {size}×{size}"),
            Self::CellCount(cells) => write!(f, "{cells} cells fill no board of 5×5 to 32×32"),
            Self::Cell(point) => write!(f, "the cell at {point} is not 0, 1 or 2"),
            Self::OffBoard(point) => write!(f, "{point} is off the board"),
        }
    }
}

impl Error for BoardError {}

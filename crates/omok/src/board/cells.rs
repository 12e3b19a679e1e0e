//! A board from, and to, one byte a cell.

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};

use crate::{Board, BoardError, Color, Point};

impl Board {
    /// A board from its cells, row by row: 0 empty, 1 black, 2 white.
    ///
    /// ```
    /// let board = omok::Board::from_cells(&[
    ///     0, 0, 0, 0, 0,
    ///     0, 2, 2, 2, 2,
    ///     1, 1, 1, 1, 1,
    ///     0, 0, 0, 0, 0,
    ///     0, 0, 0, 0, 0,
    /// ])?;
    /// assert_eq!(board.judge(omok::Rule::Standard).to_string(), "1\n3 1\n");
    /// # Ok::<(), omok::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If the cells fill no square board, or one has another value.
    pub fn from_cells(cells: &[u8]) -> Result<Self, BoardError> {
        from_cells(Level::new(), cells)
    }

    /// The cells, as [`from_cells`](Self::from_cells) takes them.
    pub fn to_cells(&self) -> Vec<u8> {
        self.points().map(|point| self.get(point).map_or(0, Color::number)).collect()
    }
}

#[inline(always)]
pub(crate) fn from_cells(level: Level, cells: &[u8]) -> Result<Board, BoardError> {
    let size = (cells.len() as f32).sqrt() as u8;
    let side = usize::from(size);
    // Filled inside the `Result`: building it outside and moving it in made this 50% slower.
    let mut result = Board::new(size);
    match &mut result {
        Ok(board) if side * side == cells.len() => {
            let padded: [u8; 32];
            let mut loadable = cells;
            if cells.len() < 32 {
                padded = std::array::from_fn(|at| cells.get(at).copied().unwrap_or(0));
                loadable = &padded;
            }
            if !dispatch!(level, simd => fill(simd, loadable, board)) {
                let bad = cells.iter().take_while(|&&cell| cell <= 2).count();
                result = Err(BoardError::Cell(Point::new((bad / side) as u8, (bad % side) as u8)));
            }
        }
        _ => result = Err(BoardError::CellCount(cells.len())),
    }
    result
}

/// Sets the board's stones, and returns whether every cell is 0, 1 or 2.
///
/// A row is loaded as 32 cells, whatever its length, and compared with each colour to give a bit a
/// cell. So `cells` must be at least 32 long.
#[inline(always)]
fn fill<S: Simd>(simd: S, cells: &[u8], board: &mut Board) -> bool {
    let (size, columns) = (usize::from(board.size).min(32), board.columns());
    let (mut row, mut rest) = (0, cells);
    let mut largest = u8x32::splat(simd, 0);
    while row < size && rest.len() >= 32 {
        let vector = u8x32::from_slice(simd, &rest[..32]);
        largest = largest.max(vector);
        for color in Color::ALL {
            board.rows[color as usize][row] =
                vector.simd_eq(color.number()).to_bitmask() as u32 & columns;
        }
        (row, rest) = (row + 1, &rest[size..]);
    }
    // Loading 32 cells from the start of one of the last rows would run past the end. They are
    // all within the last 32 cells, so those are loaded once and their bits dealt out.
    let vector = u8x32::from_slice(simd, &cells[cells.len() - 32..]);
    for color in Color::ALL {
        let mut stones =
            vector.simd_eq(color.number()).to_bitmask().unbounded_shr((32 - rest.len()) as u32);
        for row in &mut board.rows[color as usize][row..size] {
            (*row, stones) = (stones as u32 & columns, stones >> size);
        }
    }
    largest.max(vector).simd_le(2).all_true()
}

/// Writes a bitboard as one byte a point, 1 or 0, at the start of `out`.
///
/// A row is stored as 32 bytes, and the next row overwrites those too many. So up to 27 further
/// bytes of `out`, where it has them, are overwritten too.
#[inline(always)]
pub(crate) fn spread<S: Simd>(simd: S, rows: &[u32; 32], size: u8, out: &mut [u8]) {
    let size = usize::from(size).min(32);
    let (one, zero) = (u8x32::splat(simd, 1), u8x32::splat(simd, 0));
    for (row, &bits) in rows[..size].iter().enumerate() {
        let bytes = mask8x32::from_bitmask(simd, bits.into()).select(one, zero);
        let rest = &mut out[row * size..];
        match rest.get_mut(..32) {
            Some(room) => bytes.store_slice(room),
            None => rest[..size].copy_from_slice(&bytes.as_slice()[..size]),
        }
    }
}

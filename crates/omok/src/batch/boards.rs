//! The winners and the legal points of boards that lie one after another in memory.

use fearless_simd::{Level, dispatch, prelude::*};

use super::sieve::{BLOCK, BOARDS_AHEAD, Sieve};
use crate::{
    Board, BoardError, Color, Point, Rule, Verdict,
    board::{
        bits,
        cells::{from_cells, spread},
    },
    foul::allowed,
    prefetch::{CACHE_LINE, prefetch},
};

/// Boards of one size, a byte a cell.
#[derive(Clone, Copy)]
pub struct Boards<'a> {
    /// The cells of a whole number of boards.
    pub cells: &'a [u8],
    /// The side of each board, from 5 to 32.
    pub size: u8,
}

/// The first cell that is not 0, 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadCell {
    /// Which board, from 0.
    pub board: usize,
    /// Where on it.
    pub point: Point,
}

impl Boards<'_> {
    /// The number of cells on each board.
    const fn area(self) -> usize {
        self.size as usize * self.size as usize
    }

    /// One of the boards.
    pub fn get(self, index: usize) -> Result<Board, BadCell> {
        self.with(Level::new(), index, Board::clone)
    }

    /// Calls `visit` with one of the boards, which saves copying it out.
    #[inline(always)]
    fn with<T>(
        self,
        level: Level,
        index: usize,
        visit: impl FnOnce(&Board) -> T,
    ) -> Result<T, BadCell> {
        match &from_cells(level, &self.cells[index * self.area()..][..self.area()]) {
            Ok(board) => Ok(visit(board)),
            &Err(BoardError::Cell(point)) => Err(BadCell { board: index, point }),
            Err(_) => Err(BadCell { board: index, point: Point::new(0, 0) }),
        }
    }

    /// Writes 0 (nobody), 1, 2 or 3 (both) for each board.
    pub fn winners(self, rule: Rule, out: &mut [u8]) -> Result<(), BadCell> {
        dispatch!(Level::new(), simd => self.winners_with(simd, rule, out))
    }

    #[inline(always)]
    fn winners_with<S: Simd>(self, simd: S, rule: Rule, out: &mut [u8]) -> Result<(), BadCell> {
        let mut sieve = Sieve::EMPTY;
        out.fill(0);
        for (first, out) in (0..).step_by(BLOCK).zip(out.chunks_mut(BLOCK)) {
            let cells = &self.cells[first * self.area()..][..out.len() * self.area()];
            for index in bits(sieve.worth_a_look(simd, cells, self.size)).map(usize::from) {
                out[index] = self.with(
                    simd.level(),
                    first + index,
                    #[inline(always)]
                    |board| match board.judge_with(simd.level(), rule) {
                        Verdict::Nobody => 0,
                        Verdict::Win(five) => five.color.number(),
                        Verdict::Both(_) => 3,
                    },
                )?;
            }
        }
        Ok(())
    }

    /// Writes, for each cell, 1 if it may be played and 0 if not. `turn` gives the colour to move
    /// on a board, by its index; where it gives none, the number of stones tells.
    pub fn legal_masks(
        self,
        rule: Rule,
        turn: impl Fn(usize) -> Option<Color>,
        out: &mut [u8],
    ) -> Result<(), BadCell> {
        dispatch!(Level::new(), simd => {
            for index in 0..self.cells.len() / self.area() {
                for at in (0..self.area()).step_by(CACHE_LINE) {
                    prefetch(simd.level(), self.cells.as_ptr().wrapping_add((index + BOARDS_AHEAD) * self.area() + at));
                }
                self.with(simd.level(), index, #[inline(always)] |board| {
                    let color = turn(index).unwrap_or_else(|| board.turn());
                    let legal = match board.judge_with(simd.level(), rule) {
                        Verdict::Nobody => allowed(simd.level(), board, None, rule, color),
                        _ => [0; 32],
                    };
                    spread(simd, &legal, self.size, &mut out[index * self.area()..]);
                })?;
            }
            Ok(())
        })
    }
}

//! A board's text from its first cell to its last: how each cell is spelled, and what is between.

use std::ops::Range;

use fearless_simd::Level;

use super::{
    line_ends,
    narrowing::{self, Narrowing},
    vectors::Vectors,
};
use crate::{Board, Color, stream::SLACK};

#[derive(Clone)]
pub(super) struct Grid {
    size: u8,
    /// For each cell, the bytes between it and the cell before.
    between: Vec<Vec<u8>>,
    /// How each cell is spelled when it is empty. Corners and star points have their own spellings.
    empty: Vec<Vec<u8>>,
    /// How each colour is spelled, if a stone of it has been seen.
    stones: [Option<Vec<u8>>; 2],
    pub lines: u64,
    reader: Reader,
}

#[derive(Clone)]
enum Reader {
    /// Each cell's value shows in one byte at a fixed place, so vectors can read them.
    Vectors(Vectors),
    /// That is so once the characters of several bytes are narrowed to one.
    Narrowed(Narrowing, Vectors),
    /// The spellings differ in their number of characters or in several, so the cells are read one after another.
    Steps(Vec<Step>),
}

/// One cell, and the bytes before it.
#[derive(Clone)]
struct Step {
    /// The first of those bytes, if there are too many to fit in `choices`.
    skipped: Vec<u8>,
    /// The rest of those bytes and then the cell, for an empty, a black and a white cell.
    choices: [Choice; 3],
}

/// Up to eight bytes, as a little-endian number.
#[derive(Clone, Copy)]
struct Choice {
    bytes: u64,
    mask: u64,
    length: u8,
}

impl Choice {
    fn new(text: &[u8]) -> Self {
        let bytes = text.iter().rev().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte));
        Self {
            bytes,
            mask: !u64::MAX.unbounded_shl(8 * text.len() as u32),
            length: text.len() as u8,
        }
    }
}

impl Grid {
    /// Learns a grid from the places of a board's cells in a text. The board must have an empty
    /// point.
    pub fn new(text: &[u8], cells: &[Range<usize>], board: &Board) -> Option<Self> {
        let values = board.to_cells();
        let spelling = |index: usize| text.get(cells[index].clone()).map(Vec::from);
        // The usual spelling of an empty point is sought from the middle, where box drawing has its
        // commonest one.
        let middle = values.len() / 2;
        let any = |value| {
            spelling((middle..values.len()).chain(0..middle).find(|&at| values[at] == value)?)
        };
        let empty = (0..cells.len()).map(|at| if values[at] == 0 { spelling(at) } else { any(0) });
        let between =
            cells.windows(2).map(|pair| text.get(pair[0].end..pair[1].start).map(Vec::from));
        let between: Vec<_> =
            [Some(Vec::new())].into_iter().chain(between).collect::<Option<_>>()?;
        any(0)?;
        Some(Self {
            size: board.size,
            lines: between.iter().map(|text| line_ends(text)).sum(),
            between,
            empty: empty.collect::<Option<_>>()?,
            stones: [any(1), any(2)],
            reader: Reader::Steps(Vec::new()),
        })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let mut stones = self.stones.iter().zip(&other.stones);
        self.between == other.between
            && stones.all(|(own, other)| own == other || own.is_none() || other.is_none())
    }

    /// This grid could not see how a colour is spelled that `board` lacks, nor an empty point where
    /// it has a stone. Those spellings are taken from an older grid.
    pub fn take_unseen(&mut self, older: &Self, board: &Board) {
        for (own, older) in self.stones.iter_mut().zip(&older.stones) {
            *own = own.take().or_else(|| older.clone());
        }
        for (at, _) in board.to_cells().into_iter().enumerate().filter(|&(_, value)| value != 0) {
            self.empty[at].clone_from(&older.empty[at]);
        }
    }

    /// The colour of all its stones, if the other has not been seen.
    #[inline]
    pub fn only_color(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.stones[!color as usize].is_none())
    }

    pub fn write(&self, board: &Board) -> Vec<u8> {
        self.spell(board.to_cells().into_iter())
    }

    fn spell(&self, values: impl Iterator<Item = u8>) -> Vec<u8> {
        let cells = (0..self.empty.len()).zip(values);
        cells
            .flat_map(|(at, value)| self.between[at].iter().chain(self.spelling(at, value)))
            .copied()
            .collect()
    }

    /// A colour that has not been seen is spelled as the other.
    fn spelling(&self, at: usize, value: u8) -> &[u8] {
        let [black, white] = self.stones.each_ref().map(Option::as_ref);
        let stone = match value {
            0 => None,
            1 => black.or(white),
            _ => white.or(black),
        };
        stone.unwrap_or(&self.empty[at])
    }

    /// Prepares for reading. `None` if no stone has been seen, or the spellings are too long and too
    /// different.
    pub fn compile(&mut self) -> Option<()> {
        self.stones.iter().flatten().next()?;
        self.reader = self.vectors().or_else(|| self.steps())?;
        Some(())
    }

    fn vectors(&self) -> Option<Reader> {
        let spellings = self.empty.iter().chain(self.stones.iter().flatten()).map(Vec::as_slice);
        let narrowing = Narrowing::new(spellings.clone())?;
        let length = |spelling| narrowing.whole(spelling).map(|narrowed| narrowed.len());
        let first = length(&self.empty[0]);
        spellings.map(length).all(|length| length == first).then_some(())?;
        let filled = [0, 1, 2].map(|value| self.spell(std::iter::repeat(value)));
        if narrowing.is_needless() {
            return Vectors::new(&filled, self.size).map(Reader::Vectors);
        }
        let [empty, black, white] = filled.map(|text| narrowing.whole(&text));
        let vectors = Vectors::new(&[empty?, black?, white?], self.size)?;
        (vectors.length <= narrowing::LONGEST).then_some(Reader::Narrowed(narrowing, vectors))
    }

    fn steps(&self) -> Option<Reader> {
        let step = |at: usize| {
            let spellings = [0, 1, 2].map(|value| self.spelling(at, value));
            let room = 8usize.checked_sub(spellings.iter().map(|it| it.len()).max()?)?;
            let (skipped, rest) =
                self.between[at].split_at(self.between[at].len().saturating_sub(room));
            let choices = spellings.map(|spelling| Choice::new(&[rest, spelling].concat()));
            Some(Step { skipped: skipped.into(), choices })
        };
        (0..self.empty.len()).map(step).collect::<Option<_>>().map(Reader::Steps)
    }

    /// Reads the start of `padded` into `board`, and returns its length.
    #[inline]
    pub fn read(&self, level: Level, padded: &[u8], board: &mut Board) -> Option<usize> {
        if board.size != self.size {
            *board = Board::new(self.size).ok()?;
        }
        let length = match &self.reader {
            Reader::Vectors(vectors) => vectors.read(level, padded, board),
            Reader::Narrowed(narrowing, vectors) => {
                narrowing
                    .start(level, padded, vectors.length, |text| vectors.read(level, text, board))
            }
            Reader::Steps(steps) => walk(steps, padded, board),
        }?;
        if let Some(color) = self.only_color() {
            // Both colours were given the one spelling, so a stone may have been read as either.
            let stones = std::array::from_fn(|row| board.rows[0][row] | board.rows[1][row]);
            (board.rows[color as usize], board.rows[!color as usize]) = (stones, [0; 32]);
        }
        // A board whose first row has no empty point is left to the general reader, which might
        // read it differently.
        (board.row(Color::Black, 0) | board.row(Color::White, 0) != board.columns())
            .then_some(length)
    }
}

/// Stones come at random, so a cell's length is chosen by arithmetic: a branch would be mispredicted.
fn walk(steps: &[Step], padded: &[u8], board: &mut Board) -> Option<usize> {
    let mut at = 0;
    for (row, steps) in steps.chunks(board.size.into()).enumerate() {
        let (mut black, mut white, mut is_known) = (0, 0, true);
        for (col, Step { skipped, choices }) in steps.iter().enumerate() {
            if !skipped.is_empty() {
                at += padded.get(at..)?.starts_with(skipped).then_some(skipped.len())?;
            }
            let next = u64::from_le_bytes(*padded.get(at..)?.first_chunk()?);
            let is = |value: usize| next & choices[value].mask == choices[value].bytes;
            let (is_empty, is_black, is_white) = (is(0), is(1), is(2));
            let is_white = is_white & !is_black;
            let lengths =
                u32::from_le_bytes([choices[0].length, choices[1].length, choices[2].length, 0]);
            at += usize::from(
                (lengths >> (8 * u32::from(is_black) + 16 * u32::from(is_white))) as u8,
            );
            is_known &= is_empty | is_black | is_white;
            black |= u32::from(is_black) << col;
            white |= u32::from(is_white) << col;
        }
        (board.rows[0][row], board.rows[1][row]) = is_known.then_some((black, white))?;
    }
    (at + SLACK <= padded.len()).then_some(at)
}

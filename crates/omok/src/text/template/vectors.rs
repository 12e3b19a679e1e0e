//! Reads a grid in which every cell is told by one byte at a fixed place, 32 bytes at a time.
//!
//! First the bytes that are no cells are compared with the template's. Then the cells are shuffled
//! together, sixteen into each half of a vector, and compared with the three spellings:
//!
//! ```text
//! text      0 , 1 , 0 , 2 , 1 ⏎
//! shuffled  0 1 0 2 1
//! black     0 1 0 0 1    a bit for each cell, which is how a board keeps its rows
//! ```

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};

use crate::{Board, stream::SLACK};

const HALF: usize = 16;
const LANES: usize = 32;

#[derive(Clone)]
pub(super) struct Vectors {
    pub length: usize,
    frame: Vec<Frame>,
    /// The loads that gather the cells. Each vector of cells takes the same number of them.
    loads: Vec<Load>,
    loads_a_vector: usize,
    cells: Vec<Cells>,
}

/// What 32 bytes of the text must be.
#[derive(Clone)]
struct Frame {
    bytes: [u8; LANES],
    /// 0xff for the bytes that are compared, and 0 for cells and for what is past the grid.
    mask: [u8; LANES],
}

/// Sixteen bytes of text for each half of a vector, and where the cells among them go.
#[derive(Clone, Default)]
struct Load {
    from: [u32; 2],
    /// For each lane, which of its half's bytes it takes, and 0xff in `mask` if it takes one.
    indexes: [u8; LANES],
    mask: [u8; LANES],
}

/// A vector of cells: one row, or two rows of a board that is at most sixteen wide.
#[derive(Clone)]
struct Cells {
    /// The byte that each lane has if it is empty, black or white.
    spellings: [[u8; LANES]; 3],
}

/// A lane that is no cell is loaded as 0, and so passes for an empty one.
const NO_CELLS: Cells = Cells { spellings: [[0; LANES], [0xff; LANES], [0xff; LANES]] };

impl Vectors {
    /// Prepares from three texts of the grid: all empty, all black and all white. They have one
    /// length. `None` unless each cell's spellings differ in just one byte.
    pub fn new(filled: &[Vec<u8>; 3], size: u8) -> Option<Self> {
        let ([empty, black, white], size) = (filled, usize::from(size));
        let is_cell = |at: usize| empty[at] != black[at] || empty[at] != white[at];
        let places: Vec<_> = (0..empty.len()).filter(|&at| is_cell(at)).collect();
        (places.len() == size * size).then_some(())?;

        let frame = (0..empty.len()).step_by(LANES).map(|start| Frame {
            bytes: std::array::from_fn(|lane| empty.get(start + lane).copied().unwrap_or(0)),
            mask: std::array::from_fn(|lane| {
                if start + lane < empty.len() && !is_cell(start + lane) { 0xff } else { 0 }
            }),
        });
        let halves: Vec<_> = places.chunks(size).flat_map(|row| row.chunks(HALF)).collect();
        let (mut all_loads, mut all_cells) = (Vec::new(), Vec::new());
        for pair in halves.chunks(2) {
            let (mut loads, mut cells) = (Vec::<Load>::new(), NO_CELLS);
            for (half, places) in pair.iter().enumerate() {
                let (mut load, mut from) = (0, places[0]);
                for (lane, &at) in (HALF * half..).zip(*places) {
                    if at >= from + HALF {
                        load += 1;
                        from = at;
                    }
                    loads.resize(loads.len().max(load + 1), Load::default());
                    loads[load].from[half] = from as u32;
                    loads[load].indexes[lane] = (at - from) as u8;
                    loads[load].mask[lane] = 0xff;
                    (0..3).for_each(|value| cells.spellings[value][lane] = filled[value][at]);
                }
            }
            all_loads.push(loads);
            all_cells.push(cells);
        }
        let most = all_loads.iter().map(Vec::len).max()?;
        all_loads.iter_mut().for_each(|loads| loads.resize(most, Load::default()));
        Some(Self {
            length: empty.len(),
            frame: frame.collect(),
            loads: all_loads.concat(),
            loads_a_vector: most,
            cells: all_cells,
        })
    }

    /// Reads the start of `padded` into a board of the right size, and returns its length.
    #[inline]
    pub fn read(&self, level: Level, padded: &[u8], board: &mut Board) -> Option<usize> {
        let text = padded.get(..self.length + SLACK)?;
        // With the usual numbers of loads spelled out, the compiler unrolls the innermost loop.
        let is_read = dispatch!(level, simd => self.has_frame(simd, text) && match self.loads_a_vector {
            1 => self.read_cells(simd, text, 1, board),
            2 => self.read_cells(simd, text, 2, board),
            loads => self.read_cells(simd, text, loads, board),
        });
        is_read.then_some(self.length)
    }

    #[inline(always)]
    fn has_frame<S: Simd>(&self, simd: S, text: &[u8]) -> bool {
        let vector = |bytes: &[u8; LANES]| u8x32::from_slice(simd, bytes);
        let mut differences = u8x32::splat(simd, 0);
        for (frame, text) in self.frame.iter().zip(text.as_chunks().0) {
            differences |= (vector(text) ^ vector(&frame.bytes)) & vector(&frame.mask);
        }
        differences.simd_eq(0).all_true()
    }

    /// Returns whether every cell has one of its three spellings.
    #[inline(always)]
    fn read_cells<S: Simd>(&self, simd: S, text: &[u8], loads: usize, board: &mut Board) -> bool {
        let vector = |bytes: &[u8; LANES]| u8x32::from_slice(simd, bytes);
        let half = |from: u32| u8x16::from_slice(simd, &text[from as usize..from as usize + HALF]);
        let (mut are_known, [black_rows, white_rows]) =
            (u8x32::splat(simd, 0).simd_eq(0), &mut board.rows);
        let vectors = self.cells.iter().zip(self.loads.chunks_exact(loads));
        for ((cells, loads), (black_row, white_row)) in
            vectors.zip(black_rows.iter_mut().zip(white_rows.iter_mut()))
        {
            let mut found = u8x32::splat(simd, 0);
            for load in loads {
                let bytes = half(load.from[0]).combine(half(load.from[1]));
                found |=
                    bytes.swizzle_dyn_within_blocks(vector(&load.indexes)) & vector(&load.mask);
            }
            let is = |value: usize| found.simd_eq(vector(&cells.spellings[value]));
            are_known &= is(0) | is(1) | is(2);
            *black_row = is(1).to_bitmask() as u32;
            *white_row = is(2).to_bitmask() as u32;
        }
        if usize::from(board.size) <= HALF {
            // Each vector held two rows.
            for rows in &mut board.rows {
                let pairs: [u32; HALF / 2] = std::array::from_fn(|pair| rows[pair]);
                for (row, bits) in rows[..HALF].iter_mut().enumerate() {
                    *bits = pairs[row / 2] >> (HALF * (row % 2)) & 0xffff;
                }
                rows[board.size.into()..HALF].fill(0);
            }
        }
        are_known.all_true()
    }
}

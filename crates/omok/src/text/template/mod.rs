//! The fast path. A large file repeats one layout, so a board that the general reader has read leaves a
//! template, and the boards after it are only compared with that.
//!
//! ```text
//! {"id": 17, "rows": [[0, 1, 0, 0, 2], … [0, 0, 0, 0, 0]], "winner": "black"}⏎
//! └────── lead ──────┘└──────────────── grid ──────────┘└─────── tail ───────┘
//! ```
//!
//! The lead starts after the last line of the board before, so titles are part of it. A template
//! decides nothing about what is a board: before it is used, it writes some boards, and the general
//! reader must read those back.

mod grid;
mod narrowing;
mod pattern;
mod vectors;

use fearless_simd::Level;

use super::{
    finder::Finder,
    groups::Gathered,
    spellings::Spellings,
    square::{Layout, Read},
};
use crate::{
    Board, Color,
    stream::{Lines, SLACK, line_ends},
};
use grid::Grid;
use pattern::Pattern;

/// How many different leads are kept, and how many tails.
const MOST_PATTERNS: usize = 8;

/// What is known of a layout.
#[derive(Clone)]
pub(super) struct Template {
    pub layout: Layout,
    grid: Grid,
    /// The texts that have come before and after the grid, the latest first.
    leads: Vec<Pattern>,
    tails: Vec<Pattern>,
}

/// The text of one board, as a template has matched it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Unit {
    /// Its length in bytes.
    pub bytes: usize,
    /// Its lines, and how many of them come before the board's first.
    pub(super) lines: u64,
    pub(super) lead_lines: u64,
    /// Whether its lead has something, such as a title, that makes the boards before it sure.
    pub confirms_earlier: bool,
    /// Whether its tail has something that makes this board sure, and those before it.
    pub confirms_itself: bool,
}

impl Template {
    /// Reads the board at the start of `padded`, which is a text and then [`SLACK`] more bytes.
    #[inline]
    pub fn read(&self, level: Level, padded: &[u8], board: &mut Board) -> Option<Unit> {
        let text = &padded[..padded.len() - SLACK];
        self.leads.iter().find_map(|lead| {
            let start = lead.length_in(text)?;
            let end = start + self.grid.read(level, &padded[start..], board)?;
            let mut tails = self.tails.iter();
            let (tail, length) = tails.find_map(|it| Some((it, it.length_in(&text[end..])?)))?;
            Some(Unit {
                bytes: end + length,
                lines: lead.lines + self.grid.lines + tail.lines,
                lead_lines: lead.lines,
                confirms_earlier: lead.ends_block,
                confirms_itself: tail.ends_block,
            })
        })
    }

    /// A template of the board that was `read` from `text`, which starts at `position` in the whole.
    /// It keeps what the `old` one knows, if that has the same grid.
    pub fn learn(
        old: Option<&Self>,
        (text, position): (&[u8], u64),
        (read, layout): (&Read, Layout),
        spellings: &Spellings,
    ) -> Option<Self> {
        let within = |at: u64| at.checked_sub(position).map(|at| at as usize);
        let cells = read.cells.iter().map(|cell| Some(within(cell.start)?..within(cell.end)?));
        let cells: Vec<_> = cells.collect::<Option<_>>()?;
        let (lead, tail) = (text.get(..cells[0].start)?, text.get(cells.last()?.end..)?);
        let mut grid = Grid::new(text, &cells, &read.board)?;
        let old = old.filter(|old| old.layout == layout && grid.is_like(&old.grid));
        let (mut leads, mut tails) = (Vec::new(), Vec::new());
        if let Some(old) = old {
            grid.take_unseen(&old.grid, &read.board);
            leads = old.leads.clone();
            tails = old.tails.clone();
        }
        grid.compile()?;
        let [lead, tail] = [(&mut leads, lead), (&mut tails, tail)].map(|(patterns, text)| {
            let like = patterns.iter().position(|it| it.is_like(text));
            let pattern =
                like.map_or_else(|| Pattern::new(text), |at| patterns.remove(at).widened(text));
            patterns.insert(0, pattern);
            patterns.truncate(MOST_PATTERNS);
            patterns[0].most_like_a_row(text)
        });
        let mut template = Self { layout, grid, leads, tails };
        template.try_out(&lead, &tail, &read.board, spellings).then_some(template)
    }

    /// Tests the template: it writes boards with this lead and tail, and the general reader must
    /// read them back. That also shows whether the lead or the tail ends a block. Each colour is
    /// tried alone too, since a spelling may be in doubt only then, as `o` is beside `0`.
    fn try_out(&mut self, lead: &[u8], tail: &[u8], sample: &Board, spellings: &Spellings) -> bool {
        let only = |colors: &[Color]| {
            let mut board = sample.clone();
            for (index, point) in sample.points().enumerate() {
                let stone = colors.get(index % 7);
                board.put(point, stone.map(|&color| self.grid.only_color().unwrap_or(color)));
            }
            board
        };
        let boards = [&Color::ALL[..], &[Color::Black], &[Color::White], &[]].map(only);
        let units = boards.each_ref().map(|board| [lead, &self.grid.write(board), tail].concat());
        let text = units.concat();

        let (mut lines, mut finder) = (Lines::new(&text[..]), Finder::new(spellings.clone()));
        let mut found = Vec::new();
        while lines.line().is_some() {
            finder.take_line(&mut lines);
            while let Some(next) = finder.next() {
                match next {
                    Gathered::Board(read) => found.push(read.board),
                    Gathered::Whole if found.len() > 1 => {}
                    Gathered::Whole if lines.position() == units[0].len() as u64 => {
                        self.tails[0].ends_block = true;
                    }
                    Gathered::Whole => self.leads[0].ends_block = true,
                    Gathered::Withheld | Gathered::Damage(_) => return false,
                }
            }
        }
        found == boards && !finder.is_gathering() && finder.groups.is_settled()
    }
}

/// A template for boards whose texts all have the same length, so that threads can share a file by
/// arithmetic. It is for the `omok` command, and is no stable interface.
pub struct Stride {
    pub(super) template: Template,
    pub(super) level: Level,
    /// What each board's text is like.
    pub unit: Unit,
}

impl Stride {
    /// Reads the board at the start of `padded`, which is a text and then [`SLACK`] more bytes.
    /// Returns whether it is one of this stride.
    #[inline]
    pub fn read(&self, padded: &[u8], board: &mut Board) -> bool {
        self.template.read(self.level, padded, board) == Some(self.unit)
    }
}

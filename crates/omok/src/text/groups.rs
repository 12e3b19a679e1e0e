//! Step 3: gathers neighbouring rows of the same form into groups, each of which should be a board.
//!
//! Boards that touch, with no title or blank line between them, make a *block*. If a row is lost in a
//! block, every later board is shifted by a row, and that shows only where the block ends with too
//! few. So a board is first found unsure, and [`Found::Whole`] follows when its block ends whole.

use std::{collections::VecDeque, mem};

use super::{
    error::{Cause, ReadError},
    prose::Prose,
    row::{Kind, Row},
    square::{Layout, Read, Square},
};

/// The most lines in a group: a board with a few rulers after every row.
const LARGEST_GROUP: usize = 256;

pub(super) enum Found {
    /// A board. It is not sure yet: a later line may show that it lost a row.
    Board(Box<Read>),
    /// All the boards so far are sure.
    Whole,
    /// The boards that are not sure are withdrawn.
    Damage(ReadError),
}

/// A block that has not ended.
#[derive(Default)]
struct Block {
    boards: u64,
    /// How many of those boards are not sure yet, and the line on which the first of them starts.
    unsure: u64,
    unsure_from: u64,
    /// The error for a board that had the right number of rows and could not be read. It is held
    /// until the block ends, since that tells whether the boards before it are sure.
    damage: Option<ReadError>,
    /// Set if the last board had a blank line inside it. If another row follows at once, that line
    /// was more likely the board's end, and this is the error.
    if_touched: Option<ReadError>,
}

#[derive(Default)]
pub(super) struct Groups {
    pub found: VecDeque<Found>,
    /// The lines of the group so far, rulers among them.
    rows: Vec<Row>,
    /// How many blank lines have come since the last of those rows, or since the last board.
    blanks: usize,
    /// The layout of the last board.
    pub previous: Option<Layout>,
    /// Whether a group has been completed since this was last cleared, whether or not it could be
    /// read.
    pub has_had_square: bool,
    block: Option<Block>,
    /// Whether the current group follows the block's last board with nothing between them.
    touches: bool,
    /// Whether a spreadsheet's empty row, `,,,,`, counts as a blank line here. It does where empty
    /// points are spelled out.
    is_padded: bool,
    prose: Prose,
}

impl Groups {
    #[inline]
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn push(&mut self, row: Row) {
        let is_padding = self.is_padded && row.kind == Kind::Bare && row.filled == 0;
        self.is_padded &= is_padding;
        let is_in_array = self.rows.last().is_some_and(|last| last.origin.listed);
        match row.kind {
            _ if is_padding || row.kind == Kind::Blank => {
                self.blanks += 1;
                if !self.touches && self.previous.is_some_and(|it| self.blanks > it.spacing) {
                    self.end_block();
                }
                self.pass_over(&row);
            }
            Kind::Cells | Kind::Bare => self.add(row),
            Kind::Ruler | Kind::Code => self.pass_over(&row),
            Kind::Title if is_in_array && row.origin.commented => {}
            _ => {
                self.close();
                self.pass_over(&row);
            }
        }
    }

    fn add(&mut self, mut row: Row) {
        row.blanks_before = mem::take(&mut self.blanks);
        // Three equal lines in a row that could be rulers are no frame, but rows with no stones.
        // The exception is a spreadsheet's empty rows.
        let is_from_spreadsheet = row.text.chars().all(|c| matches!(c, ',' | ';' | '\t'));
        let like_it = self.rows.iter().rev().take_while(|it| it.form == row.form);
        if !is_from_spreadsheet && like_it.count() >= 2 {
            row.kind = Kind::Cells;
        }
        if row.kind == Kind::Cells && !self.takes(&row) || self.rows.len() == LARGEST_GROUP {
            // Rulers at the group's end may be the new board's first rows.
            let is_empty_row = |it: &Row| row.form.has_empty_row(it.form);
            let last_row = self.rows.iter().rposition(|it| it.kind == Kind::Cells);
            let mut rulers = last_row.map_or(0, |last| last + 1)..self.rows.len();
            let first = rulers.find(|&at| is_empty_row(&self.rows[at])).unwrap_or(self.rows.len());
            let rulers = self.rows.split_off(first);
            self.close_group();
            self.rows = rulers;
        }
        if self.block.is_some() && !self.touches {
            match self.previous.is_some_and(|previous| previous.goes_on_with(&row)) {
                true => self.touches = true,
                false if row.kind == Kind::Cells => self.end_block(),
                false => {}
            }
        }
        self.is_padded =
            row.kind == Kind::Cells && row.form.slips == 0 && row.form.spells_empty_points();
        self.rows.push(row);
        if let Some(square) = Square::if_complete(&self.rows) {
            let (read, layout, if_touched) =
                (square.read(), square.layout, square.broken_by_blank());
            self.complete(read, layout, if_touched);
        }
    }

    /// Whether a row belongs to the group. What is plainly a board takes any row that touches it, so
    /// that the error can say what is wrong with that row.
    fn takes(&self, row: &Row) -> bool {
        let last = self.rows.iter().rfind(|it| it.kind == Kind::Cells);
        let is_apart = row.blanks_before > 0;
        last.is_none_or(|last| {
            last.form.is_like(row.form, is_apart)
                || !is_apart && !row.is_flat() && Square::of(&self.rows).is_plainly_a_board()
        })
    }

    fn complete(
        &mut self,
        read: Result<Read, ReadError>,
        layout: Layout,
        if_touched: Option<ReadError>,
    ) {
        let earlier = self.block.as_mut().and_then(|block| block.if_touched.take());
        if self.touches && (earlier.is_some() || if_touched.is_some()) {
            return self.close_as(earlier.or_else(|| self.error_of_group()));
        } else if let Some(previous) = self.previous.filter(|_| layout.is_flat)
            && let Some(error) = previous.flat_line_in_doubt(&self.rows, self.touches)
        {
            return self.refuse(error);
        } else if !self.touches || layout.is_flat && read.is_ok() {
            self.end_block();
        }
        self.rows.clear();
        (self.previous, self.touches, self.prose) = (Some(layout), false, Prose::default());
        (self.is_padded, self.has_had_square) = (!layout.has_blank_cells, true);
        match read {
            Ok(read) => {
                if self.count_boards(1, read.first_line) {
                    self.found.push_back(Found::Board(Box::new(read)));
                }
            }
            Err(error) => match self.block.as_mut().filter(|block| block.unsure > 0) {
                Some(block) if !layout.is_flat => drop(block.damage.get_or_insert(error)),
                _ => return self.refuse(error),
            },
        }
        self.block.get_or_insert_default().if_touched = if_touched;
    }

    /// Adds boards to the block. Returns whether they are to be given out, which they are not after
    /// damage.
    #[inline]
    pub fn count_boards(&mut self, count: u64, first_line: u64) -> bool {
        let block = self.block.get_or_insert_default();
        block.boards += count;
        if block.damage.is_none() {
            block.unsure_from = if block.unsure == 0 { first_line } else { block.unsure_from };
            block.unsure += count;
        }
        block.damage.is_none()
    }

    /// Whether nothing that has come so far can affect how the next board is read.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.rows.is_empty() && self.block.as_ref().is_none_or(|it| it.if_touched.is_none())
    }

    /// Whether damage waits for the block's end.
    pub fn has_damage(&self) -> bool {
        self.block.as_ref().is_some_and(|block| block.damage.is_some())
    }

    /// The line of the first board that is unsure only because more rows might follow.
    pub fn unsure_from(&self) -> Option<u64> {
        self.block
            .as_ref()
            .filter(|block| block.unsure > 0 && !self.touches)
            .map(|it| it.unsure_from)
    }

    /// Declares the block's boards sure, as when the input pauses after one.
    #[inline]
    pub fn confirm(&mut self) {
        if let Some(block) = self.block.as_mut().filter(|block| block.unsure > 0) {
            block.unsure = 0;
            self.found.push_back(Found::Whole);
            if let Some(damage) = block.damage.take() {
                self.found.push_back(Found::Damage(damage));
            }
        }
    }

    #[inline]
    pub fn end_block(&mut self) {
        self.confirm();
        self.block = None;
    }

    /// Ends the group and the block, as a title does.
    pub fn close(&mut self) {
        self.close_group();
        self.end_block();
    }

    fn close_group(&mut self) {
        self.close_as(self.error_of_group());
    }

    /// The error for a group that has ended, unless it is only titles and rulers.
    fn error_of_group(&self) -> Option<ReadError> {
        let block = self.block.as_ref().filter(|_| self.touches);
        self.has_rows()
            .then(|| Square::of(&self.rows))?
            .shortfall(self.previous, block.map(|it| it.boards))
    }

    fn close_as(&mut self, error: Option<ReadError>) {
        let earlier = self.block.as_mut().and_then(|block| block.if_touched.take());
        match error {
            Some(error) => self.refuse(earlier.filter(|_| self.touches).unwrap_or(error)),
            None => mem::take(&mut self.rows).iter().for_each(|row| self.pass_over(row)),
        }
    }

    fn pass_over(&mut self, row: &Row) {
        let is_cut_off = self.previous.is_some_and(|previous| previous.is_cut_off(row));
        if let Some(error) = self.prose.add(row) {
            self.refuse(error);
        } else if is_cut_off {
            self.refuse(row.place(row.text.len()).error(Cause::CutOff));
        }
    }

    /// Gives an error, and starts afresh. It withdraws the block's boards if the group touches them.
    pub fn refuse(&mut self, mut error: ReadError) {
        if !self.touches {
            self.end_block();
        } else if let Some(block) = self.block.take() {
            error = block.damage.unwrap_or(error).withholding(block.unsure, block.unsure_from);
        }
        self.found.push_back(Found::Damage(error));
        *self = Self { found: mem::take(&mut self.found), ..Self::default() };
    }
}

//! Step 3: gathers neighbouring rows of the same form into groups, each of which should be a board.
//!
//! Boards that touch, with no title or blank line between them, make a *block*. If a row is lost in a
//! block, every later board is shifted by a row, and that shows only where the block ends with too
//! few. So a board is first found unsure, and [`Gathered::Whole`] follows when its block ends whole.

use std::{collections::VecDeque, mem};

use super::{
    error::{Cause, ReadError},
    prose::Prose,
    row::{Kind, Row},
    square::{Layout, Read, Square},
};

/// The most lines in a group: a board with a few rulers after every row.
const LARGEST_GROUP: usize = 256;

pub(super) enum Gathered {
    /// A board. It is not sure yet: a later line may show that it lost a row.
    Board(Box<Read>),
    /// A square that is not given out, since it or an earlier board of its block is damaged.
    Withheld,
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

/// Where the lines so far stand to a block.
#[derive(Default)]
enum Stage {
    #[default]
    NoBlock,
    /// The block's last board has ended, and no row has followed it directly.
    AfterBoard(Block),
    /// The current group follows the block's last board with nothing between them.
    Touching(Block),
}

/// What a spreadsheet's empty row, `,,,,`, is at this place.
#[derive(Clone, Copy, Default, PartialEq)]
enum EmptyFields {
    /// A row with no stones, where blanks may be cells.
    #[default]
    AreRow,
    /// A blank line, where the lines above it spell their empty points out.
    AreBlankLine,
}

#[derive(Default)]
pub(super) struct Groups {
    pub found: VecDeque<Gathered>,
    /// The lines of the group so far, rulers among them.
    rows: Vec<Row>,
    /// How many blank lines have come since the last of those rows, or since the last board.
    blanks: usize,
    /// The layout of the last board.
    pub previous: Option<Layout>,
    stage: Stage,
    empty_fields: EmptyFields,
    prose: Prose,
}

impl Stage {
    #[inline]
    fn block(&self) -> Option<&Block> {
        match self {
            Self::NoBlock => None,
            Self::AfterBoard(block) | Self::Touching(block) => Some(block),
        }
    }

    #[inline]
    fn block_mut(&mut self) -> Option<&mut Block> {
        match self {
            Self::NoBlock => None,
            Self::AfterBoard(block) | Self::Touching(block) => Some(block),
        }
    }

    fn is_touching(&self) -> bool {
        matches!(self, Self::Touching(_))
    }

    /// Notes that a board has ended. Returns its block, which is a new one if there was none.
    #[inline]
    fn end_board(&mut self) -> &mut Block {
        if !matches!(self, Self::AfterBoard(_)) {
            *self = Self::AfterBoard(self.block_mut().map(mem::take).unwrap_or_default());
        }
        self.block_mut().expect("a board has just ended")
    }
}

impl EmptyFields {
    fn under(spells_empty_points: bool) -> Self {
        if spells_empty_points { Self::AreBlankLine } else { Self::AreRow }
    }
}

impl Groups {
    #[inline]
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn push(&mut self, row: Row) {
        let has_only_empty_fields = row.kind == Kind::Bare && row.filled == 0;
        if !has_only_empty_fields {
            self.empty_fields = EmptyFields::AreRow;
        }
        match row.kind {
            Kind::Blank => self.add_blank(&row),
            Kind::Bare if self.empty_fields == EmptyFields::AreBlankLine => self.add_blank(&row),
            Kind::Cells | Kind::Bare => self.add(row),
            Kind::Ruler | Kind::Code => self.pass_over(&row),
            Kind::Title if self.is_comment_in_array(&row) => {}
            Kind::Title | Kind::End => {
                self.close();
                self.pass_over(&row);
            }
        }
    }

    /// Whether a line is such as `// the five`, right under `[1, 1, 1, 1, 1],`.
    fn is_comment_in_array(&self, row: &Row) -> bool {
        row.origin.commented && self.rows.last().is_some_and(|last| last.origin.listed)
    }

    /// A block ends at more blank lines than its last board has between its own rows.
    fn add_blank(&mut self, row: &Row) {
        self.blanks += 1;
        if !self.stage.is_touching() && self.previous.is_some_and(|it| self.blanks > it.spacing) {
            self.end_block();
        }
        self.pass_over(row);
    }

    fn add(&mut self, mut row: Row) {
        row.blanks_before = mem::take(&mut self.blanks);
        if self.is_third_of_its_form(&row) {
            row.kind = Kind::Cells;
        }
        if row.kind == Kind::Cells && !self.takes(&row) || self.rows.len() == LARGEST_GROUP {
            self.start_group_for(&row);
        }
        if let Stage::AfterBoard(block) = &mut self.stage {
            if self.previous.is_some_and(|previous| previous.goes_on_with(&row)) {
                self.stage = Stage::Touching(mem::take(block));
            } else if row.kind == Kind::Cells {
                self.end_block();
            }
        }
        let is_sound = row.kind == Kind::Cells && row.form.slips == 0;
        self.empty_fields = EmptyFields::under(is_sound && row.form.spells_empty_points());
        self.rows.push(row);
        if let Some(square) = Square::if_complete(&self.rows) {
            self.complete(square.read(), square.layout, square.broken_by_blank());
        }
    }

    /// Three lines such as `- - - - -` in a row are no frame, but rows with no stones. That does not
    /// hold for a spreadsheet's `,,,,`, of which a sheet may have any number.
    fn is_third_of_its_form(&self, row: &Row) -> bool {
        let is_from_spreadsheet = row.text.chars().all(|c| matches!(c, ',' | ';' | '\t'));
        let like_it = self.rows.iter().rev().take_while(|it| it.form == row.form);
        !is_from_spreadsheet && like_it.count() >= 2
    }

    /// Whether a row belongs to the group. What is plainly a board takes any row that touches it, so
    /// that the error can say what is wrong with that row. A board on one line belongs to no rows
    /// above it, which may be the halves of another such line.
    fn takes(&self, row: &Row) -> bool {
        let Some(last) = self.rows.iter().rfind(|it| it.kind == Kind::Cells) else { return true };
        let is_apart = row.blanks_before > 0;
        let touches_board = || !is_apart && Square::of(&self.rows).is_plainly_a_board();
        !row.is_flat() && (last.form.is_like(row.form, is_apart) || touches_board())
    }

    /// Closes the group, except for the rulers at its end that may be empty rows above this `row`.
    fn start_group_for(&mut self, row: &Row) {
        let is_empty_row = |it: &Row| row.form.has_empty_row(it.form);
        let last_row = self.rows.iter().rposition(|it| it.kind == Kind::Cells);
        let mut rulers = last_row.map_or(0, |last| last + 1)..self.rows.len();
        let first = rulers.find(|&at| is_empty_row(&self.rows[at])).unwrap_or(self.rows.len());
        let rulers = self.rows.split_off(first);
        self.close_group();
        self.rows = rulers;
    }

    fn complete(
        &mut self,
        read: Result<Read, ReadError>,
        layout: Layout,
        if_touched: Option<ReadError>,
    ) {
        let touches = self.stage.is_touching();
        let earlier = self.stage.block_mut().and_then(|block| block.if_touched.take());
        if touches && (earlier.is_some() || if_touched.is_some()) {
            return self.close_as(earlier.or_else(|| self.error_of_group()));
        } else if let Some(previous) = self.previous.filter(|_| layout.is_flat)
            && let Some(error) = previous.flat_line_in_doubt(&self.rows, touches)
        {
            return self.refuse(error);
        } else if !touches || layout.is_flat && read.is_ok() {
            self.end_block();
        }
        self.rows.clear();
        self.previous = Some(layout);
        self.prose = Prose::default();
        self.empty_fields = EmptyFields::under(!layout.has_blank_cells);
        let block = self.stage.end_board();
        block.if_touched = if_touched;
        match read {
            Ok(read) => {
                let is_wanted = self.count_boards(1, read.first_line);
                let board =
                    if is_wanted { Gathered::Board(Box::new(read)) } else { Gathered::Withheld };
                self.found.push_back(board);
            }
            Err(error) if block.unsure > 0 && !layout.is_flat => {
                block.damage.get_or_insert(error);
                self.found.push_back(Gathered::Withheld);
            }
            Err(error) => self.refuse(error),
        }
    }

    /// Adds boards to the block. Returns whether they are to be given out, which they are not after
    /// damage.
    #[inline]
    pub fn count_boards(&mut self, count: u64, first_line: u64) -> bool {
        let block = self.stage.end_board();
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
        self.rows.is_empty() && self.stage.block().is_none_or(|it| it.if_touched.is_none())
    }

    /// Whether damage waits for the block's end.
    pub fn has_damage(&self) -> bool {
        self.stage.block().is_some_and(|block| block.damage.is_some())
    }

    /// The line of the first board that is unsure only because more rows might follow.
    pub fn unsure_from(&self) -> Option<u64> {
        match &self.stage {
            Stage::AfterBoard(block) if block.unsure > 0 => Some(block.unsure_from),
            _ => None,
        }
    }

    /// Declares the block's boards sure, as when the input pauses after one.
    #[inline]
    pub fn confirm(&mut self) {
        if let Some(block) = self.stage.block_mut().filter(|block| block.unsure > 0) {
            block.unsure = 0;
            self.found.push_back(Gathered::Whole);
            if let Some(damage) = block.damage.take() {
                self.found.push_back(Gathered::Damage(damage));
            }
        }
    }

    #[inline]
    pub fn end_block(&mut self) {
        self.confirm();
        self.stage = Stage::NoBlock;
    }

    /// Ends everything, because the text has ended or a game has come. Lines such as `2022.10.01`
    /// above five games are not five rows of one board.
    pub fn interrupt(&mut self) {
        self.close();
        self.prose = Prose::default();
    }

    /// Ends the group and the block, as a title does.
    fn close(&mut self) {
        self.close_group();
        self.end_block();
    }

    fn close_group(&mut self) {
        self.close_as(self.error_of_group());
    }

    /// The error for a group that has ended, unless it is only titles and rulers.
    fn error_of_group(&self) -> Option<ReadError> {
        let touched = self.stage.block().filter(|_| self.stage.is_touching());
        let square = self.has_rows().then(|| Square::of(&self.rows))?;
        square.shortfall(self.previous, touched.map(|block| block.boards))
    }

    fn close_as(&mut self, error: Option<ReadError>) {
        let earlier = self.stage.block_mut().and_then(|block| block.if_touched.take());
        match error {
            Some(error) => {
                self.refuse(earlier.filter(|_| self.stage.is_touching()).unwrap_or(error))
            }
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
        if let Stage::Touching(block) = &mut self.stage {
            error =
                block.damage.take().unwrap_or(error).withholding(block.unsure, block.unsure_from);
        } else {
            self.end_block();
        }
        self.found.push_back(Gathered::Damage(error));
        *self = Self { found: mem::take(&mut self.found), ..Self::default() };
    }
}

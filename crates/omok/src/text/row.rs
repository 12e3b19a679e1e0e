//! Step 2: a line as cells, and the form that it shares with the other rows of its board.

use std::borrow::Cow;

use super::{
    cells::{self, Cell, is_bar},
    doubts,
    error::TextPlace,
    kinds,
    labels::Label,
    spellings::{BLANK, BOX, Meaning, Spellings, usual},
};

/// Text past this many bytes is not cut into cells. A whole 32×32 board takes half at the most.
const LONGEST: usize = 64 << 10;
/// A line of this many cells is a whole board. With fewer it could be a row of too wide a board.
pub(super) const FLAT_BOARD: usize = 9 * 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// A row, unless it turns out to be unlike the lines beside it.
    Cells,
    /// `- - - - -`, `├─┼─┤` or `,,,,`: a row with no stone, or else a ruler. Its group tells which.
    Bare,
    /// A ruler that can be no row, such as `+---+---+`.
    Ruler,
    Blank,
    /// Prose, or the names of the columns. It ends a board.
    Title,
    /// Brackets or strings with no row in them. Code may stand between rows.
    Code,
    /// The bracket that closes an array of rows.
    End,
}

/// What the rows of one board have in common.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Form {
    /// The number of cells, labels included. Blanks count only where they are the `background`.
    pub width: usize,
    /// The number of cells if every blank is counted.
    pub fields: usize,
    /// The cells are separated, not side by side.
    pub spaced: bool,
    /// It has bars between or around its cells.
    pub barred: bool,
    /// The family of the cells that seem to be the empty ones.
    pub background: Option<char>,
    /// How far the line is from a sound row: the number of its unknown cells, and two more if the
    /// known ones cannot stand together, as those of `1.0.0` cannot.
    pub slips: usize,
}

impl Form {
    /// Whether two lines are rows of one board, sound or damaged. If a blank line sets them apart,
    /// one that differs in width is more likely a title.
    pub fn is_like(self, other: Self, is_apart: bool) -> bool {
        if self.distance(other) == 0 {
            return self.spaced == other.spaced || self.are_both_sound(other);
        }
        let is_damaged_alike = self.has_lost_a_cell_or_two(other) || self.is_cut_short(other);
        self.spaced == other.spaced && !is_apart && is_damaged_alike
    }

    /// By how many cells their widths differ, with or without their blanks.
    fn distance(self, other: Self) -> usize {
        self.width.abs_diff(other.width).min(self.fields.abs_diff(other.fields))
    }

    /// Whether neither has a slip. Then even `00120` and `0 0 1 2 0` are rows of one board.
    fn are_both_sound(self, other: Self) -> bool {
        self.slips == 0 && other.slips == 0
    }

    /// `0 0 1 2` beside `0 0 1 2 0 0`, with one mistyped cell at the most.
    fn has_lost_a_cell_or_two(self, other: Self) -> bool {
        self.distance(other) <= 2 && self.slips.max(other.slips) <= 1
    }

    /// `0 0 1 2 0` beside a row of nineteen such cells.
    fn is_cut_short(self, other: Self) -> bool {
        self.spaced
            && self.are_both_sound(other)
            && self.background == other.background
            && self.width.min(other.width) >= 5
    }

    /// Whether a [`Kind::Bare`] line is an empty row among rows of this form, perhaps a cell too short
    /// or too long. A frame is two longer.
    pub fn has_empty_row(self, bare: Self) -> bool {
        (self.spaced, self.barred) == (bare.spaced, bare.barred)
            && self.background.is_none_or(|it| Some(it) == bare.background)
            && self.width.abs_diff(bare.width) <= 1
    }

    /// Whether it has empty points that are not blanks.
    pub fn spells_empty_points(self) -> bool {
        self.background.is_some_and(|family| family != BLANK)
    }
}

/// Where a line, or a piece of one, comes from.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    pub start: TextPlace,
    /// How many bytes of the whole text come before it.
    pub position: u64,
    pub commented: bool,
    /// Whether it is in brackets with a comma after them, so that another row must follow.
    pub listed: bool,
    /// Whether the text ends within it, with no line end.
    pub unfinished: bool,
}

#[derive(Clone)]
pub(super) struct Row {
    pub kind: Kind,
    pub form: Form,
    pub origin: Origin,
    pub text: String,
    pub cells: Vec<Cell>,
    /// How many cells are not blank.
    pub filled: usize,
    /// It has a blank between two cells that are not.
    pub has_gap: bool,
    /// How many blank lines come right before it.
    pub blanks_before: usize,
}

impl Row {
    pub fn new(whole: &str, origin: Origin, spellings: &Spellings) -> Self {
        let text = &whole[..whole.floor_char_boundary(LONGEST)];
        let cells = cells::cut(text, spellings);
        let (fields, filled) = (cells.len(), cells.iter().filter(|cell| !cell.is_blank()).count());
        let spaced = !cells.iter().any(|cell| cell.joined);
        let has_gap = filled < fields
            && cells.split(Cell::is_blank).filter(|run| !run.is_empty()).count() > 1;
        let form = Form { fields, spaced, barred: text.contains(is_bar), ..Form::default() };
        let mut row = Self {
            kind: Kind::Title,
            form,
            origin,
            text: text.to_owned(),
            cells,
            filled,
            has_gap,
            blanks_before: 0,
        };

        let inner = row.inner().iter().filter(|cell| !cell.is_blank());
        let unknown = inner.clone().filter(|cell| cell.meaning.value.is_none()).count();
        let doubt = doubts::find(inner.map(|cell| Meaning { given: false, ..cell.meaning }));
        row.form.slips = unknown + if doubt.is_some() { 2 } else { 0 };
        row.form.background = row.background();
        row.form.width = if row.form.background == Some(BLANK) { fields } else { filled };
        if row.text.len() == whole.len() || filled > 32 * 32 {
            row.kind = kinds::of(&row, unknown);
        }
        row
    }

    pub fn may_be_row(&self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Bare)
    }

    /// Whether it is meant as a whole board on one line.
    pub fn is_flat(&self) -> bool {
        self.kind == Kind::Cells && self.filled >= FLAT_BOARD
    }

    /// Whether it is a row even with no other near it, so that passing over it would hide damage.
    pub fn is_row_by_itself(&self) -> bool {
        let may_be_ruler = self.form.background.is_some_and(is_line_glyph);
        !may_be_ruler && (self.is_spaced_row() || self.is_too_wide_a_row())
    }

    /// `0 0 1 2 0`, with one short slip at the most.
    fn is_spaced_row(&self) -> bool {
        let is_word = |cell: &Cell| cell.meaning.value.is_none() && cell.span.len() > 4;
        let is_nearly_sound = self.form.slips <= 1 && !self.cells.iter().any(is_word);
        self.form.spaced && self.filled >= 5 && is_nearly_sound
    }

    /// More known cells than any row has, as in half of a board that was on one line.
    fn is_too_wide_a_row(&self) -> bool {
        self.filled > 32 && self.form.slips == 0
    }

    pub fn without_blanks(&self) -> Cow<'_, Self> {
        let mut row = Cow::Borrowed(self);
        if self.filled < self.cells.len() {
            row.to_mut().cells.retain(|cell| !cell.is_blank());
        }
        row
    }

    pub fn spelling(&self, cell: &Cell) -> &str {
        &self.text[cell.span.clone()]
    }

    /// The place of a byte of the text, which has line breaks if the row was wrapped.
    pub fn place(&self, byte: usize) -> TextPlace {
        let counts_blanks = self.form.background == Some(BLANK);
        let mut cells = self.cells.iter().filter(|cell| counts_blanks || !cell.is_blank());
        let cell = cells.position(|cell| cell.span.start == byte).map(|index| index + 1);
        self.text[..byte].chars().fold(
            TextPlace { cell, ..self.origin.start },
            |place, c| match c {
                '\n' => TextPlace { line: place.line + 1, column: 1, cell },
                _ => TextPlace { column: place.column + 1, ..place },
            },
        )
    }

    /// The position in the whole text of a byte of this row's.
    pub fn position(&self, byte: usize) -> u64 {
        self.origin.position + byte as u64
    }

    pub fn last_line(&self) -> u64 {
        self.place(self.text.len()).line
    }

    /// The cells, without the first and the last if those may be labels.
    pub fn inner(&self) -> &[Cell] {
        let is_label = |cell: &Cell| !cell.joined && Label::read(self.spelling(cell)).is_some();
        let cells = &self.cells[usize::from(self.cells.first().is_some_and(is_label))..];
        &cells[..cells.len() - usize::from(cells.last().is_some_and(is_label))]
    }

    fn background(&self) -> Option<char> {
        let empty = || self.inner().iter().filter(|cell| cell.meaning.value == Some(0));
        // An unknown spelling matters here only if rulers have it too. At the ends it may be a frame.
        let middle = self.cells.get(1..self.cells.len().saturating_sub(1)).unwrap_or_default();
        let unknown = || {
            middle
                .iter()
                .find(|cell| cell.meaning.value.is_none() && is_line_glyph(cell.meaning.family))
        };
        let cell =
            empty().find(|cell| !cell.is_blank()).or_else(|| empty().next()).or_else(unknown);
        cell.map(|cell| cell.meaning.family)
    }
}

/// Whether rulers and frames are drawn with it.
pub(super) fn is_line_glyph(c: char) -> bool {
    matches!(c, '-' | '=' | '+' | '_' | '*' | '#' | '~' | ':') || usual(c).1 == BOX
}

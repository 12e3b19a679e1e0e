//! Step 2: decides what a line may be, as far as that line alone can tell.

use std::borrow::Cow;

use super::{
    cells::{self, Cell, is_bar},
    doubts,
    error::Place,
    labels::{self, Label},
    spellings::{BLANK, BOX, Meaning, Spellings, is_separator, usual},
};

/// Text past this many bytes is not cut into cells. A whole 32×32 board takes half at the most.
const LONGEST: usize = 64 << 10;
/// A line of this many cells is a whole board. With fewer it could be a row of too wide a board.
const FLAT_BOARD: usize = 9 * 9;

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
        let distance = self.width.abs_diff(other.width).min(self.fields.abs_diff(other.fields));
        let (slips, is_spaced_alike) = (self.slips.max(other.slips), self.spaced == other.spaced);
        let is_cut_short = self.spaced
            && slips == 0
            && self.background == other.background
            && self.width.min(other.width) >= 5;
        match distance {
            0 => is_spaced_alike || slips == 0,
            _ => is_spaced_alike && !is_apart && (distance <= 2 && slips <= 1 || is_cut_short),
        }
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
    pub start: Place,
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
        let (kind, text) = (Kind::Title, text.to_owned());
        let mut row = Self { kind, form, origin, text, cells, filled, has_gap, blanks_before: 0 };

        let inner = row.inner().iter().filter(|cell| !cell.is_blank());
        let unknown = inner.clone().filter(|cell| cell.meaning.value.is_none()).count();
        let doubt = doubts::find(inner.map(|cell| Meaning { given: false, ..cell.meaning }));
        row.form.slips = unknown + if doubt.is_some() { 2 } else { 0 };
        row.form.background = row.background();
        row.form.width = if row.form.background == Some(BLANK) { fields } else { filled };
        if row.text.len() == whole.len() || filled > 32 * 32 {
            row.kind = row.classify(unknown);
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
        let Form { spaced, slips, background, .. } = self.form;
        let is_word = |cell: &Cell| cell.meaning.value.is_none() && cell.span.len() > 4;
        let is_spaced_row =
            spaced && self.filled >= 5 && slips <= 1 && !self.cells.iter().any(is_word);
        !background.is_some_and(is_line_glyph) && (is_spaced_row || self.filled > 32 && slips == 0)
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
    pub fn place(&self, byte: usize) -> Place {
        let counts_blanks = self.form.background == Some(BLANK);
        let mut cells = self.cells.iter().filter(|cell| counts_blanks || !cell.is_blank());
        let cell = cells.position(|cell| cell.span.start == byte).map(|index| index + 1);
        self.text[..byte].chars().fold(Place { cell, ..self.origin.start }, |place, c| match c {
            '\n' => Place { line: place.line + 1, column: 1, cell },
            _ => Place { column: place.column + 1, ..place },
        })
    }

    /// The position in the whole text of a byte of this row's.
    pub fn position(&self, byte: usize) -> u64 {
        self.origin.position + byte as u64
    }

    pub fn last_line(&self) -> u64 {
        self.place(self.text.len()).line
    }

    /// The cells, without the first and the last if those may be labels.
    fn inner(&self) -> &[Cell] {
        let is_label = |cell: &Cell| !cell.joined && Label::read(self.spelling(cell)).is_some();
        let cells = &self.cells[usize::from(self.cells.first().is_some_and(is_label))..];
        &cells[..cells.len() - usize::from(cells.last().is_some_and(is_label))]
    }

    /// How often each spelling occurs, blanks aside, the commonest first.
    fn counts(&self) -> Vec<usize> {
        let filled = self.cells.iter().filter(|cell| !cell.is_blank());
        let mut spellings: Vec<_> = filled.map(|cell| self.spelling(cell)).collect();
        spellings.sort_unstable();
        let mut counts: Vec<_> = spellings.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts
    }

    /// Decides what kind of line this is. `unknown` counts its unknown cells, leaving out what may
    /// be a label at either end.
    fn classify(&self, unknown: usize) -> Kind {
        let is_header = || labels::is_header(self.cells.iter().map(|cell| self.spelling(cell)));
        let (is_long, is_short) = (self.filled >= FLAT_BOARD, self.cells.len() < 4);
        if self.filled == 0 && is_short && !self.text.contains(['─', '━', '═']) {
            Kind::Blank
        } else if self.text.chars().all(|c| is_separator(c) || is_line_glyph(c)) {
            // A long line of dashes is a ruler even if their number is a square.
            let is_flat = matches!(self.form.background, Some('_' | '+'))
                && self.filled.isqrt().pow(2) == self.filled;
            match is_long || is_short || self.is_table_ruler() {
                true if is_long && is_flat => Kind::Cells,
                true => Kind::Ruler,
                false => Kind::Bare,
            }
        } else if is_short
            || self.is_size()
            || is_long && 10 * unknown > self.filled && self.counts().len() > 4
            || unknown > 0 && (is_header() || self.is_code() || !self.is_like_a_row(unknown))
        {
            Kind::Title
        } else {
            Kind::Cells
        }
    }

    /// Whether a line with unknown spellings has the look of a row. A row has few spellings, many
    /// times over, while prose and dates have many, once or twice each.
    fn is_like_a_row(&self, unknown: usize) -> bool {
        let is_short = |cell: &Cell| self.spelling(cell).chars().nth(1).is_none();
        let all_short = self.form.spaced && self.inner().iter().all(is_short);
        if self.filled < 5 || 2 * self.filled <= self.cells.len() {
            // Among blanks, one word at the start is a spreadsheet's title.
            let ends = [&self.cells[0], &self.cells[self.cells.len() - 1]];
            let is_amid_blanks =
                unknown == 1 && (self.has_gap || ends.iter().all(|cell| cell.is_blank()));
            return self.cells.len() >= 5 && self.form.spaced && (all_short || is_amid_blanks);
        }
        let (counts, labels) = (self.counts(), self.cells.len() - self.inner().len());
        let mut known_runs =
            self.cells.split(|cell| cell.meaning.value.is_none() || cell.is_blank());
        unknown == 1
            || counts.len() <= (4 + labels).min(self.filled - 2)
            || 2 * counts[0] >= self.filled
            || all_short && (self.has_gap || 2 * unknown < self.inner().len())
            || self.form.spaced && known_runs.any(|run| run.len() >= 5)
    }

    /// Whether it has a call such as `put(1, 0)`, a list of pairs, or a JSON key.
    fn is_code(&self) -> bool {
        let mut calls =
            self.text.match_indices('(').filter_map(|(at, _)| self.text[..at].chars().next_back());
        calls.any(|c| c.is_alphabetic() && usual(c).0.is_none())
            || self.text.contains("\":")
            || self.text.contains("),(")
    }

    /// Whether it is a size such as `20x20`, which is five known cells.
    fn is_size(&self) -> bool {
        self.cells.len() == 5
            && self
                .text
                .trim()
                .split_once(['x', 'X'])
                .is_some_and(|(a, b)| a == b && a.parse::<u8>().is_ok_and(|size| size >= 10))
    }

    /// Whether it is `+---+---+`, or Markdown's `|---|:-:|`.
    fn is_table_ruler(&self) -> bool {
        let text = self.text.trim_matches(is_separator);
        let is_markdown = text.contains(is_bar) && (text.contains("--") || text.contains(':'));
        is_markdown || text.starts_with('+') && text.contains(['-', '='])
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
fn is_line_glyph(c: char) -> bool {
    matches!(c, '-' | '=' | '+' | '_' | '*' | '#' | '~' | ':') || usual(c).1 == BOX
}

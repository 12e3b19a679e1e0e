//! Step 2: decides what kind of line a row is, as far as that line alone can tell.

use super::{
    cells::{Cell, is_bar},
    labels,
    row::{FLAT_BOARD, Kind, Row, is_line_glyph},
    spellings::{is_separator, usual},
};

/// A line with fewer cells is too short even for a row that has lost one.
const FEWEST_CELLS: usize = 4;
/// A row has three spellings, and a fourth if one cell is marked or mistyped.
const MOST_SPELLINGS: usize = 4;

/// The kind of a line. `unknown` counts its unknown cells, leaving out what may be a label at either
/// end.
pub(super) fn of(row: &Row, unknown: usize) -> Kind {
    if row.is_blank_line() {
        Kind::Blank
    } else if row.has_only_line_glyphs() {
        row.kind_of_glyphs()
    } else if row.is_title(unknown) {
        Kind::Title
    } else {
        Kind::Cells
    }
}

impl Row {
    /// Nothing, or too few separators for a row, as in `,,`.
    fn is_blank_line(&self) -> bool {
        self.filled == 0 && self.is_short() && !self.text.contains(['─', '━', '═'])
    }

    fn is_short(&self) -> bool {
        self.cells.len() < FEWEST_CELLS
    }

    /// `- - - - -`, `+---+---+` or `,,,,`.
    fn has_only_line_glyphs(&self) -> bool {
        self.text.chars().all(|c| is_separator(c) || is_line_glyph(c))
    }

    fn kind_of_glyphs(&self) -> Kind {
        if self.is_empty_flat_board() {
            Kind::Cells
        } else if self.filled >= FLAT_BOARD || self.is_short() || self.is_table_ruler() {
            Kind::Ruler
        } else {
            Kind::Bare
        }
    }

    /// 81 times `_` or `+`. As many dashes are a ruler all the same.
    fn is_empty_flat_board(&self) -> bool {
        self.filled >= FLAT_BOARD
            && self.filled.isqrt().pow(2) == self.filled
            && matches!(self.form.background, Some('_' | '+'))
    }

    fn is_title(&self, unknown: usize) -> bool {
        let is_words = || self.is_header() || self.is_code() || !self.is_like_a_row(unknown);
        self.is_short() || self.is_size() || self.is_paragraph(unknown) || unknown > 0 && is_words()
    }

    /// The names of the columns: `A B C D E`.
    fn is_header(&self) -> bool {
        labels::is_header(self.cells.iter().map(|cell| self.spelling(cell)))
    }

    /// A line as long as a whole board, of which over a tenth is various unknown words.
    fn is_paragraph(&self, unknown: usize) -> bool {
        self.filled >= FLAT_BOARD
            && 10 * unknown > self.filled
            && self.counts().len() > MOST_SPELLINGS
    }

    /// Whether a line with unknown spellings has the look of a row. A row has few spellings, many
    /// times over, while prose and dates have many, once or twice each.
    fn is_like_a_row(&self, unknown: usize) -> bool {
        if self.is_mostly_blank() {
            let has_room = self.cells.len() >= 5 && self.form.spaced;
            return has_room
                && (self.has_only_single_glyphs() || self.has_word_amid_blanks(unknown));
        }
        let has_one_slip = unknown == 1;
        has_one_slip
            || self.has_few_spellings()
            || self.has_one_spelling_in_half()
            || self.has_stray_glyphs(unknown)
            || self.has_five_known_cells_in_a_row()
    }

    /// `,,?,,`
    fn is_mostly_blank(&self) -> bool {
        self.filled < 5 || 2 * self.filled <= self.cells.len()
    }

    /// `? , , ! ,`, with or without a label such as `12` at either end.
    fn has_only_single_glyphs(&self) -> bool {
        let is_single = |cell: &Cell| self.spelling(cell).chars().nth(1).is_none();
        self.form.spaced && self.inner().iter().all(is_single)
    }

    /// `,,stone,,` or `stone,,1,,`. One word at the start, as in `Board,,,,`, is a spreadsheet's
    /// title.
    fn has_word_amid_blanks(&self, unknown: usize) -> bool {
        let ends = [self.cells.first(), self.cells.last()];
        unknown == 1 && (self.has_gap || ends.into_iter().flatten().all(Cell::is_blank))
    }

    /// `no no dark light no`
    fn has_few_spellings(&self) -> bool {
        let labels = self.cells.len() - self.inner().len();
        self.counts().len() <= (MOST_SPELLINGS + labels).min(self.filled - 2)
    }

    /// `* * * * * a1 b2 c3 d4`
    fn has_one_spelling_in_half(&self) -> bool {
        2 * self.counts()[0] >= self.filled
    }

    /// `. x o ? ! 0 1`, or `a,,c,d,e,f`, where a blank shows the glyphs to be in a table.
    fn has_stray_glyphs(&self, unknown: usize) -> bool {
        self.has_only_single_glyphs() && (self.has_gap || 2 * unknown < self.inner().len())
    }

    /// `0 1 2 0 1 and so on here`
    fn has_five_known_cells_in_a_row(&self) -> bool {
        let mut runs = self.cells.split(|cell| cell.meaning.value.is_none() || cell.is_blank());
        self.form.spaced && runs.any(|run| run.len() >= 5)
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
}

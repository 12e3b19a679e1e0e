//! Watches the lines that are passed over, so that no board is lost among them in silence. A board in
//! HTML, in `:emoji:` names or with spaces for its empty points has no rows that can be cut into cells.

use super::{
    error::{Cause, ReadError, TextPlace},
    row::{Kind, Row},
    spellings::usual,
};

/// A board in markup repeats a few words, such as `td`, `class` and `black`. Prose soon has more.
const MOST_WORDS: usize = 16;

/// The latest run of lines that each look like part of a board.
#[derive(Default)]
pub(super) struct Prose {
    first: Option<TextPlace>,
    lines: usize,
    /// How many cells they seem to have, and how many of those are stones among spaces.
    cells: usize,
    stones: usize,
    /// Their different words, apart from numbers and single letters, which may be labels.
    words: Vec<String>,
}

impl Prose {
    /// Takes the next line that is no part of a board. Returns an error if the lines look like one.
    pub fn add(&mut self, row: &Row) -> Option<ReadError> {
        let text = row.text.as_str();
        let (html_cells, stones) = (text.matches("<td").count(), stones_among_spaces(text));
        let mut words: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        words.retain(|word| !word.is_empty());
        words.sort_unstable();
        let runs = || words.chunk_by(|a, b| a == b).map(<[_]>::len);
        let repeats = if runs().count() <= 3 { Some(words.len()) } else { runs().max() };
        let cells = match row.kind {
            _ if html_cells > 0 => html_cells,
            Kind::Cells => row.filled,
            _ => repeats.filter(|&cells| cells >= 5).unwrap_or(0),
        };
        if cells == 0 && stones.is_none() {
            // Blank lines, rulers and a table's other tags may stand between rows.
            if row.kind == Kind::Title && !text.trim_start().starts_with('<') {
                *self = Self::default();
            }
            return None;
        }
        words.dedup();
        words.retain(|word| word.chars().filter(|c| c.is_alphabetic()).nth(1).is_some());
        words.retain(|word| !self.words.iter().any(|known| known == word));
        if self.words.len() + words.len() > MOST_WORDS {
            *self = Self::default();
            return None;
        }
        self.words.extend(words.into_iter().map(String::from));
        let first = *self.first.get_or_insert(row.origin.start);
        self.lines += 1;
        self.cells += cells;
        self.stones += stones.unwrap_or(0);
        let has_rows = self.lines >= 5 && (self.cells >= 20 || self.stones > 0);
        (has_rows || self.stones >= 5 || html_cells > 0 && self.cells >= 25)
            .then(|| first.error(Cause::NotCut))
    }
}

/// The number of stones, if the line has nothing else but spaces, a label in front and bars at its ends.
fn stones_among_spaces(line: &str) -> Option<usize> {
    let line = line.split_once('|').filter(|it| it.0.len() <= 4).map_or(line, |it| it.1);
    let line = line.strip_suffix('|').unwrap_or(line);
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    // `1 2` may be an answer, and `bow` a word. A row has a wider gap, or stones that only rows have.
    let has_gap = line.contains("  ");
    let is_stone =
        |c: char| matches!(usual(c), (Some(1 | 2), family) if has_gap || "xo●○".contains(family));
    let count = marks().count();
    (marks().all(is_stone) && (count > 0 || line.len() >= 5)).then_some(count)
}

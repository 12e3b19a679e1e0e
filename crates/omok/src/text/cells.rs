//! Step 2: cuts the text of one row into cells, without asking yet what they mean.

use std::ops::Range;

use super::labels::Label;
use super::spellings::{self, BLANK, Meaning, Spellings, is_glyph_style, is_separator};

/// Brackets that mark a last move, as in `(X)`, or `X)` where the other half is on the left edge.
const MARKS: [char; 8] = ['(', ')', '[', ']', '<', '>', '{', '}'];

#[derive(Clone)]
pub(super) struct Cell {
    /// Where the cell is in the row's text, without any marks around it.
    pub span: Range<usize>,
    pub meaning: Meaning,
    /// Whether it was cut out of a word of cells side by side, such as `00120`.
    pub joined: bool,
}

impl Cell {
    pub fn is_blank(&self) -> bool {
        self.meaning.family == BLANK
    }
}

/// Cuts `0 1 2`, `0,,2`, `012`, `15 ..x..` and `. (X)(X) .` alike.
pub(super) fn cut(text: &str, spellings: &Spellings) -> Vec<Cell> {
    let cutter = Cutter { text, spellings };
    let words = cutter.words();
    let is_one_cell = |word: &Cell| {
        word.meaning.value.is_some()
            || matches!(text[word.span.clone()].as_bytes(), [_] | [b'0'..=b'9', b'0'..=b'9'])
    };
    if words.len() > 3 && words.iter().all(is_one_cell) {
        return words;
    }
    let count = words.iter().filter(|word| !word.is_blank()).count();
    let groups = words.iter().filter(|word| cutter.is_group(word)).count();
    let is_long = |word: &Cell| cutter.glyphs(word).nth(2).is_some();
    // Cells may be side by side in one long word. Beside that, a row has at most a label and a
    // frame on each side.
    let side_by_side = words.len() < 4 && words.iter().any(is_long)
        || groups > 0 && (count <= 5 || 2 * groups >= count);
    let side_by_side = side_by_side && !words.iter().any(|word| cutter.is_prose(word));

    let mut cells = Vec::with_capacity(words.len());
    for (index, word) in words.iter().enumerate() {
        // After several groups of cells, a short word is their last group rather than a label.
        let at_edge = count > 1 && (index == 0 || index + 1 == words.len() && groups < 2);
        let is_label = at_edge && side_by_side && Label::read(&text[word.span.clone()]).is_some();
        if is_label
            || word.is_blank()
            || word.meaning.value.is_some() && (count > 1 || word.meaning.given)
        {
            cells.push(word.clone());
        } else if let Some(marked) = cutter.marked(word, side_by_side) {
            cells.extend(marked);
        } else if side_by_side {
            cells.extend(cutter.glyphs(word).map(|(at, glyph)| cutter.glyph(at, glyph, true)));
        } else {
            cells.push(word.clone());
        }
    }
    cells
}

struct Cutter<'a> {
    text: &'a str,
    spellings: &'a Spellings,
}

impl Cutter<'_> {
    #[inline(always)]
    fn cell(&self, span: Range<usize>, joined: bool) -> Cell {
        let text = &self.text[span.clone()];
        let text = if text.len() > 1 { text.trim_end_matches(is_glyph_style) } else { text };
        Cell {
            span: span.start..span.start + text.len(),
            meaning: self.spellings.meaning(text),
            joined,
        }
    }

    fn glyph(&self, at: usize, glyph: char, joined: bool) -> Cell {
        self.cell(at..at + glyph.len_utf8(), joined)
    }

    fn glyphs(&self, word: &Cell) -> impl Iterator<Item = (usize, char)> {
        let (start, chars) = (word.span.start, self.text[word.span.clone()].char_indices());
        chars.filter(|&(_, c)| !is_glyph_style(c)).map(move |(at, c)| (start + at, c))
    }

    /// The words between separators, and a blank cell for each field that has none. Commas,
    /// semicolons and bars end a field, and so do tabs where they cannot be code's indentation.
    /// Nothing outside the outermost bars is a field.
    fn words(&self) -> Vec<Cell> {
        let mut words = Vec::with_capacity(24);
        let (mut word_start, mut field_is_blank, mut field_end) = (None, true, None);
        let has_boxes = self.text.contains('[') || self.text.contains('(');
        let has_only_tabs = self.text.contains('\t') && !self.text.contains([',', ';']);
        for (at, c) in self.text.char_indices() {
            let is_blank_box = has_boxes
                && matches!(self.text.get(at.wrapping_sub(1)..at + 2), Some("[ ]" | "( )"));
            if !is_separator(c) || is_blank_box {
                word_start.get_or_insert(at);
                field_is_blank = false;
                continue;
            }
            if let Some(start) = word_start.take() {
                words.push(self.cell(start..at, false));
            }
            if c != ' ' && (matches!(c, ',' | ';') || is_bar(c) || c == '\t' && has_only_tabs) {
                if field_is_blank && (field_end.is_some() || !is_bar(c)) {
                    words.push(self.cell(at..at, false));
                }
                field_is_blank = true;
                field_end = Some(c);
            }
        }
        let end = self.text.len();
        if word_start.is_some() || field_is_blank && field_end.is_some_and(|c| !is_bar(c)) {
            words.push(self.cell(word_start.unwrap_or(end)..end, false));
        }
        words
    }

    /// Whether the word is cells side by side: three or more that are known, or five or more of
    /// three kinds at the most. `-1.0` is not, nor a stone with its move, as in `B12`.
    fn is_group(&self, word: &Cell) -> bool {
        let text = &self.text[word.span.clone()];
        let number = text.strip_prefix(char::is_alphabetic).filter(|number| number.len() <= 3);
        let is_numbered = number.is_some_and(|number| number.parse::<u16>().is_ok());
        if word.meaning.value.is_some() || is_numbered || spellings::decimal(text).is_some() {
            return false;
        }
        let mut glyphs: Vec<_> = self.glyphs(word).map(|(_, glyph)| glyph).collect();
        let length = glyphs.len();
        glyphs.sort_unstable();
        glyphs.dedup();
        let is_known =
            |glyph: &char| self.spellings.meaning(glyph.encode_utf8(&mut [0; 4])).value.is_some();
        length >= 3 && glyphs.iter().all(is_known) || length >= 5 && glyphs.len() <= 3
    }

    /// Whether the word starts with four different letters, as `Board` does. A row has three at the most.
    fn is_prose(&self, word: &Cell) -> bool {
        let mut letters = self.glyphs(word).map(|(_, glyph)| glyph).take(5).collect::<Vec<_>>();
        letters.retain(|letter| letter.is_alphabetic());
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 4
    }

    /// The cells of a word with marks in it, such as `X)`, `(X)(X)`, `~x~`, `X*`, `!x9!`, or `X1O2.` with
    /// the last moves numbered. `None` unless the word is wholly marks and known cells.
    fn marked(&self, word: &Cell, side_by_side: bool) -> Option<Vec<Cell>> {
        let text = &self.text[word.span.clone()];
        if side_by_side
            && !text.contains(MARKS)
            && !text.starts_with("~x~")
            && !text.starts_with("~o~")
        {
            return None;
        }
        let (mut cells, mut marks, mut after_letter) = (Vec::new(), 0, false);
        let mut glyphs = self.glyphs(word);
        while let Some((at, c)) = glyphs.next() {
            let (rest, cell) = (&self.text[at..word.span.end], self.glyph(at, c, false));
            if ["(!)", "[ ]", "( )"].iter().any(|mark| rest.starts_with(mark)) {
                cells.push(
                    self.cell(if rest.starts_with("(!") { at..at + 3 } else { at..at }, false),
                );
                marks += 1;
                glyphs.nth(1);
            } else if after_letter && c.is_ascii_digit() && (!side_by_side || marks > 0) {
                marks += usize::from(marks == 0);
                continue;
            } else if cell.meaning.value.is_some() {
                cells.push(cell);
            } else if MARKS.contains(&c)
                || c == '~'
                || c == '!' && text.matches('!').count() == 2
                || matches!(c, '*' | '!') && text.len() <= 3
            {
                marks += 1;
            } else {
                return None;
            }
            after_letter = c.is_ascii_alphabetic();
        }
        (1..=2 * cells.len()).contains(&marks).then_some(cells)
    }
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

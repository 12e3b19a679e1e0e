//! The text before or after a board's cells. It is the same for every board, except for words such
//! as an id or a name.

use super::line_ends;

/// A fixed text with gaps for the words that have been seen to change.
#[derive(Clone)]
pub(super) struct Pattern {
    /// The first text that it was learned from, cut into words and what is between them. Bit `n` of a
    /// piece's number is set if any word of `n` bytes may stand there. With no bit set, it is fixed.
    pieces: Vec<(Vec<u8>, u64)>,
    /// The pieces again, with fixed ones joined for faster matching. Each step is a fixed text, and
    /// the lengths allowed for the word after it.
    steps: Vec<(Vec<u8>, u64)>,
    pub lines: u64,
    /// It has a title, a blank line or a closing bracket that ends a block of boards.
    pub ends_block: bool,
}

/// Whether a byte can be part of a name, a date or a number.
fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.')
}

fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|&a, &b| is_in_word(a) == is_in_word(b))
}

/// The bit for a word's length. A word of 64 bytes or more has none.
fn bit(length: usize) -> u64 {
    1u64.unbounded_shl(length as u32)
}

impl Pattern {
    pub fn new(text: &[u8]) -> Self {
        let pieces = pieces(text).map(|piece| (piece.to_vec(), 0)).collect();
        Self { pieces, steps: vec![(text.into(), 0)], lines: line_ends(text), ends_block: false }
    }

    /// Whether a text differs from this pattern in its words alone.
    pub fn is_like(&self, text: &[u8]) -> bool {
        let is_alike = |((own, _), other): (&(Vec<u8>, u64), &[u8])| {
            own == other || is_in_word(own[0]) && is_in_word(other[0])
        };
        pieces(text).count() == self.pieces.len()
            && self.pieces.iter().zip(pieces(text)).all(is_alike)
    }

    /// The pattern that also matches a text that [`is_like`](Self::is_like) it.
    pub fn widened(mut self, text: &[u8]) -> Self {
        self.steps = vec![(Vec::new(), 0)];
        for ((own, lengths), other) in self.pieces.iter_mut().zip(pieces(text)) {
            let last = self.steps.len() - 1;
            if *lengths != 0 || own != other {
                *lengths |= bit(other.len());
            }
            if *lengths == 0 {
                self.steps[last].0.extend(&*own);
            } else {
                self.steps[last].1 = *lengths;
                self.steps.push((Vec::new(), 0));
            }
        }
        self
    }

    /// The matching text that looks most like a row: it has zeros for each word that may change. If
    /// the general reader does not take that for a row, it takes no other for one.
    pub fn most_like_a_row(&self, text: &[u8]) -> Vec<u8> {
        let filled = |((own, lengths), other): (&(Vec<u8>, u64), &[u8])| match lengths {
            0 => own.clone(),
            _ => vec![b'0'; other.len()],
        };
        self.pieces.iter().zip(pieces(text)).flat_map(filled).collect()
    }

    /// How many bytes it matches at the start of a text.
    #[inline]
    pub fn length_in(&self, text: &[u8]) -> Option<usize> {
        let mut at = 0;
        for (fixed, lengths) in &self.steps {
            // These are a few bytes, for which a loop is quicker than a call to compare memory.
            let found = text.get(at..at + fixed.len())?;
            found.iter().eq(fixed).then_some(())?;
            at += fixed.len();
            if *lengths != 0 {
                let length = text[at..].iter().take_while(|&&byte| is_in_word(byte)).count();
                at += (lengths & bit(length) != 0).then_some(length)?;
            }
        }
        Some(at)
    }
}

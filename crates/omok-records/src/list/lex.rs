//! Turns a line's text into a `Line`. Most go to the `cursor`. Links, the Chinese competition
//! format and two bare numbers are dealt with here.

use omok::say;

use super::{
    cursor::{Cursor, numbers, pair},
    line::{Line, Shape},
    word::Word,
};
use crate::{LIMIT, RecordError};

/// How many bytes of a line a message quotes.
const QUOTED: usize = 24;

impl Line {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        if bytes.len() > LIMIT {
            let why = say!("line is over the limit of 1 MiB", "한 줄이 한도인 1 MiB를 넘습니다");
            // The start of the line is still read, to tell whether it is moves or a board.
            let shape = Shape::Damaged(RecordError::new(number, why));
            return Self { shape, ..Self::new(number, &bytes[..1000]) };
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim();
        let mut line = if text.contains("://") && !text.starts_with('#') {
            around_links(text)
        } else if let Some(at) = text.find(";B(").filter(|_| text.starts_with('{')) {
            // The Chinese computer games' format: a header, and then `;B(H,8);W(I,9)}`.
            Cursor::read(&["{", &text[at..]].concat())
        } else {
            bare_pair(text).unwrap_or_else(|| Cursor::read(text))
        };
        line.excerpt = text.bytes().take(QUOTED).collect();
        line.number = number;
        line.shape = Shape::of(&line, text);
        line
    }
}

/// Reads a line that is just two numbers, such as `7 7`, perhaps after a move number, as in
/// `3: 8, 7`.
fn bare_pair(text: &str) -> Option<Line> {
    let numbered = text.split_once([':', '.', ')']).and_then(|(number, rest)| {
        let rest = rest.strip_prefix([' ', '\t'])?.trim_start();
        Some((Word::Number { value: number.parse().ok()?, is_marked: true }, rest))
    });
    let (number, text) = numbered.map_or((None, text), |(number, rest)| (Some(number), rest));
    let (numbers, rest) = numbers(text, true);
    let pair = pair(&numbers).filter(|_| ["", ","].contains(&rest))?;
    Some(Line {
        is_bare_pair: number.is_none(),
        words: number.into_iter().chain([pair]).collect(),
        stone_depth: Some(0),
        goes_on: rest == ",",
        ..Line::default()
    })
}

/// Reads a line with links in it. The moves are at the end of a link, or else outside it. If both
/// have moves, the link is made an error.
fn around_links(text: &str) -> Line {
    let (links, prose): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| word.contains("://"));
    let mut found = Cursor::read(&prose.join(" "));
    for link in links {
        let tail = link.trim_end_matches(['/', ')', '>', '"', '\'']).rsplit('/').next();
        let tail = percent_encoding::percent_decode_str(tail.unwrap_or_default());
        let tail = tail.decode_utf8_lossy().replace('+', " ");
        let parts = tail.split(['#', '?', '&', '=']).map(Cursor::read);
        // The end of a path needs more moves to count, since it may be a short hash such as
        // `a1b2c3d4`.
        let fewest = if link.contains(['#', '?']) { 2 } else { 5 };
        // A few other words are allowed, so that moves with a typo are refused and not passed over.
        let is_mostly_moves = |part: &Line| {
            let moves = part.count(Word::is_move);
            moves >= fewest + 2 * (part.words.len() - moves)
        };
        let is_one_move = |part: Line| matches!(part.words[..], [Word::Named { .. }]);
        found.has_link |= fewest == 2 && parts.clone().next_back().is_some_and(is_one_move);
        match parts.filter(is_mostly_moves).max_by_key(|part| part.words.len()) {
            Some(_) if found.count(Word::is_stone) > 0 => {
                found.words.push(Word::Other(link.into()))
            }
            Some(moves) => found = Line { has_link: true, ..moves },
            None => {}
        }
    }
    found
}

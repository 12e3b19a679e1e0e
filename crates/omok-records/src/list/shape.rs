//! Tells what a line is, without looking at its neighbours.

use omok::say;

use super::{
    line::{Line, Shape},
    word::Word,
};
use crate::{RecordError, error::Weight};

impl Shape {
    pub fn of(line: &Line, text: &str) -> Self {
        if text.is_empty() {
            Self::Empty
        } else if let Some(result) = result_in(text) {
            Self::Result(result.into())
        } else if has_moves(&line.words) {
            Self::Moves
        } else if line.words.is_empty() {
            Self::Marks
        } else if line.keys == 0 && is_like_moves(text) {
            let expected = say!(
                "moves such as h8 i9 or 7,7 6,8; if this is no game, put # in front of it",
                "대국이 아니라면 앞에 #을 붙이세요. 대국이라면 h8 i9나 7,7 6,8 같은 수순이"
            );
            let error = RecordError::found(line.number, &line.excerpt, expected);
            Self::Damaged(error.weighing(Weight::Faint))
        } else if line.words.iter().all(is_scrap) {
            Self::Scrap
        } else {
            Self::Title
        }
    }
}

impl Line {
    /// Whether it has several moves, and little else.
    pub fn is_game(&self) -> bool {
        self.count(Word::is_stone) > 1 + self.count(Word::is_other)
    }

    /// Whether the line is moves and cannot be a board's row. A row can look like moves if it has
    /// numbered stones such as `B1` and `W2`, a label such as `r1`, or two cells between blank
    /// ones.
    pub fn is_plainly_moves(&self, follows_rows: bool) -> bool {
        let in_columns = |letters: &[u8]| {
            self.count(
                |word| matches!(word, Word::Named { at, .. } if letters.contains(&omok::notation::letter(at.col))),
            )
        };
        let (stones, named) = (self.count(Word::is_stone), self.count(Word::is_named));
        let may_be_cells = match named {
            // Cells with a decimal comma, `0,0 1,0 0,0`, repeat as moves never do.
            0 if self.count(|word| matches!(word, Word::Pair(-1..=2, -1..=2))) == stones => {
                let repeats = |word: &Word| self.count(|other| other == word) > 1;
                follows_rows || stones < self.words.len().max(2) || self.words.iter().any(repeats)
            }
            0 => false,
            // `B1`, `W2`, `X3` and `O4` may be numbered stones. With a W or an X they are taken for
            // that, since few boards are wide enough to have those columns.
            _ if in_columns(b"bwxo") == stones => follows_rows || in_columns(b"wx") > 0,
            _ => named < stones,
        };
        let has_no_row =
            |word: &Word| matches!(word, Word::Named { at, .. } if !(1..=32).contains(&at.row));
        stones > self.count(|word| word.is_other() || has_no_row(word))
            && stones >= self.count(Word::is_number)
            && !(may_be_cells || self.is_like_row || self.is_bare_pair)
            && !(follows_rows && self.excerpt.starts_with(b"/"))
    }
}

/// Whether a line has moves. Dashes alone are a ruled line and not passes, unless there is just one
/// pass or they follow a result.
fn has_moves(words: &[Word]) -> bool {
    let is_aside = |word: &Word| !word.is_move() && !word.is_other();
    match words {
        [Word::Result(_), passes @ ..] if passes.iter().all(|word| *word == Word::Pass) => true,
        [before @ .., Word::Pass] if before.iter().all(is_aside) => true,
        _ => words.iter().any(Word::is_stone),
    }
}

/// The value in `[Result "0-1"]` or `Result: white`.
fn result_in(text: &str) -> Option<&str> {
    let (key, value) = text.trim_matches(['[', ']']).split_once([':', '"'])?;
    const RESULT_SIGNS: [&str; 3] = ["result", "winner", "결과"];
    let is_result = RESULT_SIGNS.iter().any(|it| key.trim().eq_ignore_ascii_case(it));
    is_result.then(|| value.trim_matches([' ', '"']))
}

fn is_scrap(word: &Word) -> bool {
    match word {
        Word::Number { value, .. } => *value < 1000,
        Word::Other(text) if text.contains(char::is_alphanumeric) => {
            // With the Korean keyboard on, `h8` comes out as `ㅗ8`.
            let is_key = |c: char| c.is_ascii() || ('\u{3131}'..='\u{3163}').contains(&c);
            text.chars().all(is_key)
                && text.chars().count() <= 2 + text.matches(char::is_numeric).take(2).count()
        }
        Word::Other(text) => ["?", "\"", "'"].contains(&&text[..]),
        Word::Pass => false,
        _ => true,
    }
}

/// Whether a line is mostly short tokens that may be moves in a notation that is not known, such as
/// `8h 9h 8i`, `7 7 8 8`, `h-8 i-9 j-10` or `hh ih hi ii jj`. A board's column labels are not.
fn is_like_moves(text: &str) -> bool {
    let tokens = text.split(|c: char| c.is_whitespace() || ",;|[](){}\"'".contains(c));
    let tokens: Vec<_> = tokens.filter(|token| token.contains(char::is_alphanumeric)).collect();
    let count = |is_wanted: fn(&str) -> bool| tokens.iter().filter(|it| is_wanted(it)).count();
    let has_digit = count(|it| it.len() <= 5 && it.contains(|c: char| c.is_ascii_digit()));
    let short = has_digit + count(|it| it.len() == 1 && it.parse::<u8>().is_err());
    let numbers: Vec<i32> = tokens.iter().filter_map(|token| token.parse().ok()).collect();
    let counts_on = numbers.len() >= 5 && numbers.windows(2).all(|it| it[0].abs_diff(it[1]) == 1);
    let fewest = if numbers.is_empty() { 3 } else { 4 };
    let has_points = tokens.len() >= 5
        && count(|it| it.len() == 2 && it.bytes().all(|byte| matches!(byte, b'a'..=b't')))
            == tokens.len();
    has_points || short >= fewest && has_digit >= 2 && 4 * short >= 3 * tokens.len() && !counts_on
}

//! Cuts a text into words.

use omok::{Color, Point};

use super::{
    line::Line,
    plain::{after_result, without_word},
    word::{SHORTEST_GAME, Word},
};
use crate::{Recorded, results::SCORES};

/// The characters that may stand between words, besides spaces, brackets and plain quotes.
const SEPARATORS: &str = ",;`_|/<>*.!•·→“”‘’，、；（）";
const OPENING: [char; 3] = ['(', '[', '{'];
const QUOTES: [char; 2] = ['"', '\''];
/// Brackets deeper than this are not followed.
const DEEPEST: usize = 8;
const CLOSING: [char; 3] = [')', ']', '}'];
const COLOR_SIGNS: [(&str, Color); 4] =
    [("b", Color::Black), ("w", Color::White), ("흑", Color::Black), ("백", Color::White)];

/// Splits off the whole numbers that a text starts with, and returns them with the rest. Commas may
/// stand between them, and spaces too if `spaced`.
pub(super) fn numbers(text: &str, spaced: bool) -> (Vec<&str>, &str) {
    let (mut found, mut next, mut rest) = (Vec::new(), Some(text), text);
    while let Some(start) = next {
        let sign = usize::from(start.starts_with('-'));
        let digits = first_word(&start[sign..]);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            break;
        }
        let number;
        (number, rest) = start.split_at(sign + digits.len());
        found.push(number);
        next = match spaced {
            true => Some(rest.trim_start_matches([' ', '\t', ',']))
                .filter(|after| after.len() < rest.len()),
            false => rest.strip_prefix(','),
        };
    }
    (found, rest)
}

pub(super) fn pair(numbers: &[&str]) -> Option<Word> {
    let small =
        |number: &str| number.parse().ok().filter(|_| number.trim_start_matches('-').len() <= 2);
    match numbers {
        [row, col] => Some(Word::Pair(small(row)?, small(col)?)),
        _ => None,
    }
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

fn named(letter: u8, digits: &[u8]) -> Word {
    let number = match digits {
        [ones] => ones - b'0',
        [tens, ones] => 10 * (tens - b'0') + (ones - b'0'),
        _ => u8::MAX,
    };
    let at = Point::new(number, omok::notation::column(letter));
    Word::Named { at, is_capital: letter.is_ascii_uppercase() }
}

/// The moves in a word such as `h8`, `h8i9` or `blackh8passi9`; `None` unless it starts like a
/// game.
fn joined_moves(word: &[u8]) -> Option<Vec<Word>> {
    let (mut found, mut rest) = after_result(word)
        .map_or((Vec::new(), word), |(result, rest)| (vec![Word::Result(result)], rest));
    while let [letter, after @ ..] = rest {
        let (digits, next) =
            after.split_at(after.iter().take_while(|byte| byte.is_ascii_digit()).count());
        if letter.is_ascii_alphabetic() && !digits.is_empty() {
            found.push(named(*letter, digits));
            rest = next;
        } else {
            let Some(next) = without_word(rest, "pass") else {
                let typo = Word::Other(String::from_utf8_lossy(rest).into());
                let is_cut = found.len() == 2 && rest.len() == 1;
                return (found.len() >= SHORTEST_GAME || is_cut)
                    .then(|| [found, vec![typo]].concat());
            };
            found.push(Word::Pass);
            rest = next;
        }
    }
    Some(found)
}

/// Reads the words of one line. Each step takes something from the start of `rest`, and returns
/// what is left.
pub(super) struct Cursor<'a> {
    before: &'a str,
    rest: &'a str,
    line: Line,
    /// For each bracket or quote that is open, how many words there were before it.
    open: Vec<(char, usize)>,
    stones: usize,
}

impl<'a> Cursor<'a> {
    pub fn read(text: &'a str) -> Line {
        let mut cursor =
            Self { before: "", rest: text, line: Line::default(), open: Vec::new(), stones: 0 };
        while let Some(first) = cursor.rest.chars().next() {
            let Some(rest) = cursor.step(first) else {
                cursor.line.has_comment = true;
                break;
            };
            (cursor.before, cursor.rest) = (&text[..text.len() - rest.len()], rest);
        }
        cursor.finish()
    }

    fn finish(self) -> Line {
        let (mut line, text) = (self.line, self.before.trim_end());
        // A spreadsheet pads a short row with several commas.
        let has_comma = text.ends_with(',') && !text.ends_with(",,");
        // A semicolon or a dash at the end also means that the game goes on, but only if the same
        // mark stands between the moves.
        let is_between = |mark: &str| {
            text.strip_suffix(mark).is_some_and(|it| it.contains(mark) || self.stones == 1)
        };
        let has_mark = !text.ends_with("--") && [";", "_", "-"].into_iter().any(is_between);
        line.goes_on = has_comma || has_mark || text.ends_with("->") || text.ends_with('→');
        line.leads_on = text.starts_with([',', ';', '_', '→']) || text.starts_with("->");
        line.ends_open = text.ends_with(OPENING);
        let separators = text.matches([',', ';', '|', '\t']).count();
        line.is_like_row =
            self.stones == 1 && separators > 3 || text.trim_end_matches(',').contains(",,");
        match (&line.words[..], self.open.iter().find(|(mark, _)| QUOTES.contains(mark))) {
            // `To move: black` is a title, and not the result of a game without moves.
            ([Word::Result(_)], _) if line.has_label => line.words = vec![Word::Other(text.into())],
            ([_, ..], Some((quote, _))) => line.words.push(Word::Other(quote.to_string())),
            _ => {}
        }
        line
    }

    /// Takes the next word or mark, and returns the rest of the line; `None` if a comment starts
    /// here.
    fn step(&mut self, first: char) -> Option<&'a str> {
        let after = &self.rest[first.len_utf8()..];
        let follows_word = self.before.ends_with(char::is_alphanumeric);
        let follows_space = self.before.ends_with(char::is_whitespace);
        if let Some((_, result)) = SCORES.iter().find(|it| follows_space && it.0 == self.rest) {
            return Some(self.add(Word::Score(*result), ""));
        }
        Some(match first {
            '#' if !follows_word && !self.before.ends_with('/') => return None,
            '/' if follows_space && after.starts_with('/') => return None,
            '/' if self.before.is_empty() && after.starts_with("/ ") => {
                return None;
            }
            '-' if after.starts_with('-') => self.add(Word::Pass, &after[1..]),
            '-' if !follows_word && after.starts_with(|c: char| c.is_ascii_digit()) => {
                self.number()
            }
            // A hyphen, an arrow or a bullet. A dash between spaces might be a pass.
            '-' if follows_word || after.starts_with('>') || self.line.words.is_empty() => after,
            // Dots might stand for moves that are left out, or for the empty points of a board.
            '.' if after.starts_with('.') => self.other(2),
            '.' if (follows_space || self.before.is_empty()) && !after.is_empty() => self.other(1),
            ':' | '：' | '=' => self.colon(after),
            '0'..='9' => self.number(),
            _ if first.is_alphanumeric() => self.word(),
            _ if OPENING.contains(&first)
                || CLOSING.contains(&first)
                || QUOTES.contains(&first) =>
            {
                self.bracket(first);
                after
            }
            _ if first.is_whitespace() || SEPARATORS.contains(first) => after,
            _ => self.other(first.len_utf8()),
        })
    }

    fn add(&mut self, word: Word, rest: &'a str) -> &'a str {
        if word.is_stone() {
            let depth = self.line.depth_change;
            self.stones += 1;
            if *self.line.stone_depth.get_or_insert(depth) != depth {
                self.line.words.push(Word::Aside);
            }
        }
        self.line.words.push(word);
        rest
    }

    fn bracket(&mut self, mark: char) {
        let words = &mut self.line.words;
        self.line.depth_change +=
            i32::from(OPENING.contains(&mark)) - i32::from(CLOSING.contains(&mark));
        let closes = |&mut (opener, _): &mut (char, usize)| match QUOTES.contains(&mark) {
            true => opener == mark,
            false => CLOSING.contains(&mark) && OPENING.contains(&opener),
        };
        // An apostrophe inside a word, as in `Black's`, opens no quotation.
        let is_in_word = self.before.ends_with(char::is_alphabetic)
            && self.rest[1..].starts_with(char::is_alphabetic);
        let Some((opener, start)) = self.open.pop_if(closes) else {
            if !(CLOSING.contains(&mark) || mark == '\'' && is_in_word) && self.open.len() < DEEPEST
            {
                self.open.push((mark, words.len()));
            }
            return;
        };
        let inside = words.get(start..).unwrap_or_default();
        let since_end = inside.iter().rev().take_while(|word| **word != Word::End);
        let is_prose = |word: &Word| matches!(word, Word::Other(text) if text.matches(char::is_alphabetic).count() >= 3 || !text.is_ascii());
        if since_end.filter(|word| word.is_stone()).nth(SHORTEST_GAME - 1).is_some() {
            words.push(Word::End);
        } else if opener == '('
            && start > 0
            && inside.iter().any(is_prose)
            && !inside.iter().any(Word::is_move)
        {
            words.truncate(start);
            self.line.has_comment = true;
        }
    }

    fn other(&mut self, length: usize) -> &'a str {
        self.add(Word::Other(self.rest[..length].into()), &self.rest[length..])
    }

    /// Takes a colon. Before the first move it ends a label, such as `Moves:`. Later it may follow
    /// a number or a colour.
    fn colon(&mut self, after: &'a str) -> &'a str {
        let line = &mut self.line;
        line.keys += usize::from(self.rest.starts_with(':') && self.before.ends_with('"'));
        match &mut line.words[..] {
            // The number in `Move 3:` shows whether a move is lost.
            [Word::Other(name), Word::Number { .. }] if name.eq_ignore_ascii_case("move") => {
                line.has_label = true;
                line.words.remove(0);
            }
            words if self.stones == 0 && words.iter().rev().any(Word::is_other) => {
                (line.words, line.has_label) = (Vec::new(), true);
                self.open.iter_mut().for_each(|(_, start)| *start = 0);
            }
            [.., last @ Word::Result(Some(Recorded::Win(_)))] => {
                if let Word::Result(Some(Recorded::Win(color))) = *last {
                    *last = Word::Tag(color);
                }
            }
            [.., Word::Tag(_) | Word::Number { .. }] | [] => {}
            _ => return self.other(self.rest.len() - after.len()),
        }
        after
    }

    fn number(&mut self) -> &'a str {
        let (spaced, after) = numbers(self.rest, self.before.trim_end().ends_with(OPENING));
        if let Some(pair) = pair(&spaced).filter(|_| after.trim_start().starts_with(CLOSING)) {
            return self.add(pair, after);
        }
        let (joined, after) = numbers(self.rest, false);
        if let Some(pair) = pair(&joined) {
            return self.add(pair, after);
        }
        match (&joined[..], joined.first().map(|number| number.parse())) {
            ([_], Some(Ok(value))) => {
                let is_marked = after.starts_with(['.', ')', ':']);
                // The bracket in `1) h8` closes nothing.
                let is_in_brackets = self.open.last().is_some_and(|(mark, _)| *mark == '(');
                let after = after.strip_prefix(')').filter(|_| !is_in_brackets).unwrap_or(after);
                self.add(Word::Number { value, is_marked }, after)
            }
            ([], _) => {
                // A word such as `2b14d11` is left where a line was broken within a move. Its moves
                // are kept, so that the line is refused and not passed over as a title.
                let word = &self.rest[..1 + first_word(&self.rest[1..]).len()];
                let moves = joined_moves(word.trim_start_matches(char::is_numeric).as_bytes());
                let after = self.other(word.len());
                let moves = moves.filter(|it| it.len() > 1 && it.iter().all(Word::is_move));
                moves.into_iter().flatten().fold(after, |after, word| self.add(word, after))
            }
            _ => self.other(self.rest.len() - after.len()),
        }
    }

    fn word(&mut self) -> &'a str {
        let word = first_word(self.rest);
        let after = &self.rest[word.len()..];
        // A letter and a number in brackets, as in `(H,8)`, are one move.
        if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = word.as_bytes()
            && self.before.trim_end().ends_with(OPENING)
            && let Some((number, after)) =
                after.strip_prefix(',').map(|after| numbers(after.trim_start(), false))
            && let [number] = number[..]
            && after.trim_start().starts_with(CLOSING)
            && !number.starts_with('-')
        {
            self.add(named(*letter, number.as_bytes()), after)
        } else if let Some((_, color)) =
            COLOR_SIGNS.into_iter().find(|tag| word.eq_ignore_ascii_case(tag.0))
        {
            self.add(Word::Tag(color), after)
        } else if let Some(moves) = joined_moves(word.as_bytes()) {
            moves.into_iter().fold(after, |after, word| self.add(word, after))
        } else {
            self.other(word.len())
        }
    }
}

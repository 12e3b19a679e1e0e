//! Looks at the words of a line that is no list, for signs that it is a part of a game all the same.

use omok::Event;
use winnow::{
    Parser,
    ascii::{alphanumeric1, digit1},
    combinator::{alt, peek, preceded, repeat, separated},
    token::{any, one_of, take_while},
};

use super::{
    grammar::{self, Parsed},
    moves::SHORTEST_GAME,
};

/// A label of these words and of numbers is plain: it names a game, and not one side's stones.
const PLAIN_SIGNS: [&str; 19] = [
    "moves", "game", "games", "openings", "position", "pos", "sequence", "record", "history",
    "list", "movelist", "const", "let", "var", "the", "수순", "기보", "대국", "국면",
];
const COLOR_SIGNS: [&str; 8] = ["black", "white", "b", "w", "흑", "백", "흑돌", "백돌"];
/// How many characters of a line are kept for a message.
const QUOTED: usize = 24;

/// What a line of prose has in common with a list.
#[derive(Clone, Default)]
pub(crate) struct Prose {
    pub(super) line: u64,
    /// The start of the line, to quote in a message.
    pub(super) start: String,
    pub(super) holds_point: bool,
    pub(super) moves: Vec<Event>,
    pub(super) starts_with_move: bool,
    /// It is so short that it may be a mistyped move.
    pub(super) is_scrap: bool,
    /// It may be the start of a list that was wrapped within its first moves.
    pub(super) is_broken_off: bool,
    /// It may be one move in a form that is not read.
    pub(super) is_like_one_move: bool,
    /// It is a heading such as `Black stones:`.
    pub(super) names_a_side: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// So many moves, with nothing between them.
    Moves(usize),
    /// A short word of letters and digits, such as `8i`.
    Mistyped,
    /// A number of up to three digits.
    Number(u16),
    /// A colour, or the word `Move`, as a list has before a move.
    BeforeMove,
    /// One letter or two.
    Letters(usize),
    Long,
}

impl Word {
    fn moves(&self) -> usize {
        if let Self::Moves(count) = self { *count } else { 0 }
    }
}

impl Prose {
    pub fn new(line: u64, text: &str) -> Self {
        let words = words(text);
        let holds_point = holds_point(&words);
        Self {
            line,
            start: text.chars().take(QUOTED).collect(),
            holds_point,
            moves: if holds_point { moves_in(text) } else { Vec::new() },
            starts_with_move: matches!(
                words[..],
                [Word::Moves(_), ..] | [Word::BeforeMove, Word::Moves(_), ..]
            ),
            is_scrap: is_scrap(text, &words),
            is_broken_off: is_broken_off(text, &words),
            is_like_one_move: is_like_one_move(text, &words),
            names_a_side: names_a_side(text),
        }
    }
}

fn holds_point(words: &[Word]) -> bool {
    words.iter().any(|word| matches!(word, Word::Moves(_)))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// A line no longer than a move, such as `jj`, `8j`, `d 6` or `??`. A ruler is none.
fn is_scrap(text: &str, words: &[Word]) -> bool {
    !words.contains(&Word::Long)
        && words.iter().filter(|word| !matches!(word, Word::Number(_))).count() <= 2
        && text.contains(|c: char| c.is_alphanumeric() || "?.".contains(c))
}

/// `h8 i`, `(8,` or `https://example.org/#/h8`
fn is_broken_off(text: &str, words: &[Word]) -> bool {
    let ends_in_link = text.rsplit(' ').next().is_some_and(|word| word.contains("://"));
    match is_scrap(text, words) {
        true => holds_point(words) || has_digit(text) && text.contains(','),
        false => holds_point(words) && ends_in_link,
    }
}

/// `d 6` or `Ann plays h8`
fn is_like_one_move(text: &str, words: &[Word]) -> bool {
    let is_short = words.iter().filter(|word| **word == Word::Long).count() <= 3;
    is_scrap(text, words) && has_digit(text) || holds_point(words) && is_short
}

/// The moves that a text names, in order.
pub(super) fn moves_in(text: &str) -> Vec<Event> {
    let moves = |(word, taken): (Word, &str)| match word {
        Word::Moves(_) => grammar::list(taken, 0).map_or(Vec::new(), |list| list.moves),
        _ => Vec::new(),
    };
    let word_or_mark = alt((word.with_taken().map(moves), any.value(Vec::new())));
    let found: Vec<_> = repeat(0.., word_or_mark).parse(text).unwrap_or_default();
    found.concat()
}

pub(super) fn count_moves(text: &str) -> usize {
    words(text).iter().map(Word::moves).sum()
}

/// Whether three moves have no word between them, as in `I tried h8, i9, j10`.
pub(super) fn has_moves_together(text: &str) -> bool {
    let words = words(text);
    let mut runs = words.split(|word| matches!(word, Word::Letters(_) | Word::Long));
    runs.any(|run| run.iter().map(Word::moves).sum::<usize>() >= SHORTEST_GAME)
}

/// Whether a line is a game with a slip in it, or a game in a form that is not read.
pub(super) fn is_like_moves(text: &str) -> bool {
    let words = words(grammar::labels(text).next().map_or(text, |(_, rest)| rest));
    has_one_stray_word(&words) || has_only_short_words(&words)
}

/// `h8 i9 oops j10`, `h8 j9 9i` or `8h 9h 8i`
fn has_one_stray_word(words: &[Word]) -> bool {
    let like_moves = words.iter().filter(|word| matches!(word, Word::Moves(_) | Word::Mistyped));
    let stray = words.iter().filter(|word| matches!(word, Word::Letters(_) | Word::Long));
    like_moves.count() >= SHORTEST_GAME && stray.count() <= 1
}

/// `7 7 8 8` or `hh ih hi ii`. A title such as `P1 vs P2` has too few words, and the names of a
/// board's columns are single letters or count up.
fn has_only_short_words(words: &[Word]) -> bool {
    let names_columns = words.windows(2).all(|two| match *two {
        [Word::Number(one), Word::Number(next)] => one.abs_diff(next) == 1,
        _ => two.iter().all(|word| matches!(word, Word::Letters(1) | Word::BeforeMove)),
    });
    words.len() > SHORTEST_GAME && !words.contains(&Word::Long) && !names_columns
}

/// Whether `key: value` is a tag. Its key is a word or two. A longer one is the start of a sentence,
/// and `B:` and `Move 5:` are the start of a move.
pub(super) fn is_tag(key: &str, value: &str) -> bool {
    let is_link = value.starts_with("//");
    let is_name = key.len() > 1 && !has_digit(key);
    is_name && label_words(key).count() <= 2 && !is_plain_label(key) && !is_link
}

/// Whether a label is such as `Moves`, `Game 3` or `수순`. `My game` is plain too, and `My moves` is not.
pub(super) fn is_plain_label(label: &str) -> bool {
    let mut words: Vec<_> = label_words(label).collect();
    if words == ["my", "game"] {
        words.remove(0);
    }
    !label.contains(char::REPLACEMENT_CHARACTER)
        && words.iter().all(|word| PLAIN_SIGNS.contains(&word.as_str()))
}

/// Whether a line is a heading such as `Black`, `black_moves =` or `Here are the white stones:`. A line
/// of just `black` or `white` is none, since that is how omok writes a won game with no moves.
pub(super) fn names_a_side(text: &str) -> bool {
    const STONES_SIGNS: [&str; 4] = ["stones", "moves", "흑돌", "백돌"];
    let is_heading = text.chars().all(|c| c.is_alphabetic() || " _*'’:=".contains(c));
    if !is_heading || ["black", "white"].contains(&text) {
        return false;
    }
    let words: Vec<_> = label_words(text).collect();
    let count = |signs: &[&str]| words.iter().filter(|word| signs.contains(&word.as_str())).count();
    let is_of_stones = count(&STONES_SIGNS) > 0 && (words.len() <= 2 || text.ends_with([':', '=']));
    count(&COLOR_SIGNS) == 1 && (words.len() == 1 || is_of_stones)
}

/// A label's words in small letters, without numbers such as `3`, `3rd` and `15x15`.
fn label_words(label: &str) -> impl Iterator<Item = String> {
    let words = label.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| word.starts_with(char::is_alphabetic));
    words.map(|word| word.trim_end_matches(char::is_numeric).to_lowercase())
}

fn words(text: &str) -> Vec<Word> {
    let word_or_mark = alt((word.map(Some), any.value(None)));
    let found: Vec<_> = repeat(0.., word_or_mark).parse(text).unwrap_or_default();
    found.into_iter().flatten().collect()
}

fn word(input: &mut &str) -> Parsed<Word> {
    let date_or_time = separated::<_, _, (), _, _, _, _>(3.., digit1, one_of(['.', '-', '/', ':']));
    // With the Korean keyboard on, `h8` comes out as `ㅗ8`.
    let korean_key = one_of('ㄱ'..='ㅣ');
    alt((
        alt((grammar::pair, grammar::spaced_pair)).value(Word::Moves(1)),
        preceded(peek('('), grammar::point).value(Word::Moves(1)),
        date_or_time.value(Word::Long),
        alphanumeric1.map(ascii_word),
        korean_key.value(Word::Letters(1)),
        take_while(1.., |c: char| c.is_alphanumeric() && !c.is_ascii()).value(Word::Long),
    ))
    .parse_next(input)
}

fn ascii_word(word: &str) -> Word {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    if let Some(count) = joined_moves(word) {
        Word::Moves(count)
    } else if COLOR_SIGNS.iter().chain(&["move"]).any(|it| word.eq_ignore_ascii_case(it)) {
        Word::BeforeMove
    } else if let (1..=3, Ok(number)) = (word.len(), word.parse()) {
        Word::Number(number)
    } else if word.len() <= 2 && digits == 0 {
        Word::Letters(word.len())
    } else if word.len() <= 3 && digits > 0 {
        Word::Mistyped
    } else {
        Word::Long
    }
}

/// How many moves a word has, if they make up over two thirds of it, as in `h8` and `h8i9jj10k11`.
/// The hash of a commit, such as `a1b2c3d4`, has none.
fn joined_moves(word: &str) -> Option<usize> {
    let is_hash = matches!(word.len(), 7..=12 | 32 | 40 | 64)
        && word.bytes().all(|it| it.is_ascii_hexdigit());
    let after_letters = word.split(char::is_alphabetic).skip(1);
    let rows = after_letters.filter(|digits| (1..=2).contains(&digits.len()));
    let length: usize = rows.clone().map(|digits| 1 + digits.len()).sum();
    (!is_hash && 3 * length > 2 * word.len()).then(|| rows.count())
}

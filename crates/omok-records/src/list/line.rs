//! Says what a line is, from that line alone: empty, a comment, tags, a list, or prose.

use std::borrow::Cow;

use omok::say;

use super::{
    grammar,
    moves::{MoveList, SHORTEST_GAME},
    plain,
    prose::{self, Prose},
    tags::Tag,
};
use crate::{LIMIT, RecordError, RecordErrorKind, error::Weight};

pub(crate) enum TextLine {
    Empty,
    Comment,
    Tags(Vec<Tag>),
    List(MoveList),
    Prose(Prose),
    /// A line that has moves, and is no list.
    Damaged(RecordError),
}

impl TextLine {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        if bytes.len() > LIMIT {
            let why = say!("line is over the limit of 1 MiB", "한 줄이 한도인 1 MiB를 넘습니다");
            return Self::Damaged(RecordError::new(number, why).of(RecordErrorKind::OverLimit));
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim();
        if text.is_empty() {
            return Self::Empty;
        } else if grammar::is_comment(text) {
            return Self::Comment;
        } else if prose::names_a_side(text) {
            return Self::Prose(Prose::new(number, text));
        }
        Self::by_grammar(number, text).unwrap_or_else(|fault| Self::other(number, text, fault))
    }

    /// The fast path, for a line that is a plain game such as `black h8 i9 j10`.
    #[inline]
    pub fn plain(bytes: &[u8]) -> Option<Self> {
        plain::read(bytes).filter(|list| !list.may_be_board_text(false)).map(Self::List)
    }

    /// The line, if it is a list or tags that no board could have among its lines. `follows_rows`
    /// says that rows are above it.
    pub fn unless_board_text(number: u64, bytes: &[u8], follows_rows: bool) -> Option<Self> {
        // Every list has a letter or a comma, and most rows have neither.
        if bytes.iter().all(|byte| byte.is_ascii_digit() || b" \t.".contains(byte)) {
            return None;
        } else if bytes.len() > LIMIT {
            let has_moves = prose::has_moves_together(&String::from_utf8_lossy(&bytes[..1000]));
            return has_moves.then(|| Self::new(number, bytes));
        }
        let text = String::from_utf8_lossy(bytes);
        let text = Some(text.trim()).filter(|text| !grammar::is_comment(text))?;
        let line = Self::by_grammar(number, text).ok()?;
        let may_be_board_text = match &line {
            Self::List(list) => list.may_be_board_text(follows_rows),
            Self::Tags(tags) => !tags[0].is_bracketed,
            _ => true,
        };
        (!may_be_board_text).then_some(line)
    }

    /// Whether a line is a list of several stones, and so no player's name.
    pub fn is_game(text: &str) -> bool {
        matches!(Self::by_grammar(1, text), Ok(Self::List(list)) if list.stones() > 1)
    }

    /// Reads a list or bracketed tags. The error is the text from the farthest place that the
    /// grammar has reached.
    fn by_grammar(number: u64, text: &str) -> Result<Self, &str> {
        // Tags come first, since `[Black "A1"]` could also be a result and a move.
        if let Some(tags) = grammar::bracketed_tags(text) {
            let tags = tags.into_iter().map(|(key, value)| Tag::bracketed(key, value, number));
            return Ok(Self::Tags(tags.collect()));
        }
        let mut fault = match grammar::list(text, number) {
            Ok(list) => return Ok(Self::List(list)),
            Err(fault) => fault,
        };
        if let Some(list) = in_link(number, text) {
            return Ok(Self::List(list));
        }
        for (label, rest) in grammar::labels(text).filter(|it| prose::count_moves(it.0) <= 1) {
            match grammar::list(rest, number) {
                Ok(list) => return Ok(Self::labelled(number, label, rest, list)),
                Err(later) if later.len() < fault.len() => fault = later,
                Err(_) => {}
            }
        }
        Err(fault)
    }

    /// A label and a list are a tag if they are as short as `Opening: D4` or `Result: 1-0`, or
    /// are a program's table such as `steps = [(0, 1), (1, 0), (1, 1)]`.
    fn labelled(number: u64, label: &str, rest: &str, list: MoveList) -> Self {
        let is_open = list.has_opening_bracket && !list.is_closed();
        let is_long = list.moves.len() >= SHORTEST_GAME && !list.has_only_pairs_in(-1..=1);
        if label.ends_with('"') && is_long || has_json_moves(&format!("{label}:")) {
            Self::Damaged(foreign_json(number))
        } else if prose::is_plain_label(label) || is_long || is_open {
            Self::List(MoveList { label: Some(label.into()), ..list })
        } else {
            Self::Tags(vec![Tag::new(label, rest, number)])
        }
    }

    /// A line that is no list is an error, a tag or prose. `fault` is where it stops being a list.
    fn other(number: u64, text: &str, fault: &str) -> Self {
        let unescaped = unescaped(text);
        let tag = grammar::labels(text).next().filter(|(key, value)| prose::is_tag(key, value));
        if has_json_moves(text) {
            Self::Damaged(foreign_json(number))
        } else if prose::has_moves_together(&unescaped) {
            Self::Damaged(no_move(number, fault))
        } else if let Some((key, value)) = tag {
            Self::Tags(vec![Tag::new(key, value, number)])
        } else if prose::is_like_moves(text) {
            let weight = if prose::count_moves(text) > 1 { Weight::Plain } else { Weight::Faint };
            Self::Damaged(no_move(number, fault).weighing(weight))
        } else {
            Self::Prose(Prose::new(number, &unescaped))
        }
    }
}

/// Whether a text has the key under which JSON objects keep a game's moves.
fn has_json_moves(text: &str) -> bool {
    text.contains("\"moves\":") || text.contains("\"history\":")
}

/// The error for another program's JSON object. To read its moves alone would lose what its other
/// keys say, such as the rule.
fn foreign_json(line: u64) -> RecordError {
    let cause = say!(
        "found JSON that is not omok's own with each game on one line; of another program's, give the list of moves alone",
        "대국마다 한 줄로 적은 omok의 JSON이 아닙니다. 다른 프로그램의 것이라면 수순 목록만 넣으세요"
    );
    RecordError::new(line, cause)
}

/// The moves in a line's link, if the rest of the line has none. A result may stand before the link.
fn in_link(number: u64, text: &str) -> Option<MoveList> {
    let link = text.split_whitespace().find(|word| word.contains("://"))?;
    let has_other_moves = text.split(link).any(|rest| prose::count_moves(rest) > 0);
    let list = grammar::link(&unescaped(link), number).filter(|_| !has_other_moves)?;
    let word_before = text.split(link).next()?.split_whitespace().next_back();
    Some(MoveList { result: word_before.and_then(grammar::only_result), ..list })
}

/// Undoes the escapes of a link, such as `%2C` for a comma and `+` for a space.
fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains("://") {
        return text.into();
    }
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().replace('+', " ").into()
}

/// The error for the word at the start of `text`, which should have been a move.
pub(super) fn no_move(line: u64, text: &str) -> RecordError {
    let word = text.split_whitespace().next().unwrap_or_default();
    let word = Some(word.trim_end_matches([',', ';'])).filter(|it| !it.is_empty()).unwrap_or(word);
    let expected = say!(
        "a move such as h8 or 7,7; a remark goes after #",
        "h8이나 7,7 같은 수(설명이라면 앞에 #)가"
    );
    RecordError::found(line, word, expected)
}

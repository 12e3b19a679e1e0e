//! Tags, such as `Rule: renju` and `[Black "Ann"]`.

use omok::{Color, Event, say};

use super::prose::{self, Prose};
use crate::{Record, RecordError};

#[derive(Clone)]
pub(crate) struct Tag {
    pub(super) key: Key,
    name: String,
    value: String,
    /// The moves that its value names. They may be a part of the list beside it.
    pub(super) moves: Vec<Event>,
    pub(super) line: u64,
    /// It has the form `[Key "value"]`.
    pub(super) is_bracketed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Rule,
    Size,
    /// PlayOK's `[GameType "61,15"]`, which ends in the size.
    GameType,
    Result,
    Player(Color),
    /// Any other key. Its tag is passed over.
    Other,
}

/// The keys that count, in small letters and without spaces.
const KEY_SIGNS: [(Key, &[&str]); 6] = [
    (Key::Rule, &["rule", "rules", "규칙"]),
    (Key::Size, &["size", "boardsize", "크기"]),
    (Key::GameType, &["gametype"]),
    (Key::Result, &["result", "winner", "결과"]),
    (Key::Player(Color::Black), &["black", "흑"]),
    (Key::Player(Color::White), &["white", "백"]),
];
/// What Markdown or code may put around the value of `Key: value`.
const AROUND_VALUE: [char; 8] = [' ', '\t', '*', '`', '"', '\'', ',', ';'];

impl Tag {
    pub fn new(name: &str, value: &str, line: u64) -> Self {
        Self {
            is_bracketed: false,
            ..Self::bracketed(name, value.trim_matches(AROUND_VALUE), line)
        }
    }

    pub fn bracketed(name: &str, value: &str, line: u64) -> Self {
        let letters = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let key = KEY_SIGNS.into_iter().find(|(_, names)| names.contains(&&letters[..]));
        Self {
            key: key.map_or(Key::Other, |it| it.0),
            name: name.into(),
            value: value.into(),
            moves: prose::moves_in(value),
            line,
            is_bracketed: true,
        }
    }

    /// Whether it also holds for the later games of its text.
    pub(super) fn is_lasting(&self) -> bool {
        matches!(self.key, Key::Rule | Key::Size)
    }

    /// Its line, if that may be one move of a log, as `Ann: h8` may.
    pub(super) fn as_one_move(&self) -> Option<Prose> {
        let text = || format!("{}: {}", self.name, self.value);
        (!self.is_bracketed && self.moves.len() == 1).then(|| Prose::new(self.line, &text()))
    }

    /// Writes what it says into a record.
    pub(super) fn apply(&self, record: &mut Record) -> Result<(), RecordError> {
        match self.key {
            Key::Rule => record.name_rule(&self.value),
            Key::Size => self.set_size(&self.value, record)?,
            Key::GameType => {
                if let Some((_, size)) = self.value.split_once(',') {
                    self.set_size(size, record)?;
                }
            }
            Key::Result if record.result.is_none() => _ = record.name_result(&self.value),
            Key::Player(color) if self.value != "?" => record.set_player(color, &self.value),
            Key::Result | Key::Player(_) | Key::Other => {}
        }
        Ok(())
    }

    fn set_size(&self, size: &str, record: &mut Record) -> Result<(), RecordError> {
        // A value with no number, as in `size = len(board)`, names no size.
        let mut numbers = size.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let Some(width) = numbers.next() else { return Ok(()) };
        let (Ok(width), Ok(height)) = (width.parse(), numbers.next().unwrap_or(width).parse())
        else {
            let expected = say!("a size such as 15 or 15x15", "15나 15x15 같은 크기가");
            return Err(RecordError::found(self.line, size, expected));
        };
        record.set_size(width, height, self.line)
    }
}

/// Adds a tag in place of any that has its key.
pub(super) fn replace(tags: &mut Vec<Tag>, tag: Tag) {
    tags.retain(|earlier| earlier.key != tag.key);
    tags.push(tag);
}

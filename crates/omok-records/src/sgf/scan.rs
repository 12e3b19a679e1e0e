//! Cuts SGF into parentheses, nodes and properties, whose values stay as raw bytes.
//!
//! The libraries for SGF want a whole, decoded, sound file. Archives are large, name their encoding
//! game by game, and have damaged games among sound ones.

use std::io::Read;

use omok::stream::Lines;

use crate::LIMIT;

/// How far the scanner looks ahead.
const SIGHT: usize = 256;

pub(super) enum Token {
    Open,
    Close,
    Node,
    /// A property. Its name and values are in the scanner.
    Property,
    /// The start of text that is none of the above.
    Stray(Vec<u8>),
    TooLarge,
    /// The file ends, or another game starts.
    End,
}

pub(super) struct Scanner<'a, R: ?Sized> {
    pub source: &'a mut Lines<R>,
    /// The line on which the last token started.
    pub line: u64,
    /// The name of the last property, in capitals.
    pub name: Vec<u8>,
    /// The game has declared an encoding such as Shift_JIS.
    pub is_two_byte: bool,
    /// The last property's values, one after another, and where each ends.
    values: Vec<u8>,
    ends: Vec<usize>,
}

/// What follows `(;`, if the text starts with that.
pub(super) fn first_node(text: &[u8]) -> Option<&[u8]> {
    Some(text.strip_prefix(b"(")?.trim_ascii_start().strip_prefix(b";")?.trim_ascii_start())
}

/// Whether a tree starts here with a property that only a game's root has.
fn is_game(text: &[u8]) -> bool {
    let start = first_node(text).and_then(|node| node.get(..3)).unwrap_or_default();
    [b"FF[", b"GM[", b"SZ["].iter().any(|root| start.eq_ignore_ascii_case(*root))
}

/// Whether a new game starts here although a value is still open. A game that was only quoted in a
/// comment would have its brackets escaped.
fn breaks_into_value(text: &[u8]) -> bool {
    is_game(text) && text.iter().find(|byte| b"\\]".contains(byte)) == Some(&b']')
}

/// Whether this can be what follows a value's closing bracket.
fn follows_value(text: &[u8]) -> bool {
    let marks =
        text.iter().take_while(|byte| b"();".contains(byte) || byte.is_ascii_whitespace()).count();
    let name = text[marks..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let ends_game = text[..marks].windows(2).any(|pair| matches!(pair, [b')', b'\n' | b'\r']));
    text.get(marks + name).is_none_or(|&next| next == b'[') || ends_game
}

impl<'a, R: Read + ?Sized> Scanner<'a, R> {
    pub fn new(source: &'a mut Lines<R>) -> Self {
        Self {
            line: source.number,
            source,
            name: Vec::new(),
            is_two_byte: false,
            values: Vec::new(),
            ends: Vec::new(),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &[u8]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.values[start..end])
    }

    #[inline]
    pub fn ahead(&mut self) -> &[u8] {
        let ahead = self.source.ahead(SIGHT);
        &ahead[..ahead.len().min(SIGHT)]
    }

    pub fn skip_to(&mut self, stop: impl Fn(&[u8]) -> bool) {
        while !stop(self.ahead()) && self.source.take_byte().is_some() {}
    }

    /// The next token inside a game.
    pub fn next(&mut self) -> Token {
        self.skip_to(|ahead| !ahead.first().is_some_and(u8::is_ascii_whitespace));
        self.line = self.source.number;
        let token = match *self.ahead() {
            [] => return Token::End,
            ref ahead if is_game(ahead) => return Token::End,
            [b'(', ..] => Token::Open,
            [b')', ..] => Token::Close,
            [b';', ..] => Token::Node,
            _ => return self.property(),
        };
        self.source.take_byte();
        token
    }

    fn property(&mut self) -> Token {
        let ahead = self.source.ahead(SIGHT);
        let ahead = &ahead[..ahead.len().min(SIGHT)];
        let (name, rest) =
            ahead.split_at(ahead.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count());
        let is_whole = !name.is_empty() && rest.trim_ascii_start().starts_with(b"[");
        let stray = (!is_whole).then(|| ahead.to_vec());
        let length = name.len().max(usize::from(!rest.starts_with(b"[")));
        // Old files spell names out, as in AddBlack, and there the small letters do not count.
        let counts = |byte: &&u8| name.len() <= 2 || !byte.is_ascii_lowercase();
        self.name.clear();
        self.name.extend(name.iter().filter(counts).map(u8::to_ascii_uppercase));
        self.values.clear();
        self.ends.clear();
        for _ in 0..length {
            self.source.take_byte();
        }
        let mut is_too_large = false;
        while self.ahead().trim_ascii_start().starts_with(b"[") {
            while self.source.take_byte() != Some(b'[') {}
            match self.value() {
                Some(length) => is_too_large |= length > LIMIT || self.ends.len() > LIMIT,
                None => return Token::End,
            }
            if !is_too_large {
                self.ends.push(self.values.len());
            }
        }
        stray.map_or(if is_too_large { Token::TooLarge } else { Token::Property }, Token::Stray)
    }

    /// Takes a value and its closing bracket, and returns the length of the values so far.
    ///
    /// In GBK, Big5 and Shift_JIS a character's second byte can be `\` or `]`. So where `CA` has
    /// named such an encoding, what follows decides whether one after a high byte ends the value.
    fn value(&mut self) -> Option<usize> {
        let mut may_be_second = false;
        loop {
            let byte = self.source.take_byte()?;
            let mut escaped = None;
            match byte {
                b'\n' | b'\r' if breaks_into_value(self.ahead()) => return None,
                b']' if !may_be_second || follows_value(self.ahead()) => {
                    return Some(self.values.len());
                }
                b'\\' if may_be_second => {
                    let ahead = self.ahead();
                    // A character's second byte may be a backslash. Some programs escape that with
                    // another, and some do not.
                    if ahead.starts_with(b"\\")
                        || ahead.strip_prefix(b"]").is_some_and(|rest| !follows_value(rest))
                    {
                        escaped = self.source.take_byte();
                    }
                }
                b'\\' if self.ahead().first().is_some_and(u8::is_ascii) => {
                    escaped = self.source.take_byte()
                }
                _ => {}
            }
            if self.values.len() <= LIMIT {
                self.values.push(byte);
                self.values.extend(escaped);
            }
            may_be_second = self.is_two_byte && !byte.is_ascii();
        }
    }
}

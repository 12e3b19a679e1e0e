//! What the properties on a game's main line mean.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use omok::{Color, Event, Point, say};

use super::{actions, points};
use crate::{Record, RecordError, Recorded, encodings, frame::Frame};

/// Standard properties whose values may look like points and are no moves: marks on the board, and
/// texts.
const NO_MOVES: [&str; 40] = [
    "CR", "MA", "SL", "SQ", "TR", "DD", "VW", "TB", "TW", "L", "M", "RG", "SC", "SE", "C", "N",
    "GC", "GN", "AN", "BR", "WR", "BT", "WT", "CP", "DT", "EV", "ON", "OT", "PC", "RO", "SO", "US",
    "TM", "ID", "SW", "BC", "WC", "LC", "BO", "EX",
];

/// A record whose texts wait to be decoded, since `CA` may come after them.
pub(super) struct Draft {
    pub record: Record,
    /// The encoding that `CA` declares.
    encoding: Option<&'static Encoding>,
    players: [Vec<u8>; 2],
    rule: Vec<u8>,
    result: Vec<u8>,
}

impl Draft {
    pub fn new(line: u64) -> Self {
        let record = Record { line, frame: Frame::Sgf, ..Record::default() };
        Self {
            record,
            encoding: None,
            players: Default::default(),
            rule: Vec::new(),
            result: Vec::new(),
        }
    }

    pub fn is_two_byte(&self) -> bool {
        self.encoding.is_some_and(|encoding| encoding != UTF_8 && !encoding.is_single_byte())
    }

    pub fn add<'a>(
        &mut self,
        name: &[u8],
        values: impl Iterator<Item = &'a [u8]>,
        line: u64,
    ) -> Result<(), RecordError> {
        let color = if name.ends_with(b"B") { Color::Black } else { Color::White };
        for (index, raw) in values.enumerate() {
            let (record, value) = (&mut self.record, raw.trim_ascii());
            let invalid = || {
                let found = [name, b"[", value, b"]"].concat();
                RecordError::found(
                    line,
                    found,
                    say!("a value that this property can have", "이 속성에 맞는 값이"),
                )
            };
            match name {
                b"B" | b"W" | b"SZ" if index > 0 => return Err(invalid()),
                b"B" | b"W" => record.push(made(color, value, line)?, line)?,
                b"AB" | b"AW" | b"AE" if value.is_empty() => {}
                b"AB" | b"AW" => rectangle(value, line)?
                    .try_for_each(|at| record.push(Event::SetUp { color, at }, line))?,
                b"AE" => rectangle(value, line)?
                    .try_for_each(|at| record.push(Event::Clear { at }, line))?,
                b"PL" => match value.to_ascii_uppercase()[..] {
                    [b'B' | b'1'] => record.push(Event::Turn { color: Color::Black }, line)?,
                    [b'W' | b'2'] => record.push(Event::Turn { color: Color::White }, line)?,
                    _ => {}
                },
                b"SZ" => {
                    let number = |text: &[u8]| str::from_utf8(text).ok()?.trim().parse().ok();
                    let (width, height) = halves(value);
                    let (width, height) = number(width).zip(number(height)).ok_or_else(invalid)?;
                    record.set_size(width, height, line)?;
                }
                b"CA" => self.encoding = Some(encodings::declared(value)),
                b"PB" | b"PW" => self.players[color as usize] = raw.into(),
                b"RU" => self.rule = raw.into(),
                b"RE" => self.result = raw.into(),
                _ if name == actions::PROPERTY.as_bytes() => match actions::read(value) {
                    Some(event) => record.push(event, line)?,
                    None => record.had_details = true,
                },
                _ if name == actions::MATCH_PROPERTY.as_bytes() && value.starts_with(b"{") => {
                    self.record.match_note = Some(self.text(raw));
                    self.record.had_details = true;
                }
                b"FF" | b"GM" | b"AP" | b"ST" => {}
                _ if is_unknown_move(name, value) => {
                    let expected = say!(
                        "a known property, such as B or W, since this one may hold a move",
                        "수일지도 모르는 이 속성 대신 B나 W처럼 아는 속성이"
                    );
                    return Err(RecordError::found(
                        line,
                        [name, b"[", value, b"]"].concat(),
                        expected,
                    ));
                }
                _ => record.had_details |= !value.is_empty(),
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Record, RecordError> {
        let ([black, white], rule) =
            (self.players.each_ref().map(|raw| self.text(raw)), self.text(&self.rule));
        let (result, mut record) = (self.text(&self.result), self.record);
        let end = record.name_result(&result);
        record.set_player(Color::Black, &black);
        record.set_player(Color::White, &white);
        record.name_rule(&rule);
        record.result = record.result.or(record.end().map(Recorded::by));
        if let (Some(end), None) = (end, record.end()) {
            record.push(end, record.line)?;
        }
        Ok(record)
    }

    /// In Shift_JIS a character's second byte can be `\`, so a value is decoded before it is unescaped.
    fn text(&self, raw: &[u8]) -> String {
        // With no `CA` the specification says Latin-1, of which Windows-1252 is the superset. But
        // `RU[렌주]` decides a verdict, and people save that as UTF-8 without saying so.
        let undeclared = || if str::from_utf8(raw).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let decoded = self.encoding.unwrap_or_else(undeclared).decode_without_bom_handling(raw).0;
        let (mut text, mut chars) = (String::new(), decoded.chars());
        while let Some(c) = chars.next() {
            let c = if c == '\\' { chars.next().filter(|c| !"\r\n".contains(*c)) } else { Some(c) };
            text.extend(c.map(|c| if c.is_ascii_whitespace() { ' ' } else { c }));
        }
        text
    }
}

fn made(color: Color, value: &[u8], line: u64) -> Result<Event, RecordError> {
    Ok(match value {
        [_, _] => Event::Play { color, at: point(value, line)? },
        _ if value.is_empty() || value.eq_ignore_ascii_case(b"pass") => Event::Pass { color },
        _ if value.eq_ignore_ascii_case(b"resign") => Event::Resignation { color },
        _ => return Err(no_point(value, line)),
    })
}

/// Whether a property that is not known has points for its value, as the mistyped `BB[lh]` does.
fn is_unknown_move(name: &[u8], value: &[u8]) -> bool {
    let is_point = |text: &[u8]| text.len() == 2 && text.iter().all(u8::is_ascii_lowercase);
    let is_known = NO_MOVES.iter().any(|known| known.as_bytes() == name);
    // Some programs number the fifth moves that are offered, as in `5A[gg]`.
    let is_offer = name.first().is_some_and(u8::is_ascii_digit);
    value.split(|&byte| byte == b',').all(is_point) && !is_known && !is_offer
}

/// The two sides of a colon, or the whole value twice.
fn halves(value: &[u8]) -> (&[u8], &[u8]) {
    memchr::memchr(b':', value).map_or((value, value), |at| (&value[..at], &value[at + 1..]))
}

fn rectangle(value: &[u8], line: u64) -> Result<impl Iterator<Item = Point>, RecordError> {
    let (first, last) = halves(value);
    let (first, last) = (point(first, line)?, point(last, line)?);
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    Ok(span(first.row, last.row)
        .flat_map(move |row| span(first.col, last.col).map(move |col| Point::new(row, col))))
}

fn point(value: &[u8], line: u64) -> Result<Point, RecordError> {
    points::read(value).ok_or_else(|| no_point(value, line))
}

fn no_point(value: &[u8], line: u64) -> RecordError {
    RecordError::found(
        line,
        value,
        say!("a point of two letters, such as hh", "hh처럼 두 글자로 된 좌표가"),
    )
}

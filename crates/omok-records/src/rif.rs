//! RenjuNet's RIF: XML, with tables of rules and players before the games that refer to them.

use std::{
    collections::HashMap,
    io::{self, BufRead, Read},
};

use encoding_rs::{Decoder, Encoding, UTF_8};
use omok::{Color, Rule, say, stream::Lines};
use quick_xml::{
    escape::unescape,
    events::{BytesStart, Event},
};

use crate::{LIMIT, Record, RecordError, RecordErrorKind, Recorded, encodings, list, record::tidy};

const SIZE: u8 = 15;
/// How far to look past white space for another tag.
const SIGHT: usize = 256;
/// The ids of gomoku's rules, for a file with no table of rules. The other ids, up to the last, are
/// renju's.
const GOMOKU_IDS: [u8; 4] = [7, 11, 15, 28];
const LAST_ID: u8 = 29;

pub(crate) fn is_rif(line: &[u8]) -> bool {
    let has = |tag: &str| memchr::memmem::find(line, tag.as_bytes()).is_some();
    line.trim_ascii_start().starts_with(b"<")
        && ["<database", "<rules>", "<games>", "<game ", "<game>", "<move>"].into_iter().any(has)
}

/// A reader that gives the text as UTF-8. It reads only up to each `>`, so that what follows the
/// XML is left for other readers.
struct Tags<'a, R: ?Sized> {
    lines: &'a mut Lines<R>,
    decoder: Decoder,
    text: String,
    consumed: usize,
}

impl<R: Read + ?Sized> BufRead for Tags<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.text.len() && !self.lines.ahead(1).is_empty() {
            let ahead = self.lines.unread();
            let length = memchr::memchr(b'>', ahead).map_or(ahead.len(), |at| at + 1);
            self.text.clear();
            self.text.reserve(self.decoder.max_utf8_buffer_length(length).unwrap_or_default());
            let (_, length, _) =
                self.decoder.decode_to_string(&ahead[..length], &mut self.text, false);
            self.lines.skip(length, omok::stream::line_ends(&ahead[..length]));
            self.consumed = 0;
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, length: usize) {
        self.consumed += length;
    }
}

impl<R: Read + ?Sized> Read for Tags<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&length| self.consume(length))
    }
}

/// What the XML so far has said.
#[derive(Default)]
pub(crate) struct Database {
    encoding: Option<&'static Encoding>,
    /// Names by their ids.
    rules: HashMap<String, String>,
    players: HashMap<String, String>,
    /// The game whose end tag has not come yet, and its moves so far.
    open: Option<(Record, String)>,
    in_moves: bool,
    in_database: bool,
    /// An error has been given for a game whose `</game>` is still to come.
    is_in_damaged_game: bool,
}

impl Database {
    /// Whether an end tag is still to come.
    pub fn is_open(&self) -> bool {
        self.in_database || self.open.is_some()
    }

    /// Notes the encoding, if the line declares one.
    pub fn take_declaration(&mut self, line: &[u8]) {
        if line.starts_with(b"<?xml")
            && let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_reader(line).read_event()
            && let Some(Ok(label)) = declaration.encoding()
        {
            self.encoding = Some(encodings::declared(label.as_bytes()));
        }
    }

    /// Reads up to the end of a game. `None` if the XML ends first.
    pub fn next_game(
        &mut self,
        lines: &mut Lines<dyn Read + '_>,
    ) -> Option<Result<Record, RecordError>> {
        let decoder = self.encoding.unwrap_or(UTF_8).new_decoder_without_bom_handling();
        let tags = Tags { lines, decoder, text: String::new(), consumed: 0 };
        // `take` limits how long one tag may be.
        let mut xml = quick_xml::Reader::from_reader(tags.take(0));
        // The parser is lenient, so that a fault in one game's comment does not stop the whole
        // archive.
        let config = xml.config_mut();
        config.allow_dangling_amp = true;
        config.allow_unmatched_ends = true;
        config.check_end_names = false;
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            xml.get_mut().set_limit(LIMIT as u64);
            let event = xml.read_event_into(&mut buffer);
            let is_too_long = xml.get_ref().limit() == 0;
            let lines = &mut xml.get_mut().get_mut().lines;
            let fault = match event {
                _ if is_too_long => say!(
                    "a tag or its text is over the limit of 1 MiB",
                    "태그나 그 내용이 한도인 1 MiB를 넘습니다"
                ),
                Err(why) => say!("{why}", "XML이 손상되었습니다: {why}"),
                Ok(event) => {
                    let game = self.take(&event, lines.number);
                    // After text, the next tag has already been taken from the lines.
                    let is_text = matches!(event, Event::Text(_) | Event::GeneralRef(_));
                    let has_tag_next = lines.ahead(SIGHT).trim_ascii_start().starts_with(b"<");
                    if game.is_some() || !(is_text || self.is_open() || has_tag_next) {
                        return game;
                    }
                    continue;
                }
            };
            self.is_in_damaged_game = self.open.take().is_some();
            self.in_database = false;
            let kind =
                if is_too_long { RecordErrorKind::OverLimit } else { RecordErrorKind::Damaged };
            return Some(Err(RecordError::new(lines.number, fault).of(kind)));
        }
    }

    /// Returns a game if this event ends one.
    fn take(&mut self, event: &Event<'_>, line: u64) -> Option<Result<Record, RecordError>> {
        match event {
            Event::Start(tag) | Event::Empty(tag) => {
                let is_open = matches!(event, Event::Start(_));
                let value = |name| attribute(tag, name);
                match tag.name().as_ref() {
                    "database" => self.in_database = is_open,
                    "rule" => drop(self.rules.insert(value("id"), value("name"))),
                    "player" => drop(
                        self.players
                            .insert(value("id"), format!("{} {}", value("name"), value("surname"))),
                    ),
                    "game" if is_open => {
                        self.is_in_damaged_game = false;
                        return self
                            .open
                            .replace((self.describe(tag, line), String::new()))
                            .map(|(unended, _)| Err(cut_short(unended.line)));
                    }
                    "game" => return Some(Ok(self.describe(tag, line))),
                    "move" if self.open.is_none() => {
                        self.is_in_damaged_game = true;
                        return Some(Err(RecordError::found(
                            line,
                            "<move>",
                            say!("a <game> around it", "이를 감싸는 <game>이"),
                        )));
                    }
                    "move" => {
                        self.in_moves = true;
                        self.add_moves(" ");
                        self.in_moves = is_open;
                    }
                    _ => {}
                }
            }
            Event::Text(text) => self.add_moves(text),
            Event::CData(text) => self.add_moves(text),
            Event::GeneralRef(name) => {
                let written = format!("&{};", &**name);
                self.add_moves(&unescape(&written).unwrap_or((&written).into()));
            }
            Event::End(tag) => match tag.name().as_ref() {
                "database" => self.in_database = false,
                "move" if !self.in_moves && self.open.is_some() => {
                    self.open = None;
                    self.is_in_damaged_game = true;
                    let expected = say!("a <move> before it", "그 앞의 <move>가");
                    return Some(Err(RecordError::found(line, "</move>", expected)));
                }
                "move" => self.in_moves = false,
                "game" => {
                    let is_in_moves = std::mem::take(&mut self.in_moves);
                    let Some((record, moves)) = self.open.take() else {
                        return self.stray_end(line);
                    };
                    return Some(match is_in_moves {
                        true => Err(cut_short(record.line)),
                        false if moves.is_empty() => {
                            let expected = say!("a <move> before it", "그 앞의 <move>가");
                            Err(RecordError::found(line, "</game>", expected))
                        }
                        false => with_moves(record, &moves),
                    });
                }
                _ => {}
            },
            Event::Eof => {
                let unended = self
                    .open
                    .take()
                    .map(|(record, _)| record.line)
                    .or(std::mem::take(&mut self.in_database).then_some(line));
                return unended.map(|line| Err(cut_short(line)));
            }
            _ => {}
        }
        None
    }

    /// The error for a `</game>` that ends no game, unless that game has had one already.
    fn stray_end(&mut self, line: u64) -> Option<Result<Record, RecordError>> {
        let expected = say!("a <game> before it", "그 앞의 <game>이");
        let error = RecordError::found(line, "</game>", expected);
        (!std::mem::take(&mut self.is_in_damaged_game)).then_some(Err(error))
    }

    fn add_moves(&mut self, text: &str) {
        if let Some((_, moves)) =
            self.open.as_mut().filter(|(_, moves)| self.in_moves && moves.len() <= LIMIT)
        {
            moves.push_str(text);
        }
    }

    fn describe(&self, game: &BytesStart<'_>, line: u64) -> Record {
        let mut record = Record { line, size: Some(SIZE), had_details: true, ..Record::default() };
        for color in Color::ALL {
            record.set_player(
                color,
                self.players.get(&attribute(game, color.name())).map_or("", |name| name),
            );
        }
        // Black's score.
        let score = attribute(game, "bresult");
        record.result = match score.parse::<f32>() {
            Ok(1.0) => Some(Recorded::Win(Color::Black)),
            Ok(0.5) => Some(Recorded::Draw),
            Ok(0.0) => Some(Recorded::Win(Color::White)),
            _ => None,
        };
        record.unknown_result = tidy(&score).filter(|_| record.result.is_none());
        // RIF's rules are opening rules. All have renju's fouls but those named "Gomoku - …".
        let id = attribute(game, "rule");
        let name = self.rules.get(&id);
        record.rule = match (name, id.parse()) {
            (Some(name), _) if name.to_lowercase().starts_with("gomoku") => Some(Rule::Standard),
            (None, Ok(id)) if GOMOKU_IDS.contains(&id) => Some(Rule::Standard),
            (Some(_), _) | (None, Ok(1..=LAST_ID)) => Some(Rule::Renju),
            _ => None,
        };
        let unknown_id = (record.rule.is_none() && !id.is_empty()).then(|| format!("#{id}"));
        record.rule_name = name.or(unknown_id.as_ref()).and_then(|name| tidy(name));
        record
    }
}

/// An attribute's value, or an empty string if it is absent. A bare `&` stays as it is.
fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let found = tag.html_attributes().flatten().find(|attribute| attribute.key.as_ref() == name);
    found.map_or(String::new(), |found| {
        unescape(&found.value).unwrap_or((&*found.value).into()).trim().into()
    })
}

fn with_moves(record: Record, moves: &str) -> Result<Record, RecordError> {
    let Record { events, frame, .. } = list::read_line(record.line, moves)?;
    Ok(Record { events, frame, ..record })
}

fn cut_short(line: u64) -> RecordError {
    RecordError::new(
        line,
        say!(
            "the text is cut short, expected an end tag such as </game>",
            "내용이 중간에 끊겼습니다. </game> 같은 닫는 태그가 있어야 합니다"
        ),
    )
    .of(RecordErrorKind::CutShort)
}

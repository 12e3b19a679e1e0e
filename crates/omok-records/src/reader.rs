//! Tells the format of a file, and cuts it into batches of games.

use std::{
    io::{self, Read},
    path::Path,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Record, RecordError, gomocup, list, sgf, sgf_scan};

/// Bytes read at a time. The first read decides the format.
const CHUNK: usize = 64 << 10;
/// The longest line of a move list, and the largest `.psq` or `.rec`.
const GAME_LIMIT: usize = 1 << 20;
/// An SGF file is read whole.
const SGF_LIMIT: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Psq,
    Rec,
    Sgf,
    List,
}

fn format_named(path: &Path) -> Option<Format> {
    match &path.extension()?.to_str()?.to_ascii_lowercase()[..] {
        "psq" => Some(Format::Psq),
        "rec" => Some(Format::Rec),
        "sgf" => Some(Format::Sgf),
        _ => None,
    }
}

/// Whether the name ends in `.psq`, `.rec` or `.sgf`, in any case.
pub fn has_record_extension(path: impl AsRef<Path>) -> bool {
    format_named(path.as_ref()).is_some()
}

fn format_of(start: &[u8]) -> Option<Format> {
    let is_game = |line| list::read(line, 1).is_ok_and(|game| game.moves() > 1);
    if gomocup::is_psq(start) {
        Some(Format::Psq)
    } else if sgf_scan::is_tree(start.trim_ascii_start()) {
        Some(Format::Sgf)
    } else if gomocup::is_rec(start) {
        Some(Format::Rec)
    } else {
        lines(start).any(is_game).then_some(Format::List)
    }
}

/// Lines that end in LF, CRLF or CR.
pub(crate) fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let end =
            memchr::memchr2(b'\n', b'\r', text).or((!text.is_empty()).then_some(text.len()))?;
        let (line, rest) = text.split_at(end);
        text = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or(rest);
        Some(line)
    })
}

/// Reads the games in one file.
///
/// As an iterator it yields [`Batch`]es, which other threads can parse.
/// [`records`](Self::records) parses them in turn. A damaged game is an error in its place, and
/// the games after it are still read.
pub struct Reader<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    file_name: String,
    format: Option<Format>,
    /// Read, and not yet in a batch.
    text: Vec<u8>,
    source_ended: bool,
    finished: bool,
    scanner: Option<sgf_scan::Scanner>,
    /// Lines and games in the batches so far.
    lines: u64,
    games: u64,
}

/// Some games of one file, not yet parsed.
pub struct Batch {
    games_before: u64,
    content: Content,
}

enum Content {
    List { text: Vec<u8>, first_line: u64 },
    Sgf(Vec<Result<Vec<sgf_scan::Node>, RecordError>>),
    One(Result<Record, RecordError>),
}

impl<R: Read> Reader<R> {
    /// A reader of `source`. The extension of `name` gives the format, or else the text does.
    /// Gomocup's file names also hold results.
    ///
    /// # Errors
    /// If `source` cannot be read.
    pub fn new(source: R, name: impl AsRef<Path>) -> Result<Self, RecordError> {
        let name = name.as_ref();
        let mut reader = Self {
            source: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(source),
            file_name: name.file_name().unwrap_or_default().to_string_lossy().into(),
            format: None,
            text: Vec::new(),
            source_ended: false,
            finished: false,
            scanner: None,
            lines: 0,
            games: 0,
        };
        reader.read_more(CHUNK)?;
        reader.format = format_named(name).or_else(|| format_of(&reader.text));
        Ok(reader)
    }

    /// Whether the name or the start of the text is a record's. If not, it is read as a move list
    /// all the same.
    pub fn is_record(&self) -> bool {
        self.format.is_some()
    }

    /// Every game, in order.
    pub fn records(self) -> impl Iterator<Item = Result<Record, RecordError>> {
        self.flat_map(|batch| batch.records().collect::<Vec<_>>())
    }

    fn read_more(&mut self, bytes: usize) -> Result<(), RecordError> {
        if !self.source_ended {
            self.text.reserve(CHUNK);
            let read = (&mut self.source).take(bytes as u64).read_to_end(&mut self.text);
            self.source_ended =
                read.map_err(|why: io::Error| RecordError::new(self.lines + 1, why))? < bytes;
        }
        Ok(())
    }

    fn whole(&mut self, limit: usize) -> Result<Vec<u8>, RecordError> {
        self.read_more(limit + 1 - self.text.len())?;
        if self.text.len() > limit {
            return Err(RecordError::new(
                1,
                format!("file is over the limit of {} MiB", limit >> 20),
            ));
        }
        Ok(std::mem::take(&mut self.text))
    }

    fn next_content(&mut self) -> Result<Option<Content>, RecordError> {
        let record = match self.format.unwrap_or(Format::List) {
            Format::List => return self.next_lines(),
            Format::Sgf => return self.next_trees(),
            Format::Psq => gomocup::read_psq(&self.whole(GAME_LIMIT)?, &self.file_name),
            Format::Rec => gomocup::read_rec(&self.whole(GAME_LIMIT)?),
        };
        self.finished = true;
        Ok(Some(Content::One(record)))
    }

    fn next_trees(&mut self) -> Result<Option<Content>, RecordError> {
        if self.scanner.is_none() {
            self.scanner = Some(sgf_scan::Scanner::new(self.whole(SGF_LIMIT)?));
        }
        let trees: Vec<_> =
            std::iter::from_fn(|| self.scanner.as_mut()?.next_game()).take(32).collect();
        self.games += trees.len() as u64;
        Ok((!trees.is_empty()).then_some(Content::Sgf(trees)))
    }

    fn next_lines(&mut self) -> Result<Option<Content>, RecordError> {
        let end = loop {
            // A CR at the very end may be half of a CRLF.
            let whole = self.text.strip_suffix(b"\r").unwrap_or(&self.text);
            match memchr::memrchr2(b'\n', b'\r', whole) {
                _ if self.source_ended => break self.text.len(),
                Some(last) => break last + 1,
                None if self.text.len() > GAME_LIMIT => {
                    return Err(RecordError::new(
                        self.lines + 1,
                        "line is over the limit of 1 MiB",
                    ));
                }
                None => self.read_more(CHUNK)?,
            }
        };
        let rest = self.text.split_off(end);
        let text = std::mem::replace(&mut self.text, rest);
        if self.format.is_none() && text.contains(&0) {
            return Err(RecordError::new(
                self.lines + 1,
                "found binary data, expected a game record",
            ));
        }
        let first_line = self.lines + 1;
        for line in lines(&text) {
            self.lines += 1;
            self.games += u64::from(list::is_game(line));
        }
        Ok((end > 0).then_some(Content::List { text, first_line }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        if self.finished {
            return None;
        }
        let games_before = self.games;
        let fault = match self.next_content() {
            Ok(Some(content)) => return Some(Batch { games_before, content }),
            Ok(None) if self.games > 0 => return None,
            Ok(None) => {
                RecordError::new(1, "found no game, expected PSQ, SGF or moves such as h8 i9")
            }
            Err(fault) => fault,
        };
        self.finished = true;
        Some(Batch { games_before, content: Content::One(Err(fault)) })
    }
}

impl Batch {
    /// Parses the games, in order.
    pub fn records(&self) -> impl Iterator<Item = Result<Record, RecordError>> {
        let records: Box<dyn Iterator<Item = _>> = match &self.content {
            Content::List { text, first_line } => {
                let games =
                    (*first_line..).zip(lines(text)).filter(|(_, text)| list::is_game(text));
                Box::new(games.map(|(line, text)| list::read(text, line)))
            }
            Content::Sgf(trees) => {
                Box::new(trees.iter().map(|tree| sgf::read(tree.as_ref().map_err(Clone::clone)?)))
            }
            Content::One(record) => Box::new(std::iter::once(record.clone())),
        };
        (self.games_before + 1..)
            .zip(records)
            .map(|(number, record)| Ok(Record { number, ..record? }))
    }
}

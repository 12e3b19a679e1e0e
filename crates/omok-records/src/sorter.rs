//! Accounts for every line of a text. A line goes to the first of these that takes it:
//!
//! 1. a format with a mark of its own (SGF, PSQ, RIF or omok's JSON), which reads to its game's end;
//! 2. the move lists, if it is plainly moves;
//! 3. the boards;
//! 4. the move lists after all, once the boards have passed it over. There it is a title, or a fault.

use std::{io::Read, mem, path::Path};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use omok::{ReadError, Scanned, Scanner, Spellings};

use crate::{
    Options, Record, RecordError, gomocup, json,
    list::{self, Lists},
    psq, rec, rif, sgf,
};

/// Only a text with a byte-order mark is decoded. Any other keeps its bytes.
pub type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// The next thing in a text. It is no stable interface.
pub enum Found {
    /// Something that the board scanner has found.
    Boards(Scanned),
    /// A game, or an error in its place.
    Game(Result<Record, RecordError>),
}

pub(crate) struct Sorter<R> {
    pub scanner: Scanner<Decoded<R>>,
    /// The reader of move lists. Games of every other format pass through it too, so that all keep
    /// their order.
    lists: Lists,
    /// Lines that were given to the board scanner. If they turn out not to be a board's, they go to
    /// the move lists.
    lent: Vec<Lent>,
    /// The error for a damaged board. It is held until the games before it have been given out.
    damage: Option<ReadError>,
    rif: rif::Database,
    /// The text's first two lines, which are the players if it is a `.rec`.
    first_lines: Vec<String>,
    file_name: String,
    options: Options,
    stage: Stage,
}

/// A line that the board scanner has, and may yet pass over.
enum Lent {
    Words(list::Line),
    /// The number and the text of a line of digits and spaces alone. That is never plainly moves and
    /// nearly always a row, so it is cut into words only if the boards pass it over.
    Digits(u64, Vec<u8>),
}

impl Lent {
    fn number(&self) -> u64 {
        match self {
            Self::Words(line) => line.number,
            Self::Digits(number, _) => *number,
        }
    }

    fn into_words(self) -> list::Line {
        match self {
            Self::Words(line) => line,
            Self::Digits(number, text) => list::Line::new(number, &text),
        }
    }
}

#[derive(PartialEq)]
enum Stage {
    Reading,
    /// No more lines will be read, and the board scanner has been told so.
    Closing,
    Ended,
}

/// The start of a game in a format that shows itself by a mark of its own.
enum Mark {
    /// The tree starts at this byte of the line.
    Sgf(usize),
    Psq,
    /// Gomocup's moves with no header, as a `.rec` has them.
    TimedMoves,
    Rif,
    Json(Vec<Record>),
}

impl<R: Read> Sorter<R> {
    pub fn new(source: R, name: &Path, options: &Options) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let mut scanner = Scanner::new(text);
        scanner.set_spellings(options.spellings.clone());
        Self {
            scanner,
            lists: Lists::new(options),
            lent: Vec::new(),
            damage: None,
            rif: rif::Database::default(),
            first_lines: Vec::new(),
            file_name: name.file_name().unwrap_or_default().to_string_lossy().to_lowercase(),
            options: options.clone(),
            stage: Stage::Reading,
        }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Found> {
        loop {
            if self.damage.is_some() {
                let damage = || self.damage.take().map(Scanned::Damage).map(Found::Boards);
                return self.lists.next().map(Found::Game).or_else(damage);
            } else if let Some(scanned) = self.scanner.ready() {
                if !self.lent.is_empty() {
                    self.give_up_lines(&scanned);
                }
                match scanned {
                    Scanned::Damage(error) => self.damage = Some(error),
                    _ => return Some(Found::Boards(scanned)),
                }
                continue;
            } else if !self.lent.is_empty() && !self.scanner.is_gathering() {
                self.lent.drain(..).for_each(|line| self.lists.add(line.into_words()));
            }
            match (self.lists.next(), &self.stage) {
                (Some(game), _) => return Some(Found::Game(game)),
                (None, Stage::Reading) => self.take_line(),
                (None, Stage::Closing) => self.finish(),
                (None, Stage::Ended) => return None,
            }
        }
    }

    /// Drops the `lent` lines that have turned out to be a board's, and passes the earlier ones to
    /// the move lists.
    fn give_up_lines(&mut self, scanned: &Scanned) {
        let first = match scanned {
            Scanned::Board => self.scanner.first_line,
            Scanned::Damage(_) => 0,
            Scanned::Whole => return,
        };
        let earlier = self.lent.drain(..).filter(|line| line.number() < first);
        earlier.for_each(|line| self.lists.add(line.into_words()));
        self.lists.interrupt();
    }

    fn stop(&mut self) {
        self.scanner.close();
        self.stage = Stage::Closing;
    }

    fn finish(&mut self) {
        let lines = &mut self.scanner.lines;
        if let Some(failure) = lines.failure.take() {
            self.lists.add_game(Err(RecordError::io(lines.number, &failure)));
        }
        self.lists.finish();
        self.stage = Stage::Ended;
    }

    fn take_line(&mut self) {
        let is_gathering = self.scanner.is_gathering();
        // A user who gives spellings has boards, whose cells may look like anything. So no games
        // are looked for.
        let may_have_games = self.options.spellings == Spellings::default();
        if self.rif.is_open() {
            return self.read_game(Mark::Rif);
        } else if may_have_games && !is_gathering && sgf::starts_tree(self.scanner.lines.unread()) {
            // All of an archive may be on one line, so this must not look for the line's end.
            return self.read_game(Mark::Sgf(0));
        }
        let Some(line) = self.scanner.lines.line() else { return self.stop() };
        let (number, text) = (line.number, line.text);
        if !may_have_games {
            return self.scanner.take_line();
        } else if number <= 2 {
            self.first_lines.push(String::from_utf8_lossy(&text[..text.len().min(1000)]).into());
        }
        if !is_gathering && self.lists.add_plain(number, text) {
            self.scanner.lines.skip_line();
            return self.scanner.close();
        } else if text.contains(&0) {
            // Some programs end a record with NULs. Any other text with one is binary data.
            if !(line.is_unfinished && number > 1 && text.iter().all(|&byte| byte == 0)) {
                self.scanner.take_line();
            }
            return self.stop();
        }
        let has_only_digits = text.iter().all(|it| it.is_ascii_digit() || it.is_ascii_whitespace());
        let line = match self.mark() {
            // The board scanner must first finish the rows that it has. This line is then taken
            // again.
            Ok(Some(_)) if is_gathering => return self.scanner.close(),
            Ok(Some(mark)) => return self.read_game(mark),
            Ok(None) if has_only_digits => {
                let text = self.line().to_vec();
                self.lent.push(Lent::Digits(number, text));
                return self.scanner.take_line();
            }
            Ok(None) => list::Line::new(number, self.line()),
            Err(error) => list::Line::damaged(error),
        };
        if !line.is_plainly_moves(is_gathering) {
            self.lent.push(Lent::Words(line));
            return self.scanner.take_line();
        }
        self.scanner.close();
        if !is_gathering {
            self.scanner.lines.skip_line();
            self.lists.add(line);
        }
    }

    fn line(&mut self) -> &[u8] {
        self.scanner.lines.line().map_or(&[], |line| line.text)
    }

    /// The mark of a format on the next line, if it has one. An error counts only if the line turns
    /// out to be no part of a board.
    fn mark(&mut self) -> Result<Option<Mark>, RecordError> {
        let (number, is_gathering) = (self.scanner.lines.number, self.scanner.is_gathering());
        let (is_psq, is_rec) = (self.file_name.ends_with(".psq"), self.file_name.ends_with(".rec"));
        let Some(text) = self.scanner.lines.line().map(|line| line.text) else { return Ok(None) };
        self.rif.take_declaration(text);
        Ok(if psq::is_header(text) || is_psq && psq::is_like_header(text) {
            Some(Mark::Psq)
        } else if rif::is_rif(text) {
            Some(Mark::Rif)
        } else if json::is_json(text) {
            Some(Mark::Json(json::read(text, number)?))
        } else if is_rec && number == 3 || !is_gathering && gomocup::is_timed_move(text) {
            Some(Mark::TimedMoves)
        } else {
            sgf::tree_in_line(&mut self.scanner.lines)?.map(Mark::Sgf)
        })
    }

    fn read_game(&mut self, mark: Mark) {
        self.scanner.close();
        self.scanner.forget_text();
        let (lines, options) = (&mut self.scanner.lines, &self.options);
        let first_line = lines.number;
        let game = match mark {
            Mark::Sgf(at) => {
                if at > 0 {
                    self.lists.add(list::Line::new(first_line, &lines.unread()[..at]));
                    lines.skip(at, 0);
                }
                sgf::read(lines).map_err(|error| error.spanning(lines.number - first_line))
            }
            Mark::Rif => match self.rif.next_game(lines) {
                Some(game) => game.map_err(|error| error.spanning(lines.number - first_line)),
                None => return,
            },
            Mark::Psq => psq::read(lines, &self.file_name, options),
            Mark::TimedMoves => {
                let players = mem::take(&mut self.first_lines);
                let players = Some(&players[..]).filter(|_| first_line == 3);
                rec::read(lines, players, self.file_name.ends_with(".rec"), options)
                    .inspect(|_| self.lists = Lists::new(options))
            }
            Mark::Json(games) => {
                lines.skip_line();
                return games.into_iter().for_each(|game| self.lists.add_game(Ok(game)));
            }
        };
        self.lists.add_game(game);
    }
}

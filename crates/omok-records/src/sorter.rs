//! Accounts for every line of a text. Lines flow one way, and each stops at the first of these that
//! takes it:
//!
//! 1. a format with a mark of its own (SGF, PSQ, REC, RIF or omok's JSON), which reads to its game's
//!    end;
//! 2. the boards, which never take a tag such as `[Date "2022.10.01"]`, or a list that no row can be;
//! 3. the move lists, to which the rest is moves, tags or prose.

use std::{io::Read, mem, path::Path};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use omok::{Scanned, Scanner, Spellings};

use crate::{
    Options, Record, RecordError, gomocup, json,
    list::{Lists, TextLine},
    passing::{OpenLines, Passed},
    psq, rec, rif, sgf,
};

/// The line of a `.rec` on which its moves start, after the two names.
const FIRST_MOVE_OF_REC: u64 = 3;

/// Only a text with a byte-order mark is decoded. Any other keeps its bytes.
pub(crate) type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// The next thing in a text. It is no stable interface.
pub enum Finding {
    /// Something that the board scanner has found.
    Boards(Scanned),
    /// A game, or an error in its place.
    Game(Result<Record, RecordError>),
}

/// It is made for one kind of source, and does its work as a `Sorter<dyn Read>`. So the readers of all
/// the formats are compiled once, however many kinds of source a program has.
pub(crate) struct Sorter<R: ?Sized> {
    /// The reader of move lists. Games of every other format pass through it too, so that all keep
    /// their order.
    lists: Lists,
    open_lines: OpenLines,
    /// What the board scanner has found. It is held until the games before it have been given out.
    scanned: Option<Scanned>,
    rif: rif::Database,
    /// The text's first two lines, which are the players if it is a `.rec`.
    first_lines: Vec<String>,
    file_name: String,
    pub options: Options,
    stage: Stage,
    pub scanner: Scanner<R>,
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

impl<R: Read> Sorter<Decoded<R>> {
    pub fn new(source: R, name: &Path, options: &Options) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let mut scanner = Scanner::new(text);
        scanner.set_spellings(options.spellings.clone());
        Self {
            scanner,
            lists: Lists::new(options),
            open_lines: OpenLines::default(),
            scanned: None,
            rif: rif::Database::default(),
            first_lines: Vec::new(),
            file_name: name.file_name().unwrap_or_default().to_string_lossy().to_lowercase(),
            options: options.clone(),
            stage: Stage::Reading,
        }
    }
}

impl Sorter<dyn Read + '_> {
    pub fn next(&mut self) -> Option<Finding> {
        loop {
            if let Some(game) = self.lists.next() {
                return Some(Finding::Game(game));
            } else if let Some(scanned) = self.scanned.take() {
                return Some(Finding::Boards(scanned));
            }
            match (self.open_lines.next(&mut self.scanner), &self.stage) {
                (Some(Passed::Line(number, text)), _) => {
                    let line = text.map_or_else(TextLine::Damaged, |it| TextLine::new(number, &it));
                    self.lists.add(number, line);
                }
                (Some(Passed::Scanned(scanned)), _) if self.lists.is_idle() => {
                    return Some(Finding::Boards(scanned));
                }
                (Some(Passed::Scanned(scanned)), _) => {
                    if !matches!(scanned, Scanned::Whole) {
                        self.lists.interrupt();
                    }
                    self.scanned = Some(scanned);
                }
                (None, Stage::Reading) => self.take_line(),
                (None, Stage::Closing) => self.finish(),
                (None, Stage::Ended) => return None,
            }
        }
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
        } else if number < FIRST_MOVE_OF_REC {
            self.first_lines.push(String::from_utf8_lossy(&text[..text.len().min(1000)]).into());
        } else if !is_gathering && let Some(line) = TextLine::plain(text) {
            return self.give_to_lists(line);
        }
        if text.contains(&0) {
            // Some programs end a record with NULs. Any other text with one is binary data.
            if !(line.is_unfinished && number > 1 && text.iter().all(|&byte| byte == 0)) {
                self.scanner.take_line();
            }
            return self.stop();
        }
        let mark = self.mark();
        let listed = match mark {
            Ok(None) if self.is_at_name_in_rec() => return self.scanner.lines.skip_line(),
            Ok(None) => TextLine::unless_board_text(number, self.line(), is_gathering),
            _ => None,
        };
        match (mark, listed) {
            (Ok(None), None) => self.open_lines.take_line(&mut self.scanner, None),
            (Err(fault), _) => self.open_lines.take_line(&mut self.scanner, Some(fault)),
            // The board scanner must first finish the rows that it has. This line is then taken
            // again.
            _ if is_gathering => self.scanner.close(),
            (Ok(None), Some(line)) => self.give_to_lists(line),
            (Ok(Some(mark)), _) => self.read_game(mark),
        }
    }

    #[inline]
    fn give_to_lists(&mut self, line: TextLine) {
        self.lists.add(self.scanner.lines.number, line);
        self.scanner.lines.skip_line();
        self.scanner.close();
    }

    /// Whether the next line is one of the two names of a file that is named a `.rec`.
    fn is_at_name_in_rec(&mut self) -> bool {
        let lines = &mut self.scanner.lines;
        self.file_name.ends_with(".rec")
            && lines.number < FIRST_MOVE_OF_REC
            && lines.later_line(FIRST_MOVE_OF_REC - lines.number).is_some()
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
        if !self.options.is_decoded {
            self.rif.take_declaration(text);
        }
        Ok(if psq::is_header(text) || is_psq && psq::is_like_header(text) {
            Some(Mark::Psq)
        } else if rif::is_rif(text) {
            Some(Mark::Rif)
        } else if json::is_json(text) {
            Some(Mark::Json(json::read(text, number)?))
        } else if is_rec && number == FIRST_MOVE_OF_REC
            || !is_gathering && gomocup::is_timed_move(text)
        {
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
                    self.lists.add(first_line, TextLine::new(first_line, &lines.unread()[..at]));
                    lines.skip(at, 0);
                }
                sgf::read(lines, options).map_err(|error| error.spanning(lines.number - first_line))
            }
            Mark::Rif => match self.rif.next_game(lines) {
                Some(game) => game.map_err(|error| error.spanning(lines.number - first_line)),
                None => return,
            },
            Mark::Psq => psq::read(lines, &self.file_name, options),
            Mark::TimedMoves => {
                let players = mem::take(&mut self.first_lines);
                let are_names = first_line == FIRST_MOVE_OF_REC && !self.lists.has_had_list();
                let players = are_names.then_some(&players[..]);
                rec::read(lines, players, self.file_name.ends_with(".rec"), options)
            }
            Mark::Json(games) => {
                lines.skip_line();
                return games.into_iter().for_each(|game| self.lists.add_game(Ok(game)));
            }
        };
        self.lists.add_game(game);
    }
}

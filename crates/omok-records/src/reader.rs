//! Says what a text is, and yields its boards and its games. Every program of this project reads
//! through [`Reader::find`], so they all take a text for the same thing.

use std::{collections::VecDeque, io::Read, iter, path::Path};

use omok::{Board, Boards, Language, ReadError, ReadErrorKind, Scan, Scanned, Scanner, say};

use crate::{
    Options, Record, RecordError, RecordErrorKind,
    error::Weight,
    sorter::{Decoded, Finding, Sorter},
};

/// Reads the games or the boards in one text, in whatever formats it has them.
pub struct Reader<R> {
    sorter: Sorter<Decoded<R>>,
    kind: Kind,
    /// How many games have been found, damaged ones included.
    games: u64,
    /// What `kind` has read ahead, and is still to be given out.
    ahead: VecDeque<Finding>,
}

/// What a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Nothing but prose.
    Neither,
    /// A game, which may be damaged, and no board.
    Games,
    /// A board, which may be damaged. Moves beside a board are taken for a remark on it.
    Boards,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`. Its `name` matters for Piskvork's `.rec`, which has no mark in its text,
    /// and for Gomocup's files, whose names hold results.
    ///
    /// # Errors
    /// If `source` cannot be read.
    pub fn new(source: R, name: impl AsRef<Path>) -> Result<Self, RecordError> {
        let mut reader = Self::with_options(source, name, &Options::default());
        let lines = &mut reader.sorter.scanner.lines;
        lines.ahead(1);
        lines.failure.take().map_or(Ok(reader), |why| Err(RecordError::io(1, &why)))
    }

    /// As `new`, with options. Their rule and size also serve each record's [`replay`](Record::replay).
    /// A failure to read comes as the first error.
    pub fn with_options(source: R, name: impl AsRef<Path>, options: &Options) -> Self {
        Self {
            sorter: Sorter::new(source, name.as_ref(), options),
            kind: Kind::Neither,
            games: 0,
            ahead: VecDeque::new(),
        }
    }

    /// Every game, in order. A damaged game is an error in its place, and the games after it are
    /// still read. A text with no game is an error too.
    pub fn records(mut self) -> impl Iterator<Item = Result<Record, RecordError>> {
        iter::from_fn(move || self.next_game())
    }

    /// Every board, in order, up to the first error, as [`omok::Reader`] yields them.
    pub fn boards(self) -> impl Iterator<Item = Result<Board, ReadError>> {
        Boards::new(self)
    }

    /// The board of a text that holds exactly one.
    ///
    /// # Errors
    /// If the text is damaged, or holds no board or several.
    pub fn only_board(self) -> Result<Board, ReadError> {
        Boards::new(self).only()
    }

    /// Tells what the text holds. That takes reading up to its first board, or else to its end. The
    /// games on the way are kept in memory, and [`records`](Self::records) still yields them.
    pub fn kind(&mut self) -> Kind {
        while self.kind != Kind::Boards
            && let Some(found) = self.read_on()
        {
            self.ahead.push_back(found);
        }
        self.kind
    }

    /// As [`kind`](Self::kind), in constant memory.
    #[doc(hidden)]
    pub fn into_kind(mut self) -> Kind {
        while self.kind != Kind::Boards && self.read_on().is_some() {}
        self.kind
    }

    /// The next board or game; `None` at the end of the text.
    #[doc(hidden)]
    #[inline]
    pub fn find(&mut self) -> Option<Finding> {
        self.ahead.pop_front().or_else(|| self.read_on())
    }

    #[inline]
    fn read_on(&mut self) -> Option<Finding> {
        let mut found = Sorter::<dyn Read>::next(&mut self.sorter)?;
        match &mut found {
            Finding::Boards(_) => self.kind = Kind::Boards,
            Finding::Game(game) => {
                self.games += 1;
                if let Ok(record) = game {
                    record.number = self.games;
                    record.given_rule = self.sorter.options.rule;
                    record.usual_size = self.sorter.options.size.or(record.usual_size);
                }
                if !game.as_ref().is_err_and(RecordError::is_faint) {
                    self.kind = self.kind.max(Kind::Games);
                }
            }
        }
        Some(found)
    }

    /// The next of the [`records`](Self::records).
    #[doc(hidden)]
    pub fn next_game(&mut self) -> Option<Result<Record, RecordError>> {
        loop {
            match self.find() {
                Some(Finding::Game(game)) => return Some(game),
                // Templates are turned off here. They skip the lines between boards, and those may
                // hold games.
                Some(Finding::Boards(Scanned::Board | Scanned::Whole)) => {
                    self.scanner().forget_text()
                }
                // What was taken for a damaged board may have been a game.
                Some(Finding::Boards(Scanned::Damage(error))) => {
                    self.games += 1;
                    return Some(Err(RecordError::of_board(&error)));
                }
                None if self.games > 0 => return None,
                None => {
                    self.games += 1;
                    return Some(Err(no_game().weighing(Weight::Faint)));
                }
            }
        }
    }

    /// The board scanner, which holds the latest board.
    #[doc(hidden)]
    #[inline]
    pub fn scanner(&mut self) -> &mut Scanner<dyn Read + '_> {
        &mut self.sorter.scanner
    }
}

fn no_game() -> RecordError {
    let cause = say!(
        "found no game, expected PSQ, SGF, RIF or moves such as h8 i9",
        "대국을 찾지 못했습니다. PSQ, SGF, RIF 또는 h8 i9 같은 수순이어야 합니다"
    );
    RecordError::new(1, cause).of(RecordErrorKind::NoGame)
}

impl<R: Read> Scan for Reader<R> {
    #[inline]
    fn scan(&mut self) -> Option<Scanned> {
        loop {
            match self.find()? {
                Finding::Boards(scanned) => return Some(scanned),
                Finding::Game(Err(error)) if error.may_hide_boards() => {
                    let cause = omok::words::Sentence::new(|it: Language| error.explain(it));
                    let kind = match error.kind() {
                        RecordErrorKind::Io => ReadErrorKind::Io,
                        RecordErrorKind::OverLimit => ReadErrorKind::OverLimit,
                        _ => ReadErrorKind::Damaged,
                    };
                    return Some(Scanned::Damage(ReadError::new(error.line(), kind, cause)));
                }
                Finding::Game(_) => {}
            }
        }
    }

    fn board(&self) -> (&Board, u64) {
        self.sorter.scanner.board()
    }

    fn no_board(&self) -> ReadError {
        self.sorter.scanner.no_board()
    }
}

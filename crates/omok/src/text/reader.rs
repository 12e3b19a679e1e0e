//! Gives out boards one after another, each only once no later line can show it to be damaged.

use std::{
    io::{self, Read},
    str::FromStr,
};

use super::{
    error::{ReadError, ReadErrorKind},
    scanner::{Scanned, Scanner},
    spellings::Spellings,
};
use crate::{Board, say, stream::Held};

/// Reads boards from UTF-8 text, one after another, in constant memory.
///
/// It takes boards as people keep them: digits or `x`, `o` and `.`, spaced or not, CSV, pasted
/// arrays and strings, framed and labelled diagrams, with titles between. What could be read in two
/// ways is an error, and so is a text with no board. The first error ends the iteration.
///
/// Where boards touch, a lost row would shift all the later ones. So they are yielded once a title, a
/// blank line or the text's end shows that none is lost, and wait in a temporary file if they are many.
/// A board is also yielded at once if it arrives by itself in one read, or if the source reports a pause
/// after it with [`io::ErrorKind::WouldBlock`].
///
/// ```
/// let text = "
///     Board 1
///     x x x x x
///     o o o o .
///     . . . . .
///     . . . . .
///     . . . . .
///
///     grid = [[0,0,0,0,0], [0,0,0,0,0], [0,0,3,0,0]]
/// ";
/// let mut boards = omok::Reader::new(text.as_bytes());
/// assert_eq!(boards.next().unwrap().unwrap().size(), 5);
/// assert_eq!(boards.next().unwrap().unwrap_err().line(), 9);
/// assert!(boards.next().is_none());
/// ```
pub struct Reader<R>(pub(super) Boards<Scanner<R>>);

impl<R: Read> Reader<R> {
    /// A reader of the boards in `source`.
    pub fn new(source: R) -> Self {
        Self(Boards::new(Scanner::new(source)))
    }

    /// Reads cells by these spellings before the usual ones.
    #[must_use]
    pub fn with_spellings(mut self, spellings: Spellings) -> Self {
        self.0.scan.set_spellings(spellings);
        self
    }

    /// The board of a text that holds exactly one.
    ///
    /// # Errors
    /// If the text is damaged, or holds no board or several.
    pub fn only_board(self) -> Result<Board, ReadError> {
        self.0.only()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// Whatever finds boards in a text. It is no stable interface.
pub trait Scan {
    /// What comes next; `None` at the end of the text.
    fn scan(&mut self) -> Option<Scanned>;
    /// The latest board, and its first line.
    fn board(&self) -> (&Board, u64);
    /// The error for a text that had no board.
    fn no_board(&self) -> ReadError;
}

impl<R: Read> Scan for Scanner<R> {
    fn scan(&mut self) -> Option<Scanned> {
        loop {
            if let Some(found) = self.ready() {
                return Some(found);
            } else if self.lines.line().is_some() {
                self.take_line();
            } else if let Some(failure) = self.lines.failure.take() {
                return Some(Scanned::Damage(ReadError::io(self.lines.number, failure)));
            } else {
                self.close();
                return self.ready();
            }
        }
    }

    fn board(&self) -> (&Board, u64) {
        (&self.board, self.first_line)
    }

    fn no_board(&self) -> ReadError {
        self.no_board()
    }
}

/// The sure boards of a [`Scan`], up to the first error.
pub struct Boards<S> {
    pub(super) scan: S,
    /// The boards that are not sure yet, each as its size and then the bits of its black rows and
    /// of its white rows.
    unsure: Held,
    sure: Box<dyn Read + Send + Sync>,
    has_had_board: bool,
    is_finished: bool,
}

impl<S: Scan> Boards<S> {
    /// The boards that a scan finds, from its start.
    pub fn new(scan: S) -> Self {
        let (unsure, sure) = (Held::default(), Box::new(io::empty()));
        Self { scan, unsure, sure, has_had_board: false, is_finished: false }
    }

    /// The board of a text that holds exactly one.
    pub fn only(mut self) -> Result<Board, ReadError> {
        let mut only = None;
        while let Some(found) = self.scan.scan() {
            match (found, self.scan.board()) {
                (Scanned::Board, (board, _)) if only.is_none() => only = Some(board.clone()),
                (Scanned::Board, (_, line)) => {
                    let cause = say!(
                        "found another board after the first, expected only one",
                        "판이 둘 이상입니다. 하나만 넣어 주세요"
                    );
                    return Err(ReadError::new(line, ReadErrorKind::SeveralBoards, cause));
                }
                (Scanned::Whole, _) => {}
                (Scanned::Damage(error), _) => return Err(error),
            }
        }
        only.ok_or_else(|| self.scan.no_board())
    }

    fn next_board(&mut self) -> io::Result<Option<Result<Board, ReadError>>> {
        let mut size = [0];
        while self.sure.read(&mut size)? == 0 {
            match self.scan.scan() {
                Some(Scanned::Board) => self.hold()?,
                Some(Scanned::Whole) => self.sure = self.unsure.take()?,
                Some(Scanned::Damage(error)) => return Ok(Some(Err(error))),
                None => return Ok((!self.has_had_board).then(|| Err(self.scan.no_board()))),
            }
        }
        let (mut board, mut bytes) = (Board { rows: [[0; 32]; 2], size: size[0] }, [[0; 4]; 32]);
        for rows in &mut board.rows {
            self.sure.read_exact(bytes[..size[0].into()].as_flattened_mut())?;
            *rows = bytes.map(u32::from_ne_bytes);
        }
        Ok(Some(Ok(board)))
    }

    fn hold(&mut self) -> io::Result<()> {
        let (board, held) = (self.scan.board().0, &mut self.unsure.latest);
        held.push(board.size);
        for rows in &board.rows {
            held.extend(rows.map(u32::to_ne_bytes)[..board.size.into()].as_flattened());
        }
        self.has_had_board = true;
        self.unsure.spill()
    }
}

impl<S: Scan> Iterator for Boards<S> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_finished {
            return None;
        }
        let next = self.next_board();
        let next =
            next.unwrap_or_else(|error| Some(Err(ReadError::io(self.scan.board().1, error))));
        self.is_finished = !matches!(next, Some(Ok(_)));
        next
    }
}

/// Reads a text that holds exactly one board.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only_board()
    }
}

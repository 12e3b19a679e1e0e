//! Answers the boards of one text, and passes on its games.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::Result;
use omok::{Scan, Scanned, say};
use omok_records::{Finding, Kind, Options, Reader, Record};

use super::{
    held::{Answer, Answers, Boards, Tally},
    parallel,
};
use crate::{
    input::{self, Pausing},
    output::{errors, progress::Progress},
};

/// After this many boards in a row whose texts have one length, the rest is tried on several
/// threads.
const FIRST_REPEATS: u64 = 16;

impl<A: Answer> Boards<'_, A> {
    fn read(
        &mut self,
        mut reader: Reader<impl Read>,
        file: Option<&File>,
        mut take_game: impl FnMut(Result<Record>),
    ) -> Result<Kind> {
        let mut repeats = FIRST_REPEATS;
        while let Some(found) = reader.find() {
            match found {
                Finding::Boards(Scanned::Board) => {
                    let scanner = reader.scanner();
                    self.count += 1;
                    self.unsure.add(self.answer, self.name, self.count, &scanner.board)?;
                    if let Some(file) = file
                        && let Some(stride) = scanner.stride(repeats)
                        && !parallel::answer(self, file, scanner, &stride)?
                    {
                        repeats = repeats.saturating_mul(4);
                    }
                }
                Finding::Boards(Scanned::Whole) => self.confirm()?,
                Finding::Boards(Scanned::Damage(error)) => {
                    return Err(errors::in_board(self.name, &error));
                }
                Finding::Game(Err(error)) if error.may_hide_boards() => {
                    return Err(errors::in_record(self.name, &error));
                }
                Finding::Game(game) => {
                    take_game(game.map_err(|error| errors::in_record(self.name, &error)));
                }
            }
        }
        match reader.kind() {
            Kind::Neither => Err(errors::in_board(self.name, &reader.no_board())),
            kind => Ok(kind),
        }
    }
}

/// Answers the boards of one file, and gives its games to `take_game`. Returns what the file has
/// turned out to hold. The games count only if that is [`Kind::Games`].
pub fn answer_file(
    path: &Path,
    options: &Options,
    progress: &Progress<'_>,
    tally: &mut Tally,
    answer: &impl Answer,
    take_game: impl FnMut(Result<Record>),
) -> Result<Kind> {
    let what = say!(
        "a board: rows of 0 (empty), 1 (black) and 2 (white), such as 19 lines of 19",
        "0(빈칸), 1(흑), 2(백)로 된 판(예: 19개씩 19줄)"
    );
    input::prompt(path, progress.out, what);
    let (file, name) = (input::regular_file(path), &path.to_string_lossy());
    let text: Box<dyn Read> = match &file {
        Some(file) => Box::new(file),
        None => Box::new(Pausing::new(input::open(path)?)?),
    };
    let source = Source { text, progress, may_wait: file.is_none() };
    let mut boards = Boards { name, answer, progress, count: 0, unsure: Answers::default(), tally };
    boards.read(Reader::with_options(source, path, options), file.as_ref(), take_game)
}

/// The input, with two additions: it moves the progress bar, and it prints the answers so far
/// before a read that may have to wait.
struct Source<'a> {
    text: Box<dyn Read + 'a>,
    progress: &'a Progress<'a>,
    may_wait: bool,
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.may_wait {
            self.progress.out.flush()?;
        }
        self.text.read(buffer).inspect(|&length| self.progress.advance(length))
    }
}

//! Holds answers back until their boards are known to be whole. A row that is lost shifts every
//! later board, and may show only at the next title or at the end of the text.

use std::io::{self, Read};

use anyhow::Result;
use omok::{Board, say, stream::Held};

use crate::output::{Output, language::language, progress::Progress};

/// A function that writes the answer for one board. It is given the file's name, the board's number
/// and the board, and returns whether the board needs a note on standard error.
pub trait Answer: Fn(&str, u64, &Board, &mut Vec<u8>) -> Result<bool> + Sync {}
impl<F: Fn(&str, u64, &Board, &mut Vec<u8>) -> Result<bool> + Sync> Answer for F {}

/// The answers to some boards of one file.
#[derive(Default)]
pub struct Answers {
    text: Held,
    /// How many of the boards need a note, and the number of the first that does.
    noted: u64,
    first_noted: Option<u64>,
}

impl Answers {
    #[inline]
    pub fn add(
        &mut self,
        answer: &impl Answer,
        file: &str,
        number: u64,
        board: &Board,
    ) -> Result<()> {
        if answer(file, number, board, &mut self.text.latest)? {
            self.noted += 1;
            self.first_noted.get_or_insert(number);
        }
        Ok(self.text.spill()?)
    }

    /// Moves all of `later` to the end of these.
    #[inline]
    pub fn append(&mut self, later: &mut Self) -> io::Result<()> {
        self.noted += std::mem::take(&mut later.noted);
        self.first_noted = self.first_noted.or(later.first_noted.take());
        later.drain(|text| {
            self.text.latest.extend_from_slice(text);
            self.text.spill()
        })
    }

    /// Prints the answers, and empties this list.
    #[inline]
    pub fn release(&mut self, file: &str, out: &Output, tally: &mut Tally) -> io::Result<()> {
        if let Some(number) = self.first_noted.take() {
            tally.add(file, number, std::mem::take(&mut self.noted));
        }
        self.drain(|text| {
            out.buffer().extend_from_slice(text);
            out.flush_if_large()
        })
    }

    #[inline]
    fn drain(&mut self, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        if !self.text.has_spilled() {
            take(&self.text.latest)?;
            self.text.latest.clear();
            return Ok(());
        }
        let (mut text, mut piece) = (self.text.take()?, vec![0; 64 << 10]);
        while let length @ 1.. = text.read(&mut piece)? {
            take(&piece[..length])?;
        }
        Ok(())
    }
}

/// The boards of one text, as far as they have been read.
pub struct Boards<'a, A> {
    pub name: &'a str,
    pub answer: &'a A,
    pub progress: &'a Progress<'a>,
    pub count: u64,
    pub unsure: Answers,
    pub tally: &'a mut Tally,
}

impl<A: Answer> Boards<'_, A> {
    /// Prints the answers that were held back, now that their boards are known to be whole.
    #[inline]
    pub fn confirm(&mut self) -> io::Result<()> {
        self.unsure.release(self.name, self.progress.out, self.tally)
    }
}

/// A count, over all files, of the boards that need a note, such as those with two winners.
#[derive(Default)]
pub struct Tally {
    pub count: u64,
    first: Option<String>,
}

impl Tally {
    #[cold]
    fn add(&mut self, file: &str, first: u64, count: u64) {
        self.count += count;
        self.first.get_or_insert_with(|| {
            say!(language(), "{file}: board {first}", "{file}: {first}번째 판")
        });
    }

    /// Prints one note for all of these boards, after the answers. `matter` says what is wrong with
    /// them.
    pub fn note(&self, out: &Output, matter: String) -> io::Result<()> {
        out.flush()?;
        match (&self.first, self.count) {
            (None, _) => {}
            (Some(first), 1) => out.note(format_args!("{first}: {matter}")),
            (Some(first), count) => out.note(say!(
                language(),
                "{first}: {matter} ({count} such boards in all)",
                "{first}: {matter} (이런 판이 모두 {count}개)"
            )),
        }
        Ok(())
    }
}

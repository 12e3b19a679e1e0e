//! Refuses neighbouring games that may really be one. A game that was wrapped over two lines looks
//! like a book of openings, which has a game a line. The moves tell them apart: the parts of one
//! game share no point, and together they have a winner.

use omok::{Event, say};

use super::notation::Notation;
use crate::{Options, Record, RecordError, frame::Frame};

/// No game is won in fewer moves.
const SHORTEST_WIN: usize = 9;
/// A game cannot have more parts than the board has points. The limit also bounds a text of nothing
/// but passes.
const MOST_PARTS: usize = 1024;

/// How clearly a piece is separated from the one before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joint {
    /// The text says that a new game starts.
    Apart,
    /// They look like two lines of a book. They are refused only if together they make a won game.
    Loose,
    /// They are written differently, or have one move a line. They are refused if the second can
    /// legally follow the first at all.
    Tight,
}

pub(super) struct Joints {
    options: Options,
    /// The latest games, which share no point and so may be parts of one. Each has the error that
    /// it gets if it has come under doubt.
    parts: Vec<(Record, Option<RecordError>)>,
    pub notation: Notation,
}

impl Joints {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), parts: Vec::new(), notation: Notation::new(options) }
    }

    pub fn last(&mut self) -> Option<&mut Record> {
        self.parts.last_mut().map(|(record, _)| record)
    }

    /// Makes the latest game an error, unless it ends in a win and so must be whole.
    pub fn doubt_last(&mut self, error: RecordError) {
        if let Some((_, doubt)) = self.parts.last_mut().filter(|it| !it.0.is_decided(&self.options))
        {
            doubt.get_or_insert(error);
        }
    }

    #[inline]
    pub fn add(&mut self, game: Result<Record, RecordError>, joint: Joint) {
        let record = match game.and_then(|record| self.notation.with_columns(record)) {
            Ok(record) => record,
            Err(error) => {
                self.release_all();
                return self.notation.add_other(Err(error));
            }
        };
        let is_other_game = |(part, _): &(Record, _)| {
            joint == Joint::Apart
                || part.frame.has_letters() != record.frame.has_letters()
                || !part.is_apart_from(&record)
        };
        let others = self.parts.iter().rposition(is_other_game).map_or(0, |last| last + 1);
        self.release(others.max(self.parts.len().saturating_sub(MOST_PARTS)));
        match (0..self.parts.len())
            .find_map(|first| Some((first, self.joined(first, &record, joint)?)))
        {
            Some((first, whole)) => {
                let doubt = in_doubt(whole.line, record.line);
                self.parts.truncate(first);
                self.parts.push((whole, Some(doubt)));
            }
            None => self.parts.push((record, None)),
        }
    }

    /// Joins the parts from index `first` on and the `next` into one game, if they may well be one.
    fn joined(&self, first: usize, next: &Record, joint: Joint) -> Option<Record> {
        let parts = || self.parts[first..].iter().map(|(part, _)| part);
        let earlier_moves: usize = parts().map(|part| part.events.len()).sum();
        let is_tight = joint == Joint::Tight && first + 1 == self.parts.len();
        if !is_tight && earlier_moves + next.events.len() < SHORTEST_WIN {
            return None;
        }
        let is_centred = parts().any(|part| part.frame == Frame::Centre);
        let frame = if is_centred { Frame::Centre } else { next.frame };
        let mut whole = Record { line: parts().next()?.line, frame, ..Record::default() };
        for event in parts().chain([next]).flat_map(|part| &part.events) {
            let color = whole.next_color();
            whole
                .events
                .push(event.point().map_or(Event::Pass { color }, |at| Event::Play { color, at }));
        }
        let replay = whole.try_out(&self.options)?;
        (replay.played() > earlier_moves && (is_tight || replay.outcome().is_some()))
            .then_some(whole)
    }

    pub fn release_all(&mut self) {
        self.release(self.parts.len());
    }

    #[inline]
    fn release(&mut self, count: usize) {
        for (record, doubt) in self.parts.drain(..count) {
            match doubt {
                Some(error) => self.notation.add_other(Err(error)),
                None => self.notation.add_list(record),
            }
        }
    }
}

fn in_doubt(first: u64, line: u64) -> RecordError {
    let cause = say!(
        "this may be the rest of the game from line {first}, or a new game; put the game on one line, or an empty line and a title between the two",
        "{first}번째 줄에서 시작한 대국의 나머지일 수도, 새 대국일 수도 있습니다. 한 대국이면 한 줄에 적고, 아니면 사이에 빈 줄과 제목을 넣으세요"
    );
    RecordError::new(line, cause)
}

//! Settles two things that move lists leave unsaid, and that hold for a whole text: where number
//! pairs are counted from, and whether the columns include an I.

use std::collections::VecDeque;

use omok::say;

use crate::{Options, Origin, Record, RecordError, Setting, frame::Frame};

/// The largest board on which pairs are known to be counted from the centre.
const LARGEST_CENTRED: u8 = 20;

pub(super) struct Notation {
    options: Options,
    /// Where pairs are counted from. It is `None` until that is settled: by an option, by a
    /// negative pair, or by a pair that is too large to be counted from the centre.
    origin: Option<Origin>,
    /// The games that have not been given out yet, each with whether it must wait until the origin
    /// is known.
    games: VecDeque<(Result<Record, RecordError>, bool)>,
    /// Whether the question of column I is settled, by an option or by a move in that column.
    knows_column_i: bool,
}

impl Notation {
    pub fn new(options: &Options) -> Self {
        let (origin, knows_column_i) = (options.origin, options.skip_i.is_some());
        Self { options: options.clone(), origin, games: VecDeque::new(), knows_column_i }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Result<Record, RecordError>> {
        let (mut game, waits) =
            self.games.pop_front_if(|(_, waits)| !*waits || self.origin.is_some())?;
        if let (Ok(record), true, Some(Origin::Center)) = (&mut game, waits, self.origin) {
            record.frame = Frame::Centre;
        }
        Some(game)
    }

    /// Takes the column I out, if the options say so.
    #[inline]
    pub fn with_columns(&self, record: Record) -> Result<Record, RecordError> {
        if self.options.skip_i != Some(true) || record.frame != Frame::Letters {
            return Ok(record);
        }
        record.without_column_i().ok_or_else(|| {
            let cause = say!(
                "a move is in column I, though the columns are said to have none",
                "I열이 없다고 지정했는데 I열의 수가 있습니다"
            );
            RecordError::new(record.line, cause).settled_by(Setting::SkipI)
        })
    }

    #[inline]
    pub fn add_list(&mut self, game: Result<Record, RecordError>) {
        let Ok(record) = game else { return self.add_other(game) };
        let has_pairs = !record.frame.has_letters();
        let doubt =
            if has_pairs { self.settle_origin(&record) } else { self.check_columns(&record) };
        self.games.push_back((doubt.map_or(Ok(record), Err), has_pairs));
    }

    #[inline]
    pub fn add_other(&mut self, game: Result<Record, RecordError>) {
        self.games.push_back((game, false));
    }

    pub fn finish(&mut self) {
        self.origin.get_or_insert(Origin::Zero);
    }

    /// Learns the origin from a game's pairs. Returns an error if the game contradicts those before
    /// it.
    fn settle_origin(&mut self, record: &Record) -> Option<RecordError> {
        let reach = (self.options.size.unwrap_or(LARGEST_CENTRED) - 1) / 2;
        let mut points = record.events.iter().filter_map(|event| event.point());
        if self.options.origin.is_some() {
            return None;
        } else if record.frame != Frame::Centre {
            let is_far = points.any(|at| at.row.max(at.col) > reach);
            self.origin = self.origin.or(is_far.then_some(Origin::Zero));
            return None;
        }
        (*self.origin.get_or_insert(Origin::Center) != Origin::Center).then(|| {
            let cause = say!(
                "a negative pair counts from the centre, but an earlier game counts from a corner",
                "음수인 쌍은 중앙에서 센 것인데, 앞의 대국은 구석에서 센 것입니다"
            );
            RecordError::new(record.line, cause).settled_by(Setting::Origin)
        })
    }

    /// Returns an error if the game would be won at its last move without a column I, and is not
    /// with one.
    #[inline]
    fn check_columns(&mut self, record: &Record) -> Option<RecordError> {
        if self.knows_column_i {
            return None;
        }
        let Some(shifted) = record.without_column_i() else {
            self.knows_column_i = true;
            return None;
        };
        let other = shifted.try_out(&self.options).filter(|it| it.problems().is_empty())?;
        let winner = other.winner()?;
        let own = record.try_out(&self.options)?;
        // If reading with a column I gives an illegal move, the game gets no verdict anyway, so
        // none can be wrong.
        (own.winner() != Some(winner) && own.illegal_move().is_none()).then(|| {
            let cause = say!(
                "the game is won if its columns have no I, so that J follows H, and not if they have one",
                "I열이 없어 H 다음이 J라면 승부가 난 대국이고, I열이 있다면 그렇지 않습니다"
            );
            RecordError::new(record.line, cause).settled_by(Setting::SkipI)
        })
    }
}

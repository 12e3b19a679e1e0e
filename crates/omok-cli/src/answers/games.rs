//! Answers the games of one text. Nothing is printed until the text has ended, for two reasons: if
//! a board follows, the moves were only a remark on it, and a damaged line may belong to a game
//! that seemed whole.

use std::io::{self, BufRead, BufReader};

use anyhow::{Error, Result, anyhow};
use omok::{Outcome, Rule, say, stream::Held};
use omok_records::{Assumed, Problem, ProblemKind, Record, Replay};

use super::held::{Answer, Answers, Tally};
use crate::{
    arguments::positions::PositionArgs,
    output::{Output, errors, language::language, replays, status::Status},
};

pub struct Games<'a> {
    args: &'a PositionArgs,
    /// The rule given by `--rule`, and the rule to use if neither that nor the record gives one.
    rule: Option<Rule>,
    usual: Rule,
    answers: Answers,
    /// Notes for standard error about what a final position does not show: a foul, or a problem in
    /// the record.
    notes: Held,
    has_legal_game: bool,
    failure: Option<Error>,
    pub assumed: Assumed,
    pub status: Status,
}

impl<'a> Games<'a> {
    pub fn new(args: &'a PositionArgs, rule: Option<Rule>, usual: Rule) -> Self {
        Self {
            args,
            rule,
            usual,
            answers: Answers::default(),
            notes: Held::default(),
            has_legal_game: false,
            failure: None,
            assumed: Assumed::default(),
            status: Status::Answered,
        }
    }

    pub fn add<A: Answer>(&mut self, file: &str, game: Result<Record>, under: impl Fn(Rule) -> A) {
        if self.failure.is_none() || !self.has_legal_game {
            let failure = game.and_then(|record| self.answer(file, &record, under)).err();
            self.has_legal_game |= failure.is_none();
            self.failure = self.failure.take().or(failure);
        }
    }

    fn answer<A: Answer>(
        &mut self,
        file: &str,
        record: &Record,
        under: impl Fn(Rule) -> A,
    ) -> Result<()> {
        let (rule, size) =
            (self.rule.or(record.rule()).unwrap_or(self.usual), self.args.games.size);
        let located = |error| errors::in_record(file, &error);
        let (moves, replay) =
            (self.args.moves(file, record)?, record.replay(Some(rule), size).map_err(located)?);
        let earlier;
        let game = match (self.args.r#move, replay.illegal_move()) {
            (None, Some(problem)) => return Err(broken_off(file, record, &replay, problem)),
            (None, None) => replay.game(),
            (Some(_), _) => {
                earlier = record.position(Some(rule), size, moves).map_err(located)?.0;
                &earlier
            }
        };
        self.assumed.rule(record, &replay, self.rule);
        self.assumed.size(record, size, game.size());
        self.answers.add(&under(rule), file, record.number(), &game.board())?;
        self.status = self.status.max(Status::wrong_if(!replay.problems().is_empty()));
        if !replay.problems().is_empty() || matches!(game.outcome(), Some(Outcome::Foul(..))) {
            self.notes.latest.extend(replays::game_line(file, record, &replay).as_bytes());
        }
        Ok(self.notes.spill()?)
    }

    /// Prints the answers and the notes. What was assumed, and the exit status, are added to `all`.
    pub fn release(
        mut self,
        file: &str,
        out: &Output,
        tally: &mut Tally,
        all: &mut Self,
    ) -> Result<()> {
        self.failure.map_or(Ok(()), Err)?;
        self.answers.release(file, out, tally)?;
        for note in BufReader::new(self.notes.take()?).lines() {
            out.flush()?;
            out.note(note?);
        }
        all.assumed.add(&self.assumed);
        all.status = all.status.max(self.status);
        Ok(())
    }

    /// Tells the user that the moves were not judged, because the text also holds a board.
    pub fn note_as_passed_over(&self, file: &str, out: &Output) -> io::Result<()> {
        if self.has_legal_game {
            out.flush()?;
            out.note(say!(
                language(),
                "{file}: the moves beside the board are not judged; omok replay judges them",
                "{file}: 판과 함께 적힌 수순은 판정하지 않았습니다. 수순은 omok replay로 판정합니다"
            ));
        }
        Ok(())
    }
}

fn broken_off(file: &str, record: &Record, replay: &Replay, problem: Problem) -> Error {
    let (game, why, size) =
        (record.number(), replays::sentence(replay, &problem), replay.game().size());
    let cure = match problem.kind {
        ProblemKind::OffBoard if record.size().is_none() => say!(
            language(),
            "if the board is not {size}×{size}, give --size",
            "판이 {size}×{size}가 아니라면 --size를 주세요"
        ),
        _ => say!(
            language(),
            "omok replay goes as far as it can",
            "omok replay는 둘 수 있는 데까지 재생합니다"
        ),
    };
    anyhow!(say!(
        language(),
        "{file} game {game} gets no verdict: {why}; {cure}",
        "{file} {game}번째 대국은 판정할 수 없습니다. {why}. {cure}"
    ))
}

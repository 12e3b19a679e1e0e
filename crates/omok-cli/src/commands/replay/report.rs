//! What some replayed games come to: their lines, their damage and their counts.

use std::{io, path::Path};

use omok::{Color, Outcome, Point, RenjuOpening, Rule, say};
use omok_records::{Assumed, Record, RecordError, Recorded, Replay};
use serde::Serialize;

use super::args::Args;
use crate::output::{
    Output, errors, json_line,
    language::language,
    passed_over::PassedOver,
    replays::{game_line, plural},
    status::Status,
};

#[derive(Default)]
pub(super) struct Report {
    /// The lines that have not been printed yet.
    lines: Vec<u8>,
    errors: Vec<String>,
    assumed: Assumed,
    /// Won by Black, won by White, and not won on the board.
    results: [u64; 3],
    with_problems: u64,
    damaged: u64,
    passed_over: PassedOver,
}

#[derive(Serialize)]
struct Replayed<'a> {
    file: &'a str,
    game: u64,
    rule: Rule,
    size: u8,
    moves: usize,
    recorded: Option<&'a str>,
    winner: Option<Color>,
    how: Option<&'a str>,
    deciding_move: Option<usize>,
    problems: Vec<ProblemFields>,
    black: Option<&'a str>,
    white: Option<&'a str>,
    opening: Option<&'static str>,
}

#[derive(Serialize)]
struct ProblemFields {
    kind: &'static str,
    r#move: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Point>,
    /// An option that would cure the problem, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    cure: Option<&'static str>,
}

impl Report {
    pub fn passed_over(file: &Path) -> Self {
        let mut report = Self::default();
        report.passed_over.add(file);
        report
    }

    pub fn damaged(error: &anyhow::Error) -> Self {
        Self { damaged: 1, errors: vec![format!("{error:#}")], ..Self::default() }
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn add(&mut self, other: Self) {
        self.lines.extend(other.lines);
        self.errors.extend(other.errors);
        self.assumed.add(&other.assumed);
        self.results = [0, 1, 2].map(|result| self.results[result] + other.results[result]);
        self.with_problems += other.with_problems;
        self.damaged += other.damaged;
        self.passed_over.append(other.passed_over);
    }

    pub fn add_game(&mut self, file: &str, game: &Result<Record, RecordError>, args: &Args) {
        match game {
            Ok(record) => match &record.replay(args.rule, args.games.size) {
                Ok(replay) => self.add_replay(file, record, replay, args),
                Err(error) => self.add(Self::damaged(&errors::in_record(file, error))),
            },
            Err(error) => self.add(Self::damaged(&errors::in_record(file, error))),
        }
    }

    fn add_replay(&mut self, file: &str, record: &Record, replay: &Replay, args: &Args) {
        let problems = replay.problems();
        self.assumed.rule(record, replay, args.rule);
        self.assumed.size(record, args.games.size, replay.game().size());
        self.results[replay.winner().map_or(2, |color| color as usize)] += 1;
        self.with_problems += u64::from(!problems.is_empty());
        if args.problems && problems.is_empty() {
            return;
        } else if !args.json {
            return self.lines.extend(game_line(file, record, replay).as_bytes());
        }
        let replayed = Replayed {
            file,
            game: record.number(),
            rule: replay.game().rule(),
            size: replay.game().size(),
            moves: record.moves(),
            recorded: record.result().map(Recorded::name),
            winner: replay.winner(),
            how: replay.outcome().map(Outcome::name),
            deciding_move: replay.deciding_move(),
            problems: problems
                .iter()
                .map(|it| ProblemFields {
                    kind: it.kind.name(),
                    r#move: it.at,
                    at: it.point,
                    cure: replay.seems_to_skip_i().then_some("--skip-i"),
                })
                .collect(),
            black: record.player(Color::Black),
            white: record.player(Color::White),
            opening: RenjuOpening::of(replay.game()).map(RenjuOpening::code),
        };
        json_line(&mut self.lines, &replayed);
    }

    /// Prints the lines and the errors so far, and keeps the counts.
    pub fn print(&mut self, out: &Output) -> io::Result<()> {
        out.buffer().append(&mut self.lines);
        for error in self.errors.drain(..) {
            out.flush()?;
            out.note(error);
        }
        Ok(())
    }

    /// Prints the totals. With `--json` they go to standard error, so that standard output holds
    /// games alone.
    pub fn summarise(&self, json: bool, out: &Output) -> Status {
        let Self { results: [black, white, neither], with_problems, damaged, .. } = *self;
        let passed_over = self.passed_over.count as u64;
        let (games, s) = (self.games(), plural(self.games()));
        let mut summary = say!(
            language(),
            "{games} game{s}: {black} won by black, {white} by white, {neither} not won on the board; {with_problems} with a problem",
            "대국 {games}개: 흑 승 {black}, 백 승 {white}, 판 위의 승자 없음 {neither}; 문제 있는 대국 {with_problems}개"
        );
        if damaged > 0 {
            let s = plural(damaged);
            summary +=
                &say!(language(), "; {damaged} damaged record{s}", "; 손상된 기보 {damaged}개");
        }
        if passed_over > 0 {
            let s = plural(passed_over);
            summary += &say!(
                language(),
                "; {passed_over} other file{s} passed over",
                "; 건너뛴 다른 파일 {passed_over}개"
            );
        }
        self.passed_over.note_as_no_records(out);
        out.note_assumed(&self.assumed, Rule::Standard);
        if json {
            out.note(summary)
        } else {
            out.print(summary + "\n")
        }
        self.status()
    }

    /// The exit code for the games so far.
    pub fn status(&self) -> Status {
        if self.damaged > 0 || self.games() == 0 {
            Status::BadInput
        } else {
            Status::wrong_if(self.with_problems > 0)
        }
    }
}

//! What some replayed games come to: their lines, their damage and their counts.

use std::io::{self, Write};

use omok::{Color, Language, Outcome, Rule};
use omok_records::{Problem, Record, RecordError, Recorded, Replay};
use serde::Serialize;

use super::Args;
use crate::{
    Status,
    output::{Output, json_line, printable},
};

#[derive(Default)]
pub(super) struct Report {
    /// Not yet printed.
    lines: Vec<u8>,
    errors: Vec<String>,
    guessed: Guessed,
    /// Won by Black, won by White, and not won on the board.
    results: [u64; 3],
    with_problems: u64,
    damaged: u64,
    passed_over: u64,
}

/// Whether the rule, and the size, came from neither the record nor an option.
#[derive(Clone, Copy, Default)]
pub struct Guessed([bool; 2]);

impl Guessed {
    pub fn of(record: &Record, rule: Option<Rule>, size: Option<u8>) -> Self {
        Self([rule.or(record.rule()).is_none(), size.or(record.size()).is_none()])
    }

    fn add(&mut self, Self([rule, size]): Self) {
        self.0 = [self.0[0] | rule, self.0[1] | size];
    }

    pub fn note(self, out: &Output) {
        match self.0 {
            [true, true] => out.note("where a record gives no rule or size, standard and 15×15 are assumed; see --rule and --size"),
            [true, false] => out.note("where a record gives no rule, standard is assumed; see --rule"),
            [false, true] => out.note("where a record gives no size, 15×15 is assumed; see --size"),
            [false, false] => {}
        }
    }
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
    problems: Vec<Found>,
}

#[derive(Serialize)]
struct Found {
    kind: &'static str,
    r#move: usize,
}

pub fn describe(problem: &Problem) -> String {
    format!(
        "{} at move {}: {}",
        problem.kind.name(),
        problem.at,
        problem.kind.explain(Language::English)
    )
}

impl Report {
    pub fn passed_over() -> Self {
        Self { passed_over: 1, ..Self::default() }
    }

    pub fn damaged(error: String) -> Self {
        Self { damaged: 1, errors: vec![error], ..Self::default() }
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn add(&mut self, other: Self) {
        self.lines.extend(other.lines);
        self.errors.extend(other.errors);
        self.guessed.add(other.guessed);
        self.results = [0, 1, 2].map(|result| self.results[result] + other.results[result]);
        self.with_problems += other.with_problems;
        self.damaged += other.damaged;
        self.passed_over += other.passed_over;
    }

    pub fn add_game(&mut self, file: &str, record: Result<Record, RecordError>, args: &Args) {
        let (replay, record) =
            match record.and_then(|record| Ok((record.replay(args.rule, args.size)?, record))) {
                Ok(replayed) => replayed,
                Err(error) => return self.add(Self::damaged(format!("{file}:{error}"))),
            };
        let problems = replay.problems();
        self.guessed.add(Guessed::of(&record, args.rule, args.size));
        self.results[replay.winner().map_or(2, |color| color as usize)] += 1;
        self.with_problems += u64::from(!problems.is_empty());
        if args.problems && problems.is_empty() {
            return;
        }
        let replayed = Replayed {
            file,
            game: record.number(),
            rule: replay.game().rule(),
            size: replay.game().size(),
            moves: record.moves(),
            recorded: record.result().map(Recorded::name),
            winner: replay.winner(),
            how: replay.game().outcome().map(Outcome::name),
            deciding_move: replay.deciding_move(),
            problems: problems
                .iter()
                .map(|it| Found { kind: it.kind.name(), r#move: it.at })
                .collect(),
        };
        if args.json {
            json_line(&mut self.lines, &replayed);
        } else {
            write_line(&mut self.lines, &replayed, &replay).expect("writing to memory cannot fail");
        }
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

    /// With `--json`, standard output holds games alone.
    pub fn summarise(&self, json: bool, out: &Output) -> Status {
        let count = |number: u64, noun: &str| {
            format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
        };
        let [black, white, neither] = self.results;
        let mut summary = format!(
            "{}: {black} won by black, {white} by white, {neither} not won on the board; {} with a problem",
            count(self.games(), "game"),
            self.with_problems,
        );
        if self.damaged > 0 {
            summary += &format!("; {}", count(self.damaged, "damaged record"));
        }
        if self.passed_over > 0 {
            summary += &format!("; {} passed over", count(self.passed_over, "other file"));
        }
        self.guessed.note(out);
        if json {
            out.note(summary)
        } else {
            out.print(summary + "\n")
        }
        if self.damaged > 0 || self.games() == 0 {
            Status::BadInput
        } else {
            Status::wrong_if(self.with_problems > 0)
        }
    }
}

fn write_line(line: &mut Vec<u8>, game: &Replayed<'_>, replay: &Replay) -> io::Result<()> {
    let Replayed { rule, size, moves, .. } = game;
    write!(line, "{} game {}: ", printable(game.file), game.game)?;
    match (replay.game().outcome(), replay.played()) {
        (Some(Outcome::Five(five)), at) => {
            write!(line, "{} wins by a five at move {at}", five.color())
        }
        (Some(Outcome::Foul(_, foul)), at) => {
            write!(line, "white wins by black's {foul} at move {at}")
        }
        (Some(_), _) => write!(line, "draw on a full board"),
        (None, _) => write!(line, "no winner on the board"),
    }?;
    write!(line, " ({rule}, {size}×{size}, {moves} move{}", if *moves == 1 { "" } else { "s" })?;
    if let Some(recorded) = game.recorded {
        write!(line, ", recorded {recorded}")?;
    }
    line.push(b')');
    replay.problems().iter().try_for_each(|problem| write!(line, "; {}", describe(problem)))?;
    writeln!(line)
}

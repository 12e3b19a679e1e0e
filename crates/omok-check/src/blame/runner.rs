//! Runs a solution on one input and judges the run, perhaps making allowances for known mistakes.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use omok::{Board, Line, words::Sentence};

use super::{
    fouls::{
        points::{self, Numbering},
        suspect::{self, Misjudged},
    },
    reading::{Reading, Said},
    slip::Slip,
};
use crate::{
    End, Group, Input, Run, SANITIZERS_SLOWER, Solution, Task, Verdict, error::Result, stones::at,
};

/// One run on one input.
#[derive(Clone)]
pub struct Trial {
    /// What the solution was given.
    pub input: Input,
    /// The kind of that input.
    pub(crate) group: Group,
    /// The winning run of its board, if that has one.
    pub(crate) winning: Option<Line>,
    /// What the solution did.
    pub run: Run,
    /// The verdict, with any mistakes overlooked that were named earlier in the check.
    pub verdict: Verdict,
    /// The answer that was read. For several boards it is always `Other`.
    pub(crate) said: Said,
    /// Whether the output has the right answer, if mistakes of input and output are overlooked but no
    /// others.
    pub(crate) has_right_answer: bool,
    /// The points that a foul finder has got wrong. Once a failure is looked into, only one is kept.
    pub misjudged: Vec<Misjudged>,
    /// Why a foul finder's output cannot be read as points.
    pub unreadable: Option<Sentence>,
}

impl Trial {
    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(crate) fn crashed(&self) -> bool {
        self.verdict == Verdict::RuntimeError
    }

    pub(crate) fn board(&self) -> &Board {
        self.input.board()
    }

    /// This trial with no misjudged point but the one that is being looked into, if any is. `None` if the
    /// finder has not gone wrong in that way here.
    pub(crate) fn narrowed(mut self, to: Option<&Misjudged>) -> Option<Self> {
        let Some(wanted) = to else { return Some(self) };
        self.misjudged.retain(|it| (it.point, it.is_printed) == (wanted.point, wanted.is_printed));
        (!self.misjudged.is_empty()).then_some(self)
    }
}

/// A hash of how a run ended and what it printed, to tell whether two runs did the same.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Behaviour(u64);

impl Behaviour {
    pub fn of(run: &Run) -> Self {
        let mut hasher = DefaultHasher::new();
        // A warm run does not know its exit code, so all but 0 count as one.
        let end = if let End::Exited(code) = run.end {
            End::Exited((code != 0).into())
        } else {
            run.end.clone()
        };
        (end, run.tokens()).hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// The mistakes that a check has named and now overlooks, so that it can find further ones. The
/// default overlooks nothing, as the judge does.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Allowances {
    /// The board is also put in any file that the solution opens.
    pub with_files: bool,
    /// How the answer is found in the output.
    pub reading: Reading,
    /// An answer counts whatever the exit code.
    pub any_exit_code: bool,
    /// What the solution does on a board with no winner. This is accepted in place of printing 0.
    pub for_nobody: Option<Behaviour>,
    /// The empty board passes whatever is said of it.
    pub skips_empty_board: bool,
    /// The stone that this slip gives is accepted in place of the right one.
    pub slip: Option<Slip>,
    /// How a foul finder numbers its points.
    pub numbering: Numbering,
}

impl Allowances {
    /// Whether a failure on several boards is sure to be a further mistake. If the answer to a single
    /// board can be found only with allowances, there is no telling where one of several ends.
    pub fn suit_a_series(self) -> bool {
        self.reading == Reading::default() && self.for_nobody.is_none() && !self.skips_empty_board
    }
}

/// A solution, with the task, the time limit and the allowances under which it is judged.
#[derive(Clone, Copy)]
pub(crate) struct Runner<'a> {
    pub solution: &'a dyn Solution,
    pub task: Task,
    pub limit: Duration,
    pub allowances: Allowances,
}

impl Runner<'_> {
    /// The same under the sanitizers, if there are any.
    pub fn sanitized(self) -> Result<Option<Self>> {
        let limit = self.limit.saturating_mul(SANITIZERS_SLOWER);
        Ok(self.solution.sanitized()?.map(|solution| Self { solution, limit, ..self }))
    }

    /// Runs one input. A warm run is believed if it passes; otherwise a fresh process decides.
    pub fn run(self, input: &Input) -> Result<Trial> {
        match self.run_warm(input)? {
            Some(trial) if trial.passed() => Ok(trial),
            warm => self.run_fresh(input).inspect(|fresh| self.compare(warm.as_ref(), fresh)),
        }
    }

    pub fn run_warm(self, input: &Input) -> Result<Option<Trial>> {
        let run = self.solution.run_warm(input, self.limit, self.allowances.with_files)?;
        Ok(run.map(|run| self.judge(input, run)))
    }

    /// Compares a warm run that did not pass with a fresh run on the same input. If they disagree,
    /// the solution does not suit warm runs, and gets no more of them.
    pub fn compare(self, warm: Option<&Trial>, fresh: &Trial) {
        let differs = |warm: &Trial| Behaviour::of(&warm.run) != Behaviour::of(&fresh.run);
        if fresh.passed() || warm.is_some_and(differs) {
            self.solution.stop_warm_runs();
        }
    }

    pub fn run_fresh(self, input: &Input) -> Result<Trial> {
        let run = match self.allowances.with_files {
            true => self.solution.run_with_files(input, self.limit)?,
            false => self.solution.run(input, self.limit)?,
        };
        Ok(self.judge(input, run))
    }

    pub fn judge(self, input: &Input, run: Run) -> Trial {
        let ended_well = run.end == End::Exited(0)
            || self.allowances.any_exit_code && matches!(run.end, End::Exited(_));
        // This is the trial if no answer is found in the output.
        let unanswered = Trial {
            input: input.clone(),
            group: Group::of(self.task, input),
            winning: self.task.winning_run(input.board()),
            verdict: match run.end {
                End::Exited(0) => Verdict::WrongAnswer,
                End::Exited(_) | End::Signalled(_) => Verdict::RuntimeError,
                End::Flooded => Verdict::OutputLimit,
                End::OutOfMemory(_) => Verdict::MemoryLimit,
                End::OutOfTime => Verdict::TimeLimit,
            },
            run,
            said: Said::Other,
            has_right_answer: false,
            misjudged: Vec::new(),
            unreadable: None,
        };
        match self.task.asks_for_fouls() {
            true if ended_well => self.judge_points(unanswered),
            true => unanswered,
            false => self.judge_winners(unanswered, ended_well),
        }
    }

    fn judge_points(self, trial: Trial) -> Trial {
        let (task, Allowances { reading, numbering, .. }) = (self.task, self.allowances);
        let misjudged = match points::read(task, &trial.run.stdout, reading, numbering) {
            Ok(printed) => suspect::misjudged(task, trial.board(), &printed),
            Err(why) => return Trial { unreadable: Some(why), ..trial },
        };
        let verdict = if misjudged.is_empty() { Verdict::Accepted } else { Verdict::WrongAnswer };
        let has_right_answer = misjudged.is_empty()
            && (numbering == Numbering::default() || task.fouls(trial.board()).next().is_none());
        Trial { verdict, said: Said::Points, has_right_answer, misjudged, ..trial }
    }

    fn judge_winners(self, trial: Trial, ended_well: bool) -> Trial {
        let (task, Trial { input, run, group, .. }) = (self.task, &trial);
        let Allowances { reading, for_nobody, skips_empty_board, .. } = self.allowances;
        let rights: Vec<_> = input.boards.iter().map(|it| Said::right_for(task, it)).collect();
        let printed = match rights[..] {
            _ if !ended_well => Vec::new(),
            [right] => vec![reading.read(task, &run.stdout, right)],
            _ => reading.read_series(task, &run.stdout).unwrap_or_default(),
        };
        let has_right_answer = printed == rights;
        let mut answers = printed;
        for (said, board) in answers.iter_mut().zip(&input.boards) {
            *said = self.without_slip(*said, board);
        }
        let stands_for_nobody = for_nobody.is_some_and(|it| it == Behaviour::of(run))
            || skips_empty_board && *group == Group::Empty;
        if stands_for_nobody {
            answers = vec![Said::Nobody];
        }
        let said = match answers[..] {
            [said] if !input.is_series() => said,
            _ => Said::Other,
        };
        let verdict = match said {
            _ if answers == rights => Verdict::Accepted,
            Said::Other => trial.verdict,
            _ => Verdict::WrongAnswer,
        };
        Trial { verdict, said, has_right_answer, ..trial }
    }

    /// The answer with the right stone, if its own is the one that the overlooked slip gives.
    fn without_slip(self, said: Said, board: &Board) -> Said {
        if let (Some(slip), Said::Win(winner, Some(stone))) = (self.allowances.slip, said)
            && let Some(run) = self.task.winning_run(board)
            && slip.gives(run, stone)
        {
            return Said::Win(winner, Some(at(run.from())));
        }
        said
    }
}

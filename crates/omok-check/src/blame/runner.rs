//! Runs a solution on one board and judges the run, perhaps making allowances for known mistakes.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use omok::Board;

use super::reading::{Reading, Said};
use crate::{End, Group, Run, SANITIZERS_SLOWER, Solution, Verdict, error::Result};

/// One run on one board.
#[derive(Clone)]
pub struct Trial {
    /// The input.
    pub board: Board,
    /// What the solution did.
    pub run: Run,
    /// The verdict, with any mistakes overlooked that were named earlier in the check.
    pub verdict: Verdict,
    pub(crate) said: Said,
    /// Whether the output has the right answer, if mistakes of input and output are overlooked but no
    /// others.
    pub(crate) has_right_answer: bool,
}

impl Trial {
    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(crate) fn crashed(&self) -> bool {
        self.verdict == Verdict::RuntimeError
    }

    /// Whether the solution has no stone to look at.
    pub fn is_on_empty_board(&self) -> bool {
        Group::of(&self.board) == Group::Empty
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
}

/// A solution, with the time limit and the allowances under which it is judged.
#[derive(Clone, Copy)]
pub(crate) struct Runner<'a> {
    pub solution: &'a dyn Solution,
    pub limit: Duration,
    pub allowances: Allowances,
}

impl Runner<'_> {
    /// The same under the sanitizers, if there are any.
    pub fn sanitized(self) -> Result<Option<Self>> {
        let limit = self.limit.saturating_mul(SANITIZERS_SLOWER);
        Ok(self.solution.sanitized()?.map(|solution| Self { solution, limit, ..self }))
    }

    /// Runs one board. A warm run is believed if it passes; otherwise a fresh process decides.
    pub fn run(self, board: &Board) -> Result<Trial> {
        match self.run_warm(board)? {
            Some(trial) if trial.passed() => Ok(trial),
            warm => self.run_fresh(board).inspect(|fresh| self.compare(warm.as_ref(), fresh)),
        }
    }

    pub fn run_warm(self, board: &Board) -> Result<Option<Trial>> {
        let run = self.solution.run_warm(board, self.limit, self.allowances.with_files)?;
        Ok(run.map(|run| self.judge(board, run)))
    }

    /// Compares a warm run that did not pass with a fresh run on the same board. If they disagree,
    /// the solution does not suit warm runs, and gets no more of them.
    pub fn compare(self, warm: Option<&Trial>, fresh: &Trial) {
        let differs = |warm: &Trial| Behaviour::of(&warm.run) != Behaviour::of(&fresh.run);
        if fresh.passed() || warm.is_some_and(differs) {
            self.solution.stop_warm_runs();
        }
    }

    pub fn run_fresh(self, board: &Board) -> Result<Trial> {
        let run = match self.allowances.with_files {
            true => self.solution.run_with_files(board, self.limit)?,
            false => self.solution.run(board, self.limit)?,
        };
        Ok(self.judge(board, run))
    }

    pub fn judge(self, board: &Board, run: Run) -> Trial {
        let Allowances { reading, any_exit_code, for_nobody, skips_empty_board, .. } =
            self.allowances;
        let right = Said::right_for(board);
        let ended_well =
            run.end == End::Exited(0) || any_exit_code && matches!(run.end, End::Exited(_));
        let printed = if ended_well { reading.read(&run.stdout, right) } else { Said::Other };
        let stands_for_nobody = for_nobody.is_some_and(|it| it == Behaviour::of(&run))
            || skips_empty_board && Group::of(board) == Group::Empty;
        let said = if stands_for_nobody { Said::Nobody } else { printed };
        let verdict = match run.end {
            _ if said == right => Verdict::Accepted,
            _ if said != Said::Other => Verdict::WrongAnswer,
            End::Exited(0) => Verdict::WrongAnswer,
            End::Exited(_) | End::Signalled(_) => Verdict::RuntimeError,
            End::Flooded => Verdict::OutputLimit,
            End::OutOfMemory(_) => Verdict::MemoryLimit,
            End::OutOfTime => Verdict::TimeLimit,
        };
        Trial { board: board.clone(), run, verdict, said, has_right_answer: printed == right }
    }
}

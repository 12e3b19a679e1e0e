//! Takes stones off a failing board, for as long as it stays valid and gets the same verdict.

use std::collections::HashSet;

use omok::{Board, Rule};

use super::{runner::Trial, trials::Trials};
use crate::{
    Verdict,
    error::Result,
    problem::{self, Stone},
};

const BUDGET: usize = 600;
const TIME_OUTS: usize = 4;

/// Returns the trial on the smallest board found, and whether every stone left on it is needed.
pub(super) fn shrink(trials: &mut Trials<'_>, failed: Trial) -> Result<(Trial, bool)> {
    let board = failed.board.clone();
    let stones = problem::stones(&board);
    let mut shrinker =
        Shrinker { trials, stones, failed, tried: HashSet::new(), spent: 0, gave_up: false };
    // Whole runs are tried first. A five or an overline is often all that matters, and taking its
    // stones off one by one would change the right answer.
    let runs = [board.fives(Rule::Standard), board.misses(Rule::Standard)].concat();
    let runs: Vec<Vec<_>> =
        runs.iter().map(|run| run.points().map(problem::at).collect()).collect();
    shrinker.keep(|_, _| false)?;
    if let Some(first) = runs.first() {
        shrinker.keep(|_, stone| first.contains(&stone.0))?;
        shrinker.keep(|_, stone| runs.iter().any(|run| run.contains(&stone.0)))?;
    }
    for (index, run) in runs.iter().enumerate().rev().take(30) {
        let in_earlier = |stone: &Stone| runs[..index].iter().any(|run| run.contains(&stone.0));
        shrinker.keep(|_, stone| !run.contains(&stone.0) || in_earlier(stone))?;
    }
    let mut chunk = shrinker.stones.len();
    loop {
        chunk = chunk.div_ceil(2).max(1);
        let (mut start, before) = (0, shrinker.stones.len());
        while start < shrinker.stones.len() {
            if !shrinker.keep(|index, _| !(start..start + chunk).contains(&index))? {
                start += chunk;
            }
        }
        if chunk == 1 && shrinker.stones.len() == before && !shrinker.cut_a_six()? {
            return Ok((shrinker.failed, !shrinker.gave_up));
        }
    }
}

struct Shrinker<'a, 'b> {
    trials: &'a mut Trials<'b>,
    /// The smallest board that has failed, as stones and as a trial.
    stones: Vec<Stone>,
    failed: Trial,
    tried: HashSet<Board>,
    spent: usize,
    gave_up: bool,
}

impl Shrinker<'_, '_> {
    /// Goes on with only these stones if they still fail, and says whether they did.
    fn keep(&mut self, wanted: impl Fn(usize, &Stone) -> bool) -> Result<bool> {
        let kept = self.stones.iter().enumerate().filter(|&(index, stone)| wanted(index, stone));
        let kept: Vec<_> = kept.map(|(_, &stone)| stone).collect();
        let board = problem::board(kept.clone());
        if kept.len() == self.stones.len()
            || !problem::is_valid(&board)
            || !self.tried.insert(board.clone())
        {
            return Ok(false);
        } else if self.spent >= BUDGET {
            self.gave_up = true;
            return Ok(false);
        }
        let trial = self.trials.once(&board)?;
        let is_slow = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        self.spent += if is_slow { BUDGET / TIME_OUTS } else { 1 };
        let fails_alike = trial.verdict == self.failed.verdict;
        if fails_alike {
            (self.stones, self.failed) = (kept, trial);
        }
        Ok(fails_alike)
    }

    /// Takes two stones off a six. One alone would leave a second five, which is no valid board.
    fn cut_a_six(&mut self) -> Result<bool> {
        for six in self.failed.board.misses(Rule::Standard) {
            let points: Vec<_> = six.points().map(problem::at).collect();
            let last = points.len() - 1;
            for pair in [[0, 1], [0, last], [last - 1, last]].map(|pair| pair.map(|at| points[at]))
            {
                if self.keep(|_, stone| !pair.contains(&stone.0))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

//! Takes stones off a failing board, for as long as it stays valid and gets the same verdict. A foul
//! finder must also go on misjudging the same point.

use std::collections::HashSet;

use omok::{Color, Direction};

use super::{runner::Trial, trials::Trials};
use crate::{
    Input, Verdict,
    error::Result,
    pen::Pen,
    stones::{Stone, at, stones_on},
};

const BUDGET: usize = 600;
const TIME_OUTS: usize = 4;

/// Returns the trial on the smallest input found, and whether every stone left in it is needed.
pub(super) fn shrink(trials: &mut Trials<'_>, failed: Trial) -> Result<(Trial, bool)> {
    let (stones, tried) = (Vec::new(), HashSet::new());
    let mut shrinker =
        Shrinker { trials, failed, place: 0, stones, tried, spent: 0, gave_up: false };
    loop {
        let before = shrinker.failed.input.clone();
        shrinker.drop_boards()?;
        for place in 0..shrinker.failed.input.boards.len() {
            shrinker.shrink_board(place)?;
        }
        // A board that has lost stones may no longer need those of another board.
        if !before.is_series() || before == shrinker.failed.input {
            return Ok((shrinker.failed, !shrinker.gave_up));
        }
    }
}

struct Shrinker<'a, 'b> {
    trials: &'a mut Trials<'b>,
    /// The run on the smallest input that has failed.
    failed: Trial,
    /// Which board of that input is being shrunk, and its stones.
    place: usize,
    stones: Vec<Stone>,
    tried: HashSet<Input>,
    spent: usize,
    gave_up: bool,
}

impl Shrinker<'_, '_> {
    /// Leaves out the boards of a series that the failure does not need.
    fn drop_boards(&mut self) -> Result<()> {
        for place in (0..self.failed.input.boards.len()).rev() {
            let mut boards = self.failed.input.boards.clone();
            boards.remove(place);
            if !boards.is_empty() {
                self.go_on_with(self.trials.task().input(boards))?;
            }
        }
        Ok(())
    }

    fn shrink_board(&mut self, place: usize) -> Result<()> {
        let board = &self.failed.input.boards[place];
        (self.place, self.stones) = (place, stones_on(board));
        // Whole runs are tried first. A five or an overline is often all that matters, and taking its
        // stones off one by one would change the right answer.
        let runs = self.trials.task().long_runs(board);
        let runs: Vec<Vec<_>> = runs.iter().map(|run| run.points().map(at).collect()).collect();
        self.keep(|_, _| false)?;
        if let Some(first) = runs.first() {
            self.keep(|_, stone| first.contains(&stone.0))?;
            self.keep(|_, stone| runs.iter().any(|run| run.contains(&stone.0)))?;
        }
        for (index, run) in runs.iter().enumerate().rev().take(30) {
            let in_earlier = |stone: &Stone| runs[..index].iter().any(|run| run.contains(&stone.0));
            self.keep(|_, stone| !run.contains(&stone.0) || in_earlier(stone))?;
        }
        let lines = self.lines_through_the_point();
        if !lines.is_empty() {
            self.keep(|_, stone| lines.iter().any(|line| line.passes(stone.0)))?;
            self.drop_a_line()?;
        }
        let mut chunk = self.stones.len();
        loop {
            chunk = chunk.div_ceil(2).max(1);
            let (mut start, before) = (0, self.stones.len());
            while start < self.stones.len() {
                if !self.keep(|index, _| !(start..start + chunk).contains(&index))? {
                    start += chunk;
                }
            }
            let is_stuck = chunk == 1 && self.stones.len() == before;
            if is_stuck && !self.cut_a_six()? && !self.drop_a_line()? {
                return Ok(());
            }
        }
    }

    /// Goes on with only these stones if they still fail, and says whether they did.
    fn keep(&mut self, wanted: impl Fn(usize, &Stone) -> bool) -> Result<bool> {
        let kept = self.stones.iter().enumerate().filter(|&(index, stone)| wanted(index, stone));
        let kept: Vec<_> = kept.map(|(_, &stone)| stone).collect();
        let mut input = self.failed.input.clone();
        input.boards[self.place] = self.trials.grid().board(&kept);
        let still_fails = kept.len() < self.stones.len()
            && self.trials.task().is_valid(&input.boards[self.place])
            && self.go_on_with(input)?;
        if still_fails {
            self.stones = kept;
        }
        Ok(still_fails)
    }

    /// Goes on with this input if it gets the same verdict, and says whether it did.
    fn go_on_with(&mut self, input: Input) -> Result<bool> {
        if !self.tried.insert(input.clone()) {
            return Ok(false);
        } else if self.spent >= BUDGET {
            self.gave_up = true;
            return Ok(false);
        }
        let trial = self.trials.once(&input)?;
        let is_slow = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        self.spent += if is_slow { BUDGET / TIME_OUTS } else { 1 };
        let Some(trial) = trial.narrowed(self.failed.misjudged.first()).filter(|trial| {
            trial.verdict == self.failed.verdict
                && trial.unreadable.is_some() == self.failed.unreadable.is_some()
        }) else {
            return Ok(false);
        };
        self.failed = trial;
        Ok(true)
    }

    /// The four lines through the point that a foul finder has misjudged. Other failures have none.
    fn lines_through_the_point(&self) -> Vec<Pen> {
        let origins = self.failed.misjudged.iter().map(|it| at(it.point));
        let pens =
            |origin| Direction::ALL.map(|direction| Pen { origin, direction, color: Color::Black });
        origins.flat_map(pens).collect()
    }

    /// Takes off all the stones of one of those lines. One stone alone could turn a four into a three,
    /// and so change the right answer.
    fn drop_a_line(&mut self) -> Result<bool> {
        for line in self.lines_through_the_point() {
            if self.keep(|_, stone| !line.passes(stone.0))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes two stones off a six. One alone would leave a second five, which is no valid board.
    fn cut_a_six(&mut self) -> Result<bool> {
        for six in self.failed.input.boards[self.place].misses(self.trials.task().rule) {
            let points: Vec<_> = six.points().map(at).collect();
            let last = points.len() - 1;
            for pair in
                [[0, 1], [0, last], [last - 1, last]].map(|pair| pair.map(|index| points[index]))
            {
                if self.keep(|_, stone| !pair.contains(&stone.0))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

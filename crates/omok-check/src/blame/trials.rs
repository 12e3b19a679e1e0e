//! The runs that are spent on looking into a failure.

use std::collections::HashMap;

use super::{
    picture::Picture,
    reading::Said,
    runner::{Runner, Trial},
};
use crate::{Input, Suite, Task, error::Result, grid::Grid, stones::Stone};

/// Runs a solution on boards one at a time, and counts the runs.
pub(crate) struct Trials<'a> {
    pub runner: Runner<'a>,
    pub suite: &'a Suite,
    /// What the solution did on the suite.
    pub picture: &'a Picture,
    pub runs: usize,
    remembered: HashMap<Input, Trial>,
}

impl<'a> Trials<'a> {
    pub fn new(runner: Runner<'a>, suite: &'a Suite, picture: &'a Picture) -> Self {
        Self { runner, suite, picture, runs: 0, remembered: HashMap::new() }
    }

    pub fn task(&self) -> Task {
        self.runner.task
    }

    pub fn grid(&self) -> Grid {
        self.task().grid()
    }

    pub fn once(&mut self, input: &Input) -> Result<Trial> {
        self.runs += 1;
        self.runner.run(input)
    }

    pub fn once_fresh(&mut self, input: &Input) -> Result<Trial> {
        self.runs += 1;
        self.runner.run_fresh(input)
    }

    /// Runs a board of these stones. The result is kept, so the same board is never run twice.
    pub fn probe(&mut self, stones: &[Stone]) -> Result<&Trial> {
        let input = self.task().input_of(stones);
        debug_assert!(self.task().is_valid(input.board()), "{input}");
        if !self.remembered.contains_key(&input) {
            let trial = self.once(&input)?;
            self.remembered.insert(input.clone(), trial);
        }
        Ok(&self.remembered[&input])
    }

    pub fn passes(&mut self, stones: &[Stone]) -> Result<bool> {
        self.probe(stones).map(Trial::passed)
    }

    pub fn says(&mut self, stones: &[Stone]) -> Result<Said> {
        self.probe(stones).map(|trial| trial.said)
    }

    /// Whether `holds` is true of the trial on each of these boards. It stops at the first
    /// exception.
    pub fn all(
        &mut self,
        boards: impl IntoIterator<Item = Vec<Stone>>,
        holds: impl Fn(&Trial) -> bool,
    ) -> Result<bool> {
        for stones in boards {
            if !holds(self.probe(&stones)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn all_pass(&mut self, boards: impl IntoIterator<Item = Vec<Stone>>) -> Result<bool> {
        self.all(boards, Trial::passed)
    }
}

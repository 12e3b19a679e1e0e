//! The runs that are spent on looking into a failure.

use std::collections::HashMap;

use omok::Board;

use super::{
    picture::Picture,
    reading::Said,
    runner::{Runner, Trial},
};
use crate::{
    error::Result,
    problem::{self, Stone},
};

/// Runs a solution on boards one at a time, and counts the runs.
pub(crate) struct Trials<'a> {
    pub runner: Runner<'a>,
    /// What the solution did on the suite.
    pub picture: &'a Picture,
    pub runs: usize,
    remembered: HashMap<Board, Trial>,
}

impl<'a> Trials<'a> {
    pub fn new(runner: Runner<'a>, picture: &'a Picture) -> Self {
        Self { runner, picture, runs: 0, remembered: HashMap::new() }
    }

    pub fn once(&mut self, board: &Board) -> Result<Trial> {
        self.runs += 1;
        self.runner.run(board)
    }

    pub fn once_fresh(&mut self, board: &Board) -> Result<Trial> {
        self.runs += 1;
        self.runner.run_fresh(board)
    }

    /// Runs a board of these stones. The result is kept, so the same board is never run twice.
    pub fn probe(&mut self, stones: &[Stone]) -> Result<&Trial> {
        let board = problem::board(stones.iter().copied());
        if !self.remembered.contains_key(&board) {
            let trial = self.once(&board)?;
            self.remembered.insert(board.clone(), trial);
        }
        Ok(&self.remembered[&board])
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

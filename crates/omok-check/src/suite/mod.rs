//! The boards, simplest first.
//!
//! A board can hold one winning run only, so each setting of a five has a board to itself. Shapes that
//! must not win share boards, since shrinking picks out the one that matters.
//!
//! Every task is given the same designs. One that is no valid board under its rule and size is left
//! out. `variants` adds those that matter only where a six wins, or a blocked five does not. A foul
//! finder has boards of its own, in `fouls`.

mod company;
mod designer;
mod ends;
mod fouls;
mod group;
mod random;
mod runs;
mod series;
mod variants;

use omok::Board;

pub use designer::Case;
use designer::Designer;
pub(crate) use fouls::plain_fouls;
pub use group::Group;

use crate::Task;

/// How many random boards follow the designed ones, unless more are asked for.
const SEEDED: usize = 100;

/// The boards that a solution is checked on.
#[derive(Clone)]
pub struct Suite {
    /// What a program is asked about them.
    pub task: Task,
    designed: Vec<Case>,
    seed: u64,
    /// What follows the seeded boards.
    last: Vec<Case>,
    /// How many boards there are. An input that has several counts as one.
    pub total: usize,
}

impl Suite {
    /// The designed boards, then ones from `seed` until there are `count` in all. A smaller count
    /// drops nothing. `thorough` adds every placement of the short runs.
    pub fn new(task: Task, thorough: bool, count: usize, seed: u64) -> Self {
        let design = if task.asks_for_fouls() { fouls::designed } else { designed };
        let designed = design(task, thorough);
        let last = if task.has_cases { series::all(task, seed) } else { Vec::new() };
        let total = count.max(designed.len() + SEEDED + last.len());
        Self { task, total, designed, seed, last }
    }

    /// Only these boards.
    pub fn of(task: Task, cases: Vec<Case>) -> Self {
        Self { task, total: cases.len(), designed: cases, seed: 0, last: Vec::new() }
    }

    /// Adds a board at the end.
    pub(crate) fn add(&mut self, case: Case) {
        self.last.push(case);
        self.total += 1;
    }

    /// The board with this number, counted from 1.
    pub(crate) fn case(&self, number: usize) -> Case {
        self.cases().nth(number - 1).expect("a board of the suite")
    }

    /// The boards in order, with names that sort the same way, such as `001-empty`.
    pub fn numbered(&self) -> impl Iterator<Item = Case> {
        let width = self.total.to_string().len();
        (1..).zip(self.cases()).map(move |(number, case)| Case {
            name: format!("{number:0width$}-{}", case.name),
            ..case
        })
    }

    /// The boards in order.
    pub fn cases(&self) -> impl Iterator<Item = Case> + Send {
        let task = self.task;
        let case =
            move |(name, board): (&str, _)| Case { name: name.into(), input: task.input([board]) };
        let seeded = seeded(task, self.seed).map(case);
        let first = self.designed.iter().cloned().chain(seeded).take(self.total - self.last.len());
        first.chain(self.last.iter().cloned())
    }
}

fn designed(task: Task, thorough: bool) -> Vec<Case> {
    let mut designer = Designer::new(task, thorough);
    designer.lone_runs();
    designer.add_board("sample".into(), sample());
    designer.winning_overlines();
    designer.blocked_fives();
    designer.no_fives();
    designer.ends();
    designer.wrap_around();
    designer.overlines();
    designer.crossings();
    designer.crossed_subsets();
    designer.crowds();
    if thorough {
        designer.every_placement();
    }
    designer.cases
}

/// The endless series of boards that follows the designed ones, each with its name.
fn seeded(task: Task, seed: u64) -> Box<dyn Iterator<Item = (&'static str, Board)> + Send> {
    if task.asks_for_fouls() {
        return Box::new(fouls::positions(task, seed));
    }
    let pairs = random::random_boards(task, seed).zip(random::hung_boards(task, seed));
    Box::new(pairs.flat_map(|(random, hung)| [("random", random), ("random-on-five", hung)]))
}

/// An endless series of valid boards, as `omok gen` prints them.
pub fn random_boards(task: Task, seed: u64) -> Box<dyn Iterator<Item = Board>> {
    match task.asks_for_fouls() {
        true => Box::new(fouls::positions(task, seed).map(|(_, board)| board)),
        false => Box::new(random::random_boards(task, seed)),
    }
}

/// The sample of problem 2615.
pub(crate) fn sample() -> Board {
    include_str!("../../package/sample.txt").parse().expect("the sample is a board")
}

//! The boards, simplest first.
//!
//! A board can hold one five only, so each setting of a five has a board to itself. Shapes that
//! must not win share boards, since shrinking picks out the one that matters.

mod company;
mod designer;
mod ends;
mod group;
mod random;
mod runs;

pub use designer::Case;
use designer::Designer;
pub use group::Group;
use random::hung_boards;
pub use random::random_boards;

use crate::problem;

/// How many random boards follow the designed ones, unless more are asked for.
const SEEDED: usize = 100;

/// The boards that a solution is checked on.
#[derive(Clone)]
pub struct Suite {
    designed: Vec<Case>,
    seed: u64,
    /// Boards that were added after the seeded ones.
    added: Vec<Case>,
    /// How many boards there are.
    pub total: usize,
}

impl Suite {
    /// The designed boards, then ones from `seed` until there are `count` in all. A smaller count
    /// drops nothing. `thorough` adds every placement of the short runs.
    pub fn new(thorough: bool, count: usize, seed: u64) -> Self {
        let mut designer = Designer::new(thorough);
        designer.lone_runs();
        designer.add_board("sample".into(), problem::sample());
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
        let total = count.max(designer.cases.len() + SEEDED);
        Self { total, designed: designer.cases, seed, added: Vec::new() }
    }

    /// Only these boards.
    pub fn of(cases: Vec<Case>) -> Self {
        Self { total: cases.len(), designed: cases, seed: 0, added: Vec::new() }
    }

    /// Adds a board at the end.
    pub(crate) fn add(&mut self, case: Case) {
        self.added.push(case);
        self.total += 1;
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
        let seeded =
            random_boards(self.seed).zip(hung_boards(self.seed)).flat_map(|(random, hung)| {
                [
                    Case { name: "random".into(), board: random },
                    Case { name: "random-on-five".into(), board: hung },
                ]
            });
        let usual = self.designed.iter().cloned().chain(seeded).take(self.total - self.added.len());
        usual.chain(self.added.iter().cloned())
    }
}

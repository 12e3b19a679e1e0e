//! Helpers for laying out the suite's designed boards.

use fastrand::Rng;
use omok::Board;

use crate::{
    Input, Task,
    grid::Grid,
    pen::Pen,
    stones::{At, Stone, bounds, distance, in_other_colors, moved, with_margin},
};

/// One test of the suite.
#[derive(Clone)]
pub struct Case {
    /// A name that says what the board tests, and is fit for a file name.
    pub name: String,
    /// What the program reads. Each of its boards is valid for the task.
    pub input: Input,
}

pub(super) struct Designer {
    pub task: Task,
    pub grid: Grid,
    pub cases: Vec<Case>,
    pub rng: Rng,
    pub thorough: bool,
    turn: usize,
}

impl Designer {
    pub fn new(task: Task, thorough: bool) -> Self {
        let (grid, rng) = (task.grid(), Rng::with_seed(2615));
        Self { task, grid, cases: Vec::new(), rng, thorough, turn: 0 }
    }

    /// Adds what a pen has drawn. If that is no valid board, the colours are swapped, since a rule may
    /// let a six win for one colour only.
    pub fn add(&mut self, name: &str, pen: Pen, stones: Vec<Stone>) {
        let board = self.grid.board(&stones);
        let (pen, board) = match self.task.is_valid(&board) {
            true => (pen, board),
            false => (pen.colored(!pen.color), self.grid.board(&in_other_colors(&stones))),
        };
        self.add_board(format!("{name}-{}", pen.label()), board);
    }

    /// Adds a board, if it is a valid one for the task.
    pub fn add_board(&mut self, name: String, board: Board) {
        if board.size() == self.task.size && self.task.is_valid(&board) {
            self.cases.push(Case { name, input: self.task.input([board]) });
        }
    }

    /// A pen for each direction. Unless the suite is thorough, the colours take turns.
    pub fn pens(&mut self) -> Vec<Pen> {
        self.turn += 1;
        let in_turn =
            |pen: &Pen| (pen.color as usize + pen.direction as usize + self.turn).is_multiple_of(2);
        self.grid.every_pen().into_iter().filter(|pen| self.thorough || in_turn(pen)).collect()
    }

    /// Adds the stones at some place where they fit, if there is one, so that fives reach every row and
    /// column.
    pub fn add_somewhere(&mut self, name: &str, pen: Pen, stones: &[Stone]) {
        let (least, most) = bounds(stones);
        let last = self.grid.last();
        let (rows, cols) = ((-least.0, last - most.0), (-least.1, last - most.1));
        if rows.0 > rows.1 || cols.0 > cols.1 {
            return;
        }
        let mut shifts = vec![(self.rng.i32(rows.0..=rows.1), self.rng.i32(cols.0..=cols.1))];
        if self.thorough {
            shifts.extend([(rows.0, cols.0), (rows.0, cols.1), (rows.1, cols.0), (rows.1, cols.1)]);
        }
        for shift in shifts {
            self.add(name, pen, moved(stones, shift));
        }
    }

    /// Adds the groups on as few boards as will hold them apart and without a five.
    pub fn add_packed(&mut self, name: &str, groups: Vec<Vec<Stone>>) {
        let mut boards: Vec<Vec<Stone>> = Vec::new();
        for group in groups {
            let touches = |stone: &Stone| group.iter().any(|own| distance(own.0, stone.0) < 2);
            let no_five = |stones: &[Stone]| !self.task.is_won(&[stones, &group].concat());
            match boards.iter_mut().find(|stones| !stones.iter().any(touches) && no_five(stones)) {
                Some(stones) => stones.extend(group),
                None => boards.push(group),
            }
        }
        for stones in boards {
            self.add_board(name.into(), self.grid.board(&stones));
        }
    }

    /// As `add_packed`, with each group moved to the first place that is free.
    pub fn add_tiled(&mut self, name: &str, groups: Vec<Vec<Stone>>) {
        let mut taken: Vec<At> = Vec::new();
        let mut placed = Vec::new();
        for group in groups {
            let least = bounds(&group).0;
            let places =
                self.grid.points().map(|at| moved(&group, (at.0 - least.0, at.1 - least.1)));
            let inside = |stones: &Vec<Stone>| self.grid.has_all(stones);
            let free = |stones: &Vec<Stone>| stones.iter().all(|stone| !taken.contains(&stone.0));
            let stones = places.filter(inside).find(free).unwrap_or_else(|| {
                taken.clear();
                moved(&group, (-least.0, -least.1))
            });
            taken.extend(with_margin(&stones));
            placed.push(stones);
        }
        self.add_packed(name, placed);
    }

    /// Adds a five with as many of the runs as keep it the only winning run. If none does, nothing is
    /// added.
    pub fn add_crossed(&mut self, name: &str, pen: Pen, runs: impl Iterator<Item = Vec<Stone>>) {
        let mut stones = pen.run(5);
        let expected = self.grid.board(&stones).fives(self.task.rule);
        for run in runs {
            let more = [&stones[..], &run].concat();
            if self.grid.board(&more).fives(self.task.rule) == expected {
                stones = more;
            }
        }
        if stones.len() > 5 {
            self.add(name, pen, stones);
        }
    }
}

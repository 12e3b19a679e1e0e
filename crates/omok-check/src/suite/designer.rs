//! Helpers for laying out the suite's designed boards.

use fastrand::Rng;
use omok::{Board, Color, Direction, Rule};

use crate::{
    pen::Pen,
    problem::{self, At, SIZE, Stone, on_board},
    stones::{bounds, moved},
};

/// One board of the suite.
#[derive(Clone)]
pub struct Case {
    /// A name that says what the board tests, and is fit for a file name.
    pub name: String,
    /// The board, which holds at most one five.
    pub board: Board,
}

pub(super) struct Designer {
    pub cases: Vec<Case>,
    pub rng: Rng,
    pub thorough: bool,
    turn: usize,
}

pub(super) fn every_pen() -> impl Iterator<Item = Pen> {
    Color::ALL
        .into_iter()
        .flat_map(|color| Direction::ALL.map(|direction| Pen::central(direction, color)))
}

impl Designer {
    pub fn new(thorough: bool) -> Self {
        Self { cases: Vec::new(), rng: Rng::with_seed(2615), thorough, turn: 0 }
    }

    pub fn add(&mut self, name: &str, pen: Pen, stones: Vec<Stone>) {
        self.add_board(format!("{name}-{}", pen.label()), problem::board(stones));
    }

    pub fn add_board(&mut self, name: String, board: Board) {
        self.cases.push(Case { name, board });
    }

    /// A pen for each direction. Unless the suite is thorough, the colours take turns.
    pub fn pens(&mut self) -> Vec<Pen> {
        self.turn += 1;
        let in_turn =
            |pen: &Pen| (pen.color as usize + pen.direction as usize + self.turn).is_multiple_of(2);
        every_pen().filter(|pen| self.thorough || in_turn(pen)).collect()
    }

    /// Adds the stones at some place where they fit, so that fives reach every row and column.
    pub fn add_somewhere(&mut self, name: &str, pen: Pen, stones: &[Stone]) {
        let (least, most) = bounds(stones);
        let (rows, cols) = ((-least.0, SIZE - 1 - most.0), (-least.1, SIZE - 1 - most.1));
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
            let touches = |(a, _): &Stone| {
                group.iter().any(|(b, _)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < 2)
            };
            let no_five = |stones: &[Stone]| {
                problem::board([stones, &group].concat()).fives(Rule::Standard).is_empty()
            };
            match boards.iter_mut().find(|stones| !stones.iter().any(touches) && no_five(stones)) {
                Some(stones) => stones.extend(group),
                None => boards.push(group),
            }
        }
        for stones in boards {
            self.add_board(name.into(), problem::board(stones));
        }
    }

    /// As `add_packed`, with each group moved to the first place that is free.
    pub fn add_tiled(&mut self, name: &str, groups: Vec<Vec<Stone>>) {
        let mut taken: Vec<At> = Vec::new();
        let mut placed = Vec::new();
        for group in groups {
            let least = bounds(&group).0;
            let places = || {
                (0..SIZE * SIZE)
                    .map(|index| moved(&group, (index / SIZE - least.0, index % SIZE - least.1)))
            };
            let inside = |stones: &Vec<Stone>| stones.iter().all(|stone| on_board(stone.0));
            let free = |stones: &Vec<Stone>| stones.iter().all(|stone| !taken.contains(&stone.0));
            let stones = places().filter(inside).find(free).unwrap_or_else(|| {
                taken.clear();
                moved(&group, (-least.0, -least.1))
            });
            taken.extend(stones.iter().flat_map(|&((row, col), _)| {
                (0..9).map(move |near| (row + near / 3 - 1, col + near % 3 - 1))
            }));
            placed.push(stones);
        }
        self.add_packed(name, placed);
    }

    /// Adds a five with as many of the runs as keep it the only five.
    pub fn add_crossed(&mut self, name: &str, pen: Pen, runs: impl Iterator<Item = Vec<Stone>>) {
        let mut stones = pen.run(5);
        let expected = problem::board(stones.clone()).fives(Rule::Standard);
        for run in runs {
            let more = [&stones[..], &run].concat();
            if problem::board(more.clone()).fives(Rule::Standard) == expected {
                stones = more;
            }
        }
        self.add(name, pen, stones);
    }
}

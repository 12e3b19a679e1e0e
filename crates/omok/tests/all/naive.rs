//! The rules as a rule book has them, cell by cell. Tests and benchmarks measure against this.
#![allow(dead_code, reason = "each test and benchmark uses a part")]

use fastrand::Rng;
use omok::{Board, Color, Foul, Line, Point, Rule};

pub const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];
pub type At = (i32, i32);
/// Colour, first stone and last stone.
pub type Run = (u8, At, At);

#[derive(Clone)]
pub struct Naive {
    pub size: i32,
    pub cells: Vec<u8>,
}

#[derive(PartialEq)]
enum Judged {
    Win,
    Foul(Foul),
    Legal,
}

pub fn at(point: Point) -> At {
    (point.row.into(), point.col.into())
}

pub fn runs(lines: &[Line]) -> Vec<Run> {
    lines.iter().map(|line| (line.color().number(), at(line.from()), at(line.to()))).collect()
}

fn go(from: At, step: At, times: i32) -> At {
    (from.0 + step.0 * times, from.1 + step.1 * times)
}

impl Naive {
    pub fn new(size: u8) -> Self {
        Self { size: size.into(), cells: vec![0; usize::from(size).pow(2)] }
    }

    /// Each point is black or white with these chances.
    pub fn random(rng: &mut Rng, size: u8, black: f32, white: f32) -> Self {
        let mut naive = Self::new(size);
        naive.cells.fill_with(|| match rng.f32() {
            roll if roll < black => 1,
            roll if roll < black + white => 2,
            _ => 0,
        });
        naive
    }

    pub fn of(board: &Board) -> Self {
        Self { size: board.size().into(), cells: board.to_cells() }
    }

    pub fn board(&self) -> Board {
        Board::from_cells(&self.cells).unwrap()
    }

    /// `None` off the board.
    pub fn get(&self, (row, col): At) -> Option<u8> {
        let on = (0..self.size).contains(&row) && (0..self.size).contains(&col);
        on.then(|| self.cells[(row * self.size + col) as usize])
    }

    pub fn set(&mut self, (row, col): At, cell: u8) {
        self.cells[(row * self.size + col) as usize] = cell;
    }

    pub fn points(&self) -> impl Iterator<Item = At> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |col| (row, col)))
    }

    /// Lays a run, and says whether it fitted.
    pub fn lay(&mut self, color: u8, from: At, step: At, length: i32) -> bool {
        let fits = self.get(from).and(self.get(go(from, step, length - 1))).is_some();
        if fits {
            (0..length).for_each(|times| self.set(go(from, step, times), color));
        }
        fits
    }

    /// The length of the run through a stone, and the two points just past it.
    fn run(&self, stone: At, step: At) -> (i32, [At; 2]) {
        let same = |times| self.get(go(stone, step, times)) == self.get(stone);
        let back = (1..).find(|&times| !same(-times)).unwrap();
        let forward = (1..).find(|&times| !same(times)).unwrap();
        (back + forward - 1, [go(stone, step, -back), go(stone, step, forward)])
    }

    /// The runs of five or more that win, or else those that do not, in order.
    pub fn long_runs(&self, rule: Rule, winning: bool) -> Vec<Run> {
        let mut found = Vec::new();
        for from in self.points().filter(|&from| self.get(from) != Some(0)) {
            let color = self.get(from).unwrap();
            for step in
                STEPS.into_iter().filter(|&step| self.get(go(from, step, -1)) != Some(color))
            {
                let (length, ends) = self.run(from, step);
                let blocked = ends.iter().all(|&end| self.get(end) == Some(3 - color));
                let wins = match rule.name() {
                    "standard" | "omok" => length == 5,
                    "freestyle" => length >= 5,
                    "renju" => length == 5 || length > 5 && color == 2,
                    "caro" => length > 5 || length == 5 && !blocked,
                    "caro-exact" => length == 5 && !blocked,
                    other => panic!("no reference for {other}"),
                };
                if length >= 5 && wins == winning {
                    found.push((color, from, go(from, step, length - 1)));
                }
            }
        }
        found
    }

    pub fn fouls(&mut self, rule: Rule, color: Color) -> Vec<(Point, Foul)> {
        let mut fouls = Vec::new();
        if rule == Rule::Omok || rule == Rule::Renju && color == Color::Black {
            for point in self.points() {
                if self.get(point) == Some(0)
                    && let Judged::Foul(foul) = self.judge(rule, color.number(), point)
                {
                    fouls.push((Point::new(point.0 as u8, point.1 as u8), foul));
                }
            }
        }
        fouls
    }

    fn with<T>(&mut self, color: u8, point: At, look: impl FnOnce(&mut Self) -> T) -> T {
        self.set(point, color);
        let seen = look(self);
        self.set(point, 0);
        seen
    }

    fn judge(&mut self, rule: Rule, color: u8, p: At) -> Judged {
        self.with(color, p, |board| {
            let renju = rule == Rule::Renju;
            let lengths = STEPS.map(|step| board.run(p, step).0);
            if lengths.contains(&5) {
                Judged::Win
            } else if renju && lengths.iter().any(|&length| length > 5) {
                Judged::Foul(Foul::Overline)
            } else if renju
                && STEPS.map(|step| board.fours(color, p, step).0).iter().sum::<usize>() >= 2
            {
                Judged::Foul(Foul::DoubleFour)
            } else if board.has_two_real_threes(rule, color, p) {
                Judged::Foul(Foul::DoubleThree)
            } else {
                Judged::Legal
            }
        })
    }

    /// The fours on one line, and whether it is a straight four.
    fn fours(&mut self, color: u8, p: At, step: At) -> (usize, bool) {
        let (length, ends) = self.run(p, step);
        let makes_five = |end: &At| {
            self.get(*end) == Some(0) && self.with(color, *end, |board| board.run(p, step).0 == 5)
        };
        match ends.into_iter().filter(makes_five).count() {
            2 if length == 4 => (1, true),
            count => (count, false),
        }
    }

    fn has_two_real_threes(&mut self, rule: Rule, color: u8, p: At) -> bool {
        let lines = STEPS.map(|step| {
            let ends = self.run(p, step).1;
            let completes = |q: &At| {
                self.get(*q) == Some(0)
                    && self.with(color, *q, |board| board.fours(color, p, step).1)
            };
            ends.into_iter().filter(completes).collect::<Vec<_>>()
        });
        let is_real =
            |ends: &&Vec<At>| ends.iter().any(|&q| self.judge(rule, color, q) == Judged::Legal);
        lines.iter().filter(|ends| !ends.is_empty()).count() >= 2
            && lines.iter().filter(is_real).count() >= 2
    }
}

//! Puts many shapes on one board, so that none changes what another tests.

use std::mem::{Discriminant, discriminant};

use fastrand::Rng;
use omok::{Board, Color, Direction, Made, Ruling};

use crate::{
    Case, Task,
    grid::Grid,
    stones::{At, Stone, moved, point},
};

/// A board on which no shape comes near the edge, and the point that shapes are put around there.
const ROOMY: Grid = Grid { size: Board::MAX_SIZE as i32 };
const ROOMY_MIDDLE: At = (ROOMY.size / 2, ROOMY.size / 2);

/// How many of the latest boards may still get a shape, and how many places are tried on each.
const OPEN_BOARDS: usize = 4;
const TRIES: usize = 60;

/// Stones around a point that a finder is to be asked about, which is at (0, 0).
pub(super) struct Shape {
    pub stones: Vec<Stone>,
    /// The points that must hold no stone of another shape.
    pub clear: Vec<At>,
    /// The row and the column of the board that the point must be in, if it must be in any.
    pub row: Option<i32>,
    pub col: Option<i32>,
}

/// What a black stone makes on a point, apart from where that is.
#[derive(PartialEq)]
pub(super) struct Meaning {
    pub ruling: Ruling,
    pub lines: Vec<(Direction, Discriminant<Made>)>,
}

/// A board that is being filled.
struct Sheet {
    name: String,
    stones: Vec<Stone>,
    /// For each point, row by row, whether it holds a stone, and whether no further stone may go there.
    is_taken: Vec<bool>,
    is_kept_clear: Vec<bool>,
    /// The point of each shape, and what it must go on meaning.
    asked: Vec<(At, Meaning)>,
}

pub(super) struct Packer {
    pub task: Task,
    pub rng: Rng,
    sheets: Vec<Sheet>,
}

impl Packer {
    pub fn new(task: Task) -> Self {
        Self { task, rng: Rng::with_seed(33), sheets: Vec::new() }
    }

    /// What the stones mean with room all around them. `None` if one of them is on the point.
    pub fn meaning_alone(&self, stones: &[Stone]) -> Option<Meaning> {
        meaning(self.task, &ROOMY.board(&moved(stones, ROOMY_MIDDLE)), ROOMY_MIDDLE)
    }

    /// Whether the stones make a valid board with room all around them.
    pub fn is_valid_alone(&self, stones: &[Stone]) -> bool {
        self.task.is_valid(&ROOMY.board(&moved(stones, ROOMY_MIDDLE)))
    }

    /// Adds the first of the shapes that fits, to a board of this name. If none fits even on a board of
    /// its own, as on a small one, nothing is added.
    pub fn add(&mut self, name: &str, shapes: &[Shape]) {
        let points = self.task.grid().points().count();
        let open = self.sheets.iter().rev().take_while(|sheet| sheet.name == name);
        let first_open = self.sheets.len() - open.take(OPEN_BOARDS).count();
        self.sheets.push(Sheet {
            name: name.into(),
            stones: Vec::new(),
            is_taken: vec![false; points],
            is_kept_clear: vec![false; points],
            asked: Vec::new(),
        });
        'shapes: for shape in shapes {
            if !self.is_valid_alone(&shape.stones) {
                continue;
            }
            let Some(meaning) = self.meaning_alone(&shape.stones) else { continue };
            for index in first_open..self.sheets.len() {
                if let Some(at) = self.find_place(index, shape, &meaning) {
                    self.sheets[index].put(self.task.grid(), shape, at, meaning);
                    break 'shapes;
                }
            }
        }
        self.sheets.pop_if(|sheet| sheet.asked.is_empty());
    }

    pub fn into_cases(self) -> impl Iterator<Item = Case> {
        let case = move |it: Sheet| Case { name: it.name, input: self.task.input_of(&it.stones) };
        self.sheets.into_iter().map(case)
    }

    fn find_place(&mut self, index: usize, shape: &Shape, wanted: &Meaning) -> Option<At> {
        let (task, grid, sheet) = (self.task, self.task.grid(), &self.sheets[index]);
        let mut any = || self.rng.i32(0..grid.size);
        let places = (0..TRIES)
            .map(|_| (shape.row.unwrap_or_else(&mut any), shape.col.unwrap_or_else(&mut any)));
        places.filter(|&at| sheet.has_room(grid, shape, at)).find(|&at| {
            let board = grid.board(&[&sheet.stones[..], &moved(&shape.stones, at)].concat());
            let holds = |at, wanted: &Meaning| meaning(task, &board, at).as_ref() == Some(wanted);
            holds(at, wanted)
                && task.is_valid(&board)
                && sheet.asked.iter().all(|(at, wanted)| holds(*at, wanted))
        })
    }
}

impl Sheet {
    fn has_room(&self, grid: Grid, shape: &Shape, at: At) -> bool {
        let is_at_the_edge = shape.row.or(shape.col).is_some();
        // At the edge, a white stone that is off the board is played by the edge.
        let may_go = |&(offset, color): &Stone| match index(grid, at, offset) {
            Some(index) => !self.is_kept_clear[index],
            None => is_at_the_edge && color == Color::White,
        };
        let is_clear = |&offset: &At| index(grid, at, offset).is_none_or(|it| !self.is_taken[it]);
        grid.has(at) && shape.stones.iter().all(may_go) && shape.clear.iter().all(is_clear)
    }

    fn put(&mut self, grid: Grid, shape: &Shape, at: At, meaning: Meaning) {
        for index in shape.clear.iter().filter_map(|&offset| index(grid, at, offset)) {
            self.is_kept_clear[index] = true;
        }
        for index in shape.stones.iter().filter_map(|stone| index(grid, at, stone.0)) {
            self.is_taken[index] = true;
        }
        self.stones.extend(moved(&shape.stones, at));
        self.asked.push((at, meaning));
    }
}

/// The place, row by row, of the point that is `offset` away from `at`. `None` off the board.
fn index(grid: Grid, at: At, offset: At) -> Option<usize> {
    let (row, col) = (at.0 + offset.0, at.1 + offset.1);
    grid.has((row, col)).then(|| (row * grid.size + col) as usize)
}

fn meaning(task: Task, board: &Board, at: At) -> Option<Meaning> {
    let analysis = board.analyse(task.rule, Color::Black, point(at))?;
    let lines = analysis.made.iter().map(|(line, made)| (line.direction(), discriminant(made)));
    Some(Meaning { ruling: analysis.ruling, lines: lines.collect() })
}

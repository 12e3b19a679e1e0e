//! The recursion that tells real threes from false ones.
//!
//! Followed as the rule book words it, it visits a hundred million positions on some regular
//! patterns of stones. Two things tame it. The threes that a glance settles are counted before any
//! is followed. And an answer is kept with the points that were looked at to reach it, and used
//! again wherever the stones added so far are the same on those points.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    Color, Direction, Foul, Point,
    foul::{Glance, glance},
    grid::Grid,
    rule::Ban,
};

/// Answers kept for each point, which bounds the memory at 17 MB.
const KEPT: usize = 64;

type Points = [u32; 32];

struct Answer {
    legal: bool,
    seen: Points,
    added: Points,
}

pub(crate) struct Search<'a> {
    grid: &'a mut Grid,
    ban: Ban,
    color: Color,
    /// The stones that the recursion has on the board now.
    added: Points,
    /// The points on which the answer being worked out depends.
    seen: Points,
    answers: BTreeMap<Point, VecDeque<Answer>>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(grid: &'a mut Grid, ban: Ban, color: Color) -> Self {
        Self { grid, ban, color, added: [0; 32], seen: [0; 32], answers: BTreeMap::new() }
    }

    /// The foul that a stone on the empty `point` would be.
    #[inline]
    pub(crate) fn foul(&mut self, point: Point) -> Option<Foul> {
        match glance(self.ban, self.grid.shapes(self.color, point)) {
            Glance::Five | Glance::Legal => None,
            Glance::Foul(foul) => Some(foul),
            Glance::Threes => self.is_double_three(point).then_some(Foul::DoubleThree),
        }
    }

    /// Whether a stone on the empty `point` is neither a five nor a foul.
    pub(crate) fn is_legal(&mut self, point: Point) -> bool {
        match self.look(point) {
            Glance::Threes => self.recall(point).unwrap_or_else(|| self.work_out(point)),
            glance => glance == Glance::Legal,
        }
    }

    fn is_double_three(&mut self, point: Point) -> bool {
        let shapes = self.grid.shapes(self.color, point);
        let ends = |line: usize| {
            shapes[line].ends().map(move |steps| Direction::ALL[line].walk(point, steps))
        };
        self.flip(point);
        let (mut real, mut doubtful) = (0, 0u8);
        for line in (0..4).filter(|&line| shapes[line].threes() > 0) {
            let mut deeper = false;
            let settled = ends(line).any(|end| {
                let glance = self.look(end);
                deeper |= glance == Glance::Threes;
                glance == Glance::Legal
            });
            real += u32::from(settled);
            doubtful |= u8::from(deeper && !settled) << line;
        }
        while real < 2 && real + doubtful.count_ones() >= 2 {
            real +=
                u32::from(ends(doubtful.trailing_zeros() as usize).any(|end| self.is_legal(end)));
            doubtful &= doubtful - 1;
        }
        self.flip(point);
        real >= 2
    }

    fn flip(&mut self, point: Point) {
        self.grid.flip(self.color, point);
        self.added[usize::from(point.row)] ^= 1 << point.col;
    }

    /// A glance reads five points each way along the four lines.
    fn look(&mut self, point: Point) -> Glance {
        let (row, stone) = (usize::from(point.row), 1u32 << point.col);
        for at in row.saturating_sub(5)..(row + 6).min(32) {
            self.seen[at] |= stone << row.abs_diff(at) | stone | stone >> row.abs_diff(at);
        }
        self.seen[row] |= (0x7ff_u64 << point.col >> 5) as u32;
        glance(self.ban, self.grid.shapes(self.color, point))
    }

    fn see(&mut self, points: &Points) {
        self.seen.iter_mut().zip(points).for_each(|(seen, points)| *seen |= points);
    }

    fn recall(&mut self, point: Point) -> Option<bool> {
        let holds = |answer: &&Answer| {
            let changed = |row: usize| (answer.added[row] ^ self.added[row]) & answer.seen[row];
            (0..32).fold(0, |any, row| any | changed(row)) == 0
        };
        let &Answer { legal, seen, .. } = self.answers.get(&point)?.iter().find(holds)?;
        self.see(&seen);
        Some(legal)
    }

    fn work_out(&mut self, point: Point) -> bool {
        let outer = std::mem::take(&mut self.seen);
        self.look(point);
        let legal = !self.is_double_three(point);
        let answers = self.answers.entry(point).or_default();
        answers.truncate(KEPT - 1);
        answers.push_front(Answer { legal, seen: self.seen, added: self.added });
        self.see(&outer);
        legal
    }
}

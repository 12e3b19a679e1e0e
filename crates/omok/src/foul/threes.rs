//! The recursion that tells real threes from false ones.
//!
//! A three is real if it can become a straight four by a legal move, and whether that move is legal
//! may again depend on threes. Followed naively, this visits a hundred million positions on some
//! regular patterns of stones. Two things prevent that:
//!
//! - Threes whose next move is plainly legal are counted first, and often settle the matter.
//! - Each answer is remembered with the points that were read to reach it. It holds again whenever
//!   the trial stones are the same on those points, however they differ elsewhere.

use std::collections::{BTreeMap, VecDeque};

use super::{grid::Grid, kind::Foul, local::LocalVerdict};
use crate::{Color, Direction, Point, win::Ban};

/// How many answers are remembered for each point. This bounds the memory at 17 MB.
const KEPT: usize = 64;
/// A point and the five on each side of it in its row.
const ELEVEN_POINTS: u64 = 0b111_1111_1111;

/// A word for each row, and a bit for each point.
type Points = [u32; 32];

/// A remembered answer: whether a point was legal, with `Search`'s `added` and `seen` at the time.
struct Answer {
    legal: bool,
    seen: Points,
    added: Points,
}

pub(super) struct Search<'a> {
    grid: &'a mut Grid,
    ban: Ban,
    color: Color,
    /// The trial stones that the recursion has on the board now.
    added: Points,
    /// The points read so far for the answer that is being worked out.
    seen: Points,
    answers: BTreeMap<Point, VecDeque<Answer>>,
    /// Whether a point was found legal though it has a three whose completing stone also makes a five.
    /// Other programs take such a three for real.
    pub(super) has_met_dispute: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(grid: &'a mut Grid, ban: Ban, color: Color) -> Self {
        let (added, seen, answers) = ([0; 32], [0; 32], BTreeMap::new());
        Self { grid, ban, color, added, seen, answers, has_met_dispute: false }
    }

    /// The foul that a stone on the empty `point` would be.
    #[inline]
    pub(super) fn foul(&mut self, point: Point) -> Option<Foul> {
        match LocalVerdict::of(self.ban, self.grid.shapes(self.color, point)) {
            LocalVerdict::Five | LocalVerdict::Legal => None,
            LocalVerdict::Foul(foul) => Some(foul),
            LocalVerdict::SeveralThrees => self.is_double_three(point).then_some(Foul::DoubleThree),
        }
    }

    /// Whether a stone on the empty `point` is neither a five nor a foul.
    pub(super) fn is_legal(&mut self, point: Point) -> bool {
        match self.look(point) {
            LocalVerdict::SeveralThrees => {
                self.recall(point).unwrap_or_else(|| self.work_out(point))
            }
            verdict => verdict == LocalVerdict::Legal,
        }
    }

    fn is_double_three(&mut self, point: Point) -> bool {
        let shapes = self.grid.shapes(self.color, point);
        let ends = |line: usize| {
            shapes[line].ends().map(move |steps| Direction::ALL[line].walk(point, steps))
        };
        self.flip(point);
        // A count of the real threes, and a bit for each line whose three needs recursion.
        let (mut real, mut doubtful) = (0, 0u8);
        let mut is_disputed = false;
        for line in (0..4).filter(|&line| shapes[line].threes() > 0) {
            let (mut deeper, mut makes_five) = (false, false);
            let settled = ends(line).any(|end| {
                let verdict = self.look(end);
                deeper |= verdict == LocalVerdict::SeveralThrees;
                makes_five |= verdict == LocalVerdict::Five;
                verdict == LocalVerdict::Legal
            });
            is_disputed |= makes_five && !settled;
            real += u32::from(settled);
            doubtful |= u8::from(deeper && !settled) << line;
        }
        while real < 2 && real + doubtful.count_ones() >= 2 {
            real +=
                u32::from(ends(doubtful.trailing_zeros() as usize).any(|end| self.is_legal(end)));
            doubtful &= doubtful - 1;
        }
        self.flip(point);
        self.has_met_dispute |= is_disputed && real < 2;
        real >= 2
    }

    fn flip(&mut self, point: Point) {
        self.grid.flip(self.color, point);
        self.added[usize::from(point.row)] ^= 1 << point.col;
    }

    /// Judges a point locally, and notes what that reads: five points each way along four lines.
    fn look(&mut self, point: Point) -> LocalVerdict {
        let (row, stone) = (usize::from(point.row), 1u32 << point.col);
        for at in row.saturating_sub(5)..(row + 6).min(32) {
            self.seen[at] |= stone << row.abs_diff(at) | stone | stone >> row.abs_diff(at);
        }
        self.seen[row] |= (ELEVEN_POINTS << point.col >> 5) as u32;
        LocalVerdict::of(self.ban, self.grid.shapes(self.color, point))
    }

    fn see(&mut self, points: &Points) {
        self.seen.iter_mut().zip(points).for_each(|(seen, points)| *seen |= points);
    }

    /// A remembered answer for which no point that it read has changed since.
    fn recall(&mut self, point: Point) -> Option<bool> {
        let holds = |answer: &&Answer| {
            let changed = |row: usize| (answer.added[row] ^ self.added[row]) & answer.seen[row];
            (0..32).fold(0, |any, row| any | changed(row)) == 0
        };
        let &Answer { legal, seen, .. } = self.answers.get(&point)?.iter().find(holds)?;
        self.see(&seen);
        Some(legal)
    }

    /// Recurses, and remembers the answer with just the points that it read.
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

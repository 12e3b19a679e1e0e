//! Threes that are false because their completing points are forbidden, and threes that are real again
//! because those points have false threes of their own.
//!
//! A shape is a chain of points. Each makes two threes, and the next point completes one of them. So the
//! points are forbidden and legal by turns, and the last decides them all. A chain is grown at random, a
//! point at a time, and is used twice: with its last point legal, and with that point forbidden.

use fastrand::Rng;
use omok::{Color, Direction, Foul, Ruling};

use super::{
    lines::{THREE, pick, reversed},
    packer::{Packer, Shape},
};
use crate::{
    pen::Pen,
    stones::{Stone, bounds, moved, with_margin},
};

/// Threes through the point `*`, with a `+` on each point that completes them.
const SPLIT: [&str; 3] = ["x*+x", "*x+x", "xx+*"];
const UNBROKEN: [&str; 4] = ["+x*x+", "+*xx+", "o.x*x+", "o.*xx+"];

const DEEPEST: usize = 5;
/// How many ways are tried to take each step in growing a chain, and how often it is started anew when
/// it has grown into its own way.
const TRIES: usize = 30;
const STARTS: usize = 40;

pub(super) fn all(packer: &mut Packer) {
    for depth in 1..=DEEPEST {
        // The simplest kind is the one that most finders get wrong, so it gets every three.
        let firsts = if depth == 1 { [&SPLIT[..], &UNBROKEN].concat() } else { vec![SPLIT[0]] };
        for first in firsts {
            for foul in [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline] {
                for direction in Direction::ALL {
                    let found =
                        (0..STARTS).find_map(|_| grow(packer, direction, first, depth, foul));
                    for chain in found.into_iter().flatten() {
                        packer.add(&format!("false-threes-{depth}-deep"), &[chain.shape()]);
                    }
                }
            }
        }
    }
}

/// A chain that starts with the three `first`, and the same with its last point forbidden by `foul`.
/// `None` if the board has no room, or the rule no such foul.
fn grow(
    packer: &mut Packer,
    direction: Direction,
    first: &str,
    depth: usize,
    foul: Foul,
) -> Option<[Chain; 2]> {
    let start = Pen { origin: (0, 0), direction, color: Color::Black };
    let mut chain = Chain { stones: Vec::new(), points: vec![start] };
    for level in 0..depth {
        chain = chain.changed(packer, false, |chain, rng| {
            let three = if level == 0 { first } else { pick(rng, &SPLIT) };
            chain.lengthen(rng, three, foul);
        })?;
    }
    let closed = chain.changed(packer, true, |chain, rng| chain.forbid(rng, chain.last(), foul))?;
    Some([chain, closed])
}

#[derive(Clone)]
struct Chain {
    stones: Vec<Stone>,
    /// A pen on each point. Past the first, it lies along the three that the point completes.
    points: Vec<Pen>,
}

impl Chain {
    fn last(&self) -> Pen {
        self.points[self.points.len() - 1]
    }

    /// The chain after a random change, which is tried until the result holds.
    fn changed(
        &self,
        packer: &mut Packer,
        is_last_forbidden: bool,
        change: impl Fn(&mut Self, &mut Rng),
    ) -> Option<Self> {
        (0..TRIES).find_map(|_| {
            let mut chain = self.clone();
            change(&mut chain, &mut packer.rng);
            chain.holds(packer, is_last_forbidden).then_some(chain)
        })
    }

    /// Draws this `three` and a plain one through the last point, and goes on to a point that completes the
    /// former. If it has two such points, the other is forbidden by `foul`.
    fn lengthen(&mut self, rng: &mut Rng, three: &str, foul: Foul) {
        let [turned, other] = two_across(rng, self.last());
        let pen = if self.points.len() == 1 { self.last() } else { turned };
        let three = if rng.bool() { three.into() } else { reversed(three) };
        self.stones.extend([pen.around(&three), other.around(pick(rng, THREE))].concat());
        let middle = three.find('*').unwrap_or_default() as i32;
        let mut ends = three.match_indices('+').map(|(end, _)| pen.ahead(end as i32 - middle));
        self.points.extend(ends.next());
        ends.for_each(|end| self.forbid(rng, end, foul));
    }

    /// Draws lines that forbid a completing point.
    fn forbid(&mut self, rng: &mut Rng, point: Pen, foul: Foul) {
        let [one, other] = two_across(rng, point);
        self.stones.extend(match foul {
            // The completing stone makes a straight four, so one more four is enough.
            Foul::DoubleFour => one.around(pick(rng, &["xxx*", "x*xx", "x.x*x", "*xxxo"])),
            Foul::Overline => one.around(pick(rng, &["xxx*xx", "xx*xxx"])),
            _ => [one.around(pick(rng, THREE)), other.around(pick(rng, THREE))].concat(),
        });
    }

    /// Whether the chain fits the board, and its points are forbidden and legal by turns when they are
    /// played in order.
    fn holds(&self, packer: &Packer, is_last_forbidden: bool) -> bool {
        let (least, most) = bounds(&self.stones);
        let fits = (most.0 - least.0).max(most.1 - least.1) < packer.task.grid().size - 3;
        let is_in_turn = |index: usize| {
            let played = self.points[..index].iter().map(|pen| (pen.origin, Color::Black));
            let stones: Vec<_> = self.stones.iter().copied().chain(played).collect();
            let (row, col) = self.points[index].origin;
            let is_forbidden =
                is_last_forbidden == (self.points.len() - 1 - index).is_multiple_of(2);
            packer.meaning_alone(&moved(&stones, (-row, -col))).is_some_and(|meaning| {
                let has_only_its_threes = index > 0 || meaning.lines.len() == 2;
                has_only_its_threes && (meaning.ruling != Ruling::Legal) == is_forbidden
            })
        };
        fits && (0..self.points.len()).all(is_in_turn) && packer.is_valid_alone(&self.stones)
    }

    /// The chain as a shape, with a margin of one point around its stones.
    fn shape(self) -> Shape {
        let clear = with_margin(&self.stones).collect();
        Shape { stones: self.stones, clear, row: None, col: None }
    }
}

/// Two of the three other lines through the pen's origin.
fn two_across(rng: &mut Rng, pen: Pen) -> [Pen; 2] {
    let (others, first): (Vec<_>, _) = (pen.crossing().collect(), rng.u32(..3));
    [first, first + rng.u32(1..3)].map(|index| others[index as usize % 3])
}

//! Threes that are false because their completing points are forbidden, and threes that are real again
//! because those points have false threes of their own.
//!
//! A shape is grown at random from the point outwards. It is kept only if its innermost line decides the
//! ruling of the point, and then it is used twice: with that line, and without it.

use fastrand::Rng;
use omok::{Color, Direction, Foul};

use super::{
    lines::{THREE, reversed},
    packer::{Packer, Shape},
};
use crate::{
    pen::Pen,
    stones::{Stone, bounds},
};

/// Threes through the point `*`, with a `+` on each point that completes them.
const WITH_ENDS: [&str; 7] = ["x*+x", "*x+x", "xx+*", "+x*x+", "+*xx+", "o.x*x+", "o.*xx+"];

const DEEPEST: usize = 5;
/// How many shapes are grown in search of one that can be kept.
const TRIES: usize = 200;

pub(super) fn all(packer: &mut Packer) {
    for depth in 1..=DEEPEST {
        // The simplest kind is the one that most finders get wrong, so it gets every three.
        let threes = if depth == 1 { &WITH_ENDS[..] } else { &WITH_ENDS[..1] };
        for three in threes {
            for innermost in [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline] {
                for direction in Direction::ALL {
                    let pen = Pen { origin: (0, 0), direction, color: Color::Black };
                    let found = (0..TRIES).find_map(|_| {
                        let mut grower =
                            Grower { rng: &mut packer.rng, innermost, lines: Vec::new() };
                        grower.cross(pen, None, three, depth);
                        let lines = grower.lines;
                        deciding_pair(packer, &lines)
                    });
                    for shape in found.into_iter().flatten() {
                        packer.add(&format!("false-threes-{depth}-deep"), &[shape]);
                    }
                }
            }
        }
    }
}

/// The shape with its last line and without it, if those get different rulings and the point has just its
/// two threes in both.
fn deciding_pair(packer: &Packer, lines: &[Vec<Stone>]) -> Option<[Shape; 2]> {
    let pair = [lines.concat(), lines[..lines.len() - 1].concat()];
    let (least, most) = bounds(&pair[0]);
    if (most.0 - least.0).max(most.1 - least.1) > packer.task.grid().size - 3 {
        return None;
    }
    let (with, without) = (packer.meaning_alone(&pair[0])?, packer.meaning_alone(&pair[1])?);
    let is_kept =
        with.ruling != without.ruling && with.lines.len() == 2 && without.lines.len() == 2;
    is_kept.then(|| pair.map(with_a_margin))
}

fn with_a_margin(stones: Vec<Stone>) -> Shape {
    let around =
        |&((row, col), _): &Stone| (0..9).map(move |it| (row + it / 3 - 1, col + it % 3 - 1));
    Shape { clear: stones.iter().flat_map(around).collect(), stones, row: None, col: None }
}

struct Grower<'a> {
    rng: &'a mut Rng,
    /// The foul that forbids the innermost completing points.
    innermost: Foul,
    /// The stones of each line, the innermost last.
    lines: Vec<Vec<Stone>>,
}

impl Grower<'_> {
    /// Draws a plain three and this `three` through the pen's origin, and goes on from the points that
    /// complete the latter. The line in the direction `taken` is in use already.
    fn cross(&mut self, pen: Pen, taken: Option<Direction>, three: &str, depth: usize) {
        let others: Vec<_> = pen.crossing().filter(|it| Some(it.direction) != taken).collect();
        let (other, plain) = (self.pick(&others), self.pick(THREE));
        let three = if self.rng.bool() { three.into() } else { reversed(three) };
        self.lines.extend([other.around(plain), pen.around(&three)]);
        let middle = three.find('*').unwrap_or_default() as i32;
        for (end, _) in three.match_indices('+') {
            self.complete(pen.ahead(end as i32 - middle), depth - 1);
        }
    }

    /// Draws further lines through a completing point, which is the pen's origin.
    fn complete(&mut self, pen: Pen, depth: usize) {
        let turned = self.pick(&pen.crossing().collect::<Vec<_>>());
        // The completing stone makes a straight four, so one more four makes it a double-four.
        let line = match (depth, self.innermost) {
            (0, Foul::DoubleFour) => self.pick(&["xxx*", "x*xx", "x.x*x", "*xxxo"]),
            (0, Foul::Overline) => self.pick(&["xxx*xx", "xx*xxx"]),
            (0, _) => {
                let plain = self.pick(THREE);
                return self.cross(turned, Some(pen.direction), plain, 1);
            }
            _ => {
                let three = self.pick(&WITH_ENDS);
                return self.cross(turned, Some(pen.direction), three, depth);
            }
        };
        self.lines.push(turned.around(line));
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }
}

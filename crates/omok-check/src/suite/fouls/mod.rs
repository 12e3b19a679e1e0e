//! The boards for a foul finder, simplest first.
//!
//! The first few have one shape each. The rest hold as many shapes as fit, since a finder is asked about
//! every point of a board, and shrinking picks out the one that matters.

mod lines;
mod nested;
mod packer;
mod random;

use omok::{Color, Direction};

use super::designer::Case;
use crate::{Task, pen::Pen, stones::Stone};
use packer::Packer;
pub(super) use random::positions;

/// A name, and the lines across and down through one point, which `*` stands for. The first three are
/// the fouls.
const PLAIN: [(&str, &str, &str); 11] = [
    ("double-three", "xx*", "xx*"),
    ("double-four", "oxxx*", "oxxx*"),
    ("overline", "xxx*xx", "*"),
    ("five", "xx*xx", "*"),
    ("straight-four", "xx*x", "*"),
    ("four-three", "oxxx*", "xx*"),
    ("split-four-three", "ox.xx*", "xx*"),
    ("split-three", "x.x*", "xx*"),
    ("closed-three", "oxx*", "xx*"),
    ("hemmed-three", "o.xx*.o", "xx*"),
    ("fours-on-a-row", "x.x*x.x", "*"),
];

pub(super) fn designed(task: Task, thorough: bool) -> Vec<Case> {
    let case =
        |name: &str, stones: &[Stone]| Case { name: name.into(), input: task.input_of(stones) };
    let mut cases = vec![case("empty", &[])];
    cases.extend(PLAIN.map(|(name, across, down)| case(name, &crossing(task, 0, across, down))));
    let mut packer = Packer::new(task);
    lines::inside(&mut packer);
    lines::at_the_edges(&mut packer);
    nested::all(&mut packer);
    if thorough {
        lines::every_line(&mut packer);
    }
    cases.extend(packer.into_cases());
    cases
}

/// Each foul of renju alone, in two places. Nearly any finder gets some of these right, and so they show
/// how its output is to be read.
pub(crate) fn plain_fouls(task: Task) -> impl Iterator<Item = Vec<Stone>> {
    let placed = move |lower| PLAIN[..3].iter().map(move |it| crossing(task, lower, it.1, it.2));
    (0..2).flat_map(placed)
}

/// The stones of two lines near the middle, and so many rows lower. The row and the column in which they
/// cross differ, so that a finder which swaps them is noticed.
fn crossing(task: Task, lower: i32, across: &str, down: &str) -> Vec<Stone> {
    let middle = task.grid().size / 2;
    let origin = (middle + 1 + lower, middle);
    let pen = Pen { origin, direction: Direction::Right, color: Color::Black };
    [pen.around(across), pen.turned(Direction::Down).around(down)].concat()
}

//! The boards for a foul finder, simplest first.
//!
//! The first few have one shape each. The rest hold as many shapes as fit, since a finder is asked about
//! every point of a board, and shrinking picks out the one that matters.

mod lines;
mod nested;
mod packer;
mod random;

use std::ops::Range;

use omok::{
    Color,
    Direction::{self, Down, DownRight, Right, UpRight},
};

use super::designer::Case;
use crate::{
    Task,
    pen::Pen,
    stones::{At, Stone},
};
use packer::Packer;
pub(super) use random::positions;

/// A line of a plain board: how many columns right of the board's one point it goes through, its
/// direction, and its stones, with a `*` where it meets that point's row.
type PlainLine = (i32, Direction, &'static str);

/// The boards that have one shape each. A finder that misjudges a straight four may misjudge every three
/// for that reason, so that comes first.
const PLAIN: [(&str, &[PlainLine]); 14] = [
    ("straight-four", &[(0, Right, "xx*x")]),
    ("double-three", &[(0, Right, "xx*"), (0, Down, "xx*")]),
    ("double-four", &[(0, Right, "oxxx*"), (0, Down, "oxxx*")]),
    ("overline", &[(0, Right, "xxx*xx")]),
    ("five", &[(0, Right, "xx*xx")]),
    ("four-three", &[(0, Right, "oxxx*"), (0, Down, "xx*")]),
    ("split-four-three", &[(0, Right, "x.xx*"), (0, Down, "xx*")]),
    ("split-three", &[(0, Right, "x.x*"), (0, Down, "xx*")]),
    ("closed-three", &[(0, Right, "oxx*"), (0, Down, "xx*")]),
    ("hemmed-three", &[(0, Right, "o.xx*.o"), (0, Down, "xx*")]),
    ("three-between-stones", &[(0, Right, "x..xx*..x"), (0, Down, "xx*")]),
    ("two-fours-across", &[(0, Right, "x.x*x.x")]),
    (
        "false-three",
        &[(0, Right, "x.x*"), (0, Down, "xx*"), (-2, Down, "xx*"), (-2, UpRight, "xx*")],
    ),
    ("five-and-two-threes", &[(0, Right, "xx*xx"), (0, Down, "xx*"), (0, DownRight, "xx*")]),
];

/// Those of the plain boards that are the three fouls of renju.
const FOULS: Range<usize> = 1..4;

/// Where the point of a plain board is, from the middle. No mirror or turn of the board leaves either
/// in place, so a finder that numbers the points in another way is noticed.
const PLACES: [At; 2] = [(2, 1), (-1, 2)];

pub(super) fn designed(task: Task, thorough: bool) -> Vec<Case> {
    let case =
        |name: &str, stones: &[Stone]| Case { name: name.into(), input: task.input_of(stones) };
    let mut cases = vec![case("empty", &[])];
    cases.extend(PLAIN.map(|(name, lines)| case(name, &drawn(task, lines, PLACES[0]))));
    // The double-three again, where one of its threes starts in the first column and so is none.
    let by_the_edge = (0, 2 - task.grid().size / 2);
    cases.push(case("three-at-the-edge", &drawn(task, PLAIN[FOULS.start].1, by_the_edge)));
    let mut packer = Packer::new(task);
    lines::inside(&mut packer);
    lines::crowded(&mut packer);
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
    let at = move |place| PLAIN[FOULS].iter().map(move |(_, lines)| drawn(task, lines, place));
    PLACES.into_iter().flat_map(at)
}

fn drawn(task: Task, lines: &[PlainLine], (row, col): At) -> Vec<Stone> {
    let middle = task.grid().size / 2;
    let stones = |&(right, direction, line): &PlainLine| {
        let origin = (middle + row, middle + col + right);
        Pen { origin, direction, color: Color::Black }.around(line)
    };
    lines.iter().flat_map(stones).collect()
}

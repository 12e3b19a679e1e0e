//! Each kind of line, from each of its stones, both ways round and in every direction. A line is crossed
//! with plain threes or fours, so that the point's ruling shows what the finder has taken the line for.

use fastrand::Rng;
use omok::{Color, Direction};

use super::packer::{Packer, Shape};
use crate::pen::Pen;

/// The plain lines that another is crossed with. Of each kind, one is taken at random.
pub(super) type Partner = &'static [&'static str];
pub(super) const THREE: Partner = &["xx*", "x*x", "*xx"];
const FOUR: Partner = &["oxxx*", "oxx*x", "x*xxo", "*xxxo"];
const OVERLINE: Partner = &["xxx*xx", "xx*xxx", "x*xxxx"];

/// A kind of line.
struct Kind {
    name: &'static str,
    /// `x` is black and `o` white. A line that starts with `o` is also put where the edge takes that
    /// stone's place.
    lines: &'static [&'static str],
    /// The sets of lines that it is crossed with, each in turn.
    crossed_with: &'static [&'static [Partner]],
}

const KINDS: [Kind; 9] = [
    Kind {
        name: "threes",
        lines: &[
            "xxx",
            "xx.x",
            "o.xxx",
            "o.xx.x",
            "o.x.xx",
            "x..xxx",
            "x..xx.x..x",
            "o..xxx..o",
            "xo.xxx",
            "xo.xx.x",
        ],
        crossed_with: &[&[THREE]],
    },
    Kind {
        name: "fours",
        lines: &[
            "xxxx", "xxx.x", "xx.xx", "oxxxx", "oxxx.x", "ox.xxx", "oxx.xxo", "o.xxxx.o", "x.xxxx",
            "xoxxxx",
        ],
        crossed_with: &[&[FOUR], &[THREE]],
    },
    Kind {
        name: "overlines",
        lines: &["xxxxxx", "oxxxxxx", "xxxxxxx", "xxxxxxxx", "xxxxxxxxx", "oxxxxxxo"],
        crossed_with: &[&[]],
    },
    Kind {
        name: "no-threes",
        lines: &[
            "xx",
            "x.x",
            "oxxx",
            "oxx.x",
            "ox.xx",
            "o.xxx.o",
            "o.xxx..x",
            "x..xxx..x",
            "xx.x.x",
            "x.xx.x",
            "x.x.x",
            "xx..x",
            "xxox",
        ],
        crossed_with: &[&[THREE]],
    },
    Kind {
        name: "no-fours",
        lines: &[
            "oxxx", "oxxxxo", "oxxxx.x", "x.xxxx.x", "xxx.xx", "xxxx.xx", "xxoxx", "xxxox",
            "xx..xx",
        ],
        crossed_with: &[&[FOUR]],
    },
    Kind {
        name: "fours-in-line",
        lines: &[
            "x.xxx.x",
            "xx.xx.xx",
            "xxx.x.xxx",
            "ox.xxx.xo",
            "oxx.xx.xxo",
            "oxxx.x.xxxo",
            "xx.xxx.x",
            "xxx.xx.xx",
        ],
        crossed_with: &[&[]],
    },
    Kind {
        name: "fives",
        lines: &["xxxxx", "oxxxxx", "x.xxxxx"],
        crossed_with: &[&[], &[OVERLINE]],
    },
    Kind {
        name: "fives-and-fouls",
        lines: &["xxxxx"],
        crossed_with: &[&[THREE, THREE], &[FOUR, FOUR]],
    },
    Kind {
        name: "several-lines",
        lines: &["xxx", "oxxx", "oxxxx"],
        crossed_with: &[&[THREE, THREE], &[FOUR, THREE]],
    },
];

/// A line reaches no further than this from the point, as far as the rules look.
const REACH: i32 = 5;

pub(super) fn inside(packer: &mut Packer) {
    for kind in KINDS {
        for line in kind.lines {
            let mut both_ways = vec![line.to_string(), reversed(line)];
            both_ways.dedup();
            for line in both_ways.iter().flat_map(|line| from_each_stone(line)) {
                add_in_every_direction(packer, kind.name, &line, kind.crossed_with);
            }
        }
    }
}

pub(super) fn at_the_edges(packer: &mut Packer) {
    let last = packer.task.grid().last();
    for kind in KINDS {
        let lines = kind.lines.iter().copied().filter(|line| line.starts_with('o'));
        for line in lines.flat_map(from_each_stone) {
            let from_edge = line.find('*').unwrap_or_default() as i32 - 1;
            // The row or the column of the point, if the line leaves the edge by steps of this sign.
            let place = |step: i8| match step {
                0 => None,
                1 => Some(from_edge),
                _ => Some(last - from_edge),
            };
            for direction in Direction::ALL {
                for (line, sign) in [(line.clone(), 1), (reversed(&line), -1)] {
                    let (down, right) = direction.step();
                    // A diagonal can start from either of two edges.
                    let places = [(place(down * sign), None), (None, place(right * sign))];
                    for (row, col) in places.into_iter().filter(|&it| it != (None, None)) {
                        let shapes = crossed(packer, direction, &line, kind.crossed_with[0]);
                        let shapes: Vec<_> =
                            shapes.into_iter().map(|it| Shape { row, col, ..it }).collect();
                        packer.add("edges", &shapes);
                    }
                }
            }
        }
    }
}

/// The lines that are nearly full of black stones, where most ends would make an overline. There are so
/// many that the directions take turns.
pub(super) fn crowded(packer: &mut Packer) {
    let lines = all_lines().into_iter().filter(|line| line.matches('x').count() >= 7);
    for (line, direction) in
        lines.filter(|line| !line.contains('o')).zip(Direction::ALL.iter().cycle())
    {
        for partner in [THREE, FOUR] {
            let shapes = crossed(packer, *direction, &line, &[partner]);
            packer.add("crowded-lines", &shapes);
        }
    }
}

/// Every line that has two or more black stones.
pub(super) fn every_line(packer: &mut Packer) {
    for line in all_lines().iter().filter(|line| line.matches('x').count() >= 2) {
        add_in_every_direction(packer, "every-line", line, &[&[THREE], &[FOUR]]);
    }
}

/// Each way in which a line can be filled within reach of the point, up to a white stone on either side.
fn all_lines() -> Vec<String> {
    let side = |(length, bits): (i32, i32)| {
        let stones = (0..length).map(|bit| if bits >> bit & 1 == 1 { 'x' } else { '.' });
        stones.chain((length < REACH).then_some('o')).collect::<String>()
    };
    let all = (0..=REACH).flat_map(|length| (0..1 << length).map(move |bits| (length, bits)));
    let sides: Vec<_> = all.map(side).collect();
    let lines = |behind| sides.iter().map(move |ahead| format!("{}*{ahead}", reversed(behind)));
    sides.iter().map(String::as_str).flat_map(lines).collect()
}

fn add_in_every_direction(
    packer: &mut Packer,
    name: &str,
    line: &str,
    crossed_with: &[&[Partner]],
) {
    for direction in Direction::ALL {
        for partners in crossed_with {
            let shapes = crossed(packer, direction, line, partners);
            packer.add(name, &shapes);
        }
    }
}

/// The line with a `*` in place of each of its black stones in turn.
fn from_each_stone(line: &str) -> impl Iterator<Item = String> {
    line.match_indices('x').map(|(at, _)| format!("{}*{}", &line[..at], &line[at + 1..]))
}

pub(super) fn reversed(line: &str) -> String {
    line.chars().rev().collect()
}

pub(super) fn pick<'a>(rng: &mut Rng, lines: &[&'a str]) -> &'a str {
    lines[rng.u32(..lines.len() as u32) as usize]
}

/// Three ways to cross the line with its partners, in other directions. Near the edge, only one may fit.
fn crossed(
    packer: &mut Packer,
    direction: Direction,
    line: &str,
    partners: &[Partner],
) -> Vec<Shape> {
    let (pen, rng) = (Pen { origin: (0, 0), direction, color: Color::Black }, &mut packer.rng);
    let (others, first): (Vec<_>, _) = (pen.crossing().collect(), rng.u32(..3) as usize);
    let shape = |turn: usize| {
        let mut lines = vec![(pen, line)];
        for (index, choices) in partners.iter().enumerate() {
            lines.push((others[(first + turn + index) % 3], pick(rng, choices)));
        }
        let stones: Vec<_> = lines.iter().flat_map(|(pen, line)| pen.around(line)).collect();
        let mut clear: Vec<_> = stones.iter().map(|stone| stone.0).collect();
        clear.extend((-REACH..=REACH).map(|steps| pen.at(steps)));
        Shape { stones, clear, row: None, col: None }
    };
    (0..3).map(shape).collect()
}

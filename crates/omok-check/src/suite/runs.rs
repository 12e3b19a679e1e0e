//! Runs by themselves: a lone five, and the shapes that must not win.

use super::designer::Designer;
use crate::grid::CORNERS;

/// The lengths of the overlines that share a board of 19×19, from its middle outwards. On other boards
/// they are stretched or shortened to fit.
const OVERLINES: [[i32; 9]; 2] =
    [[19, 17, 15, 13, 11, 10, 9, 8, 7], [18, 16, 14, 12, 15, 9, 10, 6, 8]];

impl Designer {
    pub(super) fn lone_runs(&mut self) {
        self.add_board("empty".into(), self.grid.board(&[]));
        for pen in self.grid.every_pen() {
            self.add("five", pen, pen.run(5));
        }
        for pen in self.grid.every_pen() {
            for (corner, name) in self.grid.corners(pen, 5).into_iter().zip(CORNERS) {
                self.add(&format!("five-{name}"), pen, corner.run(5));
            }
        }
        for pen in self.grid.every_pen() {
            self.add("six", pen, pen.run(6));
        }
    }

    pub(super) fn no_fives(&mut self) {
        for (name, length) in [("fours", 4), ("sixes", 6), ("sevens", 7)] {
            for pen in if length == 7 { self.pens() } else { self.grid.every_pen() } {
                let mut stones: Vec<_> =
                    self.grid.corners(pen, length).iter().flat_map(|pen| pen.run(length)).collect();
                if length == 4 {
                    stones.extend(pen.run(4));
                }
                self.add(&format!("{name}-in-corners"), pen, stones);
            }
        }
        self.parallel_overlines();
        let broken = [
            "x.xxxx",
            "xx.xxx",
            "xxx.xx",
            "xxxx.x",
            "xx.xx",
            "x.x.x.x.x",
            "xxoxx",
            "xxxxo",
            "oxxxx",
            "xxxoxx",
            "xxxxox",
            "oxxxxo",
            "xxxoo",
            "oo.x",
            "oxxxxxxo",
            "xxxxxxo",
            "oxxxxxx",
            "xxxxxx.x",
            "xxxxoxxxx",
        ];
        for pen in self.pens() {
            let mut groups: Vec<_> = broken.iter().map(|pattern| pen.draw(pattern)).collect();
            groups.extend(
                pen.crossing().map(|bend| [pen.run(3), bend.from(pen.at(2)).run(3)].concat()),
            );
            groups.extend(
                pen.crossing().map(|cross| [pen.run(6), cross.from(pen.at(0)).run(6)].concat()),
            );
            self.add_tiled(&format!("broken-{}", pen.label()), groups);
        }
    }

    /// Lines two apart, from the longest in the middle. Their colours take turns.
    fn parallel_overlines(&mut self) {
        let grid = self.grid;
        let fitted = |length: i32| (6 + (length - 6) * (grid.size - 6) / (19 - 6)) as usize;
        for pen in self.pens() {
            let middle = pen.from((grid.size / 2, grid.size / 2));
            let lines = [0, 2, -2, 4, -4, 6, -6, 8, -8].map(|lines| {
                let color = if lines % 4 == 0 { pen.color } else { !pen.color };
                let line = middle.colored(color).aside(lines).ahead(-grid.size).run(2 * grid.size);
                line.into_iter().filter(|stone| grid.has(stone.0)).collect::<Vec<_>>()
            });
            // The second board's runs start one point from the edge.
            for (start, lengths) in OVERLINES.into_iter().enumerate() {
                let long_enough = lines.iter().zip(lengths).filter(|it| it.0.len() >= start + 6);
                let runs = long_enough
                    .flat_map(|(line, length)| line.iter().skip(start).take(fitted(length)));
                self.add("overlines", pen, runs.copied().collect());
            }
        }
    }

    pub(super) fn every_placement(&mut self) {
        let grid = self.grid;
        for (name, length) in [("five", 5), ("six", 6), ("four", 4)] {
            for pen in grid.every_pen().into_iter().flat_map(|pen| grid.places(pen, length)) {
                self.add(
                    &format!("{name}-at-{}-{}", pen.origin.0 + 1, pen.origin.1 + 1),
                    pen,
                    pen.run(length),
                );
            }
        }
    }
}

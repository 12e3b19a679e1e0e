//! Runs by themselves: a lone five, and the shapes that must not win.

use super::designer::{Designer, every_pen};
use crate::{
    pen::CORNERS,
    problem::{self, SIZE, on_board},
};

impl Designer {
    pub(super) fn lone_runs(&mut self) {
        self.add_board("empty".into(), problem::board([]));
        for pen in every_pen() {
            self.add("five", pen, pen.run(5));
        }
        for pen in every_pen() {
            for (corner, name) in pen.corners(5).into_iter().zip(CORNERS) {
                self.add(&format!("five-{name}"), pen, corner.run(5));
            }
        }
        for pen in every_pen() {
            self.add("six", pen, pen.run(6));
        }
    }

    pub(super) fn no_fives(&mut self) {
        for (name, length) in [("fours", 4), ("sixes", 6), ("sevens", 7)] {
            for pen in if length == 7 { self.pens() } else { every_pen().collect() } {
                let mut stones: Vec<_> =
                    pen.corners(length).iter().flat_map(|pen| pen.run(length)).collect();
                if length == 4 {
                    stones.extend(pen.run(4));
                }
                self.add(&format!("{name}-in-corners"), pen, stones);
            }
        }
        for pen in self.pens() {
            // Parallel lines two apart, from the longest in the middle. Their colours take turns.
            let middle = pen.from((9, 9));
            let lines = [0, 2, -2, 4, -4, 6, -6, 8, -8].map(|lines| {
                let color = if lines % 4 == 0 { pen.color } else { !pen.color };
                let line = middle.colored(color).aside(lines).ahead(-SIZE).run(2 * SIZE);
                line.into_iter().filter(|stone| on_board(stone.0)).collect::<Vec<_>>()
            });
            for lengths in [[19, 17, 15, 13, 11, 10, 9, 8, 7], [18, 16, 14, 12, 15, 9, 10, 6, 8]] {
                let skip = usize::from(lengths[0] == 18);
                let runs = lines
                    .iter()
                    .zip(lengths)
                    .flat_map(|(line, length)| line.iter().skip(skip).take(length));
                self.add("overlines", pen, runs.copied().collect());
            }
        }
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

    pub(super) fn every_placement(&mut self) {
        for (name, length) in [("five", 5), ("six", 6), ("four", 4)] {
            for pen in every_pen().flat_map(|pen| pen.places(length)) {
                self.add(
                    &format!("{name}-at-{}-{}", pen.origin.0 + 1, pen.origin.1 + 1),
                    pen,
                    pen.run(length),
                );
            }
        }
    }
}

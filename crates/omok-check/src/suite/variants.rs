//! Boards that only some rules need: where six or more wins, and where a blocked five does not.

use omok::Direction;

use super::{designer::Designer, ends::landings_past};
use crate::{grid::CORNERS, pen::Pen, stones::Stone};

/// A five with the other colour at both its ends. It starts one step behind the five's first stone.
fn blocked(five: Pen) -> Vec<Stone> {
    five.ahead(-1).draw("oxxxxxo")
}

impl Designer {
    /// Overlines in each corner, of every length, and with each kind of thing beyond their ends.
    pub(super) fn winning_overlines(&mut self) {
        let (task, grid) = (self.task, self.grid);
        let mut pens = grid.every_pen();
        pens.retain(|pen| task.is_won(&pen.run(6)));
        for &pen in &pens {
            for (corner, name) in grid.corners(pen, 6).into_iter().zip(CORNERS) {
                self.add(&format!("six-{name}"), pen, corner.run(6));
            }
        }
        // The pens take turns, so that every one of them draws some long runs.
        let lengths = (7..=grid.size).flat_map(|length| [length; 3]);
        for (length, &pen) in lengths.zip(pens.iter().cycle()) {
            self.add_somewhere(&format!("run-of-{length}"), pen, &pen.run(length));
        }
        for (name, pattern) in [
            ("six-blocked-behind", "oxxxxxx"),
            ("six-blocked-ahead", "xxxxxxo"),
            ("six-blocked", "oxxxxxxo"),
            ("seven-blocked", "oxxxxxxxo"),
            ("six-between-gaps", "x.xxxxxx.x"),
        ] {
            for &pen in &pens {
                self.add_somewhere(name, pen, &pen.draw(pattern));
            }
        }
    }

    /// Fives that are blocked at both ends, and fives that only seem to be.
    pub(super) fn blocked_fives(&mut self) {
        let (task, grid) = (self.task, self.grid);
        let mut pens = grid.every_pen();
        pens.retain(|&pen| !task.is_won(&blocked(pen)));
        for &pen in &pens {
            self.add("blocked", pen, blocked(pen));
        }
        for &pen in &pens {
            for (corner, name) in grid.corners(pen, 7).into_iter().zip(CORNERS) {
                self.add(&format!("blocked-{name}"), pen, blocked(corner.ahead(1)));
            }
        }
        for &pen in &pens {
            self.half_blocked(pen);
            self.among_blocked(pen);
        }
    }

    /// Fives that win, though one end is blocked and the other may be taken for blocked.
    fn half_blocked(&mut self, pen: Pen) {
        for (name, pattern) in [
            ("five-blocked-past-gap-behind", "o.xxxxxo"),
            ("five-blocked-past-gap-ahead", "oxxxxx.o"),
            ("five-after-blocked-in-line", "oxxxxxooooo"),
            ("five-before-blocked-in-line", "xxxxxoxxxxxo"),
        ] {
            self.add_somewhere(name, pen, &pen.draw(pattern));
        }
        // The edge does not block, and nor does a stone where a careless index lands beyond it.
        for (five, name) in self.grid.corners(pen, 5).into_iter().zip(CORNERS) {
            let wrapped = landings_past(self.grid, five).into_iter().map(|at| (at, !pen.color));
            let stones = wrapped.chain(blocked(five)).collect();
            self.add(&format!("five-blocked-at-edge-{name}"), pen, stones);
        }
        // Every point around the five has the other colour, but for one end. A program that looks at
        // the wrong point for that end finds it blocked.
        for open_end in [pen.at(-1), pen.at(5)] {
            let around_ends = [0, 4].into_iter().flat_map(|stone| {
                Direction::ALL.map(|way| pen.ahead(stone).turned(way).ahead(-1).draw("o.o"))
            });
            let others = around_ends.flatten().filter(|stone| stone.0 != open_end);
            self.add("five-with-one-open-end", pen, others.chain(pen.run(5)).collect());
        }
    }

    /// A five that wins, with blocked fives before it, after it and across it.
    fn among_blocked(&mut self, pen: Pen) {
        let [first, .., last] = self.grid.corners(pen, 7).map(|corner| corner.ahead(1));
        self.add("five-after-blocked", pen, [blocked(first), last.run(5)].concat());
        self.add("five-before-blocked", pen, [blocked(last), first.run(5)].concat());
        for (stones, back) in [(&[0, 4][..], 0), (&[0, 4], 4), (&[0, 1, 2, 3, 4], 2)] {
            let ways = stones.iter().flat_map(|&stone| pen.ahead(stone).crossing());
            self.add_crossed(
                "five-crossed-by-blocked",
                pen,
                ways.map(|it| blocked(it.ahead(-back))),
            );
        }
    }
}

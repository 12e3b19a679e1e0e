//! Boards that test what lies past the ends of a five, on the board and off it.

use super::designer::Designer;
use crate::{
    pen::Pen,
    problem::{At, SIZE, on_board},
    stones::{clamped, spilled, spilled_down, wrapped},
};

impl Designer {
    /// What lies beyond each end of a five, on its own line.
    pub(super) fn ends(&mut self) {
        for (name, pattern) in [
            ("blocked-behind", "oxxxxx"),
            ("blocked-ahead", "xxxxxo"),
            ("blocked", "xoxxxxxox"),
            ("gap-behind", "x.xxxxx"),
            ("gap-ahead", "xxxxx.x"),
            ("between-fours", "xxxx.xxxxx.xxxx"),
            ("between-other-fours", "ooooxxxxxoooo"),
            ("after-six-in-line", "xxxxxx.xxxxx"),
            ("before-six-in-line", "xxxxx.xxxxxx"),
            ("between-gaps", "x.xxxxx.x"),
            ("between-sixes", "xxxxxx.xxxxx.xxxxxx"),
            ("between-other-sixes", "ooooooxxxxxoooooo"),
        ] {
            for pen in self.pens() {
                self.add_somewhere(&format!("five-{name}"), pen, &pen.draw(pattern));
            }
        }
    }

    /// Stones where a careless index lands after leaving the board.
    pub(super) fn wrap_around(&mut self) {
        let landings: [fn(At) -> At; 4] = [wrapped, spilled, spilled_down, clamped];
        for pen in self.pens() {
            let leaves = |five: &Pen| !on_board(five.at(-1)) || !on_board(five.at(5));
            for five in pen.places(5).filter(leaves) {
                let beyond = [five.at(-1), five.at(5)].into_iter().filter(|&at| !on_board(at));
                let sixths = beyond.flat_map(|at| landings.map(|land| (land(at), pen.color)));
                self.add(
                    "five-with-wrapped-sixth",
                    pen,
                    five.run(5).into_iter().chain(sixths).collect(),
                );
            }
        }
        let mut groups = Vec::new();
        for pen in self.pens() {
            for (inside, land) in (1..5).flat_map(|inside| [(inside, 0), (inside, 1), (inside, 2)])
            {
                let place = 2 * inside + 2 * land as i32 + 2;
                let edges =
                    [(place, SIZE - 1), (SIZE - 1, place), (0, place)].map(|at| pen.from(at));
                for last in edges.into_iter().filter(|last| !on_board(last.at(1))) {
                    let run = last.ahead(1 - inside).run(5);
                    let stones: Vec<_> =
                        run.iter().map(|&(at, color)| (landings[land](at), color)).collect();
                    groups.extend(stones.iter().all(|stone| on_board(stone.0)).then_some(stones));
                }
            }
        }
        self.add_packed("fives-over-the-edge", groups);
    }
}

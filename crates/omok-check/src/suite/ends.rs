//! Boards that test what lies past the ends of a five, on the board and off it.

use super::designer::Designer;
use crate::{
    grid::{Grid, Landing},
    pen::Pen,
    stones::At,
};

const LANDINGS: [Landing; 4] = [Grid::wrapped, Grid::spilled, Grid::spilled_down, Grid::clamped];

/// Where a careless program finds the points past the five's ends, for each end that is at the edge.
pub(super) fn landings_past(grid: Grid, five: Pen) -> Vec<At> {
    let beyond = [five.at(-1), five.at(5)].into_iter().filter(|&at| !grid.has(at));
    beyond.flat_map(|at| LANDINGS.map(|land| land(grid, at))).collect()
}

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
        let grid = self.grid;
        for pen in self.pens() {
            for five in grid.places(pen, 5) {
                let sixths = landings_past(grid, five).into_iter().map(|at| (at, pen.color));
                if sixths.len() > 0 {
                    let stones = five.run(5).into_iter().chain(sixths).collect();
                    self.add("five-with-wrapped-sixth", pen, stones);
                }
            }
        }
        let mut groups = Vec::new();
        for pen in self.pens() {
            for (inside, land) in (1..5).flat_map(|inside| [(inside, 0), (inside, 1), (inside, 2)])
            {
                let place = (2 * inside + 2 * land as i32 + 2) % grid.size;
                let edges =
                    [(place, grid.last()), (grid.last(), place), (0, place)].map(|at| pen.from(at));
                for last in edges.into_iter().filter(|last| !grid.has(last.at(1))) {
                    let run = last.ahead(1 - inside).run(5);
                    let stones: Vec<_> =
                        run.iter().map(|&(at, color)| (LANDINGS[land](grid, at), color)).collect();
                    groups.extend(grid.has_all(&stones).then_some(stones));
                }
            }
        }
        self.add_packed("fives-over-the-edge", groups);
    }
}

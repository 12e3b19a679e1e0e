//! Boards that have a five among other runs.

use omok::{Color, Direction, Rule};

use super::{designer::Designer, random::full_board};
use crate::{
    pen::Pen,
    stones::{Stone, moved},
};

impl Designer {
    /// A five with overlines elsewhere: far off, beside it, and across it.
    pub(super) fn overlines(&mut self) {
        for (name, five, six) in [("five-after-six", 3, 0), ("five-before-six", 0, 3)] {
            for same_color in [true, false] {
                for pen in self.pens() {
                    let five = self.grid.corners(pen, 7)[five].ahead(1).run(5);
                    let others = pen.colored(if same_color { pen.color } else { !pen.color });
                    // There is a six in each direction, since a program may search one direction at
                    // a time.
                    let corner = if six == 0 { 0 } else { self.grid.size - 9 };
                    let places = [
                        ((0, 2), Direction::Right),
                        ((2, 0), Direction::Down),
                        ((2, 2), Direction::DownRight),
                        ((8, 2), Direction::UpRight),
                    ];
                    let sixes = places.into_iter().flat_map(|(at, way)| {
                        moved(&others.turned(way).from(at).run(6), (corner, corner))
                    });
                    self.add(name, pen, sixes.chain(five).collect());
                }
            }
        }
        for (name, own) in
            [("five-beside-sixes", [1, 3, -2]), ("five-beside-other-sixes", [2, -1, -3])]
        {
            for pen in self.pens() {
                let mut stones = pen.run(5);
                for lines in [-3, -2, -1, 1, 2, 3] {
                    let color = if own.contains(&lines) { pen.color } else { !pen.color };
                    let (back, length) =
                        if own[0] == 1 { (self.rng.i32(0..=1), 6) } else { (3, 11) };
                    stones.extend(pen.aside(lines).ahead(-back).colored(color).run(length));
                }
                self.add(name, pen, stones);
            }
        }
    }

    /// Boards on which other runs cross a five, in each direction and at each place of the run.
    /// Both ends of the five are crossed at once, since a program that tries a five from either end
    /// passes if one is free.
    pub(super) fn crossings(&mut self) {
        for (name, through, length, backs) in [
            ("five-with-crossed-ends", &[0, 4][..], 6, &[0, 1, 2, 3, 4, 5][..]),
            ("five-with-long-crossed-ends", &[0, 4], 9, &[4]),
            ("five-with-crossed-middle", &[1, 2, 3], 6, &[0, 1, 3, 4, 5]),
            ("five-with-short-crossed-ends", &[0, 4], 2, &[0, 1]),
            ("five-with-crossed-surroundings", &[-1, 5], 6, &[0, 5]),
        ] {
            for &back in backs {
                for pen in self.pens() {
                    // Past the five's ends, a stone of its own colour would make it six.
                    let color = if through[0] < 0 { !pen.color } else { pen.color };
                    let runs = through
                        .iter()
                        .flat_map(|&stone| pen.colored(color).ahead(stone).crossing());
                    self.add_crossed(name, pen, runs.map(|run| run.ahead(-back).run(length)));
                }
            }
        }
    }

    /// Boards on which sixes cross every subset of a five's stones. A program that can find the
    /// five from any of its stones fails only when all five are crossed, so that board is also made
    /// with each direction alone.
    pub(super) fn crossed_subsets(&mut self) {
        const ALL_FIVE: u32 = 0b11111;
        for subset in (1..=ALL_FIVE).rev() {
            for pen in self.pens() {
                let ways: Vec<_> = pen.crossing().map(|other| other.direction).collect();
                if self.thorough || subset == ALL_FIVE {
                    ways.iter().for_each(|&way| self.add_with_sixes(pen, subset, &[way]));
                }
                self.add_with_sixes(pen, subset, &ways);
            }
        }
    }

    /// Bit `n` of `subset` stands for the five's stone `n`.
    fn add_with_sixes(&mut self, pen: Pen, subset: u32, ways: &[Direction]) {
        let (mut stones, ends) = (pen.run(5), [pen.at(-1), pen.at(5)]);
        for stone in (0..5).filter(|stone| subset >> stone & 1 != 0) {
            for &way in ways {
                // The sixes stick out to one side of the five and the other by turns. If they all
                // have one direction they end on the five, so that side by side they make no
                // further run.
                let backs = if ways.len() == 1 { [0, 5] } else { [1, 4] };
                let back = backs[stone as usize % 2];
                stones.extend(pen.ahead(stone).turned(way).ahead(-back).run(6));
            }
        }
        // If the sixes do make another five, it gets a sixth stone, so that the board stays valid.
        // On a small board there may be no room for that.
        let other_five = |stones: &[Stone]| {
            let fives = self.grid.board(stones).fives(Rule::Standard).into_iter();
            fives.map(Pen::of).find(|five| five.run(5) != pen.run(5))
        };
        while let Some(five) = other_five(&stones) {
            let mut sixths = [five.at(-1), five.at(5)].into_iter();
            match sixths.find(|at| self.grid.has(*at) && !ends.contains(at)) {
                Some(sixth) => stones.push((sixth, pen.color)),
                None => return,
            }
        }
        self.add("five-with-crossed-stones", pen, stones);
    }

    pub(super) fn crowds(&mut self) {
        for back in [0, 1, 3] {
            for pen in self.pens() {
                let runs =
                    [0, 4, 2, 1, 3].into_iter().flat_map(|stone| pen.ahead(stone).crossing());
                self.add_crossed(
                    "five-crossed-by-fours",
                    pen,
                    runs.map(|four| four.ahead(-back).run(4)),
                );
            }
        }
        for color in Color::ALL {
            let all = self.grid.points().map(|at| (at, color));
            // A hole in the diagonal of five at each corner.
            let far = self.grid.last() - 2;
            let holes = [(2, 2), (2, far), (far, 2), (far, far)];
            let stones: Vec<_> = all.filter(|stone| !holes.contains(&stone.0)).collect();
            self.add_board(format!("nearly-all-{color}"), self.grid.board(&stones));
        }
        let board = full_board(self.task, &mut self.rng, None);
        self.add_board("full".into(), board);
        for (pen, corner) in self.pens().into_iter().zip([3, 0, 1, 2].into_iter().cycle()) {
            let board =
                full_board(self.task, &mut self.rng, Some(self.grid.corners(pen, 5)[corner]));
            self.add_board(format!("full-with-five-{}", pen.label()), board);
        }
    }
}

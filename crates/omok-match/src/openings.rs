//! Deals the position that each game starts from. Games 1 and 2 share one, as do 3 and 4, and so on.

use std::{collections::HashSet, iter};

use fastrand::Rng;
use omok::{Game, Point};

use crate::{Settings, Start};

/// Three stones leave White to move, which evens out some of Black's advantage.
const FEWEST_STONES: usize = 3;
const MOST_STONES: usize = 6;
/// The stones lie within a central square of this side.
const SQUARE: u8 = 7;
/// If this many tries in a row give no new opening, the openings get one more stone.
const TRIES: usize = 2000;

pub(crate) struct Dealer<'a> {
    settings: &'a Settings,
    /// The numbers of the games that were played before the match was resumed.
    done: &'a HashSet<u64>,
    /// How many games have been dealt.
    dealt: u64,
    /// The position that was dealt last.
    position: Game,
    rng: Rng,
    stones: usize,
    /// The keys of the positions dealt so far. Rotations and reflections of a position share one
    /// key.
    seen: HashSet<u64>,
}

impl<'a> Dealer<'a> {
    pub fn new(settings: &'a Settings, done: &'a HashSet<u64>) -> Self {
        let seed = if let Start::Seeded(seed) = settings.start { seed } else { 0 };
        let (position, rng) = (settings.empty.clone(), Rng::with_seed(seed));
        Self {
            settings,
            done,
            dealt: 0,
            position,
            rng,
            stones: FEWEST_STONES,
            seen: HashSet::new(),
        }
    }

    /// The number, counted from 1, and the position of the next game that is still to be played. `None`
    /// after the last.
    pub fn deal(&mut self) -> Option<(u64, Game)> {
        // The games that are done are dealt too, since each position depends on those before it.
        let done = self.done;
        iter::from_fn(|| self.next_game()).find(|(number, _)| !done.contains(number))
    }

    fn next_game(&mut self) -> Option<(u64, Game)> {
        if self.dealt == self.settings.games {
            return None;
        } else if self.dealt.is_multiple_of(2) {
            self.position = match &self.settings.start {
                Start::Book(book) => book[(self.dealt / 2 % book.len() as u64) as usize].clone(),
                Start::Seeded(_) => self.new_position(),
                Start::Swap2 => self.settings.empty.clone(),
            };
        }
        self.dealt += 1;
        Some((self.dealt, self.position.clone()))
    }

    /// A position that is no rotation or reflection of an earlier one, for as long as the board has
    /// any.
    fn new_position(&mut self) -> Game {
        loop {
            for _ in 0..TRIES {
                if let Some(game) = self.quiet_position()
                    && self.seen.insert(game.board().canonical().key())
                {
                    return game;
                }
            }
            self.stones += 1;
            if self.stones > MOST_STONES {
                (self.stones, self.seen) = (FEWEST_STONES, HashSet::new());
            }
        }
    }

    /// Places random stones. Returns `None` if two of one colour could become part of the same
    /// five.
    fn quiet_position(&mut self) -> Option<Game> {
        let mut game = self.settings.empty.clone();
        let side = SQUARE.min(game.size());
        let first = (game.size() - side) / 2;
        let mut place = || first + self.rng.u8(..side);
        let points: Vec<_> = (0..self.stones).map(|_| Point::new(place(), place())).collect();
        for (index, &point) in points.iter().enumerate() {
            let mut own = points[..index].iter().rev().skip(1).step_by(2);
            if own.any(|&other| share_a_five(point, other)) {
                return None;
            }
            game.play(point).ok()?;
        }
        Some(game)
    }
}

fn share_a_five(one: Point, other: Point) -> bool {
    let (rows, cols) = (one.row.abs_diff(other.row), one.col.abs_diff(other.col));
    (rows == 0 || cols == 0 || rows == cols) && rows.max(cols) < 5
}

//! The score of a match.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
};

use omok::{Color, History};

use crate::{Pairs, Times, fault::Fault};

/// What a game counts for, whether it has just been played or has been read from a file.
pub struct Tally {
    /// The game's number, counted from 1.
    pub number: u64,
    /// Which engine had Black: 0 or 1.
    pub(crate) black: usize,
    pub(crate) winner: Option<Color>,
    /// How the loser forfeited, if it did.
    pub(crate) forfeit: Option<Fault>,
    pub(crate) times: [Times; 2],
    /// All that happened, as its record has it: a forfeit is its last event.
    pub(crate) history: History,
}

/// Which engine has a colour, when the engine `black` has Black.
pub(crate) fn engine_with(color: Color, black: usize) -> usize {
    black ^ usize::from(color == Color::White)
}

/// The score, from the first engine's side. A game that repeats an earlier one tells nothing new,
/// and is left out.
#[derive(Default)]
pub struct Score {
    /// Games that it won.
    pub wins: u64,
    /// Games that the other won.
    pub losses: u64,
    /// Games that nobody won.
    pub draws: u64,
    /// Games that were left out as repeats.
    pub repeats: u64,
    /// The games that each engine forfeited.
    pub forfeits: [Forfeits; 2],
    /// How long each engine's moves took, in repeats too.
    pub times: [Times; 2],
    /// The results of the openings that were played both ways, with neither game a repeat.
    pub pairs: Pairs,
    /// For each opening of which one game has ended, that game's half-points, unless it was a repeat.
    waiting: HashMap<u64, Option<usize>>,
    /// A hash of each game so far.
    seen: HashSet<u64>,
    hasher: RandomState,
}

/// How many games an engine forfeited, by cause.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Forfeits {
    /// It did not answer in time.
    pub time: u64,
    /// It ended, or flooded its output.
    pub crash: u64,
    /// Its answer was no legal move.
    pub illegal_move: u64,
}

impl Score {
    /// Takes one more game, and says whether it counts.
    pub fn add(&mut self, game: &Tally) -> bool {
        for (all, own) in self.times.iter_mut().zip(game.times) {
            all.add(own);
        }
        let course = (game.black, game.forfeit, game.history.canonical());
        let is_new = self.seen.insert(self.hasher.hash_one(course));
        let half_points = is_new.then(|| self.count(game));
        self.repeats += u64::from(!is_new);
        let opening = game.number.div_ceil(2);
        match self.waiting.remove(&opening) {
            None => drop(self.waiting.insert(opening, half_points)),
            Some(other) => {
                if let Some((one, other)) = half_points.zip(other) {
                    self.pairs.0[one + other] += 1;
                }
            }
        }
        is_new
    }

    /// Counts a game, and returns the first engine's half-points in it.
    fn count(&mut self, game: &Tally) -> usize {
        let winner = game.winner.map(|color| engine_with(color, game.black));
        if let Some((winner, fault)) = winner.zip(game.forfeit) {
            let Forfeits { time, crash, illegal_move } = &mut self.forfeits[1 - winner];
            *match fault {
                Fault::Time => time,
                Fault::Crash => crash,
                Fault::IllegalMove => illegal_move,
            } += 1;
        }
        let (games, half_points) = match winner {
            Some(0) => (&mut self.wins, 2),
            Some(_) => (&mut self.losses, 0),
            None => (&mut self.draws, 1),
        };
        *games += 1;
        half_points
    }

    /// How many games it counts.
    pub const fn games(&self) -> u64 {
        self.wins + self.losses + self.draws
    }
}

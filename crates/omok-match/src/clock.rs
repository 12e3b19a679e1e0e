//! An engine's time: how long it may take for an answer, and how long its moves have taken.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Settings;

/// An engine has this long to start, or a move's time if that is longer.
pub(crate) const START_TIME: Duration = Duration::from_secs(30);
/// How long an engine has for its `OK` after `RESTART`, or after an `ERROR` that seems to refuse
/// its `START`.
pub(crate) const SHORT_TIME: Duration = Duration::from_secs(3);
const END_TIME: Duration = Duration::from_secs(1);
/// A move may be this late without taking from the margin, as at Gomocup. A busy machine delays every
/// request and answer, and that would add up against an engine that keeps to its clock.
const DELIVERY: Duration = Duration::from_millis(10);

/// How long an engine's moves took.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Times {
    moves: u64,
    total_us: u64,
    longest_us: u64,
}

impl Times {
    pub(crate) fn of_move(time: Duration) -> Self {
        let microseconds = time.as_micros().try_into().unwrap_or(u64::MAX);
        Self { moves: 1, total_us: microseconds, longest_us: microseconds }
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.total_us = self.total_us.saturating_add(other.total_us);
        self.longest_us = self.longest_us.max(other.longest_us);
    }

    /// The mean time for a move; `None` if there was none.
    pub fn mean(self) -> Option<Duration> {
        self.total_us.checked_div(self.moves).map(Duration::from_micros)
    }

    /// The time of the slowest move.
    pub const fn longest(self) -> Duration {
        Duration::from_micros(self.longest_us)
    }
}

/// Which time limit applies to the answer that is awaited.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Start,
    Restart,
    Turn,
    Game,
    End,
}

/// One engine's clock in one game.
///
/// The margin is a single allowance for the whole game. Whatever a move takes beyond its limit is
/// taken from it, and a quick move gives nothing back. So it forgives a hiccup, and not a habit.
pub(crate) struct Clock<'a> {
    settings: &'a Settings,
    /// The time that its moves have taken.
    used: Duration,
    /// How much of the margin its moves have taken.
    pub overrun: Duration,
}

impl<'a> Clock<'a> {
    pub const fn new(settings: &'a Settings) -> Self {
        Self { settings, used: Duration::ZERO, overrun: Duration::ZERO }
    }

    pub fn add_move(&mut self, time: Duration) {
        self.used += time;
        self.overrun += time.saturating_sub(self.settings.turn_time).saturating_sub(DELIVERY);
    }

    /// What the engine is told that it has left for the game; `None` if that has no limit.
    pub fn time_left(&self) -> Option<Duration> {
        self.settings.game_time.map(|all| all.saturating_sub(self.used))
    }

    /// The limit that the next move would meet first.
    pub fn nearer_limit(&self) -> Limit {
        if self.allowed(Limit::Game) < self.allowed(Limit::Turn) {
            Limit::Game
        } else {
            Limit::Turn
        }
    }

    /// How long the next answer may take by this limit.
    pub fn allowed(&self, limit: Limit) -> Duration {
        let Settings { turn_time, game_time, margin, .. } = *self.settings;
        match limit {
            Limit::Start => START_TIME.max(turn_time),
            Limit::Restart => SHORT_TIME,
            Limit::Turn => turn_time.saturating_add(margin).saturating_sub(self.overrun),
            Limit::Game => {
                game_time.unwrap_or(Duration::MAX).saturating_add(margin).saturating_sub(self.used)
            }
            Limit::End => END_TIME,
        }
    }
}

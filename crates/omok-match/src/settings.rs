use std::{ffi::OsString, time::Duration};

use omok::Game;

/// What a match is played under.
pub struct Settings {
    /// Each engine's program and arguments.
    pub commands: [Vec<OsString>; 2],
    /// For each engine, the keys and values of `INFO` lines that follow or replace the usual ones.
    pub info: [Vec<(String, String)>; 2],
    /// An empty board under the match's rule.
    pub empty: Game,
    /// How each game begins.
    pub start: Start,
    /// How many games. The first engine starts the odd ones.
    pub games: u64,
    /// How many games are played at once.
    pub jobs: usize,
    /// An engine's time for a move.
    pub turn_time: Duration,
    /// Its time for all its moves in a game.
    pub game_time: Option<Duration>,
    /// By how much an engine may exceed either time in a game, in all, without losing.
    pub margin: Duration,
    /// Whether the lines that engines are sent end in CRLF, and not in LF.
    pub sends_crlf: bool,
}

/// How the games of a match begin.
pub enum Start {
    /// From each of these positions in turn, twice, so that both engines have both colours. There is
    /// at least one. They were played from `empty`, and are not over.
    Book(Vec<Game>),
    /// From quiet positions that this seed gives. Each is played twice, with the colours swapped.
    Seeded(u64),
    /// The engines agree on the stones and the colours by Swap2.
    Swap2,
}

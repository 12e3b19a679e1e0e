//! Referees games between two engines that speak the Gomocup protocol.
//!
//! `protocol` has the lines that are said, `pipes` a process to say them to, and `engine` the dialogue,
//! which `clock` times and `exchange` quotes. `referee` plays one game, from a position that `openings`
//! deals, and `schedule` plays them all. `saved` lets a match go on from its records. `score` counts the
//! results, and `statistics` says what they show.
//!
//! This crate is the inside of the `omok` command, and offers no stable interface of its own.

mod clock;
mod engine;
mod exchange;
mod fault;
mod log;
mod names;
mod openings;
mod pipes;
mod played;
mod protocol;
mod referee;
mod saved;
mod schedule;
mod score;
mod settings;
mod statistics;

pub use clock::Times;
pub use fault::Error;
pub use log::Log;
pub use played::Played;
pub use saved::Players;
pub use schedule::{Match, Seated};
pub use score::{Forfeits, Score, Tally};
pub use settings::{Settings, Start};
pub use statistics::{Elo, Hypothesis, Pairs, Sprt};

//! Referees games between two engines that speak the Gomocup protocol.
//!
//! `protocol` has the lines that are said, `pipes` a process to say them to, and `engine` the dialogue
//! with its clock. `referee` plays one game, from a position that `openings` deals, and `schedule` plays
//! them all. `score` counts the results, and `statistics` says what they show.
//!
//! This crate is the inside of the `omok` command, and offers no stable interface of its own.

mod engine;
mod fault;
mod log;
mod names;
mod openings;
mod pipes;
mod played;
mod protocol;
mod referee;
mod schedule;
mod score;
mod settings;
mod statistics;

pub use fault::Error;
pub use log::Log;
pub use played::Played;
pub use schedule::Match;
pub use score::{Forfeits, Score};
pub use settings::{Settings, Start};
pub use statistics::{Elo, Hypothesis, Pairs, Sprt};

//! Tests solutions of Baekjoon problem 2615: boards that break them, running them, shrinking a
//! failing board and naming the mistake.
//!
//! This crate is the inside of the `omok` command, and offers no stable interface of its own.

mod build;
mod check;
mod diagnose;
mod mistake;
mod problem;
mod program;
mod random;
mod run;
mod shapes;
mod shrink;
mod suite;

pub use build::{Built, build};
pub use check::{Failure, Report, check};
pub use mistake::Mistake;
pub use problem::{Invalid, validate};
pub use program::Program;
pub use random::random_boards;
pub use run::{Run, Verdict, interrupt};
pub use suite::{Case, suite};

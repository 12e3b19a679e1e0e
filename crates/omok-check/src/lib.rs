//! Tests solutions of Baekjoon problem 2615.
//!
//! `suite` makes the boards, `check` runs a [`Solution`] on them, and `blame` shrinks a failing board
//! and names the mistake. `package` has the problem for other judges. Nothing here starts a process or
//! opens a file: `omok-run` does that.
//!
//! This crate is the inside of the `omok` command, and offers no stable interface of its own.

mod blame;
mod check;
mod error;
mod luck;
mod package;
mod pen;
mod problem;
mod solution;
mod stones;
mod suite;
mod validate;
mod verdict;
mod warnings;

pub use blame::{Blame, Mistake, Nearest, Shrunk, Trial};
pub use check::{Failure, Report, Score, check};
pub use error::{Error, Result};
pub use package::package;
pub use solution::{End, Run, SANITIZERS_SLOWER, Sanitized, Solution};
pub use suite::{Case, Group, Suite, random_boards};
pub use validate::{Invalid, validate};
pub use verdict::Verdict;

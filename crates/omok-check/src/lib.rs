//! Tests solutions of Baekjoon problem 2615.
//!
//! `suite` makes the boards, `solution` builds and runs a program, `check` runs it on the suite,
//! and `blame` shrinks a failing board and names the mistake. `class` finds each student's solution,
//! and `package` has the problem for other judges.
//!
//! This crate is the inside of the `omok` command, and offers no stable interface of its own.

mod blame;
mod check;
mod class;
mod error;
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
pub use class::{Class, Submission, is_zip};
pub use error::Error;
pub use package::package;
pub use solution::{
    BuildOptions, Built, End, Language, Program, Run, SANITIZERS_SLOWER, Sanitized, Solution,
    Source, build,
};
pub use suite::{Case, Group, Suite, random_boards};
pub use validate::{Invalid, validate};
pub use verdict::Verdict;

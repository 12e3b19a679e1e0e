//! Building a solution, and running it on a board.

mod access;
mod build;
mod compile;
mod hints;
mod input;
mod notebook;
mod outline;
mod process;
mod program;
mod sanitizer;
mod source;
pub(crate) mod temporary;
mod toolchains;
mod warm;

pub use build::{BuildOptions, Built, build};
pub use process::{End, Run};
pub use program::{Program, Solution};
pub use sanitizer::{SLOWER as SANITIZERS_SLOWER, Sanitized};
pub use source::Source;
pub(crate) use source::pattern;
pub use toolchains::Language;

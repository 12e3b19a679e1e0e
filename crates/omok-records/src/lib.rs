//! Reads five-in-a-row game records, replays them, says what is wrong with them, and writes them.
//!
//! ```
//! use omok::{Color, Rule};
//! use omok_records::{ProblemKind, Reader};
//!
//! let list = "white h8 h9 i8 i9 j8 j9 k8 k9 l8";
//! for record in Reader::new(list.as_bytes(), "games.txt")?.records() {
//!     let replay = record?.replay(Some(Rule::Renju), None)?;
//!     assert_eq!(replay.winner(), Some(Color::Black));
//!     assert_eq!(replay.problems()[0].kind, ProblemKind::WrongResult);
//! }
//! # Ok::<(), omok_records::RecordError>(())
//! ```

mod assumed;
mod encodings;
mod error;
#[doc(hidden)]
pub mod folders;
mod frame;
mod gomocup;
mod json;
mod list;
mod options;
mod passing;
mod problem;
mod psq;
mod reader;
mod rec;
mod record;
mod replacement;
mod replay;
mod results;
mod rif;
mod rule_names;
mod sgf;
mod sorter;
mod write;
mod written;

pub use error::{RecordError, RecordErrorKind};
pub use options::{Options, Origin, Setting};
pub use problem::{Problem, ProblemKind};
pub use reader::{Kind, Reader};
pub use record::{Record, Recorded};
pub use replay::Replay;
pub use write::Format;
pub use written::{Omission, Written};
#[doc(hidden)]
pub use {
    assumed::Assumed, list::Concatenation, replacement::Replacement, rule_names::gomocup_number,
    sgf::Notes, sorter::Finding,
};

/// The longest line of moves, and the most text that one value or tag of a game may take.
const LIMIT: usize = 1 << 20;

/// Runs the examples of the manual's page on Rust as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

//! Move lists, as people write them. `docs/records.md` has their grammar and rules.
//!
//! Nothing in such a list need mark where a game ends. A misreading almost never gives a game that
//! is won, so a won game proves its own reading, while an undecided list proves nothing. The aim is
//! never to answer for a part of a game, or for one side's stones.
//!
//! A text goes through five steps:
//!
//! 1. `grammar` says what each `line` is, from that line alone. `plain` is its fast path for
//!    `h8 i9 j10`, and `prose` looks at the lines that it does not take.
//! 2. `gather` adds each line's `moves` to a `draft` for as long as that goes on, and keeps what
//!    stands in the `gap` between two lists.
//! 3. `read` makes a record of a list, and `tags` adds what the lines around it say.
//! 4. `doubt` refuses an undecided list to which something else could belong, and `joins` lists
//!    that make a won game together.
//! 5. `notation` settles what holds for the whole text: the origin of pairs, and a column I.

mod doubt;
mod draft;
mod gap;
mod gather;
mod grammar;
mod joins;
mod line;
mod moves;
mod notation;
mod plain;
mod prose;
mod read;
mod tags;
mod write;

pub(crate) use gather::Lists;
pub(crate) use line::TextLine;
pub(crate) use read::read_line;
pub use write::Concatenation;
pub(crate) use write::{write, write_tagged};

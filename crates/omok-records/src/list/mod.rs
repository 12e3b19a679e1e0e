//! Move lists, as people write them.
//!
//! Nothing in such a list marks where a game ends, so the aim is never to give a verdict on a part
//! of one. These words are used throughout:
//!
//! - A *title* is a line of prose, which is passed over.
//! - A *scrap* is a line too short for a title, such as `hh`. It may be a mistyped move.
//! - A *column* is a game that is written with one move a line.
//! - A *piece* is a run of lines that are plainly one game, and a *gap* is what lies between two.
//!
//! A text goes through four steps:
//!
//! 1. `lex` and its `cursor` cut each `line` into moves, numbers, colours and other `word`s. `plain`
//!    is the fast path for `h8 i9 j10`. `shape` says whether the line is moves, a title or a scrap.
//! 2. `gather` joins lines into a `piece`, and `read` makes a record of that.
//! 3. `joints` refuses neighbouring pieces that may really be one wrapped game.
//! 4. `notation` settles what holds for the whole text: the origin of pairs, and a column I.

mod cursor;
mod gather;
mod joints;
mod lex;
mod line;
mod notation;
mod piece;
mod plain;
mod read;
mod shape;
mod word;
mod write;

pub(crate) use gather::Lists;
pub(crate) use line::Line;
pub(crate) use read::read_line;
pub(crate) use write::write;

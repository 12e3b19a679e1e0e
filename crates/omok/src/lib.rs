//! The referee for five-in-a-row (omok, gomoku, renju): who has won, where, and why.
//!
//! ```
//! use omok::{Board, Color, Point, Rule};
//!
//! let board: Board = "
//!     . . . . . o
//!     . . . . x o
//!     . . . x . o
//!     . . x . . o
//!     . x . . . .
//!     x . . . . .
//! ".parse()?;
//!
//! let five = board.judge(Rule::Standard).five().unwrap();
//! assert_eq!(five.color(), Color::Black);
//! assert_eq!(five.from(), Point::new(5, 0)); // the leftmost stone
//! # Ok::<(), omok::ReadError>(())
//! ```
//!
//! - [`Board`] holds a position, [judges](Board::judge) it under a [`Rule`] and finds its
//!   [forbidden points](Board::fouls).
//! - [`Game`] referees move by move, and gives its [`History`].
//! - [`Opening`] referees a game's start under an [`OpeningRule`], such as Swap2.
//! - [`Reader`] reads any number of boards from text; a board's `Display` writes one.
//! - [`Diagram`] draws a position, as text or SVG, and explains it.
//!
//! Points count from 0 in code and from 1 in all text: row first, from the top left.
//!
//! The `serde` feature implements `Serialize` and `Deserialize` for [`Game`], [`Board`] and the
//! small types in them.

#[doc(hidden)]
pub mod batch;
mod board;
mod diagram;
mod foul;
mod game;
mod language;
mod opening;
mod prefetch;
#[doc(hidden)]
pub mod stream;
mod text;
mod win;
#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub use board::notation;
pub use board::{Board, BoardError, Color, Direction, Line, NotationError, Point, Symmetry};
pub use diagram::{Diagram, Mark};
pub use foul::Foul;
#[doc(hidden)]
pub use foul::{Analysis, Made, Obstacle, Ruling};
pub use game::{Event, Game, History, IllegalMove, Move, Outcome};
pub use language::Language;
pub use opening::{
    Action, Opening, OpeningError, OpeningRule, ParseOpeningRuleError, Player, RenjuOpening,
};
#[doc(hidden)]
pub use text::{Boards, Scan, Scanned, Scanner, Stride};
pub use text::{ReadError, ReadErrorKind, Reader, SpellingError, Spellings};
pub use win::{ParseRuleError, Rule, Verdict};

#[cfg(test)]
extern crate self as omok;
#[cfg(test)]
mod level_tests;

//! Board text. A board is found by its shape, and only then are its cells asked what they mean.
//!
//! These words are used throughout:
//!
//! - A *title* is a line of prose between boards, and a *ruler* a line such as `+---+---+`.
//! - A row's *form* is its width and the way in which its cells are separated.
//! - A *flat* board is one that is written on a single line.
//! - A *block* is boards that follow one another with no title or blank line between them.
//! - A board is *sure* once no later line can show that a row was lost before or in it.
//!
//! Each line goes through four steps:
//!
//! 1. `comments` and `wrappers` take the code off a line, and leave the pieces that may be rows.
//! 2. `cells` cuts a piece into cells, `row` gives it a form, and `kinds` a kind.
//! 3. `groups` gathers neighbouring rows of the same form, and says when a board is sure.
//! 4. `square` judges a group: it peels off the `margins` and their `labels`, and `stones` reads the
//!    rest by its `spellings`, unless there are `doubts`.
//!
//! Whatever is no board goes to `prose`, which refuses what still looks like one. `finder` takes a
//! line through all of this, and is called the *general reader*. A board that it has read leaves a
//! `template`, by which `scanner` reads the boards that follow much faster. `reader` gives them out
//! once they are sure.

mod cells;
mod comments;
mod doubts;
mod error;
mod finder;
mod groups;
mod kinds;
mod labels;
mod margins;
mod prose;
mod reader;
mod row;
mod scanner;
mod spellings;
mod square;
mod stones;
mod template;
#[cfg(test)]
mod tests;
mod wrappers;

pub use error::{ReadError, ReadErrorKind};
pub use reader::{Boards, Reader, Scan};
pub use scanner::{Scanned, Scanner};
pub use spellings::{SpellingError, Spellings};
pub use template::Stride;

//! Reading a text of any length in little memory. It is for this workspace's crates, and is no
//! stable interface.

mod held;
mod lines;

pub use held::Held;
pub use lines::{Lines, RawLine, SLACK, line_ends};

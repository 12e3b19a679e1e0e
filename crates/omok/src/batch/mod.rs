//! Many boards or games at once, in and out as bytes, for the Python package. Not a stable interface.
//!
//! Each function chooses the instruction set once, and runs on the calling thread.

pub(crate) mod boards;
pub(crate) mod self_play;
pub(crate) mod sieve;

pub use boards::{BadCell, Boards};
pub use self_play::{Refusal, Table, observe, step};

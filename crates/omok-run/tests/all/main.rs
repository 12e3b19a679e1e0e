//! The tests of finding, building and running. They are one program, which builds and runs sooner than
//! several would.

mod notebooks;
#[path = "../../../omok/tests/all/skipping.rs"]
#[allow(dead_code, reason = "no outside data is read here")]
mod skipping;
mod sources;
mod students;
mod warm;

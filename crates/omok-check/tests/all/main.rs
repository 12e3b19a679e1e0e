//! The tests of the checker. They are one program, which builds and runs sooner than several would.

mod faults;
#[path = "../../../omok/tests/all/skipping.rs"]
#[allow(dead_code, reason = "no outside data is read here")]
mod skipping;
mod sources;
mod suite;
mod warm;

//! The tests of the records. They are one program, which builds and runs sooner than several would.

mod accidents;
mod common;
mod lists;
mod records;
mod whole;
mod writing;
#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../../omok/tests/all/written.rs"]
mod written;

//! The tests of the checker. They are one program, which builds and runs sooner than several would.

mod faults;
mod suite;

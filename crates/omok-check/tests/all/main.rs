//! The tests of the checker. They are one program, which builds and runs sooner than several would.

mod faults;
mod finders;
mod function;
mod names;
mod suite;
mod tasks;

//! The tests of the command. They are one program, which builds and runs sooner than several would.

mod boards;
mod check;
mod class;
mod common;
mod confinement;
mod languages;
mod manual;
mod matches;
mod platforms;
mod released;
mod replay;
mod report;
mod resuming;
#[path = "../../../omok/tests/all/skipping.rs"]
mod skipping;
mod tables;
mod tasks;
mod texts;
mod writing;

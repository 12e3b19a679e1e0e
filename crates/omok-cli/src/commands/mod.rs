//! One file or folder for each subcommand, with its arguments and its printing.

mod cases;
pub mod check;
pub mod convert;
pub mod fouls;
pub mod generate;
pub mod judge;
pub mod matches;
pub mod replay;
pub mod show;
mod signals;
pub mod validate;

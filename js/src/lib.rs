//! The native half of the npm package. `lib/` is the half that users see.
//!
//! Points count from 0. Whatever is not a number or a list of numbers crosses as JSON,
//! and so does an error.

mod board;
mod game;
mod opening;
mod reading;
mod records;
mod values;

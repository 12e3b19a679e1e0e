//! The tests of the library. They are one program, which builds and runs sooner than several would.

mod explained;
mod game;
mod naive;
mod opening;
mod released;
mod rules;
mod shapes;
mod text;
mod written;

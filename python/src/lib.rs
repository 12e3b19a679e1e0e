//! `omok_referee._core`. Doc comments on what Python sees are its docstrings.

mod batch;
mod board;
mod files;
mod game;
mod open_file;
mod opening;
mod records;
mod self_play;
mod spellings;
mod threads;
mod values;
mod writing;

/// Run the `omok` command, and return its exit code.
#[pyo3::pyfunction]
fn run_command(py: pyo3::Python<'_>, words: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| omok_cli::main(words))
}

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        batch::{first_board, judge_into, masks_into},
        board::{Board, fouls, judge},
        files::read_boards,
        game::{Game, IllegalMoveError},
        opening::Opening,
        records::read_games,
        run_command,
        self_play::{Tables, observe_into, symmetry_sources},
        writing::write_games,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

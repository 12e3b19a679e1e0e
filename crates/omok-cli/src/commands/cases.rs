//! Tests on disk: a board in `NAME.in`, and its answer in `NAME.out`.

use std::path::Path;

use anyhow::Result;
use omok::{Board, Rule};

use crate::output::write_file;

/// The names and the contents of a test's two files.
pub fn files(name: &str, board: &Board) -> [(String, String); 2] {
    [
        (format!("{name}.in"), board.to_string()),
        (format!("{name}.out"), board.judge(Rule::Standard).to_string()),
    ]
}

pub fn save(folder: &Path, name: &str, board: &Board) -> Result<()> {
    files(name, board).iter().try_for_each(|(file, text)| write_file(&folder.join(file), text))
}

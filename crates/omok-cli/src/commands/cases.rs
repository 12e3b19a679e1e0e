//! Tests on disk: an input in `NAME.in`, and its answer in `NAME.out`.

use std::path::Path;

use anyhow::Result;
use omok_check::{Input, Task};

use crate::output::files::write_file;

/// The names and the contents of a test's two files.
pub fn files(name: &str, task: Task, input: &Input) -> [(String, String); 2] {
    [(format!("{name}.in"), input.to_string()), (format!("{name}.out"), task.output(input))]
}

pub fn save(folder: &Path, name: &str, task: Task, input: &Input) -> Result<()> {
    let files = files(name, task, input);
    files.iter().try_for_each(|(file, text)| write_file(&folder.join(file), text))
}

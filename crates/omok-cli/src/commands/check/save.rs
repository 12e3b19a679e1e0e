//! `--save`. It takes the first names that are free, so that nothing is overwritten.

use std::path::Path;

use anyhow::Result;
use omok::say;
use omok_check::Mistake;

use super::outcome::Outcome;
use crate::{
    commands::cases,
    output::{Output, language::language, write_file},
};

/// Saves the failing boards of a single solution, as `MISTAKE.in` and `MISTAKE.out`.
pub fn boards_by_mistake(folder: &Path, outcome: &Outcome, out: &Output) -> Result<()> {
    for blame in outcome.report.failures.iter().map(|failure| &failure.blame) {
        let name =
            free_name(folder, blame.mistakes.first().copied().map_or("failing", Mistake::name));
        cases::save(folder, &name, &blame.trial.board)?;
        out.flush()?;
        let path = folder.join(name).display().to_string();
        out.note(say!(language(), "saved {path}.in and .out", "{path}.in과 .out을 저장했습니다"));
    }
    Ok(())
}

/// Saves the report and the failing boards of one of several solutions, as `PATH.txt`, `PATH.in`
/// and `PATH.out`. Further boards are numbered.
pub fn report_and_boards(path: &Path, report: &str, outcome: &Outcome) -> Result<()> {
    let (folder, stem) =
        (path.with_file_name(""), path.file_name().unwrap_or_default().to_string_lossy());
    let mut name = free_name(&folder, &stem);
    let text = anstream::adapter::strip_str(report).to_string();
    write_file(&folder.join(format!("{name}.txt")), &text)?;
    for failure in &outcome.report.failures {
        cases::save(&folder, &name, &failure.blame.trial.board)?;
        name = free_name(&folder, &stem);
    }
    Ok(())
}

fn free_name(folder: &Path, stem: &str) -> String {
    let is_free = |name: &String| {
        ["in", "out", "txt"]
            .iter()
            .all(|extension| folder.join(format!("{name}.{extension}")).symlink_metadata().is_err())
    };
    let numbered = (2u32..).map(|number| format!("{stem}-{number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

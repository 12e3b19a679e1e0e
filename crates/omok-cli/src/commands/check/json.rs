//! An outcome for scripts. Its sentences are always English.

use omok::Point;
use omok_check::{Score, Task};
use serde::Serialize;

use super::outcome::Outcome;

/// At most this many bytes of a program's or a compiler's output are included.
const LONGEST: usize = 4096;

#[derive(Serialize)]
pub struct Checked<'a> {
    verdict: String,
    runs: usize,
    board: Option<String>,
    expected: Option<String>,
    actual: Option<&'a str>,
    mistake: Option<&'static str>,
    file: Option<String>,
    language: Option<&'static str>,
    standard: Option<&'a str>,
    message: Option<&'a str>,
    mistakes: Vec<&'static str>,
    warnings: Vec<String>,
    student: Option<&'a str>,
    passed: Option<usize>,
    boards: usize,
    groups: Vec<Group>,
    stopped_at: Option<usize>,
    passed_leniently: Option<usize>,
    task: Task,
    other_task: Option<Task>,
    point: Option<Point>,
}

#[derive(Serialize)]
struct Group {
    name: String,
    passed: usize,
    boards: usize,
}

impl<'a> Checked<'a> {
    pub fn of(outcome: &'a Outcome) -> Self {
        let first = outcome.report.failures.first().map(|failure| &failure.blame.trial);
        let mistakes = outcome.mistakes();
        let (passed, passed_leniently) = outcome.passed().unzip();
        let start = |text: &'a str| &text[..text.floor_char_boundary(LONGEST)];
        let group =
            |it: &Score| Group { name: it.group.name(), passed: it.passed, boards: it.boards };
        Self {
            verdict: outcome.verdict_name(),
            runs: outcome.report.runs,
            board: first.map(|trial| trial.input.to_string()),
            expected: first.map(|trial| outcome.report.task.output(&trial.input)),
            actual: first.map(|trial| start(&trial.run.stdout)),
            mistake: mistakes.first().copied(),
            file: outcome.file.as_ref().map(|file| file.to_string_lossy().into()),
            language: outcome.language.map(|language| language.name),
            standard: outcome.standard.as_deref(),
            message: outcome
                .rejection
                .as_ref()
                .or(outcome.error.as_ref())
                .or(first.and_then(|trial| trial.unreadable.as_ref()))
                .map(|message| start(message.get(omok::Language::English))),
            mistakes,
            warnings: outcome.remarks().map(ToString::to_string).collect(),
            student: outcome.student.as_deref(),
            passed,
            boards: outcome.boards,
            groups: outcome.report.groups.iter().map(group).collect(),
            stopped_at: outcome.report.stopped_at.map(|(number, _)| number),
            passed_leniently,
            task: outcome.report.task,
            other_task: outcome.report.other_task(),
            point: first.and_then(|trial| trial.misjudged.first()).map(|it| it.point),
        }
    }
}

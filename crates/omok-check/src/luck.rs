//! Looks for a program that has passed the suite only by luck.
//!
//! C and C++ let a program read outside an array. It mostly finds a zero there and answers rightly, so
//! only a few of all the fives at the edge may show the fault, and the suite need not have those.

use std::collections::HashSet;

use omok::{say, words::Sentence};

use crate::{
    Case, Sanitized, Suite, Trial,
    blame::{Picture, Runner},
    error::Result,
    stones::at,
};

/// What the search came to. With no stray read, all of it is empty.
#[derive(Default)]
pub(crate) struct Luck {
    pub runs: usize,
    /// A board beyond the suite that the program fails, and its run there.
    pub failure: Option<(Case, Trial)>,
    /// If the program reads outside an array and no board shows any harm, the words that say so.
    pub warning: Option<Sentence>,
}

/// Runs the edge boards under the sanitizers. If those find a stray read, it runs the thorough boards
/// as well, with the program as the judge would build it.
pub(crate) fn try_luck(runner: Runner<'_>, suite: &Suite, jobs: usize) -> Result<Luck> {
    let Some(watched) = runner.sanitized()? else { return Ok(Luck::default()) };
    let stray_read = |trial: &Trial| trial.run.sanitized.clone().filter(|it| it.is_outside_array);
    let (runs, found) =
        Picture::first(watched, &edge_boards(suite), jobs, |trial| stray_read(trial).is_some())?;
    let Some(stray) = found.and_then(|(_, trial)| stray_read(&trial)) else {
        return Ok(Luck { runs, ..Luck::default() });
    };
    let tried: HashSet<_> = suite.cases().map(|case| case.input).collect();
    let thorough = Suite::new(suite.task, true, 0, 0);
    let further: Vec<_> = thorough.cases().filter(|case| !tried.contains(&case.input)).collect();
    let (more_runs, failure) = Picture::first(runner, &further, jobs, |trial| !trial.passed())?;
    let warning = failure.is_none().then(|| warning(&stray));
    Ok(Luck { runs: runs + more_runs, failure, warning })
}

/// The boards of the suite on which a walk along a run meets the edge. A run under the sanitizers is
/// slow, so of those whose runs meet the same edges in the same way, only the first is taken.
fn edge_boards(suite: &Suite) -> Vec<Case> {
    if suite.task.asks_for_fouls() {
        // Each of these has many shapes, on all four edges.
        return suite.cases().filter(|case| case.name == "edges").step_by(3).collect();
    }
    let last = suite.task.grid().last();
    let edges = |(row, col)| [row == 0, row == last, col == 0, col == last];
    let mut seen = HashSet::new();
    let shows_new_way = |case: &Case| {
        let runs = suite.task.long_runs(case.input.board());
        let count = seen.len();
        for run in runs {
            let ends = [run.from(), run.to()].map(|end| edges(at(end)));
            let is_overline = run.points().count() > 5;
            seen.insert((run.color(), run.direction(), is_overline, ends));
        }
        seen.len() > count
    };
    suite.cases().filter(shows_new_way).collect()
}

fn warning(Sanitized { summary, line, .. }: &Sanitized) -> Sentence {
    let place = line.as_ref().map(|line| format!("{line} ")).unwrap_or_default();
    say!(
        "it reads outside an array, so it may be right only by luck: {place}({summary})",
        "배열 밖을 읽으므로 운이 좋아 맞힌 것일 수 있습니다: {place}({summary})",
    )
}

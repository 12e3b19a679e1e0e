//! Names the mistake of a solution that fails an input of several boards.

use super::{
    mistake::{Diagnosed, Mistake},
    reading::Reading,
    runner::Trial,
    trials::Trials,
};

pub(super) fn diagnose(trials: &mut Trials<'_>, failed: &Trial) -> Diagnosed {
    let (task, boards) = (trials.task(), &failed.input.boards);
    for board in boards {
        if !trials.once(&task.input([board.clone()]))?.passed() {
            return Ok(None);
        }
    }
    let right: String = task.output(&failed.input).split_whitespace().collect();
    if !failed.crashed() && failed.run.tokens().concat() == right {
        return Ok(Some(Mistake::AnswerFormat));
    }
    // A program that only ever answers the first board has another mistake. So there must be an answer
    // for every board, or else the last must pass when an empty board comes before it.
    let answers = Reading::default().read_series(task, &failed.run.stdout);
    let after_empty = task.input([trials.grid().board(&[]), failed.board().clone()]);
    let is_stale = !failed.crashed() && answers.is_some_and(|it| it.len() == boards.len())
        || trials.once(&after_empty)?.passed();
    Ok(is_stale.then_some(Mistake::StaleCase))
}

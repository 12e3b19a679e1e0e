//! Names the mistake of a solution that fails an input of several boards.

use super::{
    mistake::{Diagnosed, Mistake},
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
    // If it takes many boards and no stone, the program has too little room, and keeps nothing.
    let is_only_their_number = boards.len() > 2 && !failed.input.has_stones();
    Ok((!is_only_their_number).then_some(Mistake::StaleCase))
}

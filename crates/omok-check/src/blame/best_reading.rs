//! Finds out how a solution's output is to be read, if it is not in the form asked for.

use omok::{Color, Direction};

use super::{
    reading::{AnswerPlace, Form, Reading, Said},
    runner::Trial,
    trials::Trials,
};
use crate::{Answer, error::Result, stones::distance};

/// Chooses the forgiving reading that makes most sense of the solution's output. It must give the
/// right winner on the failed board and on others. The stone may be a little off, since there may
/// be a second mistake.
pub(super) fn best_reading(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Reading>> {
    let (task, grid) = (trials.task(), trials.grid());
    let across = grid.central(Direction::Right, Color::Black);
    // On the usual board, these have rows and columns of one digit and of two.
    let fives = [
        across,
        grid.central(Direction::Down, Color::White),
        across.from((grid.size - 7, grid.size - 8)),
        across.from((2, grid.size - 9)),
    ];
    let mut others = Vec::new();
    for stones in fives.map(|five| five.run(5)).into_iter().chain([Vec::new()]) {
        others.push(trials.probe(&stones)?.clone());
    }
    let read = |reading: Reading, trial: &Trial| {
        let right = Said::right_for(task, trial.board());
        (reading.read(task, &trial.run.stdout, right), right)
    };
    let has_winner = |reading, trial: &Trial| match read(reading, trial) {
        (Said::Win(winner, Some(stone)), Said::Win(right, Some(first))) => {
            winner == right && distance(stone, first) <= 4
        }
        (said, right) => said == right,
    };
    // If a board with no five gets "1 5 7" and then "0", the mistake is a false win, and not extra
    // output.
    let first = Reading { place: AnswerPlace::First, form: Form::AsAsked };
    if matches!(read(first, failed), (Said::Win(..), Said::Nobody))
        && others.iter().all(Trial::passed)
    {
        return Ok(None);
    }
    // "0 1 1" may be five empty points taken for a five, and not extra output. A full board tells
    // which, since it has no empty points.
    if read(first, failed) == (Said::Nobody, Said::Nobody)
        && failed.run.tokens().len() == 3
        && trials.probe(&grid.full_without_five())?.run.tokens().len() != 3
    {
        return Ok(None);
    }
    let fitting = Reading::forgiving(task).filter(|&reading| {
        // An answer is found too easily if it is a single digit, or if both its place and its form are
        // forgiven. That needs more evidence.
        let forgives_both = reading.place != AnswerPlace::Alone && reading.form != Form::AsAsked;
        let found = others[..4].iter().filter(|trial| has_winner(reading, trial)).count();
        let is_too_easy = forgives_both || task.answer == Answer::Winner;
        has_winner(reading, failed) && found >= if is_too_easy { 4 } else { 2 }
    });
    let right_answers = |&reading: &Reading| {
        others
            .iter()
            .chain([failed])
            .map(|trial| read(reading, trial))
            .filter(|(said, right)| said == right)
            .count()
    };
    // Among equals `max_by_key` takes the last, so reversing prefers the least forgiving reading.
    Ok(fitting.collect::<Vec<_>>().into_iter().rev().max_by_key(right_answers))
}

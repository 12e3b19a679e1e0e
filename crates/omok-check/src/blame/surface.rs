//! Names mistakes in reading the input and printing the answer. These spoil nearly every board, and
//! so may hide mistakes in the search.

use omok::{Color, Direction};

use super::{
    mistake::Mistake,
    reading::{AnswerPlace, Form, Reading, Said},
    runner::{Allowances, Behaviour, Runner, Trial},
    trials::Trials,
};
use crate::{End, Verdict, error::Result, pen::Pen, problem, stones::full_without_five};

/// What interpreters say when a file is missing.
const NO_FILE_SIGNS: [&str; 4] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"];

/// What interpreters say when standard input has run out.
const NO_INPUT_SIGNS: [&str; 3] = ["EOFError", "NoSuchElementException", "ReadAfterEOF"];

/// The mistakes found, and the allowances that overlook them if there are any.
type SurfaceMistakes = Option<(Vec<Mistake>, Option<Allowances>)>;

pub(super) fn diagnose(trials: &mut Trials<'_>, failed: &Trial) -> Result<SurfaceMistakes> {
    if !failed.verdict.is_over_a_limit()
        && let Some(found) = reads_a_file(trials, failed)?
    {
        return Ok(Some(found));
    }
    let before = trials.runner.allowances;
    if failed.verdict != Verdict::WrongAnswer {
        let is_right = starts_rightly(failed, before.reading);
        let is_plain_exit =
            matches!(failed.run.end, End::Exited(_)) && failed.run.stderr.is_empty();
        let further = is_right && matches!(failed.run.end, End::Exited(_));
        let is_alone = before.reading.read(&failed.run.stdout, Said::Other) != Said::Other;
        // What follows the answer may be a prompt for the input that never comes.
        let reading = if is_alone { before.reading } else { from_start(before.reading) };
        let further = further.then_some(Allowances { any_exit_code: true, reading, ..before });
        return Ok(if reads_on(trials, failed)? {
            Some((vec![Mistake::ReadsOn], further))
        } else {
            (is_plain_exit && is_right && is_alone).then(|| (vec![Mistake::ExitCode], further))
        });
    }
    if failed.said != Said::Other || before.reading != Reading::default() {
        return Ok(None);
    } else if failed.run.tokens().is_empty() && is_always_silent(trials, failed) {
        return Ok(Some((vec![Mistake::NoOutput], None)));
    }
    Ok(best_reading(trials, failed)?.map(|reading| {
        let extra = (reading.place != AnswerPlace::Alone).then_some(Mistake::ExtraOutput);
        let format = (reading.form != Form::AsAsked).then_some(Mistake::AnswerFormat);
        (extra.into_iter().chain(format).collect(), Some(Allowances { reading, ..before }))
    }))
}

fn reads_a_file(trials: &mut Trials<'_>, failed: &Trial) -> Result<SurfaceMistakes> {
    let before = trials.runner.allowances;
    if before.with_files {
        return Ok(None);
    }
    let allowances = Allowances { with_files: true, ..before };
    let given_files = Runner { allowances, ..trials.runner };
    trials.runs += 1;
    let given = given_files.run_fresh(&failed.board)?;
    let lacks_file = |trial: &Trial| trial.crashed() && complains(trial, &NO_FILE_SIGNS);
    let differs = |trial: &Trial| Behaviour::of(&trial.run) != Behaviour::of(&given.run);
    // The second run was in a new folder, where a command may fail for lack of its own files. So a
    // difference counts only if that run gave an answer.
    let is_answered = given.said != Said::Other
        || !given.run.stdout.is_empty() && (failed.crashed() || failed.said != Said::Other);
    let is_helped = is_answered
        && !given.crashed()
        && differs(failed)
        && !differs(&given_files.run_fresh(&failed.board)?);
    let further = (!lacks_file(&given)).then_some(allowances);
    Ok((is_helped || lacks_file(failed)).then(|| (vec![Mistake::ReadsAFile], further)))
}

fn complains(trial: &Trial, signs: &[&str]) -> bool {
    signs.iter().any(|sign| trial.run.stderr.contains(sign))
}

/// Whether the output begins with the right answer, however the run ended.
fn starts_rightly(trial: &Trial, reading: Reading) -> bool {
    let right = Said::right_for(&trial.board);
    from_start(reading).read(&trial.run.stdout, right) == right
}

/// The same reading, but one that lets more output follow the answer.
fn from_start(reading: Reading) -> Reading {
    match reading.place {
        AnswerPlace::Alone => Reading { place: AnswerPlace::First, ..reading },
        _ => reading,
    }
}

/// Whether the solution goes on reading after the board has ended. It does if it prints the right
/// answer and then hangs or runs out of input, or if it answers once it is given more input. A
/// board with a five is tried too, since printing 0 proves little.
fn reads_on(trials: &mut Trials<'_>, failed: &Trial) -> Result<bool> {
    let runner = trials.runner;
    if trials.picture.marks.iter().any(|mark| mark.said != Said::Other) {
        return Ok(false);
    }
    let five = Pen::central(Direction::Right, Color::Black).run(5);
    let goes_on = |trial: &Trial| {
        (trial.verdict.is_over_a_limit() || complains(trial, &NO_INPUT_SIGNS))
            && starts_rightly(trial, runner.allowances.reading)
    };
    if goes_on(failed) && goes_on(trials.probe(&five)?) {
        return Ok(true);
    }
    for board in [&failed.board, &problem::board(five)] {
        trials.runs += 1;
        let run = runner.solution.run_with_more_input(board, runner.limit)?;
        if !run.is_some_and(|run| runner.judge(board, run).said != Said::Other) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the solution printed nothing on every board on which it did not crash.
fn is_always_silent(trials: &Trials<'_>, silent: &Trial) -> bool {
    let (marks, silence) = (&trials.picture.marks, Behaviour::of(&silent.run));
    let mut ended_well = marks.iter().filter(|mark| mark.verdict != Verdict::RuntimeError);
    // A program that crashes wherever it has something to say is not silent by its own choice.
    ended_well.clone().any(|mark| mark.five.is_some())
        && ended_well.all(|mark| mark.behaviour == silence)
}

/// Chooses the forgiving reading that makes most sense of the solution's output. It must give the
/// right winner on the failed board and on others. The stone may be a little off, since there may
/// be a second mistake.
fn best_reading(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Reading>> {
    let across = Pen::central(Direction::Right, Color::Black);
    let fives = [
        across,
        Pen::central(Direction::Down, Color::White),
        across.from((12, 11)),
        across.from((2, 10)),
    ];
    let mut others = Vec::new();
    for stones in fives.map(|five| five.run(5)).into_iter().chain([Vec::new()]) {
        others.push(trials.probe(&stones)?.clone());
    }
    let read = |reading: Reading, trial: &Trial| {
        let right = Said::right_for(&trial.board);
        (reading.read(&trial.run.stdout, right), right)
    };
    let has_winner = |reading, trial: &Trial| match read(reading, trial) {
        (Said::Win(winner, Some(stone)), Said::Win(right, Some(first))) => {
            winner == right && (stone.0 - first.0).abs().max((stone.1 - first.1).abs()) <= 4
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
        && trials.probe(&full_without_five())?.run.tokens().len() != 3
    {
        return Ok(None);
    }
    let fitting = Reading::forgiving().filter(|&reading| {
        // A reading that forgives both place and form finds answers too easily, so it needs more
        // evidence.
        let forgives_both = reading.place != AnswerPlace::Alone && reading.form != Form::AsAsked;
        let found = others[..4].iter().filter(|trial| has_winner(reading, trial)).count();
        has_winner(reading, failed) && found >= if forgives_both { 4 } else { 2 }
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

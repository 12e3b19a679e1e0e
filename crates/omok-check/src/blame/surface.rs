//! Names mistakes in reading the input and printing the answer. These spoil nearly every board, and
//! so may hide mistakes in the search.

use omok::{Color, Direction};

use super::{
    best_reading::best_reading,
    evidence,
    mistake::Mistake,
    reading::{AnswerPlace, Form, Reading, Said},
    runner::{Allowances, Behaviour, Runner, Trial},
    trials::Trials,
};
use crate::{End, Group, Task, Verdict, error::Result, stones::Stone};

/// What interpreters say when a file is missing.
const NO_FILE_SIGNS: [&str; 4] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"];

/// What interpreters say when standard input has run out.
const NO_INPUT_SIGNS: [&str; 3] = ["EOFError", "NoSuchElementException", "ReadAfterEOF"];

/// What was found.
pub(crate) struct Surface {
    pub mistakes: Vec<Mistake>,
    /// The allowances that overlook them, if there are any.
    pub allowances: Option<Allowances>,
    /// A run to show in place of the failed one, where that does not show these mistakes well.
    pub shown_by: Option<Trial>,
}

impl Surface {
    pub fn of(mistakes: Vec<Mistake>, allowances: Option<Allowances>) -> Self {
        Self { mistakes, allowances, shown_by: None }
    }
}

pub(super) fn diagnose(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Surface>> {
    if !failed.verdict.is_over_a_limit()
        && let Some(found) = reads_a_file(trials, failed)?
    {
        return Ok(Some(found));
    } else if failed.verdict != Verdict::WrongAnswer {
        return ends_badly(trials, failed);
    }
    let before = trials.runner.allowances;
    if failed.said != Said::Other || before.reading != Reading::default() {
        return Ok(None);
    } else if failed.run.tokens().is_empty() && is_always_silent(trials, failed) {
        return Ok(Some(Surface::of(vec![Mistake::NoOutput], None)));
    } else if let Some(shown) = prints_for_each_stone(trials)? {
        let name = evidence::upheld(trials, Mistake::AnswerRepeated, &shown)?;
        return Ok(
            name.map(|name| Surface { shown_by: Some(shown), ..Surface::of(vec![name], None) })
        );
    }
    let (mut reading, mut shown_by) = (best_reading(trials, failed)?, None);
    if reading.is_none() && failed.group == Group::Empty {
        // A program that prints a prompt, and has a mistake on the empty board too.
        let on_five = trials.probe(&plain_five(trials))?.clone();
        if on_five.said == Said::Other && !on_five.crashed() {
            (reading, shown_by) = (best_reading(trials, &on_five)?, Some(on_five));
        }
    }
    let Some(reading) = reading else { return Ok(None) };
    let mistakes = match repeats_the_win(trials)? {
        true => vec![Mistake::AnswerRepeated],
        false => forgiven_by(reading),
    };
    Ok(Some(Surface { mistakes, allowances: Some(Allowances { reading, ..before }), shown_by }))
}

fn plain_five(trials: &Trials<'_>) -> Vec<Stone> {
    trials.grid().central(Direction::Right, Color::Black).run(5)
}

/// The mistakes that a reading overlooks.
fn forgiven_by(reading: Reading) -> Vec<Mistake> {
    let extra = (reading.place != AnswerPlace::Alone).then_some(Mistake::ExtraOutput);
    let format = (reading.form != Form::AsAsked).then_some(Mistake::AnswerFormat);
    extra.into_iter().chain(format).collect()
}

/// Looks into a run that crashed or had to be stopped, and that may have answered first.
fn ends_badly(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Surface>> {
    let (task, before) = (trials.task(), trials.runner.allowances);
    let is_alone = before.reading.read(task, &failed.run.stdout, Said::Other) != Said::Other;
    // What follows the answer may be a prompt for the input that never comes.
    let mut reading = if is_alone { before.reading } else { from_start(before.reading) };
    let mut also = Vec::new();
    if !has_right_answer(task, failed, reading)
        && complains(failed, &NO_INPUT_SIGNS)
        && let Some(forgiving) = best_reading(trials, failed)?
    {
        (reading, also) = (forgiving, vec![Mistake::ExtraOutput]);
    }
    let has_exited = matches!(failed.run.end, End::Exited(_));
    let further = (has_exited && has_right_answer(task, failed, reading)).then_some(Allowances {
        any_exit_code: true,
        reading,
        ..before
    });
    Ok(if reads_on(trials, failed, reading)? {
        Some(Surface::of([vec![Mistake::ReadsOn], also].concat(), further))
    } else {
        let is_plain_exit = further.is_some() && is_alone && failed.run.stderr.is_empty();
        is_plain_exit.then(|| Surface::of(vec![Mistake::ExitCode], further))
    })
}

pub(super) fn reads_a_file(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Surface>> {
    let before = trials.runner.allowances;
    if before.with_files {
        return Ok(None);
    }
    let allowances = Allowances { with_files: true, ..before };
    let given_files = Runner { allowances, ..trials.runner };
    trials.runs += 1;
    let given = given_files.run_fresh(&failed.input)?;
    let lacks_file = |trial: &Trial| trial.crashed() && complains(trial, &NO_FILE_SIGNS);
    let differs = |trial: &Trial| Behaviour::of(&trial.run) != Behaviour::of(&given.run);
    // The second run was in a new folder, where a command may fail for lack of its own files. So a
    // difference counts only if that run gave an answer.
    let is_answered = !given.run.stdout.is_empty()
        && (given.said != Said::Other || failed.crashed() || failed.said != Said::Other);
    let is_helped = is_answered
        && !given.crashed()
        && differs(failed)
        && !differs(&given_files.run_fresh(&failed.input)?);
    let further = (!lacks_file(&given)).then_some(allowances);
    Ok((is_helped || lacks_file(failed)).then(|| Surface::of(vec![Mistake::ReadsAFile], further)))
}

fn complains(trial: &Trial, signs: &[&str]) -> bool {
    signs.iter().any(|sign| trial.run.stderr.contains(sign))
}

/// Whether the reading finds the right answer in the output, however the run ended.
fn has_right_answer(task: Task, trial: &Trial, reading: Reading) -> bool {
    let right = Said::right_for(task, trial.board());
    reading.read(task, &trial.run.stdout, right) == right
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
fn reads_on(trials: &mut Trials<'_>, failed: &Trial, reading: Reading) -> Result<bool> {
    let (runner, task) = (trials.runner, trials.task());
    if trials.picture.marks.iter().any(|mark| mark.said != Said::Other) {
        return Ok(false);
    }
    let five = plain_five(trials);
    let goes_on = |trial: &Trial| {
        (trial.verdict.is_over_a_limit() || complains(trial, &NO_INPUT_SIGNS))
            && has_right_answer(task, trial, from_start(reading))
    };
    if goes_on(failed) && goes_on(trials.probe(&five)?) {
        return Ok(true);
    }
    for input in [failed.input.clone(), task.input_of(&five)] {
        let mut with_more = input.clone();
        with_more.boards.push(trials.grid().board(&[]));
        trials.runs += 1;
        if runner.judge(&input, runner.solution.run(&with_more, runner.limit)?).said == Said::Other
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// If the solution prints 0 as many times over as there are stones, a run that shows it. The stones
/// that are tried have no neighbours.
fn prints_for_each_stone(trials: &mut Trials<'_>) -> Result<Option<Trial>> {
    let stones = [((4, 2), Color::Black), ((4, 4), Color::White), ((4, 6), Color::Black)];
    let for_one = trials.probe(&stones[..1])?.run.tokens().len();
    for count in 1..=stones.len() {
        let zeros = vec!["0"; count * for_one];
        if zeros.is_empty() || trials.probe(&stones[..count])?.run.tokens() != zeros {
            return Ok(None);
        }
    }
    trials.probe(&stones).cloned().map(Some)
}

/// Whether the solution prints the right answer for a five once for each of its stones.
fn repeats_the_win(trials: &mut Trials<'_>) -> Result<bool> {
    let (task, five) = (trials.task(), plain_five(trials));
    let Trial { input, run, .. } = trials.probe(&five)?;
    Ok(task.output(input).repeat(five.len()).split_whitespace().eq(run.tokens()))
}

/// Whether the solution printed nothing on every board on which it did not crash.
fn is_always_silent(trials: &Trials<'_>, silent: &Trial) -> bool {
    let (marks, silence) = (&trials.picture.marks, Behaviour::of(&silent.run));
    let mut ended_well = marks.iter().filter(|mark| mark.verdict != Verdict::RuntimeError);
    // A program that crashes wherever it has something to say is not silent by its own choice.
    ended_well.clone().any(|mark| mark.winning.is_some())
        && ended_well.all(|mark| mark.behaviour == silence)
}

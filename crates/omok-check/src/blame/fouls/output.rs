//! Names a finder's mistakes in reading the board and printing the points.

use std::collections::HashSet;

use super::points::Numbering;
use crate::{
    Mistake,
    blame::{
        reading::{AnswerPlace, Form},
        runner::{Allowances, Behaviour, Runner, Trial},
        surface::{self, Surface},
        trials::Trials,
    },
    error::Result,
    suite::plain_fouls,
};

/// The mistakes that can be overlooked in reading the output. A finder may have any of them together.
const OVERLOOKED: [Mistake; 5] = [
    Mistake::ExtraOutput,
    Mistake::AnswerFormat,
    Mistake::ZeroBased,
    Mistake::SwappedPlace,
    Mistake::ExitCode,
];

pub(crate) fn diagnose(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Surface>> {
    if failed.verdict.is_over_a_limit() {
        return Ok(None);
    } else if let Some(found) = surface::reads_a_file(trials, failed)? {
        return Ok(Some(found));
    } else if is_always_silent(trials, failed) {
        return Ok(Some(Surface::of(vec![Mistake::NoOutput], None)));
    }
    let mut evidence = vec![failed.clone()];
    for stones in plain_fouls(trials.task()) {
        evidence.push(trials.probe(&stones)?.clone());
    }
    let runner = trials.runner;
    let passed_with = |mistakes: &[Mistake]| -> Vec<&Trial> {
        let runner = Runner { allowances: overlooking(mistakes, runner.allowances), ..runner };
        evidence.iter().filter(|it| runner.judge(&it.input, it.run.clone()).passed()).collect()
    };
    // One point could be right by chance, so it takes two different ones to prove a reading.
    let is_proved = |passed: &[&Trial]| {
        let points = passed.iter().flat_map(|it| runner.task.fouls(it.board()));
        points.collect::<HashSet<_>>().len() >= 2
    };
    let (mut best, mut most) = (Vec::new(), passed_with(&[]));
    // A program that says why it exits with an error has crashed, whatever it had printed.
    let may_be =
        |it: &Vec<Mistake>| !it.contains(&Mistake::ExitCode) || failed.run.stderr.is_empty();
    for mistakes in combinations().into_iter().filter(may_be) {
        let passed = passed_with(&mistakes);
        if passed.len() > most.len() && is_proved(&passed) {
            (best, most) = (mistakes, passed);
        }
    }
    let Some(&shown) = most.iter().find(|trial| !trial.passed()) else { return Ok(None) };
    Ok(Some(Surface {
        allowances: Some(overlooking(&best, runner.allowances)),
        mistakes: best,
        shown_by: (shown.input != failed.input).then(|| shown.clone()),
    }))
}

/// Every set of the mistakes that can be overlooked, the smallest first.
fn combinations() -> Vec<Vec<Mistake>> {
    let mut all = vec![Vec::new()];
    for mistake in OVERLOOKED {
        all.extend(all.clone().into_iter().map(|set| [set, vec![mistake]].concat()));
    }
    all.sort_by_key(Vec::len);
    all
}

/// The allowances that overlook these mistakes as well.
fn overlooking(mistakes: &[Mistake], mut allowances: Allowances) -> Allowances {
    let Allowances { reading, numbering, any_exit_code, .. } = &mut allowances;
    let Numbering { is_from_zero, is_column_first } = numbering;
    if mistakes.contains(&Mistake::ExtraOutput) {
        reading.place = AnswerPlace::Between;
    }
    if mistakes.contains(&Mistake::AnswerFormat) {
        reading.form = Form::Punctuated;
    }
    *is_from_zero |= mistakes.contains(&Mistake::ZeroBased);
    *is_column_first |= mistakes.contains(&Mistake::SwappedPlace);
    *any_exit_code |= mistakes.contains(&Mistake::ExitCode);
    allowances
}

fn is_always_silent(trials: &Trials<'_>, failed: &Trial) -> bool {
    let silence = Behaviour::of(&failed.run);
    !failed.crashed()
        && failed.run.tokens().is_empty()
        && trials.picture.marks.iter().all(|mark| mark.behaviour == silence)
}

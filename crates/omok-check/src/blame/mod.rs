//! What is wrong with a failing solution: the smallest board that shows it, and its name.

mod best_reading;
mod evidence;
mod false_win;
mod fouls;
mod hidden_five;
mod logic;
mod lone_run;
mod mistake;
mod nearest;
mod picture;
mod reading;
mod runner;
mod series;
mod shrink;
mod slip;
mod surface;
mod symptom;
mod trials;

pub use fouls::suspect::Misjudged;
pub use mistake::Mistake;
pub use nearest::Nearest;
pub(crate) use picture::{Mark, Picture};
pub(crate) use reading::{Reading, Said};
use runner::Behaviour;
pub use runner::Trial;
pub(crate) use runner::{Allowances, Runner};
use slip::Slip;
use surface::Surface;
pub(crate) use symptom::{Symptom, first_unexplained};
pub(crate) use trials::Trials;

use crate::{Sanitized, SourceLine, Verdict, error::Result};

/// How many times in a row a failure must repeat, before shrinking and after, to count as steady.
const REPEATS: usize = 6;

/// How far a failing board has been shrunk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shrunk {
    /// Taking off any one stone makes the failure go away.
    Fully,
    /// The budget of runs ran out.
    Partly,
    /// The failure does not repeat, or the program was written for another form of input. A smaller
    /// board would prove nothing.
    NotAtAll,
    /// Another board has taken its place, on which the mistake is plainer to see.
    Replaced,
}

/// One way in which a solution fails.
pub struct Blame {
    /// The failed run on the smallest board that was found.
    pub trial: Trial,
    /// How far that board was shrunk.
    pub shrunk: Shrunk,
    /// The likely causes, the likeliest first. There may be none.
    pub mistakes: Vec<Mistake>,
    /// What a sanitizer found on that board.
    pub sanitized: Option<Sanitized>,
    /// If the solution ran out of time, the line that it was at.
    pub slow_line: Option<SourceLine>,
    /// If no mistake could be named, the most similar board that the solution passes.
    pub nearest: Option<Nearest>,
    /// How to judge the solution so that these mistakes are overlooked, where that is possible.
    pub(crate) allowances: Option<Allowances>,
}

impl Blame {
    pub(crate) fn unnamed(trial: Trial, shrunk: Shrunk) -> Self {
        let (mistakes, sanitized, slow_line) = (Vec::new(), None, None);
        Self { trial, shrunk, mistakes, sanitized, slow_line, nearest: None, allowances: None }
    }
}

/// Shrinks a failing board, and names the mistake that it shows.
pub(crate) fn blame(trials: &mut Trials<'_>, mut failed: Trial) -> Result<Blame> {
    failed.misjudged.truncate(1);
    let Some(mut blame) = shrink_if_steady(trials, &failed)? else {
        let mistakes = vec![Mistake::Flaky];
        return sanitize(trials, Blame { mistakes, ..Blame::unnamed(failed, Shrunk::NotAtAll) });
    };
    let is_series = blame.trial.input.is_series();
    let is_finder = trials.task().asks_for_fouls();
    let on_the_surface = if is_finder { fouls::output::diagnose } else { surface::diagnose };
    if !is_series && let Some(found) = on_the_surface(trials, &blame.trial)? {
        let Surface { mistakes, allowances, shown_by } = found;
        let mut blame = shown_by.map_or(blame, |trial| Blame::unnamed(trial, Shrunk::Replaced));
        // What was printed is no ruling on any one point.
        blame.trial.misjudged.clear();
        return Ok(Blame { mistakes, allowances, ..blame });
    } else if blame.trial.verdict.is_over_a_limit() {
        if blame.trial.verdict == Verdict::TimeLimit {
            let Runner { solution, limit, .. } = trials.runner;
            blame.slow_line = solution.line_when_slow(&blame.trial.input, limit)?;
        }
        return sanitize(trials, blame);
    } else if is_series {
        blame.mistakes.extend(series::diagnose(trials, &blame.trial)?);
        return sanitize(trials, blame);
    }
    if is_finder {
        if blame.shrunk == Shrunk::Fully {
            blame.mistakes.extend(fouls::names::diagnose(trials, &blame.trial)?);
        }
    } else if let Some(name) = logic::diagnose(trials, &blame.trial)? {
        blame.mistakes.extend(evidence::upheld(trials, name, &blame.trial)?);
    }
    let mut blame = sanitize(trials, blame)?;
    match blame.mistakes.first() {
        Some(&name) => blame.allowances = overlooking(name, trials.runner.allowances, &blame.trial),
        None => blame.nearest = nearest::find(trials, &blame.trial)?,
    }
    Ok(blame)
}

/// The allowances that overlook a mistake in the search as well, if it is of a kind that spoils so many
/// boards that it may hide another.
fn overlooking(name: Mistake, before: Allowances, shown: &Trial) -> Option<Allowances> {
    match name {
        Mistake::NoWinner => {
            Some(Allowances { for_nobody: Some(Behaviour::of(&shown.run)), ..before })
        }
        Mistake::EmptyBoard => Some(Allowances { skips_empty_board: true, ..before }),
        _ if before.slip.is_some() => None,
        _ => {
            let slip = Slip::named(name, shown.winning?, shown.said.stone()?)?;
            Some(Allowances { slip: Some(slip), ..before })
        }
    }
}

/// Shrinks the failing board. Returns `None` if the failure comes and goes, on the whole board or
/// on the shrunk one.
fn shrink_if_steady(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Blame>> {
    let is_slow = failed.verdict.is_over_a_limit();
    if !is_slow && !repeats(trials, failed)? {
        return Ok(None);
    }
    let (small, is_minimal) = shrink::shrink(trials, failed.clone())?;
    let is_steady = is_slow || small.input == failed.input || repeats(trials, &small)?;
    let shrunk = if is_minimal { Shrunk::Fully } else { Shrunk::Partly };
    Ok(is_steady.then(|| Blame::unnamed(small, shrunk)))
}

fn repeats(trials: &mut Trials<'_>, failed: &Trial) -> Result<bool> {
    for _ in 0..REPEATS {
        let again = trials.once_fresh(&failed.input)?.narrowed(failed.misjudged.first());
        if again.is_none_or(|again| again.passed()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Runs the board again under the sanitizers of C and C++. Many right programs read outside an
/// array and come to no harm, so such a read is blamed only where other evidence points to it.
fn sanitize(trials: &mut Trials<'_>, mut blame: Blame) -> Result<Blame> {
    let Some(watched) = trials.runner.sanitized()? else { return Ok(blame) };
    let again = watched.run_fresh(&blame.trial.input)?;
    let on_empty_board = watched.run_fresh(&trials.task().input_of(&[]))?.run.sanitized;
    trials.runs += 2;
    let Some(found) = again.run.sanitized.clone() else { return Ok(blame) };
    if found.is_outside_array && blame.shrunk != Shrunk::NotAtAll {
        // Under the sanitizers the memory around an array holds zeros. If the answer is right then,
        // the stray read was the cause.
        let is_cured = again.passed();
        let is_everywhere = on_empty_board.is_some_and(|other| other.line == found.line);
        let is_only_lead = blame.mistakes.is_empty() && (blame.trial.crashed() || !is_everywhere);
        if is_cured && blame.mistakes != [Mistake::RowWrap] || is_only_lead {
            blame.mistakes.clear();
            blame.mistakes.push(Mistake::OutsideArray);
        } else if !blame.mistakes.is_empty() && !blame.mistakes.contains(&Mistake::OutsideArray) {
            blame.mistakes.push(Mistake::OutsideArray);
        }
    }
    Ok(Blame { sanitized: Some(found), ..blame })
}

//! Holds a name to the results of the whole suite.
//!
//! A name is found from one shrunk board and a few trials around it. But many names say more than
//! that: "only at the edge", "wherever it is", "whatever the board". The suite has already run the
//! solution on hundreds of boards, and a single one of them can prove such a name false.

use omok::{Color, Line};

use super::{
    mistake::{Diagnosed, Mistake},
    picture::Mark,
    reading::Said,
    runner::Trial,
    slip::Slip,
    symptom::Symptom,
    trials::Trials,
};
use crate::{Group, Verdict, error::Result, stones::stones_of};

/// The name, if the suite's results agree with it. Otherwise a name that claims less, or none.
pub(super) fn upheld(trials: &mut Trials<'_>, name: Mistake, shown: &Trial) -> Diagnosed {
    let is_refuted = match name {
        Mistake::EdgeMissed | Mistake::OverlineAtEdge => fails_inside_too(trials, shown)?,
        Mistake::LongOverline => lets_a_six_win(trials),
        _ => is_contradicted(trials, name, shown)?,
    };
    Ok(match name {
        _ if !is_refuted => Some(name),
        Mistake::OverlineAtEdge | Mistake::LongOverline => Some(Mistake::Overline),
        _ => None,
    })
}

/// A board with a winning run counts only if that run has the same result alone. The other stones may
/// have met a second mistake, or led to the right answer by chance.
fn is_contradicted(trials: &mut Trials<'_>, name: Mistake, shown: &Trial) -> Result<bool> {
    let (picture, shown) = (trials.picture, Mark::of(0, shown));
    for other in picture.singles().filter(|other| contradicts(name, &shown, other)) {
        let Some(run) = other.winning else { return Ok(true) };
        if contradicts(name, &shown, &Mark::of(0, trials.probe(&stones_of(run))?)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether what happened on another board disproves the name that the `shown` board led to.
fn contradicts(name: Mistake, shown: &Mark, other: &Mark) -> bool {
    let both = |have: fn(Line, Line) -> bool| {
        shown.winning.zip(other.winning).is_some_and(|(one, another)| have(one, another))
    };
    let slip = |mark: &Mark| Slip::named(name, mark.winning?, mark.said.stone()?);
    match name {
        Mistake::EmptyBoard => other.group == Group::NoFive && !other.passed(),
        Mistake::NoWinner | Mistake::AnswerRepeated => {
            other.group == Group::NoFive && other.passed()
        }
        Mistake::MissingDirection => {
            other.passed() && both(|one, another| one.direction() == another.direction())
        }
        Mistake::OverlineMissed | Mistake::ZeroBased | Mistake::RisingStart => {
            other.passed() && both(are_alike)
        }
        Mistake::SwappedPlace => {
            let can_show = other.winning.is_some_and(|run| run.from().row != run.from().col);
            can_show && other.passed() && both(are_alike)
        }
        Mistake::OneCoordinate => {
            let is_misplaced = other.verdict == Verdict::WrongAnswer && other.said != Said::Nobody;
            other.winning.is_some() && is_misplaced && slip(other) != slip(shown)
        }
        Mistake::WhiteFive => {
            matches!(other.group, Group::LoneFive(Color::Black, _))
                && both(|one, another| one.direction() == another.direction())
                && !other.passed()
                && Symptom::of(other) == Symptom::of(shown)
        }
        _ => false,
    }
}

fn are_alike(one: Line, another: Line) -> bool {
    let kind = |run: Line| (run.color(), run.direction(), run.length());
    kind(one) == kind(another)
}

/// Whether the solution also fails a run like the shown one where it does not touch the edge. The
/// boards that failed point to such runs. Each is tried alone, since its board may have failed for a
/// second mistake.
fn fails_inside_too(trials: &mut Trials<'_>, shown: &Trial) -> Result<bool> {
    let (task, grid) = (trials.task(), trials.grid());
    let at_edge = task.long_runs(shown.board())[0];
    let results = trials.suite.cases().zip(&trials.picture.marks);
    for (case, _) in results.filter(|(_, mark)| !mark.passed()) {
        let runs = task.long_runs(case.input.board()).into_iter();
        let alike = runs.filter(|&run| are_alike(run, at_edge)).map(stones_of);
        let inside = alike.filter(|stones| !grid.touches_rim(stones));
        if !trials.all(inside, |trial| trial.passed() || trial.verdict != shown.verdict)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a winner was named on a board that has no winner, and sixes but no longer run.
fn lets_a_six_win(trials: &Trials<'_>) -> bool {
    let results = trials.suite.cases().zip(&trials.picture.marks);
    let mut false_wins =
        results.filter(|(_, mark)| mark.group == Group::Six && mark.said.winner().is_some());
    false_wins.any(|(case, _)| {
        trials.task().long_runs(case.input.board()).iter().all(|run| run.length() == 6)
    })
}

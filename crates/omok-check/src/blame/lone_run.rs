//! Names the mistake of a solution that gets a winning run wrong with no other stone on the board.

use omok::{Color, Direction, Line};

use super::{
    mistake::{Diagnosed, Mistake},
    picture::Mark,
    reading::Said,
    runner::Trial,
    slip::Slip,
    trials::Trials,
};
use crate::{
    Group,
    error::Result,
    pen::Pen,
    stones::{At, Stone, at, stones_of},
};

pub(super) fn diagnose(trials: &mut Trials<'_>, said: Said, run: Line) -> Diagnosed {
    if run.length() > 5 {
        return overline(trials, said, run);
    }
    let (grid, five) = (trials.grid(), Pen::of(run));
    let central = grid.central(five.direction, five.color);
    if five.color == Color::White && is_right_in_black(trials, five)? {
        Ok(Some(Mistake::WhiteFive))
    } else if said == Said::Nobody && skips_some_lines(trials, five)? {
        Ok(Some(Mistake::PartOfBoard))
    } else if trials.passes(&central.run(5))? {
        let is_edge = said == Said::Nobody && is_only_at_edge(trials, five)?;
        Ok(is_edge.then_some(Mistake::EdgeMissed))
    } else if wins(trials, central.run(4))? {
        // A count that is one too high takes this five for six, or finds it at its second stone.
        Ok((!wins(trials, central.run(3))? && !wins(trials, central.run(1))?)
            .then_some(Mistake::FourWins))
    } else if said == Said::Nobody {
        Ok((!wins(trials, central.run(6))? && lacks_direction(trials, central)?)
            .then_some(Mistake::MissingDirection))
    } else {
        misplaced(trials, central)
    }
}

/// Shrinking has left six or more stones, so five of them are judged rightly.
fn overline(trials: &mut Trials<'_>, said: Said, run: Line) -> Diagnosed {
    if said.stone().is_some_and(|stone| Slip::LaterStone.gives(run, stone)) {
        return Ok(Some(Mistake::WrongStone));
    }
    let centred = trials.grid().centred(&stones_of(run));
    let is_missed = said == Said::Nobody && trials.says(&centred)? == Said::Nobody;
    Ok(is_missed.then_some(Mistake::OverlineMissed))
}

fn wins(trials: &mut Trials<'_>, stones: Vec<Stone>) -> Result<bool> {
    Ok(trials.says(&stones)?.winner().is_some())
}

fn is_right_in_black(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let (grid, black) = (trials.grid(), five.colored(Color::Black));
    let central = grid.central(black.direction, black.color);
    // Black's five may crash in a corner. That would be a second mistake, so it is let pass here.
    Ok(trials.all_pass([black.run(5), central.run(5)])?
        && trials
            .all(grid.corners(black, 5).map(|it| it.run(5)), |it| it.passed() || it.crashed())?)
}

fn is_only_at_edge(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let grid = trials.grid();
    // A solution that looks at the wrong point for a sixth stone may fail first at the edge too. Sixes
    // in the middle of the board rule that out.
    let sixes = Direction::ALL.map(|way| grid.central(way, five.color).run(6));
    Ok(grid.touches_rim(&five.run(5))
        && trials.all_pass(grid.inner_places(five, 5))?
        && trials.all_pass(sixes)?)
}

/// Whether the solution finds fives of this direction in some places, and misses them in others
/// that are not at the edge.
fn skips_some_lines(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let is_found = |mark: &Mark| {
        mark.passed() && mark.winning.is_some_and(|other| other.direction() == five.direction)
    };
    // If shorter runs win anywhere, the solution miscounts, and does not skip lines.
    if !trials.picture.passes(|mark| mark.group == Group::NoFive && mark.said != Said::Other)
        || !trials.picture.singles().any(is_found)
    {
        return Ok(false);
    }
    let grid = trials.grid();
    let inner = grid.inner_places(five, 5);
    let along_its_line = [-1, 1, 0].map(|steps| five.ahead(steps).run(5));
    let is_inside = |stones: &Vec<Stone>| grid.has_all(stones) && !grid.touches_rim(stones);
    let places = along_its_line.into_iter().filter(is_inside).chain(inner.clone());
    let is_missed = !trials.all(places, |it| it.said != Said::Nobody)?;
    let corners = grid.corners(five, 5).map(|pen| pen.run(5));
    Ok(is_missed && !trials.all(inner.into_iter().chain(corners), |trial| !trial.passed())?)
}

fn lacks_direction(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let grid = trials.grid();
    let corners = grid.corners(five, 5).into_iter().chain([five.colored(!five.color)]);
    let places = corners.map(|pen| pen.run(5)).chain(grid.inner_places(five, 5));
    let others = five.crossing().map(|other| grid.central(other.direction, five.color).run(5));
    // A second mistake may make the reported stone wrong in the other directions.
    let misses = |trial: &Trial| trial.said.winner() != Some(five.color);
    Ok(trials.all(places, |trial| trial.said == Said::Nobody)? && !trials.all(others, misses)?)
}

/// Names the mistake of a solution that reports the wrong stone. A slip is named only if it foretells
/// the stone for fives elsewhere too. The winner is not looked at, since it may be a second mistake.
fn misplaced(trials: &mut Trials<'_>, five: Pen) -> Diagnosed {
    let grid = trials.grid();
    let (up, right) = (grid.size / 4, (grid.size + 1) / 4);
    let moved = five.from((five.origin.0 - up, five.origin.1 + right)).colored(!five.color);
    let others = five.crossing().map(|other| grid.central(other.direction, five.color));
    let mut reported = Vec::new();
    for pen in [five, moved].into_iter().chain(others) {
        let trial = trials.probe(&pen.run(5))?;
        reported.push(trial.winning.zip(trial.said.stone()));
    }
    let (same_way, other_ways) = reported.split_at(2);
    let count = |reports: &[Option<(Line, At)>], slip: Slip| {
        reports.iter().flatten().filter(|&&(run, stone)| slip.gives(run, stone)).count()
    };
    // Two of the other three directions are enough, since one may have a mistake of its own.
    let holds = |slip| count(same_way, slip) == 2 && count(other_ways, slip) >= 2;
    let is_on_the_run = |&(run, stone): &(Line, At)| run.points().any(|point| at(point) == stone);
    Ok(if holds(Slip::ZeroBased) {
        Some(Mistake::ZeroBased)
    } else if holds(Slip::Swapped) {
        Some(Mistake::SwappedPlace)
    } else if five.direction == Direction::UpRight && holds(Slip::RisingTop) {
        Some(Mistake::RisingStart)
    } else if count(same_way, Slip::LaterStone) == 2
        && other_ways.iter().flatten().all(is_on_the_run)
    {
        Some(Mistake::WrongStone)
    } else if [Slip::Row, Slip::Column].into_iter().any(|slip| count(same_way, slip) == 2)
        && other_ways.iter().all(Option::is_some)
    {
        Some(Mistake::OneCoordinate)
    } else {
        None
    })
}

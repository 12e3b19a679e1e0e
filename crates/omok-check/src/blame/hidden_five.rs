//! Names the mistake of a solution that finds a five alone, but gets it wrong among other stones.

use std::ops::Range;

use omok::{Direction, Line};

use super::{
    mistake::{Diagnosed, Mistake},
    reading::Said,
    runner::Trial,
    trials::Trials,
};
use crate::{
    error::Result,
    grid::{Grid, Landing},
    pen::Pen,
    stones::{At, Stone, at, distance, stones_of, stones_on},
};

pub(super) fn diagnose(trials: &mut Trials<'_>, failed: &Trial, run: Line) -> Diagnosed {
    let (grid, five, own) = (trials.grid(), Pen::of(run), stones_of(run));
    let mut others = stones_on(failed.board());
    others.retain(|stone| !own.contains(stone));
    let mut overlines = failed.board().misses(trials.task().rule);
    overlines.retain(|run| run.length() > 5);
    let in_overline = |stone: &Stone| {
        overlines.iter().any(|line| line.points().any(|point| at(point) == stone.0))
    };
    let is_missed = failed.said == Said::Nobody;
    if others.iter().all(in_overline) {
        return by_overlines(trials, five, &overlines, is_missed);
    }
    let is_earlier_in_line = |place: At| (-grid.size..0).any(|steps| five.at(steps) == place);
    let is_stale =
        |place: At| is_earlier_in_line(place) && others.iter().any(|stone| stone.0 == place);
    let ends = [five.at(-1), five.at(run.length().into())];
    let lands = |land: Landing| {
        ends.iter().any(|&end| !grid.has(end) && others == [(land(grid, end), five.color)])
    };
    let name =
        if failed.said.winner() == Some(five.color) && failed.said.stone().is_some_and(is_stale) {
            Mistake::StaleStart
        } else if is_missed && lands(Grid::wrapped) {
            Mistake::NegativeSixth
        } else if is_missed && (lands(Grid::spilled) || lands(Grid::spilled_down)) {
            Mistake::RowWrap
        } else if is_missed && others.iter().all(|stone| ends.contains(&stone.0)) {
            Mistake::BlockedFive
        } else if is_missed && is_crossed(grid, five, &others) {
            return Ok(gives_up_crossed_stones(trials, five)?.then_some(Mistake::RunCrossing));
        } else {
            return Ok(None);
        };
    // Each of these names blames the exact place of the other stones. So the name is given only if
    // the solution passes once they are moved two lines away.
    let aside = |lines: i32| {
        let shift = |&(at, color): &Stone| (five.from(at).aside(lines).origin, color);
        own.iter().copied().chain(others.iter().map(shift)).collect::<Vec<_>>()
    };
    Ok(trials.all_pass([aside(2), aside(-2)])?.then_some(name))
}

/// Whether the other stones all belong to runs that pass through a stone of the five.
fn is_crossed(grid: Grid, five: Pen, others: &[Stone]) -> bool {
    let has = |stone: &Stone| others.contains(stone);
    let ways = (0..5).flat_map(|steps| five.ahead(steps).crossing());
    let arm = |way: Pen, sign: i32| {
        (1..grid.size).map(move |steps| (way.at(sign * steps), five.color)).take_while(has)
    };
    let crossing: Vec<_> = ways.flat_map(|way| arm(way, 1).chain(arm(way, -1))).collect();
    others.iter().all(|stone| crossing.contains(stone))
}

/// Whether the solution misses a five because another run crosses it. A solution that looks at the
/// wrong point for a sixth stone is fooled by a crossing too. It is ruled out here: it would let a
/// six win, or fail for only one pair of directions.
fn gives_up_crossed_stones(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let fives = Direction::ALL.map(|way| trials.grid().central(way, five.color));
    let mut pairs = 0;
    for five in fives {
        if !trials.passes(&five.run(6))? || !trials.passes(&five.run(5))? {
            return Ok(false);
        }
        for way in five.crossing() {
            let three_through = |steps| way.from(five.at(steps)).ahead(-1).run(3);
            let crossed = [five.run(5), three_through(0), three_through(4)].concat();
            pairs += usize::from(trials.says(&crossed)? == Said::Nobody);
        }
    }
    Ok(pairs >= 2)
}

fn by_overlines(
    trials: &mut Trials<'_>,
    five: Pen,
    overlines: &[Line],
    is_missed: bool,
) -> Diagnosed {
    // First see whether a six far from the five is enough to hide it, before it or after it. A six
    // of the five's own colour and direction is tried first, because only then is it known which of
    // the two a program meets first: it scans down and to the right.
    let (task, grid) = (trials.task(), trials.grid());
    let far = |pen: Pen, corner: usize| {
        let (row, col) = grid.corners(pen, 8)[corner].at(1);
        pen.from((row.clamp(1, grid.last() - 1), col.clamp(1, grid.last() - 1)))
    };
    let are_apart = |six: Pen, five: Pen| {
        (0..6).all(|of_six| (0..5).all(|of_five| distance(six.at(of_six), five.at(of_five)) > 1))
    };
    let (shown, mut anywhere) = (Pen::of(overlines[0]), false);
    for six in [five, five.colored(shown.color), shown] {
        let (before, after) = ((far(six, 0), far(five, 3)), (far(six, 3), far(five, 0)));
        if task.is_won(&before.0.run(6)) {
            continue;
        } else if !are_apart(before.0, before.1) || !are_apart(after.0, after.1) {
            // The board is too small to tell a six that is anywhere from one that is near.
            return Ok(None);
        }
        let mut hides = |(six, five): (Pen, Pen)| -> Result<bool> {
            let with = |length| [six.run(length), five.run(5)].concat();
            Ok(!trials.passes(&with(6))? && trials.passes(&with(4))?)
        };
        match (hides(before)?, hides(after)?) {
            (true, false) => return Ok(is_missed.then_some(Mistake::OverlineBefore)),
            (false, true) => return Ok(Some(Mistake::OverlineAfter)),
            (in_both_places, _) => anywhere |= in_both_places,
        }
    }
    let meets = |line: &Line, along: Pen, steps: Range<i32>| {
        line.points().any(|point| steps.clone().any(|step| along.at(step) == at(point)))
    };
    let all = |holds: &dyn Fn(&Line) -> bool| overlines.iter().all(holds);
    let is_parallel = all(&|line| line.direction() == five.direction);
    Ok(if !is_missed {
        None
    } else if anywhere {
        Some(Mistake::OverlineBefore)
    } else if all(&|line| meets(line, five, 0..5)) {
        Some(Mistake::OverlineCrossing)
    } else if is_parallel && all(&|line| meets(line, five, -grid.size..grid.size)) {
        Some(Mistake::OverlineInLine)
    } else {
        let is_near = all(&|line| (-3..=3).any(|lines| meets(line, five.aside(lines), -2..7)));
        (is_parallel && is_near).then_some(Mistake::OverlineBeside)
    })
}

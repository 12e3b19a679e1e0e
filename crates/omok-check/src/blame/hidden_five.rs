//! Names the mistake of a solution that finds a five alone, but gets it wrong among other stones.

use std::ops::Range;

use omok::{Direction, Line, Rule};

use super::{
    mistake::{Diagnosed, Mistake},
    reading::Said,
    runner::Trial,
    trials::Trials,
};
use crate::{
    error::Result,
    pen::Pen,
    problem::{self, At, SIZE, Stone, at, on_board},
    stones::{spilled, spilled_down, wrapped},
};

pub(super) fn diagnose(trials: &mut Trials<'_>, failed: &Trial, five: Pen) -> Diagnosed {
    let mut others = problem::stones(&failed.board);
    others.retain(|stone| !five.run(5).contains(stone));
    let overlines = failed.board.misses(Rule::Standard);
    let in_overline = |stone: &Stone| {
        overlines.iter().any(|line| line.points().any(|point| at(point) == stone.0))
    };
    let is_missed = failed.said == Said::Nobody;
    if others.iter().all(in_overline) {
        return by_overlines(trials, five, &overlines, is_missed);
    }
    let is_earlier_in_line = |place: At| (-SIZE..0).any(|steps| five.at(steps) == place);
    let is_stale =
        |place: At| is_earlier_in_line(place) && others.iter().any(|stone| stone.0 == place);
    let ends = [five.at(-1), five.at(5)];
    let lands = |land: fn(At) -> At| {
        ends.iter().any(|&end| !on_board(end) && others == [(land(end), five.color)])
    };
    let name = if failed.said.stone(five.color).is_some_and(is_stale) {
        Mistake::StaleStart
    } else if is_missed && lands(wrapped) {
        Mistake::NegativeSixth
    } else if is_missed && (lands(spilled) || lands(spilled_down)) {
        Mistake::RowWrap
    } else if is_missed && others.iter().all(|stone| ends.contains(&stone.0)) {
        Mistake::BlockedFive
    } else if is_missed && is_crossed(five, &others) {
        return Ok(gives_up_crossed_stones(trials, five)?.then_some(Mistake::RunCrossing));
    } else {
        return Ok(None);
    };
    // Each of these names blames the exact place of the other stones. So the name is given only if
    // the solution passes once they are moved two lines away.
    let aside = |lines: i32| {
        let shift = |&(at, color): &Stone| (five.from(at).aside(lines).origin, color);
        five.run(5).into_iter().chain(others.iter().map(shift)).collect::<Vec<_>>()
    };
    Ok(trials.all_pass([aside(2), aside(-2)])?.then_some(name))
}

/// Whether the other stones all belong to runs that pass through a stone of the five.
fn is_crossed(five: Pen, others: &[Stone]) -> bool {
    let has = |stone: &Stone| others.contains(stone);
    let ways = (0..5).flat_map(|steps| five.ahead(steps).crossing());
    let arm = |way: Pen, sign: i32| {
        (1..SIZE).map(move |steps| (way.at(sign * steps), five.color)).take_while(has)
    };
    let crossing: Vec<_> = ways.flat_map(|way| arm(way, 1).chain(arm(way, -1))).collect();
    others.iter().all(|stone| crossing.contains(stone))
}

/// Whether the solution misses a five because another run crosses it. A solution that looks at the
/// wrong point for a sixth stone is fooled by a crossing too. It is ruled out here: it would let a
/// six win, or fail for only one pair of directions.
fn gives_up_crossed_stones(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let fives = Direction::ALL.map(|way| Pen::central(way, five.color));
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
    let far = |pen: Pen, corner: usize| {
        let (row, col) = pen.corners(8)[corner].at(1);
        pen.from((row.clamp(1, SIZE - 2), col.clamp(1, SIZE - 2)))
    };
    let (shown, mut anywhere) = (Pen::of(overlines[0]), false);
    for six in [five, five.colored(shown.color), shown] {
        let mut hides = |six: Pen, five: Pen| -> Result<bool> {
            let with = |length| [six.run(length), five.run(5)].concat();
            Ok(!trials.passes(&with(6))? && trials.passes(&with(4))?)
        };
        match (hides(far(six, 0), far(five, 3))?, hides(far(six, 3), far(five, 0))?) {
            (true, false) => return Ok(is_missed.then_some(Mistake::OverlineBefore)),
            (false, true) => return Ok(Some(Mistake::OverlineAfter)),
            (before, _) => anywhere |= before,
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
    } else if is_parallel && all(&|line| meets(line, five, -SIZE..SIZE)) {
        Some(Mistake::OverlineInLine)
    } else {
        let is_near = all(&|line| (-3..=3).any(|lines| meets(line, five.aside(lines), -2..7)));
        (is_parallel && is_near).then_some(Mistake::OverlineBeside)
    })
}

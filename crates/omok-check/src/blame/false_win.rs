//! Names the mistake of a solution that claims a win on a board that has none.

use omok::Direction;

use super::{
    mistake::{Diagnosed, Mistake},
    reading::Said,
    trials::Trials,
};
use crate::{
    pen::Pen,
    problem::{At, Stone},
    stones::{centred, in_inner_corners, on_rim, spilled, spilled_down, wrapped},
};

pub(super) fn diagnose(trials: &mut Trials<'_>, said: Said, stones: &[Stone]) -> Diagnosed {
    if !matches!(said, Said::Win(winner, _) if stones.iter().any(|stone| stone.1 == winner)) {
        return Ok(None);
    }
    let (straight, length) = (as_run(stones, |at| at), stones.len());
    let only_here = trials.passes(&centred(stones))?;
    Ok(match straight {
        Some(run) if length >= 6 => {
            let six = Pen::central(run.direction, run.color).run(6);
            if !only_here {
                Some(if trials.passes(&six)? { Mistake::LongOverline } else { Mistake::Overline })
            } else {
                let touches_rim = stones.iter().any(|stone| on_rim(stone.0));
                (length == 6 && touches_rim && trials.all_pass(in_inner_corners(stones))?)
                    .then_some(Mistake::OverlineAtEdge)
            }
        }
        Some(_) => (length == 4 && !only_here).then_some(Mistake::FourWins),
        None if length == 5 && as_run(stones, wrapped).is_some() => Some(Mistake::NegativeFive),
        None if length == 5
            && as_run(stones, spilled).or(as_run(stones, spilled_down)).is_some() =>
        {
            Some(Mistake::RowWrap)
        }
        None => ((3..=5).contains(&length) && !only_here).then_some(Mistake::BrokenFive),
    })
}

/// Finds a line along which the stones form one unbroken run. `land` maps each point of the line
/// onto the board, so that a run can also be found that wraps around an edge.
fn as_run(stones: &[Stone], land: fn(At) -> At) -> Option<Pen> {
    let mut pens = stones.iter().flat_map(|&(origin, color)| {
        Direction::ALL.map(|direction| Pen { origin, direction, color })
    });
    pens.find(|pen| {
        pen.run(stones.len() as i32).iter().all(|&(at, color)| stones.contains(&(land(at), color)))
    })
}

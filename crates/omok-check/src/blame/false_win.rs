//! Names the mistake of a solution that claims a win on a board that has none.

use omok::Direction;

use super::{
    mistake::{Diagnosed, Mistake},
    runner::Trial,
    trials::Trials,
};
use crate::{
    Group,
    error::Result,
    grid::{Grid, Landing},
    pen::Pen,
    stones::Stone,
};

pub(super) fn diagnose(trials: &mut Trials<'_>, failed: &Trial, stones: &[Stone]) -> Diagnosed {
    if !stones.iter().any(|stone| Some(stone.1) == failed.said.winner()) {
        return Ok(None);
    }
    let (grid, length) = (trials.grid(), stones.len());
    if failed.group == Group::Blocked {
        let blocked = failed.board().misses(trials.task().rule)[0];
        let is_five_and_its_ends = length == 7;
        let is_its_win = failed.said.winner() == Some(blocked.color());
        return Ok((is_five_and_its_ends && is_its_win).then_some(Mistake::BlockedWins));
    }
    let only_here = trials.passes(&grid.centred(stones))?;
    Ok(match as_run(grid, stones, |_, at| at) {
        Some(run) if length >= 6 => Some(overline(trials, run, length as i32, only_here)?),
        Some(_) => (length == 4 && !only_here).then_some(Mistake::FourWins),
        None if wraps(trials, stones, Grid::wrapped)? => Some(Mistake::NegativeFive),
        None if wraps(trials, stones, Grid::spilled)?
            || wraps(trials, stones, Grid::spilled_down)? =>
        {
            Some(Mistake::RowWrap)
        }
        None => ((3..=5).contains(&length) && !only_here).then_some(Mistake::BrokenFive),
    })
}

/// Names the mistake of a solution that lets this run of six or more win.
fn overline(trials: &mut Trials<'_>, run: Pen, length: i32, only_here: bool) -> Result<Mistake> {
    let grid = trials.grid();
    let six = grid.central(run.direction, run.color).run(6);
    Ok(if length > 6 && !only_here && trials.passes(&six)? {
        Mistake::LongOverline
    } else if length == 6
        && only_here
        && grid.touches_rim(&run.run(6))
        && trials.all_pass(grid.inner_places(run, 6))?
    {
        Mistake::OverlineAtEdge
    } else {
        Mistake::Overline
    })
}

/// Whether the stones are a five that runs over an edge, and that is why they win. It is if the solution
/// passes once either part is drawn back from the edge.
fn wraps(trials: &mut Trials<'_>, stones: &[Stone], land: Landing) -> Result<bool> {
    let grid = trials.grid();
    let Some(five) = as_run(grid, stones, land).filter(|_| stones.len() == 5) else {
        return Ok(false);
    };
    let before_edge = (0..5).take_while(|&steps| grid.has(five.at(steps))).count();
    let with_gap = format!("{}.{}", "x".repeat(before_edge), "x".repeat(5 - before_edge));
    let landed = |pen: Pen| -> Vec<Stone> {
        pen.draw(&with_gap).into_iter().map(|(at, color)| (land(grid, at), color)).collect()
    };
    trials.all_pass([five.ahead(-1), five].map(landed))
}

/// Finds a line along which the stones form one unbroken run. `land` maps each point of the line
/// onto the board, so that a run can also be found that wraps around an edge.
fn as_run(grid: Grid, stones: &[Stone], land: Landing) -> Option<Pen> {
    let mut pens = stones.iter().flat_map(|&(origin, color)| {
        Direction::ALL.map(|direction| Pen { origin, direction, color })
    });
    let is_there = |&(at, color): &Stone| stones.contains(&(land(grid, at), color));
    pens.find(|pen| pen.run(stones.len() as i32).iter().all(is_there))
}

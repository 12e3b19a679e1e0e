//! Names the mistake of a solution that gets a five wrong with no other stone on the board.

use omok::{Color, Direction};

use super::{
    mistake::{Diagnosed, Mistake},
    picture::Mark,
    reading::Said,
    runner::Trial,
    trials::Trials,
};
use crate::{
    Group,
    error::Result,
    pen::Pen,
    problem::{At, Stone, on_board},
    stones::{in_inner_corners, on_rim},
};

pub(super) fn diagnose(trials: &mut Trials<'_>, said: Said, five: Pen) -> Diagnosed {
    let central = Pen::central(five.direction, five.color);
    let in_black = |pen: Pen| pen.colored(Color::Black).run(5);
    // Black's five may crash in a corner. That would be a second mistake, so it is let pass here.
    if five.color == Color::White
        && trials.all_pass([five, central].map(in_black))?
        && trials.all(five.corners(5).map(in_black), |it| it.passed() || it.crashed())?
    {
        Ok(Some(Mistake::WhiteFive))
    } else if said == Said::Nobody && skips_some_lines(trials, five)? {
        Ok(Some(Mistake::PartOfBoard))
    } else if trials.passes(&central.run(5))? {
        let touches_rim = on_rim(five.at(0)) || on_rim(five.at(4));
        // A solution that looks at the wrong point for a sixth stone may fail first at the edge
        // too. Sixes in the middle of the board rule that out.
        let sixes = Direction::ALL.map(|way| Pen::central(way, five.color).run(6));
        let is_edge = touches_rim
            && said == Said::Nobody
            && trials.all_pass(inside(five))?
            && trials.all_pass(sixes)?;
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

fn wins(trials: &mut Trials<'_>, stones: Vec<Stone>) -> Result<bool> {
    Ok(matches!(trials.says(&stones)?, Said::Win(..)))
}

/// The same five at places all over the board but off its edge. The nearest places come first.
fn inside(five: Pen) -> impl Iterator<Item = Vec<Stone>> {
    let is_inside = |pen: &Pen| !on_rim(pen.at(0)) && !on_rim(pen.at(4));
    let distance =
        |pen: &Pen| (pen.origin.0 - five.origin.0).abs() + (pen.origin.1 - five.origin.1).abs();
    let mut near: Vec<_> = five.places(5).filter(is_inside).collect();
    near.sort_by_key(distance);
    let spread = near.clone().into_iter().step_by(29);
    near.into_iter()
        .take(3)
        .chain(spread)
        .map(|pen| pen.run(5))
        .chain(in_inner_corners(&five.run(5)))
}

/// Whether the solution finds fives of this direction in some places, and misses them in others
/// that are not at the edge.
fn skips_some_lines(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let along_its_line = [-1, 1].map(|steps| five.ahead(steps).run(5));
    let is_inside = |stones: &Vec<Stone>| stones.iter().all(|it| on_board(it.0) && !on_rim(it.0));
    let places = along_its_line.into_iter().chain([five.run(5)]).chain(inside(five));
    let is_found = |mark: &Mark| {
        mark.passed() && mark.five.is_some_and(|other| other.direction == five.direction)
    };
    // If shorter runs win anywhere, the solution miscounts, and does not skip lines.
    if !trials.picture.passes(|mark| mark.group == Group::NoFive && mark.said != Said::Other)
        || !trials.picture.marks.iter().any(is_found)
    {
        return Ok(false);
    }
    let is_missed = !trials.all(places.filter(is_inside), |it| it.said != Said::Nobody)?;
    let corners = five.corners(5).map(|pen| pen.run(5));
    Ok(is_missed && !trials.all(inside(five).chain(corners), |trial| !trial.passed())?)
}

fn lacks_direction(trials: &mut Trials<'_>, five: Pen) -> Result<bool> {
    let corners =
        five.corners(5).into_iter().chain([five.colored(!five.color)]).map(|pen| pen.run(5));
    let others = five.crossing().map(|other| Pen::central(other.direction, five.color).run(5));
    Ok(trials.all(corners.chain(inside(five)), |trial| trial.said == Said::Nobody)?
        && !trials.all(others, |trial| !trial.passed())?)
}

/// Names the mistake of a solution that reports the right winner with the wrong stone. Each name
/// predicts which stone is reported, and is given only if that holds for fives elsewhere too.
fn misplaced(trials: &mut Trials<'_>, five: Pen) -> Diagnosed {
    let elsewhere = [five, five.from((five.origin.0 - 4, five.origin.1 + 5)).colored(!five.color)];
    let others: Vec<_> =
        five.crossing().map(|other| Pen::central(other.direction, five.color)).collect();
    let mut reports = |pens: &[Pen], is_it: &dyn Fn(Pen, At) -> bool| -> Result<usize> {
        let mut count = 0;
        for &pen in pens {
            let Trial { said, .. } = trials.probe(&pen.run(5))?;
            count += usize::from(said.stone(pen.color).is_some_and(|stone| is_it(pen, stone)));
        }
        Ok(count)
    };
    let one_less = |pen: Pen, stone: At| stone == (pen.origin.0 - 1, pen.origin.1 - 1);
    let swapped = |pen: Pen, stone: At| stone == (pen.origin.1, pen.origin.0);
    let own_stone = |pen: Pen, stone: At| (0..5).any(|steps| pen.at(steps) == stone);
    let later_stone = |pen: Pen, stone: At| stone != pen.origin && own_stone(pen, stone);
    let of_top = |pen: Pen, stone: At| {
        [pen.at(4), (pen.at(4).0, pen.origin.1), (pen.origin.0, pen.at(4).1)].contains(&stone)
    };

    // Two of the other three directions are enough, since one may have a mistake of its own.
    Ok(if reports(&elsewhere, &one_less)? == 2 && reports(&others, &one_less)? >= 2 {
        Some(Mistake::ZeroBased)
    } else if reports(&elsewhere, &swapped)? == 2 && reports(&others, &swapped)? >= 2 {
        Some(Mistake::SwappedPlace)
    } else if five.direction == Direction::UpRight
        && reports(&elsewhere, &of_top)? == 2
        && reports(&others, &|pen, stone| stone == pen.origin)? >= 2
    {
        Some(Mistake::RisingStart)
    } else if reports(&elsewhere, &later_stone)? == 2
        && reports(&others, &|pen, stone| !own_stone(pen, stone))? == 0
    {
        Some(Mistake::WrongStone)
    } else {
        None
    })
}

//! Names a mistake in a solution's search, from the shrunk board and what was said about it.
//!
//! Each name is a claim about the solution, and is given only after trying the boards that would
//! refute it. A false name is worse than none.

use omok::{Color, Direction};

use super::{
    false_win, hidden_five, lone_run,
    mistake::{Diagnosed, Mistake},
    reading::Said,
    runner::{Behaviour, Trial},
    trials::Trials,
};
use crate::{
    Group, Run, Verdict,
    error::Result,
    stones::{At, Stone, distance, stones_on},
};

/// What runtimes say of an index outside its array.
const BAD_INDEX_SIGNS: [&str; 5] =
    ["IndexError", "IndexOutOf", "out of bounds", "out of range", "out_of_range"];

/// What Python and JavaScript say of a variable that has no value yet.
const UNKNOWN_NAME_SIGNS: [&str; 3] = ["NameError:", "UnboundLocalError:", "ReferenceError:"];

/// What a trace shows when the first or last of no results is taken.
const EMPTY_LIST_SIGNS: [&str; 5] = ["[0]", "[-1]", "empty", "length 0", "len is 0"];

pub(super) fn diagnose(trials: &mut Trials<'_>, failed: &Trial) -> Diagnosed {
    let stones = stones_on(failed.board());
    if stones.is_empty() && passes_any_stone(trials)? {
        return Ok(Some(Mistake::EmptyBoard));
    } else if depends_on_counts(trials, &stones)? {
        return Ok(Some(Mistake::StoneCount));
    } else if failed.crashed() {
        return Ok(match crash(trials, failed, &stones)? {
            // If the unknown name is an answer that is only set when there is a five, then "no
            // winner" tells the student more.
            Some(Mistake::NoWinner) => Some(Mistake::NoWinner),
            _ if has_unknown_name(&failed.run) => Some(Mistake::UnknownName),
            other => other,
        });
    } else if always_says_the_same(trials, failed) {
        return Ok(Some(Mistake::SameAnswer));
    }
    match failed.winning {
        None if stones.is_empty() => {
            Ok(lacks_only_zero(trials, failed)?.then_some(Mistake::NoWinner))
        }
        None => false_win::diagnose(trials, failed, &stones),
        Some(run) if stones.len() == run.length().into() => {
            lone_run::diagnose(trials, failed.said, run)
        }
        Some(run) => hidden_five::diagnose(trials, failed, run),
    }
}

pub(super) fn has_bad_index(run: &Run) -> bool {
    BAD_INDEX_SIGNS.iter().any(|sign| run.stderr.contains(sign))
}

pub(super) fn has_unknown_name(run: &Run) -> bool {
    UNKNOWN_NAME_SIGNS.iter().any(|sign| run.stderr.contains(sign))
}

/// Whether the solution fails because Black and White have unequal numbers of stones. It does if
/// lone stones that even out the numbers make it pass, while the same stones in the other colour do
/// not.
fn depends_on_counts(trials: &mut Trials<'_>, stones: &[Stone]) -> Result<bool> {
    let black = stones.iter().filter(|stone| stone.1 == Color::Black).count();
    let white = stones.len() - black;
    let is_odd = |&(row, col): &At| row % 2 == 1 && col % 2 == 1;
    let is_apart = |&at: &At| stones.iter().all(|stone| distance(stone.0, at) > 2);
    let places: Vec<_> = trials.grid().points().filter(is_odd).filter(is_apart).collect();
    // In a game, Black has as many stones as White or one more.
    for lead in [0, 1] {
        let (fewer, count) = if black > white + lead {
            (Color::White, black - white - lead)
        } else {
            (Color::Black, white + lead - black)
        };
        if count == 0 || count > places.len() {
            continue;
        }
        let with = |places: &[At], color| {
            stones.iter().copied().chain(places.iter().map(|&at| (at, color))).collect::<Vec<_>>()
        };
        let (first, last) = (&places[..count], &places[places.len() - count..]);
        if trials.all_pass([with(first, fewer), with(last, fewer)])?
            && trials.all([with(first, !fewer), with(last, !fewer)], |trial| !trial.passed())?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a solution that fails the empty board passes once there is any single stone on it.
fn passes_any_stone(trials: &mut Trials<'_>) -> Result<bool> {
    let last = trials.grid().last();
    let places = [(last / 2, last / 2), (3, last - 4), (0, 0), (last, last)];
    trials.all_pass(places.into_iter().flat_map(|at| Color::ALL.map(|color| vec![(at, color)])))
}

/// Whether the solution gave the same answer to every board of the suite, lone fives included.
fn always_says_the_same(trials: &Trials<'_>, failed: &Trial) -> bool {
    let (picture, behaviour) = (trials.picture, Behaviour::of(&failed.run));
    let mut answered = picture.singles().filter(|mark| mark.verdict != Verdict::RuntimeError);
    let lone_fives = answered.clone().filter(|mark| matches!(mark.group, Group::LoneFive(..)));
    !failed.run.tokens().is_empty()
        && lone_fives.count() >= Color::ALL.len() * Direction::ALL.len()
        && answered.all(|mark| match failed.said {
            Said::Other => mark.behaviour == behaviour,
            said => mark.said == said,
        })
}

/// Whether the solution's only fault is that it does not print 0. It must find fives in every
/// corner, and treat other boards without a five just as it treated the empty one.
fn lacks_only_zero(trials: &mut Trials<'_>, on_empty_board: &Trial) -> Result<bool> {
    let grid = trials.grid();
    let five = grid.central(Direction::Right, Color::Black);
    let behaviour = Behaviour::of(&on_empty_board.run);
    let is_alike = |trial: &Trial| Behaviour::of(&trial.run) == behaviour;
    // Any win will do here, since a second mistake may make the reported stone wrong.
    let mut fives = [&[five][..], &grid.corners(five, 5)].concat();
    if on_empty_board.crashed() {
        // The crash may come halfway through the search, between two directions.
        fives.extend(Direction::ALL.map(|way| grid.central(way, Color::Black)));
    }
    let fives = fives.into_iter().map(|five| five.run(5));
    // The full board rules out a solution that takes five empty points for a five.
    Ok(trials.all(fives, |trial| matches!(trial.said, Said::Win(..)) && !is_alike(trial))?
        && trials.all([five.run(1), five.run(3), grid.full_without_five()], is_alike)?)
}

fn crash(trials: &mut Trials<'_>, failed: &Trial, stones: &[Stone]) -> Diagnosed {
    let (grid, stderr) = (trials.grid(), &failed.run.stderr);
    let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    // In JavaScript a bad index gives `undefined`, and in C it gives a signal with no message.
    let may_be_bad_index = has_bad_index(&failed.run) || stderr.is_empty() || says(&["undefined"]);
    let is_near_edge = |at: i32| !(5..grid.size - 5).contains(&at);
    Ok(if stones.is_empty() {
        // A scan that runs one row too far also crashes only where it finds no five.
        let early_five = grid.central(Direction::Right, Color::Black).from((1, 1)).run(5);
        if (!may_be_bad_index || says(&EMPTY_LIST_SIGNS)) && lacks_only_zero(trials, failed)? {
            Some(Mistake::NoWinner)
        } else {
            // A program that crashes on every board has more likely misread its input.
            (has_bad_index(&failed.run) && trials.passes(&early_five)?)
                .then_some(Mistake::OutsideArray)
        }
    } else if may_be_bad_index
        && stones.iter().any(|&((row, col), _)| is_near_edge(row) || is_near_edge(col))
        && trials.passes(&grid.centred(stones))?
    {
        Some(Mistake::EdgeFive)
    } else {
        has_bad_index(&failed.run).then_some(Mistake::OutsideArray)
    })
}

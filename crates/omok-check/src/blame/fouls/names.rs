//! Decides whether the mistake that a shrunk position suggests is the finder's own.
//!
//! Shrinking has shown that the finder needs each of the position's lines to go wrong. It remains to
//! show that it is right once the one feature that the name speaks of is taken away.

use omok::{Analysis, Color, Line, Made};

use super::suspect::{Misjudged, suspect};
use crate::{
    blame::{
        logic::{has_bad_index, has_unknown_name},
        mistake::{Diagnosed, Mistake},
        reading::Said,
        runner::Trial,
        trials::Trials,
    },
    error::Result,
    pen::Pen,
    stones::{At, Stone, at, moved, point, stones_on},
    suite::plain_fouls,
};

/// The lines with which another is crossed, to see whether the finder counts it.
const THREE: &str = "x*x";
const FOUR: &str = "oxxx*";

pub(crate) fn diagnose(trials: &mut Trials<'_>, failed: &Trial) -> Diagnosed {
    if failed.crashed() && has_unknown_name(&failed.run) {
        return Ok(Some(Mistake::UnknownName));
    }
    // A finder that gets no plain foul right may misread the board, or number the points in its own way.
    if trials.all(plain_fouls(trials.task()), |it| !it.passed() || it.run.tokens().is_empty())? {
        return Ok(None);
    } else if failed.crashed() {
        return Ok(has_bad_index(&failed.run).then_some(Mistake::OutsideArray));
    }
    let Some(&Misjudged { point, suspect: Some(name), .. }) = failed.misjudged.first() else {
        return Ok(None);
    };
    let analysis = failed.board().analyse(trials.task().rule, Color::Black, point);
    let analysis = analysis.expect("a point that suggests a mistake is empty");
    let mut position = Position { trials, stones: stones_on(failed.board()), analysis };
    Ok(position.bears_out(name)?.then_some(name))
}

/// A shrunk position with one misjudged point.
struct Position<'a, 'b> {
    trials: &'a mut Trials<'b>,
    stones: Vec<Stone>,
    analysis: Analysis,
}

impl Position<'_, '_> {
    fn bears_out(&mut self, name: Mistake) -> Result<bool> {
        // Only a false three is explained by stones away from the point's own lines.
        if name != Mistake::FalseThree && !self.has_only_its_lines()
            || self.needs_its_place(name)?
        {
            return Ok(false);
        }
        match name {
            Mistake::FourTwice => self.allows_it_closed(self.analysis.made[0].0),
            Mistake::FoursInLine => self.finds_each_four(),
            Mistake::SplitThree => self.finds_them_unbroken(),
            Mistake::FalseThree => self.only_lacks_the_recursion(),
            Mistake::OverlineAllowed => self.looks_along(&Made::Miss),
            Mistake::FiveForbidden => self.looks_along(&Made::Win),
            _ => Ok(true),
        }
    }

    fn at(&self) -> At {
        at(self.analysis.point)
    }

    /// A pen in the middle of the board, in the direction of a line.
    fn in_the_middle(&self, line: Line) -> Pen {
        let middle = self.trials.grid().size / 2;
        Pen::of(line).from((middle, middle))
    }

    /// Whether the finder is right about one point of a board. It is not asked about one that is not valid.
    fn is_right(&mut self, stones: &[Stone], at: At) -> Result<bool> {
        if !self.trials.task().is_valid(&self.trials.grid().board(stones)) {
            return Ok(false);
        }
        let trial = self.trials.probe(stones)?;
        Ok(trial.said == Said::Points && trial.misjudged.iter().all(|it| it.point != point(at)))
    }

    fn has_only_its_lines(&self) -> bool {
        let pens = || self.analysis.made.iter().map(|&(line, _)| Pen::of(line));
        self.stones.iter().all(|stone| pens().any(|pen| pen.passes(stone.0)))
    }

    /// Whether the finder is right about the same shape in the middle of the board. Its mistake is then
    /// one of bounds.
    fn needs_its_place(&mut self, name: Mistake) -> Result<bool> {
        let (task, grid) = (self.trials.task(), self.trials.grid());
        let mut stones = grid.centred(&[&self.stones[..], &[(self.at(), Color::Black)]].concat());
        let (at, _) = stones.pop().expect("the point was added to the stones");
        let analysis = grid.board(&stones).analyse(task.rule, Color::Black, point(at));
        Ok(analysis.as_ref().and_then(suspect) == Some(name) && self.is_right(&stones, at)?)
    }

    /// Whether the finder is right once a white stone closes either end of the line.
    fn allows_it_closed(&mut self, line: Line) -> Result<bool> {
        for end in [-1, line.length().into()].map(|steps| Pen::of(line).at(steps)) {
            let closed = [&self.stones[..], &[(end, Color::White)]].concat();
            if !self.is_right(&closed, self.at())? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether each of the two fours is counted where it stands alone on its line.
    fn finds_each_four(&mut self) -> Result<bool> {
        for (four, _) in self.analysis.made.clone() {
            let is_in_it = |stone: &Stone| four.points().any(|it| at(it) == stone.0);
            let stones: Vec<_> = self.stones.iter().copied().filter(is_in_it).collect();
            let (pen, (row, col)) = (self.in_the_middle(four), self.at());
            let stones = moved(&stones, (pen.origin.0 - row, pen.origin.1 - col));
            if !self.is_right(&[stones, pen.crosswise().around(FOUR)].concat(), pen.origin)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the two threes are all that is on the board, and are found once their gaps are closed.
    fn finds_them_unbroken(&mut self) -> Result<bool> {
        let mut unbroken = Vec::new();
        for &(three, _) in &self.analysis.made {
            let is_stone = |it: &At| *it == self.at() || self.stones.contains(&(*it, Color::Black));
            let stones = three.points().map(at).filter(is_stone);
            let line: String = stones.map(|it| if it == self.at() { '*' } else { 'x' }).collect();
            unbroken.extend(Pen::of(three).from(self.at()).around(&line));
        }
        Ok(unbroken.len() == self.stones.len() && self.is_right(&unbroken, self.at())?)
    }

    /// Whether the finder knows all that it would need to see through the false three. It must not count
    /// the three once that is closed. It must also forbid the completing points when the stone has been
    /// played and it is asked about them.
    fn only_lacks_the_recursion(&mut self) -> Result<bool> {
        let played = [&self.stones[..], &[(self.at(), Color::Black)]].concat();
        for (three, made) in self.analysis.made.clone() {
            let Made::FalseThree(ends) = made else { continue };
            for end in ends {
                if !self.is_right(&played, at(end))? {
                    return Ok(false);
                }
            }
            return self.allows_it_closed(three);
        }
        Ok(false)
    }

    /// Whether the finder sees threes or fours in the direction of the overline, or of the five.
    fn looks_along(&mut self, run: &Made) -> Result<bool> {
        let found = self.analysis.made.iter().find(|(_, made)| made == run);
        let Some(pen) = found.map(|&(line, _)| self.in_the_middle(line)) else { return Ok(false) };
        for line in [THREE, FOUR] {
            if self
                .is_right(&[pen.around(line), pen.crosswise().around(line)].concat(), pen.origin)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

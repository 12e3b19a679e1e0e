//! The points that a finder has got wrong, and the mistake that each one's analysis suggests.

use std::collections::BTreeSet;

use omok::{Analysis, Board, Color, Foul, Line, Made, Point, Ruling};

use crate::{Task, blame::mistake::Mistake};

/// A point on which a finder and the rules disagree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Misjudged {
    /// The point.
    pub point: Point,
    /// Whether the finder forbids it. The rules do the opposite.
    pub is_printed: bool,
    /// The mistake that would explain it. That becomes a name only after shrinking and further trials.
    pub(crate) suspect: Option<Mistake>,
}

/// The misjudged points. Those that suggest a mistake come first.
pub(crate) fn misjudged(task: Task, board: &Board, printed: &BTreeSet<Point>) -> Vec<Misjudged> {
    let right = task.fouls(board).collect();
    let of = |&point| {
        let suspect = board.analyse(task.rule, Color::Black, point).as_ref().and_then(suspect);
        Misjudged { point, is_printed: printed.contains(&point), suspect }
    };
    let mut all: Vec<_> = printed.symmetric_difference(&right).map(of).collect();
    all.sort_by_key(|it| it.suspect.is_none());
    all
}

/// The mistake that a finder has likely made if it gets this point wrong. Unless a five or an overline
/// settles the ruling, the point must make just the lines that the mistake is about.
pub(crate) fn suspect(analysis: &Analysis) -> Option<Mistake> {
    let is_split = |(line, _): &(Line, Made)| line.length() > 3;
    match (analysis.ruling, &analysis.made[..]) {
        (Ruling::Wins, _) => Some(Mistake::FiveForbidden),
        (Ruling::Forbidden(Foul::Overline), _) => Some(Mistake::OverlineAllowed),
        (Ruling::Forbidden(Foul::DoubleFour), [(one, _), (other, _)]) => {
            (one.direction() == other.direction()).then_some(Mistake::FoursInLine)
        }
        (Ruling::Forbidden(Foul::DoubleThree), threes @ [_, _]) => {
            threes.iter().any(is_split).then_some(Mistake::SplitThree)
        }
        (Ruling::Legal, [(_, Made::StraightFour(_))]) => Some(Mistake::FourTwice),
        (Ruling::Legal, [(_, Made::Three(_)), other] | [other, (_, Made::Three(_))]) => {
            match &other.1 {
                Made::Four(_) | Made::StraightFour(_) => Some(Mistake::FourThree),
                Made::DeadThree(_) => Some(Mistake::DeadThree),
                // If an unbroken three has an end that cannot complete it, the mistake may be about that end.
                Made::FalseThree(ends) if is_split(other) || ends.len() == 2 => {
                    Some(Mistake::FalseThree)
                }
                _ => None,
            }
        }
        _ => None,
    }
}

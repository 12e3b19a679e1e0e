//! The ways in which a run can be wrong. One mistake seldom shows in several of them, so each is
//! looked into separately.

use super::{
    fouls::suspect::Misjudged,
    mistake::Mistake,
    picture::{Mark, Picture},
    reading::Said,
};
use crate::{Group, Verdict};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symptom {
    /// The program crashes, or has to be stopped.
    Crash,
    /// It prints no answer.
    NoAnswer,
    /// It names a winner on a board of this kind, which has none.
    FalseWin(Group),
    /// It says 0 of a five that stands alone.
    Missed,
    /// It names the wrong colour or stone for a five that stands alone.
    Misreported,
    /// It misjudges a board on which six or more wins.
    LongRun,
    /// It fails an input of several boards.
    Series,
    /// It misjudges a five among other stones.
    Hidden,
    /// A foul finder prints a point, or leaves one out, in a way that suggests this mistake.
    Point { is_printed: bool, suspect: Option<Mistake> },
}

impl Symptom {
    /// The symptom of a run that failed.
    pub fn of(mark: &Mark) -> Self {
        if let Some(first) = mark.misjudged.first() {
            return Self::of_point(first);
        }
        match (mark.said, mark.group, mark.winning) {
            (_, Group::Series, _) => Self::Series,
            _ if mark.verdict != Verdict::WrongAnswer => Self::Crash,
            (Said::Other, ..) => Self::NoAnswer,
            (_, Group::Empty, _) => Self::FalseWin(Group::NoFive),
            (_, group, None) => Self::FalseWin(group),
            (_, Group::WinningSix(_), _) => Self::LongRun,
            (Said::Nobody, Group::LoneFive(..), _) => Self::Missed,
            (_, Group::LoneFive(..), _) => Self::Misreported,
            _ => Self::Hidden,
        }
    }

    fn of_point(&Misjudged { is_printed, suspect, .. }: &Misjudged) -> Self {
        Self::Point { is_printed, suspect }
    }
}

/// The first failure that has none of the `known` symptoms, and cannot be put down to one of them. For
/// a foul finder, it comes with the point to look into.
pub(crate) fn first_unexplained<'a>(
    picture: &'a Picture,
    known: &[Symptom],
) -> Option<(&'a Mark, Option<&'a Misjudged>)> {
    let fails_alone = |mark: &Mark| {
        let alone = mark.winning.map(|run| Group::LoneFive(run.color(), run.direction()));
        !picture.passes(|other| Some(other.group) == alone)
    };
    let claims_false_wins = known.iter().any(|symptom| matches!(symptom, Symptom::FalseWin(_)));
    let is_explained = |mark: &Mark| match Symptom::of(mark) {
        symptom if known.contains(&symptom) => true,
        // Other stones may hold a false win, and a five that fails alone will fail among them too.
        Symptom::Hidden | Symptom::LongRun => {
            claims_false_wins && mark.said != Said::Nobody || fails_alone(mark)
        }
        _ => mark.verdict.is_over_a_limit(),
    };
    picture.marks.iter().filter(|mark| !mark.passed()).find_map(|mark| {
        let point = mark.misjudged.iter().find(|it| !known.contains(&Symptom::of_point(it)));
        (point.is_some() || !is_explained(mark)).then_some((mark, point))
    })
}

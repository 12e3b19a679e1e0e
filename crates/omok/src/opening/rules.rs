//! The opening rules, each as a table of steps.

use std::{error::Error, fmt, str::FromStr};

use crate::{
    Color::{self, Black, White},
    Move, Point, Rule,
};

/// A way to start a game that takes away Black's advantage. [`Opening`](crate::Opening) referees one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// Move 1 is in the centre, and move 3 outside the central 5×5.
    Pro,
    /// Move 1 is in the centre, and move 3 outside the central 7×7.
    LongPro,
    /// One player places three stones, and the other chooses a colour.
    Swap,
    /// As `Swap`, but the other may instead place two more and leave the choice to the first.
    Swap2,
    /// Three stones near the centre, a choice of colour, and two fifth moves on offer.
    Rif,
    /// As `Rif`, but the first player names the number of fifth moves.
    Yamaguchi,
    /// White names up to eight fifth moves with move 4, and the colours may change again.
    Soosyrv8,
    /// The colours may change after each of five moves, unless Black offers ten fifth moves.
    Taraguchi10,
}

/// One thing to be done, by whoever holds a colour at the time. The first player starts with Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub by: Color,
    pub task: Task,
    /// Other steps that the same player may start on, in place of this one and all after it.
    pub or_else: &'static [Step],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// The game's next stone, whichever colour that is.
    Place(Zone),
    Choose,
    /// How many fifth moves are to be offered, from one up to this.
    Name(u8),
    /// This many fifth moves, or else as many as were named.
    Offer(Option<u8>),
    Pick,
}

/// Where a stone may go. The numbers are the side of a square around the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Anywhere,
    Within(u8),
    Outside(u8),
}

impl Zone {
    pub(super) fn has(self, point: Point, size: u8) -> bool {
        let from_centre = point.row.abs_diff(size / 2).max(point.col.abs_diff(size / 2));
        match self {
            Self::Anywhere => true,
            Self::Within(side) => from_centre <= side / 2,
            Self::Outside(side) => from_centre > side / 2,
        }
    }
}

use Task::{Choose, Name, Offer, Pick, Place};
use Zone::{Anywhere, Outside, Within};

const fn by(by: Color, task: Task) -> Step {
    Step { by, task, or_else: &[] }
}

const CENTRE: Task = Place(Within(1));
const PRO: &[Step] = &[by(Black, CENTRE), by(White, Place(Anywhere)), by(Black, Place(Outside(5)))];
const LONG_PRO: &[Step] =
    &[by(Black, CENTRE), by(White, Place(Anywhere)), by(Black, Place(Outside(7)))];
const SWAP: &[Step] = &[
    by(Black, Place(Anywhere)),
    by(Black, Place(Anywhere)),
    by(Black, Place(Anywhere)),
    by(White, Choose),
];
const SWAP2: &[Step] = &[
    by(Black, Place(Anywhere)),
    by(Black, Place(Anywhere)),
    by(Black, Place(Anywhere)),
    Step {
        or_else: &[by(White, Place(Anywhere)), by(White, Place(Anywhere)), by(Black, Choose)],
        ..by(White, Choose)
    },
];
const RIF: &[Step] = &[
    by(Black, CENTRE),
    by(Black, Place(Within(3))),
    by(Black, Place(Within(5))),
    by(White, Choose),
    by(White, Place(Anywhere)),
    by(Black, Offer(Some(2))),
    by(White, Pick),
];
const YAMAGUCHI: &[Step] = &[
    by(Black, CENTRE),
    by(Black, Place(Within(3))),
    by(Black, Place(Within(5))),
    // The published rules set no limit on the number. Twelve fit even on the smallest board.
    by(Black, Name(12)),
    by(White, Choose),
    by(White, Place(Anywhere)),
    by(Black, Offer(None)),
    by(White, Pick),
];
const SOOSYRV_8: &[Step] = &[
    by(Black, CENTRE),
    by(Black, Place(Within(3))),
    by(Black, Place(Within(5))),
    by(White, Choose),
    by(White, Place(Anywhere)),
    by(White, Name(8)),
    by(Black, Choose),
    by(Black, Offer(None)),
    by(White, Pick),
];
const TARAGUCHI_10: &[Step] = &[
    by(Black, CENTRE),
    by(White, Choose),
    by(White, Place(Within(3))),
    by(Black, Choose),
    by(Black, Place(Within(5))),
    by(White, Choose),
    by(White, Place(Within(7))),
    Step { or_else: &[by(Black, Offer(Some(10))), by(White, Pick)], ..by(Black, Choose) },
    by(Black, Place(Within(9))),
    by(White, Choose),
];

/// The smallest board with room for every zone.
pub(super) const SMALLEST_CENTRED: u8 = 9;

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &[Self] = &[
        Self::Pro,
        Self::LongPro,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    const fn row(self) -> (&'static str, Rule, &'static [Step]) {
        match self {
            Self::Pro => ("pro", Rule::Standard, PRO),
            Self::LongPro => ("long-pro", Rule::Standard, LONG_PRO),
            Self::Swap => ("swap", Rule::Standard, SWAP),
            Self::Swap2 => ("swap2", Rule::Standard, SWAP2),
            Self::Rif => ("rif", Rule::Renju, RIF),
            Self::Yamaguchi => ("yamaguchi", Rule::Renju, YAMAGUCHI),
            Self::Soosyrv8 => ("soosyrv-8", Rule::Renju, SOOSYRV_8),
            Self::Taraguchi10 => ("taraguchi-10", Rule::Renju, TARAGUCHI_10),
        }
    }

    /// The name that `Display` writes and `parse` reads, such as `"soosyrv-8"`.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The rule set that it was made for: standard or renju.
    pub const fn usual_rule(self) -> Rule {
        self.row().1
    }

    pub(super) const fn steps(self) -> &'static [Step] {
        self.row().2
    }

    /// A rule that starts in the centre needs a board that has one.
    pub(super) fn suits(self, size: u8) -> bool {
        self.steps()[0].task != CENTRE || size % 2 == 1 && size >= SMALLEST_CENTRED
    }

    /// The index of the first of a game's moves that this rule does not allow, whatever the players
    /// chose or offered. On a board that does not suit the rule, that is the first.
    ///
    /// It is for `omok-records`, and is no stable interface.
    #[doc(hidden)]
    pub fn first_breach(self, size: u8, moves: &[Move]) -> Option<usize> {
        if self.suits(size) {
            breach(self.steps(), size, moves, 0)
        } else {
            moves.first().map(|_| 0)
        }
    }
}

/// Finds the first move that these steps do not allow. Where the steps fork, the branch that allows
/// more of the moves counts.
fn breach(steps: &[Step], size: u8, moves: &[Move], index: usize) -> Option<usize> {
    let ((step, later), &next) = (steps.split_first()?, moves.get(index)?);
    let stone_in = |zone: Zone| match next {
        Move::Play(point) if zone.has(point, size) => breach(later, size, moves, index + 1),
        _ => Some(index),
    };
    let found = match step.task {
        Place(zone) => stone_in(zone),
        Pick => stone_in(Anywhere),
        Choose | Name(_) | Offer(_) => breach(later, size, moves, index),
    }?;
    match step.or_else {
        [] => Some(found),
        other => breach(other, size, moves, index).map(|other| other.max(found)),
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for OpeningRule {
    type Err = ParseOpeningRuleError;

    fn from_str(name: &str) -> Result<Self, ParseOpeningRuleError> {
        let found = Self::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| ParseOpeningRuleError(name.into()))
    }
}

/// The text names no [`OpeningRule`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseOpeningRuleError(String);

impl fmt::Display for ParseOpeningRuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = OpeningRule::ALL.iter().map(|rule| rule.name()).collect();
        write!(f, "no opening rule is called {:?}; expected one of {}", self.0, names.join(", "))
    }
}

impl Error for ParseOpeningRuleError {}

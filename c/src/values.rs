//! C's numbers and structs, and the library's values that they stand for.

use std::ffi::{CStr, c_int};

use referee::{Color, Foul, IllegalMove, Line, Outcome, Rule};

/// A rule set: one of the constants from `OMOK_STANDARD` on.
pub type OmokRule = c_int;
/// Exactly five wins.
pub const OMOK_STANDARD: OmokRule = 0;
/// Five or more wins.
pub const OMOK_FREESTYLE: OmokRule = 1;
/// Black loses by an overline, a double-four or a double-three.
pub const OMOK_RENJU: OmokRule = 2;
/// Exactly five wins, and neither side may make a double-three.
pub const OMOK_OMOK: OmokRule = 3;
/// Five or more wins, but not a five that is blocked at both ends.
pub const OMOK_CARO: OmokRule = 4;
/// Exactly five wins, unless it is blocked at both ends.
pub const OMOK_CARO_EXACT: OmokRule = 5;

/// An empty point, no winner, or no foul.
pub const OMOK_NONE: c_int = 0;
/// Black, as a stone, a player or the winner.
pub const OMOK_BLACK: c_int = 1;
/// White, as a stone, a player or the winner.
pub const OMOK_WHITE: c_int = 2;
/// Both colours have a five.
pub const OMOK_BOTH: c_int = 3;
/// A game has filled its board.
pub const OMOK_DRAW: c_int = 4;

/// A foul: six or more in a row.
pub const OMOK_OVERLINE: u8 = 1;
/// A foul: two fours.
pub const OMOK_DOUBLE_FOUR: u8 = 2;
/// A foul: two open threes.
pub const OMOK_DOUBLE_THREE: u8 = 3;

/// A pointer that is needed is NULL.
pub const OMOK_ERROR_NULL: c_int = -1;
/// The size is not 5 to 32.
pub const OMOK_ERROR_SIZE: c_int = -2;
/// There is no such rule.
pub const OMOK_ERROR_RULE: c_int = -3;
/// A cell is not 0, 1 or 2, or a colour is not 1 or 2.
pub const OMOK_ERROR_COLOR: c_int = -4;
/// The point is off the board.
pub const OMOK_ERROR_OFF_BOARD: c_int = -5;
/// The point has a stone.
pub const OMOK_ERROR_OCCUPIED: c_int = -6;
/// `OMOK_OMOK` forbids the point.
pub const OMOK_ERROR_FORBIDDEN: c_int = -7;
/// The game has ended.
pub const OMOK_ERROR_GAME_OVER: c_int = -8;
/// There is no move to take back.
pub const OMOK_ERROR_NO_MOVE: c_int = -9;
/// A fault in omok itself.
pub const OMOK_ERROR_INTERNAL: c_int = -10;

/// A winning run, from its leftmost stone (the top one if it is vertical) to its other end.
/// Where there is none, every field is 0.
#[repr(C)]
#[derive(Default)]
#[allow(missing_docs, reason = "the struct's text explains its fields")]
pub struct OmokLine {
    pub color: c_int,
    pub row: c_int,
    pub col: c_int,
    pub end_row: c_int,
    pub end_col: c_int,
}

pub(crate) type Result<T> = std::result::Result<T, c_int>;

pub(crate) fn rule(number: OmokRule) -> Result<Rule> {
    match number {
        OMOK_STANDARD => Ok(Rule::Standard),
        OMOK_FREESTYLE => Ok(Rule::Freestyle),
        OMOK_RENJU => Ok(Rule::Renju),
        OMOK_OMOK => Ok(Rule::Omok),
        OMOK_CARO => Ok(Rule::Caro),
        OMOK_CARO_EXACT => Ok(Rule::CaroExact),
        _ => Err(OMOK_ERROR_RULE),
    }
}

pub(crate) fn color(number: c_int) -> Result<Color> {
    Color::ALL
        .into_iter()
        .find(|color| number == c_int::from(color.number()))
        .ok_or(OMOK_ERROR_COLOR)
}

pub(crate) fn line(five: Option<Line>) -> OmokLine {
    five.map_or_else(OmokLine::default, |five| OmokLine {
        color: five.color().number().into(),
        row: five.from().row.into(),
        col: five.from().col.into(),
        end_row: five.to().row.into(),
        end_col: five.to().col.into(),
    })
}

pub(crate) fn foul(foul: Foul) -> u8 {
    match foul {
        Foul::Overline => OMOK_OVERLINE,
        Foul::DoubleFour => OMOK_DOUBLE_FOUR,
        _ => OMOK_DOUBLE_THREE,
    }
}

pub(crate) fn outcome(outcome: Option<Outcome>) -> c_int {
    outcome.map_or(OMOK_NONE, |end| end.winner().map_or(OMOK_DRAW, |color| color.number().into()))
}

pub(crate) fn refusal(why: IllegalMove) -> c_int {
    match why {
        IllegalMove::GameOver => OMOK_ERROR_GAME_OVER,
        IllegalMove::OffBoard(_) => OMOK_ERROR_OFF_BOARD,
        IllegalMove::Occupied(_) => OMOK_ERROR_OCCUPIED,
        _ => OMOK_ERROR_FORBIDDEN,
    }
}

pub(crate) fn error_text(error: c_int) -> &'static CStr {
    match error {
        0.. => c"no error",
        OMOK_ERROR_NULL => c"a pointer that is needed is NULL",
        OMOK_ERROR_SIZE => c"the size is not 5 to 32",
        OMOK_ERROR_RULE => c"there is no such rule",
        OMOK_ERROR_COLOR => c"a cell is not 0, 1 or 2, or a colour is not 1 or 2",
        OMOK_ERROR_OFF_BOARD => c"the point is off the board",
        OMOK_ERROR_OCCUPIED => c"the point is occupied",
        OMOK_ERROR_FORBIDDEN => c"the point is forbidden",
        OMOK_ERROR_GAME_OVER => c"the game is over",
        OMOK_ERROR_NO_MOVE => c"there is no move to undo",
        _ => c"a fault in omok itself",
    }
}

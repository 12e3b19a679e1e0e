//! The options for reading a text, which supply what the text may leave unsaid.

use std::str::FromStr;

use omok::{Rule, Spellings};

/// The choices of whoever reads a text.
#[derive(Clone, Default, PartialEq)]
pub struct Options {
    /// The rule, whatever a record says. The reader needs it to tell whether a game has ended.
    pub rule: Option<Rule>,
    /// The board's size, for records that do not give it.
    pub size: Option<u8>,
    /// Where number pairs count from. Without a choice, that is the centre if any pair is negative,
    /// and else 0.
    pub origin: Option<Origin>,
    /// Whether a move list's columns have no I, so that J follows H. Without a choice they have one,
    /// and a game that is won only if they do not is refused.
    pub skip_i: Option<bool>,
    /// The text is a book of openings, so a game that stops early is neither wrapped nor cut.
    pub is_book: bool,
    /// The text has been decoded and is UTF-8 now, whatever encoding an SGF or a RIF in it declares.
    pub is_decoded: bool,
    /// The spellings of a board's cells, before the usual ones.
    pub spellings: Spellings,
}

/// One of the [`Options`]. An error refers to it this way, so that the command, Python and
/// JavaScript can each call it by their own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Setting {
    Rule,
    /// The rule, set to freestyle.
    Freestyle,
    Size,
    Origin,
    SkipI,
}

/// Where the number pairs of a move list are counted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The top left point is `0,0`.
    Zero,
    /// The top left point is `1,1`.
    One,
    /// The centre is `0,0`. On a board of 20 that is the eleventh row and column.
    Center,
}

impl FromStr for Origin {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match &name.to_ascii_lowercase()[..] {
            "0" => Ok(Self::Zero),
            "1" => Ok(Self::One),
            "center" | "centre" => Ok(Self::Center),
            _ => Err(format!("origin is 0, 1 or \"center\", not {name}")),
        }
    }
}

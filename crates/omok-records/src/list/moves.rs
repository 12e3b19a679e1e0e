//! The moves of one line, or of several lines that are one game, with the marks around them.

use std::ops::RangeInclusive;

use omok::{Color, Event, Point, notation};

use crate::Recorded;

/// The fewest moves that are taken for a game where there is a choice.
pub(super) const SHORTEST_GAME: usize = 3;

/// A list as it is written. Nothing in it has been checked.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct MoveList {
    pub(super) label: Option<String>,
    /// Whether a bracket opens in front of the moves.
    pub(super) has_opening_bracket: bool,
    /// The result in front, and the score at the end.
    pub(super) result: Option<Claim>,
    pub(super) score: Option<Claim>,
    /// The moves, with colours that take turns from Black. A named point has its row as written,
    /// and a pair has its two numbers as `i8`.
    pub(super) moves: Vec<Event>,
    pub(super) spellings: MoveCounts,
    pub(super) numbers: Vec<Number>,
    pub(super) colors: Vec<ColorWord>,
    pub(super) ending: Ending,
    /// Whether it has a remark or a comment, which a record does not keep.
    pub(super) has_remark: bool,
}

/// What a list says of its result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Claim {
    Known(Recorded),
    /// The word `unknown`. It says that the list is a whole game, and no more.
    Unknown,
}

/// How many of a list's moves are spelled in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct MoveCounts {
    /// Points such as `h8`, and how many of those have a capital.
    pub named: usize,
    pub capitals: usize,
    pub pairs: usize,
    /// Passes that are written `--`.
    pub dashes: usize,
}

/// The number of a move, a round or a game, such as `3.`.
#[derive(Debug, PartialEq)]
pub(super) struct Number {
    pub value: usize,
    pub moves_before: usize,
    pub line: u64,
}

/// A colour among the moves: the `B` of `B(H,8)`, or a player's choice in a swap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ColorWord {
    pub color: Color,
    pub moves_before: usize,
    pub numbers_before: usize,
}

/// What stands after a list's last move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Ending {
    #[default]
    Nothing,
    /// A comma, an arrow or a move's number, after which a move is due.
    MoveIsDue,
    /// Two commas or more, with which a spreadsheet fills a short row.
    Padding,
    ClosingBracket,
    EndOfLink,
    QuoteOrFullStop,
}

/// A stone on the point, or a pass if there is none.
pub(super) fn made(color: Color, point: Option<Point>) -> Event {
    point.map_or(Event::Pass { color }, |at| Event::Play { color, at })
}

impl Claim {
    pub fn recorded(self) -> Option<Recorded> {
        match self {
            Self::Known(result) => Some(result),
            Self::Unknown => None,
        }
    }
}

impl MoveList {
    pub(super) fn push(&mut self, point: Option<Point>) {
        self.moves.push(made(Color::ALL[self.moves.len() % 2], point));
    }

    pub(super) fn push_color(&mut self, color: Color) {
        let (moves_before, numbers_before) = (self.moves.len(), self.numbers.len());
        self.colors.push(ColorWord { color, moves_before, numbers_before });
    }

    /// Adds the next line of the same game.
    pub(super) fn append(&mut self, next: Self) {
        if let Some(color) = next.leading_color() {
            self.push_color(color);
        }
        let (moves, numbers) = (self.moves.len(), self.numbers.len());
        self.colors.extend(next.colors.into_iter().map(|word| ColorWord {
            color: word.color,
            moves_before: moves + word.moves_before,
            numbers_before: numbers + word.numbers_before,
        }));
        for number in next.numbers {
            self.numbers.push(Number { moves_before: moves + number.moves_before, ..number });
        }
        next.moves.into_iter().for_each(|made| self.push(made.point()));
        self.spellings.named += next.spellings.named;
        self.spellings.capitals += next.spellings.capitals;
        self.spellings.pairs += next.spellings.pairs;
        self.spellings.dashes += next.spellings.dashes;
        self.has_opening_bracket |= next.has_opening_bracket;
        self.has_remark |= next.has_remark;
        self.score = next.score;
        self.ending = next.ending;
    }

    pub fn stones(&self) -> usize {
        self.spellings.named + self.spellings.pairs
    }

    /// Whether a score, a bracket or another mark says that the game ends here.
    pub(super) fn is_closed(&self) -> bool {
        self.score.is_some() || !matches!(self.ending, Ending::Nothing | Ending::MoveIsDue)
    }

    /// The `black` or `white` in front, if it may be the first move's colour and not the result.
    /// That is so in `black h8`, and in `black h8 white i9`.
    pub(super) fn leading_color(&self) -> Option<Color> {
        let Some(Claim::Known(Recorded::Win(color))) = self.result else { return None };
        let is_unnumbered = self.numbers.first().is_none_or(|it| it.moves_before > 0);
        (is_unnumbered && (self.moves.len() == 1 || !self.colors.is_empty())).then_some(color)
    }

    /// Whether the line could also be a part of a board. `follows_rows` says that rows are above it.
    pub fn may_be_board_text(&self, follows_rows: bool) -> bool {
        self.stones() == 0
            || self.may_be_labelled_row()
            || self.may_be_digits(follows_rows)
            || self.may_be_numbered_stones(follows_rows)
    }

    /// `r1,,,,,` and `10,1,,,,` may be a row's label, and blank cells.
    fn may_be_labelled_row(&self) -> bool {
        self.stones() == 1 && self.ending == Ending::Padding
    }

    /// `0, 0]` may end a wrapped row. `0,0 1,0 0,0` may be cells with a decimal comma, which repeat
    /// as moves never do.
    fn may_be_digits(&self, follows_rows: bool) -> bool {
        let repeats = || {
            (1..self.moves.len()).any(|at| {
                self.moves[..at].iter().any(|earlier| earlier.point() == self.moves[at].point())
            })
        };
        self.has_only_pairs_in(-1..=2) && (follows_rows || self.stones() == 1 || repeats())
    }

    /// `B1 W2 B3 W4 B5` may be a row of stones with their move numbers. Few boards are wide enough
    /// for a column W or X.
    fn may_be_numbered_stones(&self, follows_rows: bool) -> bool {
        let letters = || self.points().map(|at| notation::letter(at.col));
        self.spellings.pairs == 0
            && letters().all(|letter| b"bwxo".contains(&letter))
            && (follows_rows || letters().any(|letter| b"wx".contains(&letter)))
    }

    /// Whether all its stones are pairs of numbers in this range.
    pub(super) fn has_only_pairs_in(&self, range: RangeInclusive<i8>) -> bool {
        let is_small = |number: u8| range.contains(&number.cast_signed());
        self.spellings.pairs > 0
            && self.spellings.named == 0
            && self.points().all(|at| is_small(at.row) && is_small(at.col))
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|made| made.point())
    }
}

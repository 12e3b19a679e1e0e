//! The kinds of board by which a report counts what passed.

use omok::{Board, Color, Direction, Rule, say, words::Sentence};

use crate::{pen::Pen, stones::on_rim};

/// A kind of board. Every valid board is of exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// No stone at all.
    Empty,
    /// A five and no other stone.
    LoneFive(Color, Direction),
    /// No run longer than four.
    NoFive,
    /// Six or more in a row, and no five.
    Six,
    /// A five that touches the edge, among other stones but no six.
    Edge,
    /// A five inside the board, among other stones but no six.
    FiveAmongStones,
    /// A five, and six or more in a row as well.
    FiveAndSix,
}

impl Group {
    /// Every group, in the order in which a report lists them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let lone_fives =
            Color::ALL.map(|color| Direction::ALL.map(|way| Self::LoneFive(color, way)));
        let others = [Self::NoFive, Self::Six, Self::Edge, Self::FiveAmongStones, Self::FiveAndSix];
        [Self::Empty].into_iter().chain(lone_fives.into_iter().flatten()).chain(others)
    }

    pub(crate) fn of(board: &Board) -> Self {
        let has_six = !board.misses(Rule::Standard).is_empty();
        let stones: usize = Color::ALL.map(|color| board.stones(color).count()).iter().sum();
        match board.judge(Rule::Standard).five().map(Pen::of) {
            None if stones == 0 => Self::Empty,
            None if has_six => Self::Six,
            None => Self::NoFive,
            Some(five) if stones == 5 => Self::LoneFive(five.color, five.direction),
            Some(_) if has_six => Self::FiveAndSix,
            Some(five) if on_rim(five.at(0)) || on_rim(five.at(4)) => Self::Edge,
            Some(_) => Self::FiveAmongStones,
        }
    }

    /// Its name for scripts, such as `lone-black-across`.
    pub fn name(self) -> String {
        match self {
            Self::Empty => "empty".into(),
            Self::LoneFive(color, way) => format!("lone-{}", Pen::central(way, color).label()),
            Self::NoFive => "no-five".into(),
            Self::Six => "six".into(),
            Self::Edge => "edge".into(),
            Self::FiveAmongStones => "five-among-stones".into(),
            Self::FiveAndSix => "five-and-six".into(),
        }
    }

    /// Its name for people.
    pub fn words(self) -> Sentence {
        match self {
            Self::Empty => say!("the empty board", "빈 판"),
            Self::LoneFive(color, direction) => Sentence::new(|language| {
                let color = match color {
                    Color::Black => say!(language, "black", "흑"),
                    Color::White => say!(language, "white", "백"),
                };
                let way = match direction {
                    Direction::Right => say!(language, "across", "가로"),
                    Direction::Down => say!(language, "down", "세로"),
                    Direction::DownRight => say!(language, "falling", "내려가는 대각선"),
                    Direction::UpRight => say!(language, "rising", "올라가는 대각선"),
                };
                say!(language, "a lone {color} five, {way}", "{color}의 {way} 5목만 있는 판")
            }),
            Self::NoFive => say!("no winner: four at most", "승자 없음: 4목 이하만 있는 판"),
            Self::Six => say!("no winner: six or more", "승자 없음: 6목 이상이 있는 판"),
            Self::Edge => {
                say!("a five at the edge, and other stones", "가장자리의 5목과 다른 돌이 있는 판")
            }
            Self::FiveAmongStones => {
                say!("a five inside, and other stones", "안쪽의 5목과 다른 돌이 있는 판")
            }
            Self::FiveAndSix => say!("a five and a six", "5목과 6목이 함께 있는 판"),
        }
    }
}

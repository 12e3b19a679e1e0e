//! The kinds of board by which a report counts what passed.

use omok::{
    Color, Direction, say,
    words::{self, Sentence},
};

use crate::{Input, Task, pen::label, stones::stones_of};

/// A kind of board. Every valid input is of exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// No stone at all.
    Empty,
    /// A five and no other stone.
    LoneFive(Color, Direction),
    /// No run longer than four.
    NoFive,
    /// Six or more in a row that does not win, and no winner.
    Six,
    /// A five that is blocked at both ends, with no six and no winner.
    Blocked,
    /// Six or more in a row that wins.
    WinningSix(Color),
    /// A five that touches the edge, among other stones but no six.
    Edge,
    /// A five inside the board, among other stones but no six.
    FiveAmongStones,
    /// A five, and six or more in a row as well.
    FiveAndSix,
    /// Several boards in one input.
    Series,
    /// For a foul finder: stones, and no forbidden point.
    NoFoul,
    /// For a foul finder: a forbidden point, or several.
    Fouls,
}

impl Group {
    /// Every group, in the order in which a report lists them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let lone_fives =
            Color::ALL.map(|color| Direction::ALL.map(|way| Self::LoneFive(color, way)));
        let no_winner = [Self::NoFive, Self::Six, Self::Blocked];
        let others = [Self::Edge, Self::FiveAmongStones, Self::FiveAndSix, Self::Series];
        ([Self::Empty].into_iter())
            .chain(lone_fives.into_iter().flatten())
            .chain(no_winner)
            .chain(Color::ALL.map(Self::WinningSix))
            .chain(others)
            .chain([Self::NoFoul, Self::Fouls])
    }

    pub(crate) fn of(task: Task, input: &Input) -> Self {
        let board = input.board();
        let misses = board.misses(task.rule);
        let has_six = misses.iter().any(|run| run.length() > 5);
        let stones: usize = Color::ALL.map(|color| board.stones(color).count()).iter().sum();
        match task.winning_run(board) {
            _ if input.is_series() => Self::Series,
            None if stones == 0 => Self::Empty,
            None if task.asks_for_fouls() => {
                task.fouls(board).next().map_or(Self::NoFoul, |_| Self::Fouls)
            }
            None if has_six => Self::Six,
            None if misses.is_empty() => Self::NoFive,
            None => Self::Blocked,
            Some(run) if run.length() > 5 => Self::WinningSix(run.color()),
            Some(five) if stones == 5 => Self::LoneFive(five.color(), five.direction()),
            Some(_) if has_six => Self::FiveAndSix,
            Some(five) if task.grid().touches_rim(&stones_of(five)) => Self::Edge,
            Some(_) => Self::FiveAmongStones,
        }
    }

    /// Its name for scripts, such as `lone-black-across`.
    pub fn name(self) -> String {
        match self {
            Self::Empty => "empty".into(),
            Self::LoneFive(color, way) => format!("lone-{}", label(color, way)),
            Self::NoFive => "no-five".into(),
            Self::Six => "six".into(),
            Self::Blocked => "blocked".into(),
            Self::WinningSix(color) => format!("{color}-six-wins"),
            Self::Edge => "edge".into(),
            Self::FiveAmongStones => "five-among-stones".into(),
            Self::FiveAndSix => "five-and-six".into(),
            Self::Series => "cases".into(),
            Self::NoFoul => "no-foul".into(),
            Self::Fouls => "fouls".into(),
        }
    }

    /// Its name for people.
    pub fn words(self) -> Sentence {
        match self {
            Self::Empty => say!("the empty board", "빈 판"),
            Self::LoneFive(color, direction) => Sentence::new(|language| {
                let color = words::color(color, language);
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
            Self::Blocked => {
                say!("no winner: a blocked five", "승자 없음: 양쪽이 막힌 5목이 있는 판")
            }
            Self::WinningSix(color) => Sentence::new(|language| {
                let color = words::color(color, language);
                say!(language, "a {color} six or more that wins", "{color}이 6목 이상으로 이긴 판")
            }),
            Self::Edge => {
                say!("a five at the edge, and other stones", "가장자리의 5목과 다른 돌이 있는 판")
            }
            Self::FiveAmongStones => {
                say!("a five inside, and other stones", "안쪽의 5목과 다른 돌이 있는 판")
            }
            Self::FiveAndSix => say!("a five and a six", "5목과 6목이 함께 있는 판"),
            Self::Series => say!("an input of several boards", "판이 여러 개인 입력"),
            Self::NoFoul => say!("no forbidden point", "금수가 없는 판"),
            Self::Fouls => say!("some forbidden points", "금수가 있는 판"),
        }
    }
}

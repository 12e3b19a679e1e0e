//! `--at` and `--color`: the point that `show` explains, and for whom.

use anyhow::{Result, anyhow, bail};
use omok::{Board, Color, Diagram, NotationError, Point, notation, say};

use super::{coords::Coords, values};
use crate::output::language::language;

#[derive(clap::Args)]
pub struct AtArgs {
    #[arg(help = say!(language(),
        "Say what a stone would make on this point, given as h8 or as row,column",
        "이 자리에 두면 무엇이 되는지 설명합니다 (h8 또는 행,열)",
    ))]
    #[arg(long, value_name = "POINT", value_parser = named_point)]
    at: Option<NamedPoint>,
    #[arg(help = say!(language(),
        "Whose stone that is [default: the side to move, or both if the stones do not tell]",
        "그 자리에 둘 돌의 색 [기본값: 둘 차례인 쪽, 돌의 수로 알 수 없으면 양쪽]",
    ))]
    #[arg(long, requires = "at", value_parser = values::color())]
    color: Option<Color>,
}

/// A point as it was typed. Which point a letter and a number name depends on the board's size.
#[derive(Clone)]
enum NamedPoint {
    Lettered(String),
    /// A row and a column, counted from 1.
    Numbered(u8, u8),
}

fn named_point(text: &str) -> Result<NamedPoint, &'static str> {
    let text = text.trim();
    let number = |word: &str| word.trim().parse().ok();
    let numbered = text.split_once([',', ' ']).and_then(|(row, col)| number(row).zip(number(col)));
    match (numbered, Point::from_notation(text, notation::LETTERS)) {
        (Some((row, col)), _) => Ok(NamedPoint::Numbered(row, col)),
        (None, Err(NotationError::Malformed)) => Err(say!(
            const language(),
            "expected a point such as h8, or a row and a column such as 8,8",
            "h8 같은 좌표나 8,8 같은 행과 열이어야 합니다"
        )),
        (None, _) => Ok(NamedPoint::Lettered(text.into())),
    }
}

impl AtArgs {
    /// Turns the diagram to the point, if one was given. Its points are then named as that one was.
    pub fn turn_to(&self, diagram: Diagram, size: u8, to_move: Option<Color>) -> Result<Diagram> {
        let colors = self.color.or(to_move).map_or(Color::ALL.to_vec(), |color| vec![color]);
        let off_board = |name: &str| {
            anyhow!(say!(
                language(),
                "--at {name} is off the board, which is {size}×{size}",
                "--at {name}: {size}×{size} 판을 벗어난 자리입니다"
            ))
        };
        match &self.at {
            None => Ok(diagram),
            Some(NamedPoint::Numbered(row, col)) => {
                if ![row, col].iter().all(|it| (1..=size).contains(it)) {
                    return Err(off_board(&format!("{row},{col}")));
                }
                Ok(diagram.at(Point::new(row - 1, col - 1), &colors))
            }
            Some(NamedPoint::Lettered(name)) => match Point::from_notation(name, size) {
                Ok(point) => Coords::Letters.diagram(diagram.at(point, &colors)),
                Err(why @ NotationError::BoardTooLarge) => bail!(say!(
                    language(),
                    "{why}; give --at a row and a column, such as 8,8",
                    "알파벳 좌표는 26×26 이하의 판에만 쓸 수 있습니다. --at에 8,8처럼 행과 열을 적으세요"
                )),
                Err(_) => Err(off_board(name)),
            },
        }
    }
}

/// The side to move on a board. `None` if the numbers of stones fit no game, as in a composed puzzle.
pub fn to_move(board: &Board) -> Option<Color> {
    let [black, white] = Color::ALL.map(|color| board.stones(color).count());
    (black == white || black == white + 1).then(|| board.turn())
}

//! The problem's input: its form, its guarantee and its answer.

use omok::{Board, Color, Point, Rule};

pub(crate) const SIZE: i32 = 19;
/// A row and a column that may be off the board.
pub(crate) type At = (i32, i32);
pub(crate) type Stone = (At, Color);

pub(crate) fn at(point: Point) -> At {
    (point.row.into(), point.col.into())
}

pub(crate) fn on_board((row, col): At) -> bool {
    (0..SIZE).contains(&row) && (0..SIZE).contains(&col)
}

/// Stones off the board are left out, and of two on one point the later stays.
pub(crate) fn board(stones: impl IntoIterator<Item = Stone>) -> Board {
    let mut cells = [0; (SIZE * SIZE) as usize];
    for ((row, col), color) in stones.into_iter().filter(|stone| on_board(stone.0)) {
        cells[(row * SIZE + col) as usize] = color.number();
    }
    Board::from_cells(&cells).expect("19×19 cells of 0, 1 and 2 are a board")
}

/// In reading order.
pub(crate) fn stones(board: &Board) -> Vec<Stone> {
    board.points().filter_map(|point| Some((at(point), board.get(point)?))).collect()
}

/// The problem promises at most one five.
pub(crate) fn is_valid(board: &Board) -> bool {
    board.fives(Rule::Standard).len() <= 1
}

pub(crate) fn answer(board: &Board) -> String {
    board.judge(Rule::Standard).to_string()
}

/// Where and why a file is no test for the problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Invalid {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1.
    pub column: usize,
    /// What was found and what was expected.
    pub why: String,
}

/// Holds a file to the problem's form and guarantee. A line may end in LF or CRLF, with or without
/// a space before it.
///
/// # Errors
/// The first thing that is otherwise.
pub fn validate(text: &[u8]) -> Result<(), Invalid> {
    let mut rest = text;
    let unexpected = |rest: &[u8], line: usize, column: usize, expected: &str| {
        let found = String::from_utf8_lossy(rest).chars().next();
        let found = found.map_or("the end of the file".into(), |found| format!("{found:?}"));
        Invalid { line, column, why: format!("found {found}, expected {expected}") }
    };
    let mut cells = Vec::new();
    for line in 1..=19 {
        for column in 1..=37 {
            match (rest.first(), column % 2) {
                (Some(digit @ b'0'..=b'2'), 1) => cells.push(digit - b'0'),
                (Some(b' '), 0) => {}
                (_, 1) => return Err(unexpected(rest, line, column, "0, 1 or 2 (19 lines of 19)")),
                _ => {
                    return Err(unexpected(
                        rest,
                        line,
                        column,
                        "a space and then the next of 19 numbers",
                    ));
                }
            }
            rest = &rest[1..];
        }
        let endings = ["\n", "\r\n", " \n", " \r\n"];
        let after = endings.iter().find_map(|ending| rest.strip_prefix(ending.as_bytes()));
        rest = after.ok_or_else(|| unexpected(rest, line, 38, "a newline after 19 numbers"))?;
    }
    if !rest.is_empty() {
        return Err(unexpected(rest, 20, 1, "the end of the file after 19 lines"));
    }
    match Board::from_cells(&cells).map(|board| board.fives(Rule::Standard)).as_deref() {
        Ok([first, second, ..]) => Err(Invalid {
            line: usize::from(second.from().row) + 1,
            column: 2 * usize::from(second.from().col) + 1,
            why: format!(
                "found fives from {} and from {}, expected at most one",
                first.from(),
                second.from()
            ),
        }),
        _ => Ok(()),
    }
}

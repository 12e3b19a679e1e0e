//! The problem's boards, their guarantee and their answer.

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

/// A board of these stones. Those off the board are left out, and of two on one point the later
/// stays.
pub(crate) fn board(stones: impl IntoIterator<Item = Stone>) -> Board {
    let mut cells = [0; (SIZE * SIZE) as usize];
    for ((row, col), color) in stones.into_iter().filter(|stone| on_board(stone.0)) {
        cells[(row * SIZE + col) as usize] = color.number();
    }
    Board::from_cells(&cells).expect("19×19 cells of 0, 1 and 2 are a board")
}

/// The board's stones, row by row.
pub(crate) fn stones(board: &Board) -> Vec<Stone> {
    board.points().filter_map(|point| Some((at(point), board.get(point)?))).collect()
}

/// Whether the board keeps the problem's promise of at most one five.
pub(crate) fn is_valid(board: &Board) -> bool {
    board.fives(Rule::Standard).len() <= 1
}

pub(crate) fn answer(board: &Board) -> String {
    board.judge(Rule::Standard).to_string()
}

/// The problem's own sample.
pub(crate) fn sample() -> Board {
    include_str!("../package/sample.txt").parse().expect("the sample is a board")
}

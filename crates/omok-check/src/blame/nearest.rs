//! The board most like a failing one that the solution gets right. Where a mistake has no name, the
//! difference between the two is the best hint.

use omok::{Board, Color, Direction, say, words::Sentence};

use super::trials::Trials;
use crate::{
    Task,
    error::Result,
    stones::{Stone, in_other_colors, moved, stones_of, stones_on},
};

/// Boards with one stone taken off are tried for at most this many of the stones.
const MOST_REMOVALS: usize = 12;

/// A board that passes.
pub struct Nearest {
    /// The board.
    pub board: Board,
    /// How it differs from the one that fails, such as "with the colours swapped".
    pub difference: Sentence,
}

pub(super) fn find(trials: &mut Trials<'_>, failed: &Board) -> Result<Option<Nearest>> {
    if !trials.picture.marks.iter().any(|mark| mark.passed()) {
        return Ok(None);
    }
    let (task, grid) = (trials.task(), trials.grid());
    for (stones, difference) in neighbours(task, failed) {
        let board = grid.board(&stones);
        let fits = grid.has_all(&stones) && task.is_valid(&board);
        if fits && trials.passes(&stones)? {
            return Ok(Some(Nearest { board, difference }));
        }
    }
    Ok(None)
}

/// Boards that differ a little from this one, each with a description, the most similar first.
/// A stone is taken off only beside a winning run. That a shape passes once it is spoilt tells nothing.
fn neighbours(task: Task, board: &Board) -> Vec<(Vec<Stone>, Sentence)> {
    let (grid, stones) = (task.grid(), stones_on(board));
    if stones.is_empty() {
        let pen = grid.central(Direction::Right, Color::Black);
        return vec![
            (pen.run(1), say!("with one stone", "돌이 하나 있으면")),
            (pen.run(5), say!("with a five", "5목이 있으면")),
            (pen.from((0, 0)).run(5), say!("with a five", "5목이 있으면")),
        ];
    }
    let five = task.winning_run(board).map(stones_of).unwrap_or_default();
    let without = |gone: &Stone| {
        let (row, col) = (gone.0.0 + 1, gone.0.1 + 1);
        let rest = stones.iter().copied().filter(|stone| stone != gone).collect();
        (rest, say!("without the stone at {row},{col}", "{row},{col}의 돌을 빼면"))
    };
    let shifted = |steps: i32| {
        [
            ((-steps, 0), say!("moved {steps} up", "위로 {steps}칸 옮기면")),
            ((steps, 0), say!("moved {steps} down", "아래로 {steps}칸 옮기면")),
            ((0, -steps), say!("moved {steps} left", "왼쪽으로 {steps}칸 옮기면")),
            ((0, steps), say!("moved {steps} right", "오른쪽으로 {steps}칸 옮기면")),
        ]
        .map(|(by, words)| (moved(&stones, by), words))
    };
    let changed = |change: &dyn Fn(&Stone) -> Stone| stones.iter().map(change).collect();
    // A foul finder is asked about Black alone.
    let recoloured = (!task.asks_for_fouls())
        .then(|| (in_other_colors(&stones), say!("with the colours swapped", "흑백을 바꾸면")));
    let alike = [
        (
            changed(&|&((row, col), color)| ((col, row), color)),
            say!("with rows and columns swapped", "행과 열을 바꾸면"),
        ),
        (
            changed(&|&((row, col), color)| ((row, grid.last() - col), color)),
            say!("mirrored left to right", "좌우를 뒤집으면"),
        ),
    ];
    let is_beside = |stone: &&Stone| !five.is_empty() && !five.contains(stone);
    let others = stones.iter().filter(is_beside).take(MOST_REMOVALS);
    (others.map(without))
        .chain(shifted(1))
        .chain(recoloured)
        .chain(alike)
        .chain([2, 3, 5, 8].into_iter().flat_map(shifted))
        .collect()
}

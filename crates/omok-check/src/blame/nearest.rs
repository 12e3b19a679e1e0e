//! The board most like a failing one that the solution gets right. Where a mistake has no name, the
//! difference between the two is the best hint.

use omok::{Board, Color, Direction, Made, Point, Ruling, say, words::Sentence};

use super::{runner::Trial, trials::Trials};
use crate::{
    Task,
    error::Result,
    stones::{Stone, at, in_other_colors, moved, point, stones_of, stones_on},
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

pub(super) fn find(trials: &mut Trials<'_>, failed: &Trial) -> Result<Option<Nearest>> {
    if failed.unreadable.is_some() || !trials.picture.marks.iter().any(|mark| mark.passed()) {
        return Ok(None);
    }
    let (task, grid) = (trials.task(), trials.grid());
    // A foul finder's point is moved with the stones, as the last of them.
    let asked = failed.misjudged.first().map(|it| it.point);
    let failed_question = question(task, failed.board(), asked);
    let mut stones = stones_on(failed.board());
    stones.extend(asked.map(|point| (at(point), Color::Black)));
    for (mut stones, difference) in neighbours(task, failed.board(), stones) {
        if !grid.has_all(&stones) {
            continue;
        }
        let moved_point = asked.and_then(|_| stones.pop()).map(|stone| point(stone.0));
        let board = grid.board(&stones);
        let asks_the_same = question(task, &board, moved_point) == failed_question;
        if asks_the_same && task.is_valid(&board) && trials.passes(&stones)? {
            return Ok(Some(Nearest { board, difference }));
        }
    }
    Ok(None)
}

/// The ruling on a point, and its numbers of fours and of threes. A shape that is moved against the edge
/// may lose those, and then it tells nothing that a finder gets it right.
fn question(task: Task, board: &Board, point: Option<Point>) -> Option<(Ruling, [usize; 2])> {
    let analysis = board.analyse(task.rule, Color::Black, point?)?;
    let count = |is_it: fn(&Made) -> bool| analysis.made.iter().filter(|it| is_it(&it.1)).count();
    Some((analysis.ruling, [count(Made::is_four), count(Made::is_three)]))
}

/// Boards that differ a little from this one, each with a description, the most similar first.
/// A stone is taken off only beside a winning run. That a shape passes once it is spoilt tells nothing.
fn neighbours(task: Task, board: &Board, stones: Vec<Stone>) -> Vec<(Vec<Stone>, Sentence)> {
    let grid = task.grid();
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

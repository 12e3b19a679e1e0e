//! Inputs that have several boards. They show what a program keeps from one case for the next.

use omok::Direction;

use super::{designer::Case, random::random_boards};
use crate::Task;

/// POJ 1970 promises at most this many boards in an input, and a solution may rely on that.
const MOST_BOARDS: usize = 11;

pub(super) fn all(task: Task, seed: u64) -> Vec<Case> {
    let (grid, mut cases) = (task.grid(), Vec::new());
    let mut add = |name: String, boards| cases.push(Case { name, input: task.input(boards) });
    let empty = grid.board(&[]);
    add("cases-empty".into(), vec![empty.clone(); 2]);
    for pen in grid.every_pen() {
        let run = |length| grid.board(&pen.run(length));
        let in_other_color = grid.board(&pen.colored(!pen.color).run(5));
        // Each of these follows a board that has stones on the same points, and another answer.
        let in_one_place =
            vec![empty.clone(), run(5), empty.clone(), run(5), run(5), run(4), run(6), run(5)];
        add(format!("cases-{}", pen.label()), [in_one_place, vec![in_other_color]].concat());
        // Each five lies before the last one or after it, whichever way a program searches.
        let [first, second, third, last] = grid.corners(pen, 5);
        let turned = Direction::ALL.map(|way| grid.central(way, pen.color));
        let fives = [first, last, first, second, third, second].into_iter().chain(turned);
        let boards = fives.map(|five| grid.board(&five.run(5))).collect();
        add(format!("cases-moving-{}", pen.label()), boards);
    }
    let mut random = random_boards(task, seed);
    for count in 2..=MOST_BOARDS {
        add("cases-random".into(), random.by_ref().take(count).collect());
    }
    cases
}

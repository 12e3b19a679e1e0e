//! The winner and the winning stone of a board in memory.

use fastrand::Rng;
use figrid_board::board::{self as figrid, RuleSet};
use omok::{Board, Color, Rule};

use crate::{
    naive::{Naive, STEPS},
    race,
};

/// How many boards are timed: far more than a branch predictor can learn by heart.
const BOARDS: usize = 10_000;

/// Makes boards that are 30% full. Each has exactly one five if `with_five`, and else at most one.
fn boards(size: u8, with_five: bool) -> Vec<Naive> {
    let mut rng = Rng::with_seed(2);
    let board = || {
        let mut naive = Naive::random(&mut rng, size, 0.15, 0.15);
        if with_five {
            let from = (rng.i32(0..naive.size), rng.i32(0..naive.size));
            naive.lay(rng.u8(1..=2), from, STEPS[rng.usize(..4)], 5);
        }
        naive
    };
    let valid = |naive: &Naive| {
        (usize::from(with_five)..=1).contains(&naive.board().fives(Rule::Standard).len())
    };
    std::iter::repeat_with(board).filter(valid).take(BOARDS).collect()
}

fn digest(color: u8, row: usize, col: usize) -> usize {
    usize::from(color) * 1024 + row * 32 + col
}

fn judge(board: &Board) -> usize {
    let five = board.judge(Rule::Standard).five();
    five.map_or(0, |five| {
        digest(five.color().number(), five.from().row.into(), five.from().col.into())
    })
}

/// Rows of 21 with an empty border, so that no step needs a bounds test.
fn bordered(naive: &Naive) -> [u8; 21 * 21] {
    std::array::from_fn(|index| {
        naive.get((index as i32 / 21 - 1, index as i32 % 21 - 1)).unwrap_or(0)
    })
}

/// Skips empty points, walks only from a run's first stone, and stops at the first five.
fn scan(cells: &[u8; 21 * 21]) -> usize {
    for start in 22..21 * 20 {
        let color = cells[start];
        if color == 0 {
            continue;
        }
        for step in [1, 21, 22, -20] {
            let same = |times: isize| cells[start.wrapping_add_signed(step * times)] == color;
            if same(1) && !same(-1) && same(2) && same(3) && same(4) && !same(5) {
                return digest(color, start / 21 - 1, start % 21 - 1);
            }
        }
    }
    0
}

pub fn to_figrid(board: &Board) -> [figrid::BitBoard; 2] {
    Color::ALL.map(|color| {
        let indexes =
            board.stones(color).map(|point| figrid::to_idx(point.row.into(), point.col.into()));
        indexes.fold(figrid::BitBoard::EMPTY, |stones, index| stones.with(index))
    })
}

pub fn run() {
    for (with_five, title) in
        [(false, "A 19×19 board, 30% full"), (true, "The same, with a five on every board")]
    {
        let naives = boards(19, with_five);
        let ours: Vec<_> = naives.iter().map(Naive::board).collect();
        let cells: Vec<_> = naives.iter().map(bordered).collect();
        race(
            title,
            BOARDS,
            &[
                ("omok", &|| ours.iter().map(judge).sum()),
                ("cell-by-cell scan", &|| cells.iter().map(scan).sum()),
            ],
        );
    }
    let ours: Vec<_> = boards(15, false).iter().map(Naive::board).collect();
    let theirs: Vec<_> = ours
        .iter()
        .map(|board| {
            let mut theirs = figrid::Board::new();
            theirs.set_rule_set(RuleSet::Standard);
            [theirs.black, theirs.white] = to_figrid(board);
            let stones = Color::ALL.into_iter().flat_map(|color| board.stones(color));
            (
                theirs,
                stones
                    .map(|point| figrid::to_idx(point.row.into(), point.col.into()))
                    .collect::<Vec<_>>(),
            )
        })
        .collect();
    race(
        "A 15×15 board, 30% full: is it won?",
        BOARDS,
        &[
            ("omok", &|| ours.iter().filter(|board| judge(board) > 0).count()),
            ("figrid-board, check_win on each stone", &|| {
                theirs
                    .iter()
                    .filter(|(board, stones)| stones.iter().any(|&stone| board.check_win(stone)))
                    .count()
            }),
        ],
    );
}

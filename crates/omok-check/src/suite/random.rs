//! Seeded boards. Only 32-bit ranges are drawn, so a seed means the same on every platform.

use fastrand::Rng;
use omok::{Board, Color, Direction, Line};

use crate::{
    Task,
    grid::Grid,
    pen::Pen,
    stones::{Stone, at},
};

/// An endless series of valid boards. Their runs have random lengths and favour the edges, and most
/// boards have one winning run.
pub(super) fn random_boards(task: Task, seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || random_board(task, &mut rng))
}

fn random_board(task: Task, rng: &mut Rng) -> Board {
    let (grid, mut stones) = (task.grid(), Vec::new());
    if rng.u32(..4) == 0 {
        let chance = rng.u32(30..=100);
        stones = noise(grid, rng, chance);
    }
    // A board has up to one run for every six points.
    for _ in 0..rng.u32(1..grid.points().count() as u32 / 6) {
        let length = rng.i32(1..=10);
        stones.extend(random_pen(grid, rng).ahead(-length / 2).run(length));
    }
    let five = (rng.u32(..4) > 0).then(|| random_five(grid, rng));
    around(task, rng, stones, five, false)
}

/// An endless series of valid boards whose other runs all touch the five: they cross it, end on it
/// or next to it, or continue its line.
pub(super) fn hung_boards(task: Task, seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(!seed);
    std::iter::repeat_with(move || {
        let (five, mut stones) = (random_five(task.grid(), &mut rng), Vec::new());
        for _ in 0..rng.u32(2..12) {
            // The ends come up twice as often as the other places.
            let hook = five.ahead([-2, -1, 0, 0, 1, 2, 3, 4, 4, 5, 6][rng.u32(..11) as usize]);
            let color = if rng.u32(..4) == 0 { !five.color } else { five.color };
            let pen = hook.turned(Direction::ALL[rng.u32(..4) as usize]).colored(color);
            let length = [2, 3, 4, 6, 6, 6, 7, 8][rng.u32(..8) as usize];
            stones.extend(pen.ahead(-rng.i32(-1..=length)).run(length));
        }
        around(task, &mut rng, stones, Some(five), false)
    })
}

fn random_five(grid: Grid, rng: &mut Rng) -> Pen {
    loop {
        let pen = random_pen(grid, rng);
        if grid.has(pen.at(4)) {
            return pen;
        }
    }
}

/// A board with no empty point.
pub(super) fn full_board(task: Task, rng: &mut Rng, five: Option<Pen>) -> Board {
    let stones = noise(task.grid(), rng, 100);
    around(task, rng, stones, five, true)
}

fn random_color(rng: &mut Rng) -> Color {
    Color::ALL[rng.u32(..2) as usize]
}

fn random_pen(grid: Grid, rng: &mut Rng) -> Pen {
    let origin = grid.clamped((rng.i32(-2..grid.size + 2), rng.i32(-2..grid.size + 2)));
    Pen { origin, direction: Direction::ALL[rng.u32(..4) as usize], color: random_color(rng) }
}

fn noise(grid: Grid, rng: &mut Rng, percent: u32) -> Vec<Stone> {
    let stone = |at| (rng.u32(..100) < percent).then(|| (at, random_color(rng)));
    grid.points().filter_map(stone).collect()
}

/// Lays the five over the stones, and spoils every other winning run. Where a six wins, the five may
/// be drawn longer.
fn around(
    task: Task,
    rng: &mut Rng,
    mut stones: Vec<Stone>,
    five: Option<Pen>,
    full: bool,
) -> Board {
    let (grid, mut kept) = (task.grid(), Vec::new());
    if let Some(pen) = five {
        let may_be_longer = task.is_won(&grid.central(pen.direction, pen.color).run(6));
        let length = if may_be_longer { rng.i32(3..=8).max(5) } else { 5 };
        kept.extend((-1..=length).map(|steps| pen.at(steps)));
        for end in [pen.at(-1), pen.at(length)] {
            stones.retain(|&(at, _)| at != end);
            stones.extend((full || rng.u32(..3) == 0).then_some((end, !pen.color)));
        }
        stones.extend(pen.run(length));
    }
    let mut board = grid.board(&stones);
    let spare =
        |line: Line| line.points().filter(|&point| !kept.contains(&at(point))).collect::<Vec<_>>();
    while let Some(points) =
        board.fives(task.rule).into_iter().map(spare).find(|points| !points.is_empty())
    {
        let point = points[rng.u32(..points.len() as u32) as usize];
        let other = board.get(point).map(|color| !color).filter(|_| full);
        board.set(point, other).expect("a run is on the board");
    }
    board
}

//! Seeded boards. Only 32-bit ranges are drawn, so a seed means the same on every platform.

use fastrand::Rng;
use omok::{Board, Color, Direction, Line, Rule};

use crate::{
    pen::Pen,
    problem::{self, SIZE, Stone, on_board},
};

/// An endless series of valid boards. Their runs have random lengths and favour the edges, and most
/// boards have one five.
pub fn random_boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || random_board(&mut rng))
}

fn random_board(rng: &mut Rng) -> Board {
    let mut stones = Vec::new();
    if rng.u32(..4) == 0 {
        let chance = rng.u32(30..=100);
        stones = noise(rng, chance);
    }
    for _ in 0..rng.u32(1..60) {
        let length = rng.i32(1..=10);
        stones.extend(random_pen(rng).ahead(-length / 2).run(length));
    }
    let five = (rng.u32(..4) > 0).then(|| random_five(rng));
    around(rng, stones, five, false)
}

/// An endless series of valid boards whose other runs all touch the five: they cross it, end on it
/// or next to it, or continue its line.
pub(super) fn hung_boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(!seed);
    std::iter::repeat_with(move || {
        let (five, mut stones) = (random_five(&mut rng), Vec::new());
        for _ in 0..rng.u32(2..12) {
            // The ends come up twice as often as the other places.
            let hook = five.ahead([-2, -1, 0, 0, 1, 2, 3, 4, 4, 5, 6][rng.u32(..11) as usize]);
            let color = if rng.u32(..4) == 0 { !five.color } else { five.color };
            let pen = hook.turned(Direction::ALL[rng.u32(..4) as usize]).colored(color);
            let length = [2, 3, 4, 6, 6, 6, 7, 8][rng.u32(..8) as usize];
            stones.extend(pen.ahead(-rng.i32(-1..=length)).run(length));
        }
        around(&mut rng, stones, Some(five), false)
    })
}

fn random_five(rng: &mut Rng) -> Pen {
    loop {
        let pen = random_pen(rng);
        if on_board(pen.at(4)) {
            return pen;
        }
    }
}

/// A board with no empty point.
pub(crate) fn full_board(rng: &mut Rng, five: Option<Pen>) -> Board {
    let stones = noise(rng, 100);
    around(rng, stones, five, true)
}

fn random_color(rng: &mut Rng) -> Color {
    Color::ALL[rng.u32(..2) as usize]
}

fn random_pen(rng: &mut Rng) -> Pen {
    let origin =
        (rng.i32(-2..SIZE + 2).clamp(0, SIZE - 1), rng.i32(-2..SIZE + 2).clamp(0, SIZE - 1));
    Pen { origin, direction: Direction::ALL[rng.u32(..4) as usize], color: random_color(rng) }
}

fn noise(rng: &mut Rng, percent: u32) -> Vec<Stone> {
    let stone = |index| {
        (rng.u32(..100) < percent).then(|| ((index / SIZE, index % SIZE), random_color(rng)))
    };
    (0..SIZE * SIZE).filter_map(stone).collect()
}

/// Lays the five over the stones, and spoils every other five.
fn around(rng: &mut Rng, mut stones: Vec<Stone>, five: Option<Pen>, full: bool) -> Board {
    let mut kept = Vec::new();
    if let Some(pen) = five {
        kept.extend((-1..=5).map(|steps| pen.at(steps)));
        for end in [pen.at(-1), pen.at(5)] {
            stones.retain(|&(at, _)| at != end);
            stones.extend((full || rng.u32(..3) == 0).then_some((end, !pen.color)));
        }
        stones.extend(pen.run(5));
    }
    let mut board = problem::board(stones);
    let spare = |line: Line| {
        line.points().filter(|&point| !kept.contains(&problem::at(point))).collect::<Vec<_>>()
    };
    while let Some(points) =
        board.fives(Rule::Standard).into_iter().map(spare).find(|points| !points.is_empty())
    {
        let point = points[rng.u32(..points.len() as u32) as usize];
        let other = board.get(point).map(|color| !color).filter(|_| full);
        board.set(point, other).expect("a five is on the board");
    }
    board
}

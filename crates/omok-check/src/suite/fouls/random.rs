//! Seeded positions. Only 32-bit ranges are drawn, so a seed means the same on every platform.

use fastrand::Rng;
use omok::{Board, Color, Game, Point};

use crate::{
    Task,
    stones::{At, at, point},
};

/// An endless series of valid positions with their names: two of clusters, and then one from a game.
pub(crate) fn positions(task: Task, seed: u64) -> impl Iterator<Item = (&'static str, Board)> {
    let mut rng = Rng::with_seed(seed);
    (0..3).cycle().map(move |turn| match turn {
        2 => ("game", from_a_game(task, &mut rng)),
        _ => ("clusters", clusters(task, &mut rng)),
    })
}

/// A few clusters, mostly of black stones. They may lie against the edge.
fn clusters(task: Task, rng: &mut Rng) -> Board {
    let mut board = task.grid().board(&[]);
    let white_percent = rng.u32(..30);
    for _ in 0..rng.i32(2..=task.grid().size / 3) {
        let (middle, reach) = (anywhere(task, rng), rng.i32(2..=4));
        for _ in 0..rng.i32(3 * reach..=6 * reach) {
            let color = if rng.u32(..100) < white_percent { Color::White } else { Color::Black };
            let mut further = board.clone();
            if further.set(near(task, rng, middle, reach), Some(color)).is_ok()
                && task.is_valid(&further)
            {
                board = further;
            }
        }
    }
    board
}

/// A position in which Black is to move. Each move is legal, near an earlier one of the same colour, and
/// makes no five.
fn from_a_game(task: Task, rng: &mut Rng) -> Board {
    /// A game is given up as it stands after this many moves that could not be played.
    const MOST_REFUSALS: usize = 200;
    let mut game = Game::new(task.size, task.rule).expect("a task's size is that of a board");
    let (start, points) = (anywhere(task, rng), task.grid().points().count() as u32);
    let (length, mut refusals) = (2 * rng.u32(points / 16..points / 5) as usize, 0);
    while game.moves().len() < length && refusals < MOST_REFUSALS {
        let own: Vec<_> = game.board().stones(game.turn()).map(at).collect();
        let earlier = own.get(rng.u32(..=own.len() as u32) as usize).copied().unwrap_or(start);
        let mut further = game.clone();
        match further.play(near(task, rng, earlier, 2)) {
            Ok(None) if task.is_valid(&further.board()) => game = further,
            _ => refusals += 1,
        }
    }
    if game.turn() == Color::White {
        game.undo();
    }
    game.board()
}

fn anywhere(task: Task, rng: &mut Rng) -> At {
    (rng.i32(0..task.grid().size), rng.i32(0..task.grid().size))
}

fn near(task: Task, rng: &mut Rng, (row, col): At, reach: i32) -> Point {
    point(task.grid().clamped((row + rng.i32(-reach..=reach), col + rng.i32(-reach..=reach))))
}

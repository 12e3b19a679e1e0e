//! Seeded games that crowd together as real ones do.

use fastrand::Rng;
use omok::{Game, Point, Rule};

/// Each move is within two points of one of the last six. Games of under 20 moves are dropped.
pub fn renju_games(count: usize) -> Vec<Vec<Point>> {
    let mut rng = Rng::with_seed(1);
    std::iter::repeat_with(|| play(&mut rng))
        .filter(|moves| moves.len() >= 20)
        .take(count)
        .collect()
}

fn play(rng: &mut Rng) -> Vec<Point> {
    let mut game = Game::new(15, Rule::Renju).unwrap();
    let mut moves = vec![Point::new(7, 7)];
    game.play(moves[0]).unwrap();
    for _ in 0..1000 {
        let near = moves[moves.len() - 1 - rng.usize(..moves.len().min(6))];
        let [row, col] = [near.row, near.col].map(|at| at.wrapping_add_signed(rng.i8(-2..=2)));
        if moves.len() < 80 && game.play(Point::new(row, col)).is_ok() {
            moves.push(Point::new(row, col));
        }
    }
    moves
}

pub fn move_list(games: &[Vec<Point>]) -> String {
    let line = |moves: &Vec<Point>| {
        moves.iter().flat_map(|point| point.to_notation(15)).collect::<Vec<_>>().join(" ") + "\n"
    };
    games.iter().map(line).collect()
}

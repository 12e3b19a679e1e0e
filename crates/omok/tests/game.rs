//! `Game`, against judging the whole board.

use fastrand::Rng;
use omok::{Board, Color, Foul, Game, IllegalMove, Move, Outcome, Point, Rule};

fn played(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(15, rule).unwrap();
    for name in moves.split(' ') {
        match name {
            "--" => game.pass().unwrap(),
            _ => drop(game.play(Point::from_notation(name, 15).unwrap()).unwrap()),
        }
    }
    game
}

/// Plays one point, and holds the result to what the whole board says.
fn referee(game: &mut Game, point: Point) {
    let (before, rule, color) = (game.clone(), game.rule(), game.turn());
    let foul = before.board().foul(rule, color, point);
    let legal = before.legal_moves().any(|at| at == point);
    assert_eq!(legal, foul.is_none() && before.board().get(point).is_none());
    let result = game.play(point);
    let board = game.board();
    let expected = match foul {
        _ if before.board().get(point).is_some() => Err(IllegalMove::Occupied(point)),
        Some(foul) if rule == Rule::Omok => Err(IllegalMove::Forbidden(point, foul)),
        Some(foul) => Ok(Some(Outcome::Foul(point, foul))),
        None => Ok(Game::from_board(&board, rule, !color).outcome()),
    };
    assert_eq!(result, expected, "{before:?}");
    let mut undone = game.clone();
    if result.is_ok() {
        assert_eq!(board.get(point), Some(color));
        assert_eq!(undone.undo(), Some(Move::Play(point)));
    }
    assert_eq!(undone, before);
}

#[test]
fn random_games_agree_with_the_whole_board_and_undo() {
    let (mut rng, mut endings) = (Rng::with_seed(1), std::collections::BTreeSet::new());
    for size in (5..=32).chain([5, 7, 9, 15].repeat(10)) {
        for &rule in Rule::ALL {
            let mut game = Game::new(size, rule).unwrap();
            while game.outcome().is_none() {
                if rng.u8(..20) == 0 {
                    game.pass().unwrap();
                }
                referee(&mut game, Point::new(rng.u8(..size), rng.u8(..size)));
            }
            endings.extend(game.outcome().map(Outcome::name));
            assert_eq!(game.legal_moves().count(), 0);
            assert_eq!(game.pass(), Err(IllegalMove::GameOver));
            assert_eq!(game.play(Point::new(0, 0)), Err(IllegalMove::GameOver));
            while game.undo().is_some() {}
            assert_eq!(game, Game::new(size, rule).unwrap());
        }
    }
    assert_eq!(Vec::from_iter(endings), ["five", "foul", "full-board"]);
}

#[test]
fn a_double_three_loses_at_renju_and_is_refused_at_omok() {
    let (moves, h8) = ("f8 -- g8 -- h9 -- h10 --", Point::new(7, 7));
    let outcome = played(Rule::Renju, moves).play(h8).unwrap().unwrap();
    assert_eq!(
        (outcome, outcome.winner()),
        (Outcome::Foul(h8, Foul::DoubleThree), Some(Color::White))
    );
    let refusal = played(Rule::Omok, moves).play(h8).unwrap_err();
    assert_eq!(refusal.to_string(), "8,8 is forbidden: double-three");
    assert_eq!(played(Rule::Standard, moves).play(h8), Ok(None));
}

#[test]
fn points_off_the_board_are_refused() {
    for point in [Point::new(15, 0), Point::new(0, 32), Point::new(255, 255)] {
        assert_eq!(played(Rule::Renju, "h8").play(point), Err(IllegalMove::OffBoard(point)));
        assert!(Board::new(15).unwrap().set(point, Some(Color::Black)).is_err());
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_game_of_version_1_opens() {
    let stored = r#"{"version":1,"rule":"caro-exact","start":"2000000000000000000000000","first":"black","moves":[[2,3],null]}"#;
    let game: Game = serde_json::from_str(stored).unwrap();
    assert_eq!(game.moves(), [Move::Play(Point::new(1, 2)), Move::Pass]);
    assert_eq!(game.board().get(Point::new(0, 0)), Some(Color::White));
    assert_eq!(serde_json::to_string(&game).unwrap(), stored);
    for (good, bad, why) in [
        ("null", "[2,3]", "move 2: 2,3 is occupied"),
        (":1,", ":2,", "version 2"),
        ("[2,3]", "[0,3]", "from 1"),
    ] {
        let error = serde_json::from_str::<Game>(&stored.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}

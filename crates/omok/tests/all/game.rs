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
    assert_eq!(serde_json::from_value::<Game>(serde_json::to_value(&game).unwrap()).unwrap(), game);
    for (good, bad, why) in [
        ("null", "[2,3]", "move 2: 2,3 is occupied"),
        (":1,", ":3,", "version 3"),
        ("[2,3]", "[0,3]", "from 1"),
    ] {
        let error = serde_json::from_str::<Game>(&stored.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}

#[test]
fn the_key_follows_the_position_and_the_turn() {
    let (mut rng, mut game) = (fastrand::Rng::with_seed(2), Game::new(32, Rule::Renju).unwrap());
    let mut positions = std::collections::HashMap::new();
    for _ in 0..20_000 {
        match rng.u8(..10) {
            0..3 => drop(game.undo()),
            3 => drop(game.pass()),
            _ => drop(game.play(Point::new(rng.u8(..32), rng.u8(..32)))),
        }
        let position = (game.board(), game.turn());
        assert_eq!(game.key(), Game::from_board(&position.0, Rule::Standard, position.1).key());
        assert_eq!(*positions.entry(game.key()).or_insert(position.clone()), position);
    }
    // Users store keys. This one is the XOR of SplitMix64's outputs 231 and 2,063.
    let mut board = omok::Board::new(15).unwrap();
    board.set(Point::new(7, 7), Some(Color::Black)).unwrap();
    assert_eq!(board.key(), 0x78f4_0a85_4eee_2a91);
}

#[test]
fn the_eight_images_of_a_game_have_one_canonical_form() {
    let start: omok::Board = "x....\n..o..\n.....\n.x...\n.....".parse().unwrap();
    let mut game = Game::from_board(&start, Rule::Standard, Color::White);
    game.play(Point::new(0, 3)).unwrap();
    game.pass().unwrap();
    let history = game.history();
    let names: Vec<_> = history.events.iter().map(|event| event.name()).collect();
    assert_eq!(names, ["set-up", "set-up", "set-up", "turn", "play", "pass"]);
    let mut images = std::collections::HashSet::new();
    for symmetry in omok::Symmetry::ALL {
        let mut image =
            Game::from_board(&start.transformed(symmetry), Rule::Standard, Color::White);
        image.play(symmetry.apply(Point::new(0, 3), 5)).unwrap();
        assert_ne!(image.history().canonical(), history.canonical());
        image.pass().unwrap();
        assert_eq!(image.history().canonical(), history.canonical());
        assert_eq!(image.board().canonical(), game.board().canonical());
        assert!(images.insert(image.board()));
    }
}

//! What a release stored opens whole: see `released/stored`.
#![cfg(feature = "serde")]

use omok::{Board, Color, Game, Move, Opening, OpeningRule, Point, Rule};

const BOARD: &str = include_str!("../../../../released/stored/board.json");
const GAME: &str = include_str!("../../../../released/stored/game.json");

#[test]
fn a_board_of_version_1_opens_and_is_stored_alike() {
    let board: Board = serde_json::from_str(BOARD).unwrap();
    assert_eq!(board.to_string(), include_str!("../../../../examples/sample.txt"));
    assert_eq!(serde_json::to_string(&board).unwrap(), BOARD.trim());
}

#[test]
fn a_game_of_version_1_opens() {
    let game: Game = serde_json::from_str(GAME).unwrap();
    let moves = ["h8", "h9", "i8", "i9", "j8", "pass", "k8", "k9", "l8"]
        .map(|name| Point::from_notation(name, 15).map_or(Move::Pass, Move::Play));
    assert_eq!((game.size(), game.rule(), game.moves()), (15, Rule::Renju, &moves[..]));
    assert_eq!(game.outcome().unwrap().winner(), Some(Color::Black));

    // A binary format has the same values in the same order, with no names.
    let earlier = (1u32, game.rule(), Board::new(15).unwrap(), Color::Black, game.moves());
    for bytes in [postcard::to_stdvec(&earlier), postcard::to_stdvec(&game)] {
        assert_eq!(postcard::from_bytes::<Game>(&bytes.unwrap()).unwrap(), game);
    }
}

#[test]
fn a_record_of_version_1_opens_as_a_game() {
    let game: Game =
        serde_json::from_str(include_str!("../../../../released/stored/record.json")).unwrap();
    assert_eq!((game.size(), game.rule()), (9, Rule::Renju));
    assert_eq!(Color::ALL.map(|color| game.board().stones(color).count()), [0, 3]);
    assert_eq!(game.outcome(), Some(omok::Outcome::Resignation(Color::White)));
}

#[test]
fn a_game_with_an_opening_and_an_end_opens_from_json_and_from_binary_version_2() {
    let at = |name| Point::from_notation(name, 15).unwrap();
    let mut opening = Opening::new(OpeningRule::Swap2, 15, Rule::Standard).unwrap();
    ["h8", "h9", "j10"].into_iter().for_each(|name| opening.place(at(name)).unwrap());
    opening.choose(Color::Black).unwrap();
    let mut game = opening.game().clone();
    for name in ["i9", "g7", "f6"] {
        game.play(at(name)).unwrap();
    }
    game.resign(Color::Black).unwrap();

    let json = include_str!("../../../../released/stored/whole-game.json");
    assert_eq!(serde_json::from_str::<Game>(json).unwrap(), game);
    let bytes = include_bytes!("../../../../released/stored/whole-game.postcard");
    assert_eq!(postcard::from_bytes::<Game>(bytes).unwrap(), game);
}

#[test]
fn every_rule_keeps_its_stored_name() {
    let stored = r#"["standard","freestyle","renju","omok","caro","caro-exact"]"#;
    assert_eq!(serde_json::from_str::<Vec<Rule>>(stored).unwrap(), Rule::ALL[..6]);
}

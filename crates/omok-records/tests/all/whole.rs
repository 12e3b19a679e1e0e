//! A game is stored whole. Python and JavaScript are held to the same table, `games.tsv`, which has
//! each opening rule with each way to end.

use omok::{Color, Game, Opening, Point};
use omok_records::{Format, Omission, ProblemKind, Record};

use crate::common::records;

/// A script's steps are `action:value`, or a point to play.
fn played(opening: &str, rule: &str, script: &str) -> Game {
    let mut opening = Opening::new(opening.parse().unwrap(), 9, rule.parse().unwrap()).unwrap();
    let mut game = opening.game().clone();
    for step in script.split(' ') {
        let (action, value) = step.split_once(':').unwrap_or(("play", step));
        let at = || Point::from_notation(value, 9).unwrap();
        let color = if value == "black" { Color::Black } else { Color::White };
        let done = match action {
            "place" => opening.place(at()),
            "choose" => opening.choose(color),
            "name" => opening.name(value.parse().unwrap()),
            "offer" => opening.offer(at()),
            "pick" => opening.pick(at()),
            _ => {
                match action {
                    "resign" => drop(game.resign(color).unwrap()),
                    "time" => drop(game.lose_on_time(color).unwrap()),
                    "agree" => drop(game.agree_draw().unwrap()),
                    _ => drop(game.play(at()).unwrap()),
                }
                continue;
            }
        };
        done.unwrap();
        game = opening.game().clone();
    }
    game
}

fn read(text: &str) -> Game {
    let [Ok(record)] = &records("", text)[..] else { panic!("{text}") };
    let replay = record.replay(None, None).unwrap();
    assert_eq!(replay.problems(), [], "{text}");
    replay.game().clone()
}

#[test]
fn every_opening_and_end_comes_back_from_serde_json_and_sgf() {
    for row in include_str!("../games.tsv").lines().skip(1) {
        let [opening, rule, black, how, script] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let game = played(opening, rule, script);
        assert_eq!(game.holder(Color::Black).name(), black);
        assert_eq!(game.outcome().map_or("-", |outcome| outcome.name()), how);
        let [sgf, json] = [Format::Sgf, Format::Json]
            .map(|to| Record::of(&game).unwrap().write(to, None).unwrap());
        assert!(sgf.text.contains(&format!("RU[{rule} {opening}]")) && sgf.left_out.is_empty());
        let saved = serde_json::to_string(&game).unwrap();
        for text in [&sgf.text, &json.text, &saved] {
            assert_eq!(read(text), game, "{text}");
        }
        for text in [&json.text, &saved] {
            assert_eq!(serde_json::from_str::<Game>(text).unwrap(), game, "{text}");
        }
    }
}

#[test]
fn a_stored_game_of_version_1_is_a_record() {
    let stored = include_str!("../../../../released/stored/game.json");
    assert_eq!(read(stored), serde_json::from_str(stored).unwrap());
}

#[test]
fn a_released_game_with_an_opening_and_an_end_is_read_from_json_and_sgf() {
    let json = include_str!("../../../../released/stored/whole-game.json");
    let sgf = include_str!("../../../../released/stored/whole-game.sgf");
    for text in [json, sgf] {
        assert_eq!(read(text), serde_json::from_str(json).unwrap());
    }
}

#[test]
fn a_broken_opening_is_one_problem_and_a_lost_one_is_said() {
    let record =
        Record::of(&played("swap", "standard", "place:e5 place:e6 place:e7 choose:black a1 a2"))
            .unwrap();
    assert!(record.write(Format::Psq, None).unwrap().left_out.contains(&Omission::Opening));
    let sgf = record.write(Format::Sgf, None).unwrap().text.replace("XA[choose black]", "");
    let replay = records("", sgf)[0].as_ref().unwrap().replay(None, None).unwrap();
    let problems: Vec<_> = replay.problems().iter().map(|it| (it.kind, it.at)).collect();
    assert_eq!((problems, replay.played()), (vec![(ProblemKind::Opening, 4)], 5));
}

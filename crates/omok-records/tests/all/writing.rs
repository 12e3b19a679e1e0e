//! What is written reads back, and what cannot is said.

use crate::common::records;
use omok::{Color, Event, Game, History, Point, Rule};
use omok_records::{Format, Omission, Record};

const FORMATS: [Format; 4] = [Format::Sgf, Format::Psq, Format::List, Format::Json];

fn record(sgf: &str) -> Record {
    records("a.sgf", sgf).remove(0).unwrap()
}

/// Checks that two copies in one nameless text read back whole but for what is said to be left out.
fn left_out(record: &Record, format: Format) -> Result<Vec<Omission>, String> {
    let written = record.write(format, None).map_err(|why| why.to_string())?;
    let (text, history) = (&written.text, record.history(None).unwrap());
    let found = records("-", text.repeat(2));
    assert_eq!(found.len(), 2, "{text}");
    let without_end =
        |history: History| history.events.into_iter().filter(|it| !it.is_end()).collect::<Vec<_>>();
    for back in found.into_iter().map(|found| found.expect(text)) {
        let read = back.history(Some(history.size)).unwrap();
        let end =
            |history: &History| {
                history.events.last().copied().filter(|it| {
                    it.is_end() && !["five", "foul", "full-board"].contains(&it.name())
                })
            };
        for (what, is_same) in [
            (Omission::Size, back.history(None).unwrap().size == history.size),
            (
                Omission::Rule,
                (back.rule(), back.rule_name()) == (record.rule(), record.rule_name()),
            ),
            (
                Omission::Players,
                Color::ALL.iter().all(|&color| back.player(color) == record.player(color)),
            ),
            (Omission::Result, back.result() == record.result()),
            (Omission::End, end(&read) == end(&history)),
        ] {
            assert_eq!(!is_same, written.left_out.contains(&what), "{what:?}\n{text}");
        }
        assert_eq!(without_end(read), without_end(history.clone()), "{text}");
    }
    Ok(written.left_out)
}

#[test]
fn random_games_read_back_under_every_rule() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (&rule, size) in Rule::ALL.iter().flat_map(|rule| [5, 15, 20, 26].map(|size| (rule, size)))
    {
        let mut game = Game::new(size, rule).unwrap();
        for _ in 0..rng.usize(2..300) {
            let _ = game.play(Point::new(rng.u8(..size), rng.u8(..size)));
        }
        let mut record = Record::new(game.history()).unwrap();
        record.set_rule(rule);
        for format in FORMATS {
            assert_eq!(left_out(&record, format).unwrap().is_empty(), format != Format::List);
        }
    }
}

#[test]
fn names_stay_text() {
    let names = [
        "]B[aa",
        "a\\",
        "한\\];W[bb]",
        "8,8,0",
        "l2,8",
        "-1",
        "12",
        "?",
        "\"a\"",
        "Piskvorky 9x9",
        "```",
        "1,Renju",
        "(;GM[4]",
        "a\nb",
        "<game >",
    ];
    for (name, format) in names.into_iter().flat_map(|name| FORMATS.map(|format| (name, format))) {
        for color in Color::ALL {
            let mut record = record("(;RU[1,2 \\] x];B[hh];W[ii])");
            record.set_player(color, name);
            assert_eq!(
                left_out(&record, format).unwrap().contains(&Omission::Players),
                format == Format::List
            );
        }
    }
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    use Omission::{Details, End, Result, Size};
    for (sgf, expected) in [
        ("(;RE[W+T];B[hh];W[ii])", [Ok(vec![]), Ok(vec![End]), Ok(vec![End])]),
        (
            "(;SZ[20];B[tt]C[!];W[ii])",
            [Ok(vec![Details]), Ok(vec![Details]), Ok(vec![Size, Details])],
        ),
        ("(;RE[B+];B[hh])", [Ok(vec![]), Ok(vec![]), Ok(vec![Result])]),
        ("(;RE[B+])", [Ok(vec![]), Ok(vec![]), Ok(vec![])]),
        ("(;B[];W[])", [Ok(vec![]), Err("a pass"), Ok(vec![])]),
        ("(;AB[aa:ba]AW[cc]PL[W];W[hh];AE[aa];AB[aa])", [Ok(vec![]), Err("set-up"), Err("set-up")]),
        ("(;B[aa];B[bb])", [Ok(vec![]), Err("out of turn"), Err("out of turn")]),
        ("(;B[aa];W[zz])", [Ok(vec![]), Ok(vec![]), Err("off the board")]),
        ("(;SZ[32];B[FF];W[aa])", [Ok(vec![]), Ok(vec![]), Err("more columns")]),
    ] {
        for (format, expected) in FORMATS.into_iter().zip(expected) {
            match (left_out(&record(sgf), format), expected) {
                (Err(found), Err(expected)) => assert!(found.contains(expected), "{found}"),
                (found, expected) => {
                    assert_eq!(found, expected.map_err(String::from), "{sgf} {format:?}")
                }
            }
        }
        assert!(left_out(&record(sgf), Format::Json).unwrap().iter().all(|&what| what == Details));
    }
    let garbled = records("a.sgf", b"(;CA[UTF-8]PB[\xb1\xe8])").remove(0).unwrap();
    assert_eq!(left_out(&garbled, Format::Sgf), Ok(vec![Omission::Characters]));
    let agreed = Record::new(History { size: 15, events: vec![Event::Agreement] }).unwrap();
    assert_eq!(
        [Format::Sgf, Format::Json].map(|format| left_out(&agreed, format)),
        [Ok(vec![]), Ok(vec![])]
    );
}

#[test]
fn stored_json_keeps_its_meaning() {
    let stored = include_str!("../../../../released/stored/record.json");
    let record = records("record.json", stored).remove(0).unwrap();
    assert_eq!(
        (record.moves(), record.rule(), record.player(Color::Black)),
        (3, Some(Rule::Renju), Some("Ann"))
    );
    assert_eq!(record.write(Format::Json, None).unwrap().text, stored);
}

#[test]
fn tagged_lists_keep_each_its_own_rule_and_size() {
    let games = [
        "(;SZ[19]RU[renju]RE[W+];B[jj];W[ss])",
        "(;SZ[9];B[ee])",
        "(;RU[caro-exact];B[];W[aa];B[])",
        "(;SZ[26]RU[omok];B[zz];W[aa];B[ab])",
    ]
    .map(record);
    let written = games.each_ref().map(|game| game.tagged_list(None).unwrap());
    assert_eq!(written[0].text, "[Rule \"renju\"]\n[Size \"19\"]\nwhite j10 s1\n");
    assert!(written.iter().all(|it| it.left_out.is_empty()));

    let text: String = written.iter().map(|it| &it.text[..]).collect();
    let facts = |game: &Record| (game.rule(), game.result(), game.history(None).unwrap());
    let read: Vec<_> = records("-", text).into_iter().map(|it| facts(&it.unwrap())).collect();
    assert_eq!(read, games.each_ref().map(facts));

    let unknown = record("(;RU[Pente];B[aa];W[bb])").tagged_list(None).unwrap();
    assert_eq!(unknown.left_out, [Omission::Rule]);
}

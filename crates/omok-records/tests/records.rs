//! Each format, as written and as damaged, and the problems that a replay finds.

use omok::{Color, Rule};
use omok_records::{Reader, Record, Recorded};

fn records(name: &str, text: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    let records = Reader::new(text.as_ref(), name).unwrap().records();
    records.map(|record| record.map_err(|error| error.to_string())).collect()
}

/// Each game in a few words: rule, size, moves, recorded result, outcome, problems.
fn audit(name: &str, text: impl AsRef<[u8]>, rule: Option<Rule>) -> Vec<String> {
    let describe = |record: Record| {
        let replay = record.replay(rule, None).unwrap();
        let game = replay.game();
        let mut words = vec![
            game.rule().to_string(),
            game.board().size().to_string(),
            record.moves().to_string(),
        ];
        words.extend(record.result().map(|result| format!("says-{}", result.name())));
        words.extend(game.outcome().map(|outcome| outcome.name().into()));
        words.extend(
            replay.winner().zip(replay.deciding_move()).map(|(color, at)| format!("{color}@{at}")),
        );
        words.extend(
            replay
                .problems()
                .iter()
                .map(|problem| format!("{}@{}", problem.kind.name(), problem.at)),
        );
        words.join(" ")
    };
    records(name, text)
        .into_iter()
        .map(|record| record.map_or_else(|error| error, describe))
        .collect()
}

const MOVES: &str = "1,1,0\n1,2,0\n2,1,5\n2,2\n3,1,5\n3,2,5\n4,1,5\n4,2,5\n5,1,5\n";
const NODES: &str = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";

fn samples() -> [(&'static str, String, &'static str); 7] {
    [
        (
            "0_1_2_1.psq",
            format!("Piskvorky 15x15, 11:11, 0\n{MOVES}A.zip\nB.zip\n-1\n2,Renju\n"),
            "renju 15 9 says-black five black@9",
        ),
        (
            "renamed.psq",
            format!("Piskvorky 15x15, 11:11, 0\n{MOVES}A\nB\n-1\n2,Caro\n"),
            "caro-exact 15 9 five black@9",
        ),
        (
            "0_1_2_2.psq",
            format!("Piskvorky 20x20, 7:7, 1\n{MOVES}0\n"),
            "standard 20 9 five black@9",
        ),
        ("a.rec", format!("A\nB\n{MOVES}0\n"), "standard 15 9 five black@9"),
        (
            "a.sgf",
            format!("(;GM[4]SZ[19]RU[Soosyrv-8]\nRE[B+]{NODES})\n"),
            "renju 19 9 says-black five black@9",
        ),
        (
            "a.txt",
            "# one game\n\nBlack a10 a9 b10 b9 c10 c9 d10 d9 e10\n".into(),
            "standard 15 9 says-black five black@9",
        ),
        ("a.txt", "a10a9b10b9c10c9d10d9e10".into(), "standard 15 9 five black@9"),
    ]
}

#[test]
fn every_format_reads_alike_however_it_is_saved() {
    for (name, text, expected) in samples() {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut saved: Vec<Vec<u8>> = vec![utf16, format!("\u{feff}{text}\n \n").into()];
        saved.extend(["\n", "\r\n", "\r", " \n"].map(|end| text.replace('\n', end).into()));
        saved.extend([
            text.to_uppercase().into(),
            text.to_lowercase().into(),
            text.trim_end().into(),
        ]);
        for bytes in saved {
            let without_extension = name.split('.').next().unwrap();
            for name in [name, &name.to_uppercase(), without_extension] {
                assert_eq!(
                    audit(name, &bytes, None),
                    [expected],
                    "{name} {}",
                    bytes.escape_ascii()
                );
            }
        }
    }
}

#[test]
fn problems_are_found_at_their_move() {
    let five = "h8 h9 i8 i9 j8 j9 k8 k9 l8";
    for (list, rule, expected) in [
        ("h8 h8 h9".into(), Rule::Standard, "standard 15 3 occupied@2"),
        ("h8 p1".into(), Rule::Standard, "standard 15 2 off-board@2"),
        ("h8 a264 a1".into(), Rule::Standard, "standard 15 3 off-board@2"),
        ("white h8 h9".into(), Rule::Standard, "standard 15 2 says-white"),
        (
            format!("draw {five} a1"),
            Rule::Standard,
            "standard 15 10 says-draw five black@9 wrong-result@9 played-on@10",
        ),
        ("f8 -- g8 -- h9 pass h10 -- h8".into(), Rule::Renju, "renju 15 9 foul white@9"),
        ("f8 -- g8 -- h9 pass h10 -- h8".into(), Rule::Omok, "omok 15 9 forbidden@9"),
    ] {
        assert_eq!(audit("-", list, Some(rule)), [expected]);
    }
}

#[test]
fn sgf_has_set_up_passes_variations_and_collections() {
    for (text, expected) in [
        ("(;AB[aa:da]AW[ab];B[ea])", "standard 15 1 five black@1"),
        ("(;AB[aa:fa];W[hh])", "standard 15 1"),
        ("(;AB[aa:fa];AE[aa])", "standard 15 0 five black@0"),
        ("(;AW[aa:da]PL[W];W[ea]C[a \\] (;B[bb\\]])", "standard 15 1 five white@1"),
        ("(;AB[aa:da];B[];W[tt](;B[ea];)(;B[hh];W[hh]))", "standard 15 3 five black@3"),
        ("(;B[tt]W[tt]SZ[20]RU[basicruleFREESTYLE])", "freestyle 20 2 occupied@2"),
        (
            "(;SZ[5]RU[Gomoku]RE[0];B[aa];B[ba];B[ca];B[da];B[ea])",
            "standard 5 5 says-draw five black@5 wrong-result@5",
        ),
        ("(;AB[zz])", "standard 15 0 off-board@0"),
    ] {
        assert_eq!(
            audit("a.sgf", format!("from a mail:\n{text}\n{text} bye"), None),
            [expected; 2]
        );
    }
}

#[test]
fn a_damaged_game_is_reported_with_its_line_and_the_rest_are_read() {
    let deep = format!("{}{}", "(;".repeat(100_000), ")".repeat(100_000));
    let long = format!("(;{})", ";".repeat(20_000));
    for (damaged, expected) in [
        ("(;B[hh];W[h])", "2: found \"h\", expected a point"),
        ("(;B[hh];W hh;B[aa])", "2: found \"W hh;"),
        ("(;SZ[15:19])", "2: board is 15×19"),
        ("(;SZ[40])", "2: a board is 5×5 to 32×32"),
        ("(;SZ[big])", "2: found \"SZ[big]\""),
        ("(;B[hh]", "2: game is cut short"),
        (";B[hh])", "2: found \"B[hh])"),
        (&deep, "2: game is over the limit of 10,000 nested"),
        (&long, "2: game is over the limit of 10,000 nodes"),
    ] {
        let found = records("a.sgf", format!("(;GM[4])\n{damaged}\n(;GM[4]{NODES})"));
        assert!(
            matches!(&found[..], [Ok(_), Err(error), Ok(last)] if error.starts_with(expected) && last.number() == 3),
            "{found:?}"
        );
    }
    let found = audit("-", "h8 i9\r\n\r\nh8 9i\x1b\r\nh8\r\n", None);
    assert_eq!(
        found,
        [
            "standard 15 2",
            "3: found \"9i\\u{1b}\", expected a move such as h8, or -- for a pass",
            "standard 15 1"
        ]
    );
}

#[test]
fn damaged_files_are_refused() {
    let header = "Piskvorky 15x15, 11:11, 0\n";
    for (name, text, expected) in [
        ("a.psq", format!("{header}1,1,0\n2;2\n3,3,0\n"), "3: found \"2;2\""),
        ("a.psq", format!("{header}1,1,0\n2,x,0\n0\n"), "3: found \"2,x,0\""),
        ("a.psq", format!("{header}1,1,0\n2,"), "3: found \"2,\""),
        ("a.psq", MOVES.into(), "1: found \"1,1,0\", expected a header"),
        ("a.psq", " ".repeat(2 << 20), "1: file is over the limit of 1 MiB"),
        ("a.rec", MOVES.into(), "1: found \"1,1,0\", expected a player's name"),
        ("a.sgf", String::new(), "1: found no game"),
        ("-", String::new(), "1: found no game"),
        ("-", "\0\n\0\n".into(), "1: found binary data"),
        ("-", "h8".repeat(20_000), "1: game is over the limit"),
        ("-", "h8".repeat(2 << 20), "1: line is over the limit"),
    ] {
        let found = audit(name, text, None);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{found:?}");
    }
}

#[test]
fn names_in_any_encoding_cost_no_move() {
    for (label, name, expected) in [
        ("EUC-KR", &b"\xc8\xab\xb1\xe6\xb5\xbf"[..], "홍길동"),
        ("Shift_JIS", b"\x95\x5c", "表"),
        ("UTF-8", b"\x95\x5c", "\u{fffd}\\"),
        ("UTF-8", b"\x81\x5d\x81\x5d", "\u{fffd}]\u{fffd}]"),
        ("ISO-8859-1", b"Ren\xe9", "René"),
        ("UTF-8", "한\\]\x1b[2J".as_bytes(), "한]\u{fffd}[2J"),
    ] {
        let text =
            [b"(;CA[", label.as_bytes(), b"]PB[", name, b"]", NODES.as_bytes(), b")"].concat();
        let record = records("a.sgf", text).remove(0).unwrap();
        assert_eq!((record.player(Color::Black), record.moves()), (Some(expected), 9));
    }
}

#[test]
fn games_keep_their_numbers_and_lines_across_batches() {
    let found = records("-", "white h8 i9 j10\r\n\r\n".repeat(30_000) + "?");
    assert!(found[30_000].as_ref().unwrap_err().starts_with("60001:"));
    for (number, record) in (1..).zip(found.into_iter().take(30_000).map(Result::unwrap)) {
        assert_eq!(
            (record.number(), record.moves(), record.result()),
            (number, 3, Some(Recorded::Win(Color::White)))
        );
    }
}

#[test]
fn a_position_is_numbered_up_to_its_move() {
    let record = records("a.sgf", "(;SZ[5]AW[ee];B[aa];W[];B[ba];W[ca])").remove(0).unwrap();
    let drawn = record.position(None, None, 3).unwrap().1.to_string();
    assert_eq!(drawn.lines().nth(1), Some(" 1  x1  x3  .   .   ."));
}

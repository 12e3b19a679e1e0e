//! `omok replay`, `omok convert`, and games where boards are taken.

use std::{fs, path::Path};

use crate::{
    common::{SAMPLE, command, omok, omok_in, run},
    skipping::outside_records,
};

const FIVE: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

#[test]
fn json_follows_the_contract() {
    let ran = omok(&["replay", "--json", "--rule", "renju"], "black f8 a1 g8 a3 h9 a5 h10 a7 h8");
    let expected = r#"{"file":"-","game":1,"rule":"renju","size":15,"moves":9,"recorded":"black","winner":"white","how":"foul","deciding_move":9,"problems":[{"kind":"wrong-result","move":9}],"black":null,"white":null,"opening":null}"#;
    assert_eq!((ran.code, ran.out.trim()), (1, expected));
}

#[test]
fn a_renju_opening_is_named() {
    for (arguments, expected) in [
        (&["replay", "--rule", "renju"][..], "3 moves, D4 Kagetsu)"),
        (&["replay", "--rule", "renju", "--lang", "ko"], "3수, D4 화월)"),
        (&["replay", "--json"], r#""opening":"D4""#),
        (&["show"], "Opening: D4 Kagetsu\n"),
    ] {
        let ran = omok(arguments, "h8 g8 g7");
        assert!(ran.code == 0 && ran.out.contains(expected), "{}", ran.out);
    }
}

#[test]
fn a_folder_is_read_in_order_past_damage_and_other_files() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["b", ".old"] {
        fs::create_dir(folder.path().join(name)).unwrap();
    }
    for (name, text) in [
        ("c.TXT", FIVE),
        ("b/x.sgf", "(;B[hh];W[hh])"),
        ("a.psq", "?"),
        ("notes.txt", "Games"),
        ("x.png", FIVE),
        (".old/y.txt", FIVE),
        ("typo.txt", "h8 h9 8i i9"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let ran = omok_in(&folder, &["replay", "."]);
    ran.assert_refused("a.psq:1: found no game");
    ran.assert_refused("typo.txt:1: found \"8i\"");
    ran.assert_refused("x.png");
    assert_eq!(ran.err.matches("assumed").count(), 1);
    assert_eq!(ran.out.replace('\\', "/"), "\
./b/x.sgf game 1: no winner on the board (standard, 15×15, 2 moves); occupied at move 2: the point is occupied
./c.TXT game 1: black wins by a five at move 9 (standard, 15×15, 9 moves)
2 games: 1 won by black, 0 by white, 1 not won on the board; 1 with a problem; 2 damaged records; 2 other files passed over
");
}

#[test]
fn a_long_list_keeps_its_order() {
    let list = format!("{}white {FIVE}\n", format!("black {FIVE}\n").repeat(999)).repeat(200);
    let games = omok(&["replay", "--problems", "--json"], list).json();
    assert!(
        games.iter().map(|game| game["game"].as_u64().unwrap()).eq((1..=200).map(|at| at * 1000))
    );
}

#[test]
fn show_draws_a_move_of_a_game() {
    let sgf = "(;B[aa])(;PB[A\x1b[2J];B[hh];W[ih];B[jh])";
    let shown = omok(&["show", "--game", "2", "--move", "2"], sgf).out;
    assert!(shown.contains("x1  o2  .") && shown.contains("black A\u{fffd}[2J"), "{shown}");
    assert!(omok(&["show", "--game", "2", "--svg"], sgf).out.contains("fill=\"white\">3</text>"));
    omok(&["show", "--game", "3"], sgf).assert_refused("no game 3; the last is 2");
    omok(&["show", "--move", "2"], sgf).assert_refused("no move 2; the last is 1");
}

#[test]
fn games_are_taken_wherever_boards_are() {
    let two = format!("{FIVE}\nf8 a1 g8 a3 h9 a5 h10 a7\n");
    assert_eq!(omok(&[], &two).out, "1\n8 8\n0\n");
    assert_eq!(omok(&["--game", "1", "--move", "8"], &two).out, "0\n");
    assert_eq!(
        omok(&["fouls", "--game", "2", "--coords", "letters"], &two).out,
        "h8:double-three\n"
    );
    assert!(omok(&["show"], &two).out.contains("(X9)"));
    assert_eq!(omok(&[], "a1 b2 c3 d4 e5\n".repeat(5)).out, "0\n".repeat(5));
    let six = "(;RU[Free-style]AB[aa:ca][ea:fa];B[da])\n";
    for (copies, rule, answer) in
        [(1, &[][..], "1\n1 1\n"), (1, &["--rule", "standard"], "0\n"), (150_000, &[], "1\n1 1\n")]
    {
        assert!(omok(rule, six.repeat(copies)).out == answer.repeat(copies));
    }
}

#[test]
fn what_a_position_does_not_show_is_noted() {
    let foul = omok(&["fouls"], "f8 a1 g8 a3 h9 a5 h10 a7 h8");
    assert!(foul.code == 0 && foul.err.contains("double-three at move 9"), "{}", foul.err);
    let illegal = omok(&["--move", "2"], "h8 h8");
    assert!(illegal.code == 1 && illegal.err.contains("occupied at move 2"));
    let unknown = omok(&["replay", "--json"], "(;RU[Pente]PB[Ann];B[aa];B[ba])");
    assert!(unknown.err.contains("\"Pente\" is not known") && !unknown.err.contains("no rule"));
    assert!(unknown.out.contains(r#"[{"kind":"out-of-turn","move":2,"at":[1,2]}],"black":"Ann""#));
    assert!(omok(&["replay"], "h8 p9").out.contains("use --skip-i"));
    assert!(omok(&["replay"], "f1 a9 g1 b9 h1 c9 j1 e9 k1").err.contains("see --skip-i"));
}

#[test]
fn a_last_move_that_makes_six_is_noted_where_no_rule_is_named() {
    let six = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8";
    for call in ["replay", "judge", "show"] {
        let ran = omok(&[call], six);
        assert!(ran.code == 0 && ran.err.contains("six or more"), "{}", ran.err);
        assert!(ran.err.contains("--rule freestyle"));
        assert!(!omok(&[call, "--rule", "standard"], six).err.contains("six"));
        assert!(!omok(&[call], format!("Rule: standard\n{six}")).err.contains("six"));
        assert!(!omok(&[call], format!("{six} a11")).err.contains("six"));
    }
}

#[test]
fn a_board_beside_moves_stays_a_board() {
    let with_moves = |board: &str| format!("Moves: {FIVE}\n\n{board}\nLast: h8 i9\n");
    assert_eq!(omok(&[], with_moves(SAMPLE)).out, "1\n3 2\n");
    for damaged in [SAMPLE.replacen('1', "7", 1), SAMPLE[2..].into(), SAMPLE[..380].into()] {
        let ran = omok(&[], with_moves(&damaged));
        assert_eq!((ran.code, &ran.out[..]), (2, ""), "{damaged}");
        assert_eq!(omok(&[], format!("{damaged}Expected: a6 b6 c6 d6 e6\n")).code, 2);
    }
}

#[test]
fn convert_drops_repeats_says_what_is_lost_and_overwrites_nothing() {
    let games = "white h8 h9 i9\nh8 g8 g9\nh8 h9 i10\nh8 -- i9\n";
    let ran = omok(&["convert", "--to", "list", "--unique", "--rule", "renju"], games);
    assert_eq!((ran.code, &ran.out[..]), (0, "white h8 h9 i9\nh8 h9 i10\nh8 -- i9\n"));
    assert!(
        ran.err.contains("left out of 3 of 3: the rule") && ran.err.contains("repeats dropped: 1")
    );

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), games).unwrap();
    for _ in 0..2 {
        omok_in(&folder, &["convert", "--to", "psq", "--out", "out", "a.txt"])
            .assert_refused("a.txt:4: game 4 has a pass");
    }
    let back = omok_in(&folder, &["convert", "--to", "list", "out"]).out;
    assert_eq!((back.lines().count(), back.lines().next()), (6, Some("white h8 h9 i9")));
}

fn table(path: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
fn outside_records_survive_each_format() {
    let Some(folder) = outside_records() else { return };
    let rows = table(&folder.join("expected.tsv"));
    for size in ["15", "20"] {
        let mut files: Vec<_> =
            rows.iter().filter(|row| row[3] == size).map(|row| &row[0][..]).collect();
        files.dedup();
        let convert = |format| {
            omok_in(&folder, &[&["convert", "--size", size, "--to", format], &files[..]].concat())
        };
        let whole = convert("json").json();
        assert_eq!(whole.len(), rows.iter().filter(|row| row[3] == size).count());
        for format in ["sgf", "psq", "list", "json"] {
            let back =
                omok(&["convert", "--size", size, "--to", "json"], convert(format).out).json();
            assert_eq!(back.len(), whole.len(), "{format}");
            for (back, game) in back.iter().zip(&whole) {
                let is_same = |key: &str| back[key] == game[key];
                assert!(
                    is_same("history") && is_same("result") && (format == "list" || back == game),
                    "{format} {game}"
                );
            }
        }
    }
}

#[test]
fn outside_records_match_their_tables() {
    let Some(folder) = outside_records() else { return };
    let (expected, mut found, mut illegal) =
        (table(&folder.join("expected.tsv")), Vec::new(), Vec::new());
    for rows in expected.chunk_by(|a, b| a[0] == b[0]) {
        let (file, rule) = (&rows[0][0], rows[0][2].replace("caro", "caro-exact"));
        for game in
            omok_in(&folder, &["replay", "--json", "--rule", &rule, "--size", &rows[0][3], file])
                .json()
        {
            let text = |value: &serde_json::Value| value.to_string().replace('"', "");
            let field = |key: &str, none| {
                text(&game[key]).replace("null", none).replace("full-board", "none")
            };
            let mut row = vec![
                file.clone(),
                field("game", ""),
                rows[0][2].clone(),
                field("size", ""),
                field("moves", ""),
            ];
            row.extend([
                field("recorded", "unknown"),
                field("winner", "none"),
                field("deciding_move", "0"),
                field("how", "none"),
            ]);
            let problems = game["problems"].as_array().unwrap().iter();
            illegal.extend(problems.map(|it| {
                vec![file.clone(), field("game", ""), text(&it["move"]), text(&it["kind"])]
            }));
            found.push(row);
        }
    }
    assert_eq!((found.len(), illegal), (517, table(&folder.join("illegal.tsv"))));
    found.iter().zip(&expected).for_each(|(found, expected)| assert_eq!(found, expected));
}

#[test]
fn convert_refuses_to_write_over_its_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("b.sgf"), "(;B[hh])").unwrap();
    let mut convert = command(&["convert", "--to", "sgf", "a.sgf", "b.sgf"]);
    convert.current_dir(&folder).stdout(fs::File::create(folder.path().join("a.sgf")).unwrap());
    run(&mut convert, "").assert_refused("a.sgf is both an input and the output");
}

#[test]
fn convert_says_all_that_it_leaves_out() {
    let long_name = format!("(;PB[{}];B[hh])", "n".repeat(300));
    for (text, left_out) in [
        ("h8 i9 # a good start", "comments"),
        ("(;RE[who knows];B[hh])", "result"),
        (&long_name, "name"),
    ] {
        let ran = omok(&["convert", "--to", "sgf"], text);
        let note = ran.err.lines().find(|line| line.contains("left out of 1 of 1"));
        assert!(note.is_some_and(|note| note.contains(left_out)), "{}", ran.err);
    }
}

#[test]
fn converted_lists_read_back_as_they_were() {
    let halves = "(;B[hh];W[hg];B[ih];W[ig];B[jh])\n(;B[jg];W[kh];B[kg];W[lh])";
    let lists = omok(&["convert", "--to", "list"], halves).out;
    assert_eq!(lists, "h8 h9 i8 i9 j8\nunknown j9 k8 k9 l8\n");
    assert_eq!(omok(&[], lists).out, "0\n0\n");
    let sides = omok(&["convert", "--to", "list"], "black h8 i8 j8 k8 l8\n\nwhite h9 i9 j9 k9").out;
    assert_eq!(omok(&[], sides).out, "0\n0\n");
    let passes = ('a'..='i').map(|col| format!(";B[{col}{col}];W[]")).collect::<String>();
    let list = omok(&["convert", "--to", "list"], format!("(;{passes})")).out;
    assert_eq!(omok(&["convert", "--to", "list"], &list).out, list);
    let unique = omok(&["convert", "--to", "list", "--unique"], "(;PL[B];B[hh])(;B[hh])");
    assert_eq!(unique.out.lines().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_no_part_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), format!("(;{})", ";B[];W[]".repeat(500))).unwrap();
    // The limit is in blocks of 512 or 1024 bytes. With the signal ignored, the write fails.
    let limited = "trap '' XFSZ; ulimit -f 1; exec \"$0\" convert --to sgf --out out a.sgf";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", limited, env!("CARGO_BIN_EXE_omok")]).current_dir(&folder);
    run(&mut shell, "").assert_refused("a-00001.sgf");
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 0);
}

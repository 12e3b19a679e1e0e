//! Each format, as written and as damaged, and the problems that a replay finds.

use crate::common::{audit, records};
use omok::{Color, ReadErrorKind, Rule};
use omok_records::{Format, Kind, Options, Reader, RecordErrorKind, Recorded};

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
        ("a.rec", format!("A\nB\n{MOVES}0\n"), "standard 20 9 five black@9"),
        (
            "a.sgf",
            format!("(;GM[4]SZ[19]RU[Soosyrv-8]\nRE[B+]{NODES})\n"),
            "renju 19 9 says-black five black@9 opening@1",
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
fn stones_are_held_to_the_opening_rule_that_a_record_names() {
    for (text, expected) in [
        ("(;RU[Soosõrv-8];B[hh];W[hg];B[jf];W[aa])", "renju 15 4"),
        ("(;RU[Soosõrv-8];B[hh];W[hg];B[kf];W[aa])", "renju 15 4 opening@3"),
        ("(;RU[Taraguchi-10];B[hh];W[hg];B[jf];W[aa])", "renju 15 4 opening@4"),
        ("(;RU[Renju Classic];B[hh];W[aa])", "renju 15 2 opening@2"),
        ("(;RU[Yamaguchi];B[hh];W[])", "renju 15 2 opening@2"),
        ("(;RU[Yamaguchi]AB[aa];W[bb])", "renju 15 1"),
        ("(;RU[Renju];B[aa])", "renju 15 1"),
        ("(;RU[Gomoku - Pro];B[hh];W[hg];B[kh])", "standard 15 3"),
        ("(;RU[Gomoku - Long Pro];B[hh];W[hg];B[kh])", "standard 15 3 opening@3"),
        ("(;RU[Swap2];B[aa];W[oo];B[ab])", "standard 15 3"),
    ] {
        assert_eq!(audit("a.sgf", text, None), [expected], "{text}");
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
            "standard 5 5 says-draw out-of-turn@2",
        ),
        ("(;AB[aa:ea];AW[ab:eb]PL[B])", "standard 15 0 two-winners@0"),
        ("(;W[aa];B[bb])", "standard 15 2 out-of-turn@1"),
        ("(;B[aa];PL[B];B[bb])", "standard 15 2"),
        ("(;5A[gg]RE[B+Draw]AddBlack[aa];B[bb])", "standard 15 1 says-draw"),
        ("(;BC[cn]WC[kr];B[aa])", "standard 15 1"),
        (" (\n\n\n;B[aa])", "standard 15 1"),
        ("(;B[aa];W[resign])", "standard 15 1 says-black"),
        ("(;B[aa];W[resign];B[bb])", "standard 15 2 says-black played-on@2"),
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
    let large = format!("(;C[{}])", "x".repeat(2 << 20));
    let long = format!("(;{})", ";B[];W[]".repeat(6_000));
    for (damaged, expected) in [
        ("(;B[hh];W[h])", "2: found \"h\", expected a point"),
        ("(;B[hh];W hh;B[aa])", "2: found \"W hh;"),
        ("(;SZ[15:19])", "2: board is 15×19"),
        ("(;SZ[40])", "2: a board is 5×5 to 32×32"),
        ("(;SZ[big])", "2: found \"SZ[big]\""),
        ("(;B[hh]", "2: game is cut short"),
        (";B[hh])", "2: found \";B[hh])"),
        (&large, "2: property is over the limit"),
        (&long, "2: game is over the limit of 10,000 moves"),
    ] {
        let found = records("a.sgf", format!("(;GM[4])\n{damaged}\n(;GM[4]{NODES})"));
        assert!(
            matches!(&found[..], [Ok(_), Err(error), Ok(last)] if error.starts_with(expected) && last.number() == 3),
            "{found:?}"
        );
    }
    let found = audit("-", "draw h8 i9\r\n\r\nh8 j9 9i\x1b\r\nunknown h8\r\n", None);
    assert_eq!(
        found,
        [
            "standard 15 2 says-draw",
            "3: found \"9i\\u{1b}\", expected a move such as h8 or 7,7; a remark goes after #",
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
        ("a.psq", format!("{header}1,1,0\n12"), "3: found \"12\""),
        ("a.psq", format!("{header}1,1,0\n15"), "3: found \"15\""),
        ("a.psq", format!("{header}1,1,0\n12,1"), "3: found \"12,1\""),
        ("a.psq", format!("{header}1,1,0\nl2,8,0\n-1\n"), "3: found \"l2,8,0\""),
        ("a.psq", format!("{header}1,1,0\n12 8 0\nA\nB\n-1\n"), "3: found \"12 8 0\""),
        ("a.psq", header.replace('\n', " 8,8,0 9,9,0"), "1: found \"Piskvorky"),
        ("a.psq", MOVES.into(), "1: found \"1,1,0\", expected a header"),
        ("a.psq", " ".repeat(2 << 20), "1: line is over the limit of 1 MiB"),
        ("a.rec", MOVES.into(), "1: found \"1,1,0\", expected a header"),
        ("a.sgf", String::new(), "1: found no game"),
        ("-", String::new(), "1: found no game"),
        ("-", "\0\n\0\n".into(), "1: found a NUL byte"),
        ("-", "1. e4 e5 2. Nf3 Nc6\n".into(), "1: found \"Nf3\""),
        ("a.psq", format!("{header}1,1,0\n12,8,0Ann\nBo\n-1\n"), "3: found \"12,8,0Ann\""),
        ("a.rec", format!("Ann\nBo{MOVES}0\n"), "3: found \"1,2,0\", expected a header"),
        ("a.rec", "Ann\nBo\n1,1,0\n12,1".into(), "4: found \"12,1\""),
        ("a.rif", "<games></game></games>".into(), "1: found \"</game>\""),
        ("-", "h8".repeat(20_000), "1: game is over the limit"),
        ("-", "h8".repeat(2 << 20), "1: line is over the limit"),
    ] {
        let found = audit(name, &text, None);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{text:.80}\n{found:?}");
    }
}

#[test]
fn names_in_any_encoding_cost_no_move() {
    for (label, name, expected) in [
        ("EUC-KR", &b"\xc8\xab\xb1\xe6\xb5\xbf"[..], "홍길동"),
        ("Shift_JIS", b"\x95\x5c", "表"),
        ("Shift_JIS", b"\x95\x5c\x83\x5d", "表ゾ"),
        ("Shift_JIS", b"\x95\x5c\x5ca\\]", "表a]"),
        ("CP949", b"\x8c\x63", "똠"),
        ("GB2312", b"\xd4\xaa", "元"),
        ("UTF-8", b"\xd4\xe1", "\u{fffd}\u{fffd}"),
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
    let found = records("-", "white h8 i9 j10\r\n\r\n".repeat(30_000) + "h8 ? i9 j10");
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

#[test]
fn rules_are_known_by_whole_words_and_others_are_kept_to_be_quoted() {
    for (rule, names) in [
        (
            Some(Rule::Freestyle),
            &["Free-style", "Fastgame", "Freestyle15_2", "basicruleFREESTYLEvcnruleNOVC", "0"][..],
        ),
        (
            Some(Rule::Renju),
            &["Soosõrv-8", "렌주", "렌주룰", "RIF opening rule", "Standard Renju", "Taraguchi-10"],
        ),
        (Some(Rule::CaroExact), &["caro-exact", "9"]),
        (None, &["SIXWINRULE_CARO", "Carolina", "non-standard", "Gomoku", "Japanese"]),
    ] {
        for name in names {
            let record = records("a.sgf", format!("(;RU[{name}])")).remove(0).unwrap();
            assert_eq!((record.rule(), record.rule_name()), (rule, Some(*name)));
        }
    }
}

#[test]
fn only_the_judges_file_names_hold_a_result() {
    let text = format!("Piskvorky 15x15, 11:11, 0\n{MOVES}A\nB\n-1\n1,Standard1\n");
    for (name, has_result) in [
        ("3_0_12_2.psq", true),
        ("2024_01_15_2.psq", false),
        ("2024_11_15_2.psq", false),
        ("3_0_12_0.psq", false),
    ] {
        assert_eq!(
            records(name, &text)[0].as_ref().unwrap().result().is_some(),
            has_result,
            "{name}"
        );
    }
}

#[test]
fn pasted_games_are_found_among_prose() {
    let psq = format!("```\nPiskvorky 15x15, 11:11, 0\n{MOVES}-1\n```\n");
    for text in [
        format!("It lost:\n{psq}And again:\n{psq}Thanks"),
        format!("See (;SZ[15]{NODES}) and\n(;{NODES})"),
    ] {
        assert_eq!(audit("-", text, None), ["standard 15 9 five black@9"; 2]);
    }
}

#[test]
fn sgf_points_depend_on_the_size_that_is_given() {
    let record = records("a.sgf", "(;B[tt];W[Ba])").remove(0).unwrap();
    let points = |size| {
        record
            .history(size)
            .unwrap()
            .events
            .iter()
            .map(|it| it.point().map(|at| at.col))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [None, Some(20), Some(30)].map(points),
        [[None, Some(1)], [Some(19), Some(1)], [Some(19), Some(27)]]
    );
}

#[test]
fn long_lines_and_deep_trees_cost_no_other_game() {
    let found =
        audit("-", format!("unknown h8 i9\n{}\nunknown h8 i9 j10\n", "h8".repeat(1 << 20)), None);
    assert_eq!(found, ["standard 15 2", "2: line is over the limit of 1 MiB", "standard 15 3"]);
    let deep = format!("{}B[aa]{}", "(;".repeat(100_000), ")".repeat(100_000));
    assert_eq!(audit("a.sgf", deep, None), ["standard 15 1"]);
}

#[test]
fn a_failure_to_read_is_reported_after_the_games_before_it() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("unplugged"))
        }
    }
    for game in ["h8 i9 j10\n", "(;B[hh];W[ii])\n", "<game id=\"1\"><move>h8</move></game>\n"] {
        let text = game.repeat(20_000);
        let found: Vec<_> = Reader::new(std::io::Read::chain(text.as_bytes(), Broken), "-")
            .unwrap()
            .records()
            .collect();
        assert!(
            found[0].is_ok()
                && found.last().unwrap().as_ref().unwrap_err().to_string().contains("unplugged"),
            "{game}"
        );
    }
}

/// Made up: no real file may be copied.
const RIF: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<database version="1.0">
<rules><rule id="1" name="RIF" category="1"><info>a & b &nbsp;</info></rule><rule id="7" name="Gomoku - Swap2"/></rules>
<players><player id="1" name="Ann" surname="O&apos;Neil"/><player id="2" name="B & B" surname="Bo"/></players>
<games>
<game id="1" rule="1" black="1" white="2" bresult="0" swap="R--R-"><move>f8 a1 g8 a3 h9 a5
h10 a7 h8</move><info>a1 <!-- <game> --></info></game>
<game id="2" rule="7" bresult="0.5"><move/></game>
<game id="3" rule="4" bresult="1"><move>h8 9i</move></game>
<game id="4"><move>h8</move>
<game id="5" rule="28"><move>h8 i9</move></game>
</games>
</database>
"#;

#[test]
fn rif_has_tables_of_rules_and_players_and_is_read_past_damage() {
    let (before, after) = RIF.split_once("a & b").unwrap();
    let with_a_stray_byte = [before.as_bytes(), b"\xff", after.as_bytes()].concat();
    for (name, text) in
        [("a.rif", RIF.as_bytes()), ("-", RIF.as_bytes()), ("a.rif", &with_a_stray_byte)]
    {
        let found = audit(name, text, None);
        assert_eq!(
            found[..2],
            ["renju 15 9 says-white foul white@9 opening@1", "standard 15 0 says-draw"]
        );
        assert!(
            found[2].starts_with("9: found \"9i\"")
                && found[3].starts_with("10: the text is cut short"),
            "{found:?}"
        );
        assert_eq!(found[4..], ["standard 15 2"]);
    }
    let first = records("a.rif", RIF).remove(0).unwrap();
    assert_eq!(Color::ALL.map(|color| first.player(color)), [Some("Ann O'Neil"), Some("B & B Bo")]);
    let cut = audit("a.rif", &RIF[..RIF.find("</games>").unwrap()], None);
    assert!(cut.last().unwrap().contains("cut short"));
}

#[test]
fn results_are_read_in_their_usual_spellings() {
    for text in [
        "(;RE[White wins];B[hh])",
        "(;CA[UTF-8]RE[白胜];B[hh])",
        "(;RE[0:1];B[hh])",
        "[Result \"0-1\"]\n\n1. h8",
        "h8\nResult: white",
    ] {
        assert_eq!(audit("-", text, None), ["standard 15 1 says-white"], "{text}");
    }
}

#[test]
fn small_print_of_the_formats_is_heeded() {
    let black = |name, text: &[u8]| {
        records(name, text).remove(0).unwrap().player(omok::Color::Black).map(String::from).unwrap()
    };
    assert_eq!(black("a.psq", b"Piskvorky 15x15, 11:11\n8,8,0\nAnn\nBo\n-1\n"), "Ann");
    assert_eq!(black("a.sgf", b"(;PB[Ren\xe9e])"), "Renée");
    assert_eq!(black("a.sgf", b"(;PB[An\\\r\nn])"), "Ann");
    let wide = ";B[hh];W[jh];B[hk])";
    let audit_under = |rule| audit("a.sgf", format!("(;RU[{rule}]{wide}"), None).remove(0);
    assert!(audit_under("Taraguchi-10").ends_with("opening@2"));
    assert!(!audit_under("Super Taraguchi-10").contains("opening"));
}

#[test]
fn renjunets_classic_is_the_rif_opening() {
    let found = audit("a.rif", RIF.replace("name=\"RIF\"", "name=\"Classic\""), None);
    assert_eq!(found[0], "renju 15 9 says-white foul white@9 opening@1");
}

#[test]
fn a_rec_needs_no_closing_code() {
    let six = "A\nB\n4,4,9\n1,9,9\n5,4,9\n3,9,9\n6,4,9\n5,9,9\n8,4,9\n7,9,9\n9,4,9\n9,9,9\n7,4,9\n";
    assert_eq!(audit("a.rec", "r2d2\nc3po\n4,4,17\n1,12,48\n\n", None), ["standard 20 2"]);
    assert_eq!(audit("a.rec", six, None), ["freestyle 20 11 five black@11"]);
    assert_eq!(audit("a.rec", six, Some(Rule::Standard)), ["standard 20 11"]);
    assert_eq!(audit("a.rec", format!("{six}0\n"), None), ["standard 20 11"]);
}

#[test]
fn asking_for_the_kind_loses_nothing() {
    let (games, board) = ("h8 i9 j10\n(;B[hh])\n", "xxxxx\noooo.\n.....\n.....\n.....\n\n");
    let with_boards = format!("{games}{board}{board}{board}{games}");
    let asked = |text: &str, kind| {
        let mut reader = Reader::new(std::io::Cursor::new(text.to_owned()), "-").unwrap();
        assert_eq!([reader.kind(), reader.kind()], [kind; 2]);
        reader
    };
    assert_eq!(asked(games, Kind::Games).records().flatten().count(), 2);
    assert_eq!(asked(&with_boards, Kind::Boards).records().flatten().count(), 4);
    assert_eq!(asked(&with_boards, Kind::Boards).boards().flatten().count(), 3);
}

#[test]
fn the_readers_rule_and_size_reach_the_replay() {
    let options = Options { rule: Some(Rule::Renju), size: Some(19), ..Options::default() };
    let text = "h8 i9 j10\n(;SZ[9]RU[freestyle];B[aa])\n";
    let games: Vec<_> =
        Reader::with_options(text.as_bytes(), "-", &options).records().flatten().collect();
    let played = |index: usize, rule, size| {
        let replay = games[index].replay(rule, size).unwrap();
        (replay.game().rule(), replay.game().size())
    };
    assert_eq!(
        [played(0, None, None), played(1, None, None)],
        [(Rule::Renju, 19), (Rule::Renju, 9)]
    );
    assert_eq!(played(0, Some(Rule::Caro), Some(20)), (Rule::Caro, 20));
}

#[test]
fn errors_have_a_kind() {
    use RecordErrorKind::*;
    let reader = |text: &'static str| Reader::new(text.as_bytes(), "-").unwrap();
    for (text, kind) in [
        ("Hello", NoGame),
        ("h8 i9 j10 k", Damaged),
        ("(;B[hh]", CutShort),
        ("Ann: h8 i8 j8", Ambiguous),
        ("(;SZ[40])", Size),
    ] {
        assert_eq!(reader(text).records().next().unwrap().unwrap_err().kind(), kind, "{text}");
    }
    let passes = reader("h8 -- i9").records().next().unwrap().unwrap();
    assert_eq!(passes.write(Format::Psq, None).unwrap_err().kind(), Unwritable);
    for (text, kind) in [
        ("Hello", ReadErrorKind::NoBoard),
        ("\0", ReadErrorKind::NotText),
        ("00000\n00300\n00000\n00000\n00000\n", ReadErrorKind::Spelling),
        ("00000\n00100\n00000\n00000\n", ReadErrorKind::Damaged),
    ] {
        assert_eq!(reader(text).only_board().unwrap_err().kind(), kind, "{text}");
    }
}

#[test]
fn a_board_is_read_beside_a_damaged_game_on_its_line() {
    let board = r#""board": "o....\n.o.x.\n..ox.\n.x.o.\nxx..o""#;
    for text in [
        format!(r#"{{"id": 7, {board}, "sgf": "(;B[hh];W[ii])"}}"#),
        format!(r#"{{"version": 2, {board}, "history": []}}"#),
    ] {
        let found = Reader::new(text.as_bytes(), "-").unwrap().only_board().unwrap();
        assert_eq!(found.judge(Rule::Standard).to_string(), "2\n1 1\n", "{text}");
    }
}

//! Move lists as people write them.

use crate::common::{audit, records};
use omok::{Color, Event, Point};
use omok_records::{Kind, Options, Origin, Reader, Record, RecordErrorKind};

const MOVES: [&str; 9] = ["h8", "a10", "i8", "b12", "j8", "c15", "k8", "o1", "l8"];

fn points(record: &Record) -> Vec<Point> {
    record.history(None).unwrap().events.into_iter().filter_map(Event::point).collect()
}

/// Writes each move by a template, in which `@` is the move, `^` its number, `%` its round, `~` its
/// colour's initial, `&` the move as `H,8`, and `R` and `C` its row and column from 0.
fn written(template: &str, between: &str) -> String {
    let fill = |(index, name): (usize, &&str)| {
        let point = Point::from_notation(name, 15).unwrap();
        let template = match template.split_once('|') {
            Some((black, white)) => [black, white][index % 2],
            None => template,
        };
        template
            .replace('R', &point.row.to_string())
            .replace('C', &point.col.to_string())
            .replace('@', name)
            .replace('^', &(index + 1).to_string())
            .replace('%', &(index / 2 + 1).to_string())
            .replace('~', ["B", "W"][index % 2])
            .replace('&', &format!("{},{}", name[..1].to_uppercase(), &name[1..]))
    };
    MOVES.iter().enumerate().map(fill).collect::<Vec<_>>().join(between)
}

fn shapes() -> Vec<String> {
    let mut shapes = Vec::new();
    for template in [
        "@",
        "\"@\"",
        "'@'",
        "^. @",
        "^.@",
        "^) @",
        "^: @",
        "%. @|@",
        "~ @",
        "~:@",
        "~(&)",
        "black @|white @",
        "[R, C]",
        "(R,C)",
        "R,C",
        "^. (R, C)",
    ] {
        for between in [" ", ", ", "\n", ",\n", "\r\n\r\n", "\t"] {
            shapes.push(written(template, between));
        }
    }
    shapes
        .extend(["", "_", " --> ", "-->", " -> ", ";", " → "].map(|between| written("@", between)));
    shapes.extend([
        written("R, C", "\n"),
        written("%. @|@", " ").replace("i8 ", "i8\n").replace("4. ", "4.\n").replace("5. ", "5.\n"),
        format!(
            "Event: friendly\nOpening: D4\n{}\nhttps://example.org/commit/a1b2c3d4\n",
            written("@", " ")
        ),
        written("Move ^: @", "\n"),
        written("\n%. @|@", " "),
        written("@,| @,\n", ""),
        format!("moves = [\n{},\n]\n", written("  (R, C)", ",\n")),
        format!(
            "Game 1, 2024-01-15\n- Moves (15x15): {} # won\nSeen twice\n------\n",
            written("@", "")
        ),
        format!("```\n{}\n```", written("@", " ").to_uppercase()),
        format!("{{[C5][Ann][Bo];{}}}", written("~(&)", ";")),
        format!("See https://example.org/v2/#/{} please", written("@", "")),
        format!("https://example.org/play?steps={}&lang=ko", written("@", "_")),
    ]);
    shapes
}

#[test]
fn every_shape_gives_the_same_game() {
    let expected = MOVES.map(|name| Point::from_notation(name, 15).unwrap());
    for shape in shapes() {
        let found = records("-", &shape);
        assert!(
            matches!(&found[..], [Ok(game)] if points(game) == expected && game.result().is_none()),
            "{shape}\n{found:?}"
        );
        assert_eq!(Reader::new(shape.as_bytes(), "-").unwrap().kind(), Kind::Games, "{shape}");
    }
}

#[test]
fn a_mistyped_move_is_never_read_past() {
    // A first line of "Move 1: h" cannot be told from a title, nor "o118" from a point off the board.
    let is_checkable = |shape: &String| !shape.starts_with("Move 1:") && !shape.contains("o1l8");
    for shape in shapes().into_iter().filter(is_checkable) {
        for (right, typo) in [
            ("j8", "8j"),
            ("j8", "j"),
            ("j8", "j 8"),
            ("j8", "jj"),
            ("l8", "18"),
            ("h8", "h"),
            ("j8", "??"),
        ] {
            if shape.contains("://") && typo.contains(['?', ' ']) {
                continue;
            }
            let found = records("-", shape.replace(right, typo));
            assert!(
                !shape.contains(right) || found.iter().any(Result::is_err),
                "{}",
                shape.replace(right, typo)
            );
        }
    }
}

#[test]
fn lines_stay_separate_games() {
    for text in [
        "1. h8 i9 j10\n2. h8 i9 j10\n",
        "1. h8 i9 2. j10\n1. h8 i9 2. j10\n",
        "[['h8', 'i9', 'j10'],\n ['h8', 'i9', 'j10']]\n",
        "games = [\n\"h8 i9 j10\",\n\"h8i9j10\",\n]\n",
        "h8,i9,j10,,\nh8,i9,j10,,\n",
        "[\n\"h8\", \"i9\",\n\"j10\",\n]\n[\"h8\", \"i9\", \"j10\"]\n",
        "unknown h8,i9,j10,\nunknown h8,i9,j10,\n",
        "Game 1\nh8\ni9\nj10\n\nGame 2\nh8\ni9\nj10\n",
    ] {
        assert_eq!(audit("-", text, None), ["standard 15 3"; 2], "{text}");
    }
}

const WON: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";
const FOUL: &str = "f8 a1 g8 a3 h9 a5 h10 a7 h8";
const BLACK_WINS: &str = "standard 15 9 five black@9";

/// Asserts that a text gets no game at all, and that its first error starts as `expected`.
#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let found = records("-", text);
    let is_expected = found[0].as_ref().is_err_and(|error| error.starts_with(expected));
    assert!(is_expected && found.iter().all(Result::is_err), "{text}\n{found:?}");
}

#[test]
fn the_manuals_shapes_are_lists() {
    let manual = include_str!("../../../../docs/records.md");
    let (_, section) = manual.split_once("## Move lists").unwrap();
    let block = section.split("```").nth(1).unwrap().strip_prefix("text").unwrap();
    let shapes: Vec<_> = block.lines().flat_map(|line| line.split("   ")).collect();
    let shapes: Vec<_> = shapes.iter().filter(|shape| !shape.trim().is_empty()).collect();
    assert!(shapes.len() >= 11);
    for shape in shapes {
        assert!(matches!(&records("-", shape)[..], [Ok(game)] if game.moves() >= 2), "{shape}");
    }
}

#[test]
fn a_line_with_moves_together_is_a_list_or_an_error() {
    for (text, expected) in [
        ("1. h8 i9 3. j10", "1: found \"3\""),
        ("[['h8', 'i9', 'j10'], ['a1', 'a2', 'a3']]", "1: found \"['a1'\""),
        ("https://example.org/#/h8i9j10k11l12m", "1: found"),
        ("I tried h8, i9, j10 and lost", "1: found \"I\""),
        ("h8 - i9 j10", "1: found \"-\""),
        ("h8 --- i9 --- j10", "1: found \"---\""),
        ("h8 — i9 — j10", "1: found \"—\""),
        ("h8 i9 ... j10", "1: found \"..\""),
        ("h8,,i9,j10", "1: found \",i9,j10\""),
        ("h8 i9 oops k9", "1: found \"oops\""),
        ("[\"h8\", \"i9\", \"j10\", \"", "1: found"),
        ("h8 i9 jj k9", "1: found \"jj\""),
        ("h8 i9 j10 (or g8)", "1: found \"(or\""),
        ("h8 i9 7,7", "1: the game has both"),
        ("B h8 i8 j8", "1: expected a result before"),
        ("7 7\n7 8\n8 8\n6 6\n9 9\n", "1: found \"7 7\""),
        ("Ann: h8\nBo: h9\nAnn: i8\nBo: i9\nAnn: j8\n", "1: found \"Ann: h8\""),
        ("{\"size\": 19, \"moves\": [\"h8\", \"i9\", \"j10\"]}", "1: found JSON that is not"),
        ("{\"moves\": [{\"x\": 7, \"y\": 7}]}", "1: found JSON that is not"),
        ("{\n\"moves\": [\n\"h8\",\n\"i9\"\n]\n}", "2: found JSON that is not"),
        ("0,0,0,1,2,0\n0,0,0,1,2,0\n", "3: the board from line 1 ends after row 2"),
    ] {
        assert_refused(text, expected);
    }
}

#[test]
fn a_game_in_parts_is_refused_whatever_parts_it() {
    let moves: Vec<_> = WON.split(' ').collect();
    for between in ["\n", "\n\n", "\nand then\n", "\n\nPart 2\n\n", "\n# later\n", "\nMoves: "] {
        for cut in 2..=7 {
            let (start, rest) = (moves[..cut].join(" "), moves[cut..].join(" "));
            for (front, back) in
                [("", ""), ("", " 1-0"), ("black ", ""), ("Result: 1-0\n", ""), ("Result: *\n", "")]
            {
                let text = format!("{front}{start}{between}{rest}{back}");
                let line = front.lines().count().max(1) + usize::from(front.ends_with('\n'));
                assert_refused(&text, &format!("{line}: the lists from here"));
            }
            let settled = audit("-", format!("unknown {start}{between}{rest}"), None);
            assert_eq!(settled, [cut, 9 - cut].map(|moves| format!("standard 15 {moves}")));
        }
    }
    assert_refused("h8 h9 i8 i9 j8 j9\nk8 k9 l8 a1", "1: the lists from here to line 2");
    assert_refused("black h8 i8 j8 k8 l8\nwhite h9 i9 j9 k9", "1: the lists from here to line 2");
    assert_refused(
        "h8 h9 i8 i9 j8\nResult: black\nj9 k8 k9 l8",
        "1: the lists from here to line 3",
    );
    assert_refused("h8 h9 i8\n\ni9 j8 j9\n\nk8 k9 l8", "1: the lists from here to line 5");
    assert_refused(&format!("a1 a2 a3\n{WON}"), "1: the lists from here to line 2");
    assert_eq!(audit("-", format!("[a1 a2 a3]\n[{WON}]"), None), ["standard 15 3", BLACK_WINS]);
    for between in ["\n\n", "\nGame 2\n", "\nGame 2: "] {
        assert_eq!(
            audit("-", format!("a1 a2 a3{between}{WON}"), None),
            ["standard 15 3", BLACK_WINS]
        );
    }
}

#[test]
fn an_undecided_list_is_answered_only_if_nothing_else_could_belong_to_it() {
    for (text, expected) in [
        ("black_moves = @[(3, 9), (4, 8), (5, 7)]", "1: nobody has won, and under \"black_moves\""),
        ("Black: @h8 i8 j8", "1: nobody has won, and under \"Black\""),
        ("White stones:\n@h8 i8 j8", "2: nobody has won, and under \"White stones:\""),
        ("Black\n@h8 i8 j8 k8 l8", "2: nobody has won, and under \"Black\""),
        ("# Ann\n@h8 i8 j8 k8 l8\n# Bo\nh9 i9 j9 k9", "2: the lists from here to line 4"),
        ("Here are Black's stones:\n@h8 i8 j8", "2: nobody has won, and under"),
        ("Result: 1-0\nBlack: @h8 i8 j8 k8 l8", "2: nobody has won, and under"),
        ("@https://example.org/#/h8i9j10\nWhat about k11?", "1: nobody has won, and line 2"),
        ("@h8 h9 i8 i9 j8 j9 k8 k9\nAnn: I play l8!", "1: nobody has won, and line 2"),
        ("@h8 h9 i8 i9 j8 j9 k8 k9\nWhite is lost.\nThen l8.", "1: nobody has won, and line 3"),
        ("Result: 1-0\n@h8 h9 i8 i9 j8 j9 k8 k9\nl8 wins", "2: nobody has won, and line 3"),
        ("@e4 g4 F6 G6", "1: the moves have both capitals"),
        ("@h8 h9 i8\n\nand then I played i9", "1: nobody has won, and line 3 holds a point"),
        ("We began with g7.\n@h8 h9 i8", "2: nobody has won, and line 1 holds a point"),
        ("First: h8\n@h9 i8 i9 j8 j9 k8 k9 l8", "2: nobody has won, and line 1"),
        ("@h8 h9 i8 i9 j8 j9 k8 k9\nLast: l8", "1: nobody has won, and line 2"),
        ("@h8 h9 i8 i9 j1\n0", "2: found \"0\""),
        ("@h8\ni9\nj10\nkk", "4: found \"kk\""),
        ("@h8, i9, j10,", "1: the game is cut short"),
        ("@1. h8 i9 2.", "1: the game is cut short"),
        ("@a1--h8--a3--i8--a5--j8--a7--k8--a9", "1: -- stands between"),
        ("@a1 -- h8 -- a3 -- i8 -- a5 -- j8 -- a7 -- k8 -- a9 -- l8", "1: -- stands between"),
    ] {
        assert_refused(&text.replace('@', ""), expected);
        let settled = records("-", text.replace('@', "unknown "));
        assert!(settled.iter().all(Result::is_ok), "{text}\n{settled:?}");
    }
    for text in [
        "Moves: @",
        "Game 3: @",
        "My game: @",
        "position = [@]",
        "수순: @",
        "Black to play:\n@",
        "[Result \"*\"]\n@\nIs i8 next?",
        "Opening: D4\n[Round \"A1\"]\n@\n# i8 is next",
        "Hi,\n\n@\n\nThanks!",
    ] {
        assert_eq!(audit("-", text.replace('@', "h8 h9 j10"), None), ["standard 15 3"], "{text}");
    }
}

#[test]
fn a_won_game_proves_its_reading() {
    for text in [
        "Ann's: @",
        "**Moves:** @",
        "[Black \"A1\"]\n@",
        "size = len(board)\nsteps = [(0, 1), (1, 0), (1, -1)]\n@",
        "Was g7 wrong?\n@\nShouldn't l8 have ended it?",
        "@,",
        "[@",
    ] {
        assert_eq!(audit("-", text.replace('@', WON), None), [BLACK_WINS], "{text}");
    }
    // It does not prove who began.
    assert_refused(&format!("ㅗ7\n{}", WON.replace(' ', "\n")), "1: found \"ㅗ7\"");
    assert_refused(&format!("g7 hmm\n{}", WON.replace(' ', "\n")), "1: found \"g7 hmm\"");
    assert_refused(&format!("https://example.org/#/g7\n{WON}"), "1: found \"https:");
    assert_refused(&format!("{WON}]"), "1: a bracket has no partner");
}

#[test]
fn tags_belong_to_their_game() {
    let (renju, standard) = ("renju 15 9 foul white@9", "standard 15 9");
    for (text, expected) in [
        ("Rule: renju\n@", &[renju][..]),
        ("**Rule:** Renju\nDate: 2022.10.01\n\nMoves:\n```\n@\n```", &[renju]),
        ("규칙: 렌주\n@", &[renju]),
        ("@\nRule: renju", &[renju]),
        ("Rule: renju\n@\n\n@\nRule: standard\n@", &[renju, renju, standard]),
        ("@\nRule: renju\n\n@\nRule: standard\n", &[renju, standard]),
        ("[Rule \"renju\"]\n\n@\n\n[Event \"h8 i9 j10\"]\n\n@", &[renju, standard]),
        ("[Rule \"renju\"] [Size \"19x19\"]\n@", &["renju 19 9 foul white@9"]),
        (
            "@\nResult: 1-0\n@\nResult: draw",
            &["standard 15 9 says-black", "standard 15 9 says-draw"],
        ),
        (
            "Result: 1-0\n@\nResult: draw\n@",
            &["standard 15 9 says-black", "standard 15 9 says-draw"],
        ),
    ] {
        assert_eq!(audit("-", text.replace('@', FOUL), None), expected, "{text}");
    }
    assert_refused(&format!("Size: 15x19\n{WON}"), "1: board is 15×19");
    assert_refused(&format!("Rule: renju\n{WON}\nRule: caro"), "3: the last game has this tag");
    let games = records("-", format!("Black: P1\nWhite: Bo\n{WON}\n\n{WON}"));
    let players = |game: &Record| Color::ALL.map(|color| game.player(color).map(String::from));
    let players: Vec<_> = games.iter().flatten().map(players).collect();
    assert_eq!(players, [[Some("P1".into()), Some("Bo".into())], [None, None]]);
}

#[test]
fn dates_above_games_are_no_board() {
    for date in ["[Date \"2022.10.01\"]", "Date: 2022.10.01", "2022.10.01", "2022-10-01"] {
        assert_eq!(audit("-", format!("{date}\n{WON}\n\n").repeat(6), None), [BLACK_WINS; 6]);
    }
}

#[test]
fn playoks_players_and_results_follow_the_swap() {
    // Ann has the first seat, and Black wins each game.
    for (moves, black) in [
        ("1. h8 h9 2. i8 white 3. -- i9 4. j8 j9 5. k8 k9 6.\nl8 1-0", "Ann"),
        ("1. h8 h9 2. i8 black 3. i9 j8 4. j9 k8 5. k9\nl8 0-1", "Bo"),
        ("1. h8 h9 2. i8 i9 3. j8 -- 4. black j9 5. k8 k9 6. l8\n1-0", "Ann"),
        ("1. h8 h9 2. i8 i9 3. j8 -- 4. white -- 5. j9 k8 6. k9 l8 0-1", "Bo"),
    ] {
        let result = &moves[moves.len() - 3..];
        let tags = format!("[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"{result}\"]\n");
        let text = format!("{tags}[GameType \"61,19\"]\n\n{moves}\n");
        assert_eq!(audit("-", &text, None), ["standard 19 9 says-black five black@9"], "{text}");
        assert_eq!(records("-", &text)[0].as_ref().unwrap().player(Color::Black), Some(black));
    }
}

#[test]
fn a_list_is_refused_at_the_move_that_passes_the_limit() {
    struct Endless;
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            b"h8\n".as_slice().read(buffer)
        }
    }
    let error = Reader::new(Endless, "-").unwrap().records().next().unwrap().unwrap_err();
    assert_eq!((error.line(), error.kind()), (10_001, RecordErrorKind::OverLimit));
    let found = audit("-", format!("{}\n{WON}", "h8\n".repeat(30_000)), None);
    assert!(
        matches!(&found[..], [error, game] if error.starts_with("10001:") && game == BLACK_WINS)
    );
}

#[test]
fn pairs_count_from_the_origin() {
    let first = |text: &str, origin: Option<Origin>| {
        let reader =
            Reader::with_options(text.as_bytes(), "-", &Options { origin, ..Options::default() });
        points(&reader.records().next().unwrap().unwrap())[0]
    };
    assert_eq!(first("2,3 1,1 0,0", None), Point::new(2, 3));
    assert_eq!(first("2,3 1,1 2,2", Some(Origin::One)), Point::new(1, 2));
    assert_eq!(first("2,3 1,1 0,0", Some(Origin::Center)), Point::new(9, 10));
    assert_eq!(first("2,3 1,1 0,0\n0,0 -1,0", None), Point::new(9, 10));
}

#[test]
fn columns_without_i_are_read_on_request_and_suggested() {
    let text = "f1 a9 g1 b9 h1 c9 j1 p9 k1";
    assert!(audit("-", text, None)[0].starts_with("1: the game is won if its columns have no I"));
    let options = Options { skip_i: Some(false), ..Options::default() };
    let record = Reader::with_options(text.as_bytes(), "-", &options).records().next().unwrap();
    let replay = record.unwrap().replay(None, None).unwrap();
    assert!(replay.seems_to_skip_i() && replay.problems()[0].point == Some(Point::new(6, 15)));
    let skipping = |text: &str| {
        let options = Options { skip_i: Some(true), ..Options::default() };
        Reader::with_options(text.as_bytes(), "-", &options).records().next().unwrap()
    };
    assert_eq!(skipping(text).unwrap().replay(None, None).unwrap().deciding_move(), Some(9));
    assert!(skipping("h8 i9").unwrap_err().to_string().contains("column I"));
}

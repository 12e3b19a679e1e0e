//! Move lists as people write them.

use crate::common::{audit, records};
use omok::{Event, Point};
use omok_records::{Kind, Options, Origin, Reader, Record};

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
        "[\"~\", \"@\"]",
        "black @|white @",
        "[R, C]",
        "(R,C)",
        "R,C",
        "[R C]",
        "^. (R, C)",
    ] {
        for between in [" ", ", ", "\n", ",\n", "\r\n\r\n", "\t"] {
            shapes.push(written(template, between));
        }
    }
    shapes.extend(["", "_", "-", " -> ", ";", " → "].map(|between| written("@", between)));
    shapes.extend([
        written("R C", "\n"),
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

#[test]
fn what_is_in_doubt_is_refused_at_its_line() {
    for (text, expected) in [
        ("h8, i9,\nj10, kk,\nl12", "2: found \"kk\""),
        ("1. h8 i9 3. j10", "1: found \"3\""),
        ("[['h8', 'i9', 'j10'], ['a1', 'a2', 'a3']]", "1: moves follow a list"),
        ("https://example.org/#/h8i9j10k11l12m", "1: found \"m\""),
        ("ㅗ8\ni9\nj10", "1: found \"ㅗ8\""),
        ("a1\na2\na3\na4\na5\nb1 b2", "6: this may be the rest of the game from line 1"),
        ("h8 - i9 j10", "1: found \"-\""),
        ("h8 i9 ... j10", "1: found \"..\""),
        ("h8 i9 7,7", "1: the game has both"),
        ("Black: h8 i8 j8", "1: expected a result before"),
        ("h8\ni9\nthinking\nj10", "4: this may be the rest of the game from line 1"),
        ("{\"size\": 19, \"moves\": [\"h8\", \"i9\"]}", "1: found JSON that is not"),
        ("0,0,0,1,2,0\n0,0,0,1,2,0\n", "3: the board from line 1 ends after row 2"),
    ] {
        let found = audit("-", text, None);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{text}\n{found:?}");
    }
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

//! Board text: every form reads as the same board, and damage is refused with its place.

use std::io::Read;

use crate::naive::Naive;
use fastrand::Rng;
use omok::{Board, Color, Diagram, Language, Reader, Rule, Spellings};

fn read(text: &str) -> Vec<Result<Board, String>> {
    Reader::new(text.as_bytes()).map(|board| board.map_err(|error| error.to_string())).collect()
}

/// Each row's cells spelled, joined and put in `frame`, where `@` is the cells and `%` the row number.
fn rows(board: &Board, spellings: [&str; 3], between: &str, frame: &str) -> String {
    let cells = board.to_cells();
    let row = |(number, cells): (usize, &[u8])| {
        let spelled: Vec<_> = cells.iter().map(|&cell| spellings[usize::from(cell)]).collect();
        frame.replace('%', &number.to_string()).replace('@', &spelled.join(between))
    };
    (1..).zip(cells.chunks(board.size().into())).map(row).collect()
}

fn forms(board: &Board) -> Vec<String> {
    let digits = |between, frame| rows(board, ["0", "1", "2"], between, frame);
    let plain = board.to_string();
    let header: String = (1..=board.size()).map(|col| format!(" {col}")).collect();
    let mut forms = vec![
        plain.trim_end().into(),
        format!("\u{feff}예제 입력 1\n\n19\n{plain}\n예제 출력 1\n1\n3 2\n"),
        format!("Board 2\n-------\n```text\n{plain}```\n"),
        format!("[예제 입력 1]\n{plain}"),
        format!("/*\n{} */", digits(" ", " * @\n")),
        format!("fn test() {{\n{}    check(cells[0]);\n}}\n", digits(" ", "    // @\n")),
        format!("void test() {{\n  String text = \"\"\"\n{plain}\"\"\";\n}}\n"),
        "use a::b::*;\n".repeat(5) + &plain + &"b.put(1, 0, 'X');\n".repeat(5),
        format!("{plain}// The group {{(2,1),(3,1),(2,2)}} is dead.\n"),
        format!("{plain}\nmoves: [{}]", "{\n\"x\": 1,\n\"y\": 2,\n\"p\": 1\n},\n".repeat(5)),
        format!("```{}```", plain.trim_end()),
        digits(" ", "%행: @     Turn: 9\n"),
        rows(board, ["( )", "(X)", "(O)"], "", "@\n"),
        rows(board, ["[ ]", "[X]", "[O]"], "", "@\n"),
        rows(board, [".", "B12", "W13"], " ", "@\n"),
        format!(
            "{}\n{}",
            " _".repeat(board.size().into()),
            rows(board, ["_", "X", "O"], "|", "|@|\n")
        ),
        format!("sep=;\n{};;;;;\n", digits(";", "@;\r\n")),
        digits(", ", "board[%] = [@]\n"),
        digits("|", "+-+-+\n|@|\n"),
        format!("board = [{}]", digits(", ", "[@],")),
        format!("board_box = [\n#{header}\n{}]\n", digits(", ", "    [@],  # row %\n\n")),
        format!("int board[19][19] = {{\n{}}};", digits(",", "{@},\n")),
        format!("int[][] b = new int[][] {{{}}};", digits(",", "new int[]{@},\n")),
        format!(
            "{{\"id\": 10000, \"board\": [\n{}], \"at\": [3, 2]}}",
            digits(",\n", "[\n@\n],\n")
        ),
        format!("array([{}], dtype=uint8)", rows(board, ["0.", "1.", "2."], ",\n  ", "[@],\n")),
        format!("{header}\n{}", digits(" ", "% @\n")),
        format!("|{header}|\n|:-:|---|\n{}", digits(" | ", "| % | @ |\n")),
        rows(board, [".", "x", "o"], "", "@\n"),
        rows(board, ["_", "X", "O"], "|", "|@|\n+---+---+\n"),
        rows(board, ["+", "b", "w"], " ", "# @\n"),
        rows(board, ["·", "●", "○"], "", "@\n"),
        rows(board, ["'.'", "'B'", "'W'"], ", ", "[@]\n"),
        rows(board, ["0.0", "1E+00", "2.0"], ",", "@\n"),
        rows(board, ["0.000e+00", "1.000e+00", "2.000E+00"], " ", "@\n"),
    ];
    for frame in ["@\n", "@\r\n", "@\r", "@\r\r\n", "  @ \t\n", "@\n\n", "/// @\n", "\"@\",\n"] {
        forms
            .extend(["", " ", "\t", "\u{a0}", ", ", "\",\""].map(|between| digits(between, frame)));
    }
    if board.size() >= 9 {
        forms.extend([digits("", "@"), digits(" ", "@ "), format!("[{}]", digits(",", "@,\n"))]);
    }
    forms
}

#[test]
fn every_form_reads_as_the_board_alone_and_among_others() {
    let mut rng = Rng::with_seed(1);
    for size in [5, 6, 9, 15, 19, 32] {
        let board = Naive::random(&mut rng, size, 0.2, 0.2).board();
        let forms = forms(&board);
        for form in &forms {
            assert_eq!(read(form), [Ok(board.clone())], "{form}");
        }
        assert_eq!(read(&forms.join("\n")), vec![Ok(board); forms.len()]);
    }
}

#[test]
fn whatever_is_written_reads_back() {
    let mut rng = Rng::with_seed(2);
    let boards: Vec<_> =
        (5..=32).map(|size| Naive::random(&mut rng, size, 0.4, 0.3).board()).collect();
    let expected: Vec<_> = boards.iter().cloned().map(Ok).collect();
    assert_eq!(read(&boards.iter().map(Board::to_string).collect::<String>()), expected);
    for (&rule, language) in Rule::ALL.iter().zip([Language::English, Language::Korean].repeat(3)) {
        let shown = boards.iter().map(|board| Diagram::new(board, rule));
        let text: String =
            shown.map(|it| format!("{it}\n{}\n", it.explain(language).join("\n"))).collect();
        assert_eq!(read(&text), expected, "{rule}");
    }
    for _ in 0..2000 {
        let board = Naive::random(&mut rng, 5, 0.8, 0.1).board();
        assert_eq!(read(&Diagram::new(&board, Rule::Renju).to_string()), [Ok(board)]);
    }
    for board in &boards[..=26 - 5] {
        let lettered = Diagram::new(board, Rule::Renju).lettered().unwrap();
        assert_eq!(read(&lettered.to_string()), [Ok(board.clone())]);
    }
}

#[test]
fn damage_is_refused_with_its_place_and_cause() {
    // R is a whole row, A one in brackets, and / a line break.
    for (text, expected) in [
        ("", "1:1: found no board"),
        ("hello/19", "1:1: found no board"),
        ("R/0 0 0 0/R/R/R", "2:8: row has 4 cells, expected 5"),
        ("R/R/0 0 0 0 0 0/R/R", "3:12: row has 6 cells, expected 5"),
        ("R/R/R/R", "5:1: the board from line 1 ends after row 4, expected 5 rows"),
        ("R/R//R/R", "3:1: a blank line ends the board from line 1 after row 2"),
        ("R//R/R/R/R/R", "2:1: a blank line ends the board from line 1 after row 1"),
        ("R/R/the end/R/R/R", "3:1: the board from line 1 ends after row 2"),
        ("R/0 0 3 0 0", "2:5: found \"3\", expected a cell"),
        ("00000/00300", "2:3: found \"3\""),
        ("R/0　-1 0 0 0", "2:3: found \"-1\", expected a cell"),
        ("-1 -1 -1 -1 -1/".repeat(5).as_str(), "1:1: found \"-1\""),
        ("**x**/*****/*o*?*/***x*/*****", "1:1: found \"*\", \"?\", expected a cell"),
        ("[None,None,1,None,None],/".repeat(5).as_str(), "1:2: found \"None\""),
        ("0 0 0 0/R/R/R/R", "1:8: row has 4 cells, expected 5"),
        ("0 0 0 0 0 0/R/R/R/R", "1:12: row has 6 cells, expected 5"),
        ("-----/-----/-x--/-----/-----", "3:5: row has 4 cells, expected 5"),
        ("----/-----/-x---/-----/-----", "1:5: row has 4 cells, expected 5"),
        (
            &format!("{}x| | | | | |", " | |x| | | |/".repeat(5)),
            "6:12: row has 6 cells, expected 5",
        ),
        (&"10:21:00 INFO main the board: 0 0 1 0 0/".repeat(5), "1:"),
        (
            &format!("+++++++/{}+++++++", "+..x..+/".repeat(5)),
            "1:1: found \"+\" in a board with \".\"",
        ),
        (&"[None, None, None, None, 'O', 'X']/".repeat(6), "1:2: found \"None\", expected"),
        ("R/R/R/R/R/R", "6:1: found 6 rows of 5 cells, expected a square"),
        ("R/R/R/R/R/R/R/R/R/Title", "6:1: found 9 rows of 5 cells"),
        ("0 0 0 0/".repeat(5).as_str(), "1:1: row has 4 cells, expected at most 32 and at least 5"),
        ("R/R/R/R/0 . 0 0 0", "5:3: found \".\" in a board with \"0\""),
        ("R/R/R/R/0 O 0 0 0", "5:3: found \"O\" in a board with \"0\""),
        ("●●.../..○../x..../...../.....", "3:1: found \"x\" in a board with \"●\""),
        ("R/R/0,,0,0,0/R/R", "3:9: row has 4 cells and nothing between two separators"),
        ("R/0 0 1.5 0 0", "2:5: found \"1.5\""),
        ("R/0 0 1.000e+01 0 0", "2:5: found \"1.000e+01\""),
        ("R/0 0 NaN 0 0", "2:5: found \"NaN\""),
        ("R 0/0 0 10 0 0", "2:5: found \"10\", expected a cell"),
        ("0000000000000000000000000000000000000000", "1:1: row has 40 cells, expected at most 32"),
        ("R/R/# R/R/R", "3:2: found rows both in and out of comments"),
        ("[A,A,A,A],[A", "2:1: the board from line 1 ends after row 4"),
        ("[R", "2:1: the board from line 1 ends after row 1"),
        ("a b c d e/1 R/2 R/4 R/5 R/6 R", "4:1: found \"4\", expected the next row label"),
        ("9 R/2 R/3 R/4 R/5 R", "1:1: found \"9\", expected the next row label"),
        ("R/0 0\0", "2:4: found a NUL byte"),
    ] {
        let text = text.replace('A', "[R]").replace('R', "0 0 0 0 0").replace('/', "\n");
        let results = read(&text);
        assert!(
            matches!(&results[..], [Err(error)] if error.starts_with(expected)),
            "{text}\n{results:?}"
        );
    }
}

#[test]
fn a_row_that_is_cut_off_after_a_board_is_an_error_and_an_answer_is_not() {
    let board = Board::new(19).unwrap();
    for (after, is_error) in
        [("0 0 0 0", true), ("0 1", true), ("0", false), ("1\n10 10", false), ("1 1 1", false)]
    {
        let results = read(&format!("{board}{after}"));
        assert_eq!((&results[0], results.len() > 1), (&Ok(board.clone()), is_error), "{after}");
    }
}

#[test]
fn given_spellings_come_before_the_usual_ones() {
    let (black, white) = (Some(Color::Black), Some(Color::White));
    let read = |row: &str, empty: &str, given: &[(&str, Option<Color>)]| {
        let mut spellings = Spellings::default();
        given.iter().for_each(|&(text, stone)| spellings.add(text, stone).unwrap());
        let text = format!("{row}\n{}", format!("{}\n", [empty; 5].join(",")).repeat(4));
        let board = Reader::new(text.as_bytes()).with_spellings(spellings).only_board();
        board
            .map(|board| board.to_cells()[..5].to_vec())
            .map_err(|error| error.spellings().join(" "))
    };
    assert_eq!(read("1,-1,-1.0,0,0", "0", &[("-1", white)]), Ok(vec![1, 2, 2, 0, 0]));
    assert_eq!(read("o,O,(X),x,.", ".", &[("o", black), ("x", white)]), Ok(vec![1, 1, 2, 2, 0]));
    assert_eq!(read("0,x,.,.,.", ".", &[("0", white)]), Ok(vec![2, 1, 0, 0, 0]));
    assert_eq!(read("0,1,,,", "", &[("0", white)]), Ok(vec![2, 1, 0, 0, 0]));
    assert_eq!(
        read("None,black,None,None,2", "None", &[("None", None), ("black", black)]),
        Ok(vec![0, 1, 0, 0, 2])
    );
    assert_eq!(read("o,x,.,.,.", ".", &[("o", black)]), Err("x o".into()));
    assert_eq!(read("?,x,@,.,.", ".", &[]), Err("? @".into()));

    let mut spellings = Spellings::default();
    spellings.add("x", white).unwrap();
    assert!(spellings.add("x", black).is_err() && spellings.add("a,b", None).is_err());

    // The problem's exact form has a fast path, which must not pass them by.
    spellings.add("0", black).unwrap();
    let exact = Board::new(19).unwrap().to_string();
    let board = Reader::new(exact.as_bytes()).with_spellings(spellings).only_board().unwrap();
    assert_eq!(board.to_cells(), [1; 361]);
}

/// Each example is a `text` block, and the line after it says what it reads as.
#[test]
fn the_manual() {
    let examples: Vec<_> =
        include_str!("../../../../docs/board-text.md").split("```text\n").skip(1).collect();
    assert!(examples.len() >= 12);
    for example in examples {
        let (text, after) = example.split_once("```\n").unwrap();
        let said = after.trim_start().lines().next().unwrap();
        let found = match text.parse::<Board>() {
            Ok(board) => format!(
                "Answer: `{}`",
                board.judge(Rule::Standard).to_string().trim().replace('\n', " / ")
            ),
            Err(error) => {
                format!("Refused: `{}`", error.to_string().split([',', ';']).next().unwrap())
            }
        };
        assert!(said.starts_with(&found), "{text}{found}");
    }
}

#[test]
fn an_id_beside_a_board_on_one_line_is_named_as_the_cause() {
    for id in ["0", "1001", "game_0"] {
        let error = format!("{id}{}\n", ",0,1,2".repeat(75)).parse::<Board>().unwrap_err();
        assert!(error.to_string().contains("226 cells, and a board of 15×15 has 225"), "{error}");
    }
}

#[test]
fn parse_wants_exactly_one_board() {
    let two = Board::new(5).unwrap().to_string().repeat(2);
    assert_eq!(two.parse::<Board>().unwrap_err().line(), 6);
}

#[test]
fn an_endless_line_is_refused() {
    let error = Reader::new(std::io::repeat(b'0')).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "1:1: line is over the limit of 16 MiB");
}

#[test]
fn a_board_is_yielded_without_waiting_for_more_input() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("read past the board")
        }
    }
    let board = Board::new(19).unwrap();
    let exact = board.to_string();
    let mixed = format!("{}{}", &exact[..38], exact[38..].replace(' ', ""));
    for text in [exact.replace('\n', "\r"), exact, mixed] {
        assert_eq!(Reader::new(text.as_bytes().chain(Silent)).next().unwrap().unwrap(), board);
    }
}

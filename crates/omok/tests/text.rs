//! Board text: every form reads as the same board, and damage is refused with its place.

mod naive;

use std::io::Read;

use fastrand::Rng;
use naive::Naive;
use omok::{Board, Diagram, Language, Reader, Rule};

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
        ("R/R//R/R/R", "3:1: a blank line ends the board from line 1 after row 2"),
        ("R//R/R/R/R", "2:1: a blank line ends the board from line 1 after row 1"),
        ("R/R/the end/R/R/R", "3:1: the board from line 1 ends after row 2"),
        ("R/0 0 3 0 0", "2:5: found \"3\", expected a cell"),
        ("00000/00300", "2:3: found \"3\""),
        ("R/·　-1 0 0 0", "2:3: found \"-1\", expected 0, 1 or 2"),
        ("-1 -1 -1 -1 -1", "1:1: found \"-1\""),
        ("--x--/-----/-o---/---x-/-----", "4:1: found \"-\""),
        (
            "[[None,None,1,None,None],/[None,None,None,None,2],/[None,1,None,None,None]]",
            "3:2: found \"None\"",
        ),
        ("R/0 0 1.5 0 0", "2:5: found \"1.5\""),
        ("R/0 0 1.000e+01 0 0", "2:5: found \"1.000e+01\""),
        ("R/0 0 NaN 0 0", "2:5: found \"NaN\""),
        ("R/0 0 10 0", "2:5: found \"10\" among separated cells"),
        ("1,,1,1,1,1", "1:4: found nothing between two separators"),
        ("0000000000000000000000000000000000000000", "1:1: row has 40 cells, expected at most 32"),
        ("R/R/# R/R/R", "3:2: found rows both in and out of comments"),
        ("[A,A,A,A],[A", "1:49: the board from line 1 ends after row 4"),
        ("[A,/[R/A]", "2:1: found a row whose bracket is never closed"),
        ("[A,/R],/A]", "2:1: found rows both in and out of brackets"),
        ("[R", "1:1: found a row whose bracket is never closed"),
        ("a b c d e/1 R/2 R/4 R", "4:1: found \"4\", expected the next row label"),
        ("0 1 2 3 4/R", "2:10: row has 4 cells after its label, expected 5"),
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

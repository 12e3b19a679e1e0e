//! Templates against the general reader: the two agree in their boards and in their errors.

use std::io::Read;

use fastrand::Rng;
use fearless_simd::Level;

use super::Reader;
use crate::{
    Board,
    level_tests::{levels, naive::Naive},
};

/// A size, the three spellings, what is between cells, and the text before a board, around a row,
/// between rows and after the board. `@` is a row's cells, `%` its number and `#` the board's id.
type Layout = (u8, [&'static str; 3], &'static str, [&'static str; 4]);

const DIGITS: [&str; 3] = ["0", "1", "2"];
/// The boards have no stones of a colour that is spelled so.
const NO_STONES: &str = "none";
const LAYOUTS: [Layout; 14] = [
    (19, DIGITS, " ", ["", "@", "\n", "\n"]),
    (5, DIGITS, " ", ["", "@ ", "\r\n", "\r\n"]),
    (7, DIGITS, "", ["", "@", "\n", "\n\n"]),
    (17, ["-", "b", "w"], "", ["", "@", "\r", "\r\r"]),
    (6, [".", "X", "O"], " ", ["Board #\n  a b c d e f\n", "% @", "\n", "\n"]),
    (5, DIGITS, ", ", ["[", "[@]", ", ", "]\n"]),
    (6, DIGITS, ",", ["{\"id\": #, \"rows\": [", "[@]", ",", "], \"to\": \"b\"}\n"]),
    (6, [".", "x", "o"], "", ["{\"board\": \"", "@", "\\n", "\", \"id\": #}\n"]),
    (9, DIGITS, ",", ["", "@", ",", "\n"]),
    (5, ["", "1", "2"], ",", ["Game #\n", "@", "\n", "\n"]),
    (5, ["·", "●", "○"], " ", ["", "@", "\n", "\n\n"]),
    (6, ["┼", "●", "○"], "─", ["", "@", "\n", "\n\n"]),
    (5, [".", "⚫", "⚪"], "", ["", "@", "\n", "\n\n"]),
    (5, [".", NO_STONES, "o"], " ", ["", "@", "\n", "\n\n"]),
];

/// Each board of a layout, and its text.
fn written(
    (size, spellings, between, [before, row, row_end, after]): Layout,
) -> Vec<(Board, String)> {
    let mut rng = Rng::with_seed(size.into());
    let write = |id: usize| {
        let share = |value: usize| if spellings[value] == NO_STONES { 0.0 } else { 0.25 };
        let board = Naive::random(&mut rng, size, share(1), share(2)).board();
        let cells: Vec<_> = board.to_cells().iter().map(|&it| spellings[usize::from(it)]).collect();
        let rows = cells.chunks(size.into()).zip(1..).map(|(cells, number)| {
            row.replace('%', &format!("{number}")).replace('@', &cells.join(between))
        });
        let text = [before, &rows.collect::<Vec<_>>().join(row_end), after].concat();
        (board, text.replace('#', &(id + 10).to_string()))
    };
    // The template is learned from all but the last two, and an id takes more boards to learn.
    let has_id = before.contains('#') || after.contains('#');
    (0..if has_id { 6 } else { 4 }).map(write).collect()
}

/// With no level, the general reader does it all.
fn read_all(source: impl Read, level: Option<Level>) -> Vec<Result<Board, String>> {
    let mut reader = Reader::new(source);
    reader.0.scan.level = level;
    reader.map(|board| board.map_err(|error| error.to_string())).collect()
}

/// A layout's text, and where in it the last board but one starts and ends.
fn text_of(layout: Layout) -> (Vec<u8>, std::ops::Range<usize>) {
    let texts: Vec<_> = written(layout).into_iter().map(|it| it.1).collect();
    let end_of = |boards: usize| texts[..boards].concat().len();
    (texts.concat().into_bytes(), end_of(texts.len() - 2)..end_of(texts.len() - 1))
}

#[test]
fn each_layout_is_read_by_a_template() {
    for (layout, level) in
        LAYOUTS.into_iter().flat_map(|it| levels().into_iter().map(move |level| (it, level)))
    {
        // These end with the board that the other tests split and damage.
        let (boards, texts): (Vec<_>, String) =
            written(layout).into_iter().rev().skip(1).rev().unzip();
        let mut reader = Reader::new(texts.as_bytes());
        reader.0.scan.level = Some(level);
        assert_eq!(reader.by_ref().map(Result::unwrap).collect::<Vec<_>>(), boards, "{texts}");
        assert!(reader.0.scan.repeats > 0, "{texts}");
    }
}

/// Holds a text to the general reader, and returns how many of its boards the template has read last.
fn read_by_template(text: &[u8]) -> u64 {
    let expected = read_all(text, None);
    let repeats = levels().into_iter().map(|level| {
        assert_eq!(read_all(text, Some(level)), expected, "{}", String::from_utf8_lossy(text));
        let mut reader = Reader::new(text);
        reader.0.scan.level = Some(level);
        reader.by_ref().for_each(drop);
        reader.0.scan.repeats
    });
    repeats.min().unwrap()
}

#[test]
fn a_template_learns_the_colours_one_at_a_time() {
    for [empty, black, white] in [DIGITS, ["·", "●", "○"], ["0", "1.0", "2.0"]] {
        let board = |first: &str, second: &str| {
            let row = |cell: &str| format!("{empty} {cell} {empty} {empty} {empty}\n");
            [first, empty, second, empty, empty].map(row).concat() + "\n"
        };
        for [one, other] in [[black, white], [white, black]] {
            let (only_one, only_other) = (board(one, one), board(other, other));
            assert_eq!(read_by_template(only_one.repeat(5).as_bytes()), 3, "{one}");
            let mixed = [only_one.repeat(3), only_other, only_one, board(other, one)].concat();
            assert_eq!(read_by_template(mixed.as_bytes()), 2, "{one} {other}");
        }
    }
}

#[test]
fn wide_characters_are_read_at_every_size() {
    for size in 5..=32 {
        let (text, _) = text_of((size, ["·", "●", "○"], " ", ["", "@", "\n", "\n\n"]));
        assert!(read_by_template(&text) > 0, "{size}");
    }
}

#[test]
fn no_single_byte_passes_for_a_wide_character() {
    let (text, board) = text_of((5, ["·", "●", "○"], " ", ["", "@", "\n", "\n\n"]));
    let cell = board.start + text[board].iter().position(|&byte| byte == b' ').unwrap() + 1;
    let end = cell + text[cell..].iter().position(|&byte| byte == b' ').unwrap();
    for byte in 0x80..=0xff {
        let text = [&text[..cell], &[byte], &text[end..]].concat();
        assert!(read_all(&text[..], None).last().unwrap().is_err());
        read_by_template(&text);
    }
}

#[test]
#[ignore = "long: it searches every byte of every layout"]
fn both_readers_agree_wherever_the_input_is_split() {
    for layout in LAYOUTS {
        let (mut text, board) = text_of(layout);
        text.extend(b"0 0 0 0 3 0");
        for split in board.start - 3..=text.len() {
            let source = || text[..split].chain(&text[split..]);
            let expected = read_all(source(), None);
            for level in levels() {
                assert_eq!(
                    read_all(source(), Some(level)),
                    expected,
                    "{layout:?} split at {split}"
                );
            }
        }
    }
}

#[test]
#[ignore = "long: it searches every byte of every layout"]
fn both_readers_agree_whichever_byte_is_damaged() {
    let damage_each_byte = |layout: Layout| {
        let (text, board) = text_of(layout);
        for at in board {
            let byte = text[at];
            // The large boards are slow to read in the general way, and get fewer kinds of damage.
            let kinds = if layout.0 > 9 { 3 } else { usize::MAX };
            let damage: [&[u8]; 9] = [
                &[byte ^ 1],
                &[byte ^ 3],
                b"",
                &[byte ^ 0x80],
                &[byte, byte],
                b"\n",
                b" ",
                b"0",
                b"#",
            ];
            for other in damage.into_iter().take(kinds) {
                let text = [&text[..at], other, &text[at + 1..]].concat();
                let expected = read_all(&text[..], None);
                for level in levels() {
                    let text = &text[..];
                    let shown = String::from_utf8_lossy(text);
                    assert_eq!(
                        read_all(text, Some(level)),
                        expected,
                        "{level:?} byte {at}\n{shown}"
                    );
                }
            }
        }
    };
    std::thread::scope(|scope| {
        for layout in LAYOUTS {
            scope.spawn(move || damage_each_byte(layout));
        }
    });
}

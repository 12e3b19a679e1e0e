//! The rule sets and forbidden points, against labelled positions and the naive reference.

use crate::naive::{self, Naive};
use fastrand::Rng;
use omok::{Board, Color, Diagram, Foul, Language, Point, Rule, Verdict};

fn assert_labels(table: &str) -> usize {
    for line in table.lines().skip(1) {
        let mut fields = line.rsplit('\t');
        let (expected, board) = (fields.next().unwrap(), fields.next().unwrap());
        let fouls = board.parse::<Board>().unwrap().fouls(Rule::Renju, Color::Black);
        let found: Vec<_> = fouls.iter().map(|(point, foul)| format!("{point}:{foul}")).collect();
        assert_eq!(found.join(" "), expected.trim_start_matches('-'), "{line}");
    }
    table.lines().count() - 1
}

#[test]
fn named_positions_get_their_labels() {
    assert_eq!(assert_labels(include_str!("../data/renju-named.tsv")), 37);
}

#[test]
fn generated_positions_get_their_labels() {
    assert_eq!(assert_labels(include_str!("../data/renju-positions.tsv")), 3000);
}

fn random_boards(seed: u64, each_size: usize) -> impl Iterator<Item = Naive> {
    let mut rng = Rng::with_seed(seed);
    (5..=32).flat_map(move |size| std::iter::repeat_n(size, each_size)).map(move |size| {
        let (many, few) = (0.1 + 0.4 * rng.f32(), 0.5 * rng.f32().powi(3));
        let (black, white) = if rng.u8(..4) == 0 { (few, many) } else { (many, few) };
        Naive::random(&mut rng, size, black, white)
    })
}

#[test]
fn verdicts_agree_with_the_reference_under_every_rule() {
    for naive in random_boards(1, 100) {
        let board = naive.board();
        for &rule in Rule::ALL {
            let fives = board.fives(rule);
            assert_eq!(naive::runs(&fives), naive.long_runs(rule, true), "{rule} {board:?}");
            assert_eq!(naive::runs(&board.misses(rule)), naive.long_runs(rule, false));
            let expected = match fives[..] {
                [] => Verdict::Nobody,
                [first, ..] if fives.iter().all(|five| five.color() == first.color()) => {
                    Verdict::Win(first)
                }
                [first, ..] => Verdict::Both(first),
            };
            assert_eq!(board.judge(rule), expected);
        }
    }
}

#[test]
fn fouls_agree_with_the_reference_under_every_rule() {
    let mut kinds = std::collections::HashSet::new();
    for mut naive in random_boards(2, 40) {
        let board = naive.board();
        for (rule, color) in
            Rule::ALL.iter().flat_map(|&rule| Color::ALL.map(|color| (rule, color)))
        {
            let expected = naive.fouls(rule, color);
            assert_eq!(board.fouls(rule, color), expected, "{rule} {color} {board:?}");
            if board.size() <= 15 {
                let singly =
                    board.points().filter_map(|at| Some((at, board.foul(rule, color, at)?)));
                assert_eq!(singly.collect::<Vec<_>>(), expected);
            }
            kinds.extend(expected.iter().map(|&(_, foul)| (rule, color, foul)));
        }
    }
    assert_eq!(kinds.len(), 5, "three for Black at renju, and one for each side at omok");
}

#[test]
fn verdicts_and_fouls_keep_under_the_eight_symmetries() {
    for board in random_boards(3, 5).map(|naive| naive.board()) {
        for symmetry in 0..8 {
            let mirror =
                |at: u8, bit: u8| if symmetry & bit == 0 { at } else { board.size() - 1 - at };
            let turn = |point: Point| match (mirror(point.row, 1), mirror(point.col, 2)) {
                (row, col) if symmetry & 4 == 0 => Point::new(row, col),
                (row, col) => Point::new(col, row),
            };
            let mut turned = board.clone();
            board.points().for_each(|point| turned.set(turn(point), board.get(point)).unwrap());
            for &rule in Rule::ALL {
                let stones =
                    |board: &Board| board.fives(rule).into_iter().flat_map(|five| five.points());
                let (mut expected, mut found): (Vec<_>, Vec<_>) =
                    (stones(&board).map(turn).collect(), stones(&turned).collect());
                expected.sort();
                found.sort();
                assert_eq!(found, expected);
                assert_eq!(turned.judge(rule).winner_name(), board.judge(rule).winner_name());

                let fouls = board.fouls(rule, Color::Black).into_iter();
                let mut expected: Vec<_> = fouls.map(|(point, foul)| (turn(point), foul)).collect();
                expected.sort_by_key(|&(point, _)| point);
                assert_eq!(turned.fouls(rule, Color::Black), expected);
            }
        }
    }
}

/// A 15×15 board with these rows at its top left.
fn drawn(rows: &[&str]) -> Board {
    let row = |index: usize| format!("{:.<15}\n", rows.get(index).unwrap_or(&""));
    (0..15).map(row).collect::<String>().parse().unwrap()
}

#[test]
fn caro_fives_are_blocked_by_stones_only() {
    for (row, caro, exact) in [
        ("oxxxxxo", false, false),
        ("xxxxxo", true, true),
        ("oxxxxx.o", true, true),
        ("oxxxxxxo", true, false),
    ] {
        let wins = |rule| drawn(&[row]).judge(rule) != Verdict::Nobody;
        assert_eq!((wins(Rule::Caro), wins(Rule::CaroExact)), (caro, exact), "{row}");
    }
}

#[test]
fn an_overline_does_not_excuse_a_double_three_at_omok() {
    let board = drawn(&["", "", ".oo.ooo", "...oo", "...o.o"]);
    assert_eq!(board.foul(Rule::Omok, Color::White, Point::new(2, 3)), Some(Foul::DoubleThree));
    assert_eq!(board.foul(Rule::Renju, Color::White, Point::new(2, 3)), None);
}

#[test]
fn explanations_name_the_lines() {
    for (rows, rule, expected) in [
        (
            &["", "", "...x", "...x", ".xx"][..],
            Rule::Renju,
            "Black may not play 5,4, a double-three: it makes a three from 5,2 across to 5,4 and a three from 3,4 down to 5,4",
        ),
        (
            &["x.x.x.x"],
            Rule::Renju,
            "Black may not play 1,4, a double-four: it makes a four from 1,1 across to 1,5 and a four from 1,3 across to 1,7",
        ),
        (
            &["xxx.xx"],
            Rule::Renju,
            "Black may not play 1,4, an overline: it makes the run from 1,1 across to 1,6",
        ),
        (&["oxxxxxo"], Rule::Caro, "Black's five from 1,2 is blocked at both ends"),
        (&[".oooooo"], Rule::Standard, "White's six from 1,2 is too long to win"),
    ] {
        let sentences = Diagram::new(&drawn(rows), rule).explain(Language::English);
        assert_eq!(sentences[1..], [expected]);
    }
}

#[test]
fn every_foul_is_explained_by_its_lines() {
    let mut doubles = 0;
    for board in random_boards(4, 5).map(|naive| naive.board()) {
        for rule in [Rule::Renju, Rule::Omok] {
            let fouls = Color::ALL.map(|color| board.fouls(rule, color)).concat();
            let sentences = Diagram::new(&board, rule).explain(Language::English);
            // The last sentences are those of the fouls. Each names its point, then two a line.
            for ((point, foul), sentence) in fouls.iter().rev().zip(sentences.iter().rev()) {
                let words = sentence.split(' ').map(|word| word.trim_end_matches(','));
                let points: Vec<_> = words.filter(|word| word.contains(',')).collect();
                let lines = if *foul == Foul::Overline { 1 } else { 2 };
                assert!(points[0] == point.to_string() && points.len() > 2 * lines, "{sentence}");
                doubles += lines - 1;
            }
        }
    }
    assert!(doubles > 1000, "{doubles}");
}

#[test]
fn notation_reads_back_on_every_board_with_letters() {
    for size in 5..=26 {
        for point in Board::new(size).unwrap().points() {
            let name = point.to_notation(size).unwrap();
            assert_eq!(Point::from_notation(&name, size), Ok(point));
            assert_eq!(Point::from_notation(&name.to_uppercase(), size), Ok(point));
        }
    }
    assert_eq!(Point::new(0, 8).to_notation(15).unwrap(), "i15");
    assert_eq!(Point::new(0, 0).to_notation(27), None);
    for text in ["", "h", "8", "h0", "h16", "p1", "h264", "h+8", "h8 ", "ㅎ8"] {
        assert!(Point::from_notation(text, 15).is_err(), "{text}");
    }
}

/// Slanting stripes of pairs, where nearly every three leads on to more threes.
fn stripes(size: u8, slant: i32, period: i32) -> Naive {
    let mut naive = Naive::new(size);
    for (row, col) in naive.points() {
        naive.set((row, col), u8::from((col + slant * row).rem_euclid(period) < 2));
    }
    naive
}

#[test]
fn deep_recursion_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(5);
    for round in 0..120 {
        let mut naive = stripes(rng.u8(11..=15), rng.i32(-3..=3), rng.i32(6..=8));
        for _ in 0..round % 8 {
            naive.set((rng.i32(0..naive.size), rng.i32(0..naive.size)), rng.u8(..3));
        }
        for rule in [Rule::Renju, Rule::Omok] {
            assert_eq!(naive.board().fouls(rule, Color::Black), naive.fouls(rule, Color::Black));
        }
    }
}

#[test]
fn the_largest_stripes_are_judged_alike_from_both_sides() {
    let board = stripes(32, -1, 6).board();
    let mut cells = board.to_cells();
    cells.reverse();
    let turned = Board::from_cells(&cells).unwrap();
    for rule in [Rule::Renju, Rule::Omok] {
        let fouls = board.fouls(rule, Color::Black).into_iter().rev();
        let expected: Vec<_> =
            fouls.map(|(at, foul)| (Point::new(31 - at.row, 31 - at.col), foul)).collect();
        assert!(!expected.is_empty());
        assert_eq!(turned.fouls(rule, Color::Black), expected);
    }
}

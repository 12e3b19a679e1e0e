//! The boards keep the problem's guarantee, and a seed always means the same boards.

use std::collections::HashSet;

use omok::{Board, Direction, Line, Point, Rule};
use omok_check::{Answer, Suite, Task, random_boards, validate};

fn assert_valid(suite: &Suite) {
    for case in suite.cases() {
        let validated = validate(suite.task, case.input.to_string().bytes(), false);
        assert_eq!(validated, Ok(()), "{:?} {}\n{}", suite.task, case.name, case.input);
    }
}

#[test]
fn every_board_is_a_valid_test() {
    assert_valid(&Suite::new(Task::default(), false, 3000, 7));
    assert_valid(&Suite::new(Task::default(), true, 0, 7));
}

#[test]
fn every_size_has_a_valid_suite_under_every_rule() {
    // The rules take turns, but the smallest and the largest board get them all.
    let in_turn = Task::SIZES.zip(Rule::ALL.iter().cycle());
    let extremes = Rule::ALL.iter().flat_map(|rule| [(9, rule), (32, rule)]);
    for (size, &rule) in in_turn.chain(extremes) {
        let task = Task { rule, size, answer: Answer::Five, has_cases: size % 2 == 1 };
        let suite = Suite::new(task, size == 9, 0, size.into());
        assert!(suite.total > 400 && suite.cases().count() == suite.total, "{task:?}");
        assert_valid(&suite);
    }
}

#[test]
fn the_suite_of_problem_2615_stays_as_it_is() {
    let suite = Suite::new(Task::default(), false, 0, 0);
    let text: String = suite.numbered().map(|case| case.name + &case.input.to_string()).collect();
    let sum = text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!((suite.total, sum), (677, 2_940_932_926));
}

#[test]
fn every_rule_has_overlines_and_blocked_fives_of_each_colour_and_direction() {
    for &rule in Rule::ALL {
        let suite = Suite::new(Task { rule, size: 15, ..Task::default() }, false, 0, 0);
        let (mut overlines, mut blocked) = (HashSet::new(), HashSet::new());
        for board in suite.cases().map(|case| case.input.board().clone()) {
            let kind = |run: &Line| (run.color(), run.direction());
            // A run is tested only if the answer depends on it, and so it must be the only one.
            if let [run] = &board.fives(Rule::Freestyle)[..] {
                overlines.extend((run.length() > 5).then(|| kind(run)));
                blocked.extend(board.misses(Rule::Caro).iter().map(kind));
            }
        }
        assert_eq!(overlines.len(), 8, "{rule}");
        let is_caro = matches!(rule, Rule::Caro | Rule::CaroExact);
        assert!(blocked.len() >= if is_caro { 8 } else { 4 }, "{rule}");
    }
}

#[test]
fn the_default_suite_is_about_700_boards_with_runs_of_every_length() {
    let suite = Suite::new(Task::default(), false, 0, 0);
    let (total, cases) = (suite.total, suite.cases());
    let boards: Vec<_> = cases.map(|case| case.input.board().clone()).collect();
    assert!(total == boards.len() && (650..=750).contains(&total), "{total}");
    let runs = boards.iter().flat_map(|board| board.fives(Rule::Freestyle));
    assert_eq!(
        runs.map(|run| (run.direction(), run.length())).collect::<HashSet<_>>().len(),
        4 * 15
    );
    assert!(boards.iter().any(|board| !board.to_cells().contains(&0)));
}

fn boards_with_a_five() -> Vec<(Board, Line)> {
    let with_five = |board: Board| Some((board.clone(), *board.fives(Rule::Standard).first()?));
    Suite::new(Task::default(), false, 0, 0)
        .cases()
        .filter_map(|case| with_five(case.input.board().clone()))
        .collect()
}

#[test]
fn every_five_that_leaves_the_board_has_a_stone_where_its_sixth_would_wrap() {
    let mut placements = HashSet::new();
    for (board, five) in boards_with_a_five() {
        let (from, (down, right)) = (five.from(), five.direction().step());
        let ends =
            [-1, 5].map(|steps| (from.row as i8 + steps * down, from.col as i8 + steps * right));
        let outside: Vec<_> =
            ends.iter().filter(|(row, col)| row.min(col) < &0 || row.max(col) > &18).collect();
        let has_sixth = |&&(row, col): &&(i8, i8)| {
            board.get(Point::new(row.rem_euclid(19) as u8, col.rem_euclid(19) as u8))
                == Some(five.color())
        };
        if !outside.is_empty() && outside.iter().all(has_sixth) {
            placements.insert((from, five.direction()));
        }
    }
    // 19 at each of two edges for rows and for columns, and 56 for each way of the diagonals.
    assert_eq!(placements.len(), 4 * 19 + 2 * 56);
}

#[test]
fn all_five_stones_are_crossed_by_sixes_for_each_pair_of_directions() {
    let mut pairs = HashSet::new();
    for (board, five) in boards_with_a_five() {
        let sixes = board.misses(Rule::Standard);
        let crosses = |way: &Direction| {
            let is_crossed = |stone| {
                sixes
                    .iter()
                    .any(|six| six.direction() == *way && six.points().any(|it| it == stone))
            };
            five.points().all(is_crossed)
        };
        pairs.extend(Direction::ALL.into_iter().filter(crosses).map(|way| (five.direction(), way)));
    }
    assert_eq!(pairs.len(), 4 * 3);
}

#[test]
fn the_thorough_suite_has_a_five_in_every_place() {
    let suite = Suite::new(Task::default(), true, 0, 0);
    let fives = suite.cases().flat_map(|case| case.input.board().fives(Rule::Standard));
    assert_eq!(fives.collect::<HashSet<_>>().len(), 2040);
}

#[test]
fn a_seed_means_the_same_boards_everywhere() {
    let cells = random_boards(Task::default(), 1).take(50).flat_map(|board| board.to_cells());
    assert_eq!(
        cells.fold(0u32, |sum, cell| sum.wrapping_mul(31).wrapping_add(cell.into())),
        1_932_294_506
    );
}

#[test]
fn validate_names_the_first_departure() {
    let good = omok::Board::new(19).unwrap().to_string();
    assert_eq!(validate(Task::default(), good.replace('\n', " \r\n").bytes(), false), Ok(()));
    for (text, line, column, why) in [
        (good.replacen('0', "3", 1), 1, 1, "found '3'"),
        (good.replace(' ', ""), 1, 2, "found '0', expected a space"),
        (good.trim_end().into(), 19, 38, "found the end of the file"),
        (good.clone() + "\n", 20, 1, "found '\\n'"),
        (
            good.replacen("0 0 0 0 0 0", "1 1 1 1 1 0", 2),
            1,
            13,
            "found fives from 1,1 and from 1,7",
        ),
    ] {
        let invalid = validate(Task::default(), text.bytes(), false).unwrap_err();
        assert!(
            (invalid.line, invalid.column) == (line, column)
                && invalid.why.to_string().starts_with(why),
            "{invalid:?}"
        );
    }
}

#[test]
fn validate_holds_a_file_to_its_task() {
    let task = Task { rule: Rule::Freestyle, size: 9, answer: Answer::Five, has_cases: true };
    let good = Board::new(9).unwrap().to_string();
    let two_sixes = good.replacen("0 0 0 0 0 0", "1 1 1 1 1 1", 2);
    assert_eq!(validate(task, format!("2\r\n{good}{good}").bytes(), false), Ok(()));
    let standard = Task { rule: Rule::Standard, ..task };
    assert_eq!(validate(standard, format!("1\n{two_sixes}").bytes(), false), Ok(()));
    for (text, line, column, why) in [
        (good.clone(), 1, 1, "found '0', expected the number of boards"),
        (format!("1 {good}"), 1, 2, "found ' ', expected a newline after the number"),
        (format!("1\r{good}"), 1, 2, "found '\\r', expected a newline"),
        (
            format!("2\n{good}"),
            11,
            1,
            "found the end of the file, expected 0, 1 or 2 (9 lines of 9)",
        ),
        (format!("{}\n{good}", "9".repeat(30)), 11, 1, "found the end of the file"),
        (format!("1\n{good}{good}"), 11, 1, "found '0', expected the end of the file after 10"),
        (format!("2\n{good}{two_sixes}"), 12, 1, "found fives from 1,1 and from 2,1"),
    ] {
        let invalid = validate(task, text.bytes(), false).unwrap_err();
        let place = (invalid.line, invalid.column);
        assert!(place == (line, column) && invalid.why.to_string().starts_with(why), "{invalid:?}");
    }
}

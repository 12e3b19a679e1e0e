//! The boards keep the problem's guarantee, and a seed always means the same boards.

use std::collections::HashSet;

use omok::{Board, Direction, Line, Point, Rule};
use omok_check::{Suite, random_boards, validate};

#[test]
fn every_board_is_a_valid_test() {
    for (thorough, count) in [(false, 3000), (true, 0)] {
        for case in Suite::new(thorough, count, 7).cases() {
            assert_eq!(
                validate(case.board.to_string().as_bytes(), false),
                Ok(()),
                "{}\n{:?}",
                case.name,
                case.board
            );
        }
    }
}

#[test]
fn the_default_suite_is_about_700_boards_with_runs_of_every_length() {
    let suite = Suite::new(false, 0, 0);
    let (total, cases) = (suite.total, suite.cases());
    let boards: Vec<_> = cases.map(|case| case.board).collect();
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
    Suite::new(false, 0, 0).cases().filter_map(|case| with_five(case.board)).collect()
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
    let suite = Suite::new(true, 0, 0);
    let fives = suite.cases().flat_map(|case| case.board.fives(Rule::Standard));
    assert_eq!(fives.collect::<HashSet<_>>().len(), 2040);
}

#[test]
fn a_seed_means_the_same_boards_everywhere() {
    let cells = random_boards(1).take(50).flat_map(|board| board.to_cells());
    assert_eq!(
        cells.fold(0u32, |sum, cell| sum.wrapping_mul(31).wrapping_add(cell.into())),
        1_932_294_506
    );
}

#[test]
fn validate_names_the_first_departure() {
    let good = omok::Board::new(19).unwrap().to_string();
    assert_eq!(validate(good.replace('\n', " \r\n").as_bytes(), false), Ok(()));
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
        let invalid = validate(text.as_bytes(), false).unwrap_err();
        assert!(
            (invalid.line, invalid.column) == (line, column)
                && invalid.why.to_string().starts_with(why),
            "{invalid:?}"
        );
    }
}

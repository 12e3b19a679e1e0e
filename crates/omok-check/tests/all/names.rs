//! Programs that invite a false name, or whose first mistake could hide their second.

use omok::{Board, Color, Direction, Line, Point, Rule};
use omok_check::{Answer, Input, Suite, Task};

use crate::function::{checked, names};

fn answer(winner: Color, stone: Point) -> String {
    format!("{}\n{} {}\n", winner.number(), stone.row + 1, stone.col + 1)
}

/// The names for a solution of problem 2615 that prints `report` for the run that `find` gives.
fn named(
    find: impl Fn(&Board) -> Option<Line> + Sync,
    report: impl Fn(Line) -> String + Sync,
) -> String {
    names(&checked(Task::default(), |input| find(input.board()).map_or("0\n".into(), &report)))
}

fn five(board: &Board) -> Option<Line> {
    board.judge(Rule::Standard).five()
}

fn rightly(run: Line) -> String {
    answer(run.color(), run.from())
}

fn stones(input: &Input) -> usize {
    Color::ALL.iter().map(|&color| input.board().stones(color).count()).sum()
}

#[test]
fn an_answer_for_each_stone_is_not_a_mistake_on_the_empty_board() {
    let task = Task::default();
    let for_each_stone = checked(task, |input| task.output(input).repeat(stones(input)));
    assert_eq!(names(&for_each_stone), "answer-repeated");
    assert_eq!(for_each_stone.failures[0].blame.trial.run.stdout, "0\n0\n0\n");

    let task = Task { answer: Answer::Winner, ..task };
    let for_each_winning_stone = checked(task, |input| {
        task.output(input).repeat(if five(input.board()).is_some() { 5 } else { 1 })
    });
    assert_eq!(names(&for_each_winning_stone), "answer-repeated");
}

#[test]
fn the_empty_board_is_blamed_only_if_other_boards_without_a_five_pass() {
    let task = Task::default();
    let wrong_unless = |is_right: fn(usize) -> bool| {
        let wrong = "1\n1 1\n".to_owned();
        names(&checked(
            task,
            |it| if is_right(stones(it)) { task.output(it) } else { wrong.clone() },
        ))
    };
    assert_eq!(wrong_unless(|stones| stones > 0), "empty-board");
    assert!(!wrong_unless(|stones| stones == 1).contains("empty-board"));
}

#[test]
fn a_six_is_said_to_win_at_the_edge_only_if_none_wins_inside() {
    let with_six = |wins: &(dyn Fn(Line) -> bool + Sync)| {
        let six = |board: &Board| board.misses(Rule::Standard).into_iter().find(|&it| wins(it));
        named(|board| five(board).or(six(board)), rightly)
    };
    let is_across = |six: Line| six.length() == 6 && six.direction() == Direction::Right;
    let is_at_edge = |six: Line| is_across(six) && six.from().col == 0;
    assert_eq!(with_six(&is_at_edge), "overline-at-edge");
    assert_eq!(
        with_six(&|six| six.direction() == Direction::UpRight && six.from().row == 15),
        "overline"
    );

    // Only the suite's own results can tell of a single place.
    let suite = Suite::new(Task::default(), false, 0, 0);
    let boards = suite.cases().map(|case| case.input.board().clone());
    let sixes = boards.filter(|it| five(it).is_none()).flat_map(|it| it.misses(Rule::Standard));
    let is_inside = |six: &Line| six.points().all(|it| it.row % 18 != 0 && it.col % 18 != 0);
    let is_black_across = |&six: &Line| is_across(six) && six.color() == Color::Black;
    let one_inside = sixes.filter(is_inside).filter(is_black_across).last().unwrap();
    assert_eq!(with_six(&|six| is_at_edge(six) || six == one_inside), "overline");
}

#[test]
fn a_wrong_place_hides_no_other_mistake() {
    let middle = |run: Line| answer(run.color(), run.points().nth(2).unwrap());
    assert_eq!(named(|board| board.judge(Rule::Freestyle).five(), middle), "wrong-stone overline");

    let top_as_black = |run: Line| answer(Color::Black, run.points().min().unwrap());
    assert_eq!(named(five, top_as_black), "rising-start white-five");

    let from_zero =
        |run: Line| format!("{}\n{} {}\n", run.color().number(), run.from().row, run.from().col);
    let not_down = |board: &Board| five(board).filter(|run| run.direction() != Direction::Down);
    assert_eq!(named(not_down, from_zero), "zero-based missing-direction");
}

#[test]
fn one_wrong_coordinate_is_named_only_if_the_other_is_always_right() {
    let with_row = |row: fn(Line) -> u8, col: fn(Line) -> u8| {
        named(five, |run| format!("{}\n{} {}\n", run.color().number(), row(run), col(run)))
    };
    assert_eq!(with_row(|_| 0, |run| run.from().col + 1), "one-coordinate");
    assert_eq!(with_row(|run| run.from().row + 1, |run| run.from().col), "one-coordinate");
    assert_eq!(with_row(|_| 0, |run| (run.from().col + 1).min(14)), "");
}

#[test]
fn a_prompt_is_named_though_the_empty_board_has_a_further_mistake() {
    let task = Task::default();
    let report = checked(task, |input| {
        let answer = five(input.board()).map(rightly).unwrap_or_default();
        format!("Enter the board: {answer}")
    });
    assert_eq!((&names(&report)[..], report.passed_the_rest), ("extra-output no-winner", true));
    assert_eq!((report.passed(), report.passed_leniently), (0, 606));
}

#[test]
fn a_five_less_a_stone_is_no_similar_board() {
    let report = checked(Task::default(), |input| match five(input.board()) {
        Some(_) => "somebody\n".into(),
        None => "0\n".into(),
    });
    assert!(report.failures[0].blame.nearest.is_none());
}

#[test]
fn a_failure_without_a_name_is_shown_once_though_the_suite_is_run_again() {
    // Across, it wants six in a row. No name says that.
    let wins = |run: &Line| run.length() == if run.direction() == Direction::Right { 6 } else { 5 };
    let report = checked(Task::default(), |input| {
        let run = input.board().fives(Rule::Freestyle).into_iter().find(wins);
        run.map_or("0\n".into(), |run| answer(run.color(), run.points().min().unwrap()))
    });
    let counts: Vec<_> = report.failures.iter().map(|it| it.blame.mistakes.len()).collect();
    assert_eq!((counts, &names(&report)[..]), (vec![0, 1], "rising-start"));
}

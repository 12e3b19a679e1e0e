//! Programs that are checked under other tasks than problem 2615, or were written for one.

use omok::{Board, Rule};
use omok_check::{Answer, Input, Mistake, Task, Verdict};

use crate::function::{checked, names};

const USUAL: Task = Task { rule: Rule::Standard, size: 19, answer: Answer::Five, has_cases: false };
const CASES: Task = Task { has_cases: true, ..USUAL };

fn under(rule: Rule) -> Task {
    Task { rule, size: 15, ..USUAL }
}

/// A program that is right for a task. It reads numbers one by one as C does, and finds 0 past the end.
fn right_for(task: Task) -> impl Fn(&Input) -> String + Sync {
    move |input| {
        let text = input.to_string();
        let mut numbers = text.split_whitespace().map(|word| word.parse::<u8>().unwrap());
        let count = if task.has_cases { numbers.next().unwrap() } else { 1 };
        let mut board = || {
            let cells = (0..usize::from(task.size).pow(2)).map(|_| numbers.next().unwrap_or(0) % 3);
            Board::from_cells(&cells.collect::<Vec<_>>()).unwrap()
        };
        (0..count).map(|_| task.output(&task.input([board()]))).collect()
    }
}

#[test]
fn a_right_program_passes_its_task() {
    for (&rule, size) in Rule::ALL.iter().zip([9, 15, 32, 10, 20, 13]) {
        let task = Task {
            rule,
            size,
            answer: [Answer::Five, Answer::Winner][usize::from(size) % 2],
            has_cases: size < 14,
        };
        let report = checked(task, right_for(task));
        assert_eq!((report.verdict(), report.passed()), (Verdict::Accepted, report.boards()));
    }
}

#[test]
fn a_program_for_another_task_is_told_which() {
    let winner = Task { answer: Answer::Winner, ..USUAL };
    for (asked, written_for, mistakes) in [
        (USUAL, Task { rule: Rule::Freestyle, ..USUAL }, "overline other-task"),
        (USUAL, CASES, "other-task"),
        (CASES, USUAL, "other-task"),
        (USUAL, winner, "answer-format other-task"),
        (winner, USUAL, "extra-output other-task"),
        (USUAL, Task { size: 15, rule: Rule::Renju, ..winner }, "other-task"),
        (under(Rule::Freestyle), under(Rule::Standard), "overline-missed other-task"),
        (under(Rule::Renju), under(Rule::Standard), "overline-missed other-task"),
        (under(Rule::Renju), under(Rule::Freestyle), "overline other-task"),
        (under(Rule::Caro), under(Rule::Freestyle), "blocked-wins other-task"),
        (under(Rule::Freestyle), under(Rule::Caro), "blocked-five other-task"),
        (under(Rule::Caro), under(Rule::Standard), "overline-missed other-task blocked-wins"),
        (under(Rule::CaroExact), under(Rule::Freestyle), "overline other-task blocked-wins"),
        (under(Rule::Omok), under(Rule::CaroExact), "blocked-five other-task"),
    ] {
        let report = checked(asked, right_for(written_for));
        assert_eq!((&names(&report)[..], report.other_task()), (mistakes, Some(written_for)));
    }
}

#[test]
fn a_program_that_is_only_nearly_right_for_another_task_is_not_called_right() {
    let is_full = |input: &Input| input.boards.iter().any(|it| !it.to_cells().contains(&0));
    for (task, has_hint) in [(Task { rule: Rule::Freestyle, ..USUAL }, false), (CASES, true)] {
        let right = right_for(task);
        let report =
            checked(USUAL, |input| if is_full(input) { "2\n1 1\n".into() } else { right(input) });
        assert_eq!((report.other_task(), report.advice_on_count().is_some()), (None, has_hint));
        assert_eq!(names(&report), if has_hint { "" } else { "overline" });
    }
}

#[test]
fn what_one_case_leaves_for_the_next_is_named() {
    let answers = |input: &Input| -> Vec<String> {
        input.boards.iter().map(|board| USUAL.output(&USUAL.input([board.clone()]))).collect()
    };
    let keeps_the_last_win = checked(CASES, |input| {
        let mut kept = "0\n".to_owned();
        let answer = |answer: String| {
            if answer != "0\n" {
                kept = answer;
            }
            kept.clone()
        };
        answers(input).into_iter().map(answer).collect()
    });
    assert_eq!(names(&keeps_the_last_win), "stale-case");
    let boards = &keeps_the_last_win.failures[0].blame.trial.input.boards;
    let stones = |board: &Board| board.to_cells().iter().filter(|&&cell| cell != 0).count();
    assert_eq!(boards.iter().map(stones).collect::<Vec<_>>(), [5, 0]);

    type Joining = fn(Vec<String>) -> String;
    let ends_at_a_win: Joining =
        |all| all.split_inclusive(|it| it != "0\n").next().unwrap().concat();
    let only_the_first: Joining = |all| all[0].clone();
    let no_newline: Joining = |all| all.iter().map(|it| it.trim_end()).collect();
    for (join, name) in [
        (ends_at_a_win, "stale-case"),
        (only_the_first, "stale-case"),
        (|all| all[..all.len().min(10)].concat(), ""),
        (no_newline, "answer-format"),
    ] {
        let report = checked(CASES, |input| join(answers(input)));
        assert_eq!((report.verdict(), &names(&report)[..]), (Verdict::WrongAnswer, name));
    }
}

#[test]
fn a_label_before_each_case_is_not_taken_for_a_stale_case() {
    let with_label = |label: fn(usize) -> String| {
        checked(CASES, |input| {
            let answer = |(number, board): (usize, &Board)| {
                label(number) + &USUAL.output(&USUAL.input([board.clone()]))
            };
            (1..).zip(&input.boards).map(answer).collect()
        })
    };
    let (worded, numbered) =
        (with_label(|_| "Answer:\n".into()), with_label(|it| format!("Case #{it}\n")));
    assert_eq!([names(&worded), names(&numbered)], ["extra-output"; 2]);
    assert_eq!((worded.passed_leniently, worded.passed_the_rest), (worded.boards(), true));
    assert!(!numbered.passed_the_rest);
}

#[test]
fn the_advice_shows_every_option_that_differs() {
    let freestyle = Task { rule: Rule::Freestyle, ..USUAL };
    for (asked, written_for, start) in [
        (USUAL, freestyle, "It is right for `--rule freestyle`. If"),
        (USUAL, CASES, "It is right for `--cases`. It reads a count"),
        (CASES, USUAL, "It is right without `--cases`. It reads one board"),
        (CASES, freestyle, "It is right for `--rule freestyle`, without `--cases`."),
        (under(Rule::Freestyle), USUAL, "It is right for `--rule standard --size 19`."),
    ] {
        let advice = checked(asked, right_for(written_for)).hint(Mistake::OtherTask).to_string();
        assert!(advice.starts_with(start), "{advice}");
    }
}

#[test]
fn the_count_is_pointed_out_whatever_else_is_wrong() {
    type Spoiling = fn(String) -> String;
    let spoilings: [Spoiling; 2] = [|it| it.replace(' ', " 1"), |it| it.replace("0\n", "")];
    for spoil in spoilings {
        for (asked, written_for) in [(USUAL, CASES), (CASES, USUAL), (USUAL, USUAL), (CASES, CASES)]
        {
            let report = checked(asked, |input| spoil(right_for(written_for)(input)));
            assert_eq!(report.advice_on_count().is_some(), asked != written_for);
        }
    }
}

#[test]
fn at_renju_the_cure_for_an_overline_tells_the_colours_apart() {
    for (written_for, name) in
        [(Rule::Standard, Mistake::OverlineMissed), (Rule::Freestyle, Mistake::Overline)]
    {
        let report = checked(under(Rule::Renju), right_for(under(written_for)));
        assert_eq!(report.mistakes()[0], name);
        assert!(report.hint(name).to_string().contains("Black needs exactly five"));
    }
}

//! Faulty solutions are convicted, on boards from which no stone can be spared, and named.
//! They are called as functions, since starting a process for each board would take minutes.

#[path = "../programs/faulty.rs"]
mod faulty;

use std::{
    panic,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use omok::{Board, Color, Rule};
use omok_check::{
    End, Error, Input, Mistake, Report, Run, Shrunk, Solution, Suite, Task, Verdict, check,
};

use crate::function::names;

const NAMED_AS_THEMSELVES: &[&str] = &[
    "negative-five",
    "row-wrap",
    "negative-sixth",
    "edge-five",
    "overline",
    "overline-at-edge",
    "overline-beside",
    "overline-crossing",
    "four-wins",
    "overline-after",
    "overline-before",
    "rising-start",
    "zero-based",
    "swapped-place",
    "stale-start",
    "white-five",
    "extra-output",
    "no-winner",
    "exit-code",
    "stone-count",
];
const NAMED_AS: &[(&str, &[&str])] = &[
    ("row-wrap", &["flat-five", "column-wrap", "row-wrap-behind"]),
    ("rising-start", &["rising-row-not-corrected"]),
    ("negative-five", &["torus"]),
    (
        "edge-missed",
        &[
            "no-last-row",
            "no-first-column",
            "no-last-cell",
            "clamped-sixth",
            "short-diagonals-skipped",
            "last-run-not-closed",
        ],
    ),
    ("overline-at-edge", &["sixth-skips-index-0", "sixth-skips-index-18"]),
    ("white-five", &["white-border"]),
    ("overline", &["no-look-ahead", "white-overline-wins", "rising-looks-behind-wrongly"]),
    (
        "long-overline",
        &[
            "only-six-is-too-long",
            "count-wraps-at-five",
            "count-stops-at-ten",
            "count-in-four-bits",
            "middle-of-nine",
        ],
    ),
    ("overline-crossing", &["crossed-middle", "second-of-six-at-both-ends"]),
    ("blocked-five", &["any-stone-is-a-sixth", "caro", "count-restarts-at-zero"]),
    (
        "broken-five",
        &["one-gap-allowed", "any-colour", "sums-the-window", "count-carried-to-next-line"],
    ),
    (
        "part-of-board",
        &[
            "lower-rising-diagonals-skipped",
            "starts-below-15-only",
            "main-diagonal-skipped",
            "main-rising-diagonal-twice",
        ],
    ),
    ("run-crossing", &["first-direction-only", "visited-by-another-run"]),
    ("outside-array", &["room-for-200-stones", "room-for-255-of-a-colour"]),
    ("overline-in-line", &["line-with-six-skipped"]),
    ("missing-direction", &["no-rising"]),
    ("wrong-stone", &["vertical-from-the-bottom", "middle-stone"]),
    ("same-answer", &["prints-only-0"]),
    ("extra-output", &["zero-after-the-answer"]),
];
/// No name says what these do. They may get one, once there is one that is true of them.
const WITHOUT_A_NAME: &[&str] = &[
    "clamped-walk",
    "sixth-one-too-far",
    "falling-looks-above-too",
    "counts-the-whole-line",
    "one-digit-place",
    "full-board-is-a-draw",
];

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::new(Task::default(), false, 0, 0));

struct Faulty(&'static str);

impl Faulty {
    fn answer(&self, board: &impl ToString) -> Run {
        let text = board.to_string();
        match panic::catch_unwind(|| faulty::solve(self.0, &text)) {
            Ok((stdout, code)) => Run { end: End::Exited(code), stdout, ..Run::default() },
            Err(_) => {
                Run { end: End::Exited(101), stderr: "index out of range".into(), ..Run::default() }
            }
        }
    }

    fn fails(&self, board: &Board) -> bool {
        let (run, expected) = (self.answer(board), board.judge(Rule::Standard).to_string());
        board.fives(Rule::Standard).len() < 2
            && (run.end != End::Exited(0) || run.stdout != expected)
    }
}

impl Solution for Faulty {
    fn run(&self, input: &Input, _: Duration) -> Result<Run, Error> {
        Ok(self.answer(input))
    }
}

/// Asserts a conviction on a smallest board, and returns the name given to it.
fn convict(fault: &'static str) -> Option<&'static str> {
    let solution = Faulty(fault);
    let report = check(&solution, &SUITE, 1, Duration::MAX, |_| {}).unwrap();
    let failure =
        &report.failures.first().unwrap_or_else(|| panic!("{fault} was acquitted")).blame.trial;
    assert!(solution.fails(failure.input.board()), "{fault}");
    for stone in Color::ALL.into_iter().flat_map(|color| failure.input.board().stones(color)) {
        let mut smaller = failure.input.board().clone();
        smaller.set(stone, None).unwrap();
        assert!(!solution.fails(&smaller), "{fault} can spare {stone}");
    }
    report.failures[0].blame.mistakes.first().copied().map(Mistake::name)
}

#[test]
fn every_known_mistake_is_convicted_and_named() {
    for &fault in NAMED_AS_THEMSELVES {
        assert_eq!(convict(fault), Some(fault));
    }
}

#[test]
fn further_faults_get_the_name_that_fits() {
    for &(mistake, faults) in NAMED_AS {
        let names: Vec<_> = faults.iter().map(|fault| convict(fault)).collect();
        assert_eq!(names, vec![Some(mistake); faults.len()], "{faults:?}");
    }
}

#[test]
fn faults_without_a_name_are_convicted_and_shown_beside_a_board_that_passes() {
    for fault in WITHOUT_A_NAME {
        assert_eq!(convict(fault), None, "{fault}");
        let report = checked(fault, |text| text);
        // A walk that stops at the edge also lets a six win there, and that has a name.
        let further = if *fault == "clamped-walk" { "overline-at-edge" } else { "" };
        assert_eq!(names(&report), further, "{fault}");
        let nearest = report.failures[0].blame.nearest.as_ref().expect(fault);
        assert!(!Faulty(fault).fails(&nearest.board), "{fault}");
    }
}

/// A fault, with its output passed through a function.
struct Rewritten<F>(&'static str, F);

impl<F: Fn(String) -> String + Sync> Solution for Rewritten<F> {
    fn run(&self, input: &Input, _: Duration) -> Result<Run, Error> {
        let run = Faulty(self.0).answer(input);
        Ok(Run { stdout: self.1(run.stdout.clone()), ..run })
    }
}

fn checked(fault: &'static str, rewrite: impl Fn(String) -> String + Sync) -> Report {
    check(&Rewritten(fault, rewrite), &SUITE, 1, Duration::MAX, |_| {}).unwrap()
}

#[test]
fn the_form_of_an_answer_is_named_and_looked_past() {
    type Rewrite = fn(String) -> String;
    let forms: [(Rewrite, &str); 9] = [
        (|text| text.replace(' ', ""), "answer-format"),
        (|text| text.replace(' ', ", "), "answer-format"),
        (|text| text.replace(' ', ".0 "), "answer-format"),
        (|text| text.replace(' ', ";"), "answer-format"),
        (|text| format!("\u{feff}{text}"), "answer-format"),
        (|text| format!("Enter the board: {text}"), "extra-output"),
        (|text| format!("{text}took 1 0 ms\n"), "extra-output"),
        (|text| format!("start\n{text}end\n"), "extra-output"),
        (|text| format!("361 cells\n{}", text.replace(' ', ",")), "extra-output answer-format"),
    ];
    for (rewrite, name) in forms {
        let (alone, example) = (checked("", rewrite), rewrite("1\n9 7\n".into()));
        assert_eq!((&names(&alone)[..], alone.passed_the_rest), (name, true), "{example}");
        assert_eq!(names(&checked("overline", rewrite)), format!("{name} overline"), "{example}");
    }
    assert_eq!(names(&checked("zero-based", forms[1].0)), "answer-format zero-based");

    // With no position, the program is right for another task as well.
    let winner_only: Rewrite = |text| text[..2].into();
    let alone = checked("", winner_only);
    assert_eq!((&names(&alone)[..], alone.passed_the_rest), ("answer-format other-task", true));
    assert_eq!(names(&checked("overline", winner_only)), "answer-format other-task overline");
}

#[test]
fn one_fault_does_not_hide_another() {
    type Rewrite = fn(String) -> String;
    let without_zero: Rewrite = |text| if text == "0\n" { String::new() } else { text };
    let white_as_black: Rewrite =
        |text| text.replacen("2\n", "1\n", usize::from(text.starts_with('2')));
    for (fault, rewrite, both) in [
        ("white-five", without_zero, "no-winner white-five"),
        ("overline", without_zero, "no-winner overline"),
        ("overline", white_as_black, "white-five overline"),
        ("edge-five", white_as_black, "white-five edge-five"),
        ("overline-before", white_as_black, "white-five overline-before"),
    ] {
        assert_eq!(names(&checked(fault, rewrite)), both);
    }
}

#[test]
fn a_single_fault_gets_a_single_name() {
    for &fault in NAMED_AS_THEMSELVES {
        assert_eq!(names(&checked(fault, |text| text)), fault);
    }
}

#[test]
fn the_boards_passed_are_counted_by_group() {
    let report = checked("no-rising", |text| text);
    let failing = report.groups.iter().filter(|score| score.passed == 0);
    let failing: Vec<_> = failing.map(|score| score.group.name()).collect();
    assert_eq!(failing, ["lone-black-rising", "lone-white-rising"]);
    let right = SUITE.cases().filter(|case| !Faulty("no-rising").fails(case.input.board())).count();
    let boards: usize = report.groups.iter().map(|score| score.boards).sum();
    assert_eq!((report.passed(), boards), (right, SUITE.total));
}

#[test]
fn output_that_only_resembles_the_answer_is_not_taken_for_it() {
    // A list in place of the row, whose last number happens to be near the five.
    let with_a_list = |text: String| match text.split_whitespace().collect::<Vec<_>>()[..] {
        [winner, _, col] => format!("{winner}\n0,1,1,11 {col}\n"),
        _ => text,
    };
    assert_eq!(names(&checked("", with_a_list)), "");
}

#[test]
fn a_failure_that_does_not_repeat_is_neither_shrunk_nor_given_another_name() {
    for period in [3, 40, 150] {
        let runs = AtomicUsize::new(1);
        let report = checked("", |text| match runs.fetch_add(1, Ordering::Relaxed) % period {
            0 => "2\n1 19\n".into(),
            _ => text,
        });
        let (failure, case) = (&report.failures[0].blame, SUITE.cases().nth(period - 1).unwrap());
        assert_eq!((&names(&report)[..], failure.shrunk), ("flaky", Shrunk::NotAtAll));
        assert_eq!(failure.trial.input, case.input);
    }
}

#[test]
fn what_the_judge_would_refuse_in_a_right_answer_is_a_warning() {
    assert_eq!(checked("", |text| text.replace('\n', " \r\n")).warnings, []);
    for (report, warning) in [
        (checked("", |text| format!("\n{text}")), "starts with a blank line"),
        (checked("", |text| text.replace('\n', " ")), "winner on one line"),
    ] {
        assert_eq!((report.verdict(), report.warnings.len()), (Verdict::Accepted, 1));
        assert!(report.warnings[0].to_string().contains(warning));
    }
}

#[test]
fn no_cure_depends_on_counting_from_0() {
    for hint in Mistake::ALL.iter().map(|&mistake| Report::default().hint(mistake).to_string()) {
        assert!(
            !["< 19", "<= 18", "0 <=", "below 0", "0 or more", "Add 1"]
                .iter()
                .any(|limit| hint.contains(limit)),
            "{hint}"
        );
    }
}

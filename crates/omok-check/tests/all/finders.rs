//! Foul finders that have one fault each, and the boards that they are checked on.

use std::{collections::HashSet, mem::discriminant, sync::Mutex};

use omok::{Board, Color, Direction, Foul, Point, Rule, Ruling};
use omok_check::{Answer, Input, Suite, Task, Verdict, random_boards, validate};

use crate::function::{checked, names};

const RENJU: Task = Task { rule: Rule::Renju, size: 15, answer: Answer::Fouls, has_cases: false };
const OMOK: Task = Task { rule: Rule::Omok, ..RENJU };
const STEPS: [At; 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

type At = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    /// It answers the disputed question the other way, which is no fault.
    FiveCompletesAThree,
    PlaysOmok,
    FourIsAThree,
    StraightFourIsTwo,
    OneFourALine,
    NoGapInThrees,
    OneOpenEndIsEnough,
    EdgeIsOpen,
    NoRoomIsNeeded,
    FiveComesLast,
    SixIsFive,
    /// It recurses so many moves deep, and no further.
    RecursesTo(u32),
    NoGapInFours,
    NoDoubleFour,
    NoRisingLine,
    NoFirstRow,
}

#[derive(PartialEq)]
enum Judged {
    Five,
    Forbidden,
    Legal,
}

/// The rule book, cell by cell. It calls nothing of omok's.
struct Finder {
    size: i32,
    cells: Vec<u8>,
    fault: Fault,
}

fn go(from: At, step: At, times: i32) -> At {
    (from.0 + step.0 * times, from.1 + step.1 * times)
}

impl Finder {
    fn points(fault: Fault, board: &Board) -> Vec<At> {
        let size = i32::from(board.size());
        let mut finder = Self { size, cells: board.to_cells(), fault };
        let first_row = i32::from(fault == Fault::NoFirstRow);
        let points = (first_row..size).flat_map(|row| (0..size).map(move |col| (row, col)));
        points
            .filter(|&at| finder.get(at) == Some(0) && finder.judge(at, 0) == Judged::Forbidden)
            .collect()
    }

    fn get(&self, (row, col): At) -> Option<u8> {
        let is_on = row >= 0 && col >= 0 && row < self.size && col < self.size;
        is_on.then(|| self.cells[(row * self.size + col) as usize])
    }

    fn with<T>(&mut self, (row, col): At, look: impl FnOnce(&mut Self) -> T) -> T {
        self.cells[(row * self.size + col) as usize] = 1;
        let seen = look(self);
        self.cells[(row * self.size + col) as usize] = 0;
        seen
    }

    /// The length of the run through a point, which counts as black, and the points just past it.
    fn run(&self, at: At, step: At) -> (i32, [At; 2]) {
        let (mut back, mut on) = (-1, 1);
        while self.get(go(at, step, back)) == Some(1) {
            back -= 1;
        }
        while self.get(go(at, step, on)) == Some(1) {
            on += 1;
        }
        (on - back - 1, [go(at, step, back), go(at, step, on)])
    }

    /// How many ends of the run through a stone make five.
    fn winning_ends(&self, at: At, step: At) -> usize {
        let wins = |&end: &At| self.get(end) == Some(0) && self.run(end, step).0 == 5;
        self.run(at, step).1.into_iter().filter(wins).count()
    }

    fn fours(&self, at: At, step: At) -> usize {
        let (length, ends) = (self.run(at, step).0, self.winning_ends(at, step));
        match self.fault {
            Fault::StraightFourIsTwo => ends,
            Fault::OneFourALine => ends.min(1),
            Fault::NoGapInFours if length < 4 => 0,
            _ if length == 4 => ends.min(1),
            _ => ends,
        }
    }

    /// The empty ends of the run that make it a straight four.
    fn completions(&mut self, at: At, step: At) -> Vec<At> {
        let (length, ends) = self.run(at, step);
        let is_four = self.winning_ends(at, step) > 0;
        let completes = |finder: &mut Self| {
            let ((four, ends), wins) = (finder.run(at, step), finder.winning_ends(at, step));
            let count = |cell| ends.iter().filter(|&&end| finder.get(end) == cell).count();
            four == 4
                && match finder.fault {
                    Fault::NoGapInThrees => wins == 2 && length == 3,
                    Fault::OneOpenEndIsEnough => wins > 0 && !is_four,
                    Fault::EdgeIsOpen => wins + count(None) == 2,
                    Fault::NoRoomIsNeeded => count(Some(0)) == 2 && !is_four,
                    _ => wins == 2,
                }
        };
        ends.into_iter()
            .filter(|&end| self.get(end) == Some(0) && self.with(end, completes))
            .collect()
    }

    fn judge(&mut self, at: At, depth: u32) -> Judged {
        let fault = self.fault;
        let steps = &STEPS[..4 - usize::from(fault == Fault::NoRisingLine)];
        // Most points have no stone near, and the tests would be slow if those were judged too.
        let is_near = |&step: &At| (-2..=2).any(|times| self.get(go(at, step, times)) == Some(1));
        if !steps.iter().any(is_near) {
            return Judged::Legal;
        }
        self.with(at, |finder| {
            let lengths: Vec<_> = steps.iter().map(|&step| finder.run(at, step).0).collect();
            let is_long = lengths.iter().any(|&length| length > 5);
            let is_five = lengths.contains(&5) || is_long && fault == Fault::SixIsFive;
            if is_five && (fault != Fault::FiveComesLast || depth > 0) {
                return Judged::Five;
            }
            let fours: usize = steps.iter().map(|&step| finder.fours(at, step)).sum();
            let is_renju_foul = is_long || fours > 1 && fault != Fault::NoDoubleFour;
            if is_renju_foul && fault != Fault::PlaysOmok {
                return Judged::Forbidden;
            }
            let mut threes: Vec<_> =
                steps.iter().map(|&step| finder.completions(at, step)).collect();
            threes.retain(|ends| !ends.is_empty());
            let also = if fault == Fault::FourIsAThree && depth == 0 { fours } else { 0 };
            let stops = fault == Fault::RecursesTo(depth);
            if threes.len() + also > 1 && !stops {
                threes.retain(|ends| {
                    ends.iter().any(|&end| match finder.judge(end, depth + 1) {
                        Judged::Five => fault == Fault::FiveCompletesAThree,
                        judged => judged == Judged::Legal,
                    })
                });
            }
            if threes.len() + also > 1 { Judged::Forbidden } else { Judged::Legal }
        })
    }
}

fn printed(points: Vec<At>, line: impl Fn(i32, i32) -> String) -> String {
    points.into_iter().map(|(row, col)| line(row + 1, col + 1) + "\n").collect()
}

fn as_asked(row: i32, col: i32) -> String {
    format!("{row} {col}")
}

fn finder(fault: Fault) -> impl Fn(&Input) -> String + Sync {
    move |input| printed(Finder::points(fault, input.board()), as_asked)
}

/// The right points, by omok, which is quicker.
fn right(input: &Input) -> Vec<At> {
    let fouls = input.board().fouls(Rule::Renju, Color::Black);
    fouls.into_iter().map(|(point, _)| (point.row.into(), point.col.into())).collect()
}

#[test]
fn a_right_finder_passes_whichever_way_it_answers_the_disputed_question() {
    for (task, fault) in [
        (RENJU, Fault::None),
        (RENJU, Fault::FiveCompletesAThree),
        (Task { size: 9, ..RENJU }, Fault::FiveCompletesAThree),
        (OMOK, Fault::PlaysOmok),
    ] {
        assert_eq!(checked(task, finder(fault)).verdict(), Verdict::Accepted, "{fault:?}");
    }
}

#[test]
fn each_fault_gets_its_name_and_one_point_with_no_stone_to_spare() {
    for (fault, name, count) in [
        (Fault::FourIsAThree, "four-three", 5),
        (Fault::StraightFourIsTwo, "four-twice", 3),
        (Fault::OneFourALine, "fours-in-line", 4),
        (Fault::NoGapInThrees, "split-three", 4),
        (Fault::OneOpenEndIsEnough, "dead-three", 5),
        (Fault::EdgeIsOpen, "dead-three", 4),
        (Fault::NoRoomIsNeeded, "dead-three", 6),
        (Fault::RecursesTo(0), "false-three", 6),
        (Fault::FiveComesLast, "five-forbidden", 8),
        (Fault::SixIsFive, "overline-allowed", 5),
    ] {
        let report = checked(RENJU, finder(fault));
        assert_eq!((&names(&report)[..], report.failures.len()), (name, 1), "{fault:?}");
        let shown = &report.failures[0].blame.trial;
        let (board, [wrong]) = (shown.input.board(), &shown.misjudged[..]) else {
            panic!("{fault:?}")
        };
        let at = (wrong.point.row.into(), wrong.point.col.into());
        let is_wrong = |board: Board| {
            Finder::points(fault, &board).contains(&at)
                != right(&RENJU.input([board])).contains(&at)
        };
        let stones: Vec<_> = board.points().filter(|&point| board.get(point).is_some()).collect();
        assert!(is_wrong(board.clone()) && stones.len() == count, "{fault:?}\n{board}");
        for stone in stones {
            let mut fewer = board.clone();
            fewer.set(stone, None).unwrap();
            assert!(!is_wrong(fewer), "{fault:?}");
        }
    }
}

#[test]
fn a_fault_that_only_looks_like_a_named_one_gets_no_name() {
    for fault in [
        Fault::RecursesTo(1),
        Fault::NoGapInFours,
        Fault::NoDoubleFour,
        Fault::NoFirstRow,
        Fault::NoRisingLine,
    ] {
        let report = checked(RENJU, finder(fault));
        assert_eq!(
            (report.verdict(), &names(&report)[..]),
            (Verdict::WrongAnswer, ""),
            "{fault:?}"
        );
    }
}

#[test]
fn a_recursion_that_stops_short_is_caught() {
    let suite = Suite::new(RENJU, false, 0, 0);
    for depth in 0..5 {
        let name = format!("false-threes-{}-deep", depth + 1);
        let finder = finder(Fault::RecursesTo(depth));
        let nested = suite.cases().filter(|case| case.name == name);
        let failed = nested.filter(|case| finder(&case.input) != RENJU.output(&case.input));
        assert!(failed.count() > 0, "{depth}");
    }
}

#[test]
fn the_nearest_board_that_passes_asks_the_same_question() {
    let nearest = |fault| {
        let report = checked(RENJU, finder(fault));
        report.failures[0].blame.nearest.as_ref().map(|it| it.difference.to_string())
    };
    assert_eq!(nearest(Fault::NoFirstRow).as_deref(), Some("moved 1 down"));
    assert_eq!(nearest(Fault::NoRisingLine).as_deref(), Some("mirrored left to right"));
    assert_eq!(nearest(Fault::NoDoubleFour), None);
}

#[test]
fn no_board_that_a_finder_is_given_has_a_five_or_depends_on_the_disputed_three() {
    let given = Mutex::new(HashSet::new());
    for fault in [Fault::RecursesTo(0), Fault::RecursesTo(1), Fault::FiveComesLast] {
        checked(RENJU, |input| {
            given.lock().unwrap().insert(input.board().clone());
            finder(fault)(input)
        });
    }
    let given = given.into_inner().unwrap();
    assert!(given.len() > Suite::new(RENJU, false, 0, 0).total);
    for board in given.into_iter().chain(random_boards(RENJU, 1).take(300)) {
        assert_eq!(board.fives(Rule::Freestyle), []);
        let other_way = Finder::points(Fault::FiveCompletesAThree, &board);
        assert_eq!(other_way, right(&RENJU.input([board])));
    }
}

#[test]
fn validate_refuses_a_five_and_the_disputed_three() {
    let why = |names: &str| {
        let mut board = Board::new(15).unwrap();
        for name in names.split(' ') {
            board.set(Point::from_notation(name, 15).unwrap(), Some(Color::Black)).unwrap();
        }
        validate(RENJU, board.to_string().bytes(), true).err().map(|it| it.why.to_string())
    };
    assert_eq!(why("j8 h7 j7 h5 g4 k4"), None);
    assert!(why("j8 h7 j7 h5 g4 k4 f3").unwrap().starts_with("the ruling on j5"));
    assert!(why("a1 b1 c1 d1 e1 f1").unwrap().starts_with("found five or more in a row from a1"));
}

#[test]
fn every_size_has_a_valid_suite() {
    for (size, task) in [(9, OMOK), (10, RENJU), (19, OMOK), (32, RENJU)] {
        let suite = Suite::new(Task { size, ..task }, false, 0, 5);
        for case in suite.cases() {
            assert_eq!(validate(suite.task, case.input.to_string().bytes(), false), Ok(()));
        }
    }
}

#[test]
fn every_foul_and_near_miss_is_met_in_every_direction_inside_and_at_the_edge() {
    let mut met = HashSet::new();
    for case in Suite::new(RENJU, false, 0, 0).cases().filter(|it| it.name != "clusters") {
        let board = case.input.board();
        for analysis in board.points().filter_map(|it| board.analyse(Rule::Renju, Color::Black, it))
        {
            let is_in_line = analysis.ruling == Ruling::Forbidden(Foul::DoubleFour)
                && analysis
                    .made
                    .iter()
                    .all(|it| it.0.direction() == analysis.made[0].0.direction());
            for (line, made) in &analysis.made {
                let is_split = made.is_three() && line.length() == 4;
                let kind = (discriminant(made), is_in_line, is_split);
                let is_near = |at: u8| !(2..13).contains(&at);
                let is_at_edge = line.points().any(|it| is_near(it.row) || is_near(it.col));
                met.insert((kind, line.direction(), is_at_edge));
            }
        }
    }
    // There are nine kinds of line, and fours in a line and split threes count apart.
    assert_eq!(met.len(), 11 * Direction::ALL.len() * 2);
}

#[test]
fn points_in_another_form_are_named_and_hide_no_other_mistake() {
    type Line = fn(i32, i32) -> String;
    let forms: [(Line, &str); 5] = [
        (|row, col| format!("{} {}", row - 1, col - 1), "zero-based"),
        (|row, col| format!("{col} {row}"), "swapped-place"),
        (|row, col| format!("{} {}", col - 1, row - 1), "zero-based swapped-place"),
        (|row, col| format!("({row}, {col})"), "answer-format"),
        (|row, col| format!("checking\n{row} {col}"), "extra-output"),
    ];
    for (line, name) in forms {
        let report = checked(RENJU, |input| printed(right(input), line));
        assert_eq!((&names(&report)[..], report.passed_the_rest), (name, true));
    }
    let from_zero =
        |input: &Input| printed(Finder::points(Fault::RecursesTo(0), input.board()), forms[0].0);
    assert_eq!(names(&checked(RENJU, from_zero)), "zero-based false-three");

    let counted =
        checked(RENJU, |input| format!("{}\n{}", right(input).len(), RENJU.output(input)));
    assert_eq!(
        (&names(&counted)[..], counted.passed_leniently),
        ("extra-output", counted.boards())
    );
    assert_eq!(
        names(&checked(RENJU, |input| format!("{:?}", right(input)))),
        "answer-format zero-based"
    );
    assert_eq!(names(&checked(RENJU, |_| String::new())), "no-output");
}

#[test]
fn the_order_of_the_points_does_not_count_and_nor_does_a_repeat() {
    let backwards =
        |input: &Input| printed(right(input).repeat(2).into_iter().rev().collect(), as_asked);
    assert_eq!(checked(RENJU, backwards).verdict(), Verdict::Accepted);
}

#[test]
fn output_that_is_no_points_gets_a_reason_and_no_name() {
    type Line = fn(i32, i32) -> String;
    let forms: [(Line, &str); 2] = [
        (
            |row, col| format!("{}{}", char::from(b'a' + col as u8 - 1), 16 - row),
            "\"i6\", is not a row and a column",
        ),
        (|row, col| format!("{} {col}", row + 15), "\"25 9\", is off the board"),
    ];
    for (line, reason) in forms {
        let report = checked(RENJU, |input| printed(right(input), line));
        let why = report.failures[0].blame.trial.unreadable.as_ref().unwrap().to_string();
        assert!(why.contains(reason) && names(&report).is_empty(), "{why}");
    }
    let from_the_bottom =
        checked(RENJU, |input| printed(right(input), |row, col| as_asked(16 - row, col)));
    assert_eq!(
        (from_the_bottom.verdict(), &names(&from_the_bottom)[..]),
        (Verdict::WrongAnswer, "")
    );
}

#[test]
fn a_finder_for_another_task_is_told_which() {
    let for_task = |task: Task| move |input: &Input| task.output(input);
    for (asked, written_for, options) in [
        (RENJU, OMOK, "--rule omok --answer fouls"),
        (OMOK, RENJU, "--rule renju --answer fouls"),
        (Task::default(), Task { size: 19, ..RENJU }, "--rule renju --size 19 --answer fouls"),
    ] {
        let report = checked(asked, for_task(written_for));
        assert_eq!(report.other_task().map(|it| it.options(asked)).as_deref(), Some(options));
    }
}

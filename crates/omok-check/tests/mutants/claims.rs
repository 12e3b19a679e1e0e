//! What each name claims of a program, tested on all that the program prints for the suite. "Only at the
//! edge" is tested at every place inside the board. Nothing here uses the code that gives the names.

use std::time::Duration;

use omok::{Board, Color, Line, Point};
use omok_check::{End, Mistake, Report, Solution, Suite, Task, Trial};

use crate::driver::Driver;

/// After one of these, the suite is run again with allowances. Later names are true only with those.
const OVERLOOKED: [Mistake; 11] = [
    Mistake::ExtraOutput,
    Mistake::AnswerRepeated,
    Mistake::AnswerFormat,
    Mistake::NoWinner,
    Mistake::EmptyBoard,
    Mistake::ZeroBased,
    Mistake::SwappedPlace,
    Mistake::RisingStart,
    Mistake::WrongStone,
    Mistake::OneCoordinate,
    Mistake::ExitCode,
];

/// What came of one board.
struct Outcome {
    stones: usize,
    winning: Option<Line>,
    /// The runs of five or more that do not win.
    others: Vec<Line>,
    right: Vec<String>,
    /// `None` after a crash.
    printed: Option<Vec<String>>,
}

impl Outcome {
    fn of(driver: &Driver, task: Task, board: Board) -> Self {
        let words = |text: &str| text.split_whitespace().map(String::from).collect();
        let input = task.input([board.clone()]);
        let run = driver.run(&input, Duration::MAX).unwrap();
        Self {
            stones: Color::ALL.iter().map(|&color| board.stones(color).count()).sum(),
            winning: board.judge(task.rule).five(),
            others: board.misses(task.rule),
            right: words(&task.output(&input)),
            printed: (run.end == End::Exited(0)).then(|| words(&run.stdout)),
        }
    }

    fn passed(&self) -> bool {
        self.printed.as_ref() == Some(&self.right)
    }

    fn is_wrong_answer(&self) -> bool {
        self.printed.is_some() && !self.passed()
    }

    fn has_only_short_runs(&self) -> bool {
        self.stones > 0 && self.winning.is_none() && self.others.is_empty()
    }
}

/// The first name in the report that the program's results contradict.
pub fn false_name(driver: &Driver, suite: &Suite, report: &Report) -> Option<Mistake> {
    if report.other_task().is_some_and(|task| driver.search(task).is_some()) {
        return Some(Mistake::OtherTask);
    }
    let size = suite.task.size;
    for blame in report.failures.iter().map(|failure| &failure.blame) {
        let shown = blame.trial.input.board();
        let run_on = |board| Outcome::of(driver, suite.task, board);
        let singles = || suite.cases().map(|case| case.input).filter(|input| !input.is_series());
        let outcomes = || {
            let were_run = singles().take(report.stopped_at.map_or(usize::MAX, |(at, _)| at));
            were_run.map(|input| run_on(input.board().clone())).collect::<Vec<_>>()
        };
        let run = [shown.fives(suite.task.rule), shown.misses(suite.task.rule)].concat().pop();
        for &name in &blame.mistakes {
            // The runs of the suite that are like the shown one, each on a board by itself.
            let alone = || {
                let runs = singles().flat_map(|input| input.board().fives(suite.task.rule));
                let kind = |run: Line| (run.color(), run.direction(), run.length());
                let alike = runs.filter(move |&other| Some(kind(other)) == run.map(kind));
                alike.flat_map(|run| board_with(run, run.from(), size)).map(run_on)
            };
            let is_true = match name {
                _ if name != Mistake::OtherTask && !blame.trial.misjudged.is_empty() => {
                    let Trial { input, misjudged, .. } = &blame.trial;
                    driver.mistake_at(input, misjudged[0].point).as_deref() == Some(name.name())
                }
                Mistake::ZeroBased | Mistake::SwappedPlace if suite.task.asks_for_fouls() => {
                    let can_show = |it: &Outcome| it.right.len() == 2 && it.right[0] != it.right[1];
                    !outcomes().iter().any(|it| it.passed() && can_show(it))
                }
                Mistake::EdgeMissed | Mistake::OverlineAtEdge => {
                    !everywhere_inside(run.unwrap(), size).any(|it| run_on(it).is_wrong_answer())
                }
                Mistake::MissingDirection
                | Mistake::OverlineMissed
                | Mistake::ZeroBased
                | Mistake::RisingStart => !alone().any(|it| it.passed()),
                Mistake::SwappedPlace => {
                    !alone().any(|it| it.passed() && it.right[1] != it.right[2])
                }
                _ => agrees(name, run, outcomes),
            };
            if !is_true {
                return Some(name);
            }
        }
        if blame.mistakes.iter().any(|name| OVERLOOKED.contains(name)) {
            break;
        }
    }
    None
}

/// Whether a name agrees with every outcome. `shown` is the long run on the board that the report shows.
fn agrees(name: Mistake, shown: Option<Line>, outcomes: impl Fn() -> Vec<Outcome>) -> bool {
    let way = |run: Option<Line>| run.map(Line::direction);
    let never = |is_so: &dyn Fn(&Outcome) -> bool| !outcomes().iter().any(is_so);
    let is_wrong_at = |it: &Outcome, word: usize| {
        let printed = it.printed.as_ref().filter(|words| words.len() == 3 && it.stones == 5);
        it.winning.is_some() && printed.is_some_and(|words| words[word] != it.right[word])
    };
    match name {
        Mistake::NoOutput => never(&|it| it.printed.as_ref().is_some_and(|it| !it.is_empty())),
        Mistake::SameAnswer => {
            let answers: Vec<_> = outcomes().into_iter().filter_map(|it| it.printed).collect();
            answers.iter().all(|answer| *answer == answers[0])
        }
        Mistake::EmptyBoard => never(&|it| it.has_only_short_runs() && !it.passed()),
        Mistake::NoWinner => never(&|it| it.has_only_short_runs() && it.passed()),
        Mistake::PartOfBoard => !never(&|it| it.passed() && way(it.winning) == way(shown)),
        Mistake::OneCoordinate => {
            never(&|it| is_wrong_at(it, 1)) || never(&|it| is_wrong_at(it, 2))
        }
        Mistake::WhiteFive => never(&|it| {
            let is_black = it.winning.is_some_and(|run| run.color() == Color::Black);
            it.stones == 5 && is_black && way(it.winning) == way(shown) && it.is_wrong_answer()
        }),
        Mistake::LongOverline => never(&|it| {
            let has_only_sixes =
                !it.others.is_empty() && it.others.iter().all(|run| run.length() == 6);
            let names_a_winner = it.printed.as_ref().is_some_and(|words| words != &["0"]);
            it.winning.is_none() && has_only_sixes && names_a_winner
        }),
        _ => true,
    }
}

/// A board that has only a run like this one, from that point on. `None` if it does not fit there.
fn board_with(run: Line, from: Point, size: u8) -> Option<Board> {
    let ((down, right), mut board) = (run.direction().step(), Board::new(size).unwrap());
    for steps in 0..run.length() as i8 {
        let row = from.row.wrapping_add_signed(steps * down);
        let col = from.col.wrapping_add_signed(steps * right);
        board.set(Point::new(row, col), Some(run.color())).ok()?;
    }
    Some(board)
}

/// A board for each place at which the run does not touch the edge.
fn everywhere_inside(run: Line, size: u8) -> impl Iterator<Item = Board> {
    let is_inside = move |Point { row, col }| row.min(col) > 0 && row.max(col) < size - 1;
    let boards =
        Board::new(size).unwrap().points().flat_map(move |from| board_with(run, from, size));
    boards.filter(move |board| board.stones(run.color()).all(is_inside))
}

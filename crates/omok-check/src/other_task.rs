//! Finds out whether a solution that fails was written for another task.
//!
//! A few boards tell all the tasks apart. The first task that gets the solution's answers on those is
//! the only one that is tried, and the solution must then pass the whole of its suite.

use std::collections::{HashMap, HashSet};

use omok::{Color, Direction, Rule, say, words::Sentence};

use crate::{
    Answer, Case, Input, Run, Suite, Task,
    blame::{Picture, Runner, Said},
    error::Result,
};

/// The sizes that are tried besides the one asked for. Nearly every game is played on one of them.
const USUAL_SIZES: [u8; 2] = [19, 15];

#[derive(Default)]
pub(crate) struct Found {
    /// Another task, for which the solution is right.
    pub task: Option<Task>,
    /// Whether it expects another size, or a count where there is none, or none where there is one.
    pub reads_other_input: bool,
    /// What to tell of a solution that is at odds about the count, and has a mistake besides.
    pub hint: Option<Sentence>,
    pub runs: usize,
}

pub(crate) fn find(
    runner: Runner<'_>,
    suite: &Suite,
    picture: &Picture,
    jobs: usize,
) -> Result<Found> {
    let asked = runner.task;
    let mut questions = Questions { runner, answers: HashMap::new() };
    let mut found = Found::default();
    if let Some(task) = questions.likeliest_task()?.filter(|&task| task != asked)
        && let Some(cases) = left_to_run(task, suite, picture)
    {
        let (runs, failure) =
            Picture::first(Runner { task, ..runner }, &cases, jobs, |it| !it.passed())?;
        found.runs = runs;
        found.task = failure.is_none().then_some(task);
    }
    if let Some(task) = found.task {
        found.reads_other_input = (task.size, task.has_cases) != (asked.size, asked.has_cases);
    } else if questions.is_at_odds_about_count()? {
        found.reads_other_input = true;
        found.hint = Some(match asked.has_cases {
            true => say!(
                "it reads one board with no count in front: check it without `--cases`",
                "판의 개수 없이 판 하나만 읽는 프로그램입니다. `--cases` 없이 채점하세요",
            ),
            false => say!(
                "it reads a count and then that many boards: check it with `--cases`",
                "판의 개수를 먼저 읽는 프로그램입니다. `--cases`를 붙여 채점하세요",
            ),
        });
    }
    found.runs += questions.answers.len();
    Ok(found)
}

/// The boards of the task's suite that are yet to be run. `None` if the solution has already given a wrong
/// answer for that task, on a board of the suite that was asked for.
fn left_to_run(task: Task, asked: &Suite, picture: &Picture) -> Option<Vec<Case>> {
    let mut known = HashSet::new();
    // The answers that were read tell of the other task only if it differs in nothing but the rule.
    if task == (Task { rule: task.rule, ..asked.task }) {
        for (Case { input, .. }, mark) in asked.cases().zip(&picture.marks) {
            if input.is_series() || !task.is_valid(input.board()) {
                continue;
            } else if mark.said != Said::right_for(task, input.board()) {
                return None;
            }
            known.insert(input);
        }
    }
    Some(
        Suite::new(task, false, 0, 0).cases().filter(|case| !known.contains(&case.input)).collect(),
    )
}

/// Runs the solution once on each input, however many tasks it is judged under.
struct Questions<'a> {
    runner: Runner<'a>,
    answers: HashMap<Input, Run>,
}

impl Questions<'_> {
    fn passes(&mut self, task: Task, input: Input) -> Result<bool> {
        let runner = Runner { task, ..self.runner };
        if !self.answers.contains_key(&input) {
            self.answers.insert(input.clone(), runner.run_fresh(&input)?.run);
        }
        Ok(runner.judge(&input, self.answers[&input].clone()).passed())
    }

    fn likeliest_task(&mut self) -> Result<Option<Task>> {
        'tasks: for task in candidates(self.runner.task) {
            for input in telling_inputs(task) {
                if !self.passes(task, input)? {
                    continue 'tasks;
                }
            }
            return Ok(Some(task));
        }
        Ok(None)
    }

    /// Whether the solution fails a plain five as it is asked, and passes it with the count put in or left
    /// out. A count is followed by two boards, since a program that takes it for a cell can be right on
    /// one by chance.
    fn is_at_odds_about_count(&mut self) -> Result<bool> {
        let (asked, grid) = (self.runner.task, self.runner.task.grid());
        let five = grid.board(&grid.central(Direction::Right, Color::Black).run(5));
        let other = Task { has_cases: !asked.has_cases, ..asked };
        let mut boards = Vec::from_iter(other.has_cases.then(|| grid.board(&[])));
        boards.push(five.clone());
        Ok(!self.passes(asked, asked.input([five]))? && self.passes(other, other.input(boards))?)
    }
}

/// The tasks to choose from. The one that was asked comes first, and those that differ least follow.
fn candidates(asked: Task) -> Vec<Task> {
    let mut tasks = Vec::new();
    for size in [asked.size].into_iter().chain(USUAL_SIZES) {
        for has_cases in [asked.has_cases, !asked.has_cases] {
            for answer in Answer::ALL {
                let rules = [asked.rule].into_iter().chain(Rule::ALL.iter().copied());
                tasks.extend(rules.map(|rule| Task { rule, size, answer, has_cases }));
            }
        }
    }
    tasks
}

/// A five in the far corner tells the size and the form of the answer. A six of each colour and a
/// blocked five tell the rule.
fn telling_inputs(task: Task) -> impl Iterator<Item = Input> {
    let grid = task.grid();
    let black = grid.central(Direction::Right, Color::Black);
    let in_corner = black.from((grid.last(), grid.last() - 4)).run(5);
    let boards =
        [in_corner, black.run(6), black.colored(Color::White).run(6), black.draw("oxxxxxo")];
    boards.into_iter().map(move |stones| task.input_of(&stones))
}

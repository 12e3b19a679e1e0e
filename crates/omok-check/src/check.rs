//! Runs a solution on the suite, and looks into its failures.

use std::time::Duration;

use omok::words::Sentence;

use crate::{
    Blame, Case, Group, Mistake, Shrunk, Solution, Suite, Task, Trial, Verdict, WrittenFor,
    blame::{Allowances, Mark, Picture, Runner, Said, Symptom, Trials, blame, first_unexplained},
    error::Result,
    luck::{Luck, try_luck},
    other_task,
};

/// The result of a check.
#[derive(Default)]
pub struct Report {
    /// What the solution was asked.
    pub task: Task,
    /// What the solution was written for, if it fails and that is something else.
    pub written_for: Option<WrittenFor>,
    /// How many runs were made, on the suite and in looking into failures. Runs that other threads
    /// had only begun are left out, so the number is the same for any number of threads.
    pub runs: usize,
    /// How many boards of each kind passed, with no allowance for any mistake.
    pub groups: Vec<Score>,
    /// If the solution went over a limit, the number of that board and the verdict there.
    pub stopped_at: Option<(usize, Verdict)>,
    /// The failures that were looked into; empty if every board passed. Each after the first shows
    /// a further mistake.
    pub failures: Vec<Failure>,
    /// Whether every board passed once the named mistakes were overlooked.
    pub passed_the_rest: bool,
    /// How many boards passed once the named mistakes of input and output were overlooked.
    pub passed_leniently: usize,
    /// The most CPU time that a board of the suite took.
    pub slowest: Duration,
    /// What passes here, though the judge might refuse it.
    pub warnings: Vec<Sentence>,
}

/// How a solution did on one kind of board.
pub struct Score {
    /// The kind.
    pub group: Group,
    /// How many of them it got right.
    pub passed: usize,
    /// How many the suite has.
    pub boards: usize,
}

/// A board of the suite that failed.
pub struct Failure {
    /// The board's name.
    pub name: String,
    /// Its number, counted from 1.
    pub number: usize,
    /// Its kind.
    pub group: Group,
    /// The shrunk board, and the mistakes that it shows.
    pub blame: Blame,
}

impl Failure {
    fn at(suite: &Suite, number: usize, blame: Blame) -> Self {
        let Case { name, input } = suite.case(number);
        Self { name, number, group: Group::of(suite.task, &input), blame }
    }
}

impl Report {
    /// The verdict of the first failure, or `AC` if there is none.
    pub fn verdict(&self) -> Verdict {
        self.failures.first().map_or(Verdict::Accepted, |failure| failure.blame.trial.verdict)
    }

    /// Every name given, in order.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.failures.iter().flat_map(|failure| failure.blame.mistakes.clone()).collect()
    }

    /// What a mistake that was named is, and its cure.
    pub fn hint(&self, mistake: Mistake) -> Sentence {
        match (mistake, self.written_for) {
            (Mistake::OtherTask, Some(written_for)) => written_for.advice(self.task),
            _ => mistake.hint(self.task),
        }
    }

    /// Another task, for which the solution is right.
    pub fn other_task(&self) -> Option<Task> {
        if let Some(WrittenFor::Task(task)) = self.written_for { Some(task) } else { None }
    }

    /// What to tell of a solution that is at odds about the count. It is right for no task, so that has no
    /// name.
    pub fn advice_on_count(&self) -> Option<Sentence> {
        self.written_for.filter(|&it| it == WrittenFor::OtherCount).map(|it| it.advice(self.task))
    }

    /// Whether the solution expects another form of input. Nothing that it says of a board then tells of
    /// its search.
    pub fn misreads_input(&self) -> bool {
        self.written_for.is_some_and(|it| it.misreads(self.task))
    }

    /// How many boards of the suite passed.
    pub fn passed(&self) -> usize {
        self.groups.iter().map(|score| score.passed).sum()
    }

    /// How many boards there are. That is one more than the suite has if the solution passed those
    /// by luck, and a further board showed it.
    pub fn boards(&self) -> usize {
        self.groups.iter().map(|score| score.boards).sum()
    }

    fn count_leniently(&mut self, picture: &Picture) {
        let passed = picture.marks.iter().filter(|mark| mark.has_right_answer).count();
        self.passed_leniently = self.passed_leniently.max(passed);
    }

    fn of(picture: &Picture, suite: &Suite) -> Self {
        let not_run = suite.cases().skip(picture.marks.len());
        let not_run: Vec<_> = not_run.map(|case| Group::of(suite.task, &case.input)).collect();
        let score = |group| {
            let marks = picture.marks.iter().filter(|mark| mark.group == group);
            let boards = marks.clone().count() + not_run.iter().filter(|&&it| it == group).count();
            Score { group, passed: marks.filter(|mark| mark.passed()).count(), boards }
        };
        Self {
            task: suite.task,
            runs: picture.marks.len(),
            groups: Group::all().map(score).filter(|score| score.boards > 0).collect(),
            stopped_at: picture.stopped_by().map(|mark| (mark.number, mark.verdict)),
            slowest: picture.slowest,
            ..Self::default()
        }
    }

    /// Adds a failure unless it only repeats what is known. `is_first` says that it is the first
    /// failure under the current allowances, which is reported even without a name.
    fn add(&mut self, mut failure: Failure, is_first: bool) {
        let known = self.mistakes();
        let Blame { mistakes, trial, .. } = &mut failure.blame;
        let was_named = !mistakes.is_empty();
        mistakes.retain(|mistake| !known.contains(mistake));
        // If the output's form is already known to be wrong, one more unreadable answer is nothing
        // new.
        let is_unreadable = trial.verdict == Verdict::WrongAnswer && trial.said == Said::Other;
        let is_shown = self.failures.iter().any(|earlier| earlier.blame.trial.input == trial.input);
        let is_new = !mistakes.is_empty() || is_first && !was_named && !is_unreadable && !is_shown;
        if is_new || self.failures.is_empty() {
            self.failures.push(failure);
        }
    }
}

/// Runs a solution on the suite, `jobs` boards at a time. `done` is called with the number of each
/// board that has been run.
///
/// # Errors
/// If the solution cannot be started, its toolchain is broken, or the check is interrupted.
pub fn check(
    solution: &dyn Solution,
    suite: &Suite,
    jobs: usize,
    limit: Duration,
    done: impl Fn(usize) + Sync,
) -> Result<Report> {
    let runner = Runner { solution, task: suite.task, limit, allowances: Allowances::default() };
    let mut picture = Picture::take(runner, suite, jobs, &done)?;
    let (mut suite, mut luck) = (suite.clone(), Luck::default());
    if picture.first_failure.is_none() {
        luck = try_luck(runner, &suite, jobs)?;
    }
    if let Some((case, trial)) = luck.failure {
        suite.add(case);
        picture.add(suite.task, suite.total, trial);
    }
    let mut report = Report::of(&picture, &suite);
    report.runs += luck.runs;
    report.count_leniently(&picture);
    let Some((number, first)) = picture.first_failure.clone() else {
        report.warnings = picture.seen.warnings();
        report.warnings.extend(luck.warning);
        return Ok(report);
    };
    if picture.marks.iter().all(|mark| mark.said == Said::Other) {
        solution.verify_toolchain()?;
    }
    // A run that has to be stopped is slow, so such a solution is not tried on other tasks.
    if picture.stopped_by().is_none() {
        let (written_for, runs) = other_task::find(runner, &suite, &picture, jobs)?;
        report.written_for = written_for;
        report.runs += runs;
    }
    if report.misreads_input() {
        let first = Trial { misjudged: Vec::new(), unreadable: None, ..first };
        report.failures.push(Failure::at(&suite, number, Blame::unnamed(first, Shrunk::NotAtAll)));
    } else {
        look_into_all(runner, picture, &suite, jobs, &done, &mut report)?;
    }
    if report.other_task().is_some() {
        report.failures[0].blame.mistakes.push(Mistake::OtherTask);
    }
    Ok(report)
}

fn look_into_all(
    mut runner: Runner<'_>,
    mut picture: Picture,
    suite: &Suite,
    jobs: usize,
    done: &(impl Fn(usize) + Sync),
    report: &mut Report,
) -> Result<()> {
    // Some mistakes spoil nearly every board. Once one is named, the suite is run again without it.
    while let Some(allowances) = look_into(runner, &picture, suite, report)? {
        runner.allowances = allowances;
        picture = Picture::take(runner, suite, jobs, done)?;
        report.runs += picture.marks.len();
        report.count_leniently(&picture);
    }
    report.passed_the_rest = picture.first_failure.is_none();
    Ok(())
}

/// Looks into the first failure with each symptom. It stops at a mistake that can be overlooked, and
/// returns the allowances that do so.
fn look_into(
    runner: Runner<'_>,
    picture: &Picture,
    suite: &Suite,
    report: &mut Report,
) -> Result<Option<Allowances>> {
    let (mut next, mut known) = (picture.first_failure.clone(), Vec::new());
    let (mut trials, mut allowances) = (Trials::new(runner, suite, picture), None);
    let symptom_of = |trial: &Trial| Symptom::of(&Mark::of(0, trial));
    // The inputs of several boards come last in the suite.
    let can_tell = |trial: &Trial| !trial.input.is_series() || runner.allowances.suit_a_series();
    while let Some((number, trial)) = next.filter(|(_, trial)| can_tell(trial)) {
        let (symptom, found) = (symptom_of(&trial), blame(&mut trials, trial)?);
        let shrunk_symptom = symptom_of(&found.trial);
        let is_last = found.allowances.is_some()
            || found.shrunk == Shrunk::NotAtAll
            || found.trial.verdict.is_over_a_limit();
        if !known.contains(&shrunk_symptom) {
            allowances = found.allowances.filter(|&it| it != runner.allowances);
            report.add(Failure::at(suite, number, found), known.is_empty());
        }
        known.extend([symptom, shrunk_symptom]);
        next = match first_unexplained(picture, &known).filter(|_| !is_last) {
            Some((mark, point)) => {
                let again = trials.once_fresh(&suite.case(mark.number).input)?;
                again.narrowed(point).map(|trial| (mark.number, trial))
            }
            None => None,
        };
        next.take_if(|(_, trial)| trial.passed());
    }
    report.runs += trials.runs;
    Ok(allowances)
}

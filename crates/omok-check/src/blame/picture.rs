//! Runs a solution on every board of the suite. The results together are called its picture.

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use omok::Line;

use super::{
    fouls::suspect::Misjudged,
    reading::Said,
    runner::{Behaviour, Runner, Trial},
};
use crate::{Case, Group, Suite, Task, Verdict, error::Result, warnings::Seen};

/// These boards always get a fresh process, so that no `AC` rests on warm runs alone. A warm run
/// reuses an interpreter that has already started; see `warm.rs` in `omok-run`.
const FRESH_BOARDS: [&str; 9] = [
    "empty",
    "five-white-across",
    "five-black-down",
    "five-white-falling",
    "five-black-rising",
    "double-three",
    "double-four",
    "four-three",
    "split-three",
];

/// After fresh processes have confirmed this many failures of warm runs, later ones are believed.
const CONFIRMATIONS: usize = 8;

/// What is kept of the run on one board.
pub(crate) struct Mark {
    /// The board's number in the suite, counted from 1.
    pub number: usize,
    pub group: Group,
    /// The board's winning run, if it has one.
    pub winning: Option<Line>,
    pub verdict: Verdict,
    pub said: Said,
    pub behaviour: Behaviour,
    /// As in [`Trial`].
    pub has_right_answer: bool,
    pub misjudged: Vec<Misjudged>,
}

impl Mark {
    pub fn of(number: usize, trial: &Trial) -> Self {
        Self {
            number,
            group: trial.group,
            winning: trial.winning,
            verdict: trial.verdict,
            said: trial.said,
            behaviour: Behaviour::of(&trial.run),
            has_right_answer: trial.has_right_answer,
            misjudged: trial.misjudged.clone(),
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

#[derive(Default)]
pub(crate) struct Picture {
    /// One mark for each board, in the suite's order. They end at the first board on which the
    /// solution went over a limit.
    pub marks: Vec<Mark>,
    /// The whole of the first run that failed, and its board's number.
    pub first_failure: Option<(usize, Trial)>,
    pub slowest: Duration,
    /// What the passing runs showed that deserves a warning.
    pub seen: Seen,
}

impl Picture {
    /// Runs the suite, `jobs` boards at a time. `done` is called with the number of each.
    pub fn take(
        runner: Runner<'_>,
        suite: &Suite,
        jobs: usize,
        done: &(impl Fn(usize) + Sync),
    ) -> Result<Self> {
        let mut picture = Self::default();
        picture.run_up_to(runner, || suite.cases(), jobs, &|_| false, done)?;
        Ok(picture)
    }

    /// Finds the first of the cases whose run `is_wanted`, and says how many were run. It gives up at
    /// a run that goes over a limit and is not wanted.
    pub fn first(
        runner: Runner<'_>,
        cases: &[Case],
        jobs: usize,
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<(usize, Option<(Case, Trial)>)> {
        let mut picture = Self::default();
        let last =
            picture.run_up_to(runner, || cases.iter().cloned(), jobs, &is_wanted, &|_| {})?;
        let count = picture.marks.len();
        Ok((count, last.filter(is_wanted).map(|trial| (cases[count - 1].clone(), trial))))
    }

    /// Adds the cases up to the first whose run goes over a limit or `is_last`, and returns that run.
    fn run_up_to<Cases: Iterator<Item = Case> + Send>(
        &mut self,
        runner: Runner<'_>,
        cases: impl Fn() -> Cases,
        jobs: usize,
        is_last: &(impl Fn(&Trial) -> bool + Sync),
        done: &(impl Fn(usize) + Sync),
    ) -> Result<Option<Trial>> {
        loop {
            let rest = (1..).zip(cases()).skip(self.marks.len());
            let Some((number, mut trial)) =
                self.run_until_stopped(runner, rest, jobs, is_last, done)?
            else {
                return Ok(None);
            };
            // Other threads may have gone further, and the picture must not depend on how far.
            self.marks.truncate(number - 1);
            self.first_failure.take_if(|(failed, _)| *failed > number);
            // A time-out is tried once more, with the machine to itself, before it is believed.
            if trial.verdict == Verdict::TimeLimit {
                trial = runner.run_fresh(&trial.input)?;
            }
            self.add(runner.task, number, trial.clone());
            if trial.verdict.is_over_a_limit() || is_last(&trial) {
                return Ok(Some(trial));
            }
        }
    }

    /// The mark of the board on which the solution had to be stopped, if there was one.
    pub fn stopped_by(&self) -> Option<&Mark> {
        self.marks.last().filter(|mark| mark.verdict.is_over_a_limit())
    }

    /// The marks of the inputs that have one board.
    pub fn singles(&self) -> impl Iterator<Item = &Mark> + Clone {
        self.marks.iter().filter(|mark| mark.group != Group::Series)
    }

    /// Whether the solution passes all the single boards that `is_wanted` selects.
    pub fn passes(&self, is_wanted: impl Fn(&Mark) -> bool) -> bool {
        self.singles().all(|mark| mark.passed() || !is_wanted(mark))
    }

    /// Adds the run on the board with this number.
    pub fn add(&mut self, task: Task, number: usize, trial: Trial) {
        self.marks.push(Mark::of(number, &trial));
        self.slowest = self.slowest.max(trial.run.time);
        if trial.passed() {
            self.seen.add(task, &trial);
        } else if self.first_failure.as_ref().is_none_or(|(first, _)| number < *first) {
            self.first_failure = Some((number, trial));
        }
    }

    /// Adds the cases until a run goes over a limit or `is_last`, and returns the first such run. Cases
    /// start in order and all that start finish, so none before that one is missing.
    fn run_until_stopped(
        &mut self,
        runner: Runner<'_>,
        cases: impl Iterator<Item = (usize, Case)> + Send,
        jobs: usize,
        is_last: &(impl Fn(&Trial) -> bool + Sync),
        done: &(impl Fn(usize) + Sync),
    ) -> Result<Option<(usize, Trial)>> {
        let (cases, picture) = (Mutex::new(cases), Mutex::new(&mut *self));
        let (is_stopped, confirmed) = (AtomicBool::new(false), Mutex::new(Vec::new()));
        let next = || cases.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while !is_stopped.load(Relaxed)
                && let Some(case @ (number, _)) = next()
            {
                match run(runner, &case, &confirmed) {
                    Ok(trial) if !trial.verdict.is_over_a_limit() && !is_last(&trial) => {
                        picture.lock().unwrap_or_else(PoisonError::into_inner).add(
                            runner.task,
                            number,
                            trial,
                        );
                        done(number);
                    }
                    trial => {
                        is_stopped.store(true, Relaxed);
                        return trial.map(|trial| Some((number, trial)));
                    }
                }
            }
            Ok(None)
        };
        let stops = thread::scope(|scope| {
            let helpers: Vec<_> = (1..jobs).map(|_| scope.spawn(work)).collect();
            let own = work();
            let stops = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            stops.chain([own]).collect::<Result<Vec<_>>>()
        })?;
        self.marks.sort_by_key(|mark| mark.number);
        Ok(stops.into_iter().flatten().min_by_key(|(number, _)| *number))
    }
}

/// Runs one board, in a warm interpreter if its result can be believed and else in a fresh process.
/// `confirmed` has the numbers of the boards on which a fresh process has repeated a warm run's
/// failure.
fn run(
    runner: Runner<'_>,
    (number, case): &(usize, Case),
    confirmed: &Mutex<Vec<usize>>,
) -> Result<Trial> {
    if FRESH_BOARDS.contains(&&case.name[..]) {
        return runner.run_fresh(&case.input);
    }
    let confirmed = || confirmed.lock().unwrap_or_else(PoisonError::into_inner);
    let is_trusted = || confirmed().iter().filter(|&it| it < number).count() >= CONFIRMATIONS;
    match runner.run_warm(&case.input)? {
        Some(warm) if warm.passed() || is_trusted() => Ok(warm),
        None => runner.run_fresh(&case.input).inspect(|fresh| runner.compare(None, fresh)),
        Some(warm) => runner.run_fresh(&case.input).inspect(|fresh| {
            runner.compare(Some(&warm), fresh);
            confirmed().push(*number);
        }),
    }
}

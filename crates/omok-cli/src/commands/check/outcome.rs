//! One solution, built and checked.

use std::{
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use omok::{say, words::Sentence};
use omok_check::{Mistake, Report, Result, SANITIZERS_SLOWER, Solution, Suite, Verdict};
use omok_run::{Built, Language, Program, Source};

use super::args::Args;

/// The time limit of a command, whose language is not known.
const COMMAND_LIMIT: Duration = Duration::from_secs(2);
const MOST_JOBS: usize = 256;

#[derive(Default)]
pub struct Outcome {
    /// The source file; `None` for a command.
    pub file: Option<PathBuf>,
    /// The student's name, if a class is being graded.
    pub student: Option<String>,
    /// How many boards it was checked on.
    pub boards: usize,
    pub language: Option<&'static Language>,
    /// The standard under which C or C++ was built.
    pub standard: Option<String>,
    /// What the compiler said, if it refused the source.
    pub rejection: Option<Sentence>,
    /// The result of the check. Its warnings include those about the source.
    pub report: Report,
    /// Hints about failures that have nothing to do with the search, such as a missing file.
    pub hints: Vec<Sentence>,
    /// Why the solution gets no verdict.
    pub error: Option<Sentence>,
}

impl Outcome {
    /// Builds a source and checks it. `done` is called with the number of each board.
    pub fn of_source(
        file: &Path,
        source: &Source,
        args: &Args,
        suite: &Suite,
        done: impl Fn(usize) + Sync,
    ) -> Result<Self> {
        let (outcome, doubt) = match omok_run::build(source.clone(), &args.build_options())? {
            Built::Program(program) => {
                let outcome = Self::of_program(Some(file), &program, args, suite, done)?;
                let doubt = program.doubt(&outcome.report);
                (outcome, doubt)
            }
            Built::Rejected { message, hints } => {
                let named = Self::named(Some(file), suite);
                (Self { rejection: Some(message), hints, ..named }, source.doubt(None))
            }
        };
        Ok(doubt.map_or(outcome, |why| Self::unchecked(file, why, suite)))
    }

    /// Checks a command, or the program that was built from a file.
    pub fn of_program(
        file: Option<&Path>,
        program: &Program,
        args: &Args,
        suite: &Suite,
        done: impl Fn(usize) + Sync,
    ) -> Result<Self> {
        let mut report = check(program, args, suite, done)?;
        if suite.task.is_set_by_a_judge() {
            report.warnings.extend(program.warnings());
        }
        let mut hints = Vec::from_iter(report.advice_on_count());
        // A file beside the source may only share its name with one of the language's own modules,
        // so it is mentioned only if the check failed.
        match (report.passed(), program.standard()) {
            (0, _) => hints.extend(program.other_file()),
            (_, Some(_)) if suite.task.is_set_by_a_judge() => {
                report.warnings.extend(program.other_file())
            }
            _ => {}
        }
        let (standard, boards) = (program.standard().map(Into::into), report.boards());
        Ok(Self { standard, boards, report, hints, ..Self::named(file, suite) })
    }

    pub fn unchecked(file: &Path, why: Sentence, suite: &Suite) -> Self {
        Self { error: Some(why), ..Self::named(Some(file), suite) }
    }

    fn named(file: Option<&Path>, suite: &Suite) -> Self {
        Self {
            file: file.map(Into::into),
            language: file.and_then(Language::of),
            boards: suite.total,
            report: Report { task: suite.task, ..Report::default() },
            ..Self::default()
        }
    }

    /// The verdict; `None` if the solution could not be checked.
    pub fn verdict(&self) -> Option<Verdict> {
        match (&self.error, &self.rejection) {
            (Some(_), _) => None,
            (None, Some(_)) => Some(Verdict::CompileError),
            (None, None) => Some(self.report.verdict()),
        }
    }

    /// The verdict as it is written in a table or in JSON.
    pub fn verdict_name(&self) -> String {
        self.verdict().map_or("ERROR".into(), |verdict| verdict.to_string())
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    pub fn mistakes(&self) -> Vec<&'static str> {
        self.report.mistakes().into_iter().map(Mistake::name).collect()
    }

    /// Its hints and warnings.
    pub fn remarks(&self) -> impl Iterator<Item = &Sentence> {
        self.hints.iter().chain(&self.report.warnings)
    }

    /// How many boards it passed, strictly and leniently. There are no counts for a source that omok cannot
    /// judge, since a 0 would be taken for its grade.
    pub fn passed(&self) -> Option<(usize, usize)> {
        let is_unjudged_source = self.error.is_some() && self.language.is_some();
        (!is_unjudged_source).then(|| (self.report.passed(), self.report.passed_leniently))
    }

    /// The seconds of its slowest board, or nothing if it did not run.
    pub fn seconds(&self) -> String {
        match self.report.runs {
            0 => String::new(),
            _ => format!("{:.3}", self.report.slowest.as_secs_f64()),
        }
    }
}

fn check(
    program: &Program,
    args: &Args,
    suite: &Suite,
    done: impl Fn(usize) + Sync,
) -> Result<Report> {
    if args.fresh {
        program.stop_warm_runs();
    }
    let usual_limit = program.language().map_or(COMMAND_LIMIT, |language| language.time_limit);
    let limit =
        args.time_limit.unwrap_or(usual_limit * if args.sanitize { SANITIZERS_SLOWER } else { 1 });
    let jobs = args.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, Into::into));
    let report = omok_check::check(program, suite, jobs.min(MOST_JOBS), limit, &done)?;
    if jobs == 1 || program.is_confined() || !report.mistakes().contains(&Mistake::Flaky) {
        return Ok(report);
    }
    // The runs of a program that is not confined can spoil each other's files, as they could not at
    // the judge. So it is checked again, a board at a time.
    let mut alone = omok_check::check(program, suite, 1, limit, &done)?;
    if !alone.mistakes().contains(&Mistake::Flaky) {
        alone.warnings.push(say!(
            "some failures came only while several boards ran at once, so those runs may share a file; the boards were run again one at a time",
            "여러 판을 동시에 실행할 때에만 틀린 판이 있어 한 판씩 다시 채점했습니다. 실행들이 파일 하나를 함께 쓰는 것 같습니다"
        ));
    }
    Ok(alone)
}

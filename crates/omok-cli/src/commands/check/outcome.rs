//! One solution, built and checked.

use std::{
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use omok::words::Sentence;
use omok_check::{
    BuildOptions, Built, Error, Language, Mistake, Program, Report, SANITIZERS_SLOWER, Solution,
    Source, Suite, Verdict,
};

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
    /// How many boards the suite has.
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
    /// Why one of several sources could not be checked.
    pub error: Option<Sentence>,
}

impl Outcome {
    /// Checks a file's source, or else the command in `args`. The `others` are hidden from it.
    pub fn of(
        source: Option<(&Path, Source)>,
        others: Vec<PathBuf>,
        args: &Args,
        suite: &Suite,
        done: impl Fn(usize) + Sync,
    ) -> Result<Self, Error> {
        let memory_limit = args.memory_limit.map(|megabytes| megabytes << 20);
        let options = BuildOptions {
            sanitize: args.sanitize,
            standard: args.std.clone(),
            memory_limit,
            is_unconfined: args.unconfined,
            others,
        };
        let outcome = Self::named(source.as_ref().map(|(file, _)| *file), suite);
        let program =
            match source.map(|(_, source)| omok_check::build(source, &options)).transpose()? {
                None => Program::command(args.command.clone(), memory_limit),
                Some(Built::Program(program)) => *program,
                Some(Built::Rejected { message, hints }) => {
                    return Ok(Self { rejection: Some(message), hints, ..outcome });
                }
            };
        if args.fresh {
            program.stop_warm_runs();
        }
        let usual_limit = outcome.language.map_or(COMMAND_LIMIT, |language| language.time_limit);
        let limit = args
            .time_limit
            .unwrap_or(usual_limit * if args.sanitize { SANITIZERS_SLOWER } else { 1 });
        let jobs =
            args.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, Into::into));
        let mut report = omok_check::check(&program, suite, jobs.min(MOST_JOBS), limit, done)?;
        report.warnings.extend(program.warnings());
        let mut hints = Vec::new();
        // A file beside the source may only share its name with one of the language's own modules,
        // so it is mentioned only if the check failed.
        match (report.passed(), program.standard()) {
            (0, _) => hints.extend(program.other_file()),
            (_, Some(_)) => report.warnings.extend(program.other_file()),
            _ => {}
        }
        Ok(Self { standard: program.standard().map(Into::into), report, hints, ..outcome })
    }

    pub fn unchecked(file: &Path, why: Sentence, suite: &Suite) -> Self {
        Self { error: Some(why), ..Self::named(Some(file), suite) }
    }

    fn named(file: Option<&Path>, suite: &Suite) -> Self {
        Self {
            file: file.map(Into::into),
            language: file.and_then(Language::of),
            boards: suite.total,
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

    /// The seconds of its slowest board, or nothing if it did not run.
    pub fn seconds(&self) -> String {
        match self.report.runs {
            0 => String::new(),
            _ => format!("{:.3}", self.report.slowest.as_secs_f64()),
        }
    }
}

use std::{
    env,
    ffi::OsString,
    fs,
    path::{self, Path, PathBuf},
    time::Duration,
};

use omok::{Board, words::Sentence};
use omok_process::Limits;

use super::{
    compile::{Compiled, Compiler},
    hints, input,
    process::{Run, Surroundings},
    sanitizer::{self, Sanitized},
    source::Source,
    temporary,
    toolchains::Language,
    warm::Drivers,
};
use crate::{
    error::{Error, Result},
    problem,
};

/// Whatever answers a board. Tests implement it without a process.
///
/// Each method fails if a process cannot be started, or the check is interrupted.
pub trait Solution: Sync {
    /// Runs once, with the board on standard input.
    fn run(&self, board: &Board, limit: Duration) -> Result<Run>;

    /// As `run`, with the board also in any file that the solution may open.
    fn run_with_files(&self, board: &Board, limit: Duration) -> Result<Run> {
        self.run(board, limit)
    }

    /// As `run`, with rows of zeros after the board. `None` if the solution reads no text.
    fn run_with_more_input(&self, _: &Board, _: Duration) -> Result<Option<Run>> {
        Ok(None)
    }

    /// Runs in an interpreter that is already started. `None` if there is none, or if the run
    /// went over a limit.
    fn run_warm(&self, _: &Board, _: Duration, _with_files: bool) -> Result<Option<Run>> {
        Ok(None)
    }

    /// Turns warm runs off, so that every later `run_warm` returns `None`.
    fn stop_warm_runs(&self) {}

    /// Runs once on each board under the sanitizers. The result is empty if the language has none.
    fn run_sanitized(&self, _: &[&Board], _: Duration) -> Result<Vec<(Run, Option<Sanitized>)>> {
        Ok(Vec::new())
    }

    /// Fails if the toolchain cannot run a right program either, so that the solution is not to
    /// blame.
    fn verify_toolchain(&self) -> Result<()> {
        Ok(())
    }
}

/// A source that has been built, or any command.
pub struct Program {
    words: Vec<OsString>,
    /// The built source. It is `None` for a command, which runs in the current folder.
    build: Option<Build>,
    /// The memory limit of a command, in bytes.
    memory_limit: Option<u64>,
    input_files: Vec<PathBuf>,
}

struct Build {
    source: Source,
    compiler: Compiler,
    /// This field is declared before `compiled`, so that the drivers are stopped before their
    /// folder is removed.
    drivers: Drivers,
    compiled: Compiled,
}

impl Program {
    /// A program and its arguments, run as they are, with no shell.
    pub fn command(words: Vec<OsString>, memory_limit: Option<u64>) -> Self {
        let is_small = |path: &&OsString| {
            fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < 1 << 20)
        };
        let contents: Vec<_> = words
            .iter()
            .filter(is_small)
            .filter_map(|path| fs::read(path).ok())
            .flatten()
            .collect();
        Self {
            input_files: input::file_names(&String::from_utf8_lossy(&contents)),
            words,
            build: None,
            memory_limit,
        }
    }

    pub(super) fn built(source: Source, compiler: Compiler, compiled: Compiled) -> Self {
        Self {
            words: compiled.words.clone(),
            memory_limit: None,
            input_files: input::file_names(&source.text),
            build: Some(Build { source, compiler, drivers: Drivers::new(&compiled), compiled }),
        }
    }

    /// The source's language; `None` for a command.
    pub fn language(&self) -> Option<&'static Language> {
        self.build.as_ref().map(|build| build.source.language)
    }

    /// The standard under which C or C++ was built, as in `-std=`.
    pub fn standard(&self) -> Option<&str> {
        self.build.as_ref()?.compiler.flags.iter().find_map(|flag| flag.strip_prefix("-std="))
    }

    /// What the judge would refuse in the source, though it runs here.
    pub fn warnings(&self) -> Vec<Sentence> {
        self.build.as_ref().map(|build| build.source.warnings()).unwrap_or_default()
    }

    /// A hint if the source needs another file. A header beside it is found by the build, but a
    /// module is not.
    pub fn other_file(&self) -> Option<Sentence> {
        hints::other_file(&self.build.as_ref()?.source, false)
    }

    fn surroundings(&self) -> Surroundings<'_> {
        let limits = Limits { memory: self.memory_limit, confinement: None };
        let of_command = Surroundings { limits, ..Surroundings::default() };
        self.build.as_ref().map_or(of_command, |build| build.compiled.surroundings())
    }

    /// A folder for the program's input, which it can open even when it is confined.
    fn own_folder(&self) -> PathBuf {
        self.surroundings().folder.map_or_else(env::temp_dir, Path::to_owned)
    }

    fn run_in(
        &self,
        around: Surroundings<'_>,
        words: &[OsString],
        text: &str,
        limit: Duration,
    ) -> Result<Run> {
        let mut stdin = temporary::file_in(&self.own_folder())?;
        input::write(&mut stdin, text)?;
        let mut run = around.run(words, stdin.into(), limit)?;
        if let Some(build) = self.build.as_ref().filter(|_| !run.stderr.is_empty()) {
            run.stderr = build.source.in_own_name(&run.stderr, build.compiled.folder.path());
        }
        Ok(run)
    }
}

impl Solution for Program {
    fn run(&self, board: &Board, limit: Duration) -> Result<Run> {
        self.run_in(self.surroundings(), &self.words, &board.to_string(), limit)
    }

    fn run_with_more_input(&self, board: &Board, limit: Duration) -> Result<Option<Run>> {
        let text = format!("{board}{}", problem::board([]));
        self.run_in(self.surroundings(), &self.words, &text, limit).map(Some)
    }

    /// Each run has a new folder, since several go on at once.
    fn run_with_files(&self, board: &Board, limit: Duration) -> Result<Run> {
        let root = temporary::folder_in(&self.own_folder())?;
        let folder = input::lay_out(root.path(), &self.input_files, board)?;
        // The command will run in another folder, so its relative paths are made absolute.
        let findable = |word: &OsString| match path::absolute(word) {
            Ok(path) if self.build.is_none() && path.is_file() => path.into(),
            _ => word.clone(),
        };
        self.run_in(
            Surroundings { folder: Some(&folder), ..self.surroundings() },
            &self.words.iter().map(findable).collect::<Vec<_>>(),
            &board.to_string(),
            limit,
        )
    }

    fn run_warm(&self, board: &Board, limit: Duration, with_files: bool) -> Result<Option<Run>> {
        let Some(Build { drivers, compiled, .. }) = &self.build else { return Ok(None) };
        // A warm run has a head start, so anything near the limit is left to a fresh one.
        drivers.run(compiled, board, with_files.then_some(&self.input_files), limit / 2)
    }

    fn stop_warm_runs(&self) {
        self.build.iter().for_each(|build| build.drivers.give_up());
    }

    fn run_sanitized(
        &self,
        boards: &[&Board],
        limit: Duration,
    ) -> Result<Vec<(Run, Option<Sanitized>)>> {
        let Some(Build { source, compiler, .. }) =
            self.build.as_ref().filter(|_| self.standard().is_some())
        else {
            return Ok(Vec::new());
        };
        let mut compiler = compiler.with_flags(sanitizer::WATCHING);
        compiler.memory_limit = compiler.memory_limit.saturating_mul(sanitizer::LARGER);
        let Ok(compiled) = compiler.compile(source)? else { return Ok(Vec::new()) };
        let watched = Self::built(source.clone(), compiler, compiled);
        let run = |board: &&Board| {
            let run = watched.run_with_files(board, limit.saturating_mul(sanitizer::SLOWER))?;
            let found = sanitizer::read(&run.stderr, &source.path.to_string_lossy(), &source.text);
            Ok((run, found))
        };
        boards.iter().map(run).collect()
    }

    fn verify_toolchain(&self) -> Result<()> {
        let Some(Build { source, compiler, .. }) = &self.build else { return Ok(()) };
        compiler.fault(source)?.map_or(Ok(()), |why| Err(Error::Failed(why)))
    }
}

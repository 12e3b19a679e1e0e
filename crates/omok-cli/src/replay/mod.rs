//! `omok replay`: files are cut into jobs, which run on all cores and are printed in order.

mod report;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, anyhow};
use clap::builder::TypedValueParser;
use omok::{Board, Rule};
use omok_records::{Batch, Reader};
use rayon::prelude::*;

use crate::{Status, input, output::Output, walk::walk};
use report::Report;
pub use report::{Guessed, describe};

/// A file up to this size is one job. A larger one is cut into batches of games.
const SMALL: u64 = 64 << 10;
const JOBS_A_CORE: usize = 32;

#[derive(clap::Args)]
#[command(
    after_help = "Formats: Gomocup .psq and .rec, SGF, and move lists (h8 i9 j10, a game a line).

Examples:
  omok replay archive/
  omok replay --problems --json --rule renju games.txt
  echo h8 h9 i8 i9 j8 j9 k8 k9 l8 | omok replay"
)]
pub struct Args {
    /// Records, or folders of them; standard input if none, or for -
    #[arg(value_name = "FILE_OR_FOLDER")]
    files: Vec<PathBuf>,
    /// The rule set, whatever a record says [default: the record's, or else standard]
    #[arg(long, value_parser = crate::rules(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board's size, for records that do not give it [default: 15]
    #[arg(long, value_name = "N", value_parser = sizes())]
    size: Option<u8>,
    /// Print only the games with a problem
    #[arg(long)]
    problems: bool,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn sizes() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(i64::from(Board::MIN_SIZE)..=Board::MAX_SIZE.into())
}

enum Job {
    File { path: PathBuf, in_folder: bool },
    Games(Arc<str>, Batch),
    Done(Report),
}

/// Cuts a file into jobs. In a folder, only what looks like a record is read.
fn read(path: &Path, in_folder: bool, mut take: impl FnMut(Job) -> Result<()>) -> Result<()> {
    let name: Arc<str> = path.to_string_lossy().into();
    let reader = input::open(path)
        .and_then(|file| Reader::new(file, path).map_err(|error| anyhow!("{name}:{error}")));
    match reader {
        Ok(reader) if in_folder && !reader.is_record() => take(Job::Done(Report::passed_over())),
        Ok(mut reader) => reader.try_for_each(|batch| take(Job::Games(name.clone(), batch))),
        Err(error) => take(Job::Done(Report::damaged(format!("{error:#}")))),
    }
}

fn work(job: Job, args: &Args, report: &mut Report) -> Result<()> {
    match job {
        Job::File { path, in_folder } => {
            return read(&path, in_folder, |job| work(job, args, report));
        }
        Job::Games(name, batch) => {
            batch.records().for_each(|record| report.add_game(&name, record, args))
        }
        Job::Done(done) => report.add(done),
    }
    Ok(())
}

struct Queue<'a> {
    args: &'a Args,
    out: &'a Output,
    jobs: Vec<Job>,
    total: Report,
}

impl Queue<'_> {
    fn add_file(&mut self, path: PathBuf, in_folder: bool) -> Result<()> {
        let is_text =
            path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
        let file =
            fs::metadata(&path).ok().filter(|file| file.is_file() && !input::is_stdin(&path));
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        match file {
            _ if in_folder
                && (is_hidden || !is_text && !omok_records::has_record_extension(&path)) =>
            {
                self.push(Job::Done(Report::passed_over()))
            }
            None if in_folder => self.push(Job::Done(Report::passed_over())),
            Some(file) if file.len() <= SMALL => self.push(Job::File { path, in_folder }),
            _ => read(&path, in_folder, |job| self.push(job)),
        }
    }

    fn push(&mut self, job: Job) -> Result<()> {
        self.jobs.push(job);
        if self.jobs.len() >= JOBS_A_CORE * rayon::current_num_threads() {
            self.run()?;
            self.out
                .bar(|| (0, "{spinner} {human_pos} games in {elapsed}"))
                .set_position(self.total.games());
        }
        Ok(())
    }

    fn run(&mut self) -> Result<()> {
        let args = self.args;
        let report = |job| {
            let mut report = Report::default();
            work(job, args, &mut report).map(|()| report)
        };
        for report in self.jobs.par_drain(..).map(report).collect::<Result<Vec<_>>>()? {
            self.total.add(report);
            self.total.print(self.out)?;
        }
        Ok(self.out.flush()?)
    }
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let mut queue = Queue { args, out, jobs: Vec::new(), total: Report::default() };
    for path in input::or_stdin(&args.files) {
        input::prompt(path, out, "game records, such as h8 i9 j10, a game a line");
        if path.is_dir() && !input::is_stdin(path) {
            walk(path, &mut |path, listed| match listed {
                Ok(()) => queue.add_file(path, true),
                Err(error) => {
                    queue.push(Job::Done(Report::damaged(format!("{}: {error}", path.display()))))
                }
            })?;
        } else {
            queue.add_file(path.into(), false)?;
        }
    }
    queue.run()?;
    Ok(queue.total.summarise(args.json, out))
}

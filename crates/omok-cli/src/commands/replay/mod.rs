//! `omok replay`: files are cut into jobs, which run on all cores and are printed in order.

mod args;
mod report;

use std::{fs, iter, sync::Arc};

use anyhow::Result;
use omok::say;
use omok_records::{Record, RecordError, folders::Source};
use rayon::prelude::*;

use crate::{
    input,
    output::{Output, is_closed_pipe, language::language, status::Status},
};
pub use args::Args;
use report::Report;

/// A file up to this size is one job. A larger one is cut into jobs of a fixed number of games.
const SMALL: u64 = 64 << 10;
const GAMES_A_JOB: usize = 128;
const JOBS_A_CORE: usize = 64;

enum Job {
    File(Source),
    Games(Arc<str>, Vec<Result<Record, RecordError>>),
    Done(Report),
}

type Jobs = Box<dyn Iterator<Item = Job> + Send>;

/// Cuts a file into jobs. In a folder, only what looks like a record is read.
fn read(source: &Source, args: &Args) -> Jobs {
    let mut games = match input::games(source, &args.games.options(args.rule)) {
        Ok(Some(games)) => games,
        Ok(None) => return Box::new(iter::once(Job::Done(Report::passed_over(&source.path)))),
        Err(error) => return Box::new(iter::once(Job::Done(Report::damaged(&error)))),
    };
    let name: Arc<str> = source.path.to_string_lossy().into();
    Box::new(iter::from_fn(move || {
        let mut some = Vec::with_capacity(GAMES_A_JOB);
        some.extend(games.by_ref().take(GAMES_A_JOB));
        (!some.is_empty()).then(|| Job::Games(name.clone(), some))
    }))
}

fn jobs_of(source: Result<Source>, args: &Args) -> Jobs {
    let is_small = |source: &Source| {
        !input::is_stdin(&source.path)
            && fs::metadata(&source.path).is_ok_and(|file| file.is_file() && file.len() <= SMALL)
    };
    match source {
        Ok(source) if is_small(&source) => Box::new(iter::once(Job::File(source))),
        Ok(source) => read(&source, args),
        Err(error) => Box::new(iter::once(Job::Done(Report::damaged(&error)))),
    }
}

fn work(job: Job, args: &Args) -> Report {
    let mut report = Report::default();
    match job {
        Job::File(source) => read(&source, args).for_each(|job| report.add(work(job, args))),
        Job::Games(name, games) => {
            games.iter().for_each(|game| report.add_game(&name, game, args));
        }
        Job::Done(done) => return done,
    }
    report
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let paths = input::or_stdin(&args.files);
    paths.iter().for_each(|path| input::prompt_for_games(path, out));
    let sources = paths.into_iter().flat_map(input::sources);
    let mut jobs = sources.flat_map(|source| jobs_of(source, args));
    let (mut total, round) = (Report::default(), JOBS_A_CORE * rayon::current_num_threads());
    loop {
        // The threads take turns to read a job, and each works on what it has read itself.
        let due = jobs.by_ref().take(round).enumerate().par_bridge();
        let mut reports: Vec<_> = due.map(|(place, job)| (place, work(job, args))).collect();
        reports.sort_by_key(|(place, _)| *place);
        let is_last = reports.len() < round;
        let printed = reports.into_iter().try_for_each(|(_, report)| {
            total.add(report);
            total.print(out)
        });
        match printed.and_then(|()| out.flush()) {
            Err(error) if is_closed_pipe(&error) => return Ok(total.status()),
            printed => printed?,
        }
        if is_last {
            return Ok(total.summarise(args.json, out));
        }
        let template = say!(const language(), "{spinner} {human_pos} games in {elapsed}", "{spinner} {elapsed} 동안 대국 {human_pos}개");
        out.bar(|| (0, template)).set_position(total.games());
    }
}

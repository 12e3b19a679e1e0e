//! `omok check`.

mod args;
mod class;
mod csv;
mod failure;
mod json;
mod outcome;
mod reason;
mod report;
mod save;
mod table;

use std::path::Path;

use anyhow::{Context, Result};
use omok::say;
use omok_check::{Source, Suite, is_zip};

use crate::{
    arguments::coords::Coords,
    commands::signals,
    output::{Output, errors, json_line, language::language, status::Status},
};
pub use args::Args;
use outcome::Outcome;

pub fn run(args: &Args, coords: Coords, out: &Output) -> Result<Status> {
    signals::stop_children()?;
    let suite = Suite::new(args.thorough, args.count.unwrap_or(0), args.seed);
    match &args.sources[..] {
        [] => check_one(None, args, &suite, coords, out),
        [file] if !file.is_dir() && !is_zip(file) => {
            check_one(Some(file), args, &suite, coords, out)
        }
        _ => class::grade(args, &suite, coords, out),
    }
}

/// Checks a source, or else the command in `args`.
fn check_one(
    file: Option<&Path>,
    args: &Args,
    suite: &Suite,
    coords: Coords,
    out: &Output,
) -> Result<Status> {
    let template =
        say!(const language(), "{wide_bar} {pos} of {len} boards", "{wide_bar} {len}판 중 {pos}판");
    let bar = out.bar(|| (suite.total as u64, template));
    let source = file.map(|file| Source::read(file).map(|source| (file, source))).transpose();
    let done = |number| bar.set_position(number as u64);
    let checked = source.and_then(|source| Outcome::of(source, Vec::new(), args, suite, done));
    bar.finish_and_clear();
    let outcome = match (checked, file) {
        (Ok(outcome), _) => outcome,
        (Err(omok_check::Error::Interrupted), _) => return Ok(Status::Interrupted),
        (Err(omok_check::Error::Failed(why)), None) => return Err(errors::said(&why)),
        (Err(omok_check::Error::Failed(why)), Some(path)) => {
            return Err(errors::said(&why)).context(path.display().to_string());
        }
    };
    if args.json {
        json_line(&mut out.buffer(), &json::Checked::of(&outcome));
        outcome
            .rejection
            .iter()
            .flat_map(|message| message.get(language()).lines().take(30))
            .for_each(|line| out.note(line));
    } else if args.csv {
        csv::header(out)?;
        csv::row(&outcome, out)?;
    } else {
        out.print(report::explain(&outcome, coords)?);
    }
    if let Some(folder) = &args.save {
        save::boards_by_mistake(folder, &outcome, out)?;
    }
    Ok(Status::wrong_if(!outcome.is_accepted()))
}

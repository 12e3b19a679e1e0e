use std::{ffi::OsString, path::PathBuf};

use anyhow::Result;
use omok::{Line, Rule, Verdict};
use serde::Serialize;

use crate::{
    Status, input,
    output::{Output, json_line},
};

#[derive(clap::Args, Default)]
pub struct Args {
    /// Files of boards; standard input if none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The rule set
    #[arg(long, default_value_t, value_parser = crate::rules(), ignore_case = true)]
    rule: Rule,
    /// Print a line of JSON for each board, with every five
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn plain(files: Vec<OsString>) -> Self {
        Self { files: files.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

#[derive(Serialize)]
struct Judged<'a> {
    file: &'a str,
    board: u64,
    winner: Option<&'a str>,
    fives: Vec<Line>,
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let (mut both, mut first) = (0u64, String::new());
    let read = input::for_each_board(&args.files, out, |file, number, board| {
        let verdict = board.judge(args.rule);
        if let Verdict::Both(_) = verdict {
            both += 1;
            if both == 1 {
                first = format!("{file}: board {number}");
            }
        }
        if args.json {
            let fives = verdict.five().map(|_| board.fives(args.rule)).unwrap_or_default();
            json_line(
                &mut out.buffer(),
                &Judged { file, board: number, winner: verdict.winner_name(), fives },
            );
            return Ok(());
        }
        Ok(verdict.write_answer(&mut *out.buffer())?)
    });
    out.flush()?;
    if both > 0 {
        let count = if both > 1 { format!(" ({both} such boards in all)") } else { String::new() };
        out.note(format_args!("{first}: both colours have a five, which no game leads to{count}"));
    }
    read.map(|()| Status::wrong_if(both > 0))
}

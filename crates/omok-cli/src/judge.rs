use std::{ffi::OsString, path::PathBuf};

use anyhow::Result;
use omok::{Line, Rule, Verdict};
use serde::Serialize;

use crate::{
    Status,
    boards::{self, Tally},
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
    let mut both = Tally::default();
    let read = boards::answer_each(&args.files, out, &mut both, |file, number, board, text| {
        let verdict = board.judge(args.rule);
        if args.json {
            let fives = verdict.five().map(|_| board.fives(args.rule)).unwrap_or_default();
            json_line(text, &Judged { file, board: number, winner: verdict.winner_name(), fives });
        } else {
            verdict.write_answer(text)?;
        }
        Ok(matches!(verdict, Verdict::Both(_)))
    });
    out.flush()?;
    if let Tally { count, first: Some(first) } = &both {
        let all = if *count > 1 { format!(" ({count} such boards in all)") } else { String::new() };
        out.note(format_args!("{first}: both colours have a five, which no game leads to{all}"));
    }
    read.map(|()| Status::wrong_if(both.count > 0))
}

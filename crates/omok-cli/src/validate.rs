use std::{io::Read, path::PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::{
    Status, input,
    output::{Output, json_line, printable},
};

#[derive(clap::Args)]
#[command(
    after_help = "A test is 19 lines of 19 numbers (0, 1 or 2) with one space between, and at most one five.
Every line ends in LF or CRLF, with or without a space before it.

Example:
  omok validate tests/*.in"
)]
pub struct Args {
    /// Files of one board each; standard input if none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Validated<'a> {
    file: &'a str,
    valid: bool,
    error: Option<String>,
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let mut status = Status::Answered;
    for path in input::or_stdin(&args.files) {
        input::prompt(path, out, "a test: 19 lines of 19 numbers");
        let (file, mut text) = (path.to_string_lossy(), Vec::new());
        // No test is half this long, so its first fault is in what is read.
        input::open(path)?.take(2048).read_to_end(&mut text).with_context(|| file.to_string())?;
        let error = omok_check::validate(&text)
            .err()
            .map(|it| format!("{}:{}: {}", it.line, it.column, it.why));
        status = status.max(Status::wrong_if(error.is_some()));
        if args.json {
            json_line(&mut out.buffer(), &Validated { file: &file, valid: error.is_none(), error });
        } else {
            out.print(format_args!(
                "{}:{}\n",
                printable(&file),
                error.as_deref().unwrap_or(" valid")
            ));
        }
        out.flush()?;
    }
    Ok(status)
}

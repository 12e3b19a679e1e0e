//! The `omok` command: it parses the arguments, runs a subcommand, and prints. What a text is, and
//! every rule of the game, is the libraries' to say.
//!
//! This crate offers no stable interface but the command.

mod answers;
mod arguments;
mod commands;
mod input;
mod output;

use std::ffi::OsString;

use anyhow::Result;
use omok::say;

use arguments::Command;
use commands::{check, convert, fouls, generate, judge, matches, replay, show, validate};
use output::{
    Output, errors, is_closed_pipe,
    language::{self, language},
    status::Status,
};

fn run(words: Vec<OsString>, out: &Output) -> Result<Status> {
    let (command, coords) = arguments::parse(words, out)?;
    match command {
        Command::Judge(args) => judge::run(&args, out),
        Command::Show(args) => show::run(&args, coords, out),
        Command::Check(args) => check::run(&args, coords, out),
        Command::Gen(args) => generate::run(&args, out),
        Command::Validate(args) => validate::run(&args, coords, out),
        Command::Fouls(args) => fouls::run(&args, coords, out),
        Command::Replay(args) => replay::run(&args, out),
        Command::Convert(args) => convert::run(&args, out),
        Command::Match(args) => matches::run(&args, out),
        Command::Completions { shell } => {
            clap_complete::generate(
                shell,
                &mut arguments::definition(),
                "omok",
                &mut *out.buffer(),
            );
            Ok(Status::Answered)
        }
    }
}

/// Runs a command line, whose first word is the command's name, and returns the exit code. It is meant
/// to be called once: it sets the process's signal handlers, and may end the process.
#[doc(hidden)]
pub fn main(words: Vec<OsString>) -> u8 {
    language::choose(&words);
    let out = Output::default();
    let result = run(words, &out);
    // The answers so far are printed before any error. If printing them fails, that is the error to
    // report.
    let error = match (out.finish(), result) {
        (Ok(()), Ok(status)) => return status as u8,
        (Err(error), result) if is_closed_pipe(&error) => {
            return result.unwrap_or(Status::Answered) as u8;
        }
        (Err(error), _) => errors::system(&error).context(say!(
            language(),
            "cannot write the output",
            "출력을 쓸 수 없습니다"
        )),
        (Ok(()), Err(error)) => error,
    };
    out.note(format_args!("{error:#}"));
    Status::BadInput as u8
}

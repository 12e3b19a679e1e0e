//! The `omok` command. Each subcommand has a file, which holds its arguments and its printing.

mod boards;
#[cfg(unix)]
mod bulk;
mod check;
mod fouls;
mod generate;
mod input;
mod judge;
mod output;
mod replay;
mod show;
mod validate;
mod walk;

use std::{ffi::OsString, io, process::ExitCode};

use anyhow::Result;
use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use omok::Rule;

use output::Output;

const EXAMPLES: &str = "\
Examples:
  omok board.txt               the winner and the five's first stone, or 0
  omok --json < boards.txt     a line of JSON for each board
  omok show board.txt          draw the board and say why
  omok check solution.py       find the smallest board that breaks a solution
  omok fouls board.txt         Black's forbidden points at renju
  omok replay games/           audit game records

A board is rows of 0 (empty), 1 (black) and 2 (white), or of . x o, from 5×5 to 32×32.
Exit code: 0 answered, 1 answered and found something wrong, 2 bad input or usage.";

/// The referee for five-in-a-row (omok, gomoku, renju): who has won, where, and why
#[derive(Parser)]
#[command(name = "omok", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judge: judge::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Say who has won on each board (the same as no command)
    Judge(judge::Args),
    /// Draw a board or a recorded game, and say why it is won or not
    Show(show::Args),
    /// Test a solution of Baekjoon problem 2615, and say what is wrong with it
    Check(check::Args),
    /// Write test boards for problem 2615
    Gen(generate::Args),
    /// Hold files to the exact form and the guarantee of problem 2615
    Validate(validate::Args),
    /// List the forbidden points of each board
    Fouls(fouls::Args),
    /// Replay game records, and say who won and what is wrong with them
    Replay(replay::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  omok completions bash > ~/.local/share/bash-completion/completions/omok"
    )]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

/// How a command ended, which is also its exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Answered,
    FoundWrong,
    BadInput,
}

impl Status {
    fn wrong_if(wrong: bool) -> Self {
        if wrong { Self::FoundWrong } else { Self::Answered }
    }
}

fn rules() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).try_map(|name| name.parse())
}

fn command() -> Command {
    // Building the parser takes longer than judging a board, and file names alone need none.
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let is_file =
        |word: &str| !word.starts_with('-') && word != "help" && !Command::has_subcommand(word);
    if words.iter().all(|word| is_file(&word.to_string_lossy())) {
        return Command::Judge(judge::Args::plain(words));
    }
    let cli = Cli::parse();
    cli.command.unwrap_or(Command::Judge(cli.judge))
}

fn run(out: &Output) -> Result<Status> {
    match command() {
        Command::Judge(args) => judge::run(&args, out),
        Command::Show(args) => show::run(&args, out),
        Command::Check(args) => check::run(args, out),
        Command::Gen(args) => generate::run(&args, out),
        Command::Validate(args) => validate::run(&args, out),
        Command::Fouls(args) => fouls::run(&args, out),
        Command::Replay(args) => replay::run(&args, out),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "omok", &mut *out.buffer());
            Ok(Status::Answered)
        }
    }
}

fn main() -> ExitCode {
    let out = Output::default();
    let result = run(&out);
    // What was answered is printed before any error, and a failure to print it comes first.
    let error = match (out.finish(), result) {
        (Ok(()), Ok(status)) => return ExitCode::from(status as u8),
        (Err(error), _) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        (Err(error), _) => anyhow::Error::new(error).context("cannot write the output"),
        (Ok(()), Err(error)) => error,
    };
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::Interrupted)
    {
        return ExitCode::from(130);
    }
    out.note(format_args!("{error:#}"));
    ExitCode::from(Status::BadInput as u8)
}

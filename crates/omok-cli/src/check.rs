use std::{
    ffi::OsString,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::builder::styling::AnsiColor;
use omok::{Diagram, Language, Rule};
use omok_check::{Built, Failure, Mistake, Program, Report, Verdict};
use serde::Serialize;

use crate::{
    Status, generate,
    output::{Output, json_line, language, paint, printable},
    show,
};

#[derive(clap::Args)]
#[command(
    override_usage = "omok check [OPTIONS] <SOURCE>\n       omok check [OPTIONS] -- <COMMAND>...",
    after_help = "The program runs with all your rights: this is no sandbox.

Examples:
  omok check solution.py
  omok check --sanitize --save failed main.cpp
  omok check -- ./a.out"
)]
pub struct Args {
    /// A C, C++, Java, Python, JavaScript or Rust file to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any program and its arguments, after --
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Build C and C++ with the address and bounds sanitizers
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// Add random boards until there are this many in all [default: about 300]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The seed of the random boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Add every placement of a four, a five and a six (about 7,000 boards)
    #[arg(long)]
    thorough: bool,
    /// Time allowed for each board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Boards to run at once [default: one a core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Write the failing board and its answer into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a number of seconds above 0")
}

#[derive(Serialize, Default)]
struct Checked<'a> {
    verdict: String,
    runs: usize,
    board: Option<String>,
    expected: Option<String>,
    actual: Option<&'a str>,
    mistake: Option<&'a str>,
}

pub fn run(args: Args, out: &Output) -> Result<Status> {
    ctrlc::set_handler(omok_check::interrupt)?;
    let program = match &args.source {
        None => Program::command(args.command),
        Some(path) => match omok_check::build(path, args.sanitize)
            .with_context(|| path.display().to_string())?
        {
            Built::Program(program) => program,
            Built::Rejected(messages) => return Ok(reject(&messages, args.json, out)),
        },
    };
    let (total, cases) = omok_check::suite(args.thorough, args.count.unwrap_or(0), args.seed);
    let jobs = args.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let bar = out.bar(|| (total as u64, "{wide_bar} {pos} of {len} boards"));
    let Report { runs, failure } =
        omok_check::check(&program, cases, jobs.min(256), args.time_limit, || bar.inc(1))?;
    bar.finish_and_clear();

    match (&failure, args.json) {
        (failure, true) => json_line(&mut out.buffer(), &checked(runs, failure.as_ref())),
        (Some(failure), false) => out.print(explain(failure, total)),
        (None, false) => {
            out.print(format_args!("{}: right on all {total} boards\n", badge(Verdict::Accepted)))
        }
    }
    if let (Some(folder), Some(failure)) = (&args.save, &failure) {
        save(folder, failure, out)?;
    }
    Ok(Status::wrong_if(failure.is_some()))
}

fn reject(messages: &str, json: bool, out: &Output) -> Status {
    let verdict = Verdict::CompileError;
    if json {
        json_line(
            &mut out.buffer(),
            &Checked { verdict: verdict.to_string(), ..Checked::default() },
        );
        messages.lines().take(30).for_each(|line| out.note(line));
    } else {
        out.print(format_args!(
            "{}: it does not compile\n{}",
            badge(verdict),
            quote(messages.lines().take(30))
        ));
    }
    Status::FoundWrong
}

fn checked(runs: usize, failure: Option<&Failure>) -> Checked<'_> {
    Checked {
        verdict: failure.map_or(Verdict::Accepted, |failure| failure.verdict).to_string(),
        runs,
        board: failure.map(|failure| failure.board.to_string()),
        expected: failure.map(|failure| failure.board.judge(Rule::Standard).to_string()),
        actual: failure
            .map(|Failure { run, .. }| &run.stdout[..run.stdout.floor_char_boundary(4096)]),
        mistake: failure.and_then(|failure| failure.mistake).map(Mistake::name),
    }
}

fn badge(verdict: Verdict) -> String {
    let color = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    paint(&verdict.to_string(), color.on_default().bold())
}

fn clip(line: &str) -> String {
    printable(&line.chars().take(160).collect::<String>())
}

fn quote<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("  {}\n", clip(line))).collect()
}

fn explain(failure: &Failure, total: usize) -> String {
    let Failure { case: (name, number), verdict, board, minimal, run, mistake } = failure;
    let what = match (verdict, run.status) {
        (Verdict::RuntimeError, Some(status)) => format!("crashed ({status})"),
        (Verdict::TimeLimit, _) => "ran out of time twice".into(),
        (Verdict::OutputLimit, _) => "printed over 1 MiB".into(),
        _ => "wrong answer".into(),
    };
    let diagram = Diagram::new(board, Rule::Standard);
    let mut text = format!(
        "{}: {what} on board {number} of {total} ({name})\n{}\n\n{}\n{}\n\n",
        badge(*verdict),
        if *minimal {
            "No stone can be spared from this board:"
        } else {
            "Shrunk as far as the budget allowed:"
        },
        show::drawn(&diagram),
        diagram.explain(language()).join("\n"),
    );
    text += &side_by_side(&board.judge(Rule::Standard).to_string(), &run.stdout);
    let errors: Vec<_> = run.stderr.trim_end().lines().collect();
    if !errors.is_empty() {
        // After its summary, a sanitizer prints a map of memory that helps nobody here.
        let end = errors
            .iter()
            .rposition(|line| line.starts_with("SUMMARY:"))
            .map_or(errors.len(), |at| at + 1);
        text += &format!(
            "\nStandard error ends with:\n{}",
            quote(errors[end.saturating_sub(8)..end].iter().copied())
        );
    }
    let korean = language() == Language::Korean;
    text + &match mistake {
        Some(mistake) if korean => {
            format!("\n유력한 원인: {}\n{}\n", mistake.name(), mistake.hint(language()))
        }
        Some(mistake) => {
            format!("\nLikely mistake: {}\n{}\n", mistake.name(), mistake.hint(language()))
        }
        None if korean => "\n유력한 원인: 알아내지 못했습니다\n".into(),
        None => "\nLikely mistake: not recognised\n".into(),
    }
}

fn side_by_side(expected: &str, actual: &str) -> String {
    let left: Vec<_> = expected.lines().collect();
    let mut right: Vec<_> = actual.lines().take(8).map(clip).collect();
    match actual.lines().count() {
        0 => right.push("(nothing)".into()),
        lines @ 9.. => right.push(format!("({} more lines)", lines - 8)),
        _ => {}
    }
    let row = |at: usize| {
        format!("{:10}{}", left.get(at).unwrap_or(&""), right.get(at).map_or("", |line| line))
    };
    let rows = (0..left.len().max(right.len())).map(|at| row(at).trim_end().to_owned() + "\n");
    format!("expected  actual\n{}", rows.collect::<String>())
}

/// Takes the first name that is free, so that earlier cases stay.
fn save(folder: &Path, failure: &Failure, out: &Output) -> Result<()> {
    let stem = failure.mistake.map_or("failing", Mistake::name);
    let mut name = stem.to_owned();
    for number in 2.. {
        if generate::existing(folder, &name).is_none() {
            break;
        }
        name = format!("{stem}-{number}");
    }
    generate::save(folder, &name, &failure.board)?;
    out.flush()?;
    out.note(format_args!("saved {}.in and .out", folder.join(name).display()));
    Ok(())
}

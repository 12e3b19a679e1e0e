use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use omok::{Color, Foul, Point, Rule};
use serde::Serialize;

use crate::{
    Status,
    boards::{self, Tally},
    output::{Output, json_line},
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  omok fouls board.txt                              7,8:double-three 9,6:overline
  omok fouls --rule omok --color white board.txt    a dash means none")]
pub struct Args {
    /// Files of boards; standard input if none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The rule set; only renju and omok forbid anything
    #[arg(long, default_value_t = Rule::Renju, value_parser = crate::rules(), ignore_case = true)]
    rule: Rule,
    /// Whose forbidden points to list
    #[arg(long, default_value_t = Color::Black, value_parser = colors())]
    color: Color,
    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,
}

fn colors() -> impl TypedValueParser<Value = Color> {
    let names = PossibleValuesParser::new(Color::ALL.map(Color::name));
    names.map(|name| if name == Color::Black.name() { Color::Black } else { Color::White })
}

#[derive(Serialize)]
struct Listed<'a> {
    file: &'a str,
    board: u64,
    fouls: Vec<Forbidden>,
}

#[derive(Serialize)]
struct Forbidden {
    at: Point,
    kind: Foul,
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    boards::answer_each(&args.files, out, &mut Tally::default(), |file, number, board, text| {
        let fouls = board.fouls(args.rule, args.color).into_iter();
        if args.json {
            let fouls = fouls.map(|(at, kind)| Forbidden { at, kind }).collect();
            json_line(text, &Listed { file, board: number, fouls });
        } else {
            let words: Vec<_> = fouls.map(|(at, kind)| format!("{at}:{kind}")).collect();
            writeln!(text, "{}", if words.is_empty() { "-".into() } else { words.join(" ") })?;
        }
        Ok(false)
    })?;
    Ok(Status::Answered)
}

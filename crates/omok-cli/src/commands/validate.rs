use std::{io::Read, path::PathBuf};

use anyhow::Result;
use omok::{Language, say};
use serde::Serialize;

use crate::{
    arguments::coords::Coords,
    input,
    output::{Output, errors, json_line, language::language, printable, status::Status},
};

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"A test is 19 lines of 19 numbers (0, 1 or 2) with one space between, and at most one five.
Every line ends in LF or CRLF, with or without a space before it.

Example:
  omok validate tests/*.in",
"테스트는 0, 1, 2를 공백 하나로 띄어 19개씩 적은 19줄이며, 5목은 하나까지만 있습니다.
모든 줄은 LF나 CRLF로 끝나고, 그 앞에 공백이 하나 있어도 됩니다.

예:
  omok validate tests/*.in",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "Files of one board each; standard input if none, or for -",
        "판이 하나씩 든 파일. 생략하거나 -이면 표준 입력",
    ))]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(help = say!(language(),
        "Print a line of JSON for each file",
        "파일마다 JSON 한 줄을 출력합니다",
    ))]
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Validated<'a> {
    file: &'a str,
    valid: bool,
    error: Option<String>,
}

pub fn run(args: &Args, coords: Coords, out: &Output) -> Result<Status> {
    let mut status = Status::Answered;
    out.outlast_reader();
    for path in input::or_stdin(&args.files) {
        input::prompt(
            path,
            out,
            say!("a test: 19 lines of 19 numbers", "19개씩 19줄의 수로 된 테스트"),
        );
        let (file, mut text) = (path.to_string_lossy(), Vec::new());
        // Only the start of a file is read. A valid test is less than half this long, so a longer
        // file has its first fault there.
        input::open(path)?
            .take(2048)
            .read_to_end(&mut text)
            .map_err(|error| errors::in_file(path, &error))?;
        let invalid = omok_check::validate(&text, coords == Coords::Letters && !args.json).err();
        let error = |language| {
            invalid
                .as_ref()
                .map(|it| format!("{}:{}: {}", it.line, it.column, it.why.get(language)))
        };
        status = status.max(Status::wrong_if(invalid.is_some()));
        if args.json {
            let validated = Validated {
                file: &file,
                valid: invalid.is_none(),
                error: error(Language::English),
            };
            json_line(&mut out.buffer(), &validated);
        } else {
            let found = error(language())
                .unwrap_or_else(|| say!(language(), " valid", " 올바른 테스트입니다"));
            out.print(format_args!("{}:{found}\n", printable(&file)));
        }
        out.flush()?;
    }
    Ok(status)
}

use std::{
    io::{BufReader, Read},
    path::PathBuf,
};

use anyhow::Result;
use omok::{Language, say};
use serde::Serialize;

use crate::{
    arguments::{coords::Coords, task::TaskArgs},
    input,
    output::{Output, errors, json_line, language::language, printable, status::Status},
};

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"A test is 19 lines of 19 numbers (0, 1 or 2) with one space between, and at most one five.
Every line ends in LF or CRLF, with or without a space before it.
The options choose another size or rule, or put a count of boards in front.

Examples:
  omok validate tests/*.in
  omok validate --rule renju --size 15 tests/*.in",
"테스트는 0, 1, 2를 공백 하나로 띄어 19개씩 적은 19줄이며, 5목은 하나까지만 있습니다.
모든 줄은 LF나 CRLF로 끝나고, 그 앞에 공백이 하나 있어도 됩니다.
옵션으로 크기나 규칙을 바꾸거나 맨 앞에 판의 개수를 둘 수 있습니다.

예:
  omok validate tests/*.in
  omok validate --rule renju --size 15 tests/*.in",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "Files of one test each; standard input if none, or for -",
        "테스트가 하나씩 든 파일. 생략하거나 -이면 표준 입력",
    ))]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(help = say!(language(),
        "Print a line of JSON for each file",
        "파일마다 JSON 한 줄을 출력합니다",
    ))]
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    task: TaskArgs,
}

#[derive(Serialize)]
struct Validated<'a> {
    file: &'a str,
    valid: bool,
    error: Option<String>,
}

pub fn run(args: &Args, coords: Coords, out: &Output) -> Result<Status> {
    let (task, mut status) = (args.task.task()?, Status::Answered);
    let size = task.size;
    out.outlast_reader();
    for path in input::or_stdin(&args.files) {
        input::prompt(
            path,
            out,
            say!("a test: {size} lines of {size} numbers", "{size}개씩 {size}줄의 수로 된 테스트"),
        );
        let (file, mut unreadable) = (path.to_string_lossy(), None);
        let bytes = BufReader::new(input::open(path)?).bytes();
        let bytes = bytes.map_while(|byte| byte.map_err(|error| unreadable = Some(error)).ok());
        let invalid =
            omok_check::validate(task, bytes, coords == Coords::Letters && !args.json).err();
        if let Some(error) = unreadable {
            return Err(errors::in_file(path, &error));
        }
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

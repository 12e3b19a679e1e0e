use std::path::PathBuf;

use anyhow::Result;
use omok::{Board, Line, Rule, Verdict, say};
use serde::Serialize;

use crate::{
    answers::{self, Tally},
    arguments::{positions::PositionArgs, values},
    output::{Output, json_line, language::language, status::Status},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = say!(language(),
        "Files of boards or games; standard input if none, or for -",
        "판이나 기보가 든 파일. 생략하거나 -이면 표준 입력",
    ))]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(help = say!(language(), "The rule set [default: a record's own, or else standard]", "규칙 [기본값: 기보의 규칙, 없으면 standard]"))]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    #[arg(help = say!(language(),
        "Print a line of JSON for each board, with every five",
        "판마다 모든 5목을 담은 JSON 한 줄을 출력합니다",
    ))]
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    positions: PositionArgs,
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
    let answer_under = |rule| {
        move |file: &str, number, board: &Board, text: &mut Vec<u8>| {
            let verdict = board.judge(rule);
            if args.json {
                let fives = verdict.five().map(|_| board.fives(rule)).unwrap_or_default();
                json_line(
                    text,
                    &Judged { file, board: number, winner: verdict.winner_name(), fives },
                );
            } else {
                verdict.write_answer(text)?;
            }
            Ok(matches!(verdict, Verdict::Both(_)))
        }
    };
    let read = answers::answer_each(
        &args.files,
        &args.positions,
        (args.rule, Rule::Standard),
        out,
        &mut both,
        answer_under,
    );
    both.note(
        out,
        say!(
            language(),
            "both colours have a five, which no game leads to",
            "흑과 백 모두 5목입니다. 실제 대국에서는 나올 수 없는 판입니다"
        ),
    )?;
    Ok(read?.max(Status::wrong_if(both.count > 0)))
}

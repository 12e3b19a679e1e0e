use std::{io::Write, path::PathBuf};

use anyhow::Result;
use omok::{Board, Color, Foul, Point, Rule, say};
use serde::Serialize;

use crate::{
    answers::{self, Tally},
    arguments::{coords::Coords, positions::PositionArgs, values},
    output::{Output, json_line, language::language, status::Status},
};

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"Examples:
  omok fouls board.txt                              7,8:double-three 9,6:overline
  omok fouls --rule omok --color white board.txt    a dash means none
  echo f8 a1 g8 a3 h9 a5 h10 a7 | omok fouls        after these moves",
"예:
  omok fouls board.txt                              7,8:double-three 9,6:overline
  omok fouls --rule omok --color white board.txt    금수가 없으면 -
  echo f8 a1 g8 a3 h9 a5 h10 a7 | omok fouls        이 수순을 둔 뒤의 금수",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "Files of boards or games; standard input if none, or for -",
        "판이나 기보가 든 파일. 생략하거나 -이면 표준 입력",
    ))]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(help = say!(language(),
        "The rule set; only renju and omok forbid anything [default: a record's own, or else renju]",
        "규칙. 금수는 renju와 omok에만 있습니다 [기본값: 기보의 규칙, 없으면 renju]",
    ))]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    #[arg(help = say!(language(), "Whose forbidden points to list", "어느 쪽의 금수를 찾을지"))]
    #[arg(long, default_value_t = Color::Black, value_parser = values::color())]
    color: Color,
    #[arg(help = say!(language(),
        "Print a line of JSON for each board",
        "판마다 JSON 한 줄을 출력합니다",
    ))]
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    positions: PositionArgs,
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

pub fn run(args: &Args, coords: Coords, out: &Output) -> Result<Status> {
    let may_be_swapped = args.color == Color::Black && !args.positions.spellings.names_colors();
    let answer_under = |rule| {
        move |file: &str, number, board: &Board, text: &mut Vec<u8>| {
            let fouls = board.fouls(rule, args.color).into_iter();
            if args.json {
                let fouls = fouls.map(|(at, kind)| Forbidden { at, kind }).collect();
                json_line(text, &Listed { file, board: number, fouls });
            } else {
                let word = |(at, kind)| Ok(format!("{}:{kind}", coords.point(at, board.size())?));
                let words = fouls.map(word).collect::<Result<Vec<_>>>()?;
                writeln!(text, "{}", if words.is_empty() { "-".into() } else { words.join(" ") })?;
            }
            let [black, white] = Color::ALL.map(|color| board.stones(color).count());
            Ok(may_be_swapped && white > black)
        }
    };
    let mut swapped = Tally::default();
    let read = answers::answer_each(
        &args.files,
        &args.positions,
        (args.rule, Rule::Renju),
        out,
        &mut swapped,
        answer_under,
    );
    swapped.note(out, say!(language(), "White has more stones than Black; if the colours are the other way round, say so, as in --black=o --white=x", "백돌이 흑돌보다 많습니다. 흑과 백의 표기가 반대라면 --black=o --white=x처럼 지정하세요"))?;
    read
}

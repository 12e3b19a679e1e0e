use std::path::PathBuf;

use omok::{Rule, say};

use crate::{
    arguments::{games::GameArgs, values},
    output::language::language,
};

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"Formats: Gomocup .psq and .rec, SGF, RIF, and move lists (h8 i9 j10, a game a line).

Examples:
  omok replay archive/
  omok replay --problems --json --rule renju games.txt
  echo h8 h9 i8 i9 j8 j9 k8 k9 l8 | omok replay",
"형식: Gomocup의 .psq와 .rec, SGF, RIF, 수순 목록(h8 i9 j10, 한 줄에 한 대국).

예:
  omok replay archive/
  omok replay --problems --json --rule renju games.txt
  echo h8 h9 i8 i9 j8 j9 k8 k9 l8 | omok replay",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "Records, or folders of them; standard input if none, or for -",
        "기보 파일이나 폴더. 생략하거나 -이면 표준 입력",
    ))]
    #[arg(value_name = "FILE_OR_FOLDER")]
    pub files: Vec<PathBuf>,
    #[arg(help = say!(language(),
        "The rule set, whatever a record says [default: the record's, or else standard]",
        "기보의 규칙 대신 쓸 규칙 [기본값: 기보의 규칙, 없으면 standard]",
    ))]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    pub rule: Option<Rule>,
    #[command(flatten)]
    pub games: GameArgs,
    #[arg(help = say!(language(),
        "Print only the games with a problem",
        "문제가 있는 대국만 출력합니다",
    ))]
    #[arg(long)]
    pub problems: bool,
    #[arg(help = say!(language(),
        "Print a line of JSON for each game",
        "대국마다 JSON 한 줄을 출력합니다",
    ))]
    #[arg(long)]
    pub json: bool,
}

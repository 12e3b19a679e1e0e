use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use omok::{Game, OpeningRule, Rule, say};
use omok_match::{Score, Settings, Sprt, Start};

use super::book;
use crate::{
    arguments::{games::GameArgs, values},
    output::language::language,
};

const USUAL_SIZE: u8 = 15;
const MOST_SPRT_GAMES: u64 = 20_000;

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"Examples:
  omok match ./pbrain-a ./pbrain-b
  omok match ./pbrain-a \"python bot.py\" --rule renju --games 20 --turn-time 0.5 --out games.sgf
  omok match ./pbrain-a ./pbrain-b --book openings.txt --jobs 4
  omok match ./new ./old --sprt 0,20 --turn-time 0.1",
"예:
  omok match ./pbrain-a ./pbrain-b
  omok match ./pbrain-a \"python bot.py\" --rule renju --games 20 --turn-time 0.5 --out games.sgf
  omok match ./pbrain-a ./pbrain-b --book openings.txt --jobs 4
  omok match ./new ./old --sprt 0,20 --turn-time 0.1",
))]
#[command(mut_arg("size", |size| size.help(say!(language(), "The board's size [default: 15]", "판의 크기 [기본값: 15]"))))]
pub struct Args {
    #[arg(help = say!(language(),
        "The engine that starts the first game: a program, or a command in quotes",
        "첫 대국을 먼저 두는 엔진. 프로그램이거나 따옴표로 묶은 명령입니다",
    ))]
    #[arg(value_name = "ENGINE")]
    pub first: OsString,
    #[arg(help = say!(language(), "The other engine", "상대 엔진"))]
    #[arg(value_name = "ENGINE")]
    pub second: OsString,
    #[arg(help = say!(language(),
        "How many games [default: 2, two for each opening of the book, or at most 20,000 with --sprt]",
        "대국 수 [기본값: 2, 오프닝 북이 있으면 오프닝마다 2, --sprt에서는 최대 20,000]",
    ))]
    #[arg(long, value_name = "N", value_parser = values::number(1..=u64::from(u32::MAX)))]
    games: Option<u64>,
    #[arg(help = say!(language(), "The rule set; any but omok", "규칙 (omok 제외)"))]
    #[arg(long, default_value_t, value_parser = values::rule(), ignore_case = true)]
    rule: Rule,
    #[command(flatten)]
    board: GameArgs,
    #[arg(help = say!(language(), "Seconds for a move", "한 수의 제한 시간(초)"))]
    #[arg(long, value_name = "S", default_value = "5", value_parser = values::seconds_or_zero)]
    turn_time: Duration,
    #[arg(help = say!(language(),
        "Seconds for all of an engine's moves in a game [default: no limit]",
        "한 대국에서 엔진마다 쓸 수 있는 시간(초) [기본값: 제한 없음]",
    ))]
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    game_time: Option<Duration>,
    #[arg(help = say!(language(),
        "Seconds by which an engine may pass its limits in a game, in all",
        "제한 시간을 넘겨도 봐주는 여유 시간(초). 한 대국에서 넘긴 시간을 모두 더해 셉니다",
    ))]
    #[arg(long, value_name = "S", default_value = "1", value_parser = values::seconds_or_zero)]
    margin: Duration,
    #[arg(help = say!(language(),
        "An opening rule; the protocol has swap2 alone",
        "오프닝 규칙. 프로토콜에는 swap2만 있습니다",
    ))]
    #[arg(
        long,
        value_name = "RULE",
        ignore_case = true,
        conflicts_with = "book",
        hide_possible_values = true
    )]
    #[arg(value_parser = PossibleValuesParser::new(OpeningRule::ALL.iter().map(|it| it.name())).try_map(|it| it.parse::<OpeningRule>()))]
    opening: Option<OpeningRule>,
    #[arg(help = say!(language(),
        "Game records to start from, each played with both colours",
        "시작 수순이 담긴 기보. 각각 흑백을 바꿔 두 번 둡니다",
    ))]
    #[arg(long, value_name = "FILE")]
    pub book: Option<PathBuf>,
    #[arg(help = say!(language(), "Start every game from the empty board", "모든 대국을 빈 판에서 시작합니다"))]
    #[arg(long, conflicts_with_all = ["book", "opening"])]
    no_book: bool,
    #[arg(help = say!(language(), "The seed of the openings that omok deals where there is no book", "오프닝 북이 없을 때 omok이 만드는 오프닝의 시드"))]
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = values::number(0..=u64::MAX))]
    seed: u64,
    #[arg(help = say!(language(),
        "Stop as soon as it is clear whether the first engine is stronger by ELO1, or only by ELO0",
        "첫 엔진이 ELO1만큼 강한지 ELO0에 그치는지 분명해지면 바로 멈춥니다",
    ))]
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, value_parser = sprt)]
    pub sprt: Option<Sprt>,
    #[arg(help = say!(language(), "Tell both engines INFO KEY VALUE; may be repeated", "두 엔진에 INFO KEY VALUE를 보냅니다. 여러 번 쓸 수 있습니다"))]
    #[arg(long, value_name = "KEY=VALUE", value_parser = info)]
    info: Vec<(String, String)>,
    #[arg(help = say!(language(), "The same, for the first engine alone", "첫 엔진에만 보냅니다"))]
    #[arg(long, value_name = "KEY=VALUE", value_parser = info)]
    info_1: Vec<(String, String)>,
    #[arg(help = say!(language(), "The same, for the other engine alone", "상대 엔진에만 보냅니다"))]
    #[arg(long, value_name = "KEY=VALUE", value_parser = info)]
    info_2: Vec<(String, String)>,
    #[arg(help = say!(language(), "Games to play at once", "동시에 진행할 대국 수"))]
    #[arg(long, short, value_name = "N", default_value_t = 1, value_parser = values::number(1..=1024usize))]
    jobs: usize,
    #[arg(help = say!(language(),
        "Add each game to this SGF file as it ends",
        "대국이 끝날 때마다 이 SGF 파일에 덧붙입니다",
    ))]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[arg(help = say!(language(),
        "Go on from the games that are in the file of --out",
        "--out 파일에 있는 대국에 이어서 둡니다",
    ))]
    #[arg(long, requires = "out")]
    pub resume: bool,
    #[arg(help = say!(language(),
        "End the lines that engines are sent in CRLF, as is always done on Windows",
        "엔진에 보내는 줄을 CRLF로 끝냅니다. Windows에서는 항상 그렇게 합니다",
    ))]
    #[arg(long)]
    crlf: bool,
    #[arg(help = say!(language(),
        "Add the dialogue with the engines to this file",
        "엔진과 주고받은 내용을 이 파일에 덧붙입니다",
    ))]
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    #[arg(help = say!(language(), "Print a line of JSON for each game", "대국마다 JSON 한 줄을 출력합니다"))]
    #[arg(long)]
    pub json: bool,
}

impl Args {
    /// Whether `--sprt` was given, and has its answer.
    pub fn is_decided(&self, score: &Score) -> bool {
        self.sprt.is_some_and(|sprt| sprt.decision(score.pairs).is_some())
    }

    pub fn settings(&self) -> Result<Settings> {
        let empty = Game::new(self.board.size.unwrap_or(USUAL_SIZE), self.rule)?;
        let start = match (self.opening, &self.book) {
            (Some(OpeningRule::Swap2), _) => Start::Swap2,
            (Some(rule), _) => bail!(say!(
                language(),
                "the Gomocup protocol has no {rule}, only swap2; give such openings with --book",
                "Gomocup 프로토콜에는 {rule} 규칙이 없고 swap2만 있습니다. 그런 오프닝은 --book으로 주세요"
            )),
            (None, Some(path)) => Start::Book(book::read(path, &self.board, &empty)?),
            (None, None) if self.no_book => Start::Book(vec![empty.clone()]),
            (None, None) => Start::Seeded(self.seed),
        };
        let openings = if let Start::Book(book) = &start { book.len() as u64 } else { 1 };
        let Self { jobs, turn_time, game_time, margin, .. } = *self;
        let games = self.games.unwrap_or(self.sprt.map_or(2 * openings, |_| MOST_SPRT_GAMES));
        let commands = [words(&self.first)?, words(&self.second)?];
        let info = [&self.info_1, &self.info_2].map(|own| [&self.info[..], own].concat());
        // The protocol asks for CRLF. On Windows an engine's runtime drops the CR, but elsewhere it
        // stays in the line, and many engines then fail to know the command.
        let sends_crlf = self.crlf || cfg!(windows);
        Ok(Settings {
            commands,
            info,
            empty,
            start,
            games,
            jobs,
            turn_time,
            game_time,
            margin,
            sends_crlf,
        })
    }
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    const LARGEST_ELO: f64 = 2000.0;
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= LARGEST_ELO);
    match text.split_once(',').and_then(|(lower, higher)| elo(lower).zip(elo(higher))) {
        Some((lower, higher)) if lower < higher => Ok(Sprt { elos: [lower, higher] }),
        _ => Err(
            say!(const language(), "expected two Elo differences within ±2000, the lower first, as in 0,20", "0,20처럼 ±2000 이내의 Elo 차이 둘을 작은 것부터 적어야 합니다"),
        ),
    }
}

fn info(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=').filter(|_| !text.contains(char::is_control)) {
        Some((key, value)) if !key.is_empty() && !key.contains(' ') => {
            Ok((key.into(), value.into()))
        }
        _ => Err(
            say!(const language(), "expected KEY=VALUE on one line, as in thread_num=2", "thread_num=2처럼 KEY=VALUE 꼴의 한 줄이어야 합니다"),
        ),
    }
}

/// A file is a program, whatever is in its name. Anything else is split as a shell would split it.
fn words(engine: &OsStr) -> Result<Vec<OsString>> {
    let text = engine.to_string_lossy();
    let mut words = if Path::new(engine).is_file() {
        vec![engine.to_owned()]
    } else {
        // On Windows a backslash is part of a path.
        let words =
            shlex::split(&if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_string() });
        let words = words.filter(|words| !words.is_empty()).with_context(|| {
            say!(
                language(),
                "{text:?} is no command: it is empty, or a quote is not closed",
                "{text:?}: 명령이 비어 있거나 따옴표가 닫히지 않았습니다"
            )
        })?;
        words.into_iter().map(OsString::from).collect()
    };
    // A bare name would be looked for only on the `PATH`, and not in the current folder.
    let program = Path::new(&words[0]);
    if program.is_file() && program.components().count() == 1 {
        words[0] = Path::new(".").join(program).into();
    }
    Ok(words)
}

//! The command line.

pub mod at;
pub mod coords;
pub mod games;
mod korean;
pub mod positions;
mod spellings;
pub mod task;
pub mod values;
mod wildcards;

use std::{env, ffi::OsString};

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};
use omok::{Language, say};

use crate::{
    arguments::coords::Coords,
    commands::{check, convert, fouls, generate, judge, matches, replay, show, validate},
    output::{
        Output,
        language::{self, language},
    },
};

/// The options that every subcommand takes. Each has a value.
const EVERYWHERE: [&str; 2] = ["--lang", "--coords"];

#[derive(Parser)]
#[command(name = "omok", version, args_conflicts_with_subcommands = true)]
#[command(about = say!(language(),
    "The referee for five-in-a-row (omok, gomoku, renju): who has won, where, and why",
    "누가, 어디서, 왜 이겼는지 알려 주는 오목(고모쿠, 렌주) 심판",
))]
#[command(after_help = say!(language(),
"Examples:
  omok board.txt               the winner and the five's first stone, or 0
  omok --json < boards.txt     a line of JSON for each board
  omok show board.txt          draw the board and say why
  omok check solution.py       find the smallest board that breaks a solution
  omok fouls board.txt         Black's forbidden points at renju
  omok replay games/           audit game records
  omok match ENGINE ENGINE     let two engines play

A board is rows of 0 (empty), 1 (black) and 2 (white), or of . x o, from 5×5 to 32×32.
Exit code: 0 answered, 1 answered and found something wrong, 2 bad input or usage.",
"예:
  omok board.txt               승자와 5목의 첫 돌, 없으면 0
  omok --json < boards.txt     판마다 JSON 한 줄
  omok show board.txt          판을 그리고 이유를 설명
  omok check solution.py       풀이가 틀리는 가장 작은 판 찾기
  omok fouls board.txt         렌주룰에서 흑의 금수
  omok replay games/           기보 검사
  omok match ENGINE ENGINE     두 엔진의 대국

판은 0(빈칸), 1(흑), 2(백) 또는 . x o로 된 줄들이며, 크기는 5×5부터 32×32까지입니다.
종료 코드: 0 판정함, 1 판정했고 문제를 찾음, 2 입력이나 사용법이 잘못됨.",
))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judge: judge::Args,
    #[arg(
        long,
        global = true,
        value_enum,
        default_value_t,
        ignore_case = true,
        display_order = 100
    )]
    #[arg(help = say!(language(),
        "Name points as 8,8 or as h8 in drawings, sentences and lists of fouls",
        "그림, 문장, 금수 목록에서 자리를 8,8처럼 적을지 h8처럼 적을지",
    ))]
    coords: Coords,
    // `language::choose` has read this option already. It is declared here so that clap checks its
    // value and lists it in the help.
    #[arg(long, global = true, value_parser = ["en", "ko"], ignore_case = true, display_order = 100)]
    #[arg(help = say!(language(),
        "The language of sentences [default: OMOK_LANG, or else the system's]",
        "문장의 언어 [기본값: OMOK_LANG, 없으면 시스템 언어]",
    ))]
    lang: Option<String>,
}

// The subcommands. Each one's options are set up only when it is called, which shortens every
// start.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = say!(language(),
        "Say who has won on each board (the same as no command)",
        "판마다 누가 이겼는지 판정합니다 (명령을 생략한 것과 같음)",
    ))]
    Judge(judge::Args),
    #[command(about = say!(language(),
        "Draw a board or a recorded game, and say why it is won or not",
        "판이나 기보를 그리고 판정 이유를 설명합니다",
    ))]
    Show(show::Args),
    #[command(about = say!(language(),
        "Test a solution of Baekjoon problem 2615, or any win check or foul finder, and say what is wrong with it",
        "백준 2615번 풀이나 승리·금수 판정 코드를 채점하고 무엇이 틀렸는지 알려 줍니다",
    ))]
    Check(check::Args),
    #[command(about = say!(language(),
        "Write test boards for problem 2615, or for another rule or size",
        "2615번이나 다른 규칙, 다른 크기의 테스트 판을 만듭니다",
    ))]
    Gen(generate::Args),
    #[command(about = say!(language(),
        "Hold files to the exact form and the guarantee of problem 2615, or of another task",
        "파일이 2615번이나 다른 과제의 입력 형식과 조건을 지키는지 검사합니다",
    ))]
    Validate(validate::Args),
    #[command(about = say!(language(),
        "List the forbidden points of each board",
        "판마다 금수 자리를 나열합니다",
    ))]
    Fouls(fouls::Args),
    #[command(about = say!(language(),
        "Replay game records, and say who won and what is wrong with them",
        "기보를 재생해 승자와 기록의 오류를 알려 줍니다",
    ))]
    Replay(replay::Args),
    #[command(about = say!(language(),
        "Write game records as SGF, PSQ, move lists or JSON",
        "기보를 SGF, PSQ, 수순 목록, JSON으로 변환합니다",
    ))]
    Convert(convert::Args),
    #[command(about = say!(language(),
        "Referee games between two engines that speak the Gomocup protocol",
        "Gomocup 프로토콜을 쓰는 두 엔진의 대국을 진행하고 판정합니다",
    ))]
    Match(matches::Args),
    #[command(about = say!(language(),
        "Print a completion script for a shell",
        "셸의 자동 완성 스크립트를 출력합니다",
    ))]
    #[command(after_help = say!(language(),
        "Example:\n  omok completions bash > ~/.local/share/bash-completion/completions/omok",
        "예:\n  omok completions bash > ~/.local/share/bash-completion/completions/omok",
    ))]
    Completions {
        #[arg(help = say!(language(), "The shell to complete in", "자동 완성을 쓸 셸"))]
        shell: clap_complete::Shell,
    },
}

/// Every subcommand and option, described in the chosen language.
pub fn definition() -> clap::Command {
    match language() {
        Language::Korean => korean::translate(Cli::command()),
        _ => Cli::command(),
    }
}

/// Parses the command line. After `--help`, `--version` or a mistake, this prints and ends the
/// process.
pub fn parse(words: Vec<OsString>, out: &Output) -> Result<(Command, Coords)> {
    let words = subcommand_first(if cfg!(windows) { wildcards::expand(words) } else { words });
    let cli = Cli::try_parse_from(&words).unwrap_or_else(|error| match language() {
        Language::Korean => {
            korean::exit(definition().try_get_matches_from(words).err().unwrap_or(error))
        }
        _ => error.exit(),
    });
    let variable = language::VARIABLE;
    if let Ok(value) = env::var(variable)
        && !value.is_empty()
        && language::of_locale(&value).is_none()
    {
        out.note(say!(
            language(),
            "{variable} is {value:?}, expected en or ko, so it is not used",
            "{variable} 값 {value:?}: en 또는 ko여야 하므로 무시합니다",
        ));
    }
    let misplaced = |file: &&std::path::PathBuf| {
        Command::has_subcommand(&file.to_string_lossy()) && !file.exists()
    };
    if let Some(name) = cli.judge.files.iter().find(misplaced).map(|file| file.display()) {
        bail!(say!(
            language(),
            "{name}: no such file; as a command, it goes before any option",
            "{name}: 그런 파일이 없습니다. 명령이라면 옵션보다 앞에 적으세요",
        ));
    }
    Ok((cli.command.unwrap_or(Command::Judge(cli.judge)), cli.coords))
}

/// Turns `omok --lang ko check` into `omok check --lang ko`. Otherwise the parser would take
/// `check` for the name of a file of boards.
fn subcommand_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut at = 1;
    while let Some(word) = words.get(at).and_then(|word| word.to_str()) {
        match word.split_once('=') {
            Some((option, _)) if EVERYWHERE.contains(&option) => at += 1,
            None if EVERYWHERE.contains(&word) => at += 2,
            None if Command::has_subcommand(word) => {
                words[1..=at].rotate_right(1);
                break;
            }
            // `help` takes no options, so they are dropped. The language has been read from them
            // already.
            None if word == "help" => return [&words[..1], &words[at..]].concat(),
            _ => break,
        }
    }
    words
}

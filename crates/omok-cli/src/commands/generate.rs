use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use omok::say;
use omok_check::{Suite, Task};

use crate::{
    arguments::{task::TaskArgs, values},
    commands::{cases, signals},
    output::{Output, files::write_file, language::language, status::Status},
};

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"Examples:
  omok gen                       one new board
  omok gen --seed 7 --count 100  the same hundred boards everywhere
  omok gen --out tests           the suite of omok check, as NAME.in and NAME.out
  omok gen --package omok        the whole problem, for DOMjudge or Kattis
  omok gen --rule caro --size 15 --out tests
  omok gen --rule renju --answer fouls --out tests",
"예:
  omok gen                       새 판 하나
  omok gen --seed 7 --count 100  어디서나 똑같은 판 100개
  omok gen --out tests           omok check의 채점용 판을 이름.in과 이름.out으로
  omok gen --package omok        DOMjudge나 Kattis에 올릴 문제 전체
  omok gen --rule caro --size 15 --out tests
  omok gen --rule renju --answer fouls --out tests",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "How many boards [default: 1; with --out, the whole suite, which more random boards extend]",
        "판의 개수 [기본값: 1. --out에서는 채점용 판 전체이며, 더 크면 무작위 판을 덧붙입니다]",
    ))]
    #[arg(long, value_name = "N", value_parser = values::number(0..=usize::MAX))]
    count: Option<usize>,
    #[arg(help = say!(language(),
        "The same seed gives the same boards [default: a new one each time; with --out, 0]",
        "시드가 같으면 같은 판이 나옵니다 [기본값: 매번 새 시드. --out에서는 0]",
    ))]
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(help = say!(language(),
        "Write the suite and its answers into this folder",
        "채점용 판과 정답을 이 폴더에 씁니다",
    ))]
    #[arg(long, value_name = "DIR", group = "folder")]
    out: Option<PathBuf>,
    #[arg(help = say!(language(),
        "Write problem 2615, with its statement and the suite, as a Kattis package",
        "지문과 채점용 판을 갖춘 2615번 문제를 Kattis 패키지로 씁니다",
    ))]
    #[arg(long, value_name = "DIR", group = "folder")]
    package: Option<PathBuf>,
    #[arg(help = say!(language(),
        "Add every placement of a four, a five and a six, or every line for a foul finder",
        "4목, 5목, 6목을 놓을 수 있는 모든 자리를 더합니다. 금수 판정에는 가능한 모든 줄을 더합니다",
    ))]
    #[arg(long, requires = "folder")]
    thorough: bool,
    #[arg(help = say!(language(),
        "Overwrite files that are already there",
        "이미 있는 파일을 덮어씁니다",
    ))]
    #[arg(long, requires = "folder")]
    force: bool,
    #[command(flatten)]
    task: TaskArgs,
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let task = args.task.task()?;
    let options = task.options(Task::default());
    ensure!(
        args.package.is_none() || task == Task::default(),
        say!(
            language(),
            "--package writes problem 2615 only, since its statement and solutions are that problem's; leave out {options}, or write the tests alone with --out",
            "--package의 지문과 풀이는 2615번의 것이어서 그 문제만 쓸 수 있습니다. {options} 옵션을 빼거나 --out으로 테스트만 쓰세요"
        )
    );
    let Some(folder) = args.out.as_ref().or(args.package.as_ref()) else {
        let boards =
            omok_check::random_boards(task, args.seed.unwrap_or_else(|| fastrand::u64(..)));
        let count = args.count.unwrap_or(1);
        if task.has_cases {
            out.print(format_args!("{count}\n"));
        }
        for board in boards.take(count) {
            out.print(board);
            out.flush()?;
        }
        return Ok(Status::Answered);
    };
    let suite = Suite::new(task, args.thorough, args.count.unwrap_or(0), args.seed.unwrap_or(0));
    let files = || -> Box<dyn Iterator<Item = (String, String)>> {
        match args.package {
            Some(_) => Box::new(omok_check::package(&suite)),
            None => Box::new(
                suite.numbered().flat_map(|case| cases::files(&case.name, task, &case.input)),
            ),
        }
    };
    if !args.force
        && let Some(path) =
            files().map(|(name, _)| folder.join(name)).find(|path| path.symlink_metadata().is_ok())
    {
        let path = path.display();
        bail!(say!(
            language(),
            "{path} exists, so nothing was written; add --force to overwrite",
            "{path} 파일이 이미 있어 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요"
        ));
    }
    signals::stop_between_files()?;
    files().try_for_each(|(name, text)| write_file(&folder.join(name), &text))?;
    let (total, shown) = (suite.total, folder.display());
    out.note(say!(
        language(),
        "wrote {total} boards and their answers to {shown}",
        "판 {total}개와 정답을 {shown}에 썼습니다"
    ));
    if args.package.is_some() && !is_short_name(&folder.canonicalize()?) {
        out.note(say!(
            language(),
            "a package's folder may have only a to z and digits in its name: rename it, say to omok",
            "패키지 폴더의 이름에는 영문 소문자와 숫자만 쓸 수 있습니다. omok 같은 이름으로 바꾸세요",
        ));
    }
    Ok(Status::Answered)
}

/// Whether the folder's name is a valid short name for a problem, which the package format takes it
/// to be.
fn is_short_name(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
}

use std::{ffi::OsString, path::PathBuf, time::Duration};

use omok::say;
use omok_run::BuildOptions;

use crate::{
    arguments::{task::TaskArgs, values},
    output::{Output, language::language},
};

#[derive(clap::Args)]
#[command(
    override_usage = "omok check [OPTIONS] <FILE_OR_FOLDER>...\n       omok check [OPTIONS] -- <COMMAND>..."
)]
#[command(after_help = say!(language(),
"On Linux a source is confined: it can write only in a temporary folder. Elsewhere it runs with all
your rights, as a command after -- always does.

Examples:
  omok check solution.py
  omok check --sanitize --save failed main.cpp
  omok check --csv class/ > grades.csv
  omok check -- ./a.out
  omok check --rule freestyle --size 15 --answer winner -- python3 adapter.py
  omok check --rule renju --answer fouls finder.py",
"리눅스에서는 소스를 격리해 임시 폴더에만 쓸 수 있게 합니다. 다른 시스템에서는 사용자의 권한으로 실행되며,
-- 뒤의 명령은 언제나 그렇습니다.

예:
  omok check solution.py
  omok check --sanitize --save failed main.cpp
  omok check --csv class/ > grades.csv
  omok check -- ./a.out
  omok check --rule freestyle --size 15 --answer winner -- python3 adapter.py
  omok check --rule renju --answer fouls finder.py",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "C, C++, Java, Python, JavaScript, Rust, Kotlin, Go or C# files, or a class as a folder or a zip",
        "컴파일해 실행할 C, C++, Java, Python, JavaScript, Rust, Kotlin, Go, C# 파일, 또는 한 반의 제출물이 든 폴더나 zip",
    ))]
    #[arg(
        required_unless_present = "command",
        conflicts_with = "command",
        value_name = "FILE_OR_FOLDER"
    )]
    pub sources: Vec<PathBuf>,
    #[arg(help = say!(language(),
        "Any program and its arguments, after --",
        "-- 뒤에 적는 임의의 프로그램과 그 인자",
    ))]
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub task: TaskArgs,
    #[arg(help = say!(language(),
        "Build C and C++ with the address and bounds sanitizers",
        "C와 C++을 주소 및 범위 새니타이저와 함께 컴파일합니다",
    ))]
    #[arg(long, conflicts_with = "command")]
    pub sanitize: bool,
    #[arg(help = say!(language(),
        "The C or C++ standard, such as c++14 [default: the newest that compiles the source]",
        "C나 C++의 표준 (예: c++14) [기본값: 컴파일되는 가장 새로운 표준]",
    ))]
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    pub std: Option<String>,
    #[arg(help = say!(language(),
        "Add random boards until there are this many in all [default: 677 for problem 2615]",
        "모두 이 개수가 될 때까지 무작위 판을 더합니다 [기본값: 2615번은 677]",
    ))]
    #[arg(long, value_name = "N", value_parser = values::number(0..=usize::MAX))]
    pub count: Option<usize>,
    #[arg(help = say!(language(), "The seed of the random boards", "무작위 판의 시드"))]
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = values::number(0..=u64::MAX))]
    pub seed: u64,
    #[arg(help = say!(language(),
        "Add every placement of a four, a five and a six (about 8,400 boards of 19×19), or every line for a foul finder",
        "4목, 5목, 6목을 놓을 수 있는 모든 자리를 더합니다 (19×19에서 약 8,400판). 금수 판정에는 가능한 모든 줄을 더합니다",
    ))]
    #[arg(long)]
    pub thorough: bool,
    #[arg(help = say!(language(),
        "CPU time allowed for each board [default: 1 to 5, by the language; 2 for a command]",
        "판 하나의 CPU 제한 시간(초) [기본값: 언어에 따라 1에서 5, 명령은 2]",
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    #[arg(help = say!(language(),
        "Memory allowed [default: 128 for C, C++ and Rust, 288 for the rest; none for a command]",
        "메모리 제한 [기본값: C, C++, Rust는 128, 나머지 언어는 288, 명령은 제한 없음]",
    ))]
    #[arg(long, value_name = "MB", value_parser = values::number(1..=u64::from(u32::MAX)))]
    pub memory_limit: Option<u64>,
    #[arg(help = say!(language(),
        "Build and run sources with all your rights and environment variables",
        "소스를 격리하지 않고 사용자의 권한과 환경 변수로 컴파일하고 실행합니다",
    ))]
    #[arg(long)]
    pub unconfined: bool,
    #[arg(help = say!(language(),
        "Boards to run at once [default: one a core]",
        "동시에 실행할 판의 수 [기본값: 코어마다 하나]",
    ))]
    #[arg(long, short, value_name = "N", value_parser = values::number(1..=usize::MAX))]
    pub jobs: Option<usize>,
    #[arg(help = say!(language(),
        "Start Python, Java and Node anew for every board",
        "Python, Java, Node를 판마다 새로 시작합니다",
    ))]
    #[arg(long)]
    pub fresh: bool,
    #[arg(help = say!(language(),
        "Write each failing board and its answer into this folder; of a class, each student's report too",
        "틀린 판과 그 정답을 이 폴더에 씁니다. 한 반을 채점하면 학생마다 보고서도 씁니다",
    ))]
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[arg(help = say!(language(), "Print a line of JSON for each solution", "풀이마다 JSON 한 줄을 출력합니다"))]
    #[arg(long)]
    pub json: bool,
    #[arg(help = say!(language(), "Print a table for a spreadsheet", "스프레드시트용 표를 출력합니다"))]
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

impl Args {
    /// The memory limit in bytes.
    pub fn memory_bytes(&self) -> Option<u64> {
        self.memory_limit.map(|megabytes| megabytes << 20)
    }

    pub fn build_options(&self) -> BuildOptions {
        BuildOptions {
            sanitize: self.sanitize,
            standard: self.std.clone(),
            memory_limit: self.memory_bytes(),
            is_unconfined: self.unconfined,
            private: self.sources.iter().chain(&self.save).cloned().collect(),
        }
    }

    pub fn note_if_unconfined(&self, out: &Output) {
        if !self.build_options().is_confined() {
            out.note(say!(
                language(),
                "sources run unconfined, with all your rights",
                "소스를 격리하지 않고 사용자의 모든 권한으로 실행합니다"
            ));
        }
    }
}

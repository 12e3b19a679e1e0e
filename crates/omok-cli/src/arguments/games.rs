//! The options for reading game records.

use omok::{Rule, say};
use omok_records::{Options, Origin};

use crate::{arguments::values, output::language::language};

#[derive(clap::Args, Default, PartialEq)]
pub struct GameArgs {
    #[arg(help = say!(language(),
        "The board's size, for records that do not give it [default: 15]",
        "기보에 크기가 없을 때 쓸 판의 크기 [기본값: 15]",
    ))]
    #[arg(long, value_name = "N", value_parser = values::size())]
    pub size: Option<u8>,
    #[arg(help = say!(language(),
        "Where a move list's number pairs count from [default: 0, or center if any is negative]",
        "수순 목록의 숫자 쌍을 세는 기준 [기본값: 0, 음수가 있으면 center]",
    ))]
    #[arg(long, value_parser = values::origin(), ignore_case = true)]
    origin: Option<Origin>,
    #[arg(help = say!(language(),
        "Read a move list's columns with no I, so that J follows H",
        "수순 목록에 I열이 없어 H 다음이 J인 것으로 읽습니다",
    ))]
    #[arg(long)]
    skip_i: bool,
    #[arg(help = say!(language(),
        "Read a move list's columns with an I, even where a game is won only without one",
        "I열이 없어야 승부가 나는 대국이라도 I열이 있는 것으로 읽습니다",
    ))]
    #[arg(long, conflicts_with = "skip_i")]
    with_i: bool,
}

impl GameArgs {
    pub fn options(&self, rule: Option<Rule>) -> Options {
        let skip_i = (self.skip_i || self.with_i).then_some(self.skip_i);
        Options { rule, size: self.size, origin: self.origin, skip_i, ..Options::default() }
    }
}

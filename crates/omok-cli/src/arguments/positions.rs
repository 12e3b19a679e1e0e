//! The options of `judge`, `show` and `fouls`, which take boards, or games that stand for one of their
//! positions.

use anyhow::{Result, bail, ensure};
use omok::{Rule, Spellings, say};
use omok_records::{Options, Record};

use super::{games::GameArgs, spellings::SpellingArgs, values};
use crate::output::language::language;

#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub spellings: SpellingArgs,
    #[arg(help = say!(language(),
        "Of a record, only this game, counted from 1",
        "기보에서 몇 번째 대국만 볼지",
    ))]
    #[arg(long, value_name = "N", value_parser = values::number(1..=u64::MAX))]
    pub game: Option<u64>,
    #[arg(help = say!(language(),
        "Of a game, the position after this move [default: the last]",
        "대국을 이 수까지만 둡니다 [기본값: 마지막 수]",
    ))]
    #[arg(long, value_name = "N", value_parser = values::number(0..=usize::MAX))]
    pub r#move: Option<usize>,
    #[command(flatten)]
    pub games: GameArgs,
}

impl PositionArgs {
    /// Whether an option is given that only games have a use for.
    pub fn are_for_games(&self) -> bool {
        self.game.is_some() || self.r#move.is_some() || self.games != GameArgs::default()
    }

    pub fn options(&self, rule: Option<Rule>) -> Result<Options> {
        let spellings = self.spellings.get()?;
        ensure!(
            !self.are_for_games() || spellings == Spellings::default(),
            say!(
                language(),
                "--empty, --black and --white are for boards, not for game records",
                "--empty, --black, --white는 기보가 아닌 판에만 씁니다"
            )
        );
        Ok(Options { spellings, ..self.games.options(rule) })
    }

    /// How many of a game's moves are wanted.
    pub fn moves(&self, file: &str, record: &Record) -> Result<usize> {
        let last = record.moves();
        match self.r#move {
            Some(wanted) if wanted > last => bail!(say!(
                language(),
                "{file}: there is no move {wanted}; the last is {last}",
                "{file}: {wanted}수는 없습니다. 마지막은 {last}수입니다"
            )),
            wanted => Ok(wanted.unwrap_or(last)),
        }
    }
}

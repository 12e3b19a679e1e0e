//! `--empty`, `--black` and `--white`.

use anyhow::{Result, anyhow};
use omok::{Color, Spellings, say};

use crate::output::language::language;

#[derive(clap::Args)]
pub struct SpellingArgs {
    #[arg(help = say!(language(),
        "Read this as an empty point, as in --empty='*'; may be repeated",
        "이 표기를 빈칸으로 읽습니다 (예: --empty='*'). 여러 번 쓸 수 있습니다",
    ))]
    #[arg(long, value_name = "CELL", allow_negative_numbers = true)]
    empty: Vec<String>,
    #[arg(help = say!(language(),
        "Read this as a black stone, as in --black=o --white=x",
        "이 표기를 흑돌로 읽습니다 (예: --black=o --white=x)",
    ))]
    #[arg(long, value_name = "CELL", allow_negative_numbers = true)]
    black: Vec<String>,
    #[arg(help = say!(language(),
        "Read this as a white stone, as in --white=-1",
        "이 표기를 백돌로 읽습니다 (예: --white=-1)",
    ))]
    #[arg(long, value_name = "CELL", allow_negative_numbers = true)]
    white: Vec<String>,
}

impl SpellingArgs {
    /// Whether the user has said which colour is which.
    pub fn names_colors(&self) -> bool {
        !self.black.is_empty() || !self.white.is_empty()
    }

    pub fn get(&self) -> Result<Spellings> {
        let mut spellings = Spellings::default();
        let stones = [None, Some(Color::Black), Some(Color::White)];
        for (given, stone) in [&self.empty, &self.black, &self.white].into_iter().zip(stones) {
            for spelling in given {
                // Windows's cmd.exe does not take single quotes off.
                let unquoted = spelling.strip_prefix('\'').and_then(|it| it.strip_suffix('\''));
                let added = spellings.add(unquoted.unwrap_or(spelling), stone);
                added.map_err(|error| anyhow!(error.explain(language())))?;
            }
        }
        Ok(spellings)
    }
}

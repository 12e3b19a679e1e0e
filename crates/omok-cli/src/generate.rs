use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use omok::{Board, Rule};

use crate::{Status, output::Output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  omok gen                       one new board
  omok gen --seed 7 --count 100  the same hundred boards everywhere
  omok gen --out tests           the suite of omok check, as NAME.in and NAME.out")]
pub struct Args {
    /// How many boards [default: 1; with --out, the whole suite, which more random boards extend]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The same seed gives the same boards [default: a new one each time; with --out, 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the suite and its answers into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Add every placement of a four, a five and a six
    #[arg(long, requires = "out")]
    thorough: bool,
    /// Overwrite files that are already there
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let Some(folder) = &args.out else {
        let boards = omok_check::random_boards(args.seed.unwrap_or_else(|| fastrand::u64(..)));
        for board in boards.take(args.count.unwrap_or(1)) {
            out.print(board);
            out.flush()?;
        }
        return Ok(Status::Answered);
    };
    let suite =
        || omok_check::suite(args.thorough, args.count.unwrap_or(0), args.seed.unwrap_or(0));
    let total = suite().0;
    let width = total.to_string().len();
    let cases = || {
        (1..)
            .zip(suite().1)
            .map(|(number, case)| (format!("{number:0width$}-{}", case.name), case.board))
    };
    if !args.force
        && let Some(path) = cases().find_map(|(name, _)| existing(folder, &name))
    {
        bail!("{} exists, so nothing was written; add --force to overwrite", path.display());
    }
    for (name, board) in cases() {
        save(folder, &name, &board)?;
    }
    out.note(format_args!("wrote {total} boards and their answers to {}", folder.display()));
    Ok(Status::Answered)
}

fn files(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")))
}

/// Whichever of a case's two files is already there.
pub fn existing(folder: &Path, name: &str) -> Option<PathBuf> {
    files(folder, name).into_iter().find(|path| path.symlink_metadata().is_ok())
}

pub fn save(folder: &Path, name: &str, board: &Board) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let texts = [board.to_string(), board.judge(Rule::Standard).to_string()];
    for (path, text) in files(folder, name).into_iter().zip(texts) {
        fs::write(&path, text).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

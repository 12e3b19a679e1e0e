//! What `judge`, `show` and `fouls` share: an answer for each board of a text, or else for each game.

mod boards;
mod games;
mod held;
mod parallel;

use std::{
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use omok::{Rule, say};
use omok_records::{Kind, Reader, Record, RecordError};

use crate::{
    arguments::positions::PositionArgs,
    input,
    output::{Output, errors, language::language, progress::Progress, status::Status},
};
use games::Games;
pub use held::{Answer, Tally};

/// Answers every board and every game. `rule` is that of `--rule`, and `usual` is used if neither
/// that nor a record gives one.
pub fn answer_each<A: Answer>(
    files: &[PathBuf],
    args: &PositionArgs,
    (rule, usual): (Option<Rule>, Rule),
    out: &Output,
    tally: &mut Tally,
    answer_under: impl Fn(Rule) -> A,
) -> Result<Status> {
    let paths = input::or_stdin(files);
    let (progress, answer) = (Progress::new(out, &paths), answer_under(rule.unwrap_or(usual)));
    let mut all_games = Games::new(args, rule, usual);
    for path in &paths {
        let (file, mut games) = (path.to_string_lossy(), Games::new(args, rule, usual));
        let take_game = |game| games.add(&file, game, &answer_under);
        match read(path, args, rule, &progress, tally, &answer, take_game)? {
            Kind::Games => games.release(&file, out, tally, &mut all_games)?,
            _ => games.note_as_passed_over(&file, out)?,
        }
    }
    out.flush()?;
    out.note_assumed(&all_games.assumed, usual);
    Ok(all_games.status)
}

/// Answers a file's boards, and passes on the games that `args` ask for. Returns what the file has
/// turned out to hold. Its games count only if that is [`Kind::Games`].
pub fn read(
    path: &Path,
    args: &PositionArgs,
    rule: Option<Rule>,
    progress: &Progress<'_>,
    tally: &mut Tally,
    answer: &impl Answer,
    mut take_game: impl FnMut(Result<Record>),
) -> Result<Kind> {
    let (file, options) = (path.to_string_lossy(), args.options(rule)?);
    if !args.are_for_games() {
        return boards::answer_file(path, &options, progress, tally, answer, take_game);
    }
    input::prompt_for_games(path, progress.out);
    let mut reader = Reader::with_options(input::open(path)?, path, &options);
    let first = reader.next_game();
    if let (Some(Err(error)), None) = (&first, args.game)
        && error.is_faint()
    {
        bail!(match reader.into_kind() {
            Kind::Boards => say!(
                language(),
                "{file}: found no game record, and --move, --size, --origin, --skip-i and --with-i are for those alone",
                "{file}: 기보를 찾지 못했습니다. --move, --size, --origin, --skip-i, --with-i는 기보에만 씁니다"
            ),
            _ => errors::in_record(&file, error).to_string(),
        });
    }
    let games = first.into_iter().chain(iter::from_fn(|| reader.next_game()));
    let located = |game: Result<_, RecordError>| game.map_err(|it| errors::in_record(&file, &it));
    match args.game {
        Some(number) => take_game(nth_game(&file, games.map(located), number)),
        None => games.map(located).for_each(take_game),
    }
    Ok(Kind::Games)
}

/// One game of a file, counted from 1.
fn nth_game(
    file: &str,
    games: impl Iterator<Item = Result<Record>>,
    number: u64,
) -> Result<Record> {
    let mut last = 0;
    for game in games {
        last += 1;
        if last == number {
            return game;
        }
    }
    bail!(say!(
        language(),
        "{file}: there is no game {number}; the last is {last}",
        "{file}: {number}번째 대국은 없습니다. 마지막은 {last}번째입니다"
    ))
}

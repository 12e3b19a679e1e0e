//! `omok match`.

mod args;
mod book;
mod report;
mod summary;

use std::{
    fs::File,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use omok::say;
use omok_match::{Error, Log, Match, Played, Score};

use crate::{
    commands::signals,
    output::{Output, errors, json_line, language::language, status::Status},
};
pub use args::Args;

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let settings = args.settings()?;
    let inputs: Vec<_> =
        settings.commands.iter().flatten().map(PathBuf::from).chain(args.book.clone()).collect();
    args.out.as_deref().map(ensure_sgf).transpose()?;
    let mut saved = args.out.as_deref().map(|path| append_to(path, &inputs)).transpose()?;
    let inputs: Vec<_> = inputs.into_iter().chain(args.out.clone()).collect();
    let log = args.log.as_deref().map(|path| append_to(path, &inputs).map(Log::new)).transpose()?;
    signals::stop_children()?;

    let template = say!(const language(), "{wide_bar} {pos} of {len} games, {msg}", "{wide_bar} {len}판 중 {pos}판, {msg}");
    let bar = out.bar(|| (settings.games, template));
    let (mut score, mut last_names) = (Score::default(), None);
    bar.set_message(report::standing(&score));
    let is_decided = |score: &Score| args.sprt.is_some_and(|it| it.decision(score.pairs).is_some());
    // Reports one game, and returns whether the match should go on.
    let mut report = |names: &[String; 2], played: Played| -> Result<bool> {
        if let Some((file, path)) = saved.as_mut().zip(args.out.as_ref()) {
            let text = played.sgf(names, language())?;
            file.write_all(text.as_bytes()).map_err(|error| errors::in_file(path, &error))?;
        }
        let is_repeat = !score.add(&played);
        last_names.get_or_insert_with(|| names.clone());
        bar.set_message(report::standing(&score));
        bar.inc(1);
        if args.json {
            json_line(&mut out.buffer(), &report::Ended::of(&played, names, is_repeat));
        } else {
            out.print(report::game_line(&played, names, is_repeat, &score) + "\n");
        }
        out.flush()?;
        Ok(!is_decided(&score))
    };
    let mut reported = Ok(true);
    let ended = Match::new(&settings, log.as_ref()).and_then(|games| {
        games.play(|names, played| {
            reported = report(names, played);
            matches!(reported, Ok(true))
        })
    });
    bar.finish_and_clear();
    // A score means nothing if one of the engines turned out to be unfit for the match.
    let names = last_names.filter(|_| !matches!(ended, Err(Error::Unfit(..))));
    for line in names.iter().flat_map(|names| summary::lines(names, &score, args.sprt)) {
        // With `--json`, standard output holds games alone.
        if args.json { out.note(line) } else { out.print(line + "\n") }
    }
    reported?;
    if let Some((log, path)) = log.zip(args.log.as_ref()) {
        log.finish().map_err(|error| errors::in_file(path, &error))?;
    }
    match ended {
        Ok(()) => Ok(Status::Answered),
        Err(Error::Interrupted) if is_decided(&score) => Ok(Status::Answered),
        Err(Error::Interrupted) => Ok(Status::Interrupted),
        Err(Error::Failed(why)) => Err(errors::said(&why)),
        Err(Error::Unfit(index, why)) => {
            Err(errors::said(&why)
                .context([&args.first, &args.second][index].display().to_string()))
        }
    }
}

/// Fails unless the file is empty or SGF. Games added to any other text would spoil it, and could
/// not be read back.
fn ensure_sgf(path: &Path) -> Result<()> {
    const LOOKED_AT: u64 = 16;
    let mut start = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(LOOKED_AT).read_to_end(&mut start));
        read.map_err(|error| errors::in_file(path, &error))?;
    }
    let name = path.display();
    ensure!(
        start.iter().find(|byte| byte.is_ascii_graphic()).is_none_or(|&byte| byte == b'('),
        say!(
            language(),
            "{name}: it holds something other than SGF; name another file",
            "{name}: SGF가 아닌 내용이 들어 있습니다. 다른 파일을 지정하세요"
        )
    );
    Ok(())
}

/// Opens a file to add to it. It is refused if it is one of the match's `others` files.
fn append_to(path: &Path, others: &[PathBuf]) -> Result<File> {
    let (name, is_it) = (path.display(), |other: &PathBuf| {
        other.is_file() && same_file::is_same_file(path, other).unwrap_or(false)
    });
    ensure!(
        !others.iter().any(is_it),
        say!(
            language(),
            "{name}: the match uses this file for something else",
            "{name}: 이미 다른 용도로 쓰는 파일입니다"
        )
    );
    File::options()
        .append(true)
        .create(true)
        .open(path)
        .map_err(|error| errors::in_file(path, &error))
}

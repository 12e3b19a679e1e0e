//! `omok match`.

mod args;
mod book;
mod files;
mod report;
mod summary;

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use omok::say;
use omok_match::{Error, Log, Match, Played};

use crate::{
    commands::signals,
    output::{Output, errors, json_line, language::language, status::Status},
};
pub use args::Args;

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    let settings = args.settings()?;
    let inputs: Vec<_> =
        settings.commands.iter().flatten().map(PathBuf::from).chain(args.book.clone()).collect();
    let earlier = match &args.out {
        Some(path) if files::holds_games(path)? => Some(path),
        _ => None,
    };
    let mut saved = args.out.as_deref().map(|path| files::append_to(path, &inputs)).transpose()?;
    let inputs: Vec<_> = inputs.into_iter().chain(args.out.clone()).collect();
    let log = args.log.as_deref().map(|path| files::append_to(path, &inputs)).transpose()?;
    let log = log.map(Log::new);
    if let Some(name) = earlier.filter(|_| !args.resume).map(|path| path.display()) {
        out.note(say!(
            language(),
            "{name} already holds games, and this match starts anew after them; to go on from them, add --resume",
            "{name}에 이미 대국이 있습니다. 그 뒤에 처음부터 새로 둡니다. 이어서 두려면 --resume을 붙이세요"
        ));
    }
    signals::stop_children()?;

    let games = match Match::new(&settings, log.as_ref()) {
        Ok(games) => games,
        Err(error) => return ended_by(error, args),
    };
    let (players, engines) = match games.start() {
        Ok(started) => started,
        Err(error) => return ended_by(error, args),
    };
    let (mut score, done) = match earlier.filter(|_| args.resume) {
        Some(path) => files::games_so_far(path, &players, &settings, args, out)?,
        None => Default::default(),
    };

    let template = say!(const language(), "{wide_bar} {pos} of {len} games, {msg}", "{wide_bar} {len}판 중 {pos}판, {msg}");
    let bar = out.bar(|| (settings.games, template));
    bar.set_position(done.len() as u64);
    bar.set_message(report::standing(&score));
    let (names, was_decided) = (&players.names, args.is_decided(&score));
    // Reports one game, and returns whether the match should go on.
    let mut report = |played: Played| -> Result<bool> {
        if let Some((file, path)) = saved.as_mut().zip(args.out.as_ref()) {
            let text = played.sgf(&players, language())?;
            file.write_all(text.as_bytes()).map_err(|error| errors::in_file(path, &error))?;
        }
        let is_repeat = !score.add(&played.tally());
        bar.set_message(report::standing(&score));
        bar.inc(1);
        if args.json {
            json_line(&mut out.buffer(), &report::Ended::of(&played, names, is_repeat));
        } else {
            out.print(report::game_line(&played, names, is_repeat, &score) + "\n");
        }
        out.flush()?;
        Ok(!args.is_decided(&score))
    };
    let mut reported = Ok(true);
    let ended = match was_decided {
        true => Ok(()),
        false => engines.play(&done, |played| {
            reported = report(played);
            matches!(reported, Ok(true))
        }),
    };
    bar.finish_and_clear();
    // A score means nothing if one of the engines turned out to be unfit for the match.
    if score.games() > 0 && !matches!(ended, Err(Error::Unfit(..))) {
        for line in summary::lines(names, &score, args.sprt) {
            // With `--json`, standard output holds games alone.
            if args.json { out.note(line) } else { out.print(line + "\n") }
        }
    }
    reported?;
    if let Some((log, path)) = log.as_ref().zip(args.log.as_ref()) {
        log.finish().map_err(|error| errors::in_file(path, &error))?;
    }
    match ended {
        Ok(()) => Ok(Status::Answered),
        Err(Error::Interrupted) if args.is_decided(&score) => Ok(Status::Answered),
        Err(error) => ended_by(error, args),
    }
}

/// How the command ends when its match cannot go on.
fn ended_by(error: Error, args: &Args) -> Result<Status> {
    match error {
        Error::Interrupted => Ok(Status::Interrupted),
        Error::Failed(why) => Err(errors::said(&why)),
        Error::Unfit(index, why) => {
            Err(errors::said(&why)
                .context([&args.first, &args.second][index].display().to_string()))
        }
    }
}

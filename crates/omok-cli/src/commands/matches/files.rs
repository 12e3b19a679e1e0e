//! The files of `--out` and `--log`.

use std::{
    collections::HashSet,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use omok::say;
use omok_match::{Players, Score, Settings};
use omok_records::{Options, folders};

use super::Args;
use crate::{
    input,
    output::{Output, errors, language::language},
};

/// Whether a file holds games already. It fails unless the file is empty or SGF: games added to any
/// other text would spoil it, and could not be read back.
pub fn holds_games(path: &Path) -> Result<bool> {
    const LOOKED_AT: u64 = 16;
    let mut start = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(LOOKED_AT).read_to_end(&mut start));
        read.map_err(|error| errors::in_file(path, &error))?;
    }
    let (name, first_mark) = (path.display(), start.into_iter().find(u8::is_ascii_graphic));
    ensure!(
        first_mark.is_none_or(|byte| byte == b'('),
        say!(
            language(),
            "{name}: it holds something other than SGF; name another file",
            "{name}: SGF가 아닌 내용이 들어 있습니다. 다른 파일을 지정하세요"
        )
    );
    Ok(first_mark.is_some())
}

/// The score of the games in a file, and their numbers. Only those count that an unbroken match would
/// have played: each number once, none beyond `--games`, and none after `--sprt` has its answer.
pub fn games_so_far(
    path: &Path,
    players: &Players,
    settings: &Settings,
    args: &Args,
    out: &Output,
) -> Result<(Score, HashSet<u64>)> {
    let (name, mut score, mut done, mut all) =
        (path.display(), Score::default(), HashSet::new(), 0);
    let refusal = |why: anyhow::Error| {
        why.context(say!(language(), "cannot resume", "이어서 둘 수 없습니다"))
    };
    for record in folders::games(input::open(path)?, path, &Options::default()) {
        let record =
            record.map_err(|error| refusal(errors::in_record(&name.to_string(), &error)))?;
        all = record.number();
        let game = players.recall(&record, settings).map_err(|why| {
            let why = why.get(language());
            refusal(anyhow!(say!(
                language(),
                "{name}: game {all}: {why}",
                "{name}: {all}번째 대국: {why}"
            )))
        })?;
        if game.number <= settings.games && !args.is_decided(&score) && done.insert(game.number) {
            score.add(game);
        }
    }
    let counted = done.len();
    out.note(say!(
        language(),
        "{name}: going on from {counted} of its {all} games",
        "{name}: 대국 {all}판 중 {counted}판에 이어서 둡니다"
    ));
    Ok((score, done))
}

/// Opens a file to add to it. It is refused if it is one of the match's `others` files.
pub fn append_to(path: &Path, others: &[PathBuf]) -> Result<File> {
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

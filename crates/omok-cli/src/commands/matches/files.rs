//! The files of `--out` and `--log`.

use std::{
    collections::HashSet,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use omok::say;
use omok_match::{Players, Score, Settings};
use omok_records::{Options, folders};

use super::Args;
use crate::{
    input,
    output::{Output, errors, language::language, replays::plural},
};

/// Whether a file holds games already. It fails unless the file is empty or SGF: games added to any
/// other text would spoil it, and could not be read back.
pub fn holds_games(path: &Path) -> Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let text = fs::read(path).map_err(|error| errors::in_file(path, &error))?;
    let (name, first_mark) = (path.display(), text.iter().copied().find(u8::is_ascii_graphic));
    ensure!(
        first_mark.is_none_or(|byte| byte == b'('),
        say!(
            language(),
            "{name}: it holds something other than SGF; name another file",
            "{name}: SGF가 아닌 내용이 들어 있습니다. 다른 파일을 지정하세요"
        )
    );
    ensure!(
        !text.contains(&0),
        say!(
            language(),
            "{name}: it has NUL bytes, so it is UTF-16 or damaged; save it as UTF-8, or name another file",
            "{name}: NUL 바이트가 있습니다. UTF-16이거나 손상된 파일이니 UTF-8로 저장하거나 다른 파일을 지정하세요"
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
    let name = path.to_string_lossy();
    let (mut score, mut done, mut surplus) = (Score::default(), HashSet::new(), 0);
    for record in folders::games(input::open(path)?, path, &Options::default()) {
        let record = record.map_err(|error| {
            let error = errors::in_record(&name, &error);
            anyhow!(say!(
                language(),
                "cannot resume: {error}; remove that game, and it is played again",
                "이어서 둘 수 없습니다: {error}. 그 대국을 지우면 다시 둡니다"
            ))
        })?;
        let game = players.recall(&record, settings).map_err(|why| {
            let (place, why) = (record.number(), why.get(language()));
            anyhow!(say!(
                language(),
                "cannot resume: {name}: game {place}: {why}",
                "이어서 둘 수 없습니다: {name}: {place}번째 대국: {why}"
            ))
        })?;
        if game.number <= settings.games && !args.is_decided(&score) && done.insert(game.number) {
            score.add(&game);
        } else {
            surplus += 1;
        }
    }
    let (counted, s) = (done.len(), plural(done.len() as u64));
    out.note(say!(
        language(),
        "{name}: going on after {counted} game{s}",
        "{name}: 대국 {counted}판에 이어서 둡니다"
    ));
    if surplus > 0 {
        out.note(say!(
            language(),
            "{name}: not counted, since an unbroken match would not have played them: {surplus} more",
            "{name}: 끊기지 않았다면 두지 않았을 {surplus}판은 세지 않습니다"
        ));
    }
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

//! A book of openings: any game records, each of which is played out as far as it goes.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use omok::{Color, Event, Game, say};
use omok_records::{Options, Reader};

use crate::{
    arguments::games::GameArgs,
    input,
    output::{errors, language::language, replays},
};

pub fn read(path: &Path, args: &GameArgs, empty: &Game) -> Result<Vec<Game>> {
    let (file, size, mut book) = (path.to_string_lossy(), empty.size(), Vec::new());
    let options = Options { is_book: true, ..args.options(Some(empty.rule())) };
    for record in Reader::with_options(input::open(path)?, path, &options).records() {
        let located = |error| errors::in_record(&file, &error);
        let record = record.map_err(located)?;
        let replay = record.replay(Some(empty.rule()), Some(size)).map_err(located)?;
        let (mut game, number) = (replay.game().clone(), record.number());
        // Only the stones matter here, and not how the recorded players chose colours or stopped.
        game.resume();
        game.forget_opening();
        let is_in_turn = |(event, &color): (&Event, &Color)| {
            matches!(event, Event::Play { .. }) && event.color() == Some(color)
        };
        let why = if game.size() != size {
            let own = game.size();
            say!(
                language(),
                "it is on {own}×{own}, so give --size {own}",
                "{own}×{own} 판입니다. --size {own} 옵션을 주세요"
            )
        } else if let Some(problem) = replays::describe(&replay).next() {
            problem
        } else if game.outcome().is_some() {
            say!(language(), "the game is already over", "이미 끝난 대국입니다")
        } else if !game.history().events.iter().zip(Color::ALL.iter().cycle()).all(is_in_turn) {
            say!(
                language(),
                "engines cannot be told of passes or set-up stones",
                "한 수 쉼이나 배치 돌은 엔진에 알릴 수 없습니다"
            )
        } else {
            book.push(game);
            continue;
        };
        bail!(say!(
            language(),
            "{file}: opening {number}: {why}",
            "{file}: {number}번째 오프닝: {why}"
        ));
    }
    ensure!(
        !book.is_empty(),
        say!(language(), "{file}: found no opening", "{file}: 오프닝을 찾지 못했습니다")
    );
    Ok(book)
}

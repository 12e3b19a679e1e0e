//! omok's own format: a game a line, as JSON.

use omok::{Color, Event, Game, History, Rule, say};
use serde::{Deserialize, Serialize};

use crate::{Record, RecordError, Recorded, Written};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    size: u8,
    rule: Option<Rule>,
    rule_name: Option<String>,
    black: Option<String>,
    white: Option<String>,
    result: Option<String>,
    history: Vec<Event>,
}

/// What stands between games that have been put in an array.
const BETWEEN_GAMES: &[u8] = b"[], \t";

fn next_game(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| BETWEEN_GAMES.contains(byte)).count()..]
}

pub(crate) fn is_json(line: &[u8]) -> bool {
    let has = |key: &str| memchr::memmem::find(line, key.as_bytes()).is_some();
    let has_moves = || has("\"history\"") || has("\"start\"") && has("\"moves\"");
    // A move shows the format even in the second half of a line that was wrapped.
    let has_event = || line.ends_with(b"}") && has("{\"kind\":\"play\",");
    next_game(line).starts_with(b"{") && has_moves() && has("\"version\"") || has_event()
}

/// The games on one line.
pub(crate) fn read(text: &[u8], line: u64) -> Result<Vec<Record>, RecordError> {
    let (mut games, mut rest) = (Vec::new(), next_game(text));
    loop {
        let mut values = serde_json::Deserializer::from_slice(rest).into_iter();
        let Some(stored) = values.next() else { return Ok(games) };
        let (game, length) = match stored {
            Ok(stored) => (record(stored, line)?, values.byte_offset()),
            Err(why) => earlier_game(rest, line, &why)?,
        };
        games.push(game);
        rest = next_game(&rest[length..]);
    }
}

/// Reads version 1 of a stored `Game`, which has `moves` in place of a history. Returns it with the
/// length of its text. `not_a_record` is the error for any other text.
fn earlier_game(
    text: &[u8],
    line: u64,
    not_a_record: &serde_json::Error,
) -> Result<(Record, usize), RecordError> {
    let mut games = serde_json::Deserializer::from_slice(text).into_iter::<Game>();
    let why = match games.next() {
        Some(Ok(game)) => return Ok((Record { line, ..Record::of(&game)? }, games.byte_offset())),
        Some(Err(why)) if memchr::memmem::find(text, b"\"history\"").is_none() => why.to_string(),
        _ => not_a_record.to_string(),
    };
    // serde_json was given only this line, so its "line 1" would mislead.
    let why = why.replace("line 1 column", "column");
    Err(RecordError::new(line, say!("{why}", "omok의 JSON 기보가 아닙니다: {why}")))
}

fn record(stored: Stored, line: u64) -> Result<Record, RecordError> {
    if stored.version != VERSION {
        return Err(RecordError::found(
            line,
            stored.version.to_string(),
            say!("the version 1", "버전 1이"),
        ));
    }
    let mut record = Record { line, events: stored.history, ..Record::default() };
    record.set_size(stored.size, stored.size, line)?;
    record.name_rule(&stored.rule_name.unwrap_or_default());
    match stored.rule {
        Some(rule) if record.rule_name.is_none() && record.opening().is_some() => {
            record.set_rule(rule)
        }
        rule => record.rule = rule,
    }
    record.result = record.end().map(Recorded::by);
    record.set_player(Color::Black, &stored.black.unwrap_or_default());
    record.set_player(Color::White, &stored.white.unwrap_or_default());
    if let Some(name) = stored.result {
        let unknown = || {
            RecordError::found(
                line,
                &name,
                say!("black, white or draw", "black, white, draw 중 하나가"),
            )
        };
        record.result = Some(Recorded::named(&name).ok_or_else(unknown)?);
    }
    record.check_length(line).map(|()| record)
}

pub(crate) fn write(record: &Record, history: History) -> Written {
    let [black, white] = record.players.clone();
    let stored = Stored {
        version: VERSION,
        size: history.size,
        rule: record.rule,
        rule_name: record.rule_name.clone(),
        black,
        white,
        result: record.result.map(|result| result.name().into()),
        history: history.events,
    };
    let text = serde_json::to_string(&stored).expect("plain data can be written to memory");
    Written::new(text + "\n", record, &[])
}

use omok::Rule;
use omok_records::{Reader, Record};

pub fn records(name: &str, text: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    let records = Reader::new(text.as_ref(), name).unwrap().records();
    records.map(|record| record.map_err(|error| error.to_string())).collect()
}

/// Each game in a few words: rule, size, moves, recorded result, outcome, problems.
pub fn audit(name: &str, text: impl AsRef<[u8]>, rule: Option<Rule>) -> Vec<String> {
    let describe = |record: Record| {
        let replay = record.replay(rule, None).unwrap();
        let game = replay.game();
        let mut words = vec![
            game.rule().to_string(),
            game.board().size().to_string(),
            record.moves().to_string(),
        ];
        words.extend(record.result().map(|result| format!("says-{}", result.name())));
        words.extend(replay.outcome().map(|outcome| outcome.name().into()));
        words.extend(
            replay.winner().zip(replay.deciding_move()).map(|(color, at)| format!("{color}@{at}")),
        );
        words.extend(
            replay
                .problems()
                .iter()
                .map(|problem| format!("{}@{}", problem.kind.name(), problem.at)),
        );
        words.join(" ")
    };
    records(name, text)
        .into_iter()
        .map(|record| record.map_or_else(|error| error, describe))
        .collect()
}

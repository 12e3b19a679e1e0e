//! Writes a game as one line.

use omok::{History, say};

use crate::{
    Omission, Record, RecordError, Recorded, Written,
    frame::ALPHABET,
    record::USUAL_SIZE,
    written::{cannot_hold, ends_off_the_board, moves_in_turn, too_far},
};

pub(crate) fn write(record: &Record, history: &History) -> Result<Written, RecordError> {
    let (size, moves) = (history.size, moves_in_turn(record, history)?);
    if size > ALPHABET {
        return Err(cannot_hold(
            record,
            say!("more columns than there are letters", "알파벳보다 많은 열이"),
        ));
    }
    // Very short games need a result in front to be read back. Lines of one move each would be read
    // as one game, and so would `black h8`. Dashes alone would be a title.
    let is_short = moves.len() == 1 || moves.iter().all(Option::is_none);
    let result = record.result.filter(|&result| moves.len() != 1 || result == Recorded::Draw);
    let mut words: Vec<String> = result
        .map(Recorded::name)
        .or(is_short.then_some("unknown"))
        .map(String::from)
        .into_iter()
        .collect();
    for point in moves {
        words.push(
            point
                .map_or(Some("--".into()), |point| point.to_notation(size))
                .ok_or_else(|| too_far(record))?,
        );
    }
    let lacks = [
        (Omission::Size, size != USUAL_SIZE),
        (Omission::Rule, record.rule.is_some() || record.rule_name.is_some()),
        (Omission::Players, record.players.iter().any(Option::is_some)),
        (Omission::Result, result != record.result),
        (Omission::End, ends_off_the_board(record)),
        (Omission::Opening, record.opening().is_some()),
    ];
    Ok(Written::new(words.join(" ") + "\n", record, &lacks))
}

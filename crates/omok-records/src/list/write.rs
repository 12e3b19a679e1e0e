//! Writes a game as one line, with `unknown` in front wherever a reader would doubt it without.

use omok::{History, say};

use super::{
    doubt, grammar,
    joins::{Candidate, Joins},
    read::read_line,
};
use crate::{
    Format, Omission, Options, Record, RecordError, Recorded, Written,
    frame::ALPHABET,
    record::USUAL_SIZE,
    written::{cannot_hold, ends_off_the_board, moves_in_turn, too_far},
};

const UNKNOWN: &str = "unknown";

/// Puts the texts of several games into one file, so that each is read back by itself. It is no
/// stable interface.
#[derive(Default)]
pub struct Concatenation {
    /// The latest lists, as a reader would hold them.
    joins: Joins,
}

impl Concatenation {
    /// Returns what to write for the next game, whose own text in this `format` is given.
    pub fn next(&mut self, format: Format, mut text: String) -> String {
        if format != Format::List {
            return text;
        }
        let front = |text: &str| grammar::only_result(text.split_whitespace().next()?);
        let read = |text: &str| Some(Candidate::alone(read_line(1, text).ok()?, front(text)));
        let mut next = read(&text);
        // A list does not keep its rule, so the reader may be given any.
        if next.as_ref().is_some_and(|next| self.joins.would_refuse(next)) {
            text = match front(&text) {
                None => format!("{UNKNOWN} {text}"),
                // An empty line shows that its `white` is a result, and does not name a side.
                Some(_) => format!("\n{text}"),
            };
            next = read(&text);
        }
        if let Some(next) = next {
            self.joins.add(next, &Options::default(), drop);
        }
        text
    }
}

pub(crate) fn write(record: &Record, history: &History) -> Result<Written, RecordError> {
    let (size, moves) = (history.size, moves_in_turn(record, history)?);
    if size > ALPHABET {
        return Err(cannot_hold(
            record,
            say!("more columns than there are letters", "알파벳보다 많은 열이"),
        ));
    }
    // Lines of one move each would be read as one game, even with `black` in front. Passes alone
    // would be no game.
    let is_in_doubt =
        moves.len() == 1 || moves.iter().all(Option::is_none) || doubt::may_be_separated(&moves);
    let result = record.result.filter(|&result| moves.len() != 1 || result == Recorded::Draw);
    let front = result.map(Recorded::name).or(is_in_doubt.then_some(UNKNOWN));
    let mut words: Vec<String> = front.map(String::from).into_iter().collect();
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

/// The tags are in brackets, so that a game's rule does not carry over to the next such list.
pub(crate) fn write_tagged(record: &Record, history: &History) -> Result<Written, RecordError> {
    let Written { text, mut left_out } = write(record, history)?;
    let rule = record.rule.map(|rule| format!("[Rule \"{rule}\"]\n"));
    left_out.retain(|&it| it != Omission::Size && (it != Omission::Rule || rule.is_none()));
    let text = format!("{}[Size \"{}\"]\n{text}", rule.unwrap_or_default(), history.size);
    Ok(Written { text, left_out })
}

//! The test of doubt. An undecided list with no result is answered only if nothing else could belong
//! to it. [`of`] looks at the list and the lines next to it, and `joins` at the lists after it.

use omok::{Color, Event, Point, say, words::Sentence};

use super::{
    gap::{Gap, Neighbor},
    moves::{Ending, MoveList, made},
    prose,
};
use crate::{Options, Record, RecordError, RecordErrorKind, Recorded};

/// No game is won in fewer moves.
pub(super) const SHORTEST_WIN: usize = 9;

/// What stands around a list.
pub(super) struct Surroundings<'a> {
    pub above: &'a Gap,
    pub below: &'a Gap,
    pub last_line: u64,
    /// Whether the list has a move a line.
    pub is_column: bool,
    /// Whether a `Result` tag belongs to the list, and whether that stands above it.
    pub has_result_tag: bool,
    pub has_result_above: bool,
}

/// Why a list cannot be answered, if it cannot. `record` has the moves of `list`.
pub(super) fn of(
    record: &Record,
    list: &MoveList,
    around: &Surroundings<'_>,
    options: &Options,
) -> Option<RecordError> {
    // A win proves that no move is missing from the end. It does not prove these.
    let fault = lost_start(record, list, around).or_else(|| dashes_as_separators(record, list));
    if fault.is_some() {
        return fault;
    }
    may_be_a_part(record, list, around, options).filter(|_| !record.is_decided(options))
}

/// Why something else could belong to a list, unless it is won.
fn may_be_a_part(
    record: &Record,
    list: &MoveList,
    around: &Surroundings<'_>,
    options: &Options,
) -> Option<RecordError> {
    if list.has_opening_bracket && !list.is_closed() {
        return Some(unpaired_bracket(around.last_line));
    } else if list.result.or(list.score).is_some() {
        // A result in front of the moves or a score after them shows where the game starts or ends.
        return None;
    } else if list.ending == Ending::MoveIsDue {
        return Some(cut_short(around.last_line));
    }
    // A tag shows neither, so it settles only the weaker grounds for doubt.
    let has_result_tag = around.has_result_tag && record.unknown_result.is_none();
    let weaker = match (has_result_tag, record.result) {
        (false, _) => {
            one_sides_stones(record, list, around).or_else(|| moves_next_to_it(record, around))
        }
        (true, Some(Recorded::Win(_))) => one_sides_stones(record, list, around),
        (true, _) => None,
    };
    weaker.or_else(|| moves_that_would_win(record, around, options))
}

/// A list that closes a bracket which it has not opened has lost its start. So may a list right under
/// a line that is broken off, and a column right under a line such as `hh` or `h8 hmm`. The colours
/// would then be the wrong way round.
fn lost_start(record: &Record, list: &MoveList, around: &Surroundings<'_>) -> Option<RecordError> {
    if list.ending == Ending::ClosingBracket && !list.has_opening_bracket {
        return Some(unpaired_bracket(record.line));
    }
    let above = around.above.last.as_ref().filter(|above| above.touches)?;
    let is_unnumbered_column = around.is_column && list.numbers.is_empty();
    let may_be_first_move = above.prose.is_scrap || above.prose.starts_with_move;
    let may_be_start = above.prose.is_broken_off || is_unnumbered_column && may_be_first_move;
    (may_be_start && list.result.is_none()).then(|| mistyped_move(above))
}

/// In `a1 -- h8 -- a3 -- i8 …` the dashes more likely part the moves than that White always passes.
fn dashes_as_separators(record: &Record, list: &MoveList) -> Option<RecordError> {
    let points = || record.events.iter().map(|made| made.point()).collect::<Vec<_>>();
    let is_in_doubt =
        list.spellings.dashes > 0 && list.result.is_none() && may_be_separated(&points());
    is_in_doubt.then(|| {
        let cause = say!(
            "-- stands between all the moves, and may part them or be White's passes; take the dashes out, or put a result such as unknown in front",
            "모든 수 사이에 --가 있어 구분 기호인지 백이 쉰 것인지 알 수 없습니다. 구분 기호라면 지우고, 아니면 맨 앞에 unknown 같은 결과를 적으세요"
        );
        ambiguous(record.line, cause)
    })
}

/// Whether a pass stands between every two stones, and those are enough for a won game.
pub(super) fn may_be_separated(moves: &[Option<Point>]) -> bool {
    moves.iter().flatten().count() >= SHORTEST_WIN
        && moves.iter().skip(1).step_by(2).all(Option::is_none)
}

/// Its label or heading may name a side, or its capitals may stand for one.
fn one_sides_stones(
    record: &Record,
    list: &MoveList,
    around: &Surroundings<'_>,
) -> Option<RecordError> {
    let heading = around.above.last.as_ref().filter(|it| it.prose.names_a_side);
    let label = list.label.as_ref().filter(|label| !prose::is_plain_label(label));
    if let Some(label) = label.or(heading.map(|it| &it.prose.start)) {
        let cause = say!(
            "nobody has won, and under {label:?} these may be one side's stones; list both sides' moves in the order of play, or put a result such as unknown in front of them",
            "승자가 없고, {label:?} 다음의 수들은 한쪽의 돌만일 수 있습니다. 양쪽의 수를 둔 순서대로 적거나, 수순 맨 앞에 unknown 같은 결과를 적으세요"
        );
        return Some(ambiguous(record.line, cause));
    }
    // One capital may be there only because a sentence starts with it.
    (2..list.spellings.named).contains(&list.spellings.capitals).then(|| {
        let cause = say!(
            "the moves have both capitals and small letters, which may stand for colours; write them all alike, in the order of play",
            "대문자와 소문자가 섞여 있어 색을 뜻하는 것일 수 있습니다. 둔 순서대로, 한 가지로 적으세요"
        );
        ambiguous(record.line, cause)
    })
}

/// A line next to it holds a point, or may be a mistyped move of its column. A few digits right
/// under it may be the end of its last move, where a terminal has wrapped the line.
fn moves_next_to_it(record: &Record, around: &Surroundings<'_>) -> Option<RecordError> {
    let [above, below] = [&around.above.last, &around.below.first].map(Option::as_deref);
    let mut neighbors = above.into_iter().chain(below);
    if let Some(line) = neighbors.clone().find(|it| it.prose.holds_point).map(|it| it.prose.line) {
        return Some(in_doubt_with(record.line, line));
    }
    let is_rest_of_move = |it: &&Neighbor| {
        it.touches && it.prose.is_scrap && it.prose.start.starts_with(|c: char| c.is_ascii_digit())
    };
    let mistyped = neighbors.find(|it| around.is_column && it.prose.is_scrap);
    mistyped.or(below.filter(is_rest_of_move)).map(mistyped_move)
}

/// The moves that a line above or below it names, as `First: h8` does, would make it a won game.
fn moves_that_would_win(
    record: &Record,
    around: &Surroundings<'_>,
    options: &Options,
) -> Option<RecordError> {
    let wins = |start: &[Event], rest: &[Event]| {
        in_turn(record, start.iter().chain(rest)).is_decided(options)
    };
    let above = around.above.named_moves.iter().find(|(_, moves)| wins(moves, &record.events));
    let below = || around.below.named_moves.iter().find(|(_, moves)| wins(&record.events, moves));
    above.or_else(below).map(|(line, _)| in_doubt_with(record.line, *line))
}

/// A game of these `moves`, with colours in turn, and with the rule, size and frame of the `model`.
pub(super) fn in_turn<'a>(model: &Record, moves: impl Iterator<Item = &'a Event>) -> Record {
    let colors = Color::ALL.into_iter().cycle();
    let events = colors.zip(moves).map(|(color, event)| made(color, event.point())).collect();
    Record { events, rule: model.rule, size: model.size, frame: model.frame, ..Record::default() }
}

pub(super) fn ambiguous(line: u64, cause: Sentence) -> RecordError {
    RecordError::new(line, cause).of(RecordErrorKind::Ambiguous)
}

fn in_doubt_with(line: u64, other: u64) -> RecordError {
    let cause = say!(
        "nobody has won, and line {other} holds a point that may be a part of this game; join the lines, or put a result such as unknown in front of the list",
        "승자가 없고, {other}번째 줄에 이 대국의 일부일 수 있는 자리가 적혀 있습니다. 한 줄로 잇거나, 수순 맨 앞에 unknown 같은 결과를 적으세요"
    );
    ambiguous(line, cause)
}

fn mistyped_move(neighbor: &Neighbor) -> RecordError {
    let expected = say!(
        "a move such as h8 or 7,7, as in the list next to it; if it is none, put # in front of it",
        "옆의 수순처럼 h8이나 7,7 같은 수(수가 아니라면 앞에 #)가"
    );
    RecordError::found(neighbor.prose.line, &neighbor.prose.start, expected)
}

fn unpaired_bracket(line: u64) -> RecordError {
    let cause = say!(
        "a bracket has no partner, so a part of the game may be lost",
        "괄호의 짝이 맞지 않습니다. 대국의 일부가 빠졌을 수 있습니다"
    );
    RecordError::new(line, cause).of(RecordErrorKind::CutShort)
}

fn cut_short(line: u64) -> RecordError {
    let cause = say!(
        "the game is cut short: nobody has won, and its last line says that it goes on; if it is whole, take off the comma or other mark at its end",
        "대국이 중간에 끊겼습니다. 승자가 없는데 마지막 줄이 다음 줄로 이어집니다. 이것이 전부라면 끝의 쉼표 같은 기호를 지우세요"
    );
    RecordError::new(line, cause).of(RecordErrorKind::CutShort)
}

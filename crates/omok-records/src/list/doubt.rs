//! The test of doubt. An undecided list with no result is answered only if nothing else could belong
//! to it. [`of`] looks at the list and the lines next to it, and [`Joins`] at the lists after it.

use omok::{Color, Event, Point, say, words::Sentence};

use super::{
    gap::{Gap, Neighbor},
    moves::{Ending, MoveList},
    prose,
    read::made,
};
use crate::{Options, Record, RecordError, RecordErrorKind, Recorded, error::Weight, frame::Frame};

/// No game is won in fewer moves.
const SHORTEST_WIN: usize = 9;

/// What stands around a list.
pub(super) struct Surroundings<'a> {
    pub above: &'a Gap,
    pub below: &'a Gap,
    pub last_line: u64,
    /// Whether the list has a move a line.
    pub is_column: bool,
    /// Whether a `Result` tag above or below the list belongs to it.
    pub has_result_above: bool,
    pub has_result_below: bool,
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
    let has_result =
        list.result.or(list.score).is_some() || around.has_result_above || around.has_result_below;
    let doubt = cut_short(list, around, has_result).or_else(|| match has_result {
        true => None,
        false => one_sides_stones(record, list, around)
            .or_else(|| moves_next_to_it(record, around))
            .or_else(|| moves_in_a_tag(record, around, options)),
    });
    doubt.filter(|_| !record.is_decided(options))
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

/// The list says that it goes on, and does not.
fn cut_short(list: &MoveList, around: &Surroundings<'_>, has_result: bool) -> Option<RecordError> {
    if list.has_opening_bracket && !list.is_closed() {
        return Some(unpaired_bracket(around.last_line));
    }
    (list.ending == Ending::MoveIsDue && !has_result).then(|| {
        let cause = say!(
            "the game is cut short: nobody has won, and its last line says that it goes on; if it is whole, take off the comma or other mark at its end",
            "대국이 중간에 끊겼습니다. 승자가 없는데 마지막 줄이 다음 줄로 이어집니다. 이것이 전부라면 끝의 쉼표 같은 기호를 지우세요"
        );
        RecordError::new(around.last_line, cause).of(RecordErrorKind::CutShort)
    })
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
        // `steps = [(0, 1), (1, 0), (1, 1)]` is more likely a line of a program.
        let weight = if has_only_steps(record) { Weight::Faint } else { Weight::Plain };
        return Some(ambiguous(record.line, cause).weighing(weight));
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

fn has_only_steps(record: &Record) -> bool {
    let is_step = |number: u8| (-1..=1).contains(&number.cast_signed());
    let mut points = record.events.iter().filter_map(|made| made.point());
    !record.frame.has_letters() && points.all(|at| is_step(at.row) && is_step(at.col))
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

/// The moves of a tag above or below it, such as `First: h8`, would make it a won game.
fn moves_in_a_tag(
    record: &Record,
    around: &Surroundings<'_>,
    options: &Options,
) -> Option<RecordError> {
    let (above, below) = (&around.above.moves_in_tag, &around.below.moves_in_tag);
    if above.is_empty() && below.is_empty() {
        return None;
    }
    let joined = [[above, &record.events], [&record.events, below]];
    let wins =
        |parts: [&Vec<Event>; 2]| in_turn(record, parts.into_iter().flatten()).is_decided(options);
    joined.into_iter().any(wins).then(|| {
        let cause = say!(
            "nobody has won, but with the moves in a tag beside it the game is won; join them, or put a result such as unknown in front of the list",
            "승자가 없지만, 옆의 태그에 적힌 수를 이으면 승부가 납니다. 한 줄로 잇거나, 수순 맨 앞에 unknown 같은 결과를 적으세요"
        );
        ambiguous(record.line, cause)
    })
}

/// A list that may be a part of one game with the lists beside it.
pub(super) struct Candidate {
    record: Record,
    fault: Option<RecordError>,
    /// A result in front of it or above it shows that a game starts here.
    starts_a_game: bool,
    /// A result after it, or one that names no winner, shows that a game ends here.
    ends_a_game: bool,
    /// An empty line or a title stands above it.
    is_set_apart: bool,
}

impl Candidate {
    pub fn new(
        record: Record,
        fault: Option<RecordError>,
        list: &MoveList,
        around: &Surroundings<'_>,
    ) -> Self {
        let starts_a_game = list.result.is_some() || around.has_result_above;
        let names_a_winner = matches!(record.result, Some(Recorded::Win(_)));
        let has_result_after = list.score.is_some() || around.has_result_below;
        let Gap { empty_lines, has_comment, .. } = *around.above;
        Self {
            record,
            fault,
            starts_a_game,
            ends_a_game: has_result_after || starts_a_game && !names_a_winner,
            is_set_apart: empty_lines > 0 || has_comment || around.above.has_text(),
        }
    }

    /// A line of its own right under the one before. `has_result` says that one is in front of it.
    pub fn alone(record: Record, has_result: bool) -> Self {
        let ends_a_game = has_result && !matches!(record.result, Some(Recorded::Win(_)));
        Self { record, fault: None, starts_a_game: has_result, ends_a_game, is_set_apart: false }
    }

    fn into_game(self) -> Result<Record, RecordError> {
        self.fault.map_or(Ok(self.record), Err)
    }
}

/// Holds the latest lists back for as long as they may be parts of one game. Such parts share no
/// point, so the lines of an archive or a book seldom wait.
#[derive(Default)]
pub(super) struct Joins {
    parts: Vec<Candidate>,
}

impl Joins {
    /// Takes the next list, and gives the games that can no longer change to `release`.
    pub fn add(
        &mut self,
        next: Candidate,
        options: &Options,
        mut release: impl FnMut(Result<Record, RecordError>),
    ) {
        let others = self.first_joinable(&next);
        self.parts.drain(..others).for_each(|part| release(part.into_game()));
        if let Some(first) = self.first_part_of_win(&next, options) {
            let error = one_game_or_two(self.parts[first].record.line, next.record.line);
            self.parts.truncate(first);
            self.release_all(&mut release);
            return release(Err(error));
        }
        let has_stone = next.record.events.iter().any(|made| made.point().is_some());
        let may_go_on = has_stone && !next.ends_a_game;
        self.parts.push(next);
        if !may_go_on {
            self.release_all(release);
        }
    }

    pub fn release_all(&mut self, mut release: impl FnMut(Result<Record, RecordError>)) {
        self.parts.drain(..).for_each(|part| release(part.into_game()));
    }

    /// Whether the `next` list would be refused with some before it.
    pub fn would_refuse(&self, next: &Candidate, options: &Options) -> bool {
        self.first_part_of_win(next, options).is_some()
    }

    /// The index of the first part from which on all can be in one game with the `next`.
    fn first_joinable(&self, next: &Candidate) -> usize {
        let is_other_game = |part: &Candidate| {
            next.starts_a_game
                || part.record.frame.has_letters() != next.record.frame.has_letters()
                || shares_a_point(&part.record.events, &next.record.events)
        };
        self.parts.iter().rposition(is_other_game).map_or(0, |last| last + 1)
    }

    /// The index of a part from which on the lists make a won game with the `next`.
    fn first_part_of_win(&self, next: &Candidate, options: &Options) -> Option<usize> {
        let joinable = self.first_joinable(next)..self.parts.len();
        let last = joinable.clone().next_back()?;
        let is_won_by_itself = next.record.is_decided(options);
        if is_won_by_itself && next.is_set_apart {
            return None;
        }
        let mut firsts = joinable.filter(|&it| !(is_won_by_itself && self.parts[it].starts_a_game));
        let first = firsts.find(|&first| wins_end_to_end(&self.parts[first..], next, options));
        let are_sides = !is_won_by_itself && wins_as_sides(&self.parts[last], next, options);
        first.or(are_sides.then_some(last))
    }
}

/// Whether the `parts` and then the `last` are a game that is won in the last. If the first part has
/// a result, as the start of a wrapped line of an archive does, that must name the same winner.
fn wins_end_to_end(parts: &[Candidate], last: &Candidate, options: &Options) -> bool {
    let earlier_moves: usize = parts.iter().map(|part| part.record.events.len()).sum();
    if earlier_moves + last.record.events.len() < SHORTEST_WIN {
        return false;
    }
    let records = || parts.iter().chain([last]).map(|part| &part.record);
    let mut whole = in_turn(&parts[0].record, records().flat_map(|record| &record.events));
    if records().any(|record| record.frame == Frame::Centre) {
        whole.frame = Frame::Centre;
    }
    let Some(replay) = whole.try_out(options) else { return false };
    let agrees = |winner| parts[0].record.result.is_none_or(|it| it == Recorded::Win(winner));
    replay.played() > earlier_moves && replay.winner().is_some_and(agrees)
}

/// Whether two undecided lists are a won game if they are Black's stones and White's.
fn wins_as_sides(black: &Candidate, white: &Candidate, options: &Options) -> bool {
    let (blacks, whites) = (&black.record.events, &white.record.events);
    let take_turns = blacks.len() == whites.len() || blacks.len() == whites.len() + 1;
    if !take_turns || black.starts_a_game || blacks.len() + whites.len() < SHORTEST_WIN {
        return false;
    }
    let rounds = blacks.iter().enumerate().map(|(round, made)| [Some(made), whites.get(round)]);
    in_turn(&black.record, rounds.flatten().flatten()).is_decided(options)
        && !black.record.is_decided(options)
}

/// A game of these `moves`, with colours in turn, and with the rule, size and frame of the `model`.
fn in_turn<'a>(model: &Record, moves: impl Iterator<Item = &'a Event>) -> Record {
    let colors = Color::ALL.into_iter().cycle();
    let events = colors.zip(moves).map(|(color, event)| made(color, event.point())).collect();
    Record { events, rule: model.rule, size: model.size, frame: model.frame, ..Record::default() }
}

fn shares_a_point(one: &[Event], other: &[Event]) -> bool {
    // Most games of an archive start at the centre, which settles it at once.
    let first_point = |moves: &[Event]| moves.first().and_then(|made| made.point());
    if first_point(one).is_some() && first_point(one) == first_point(other) {
        return true;
    }
    // Points that differ by 32 share a bit. One of them is off the board in any case.
    let bit = |at: Point| (usize::from(at.row % 32), 1u32 << (at.col % 32));
    let mut rows = [0; 32];
    for (row, bit) in one.iter().filter_map(|made| made.point()).map(bit) {
        rows[row] |= bit;
    }
    other.iter().filter_map(|made| made.point()).map(bit).any(|(row, bit)| rows[row] & bit != 0)
}

fn ambiguous(line: u64, cause: Sentence) -> RecordError {
    RecordError::new(line, cause).of(RecordErrorKind::Ambiguous)
}

fn in_doubt_with(line: u64, other: u64) -> RecordError {
    let cause = say!(
        "nobody has won, and line {other} holds a point that may be a part of this game; join the lines, or put a result such as unknown in front of the list",
        "승자가 없고, {other}번째 줄에 이 대국의 일부일 수 있는 자리가 적혀 있습니다. 한 줄로 잇거나, 수순 맨 앞에 unknown 같은 결과를 적으세요"
    );
    ambiguous(line, cause)
}

fn one_game_or_two(first: u64, last: u64) -> RecordError {
    let cause = say!(
        "the lists from here to line {last} make a won game together; if they are one, join them in the order of play, and if not, put a result such as unknown in front of each",
        "여기부터 {last}번째 줄까지의 수순을 합치면 승부가 납니다. 한 대국이면 둔 순서대로 한 줄에 적고, 아니면 각각 맨 앞에 unknown 같은 결과를 적으세요"
    );
    ambiguous(first, cause)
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

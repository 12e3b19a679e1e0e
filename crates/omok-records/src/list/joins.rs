//! The part of the test of doubt that looks at several lists: together they must make no won game.

use omok::{Color, Event, Point, Rule, say};

use super::{
    doubt::{SHORTEST_WIN, Surroundings, ambiguous, in_turn},
    gap::Gap,
    moves::{Claim, Ending, MoveList},
    prose::is_plain_label,
};
use crate::{Options, Record, RecordError, Recorded, frame::Frame};

/// A list that may be a part of one game with the lists beside it.
pub(super) struct Candidate {
    record: Record,
    fault: Option<RecordError>,
    /// The result in front of its moves.
    front: Option<Claim>,
    /// A result in front of it or above it shows that a game starts here.
    starts_a_game: bool,
    has_score: bool,
    /// An empty line or a title stands above it, or it has a start of its own.
    is_set_apart: bool,
}

impl Candidate {
    pub fn new(
        record: Record,
        fault: Option<RecordError>,
        list: &MoveList,
        around: &Surroundings<'_>,
    ) -> Self {
        let Gap { empty_lines, has_comment, .. } = *around.above;
        let has_title = around.above.has_text() || has_own_start(list);
        Self {
            record,
            fault,
            front: list.result,
            starts_a_game: list.result.is_some() || around.has_result_above,
            has_score: list.score.is_some(),
            is_set_apart: empty_lines > 0 || has_comment || has_title,
        }
    }

    /// A line of its own right under the one before, with this result in `front`.
    pub fn alone(record: Record, front: Option<Claim>) -> Self {
        let starts_a_game = front.is_some();
        Self { record, fault: None, front, starts_a_game, has_score: false, is_set_apart: false }
    }

    /// Whether a later list could be the rest of this one. A score ends a game, and so does a result
    /// in front that names no winner.
    fn may_go_on(&self) -> bool {
        let has_stone = self.record.events.iter().any(|made| made.point().is_some());
        let may_be_won = Color::ALL.into_iter().any(|color| self.may_be_won_by(color));
        has_stone && may_be_won && !self.has_score
    }

    fn may_be_won_by(&self, color: Color) -> bool {
        self.front.is_none_or(|claim| claim == Claim::Known(Recorded::Win(color)))
    }

    fn into_game(self) -> Result<Record, RecordError> {
        self.fault.map_or(Ok(self.record), Err)
    }
}

/// Whether a list starts as a game does: with a label such as `Game 2`, or else with a bracket, a
/// number or a link.
fn has_own_start(list: &MoveList) -> bool {
    match &list.label {
        Some(label) => is_plain_label(label) && label.ends_with(char::is_numeric),
        None => {
            list.has_opening_bracket
                || list.numbers.first().is_some_and(|number| number.value == 1)
                || list.ending == Ending::EndOfLink
        }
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
        if let Some(first) = self.first_part_of_win(others, &next, options) {
            let error = one_game_or_two(self.parts[first].record.line, next.record.line);
            self.parts.truncate(first);
            self.release_all(&mut release);
            return release(Err(error));
        }
        self.parts.drain(..others).for_each(|part| release(part.into_game()));
        let may_go_on = next.may_go_on();
        self.parts.push(next);
        if !may_go_on {
            self.release_all(release);
        }
    }

    pub fn release_all(&mut self, mut release: impl FnMut(Result<Record, RecordError>)) {
        self.parts.drain(..).for_each(|part| release(part.into_game()));
    }

    /// Whether the `next` list would be refused with some before it, under any rule.
    pub fn would_refuse(&self, next: &Candidate) -> bool {
        let first_joinable = self.first_joinable(next);
        Rule::ALL.iter().any(|&rule| {
            let options = Options { rule: Some(rule), ..Options::default() };
            self.first_part_of_win(first_joinable, next, &options).is_some()
        })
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
    fn first_part_of_win(
        &self,
        first_joinable: usize,
        next: &Candidate,
        options: &Options,
    ) -> Option<usize> {
        let last = self.parts.len().checked_sub(1)?;
        if wins_as_sides(&self.parts[last], next, options) {
            return Some(last);
        }
        let joinable = first_joinable..self.parts.len();
        let is_won_by_itself = !joinable.is_empty() && next.record.is_decided(options);
        // A won game is one of its own if it is set apart, or if the line above has its own result.
        let is_apart_from = |first: usize| next.is_set_apart || self.parts[first].front.is_some();
        let mut firsts = joinable.filter(|&first| !(is_won_by_itself && is_apart_from(first)));
        firsts.find(|&first| wins_end_to_end(&self.parts[first..], next, options))
    }
}

/// Whether the `parts` and then the `last` are a game that is won by its last move. Where the `last`
/// is not set apart, it may be a wrapped line, and any of its moves may win. If the first part has
/// a result in front, as the start of a wrapped line of an archive does, that must name the same winner.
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
    let agrees = |winner| parts[0].may_be_won_by(winner);
    let fewest_played = if last.is_set_apart { whole.events.len() } else { earlier_moves + 1 };
    replay.played() >= fewest_played && replay.winner().is_some_and(agrees)
}

/// Whether two undecided lists are a game that is won by its last move, if they are Black's stones
/// and White's. Then `black` and `white` in front of two touching lines are no results.
fn wins_as_sides(black: &Candidate, white: &Candidate, options: &Options) -> bool {
    let (blacks, whites) = (&black.record.events, &white.record.events);
    let take_turns = blacks.len() == whites.len() || blacks.len() == whites.len() + 1;
    let may_be_sides = match (black.front, white.front) {
        (None, None) => !white.starts_a_game,
        _ => {
            black.may_be_won_by(Color::Black)
                && white.may_be_won_by(Color::White)
                && !white.is_set_apart
        }
    };
    if !take_turns || !may_be_sides || shares_a_point(blacks, whites) {
        return false;
    }
    let rounds = blacks.iter().enumerate().map(|(round, made)| [Some(made), whites.get(round)]);
    let whole = in_turn(&black.record, rounds.flatten().flatten());
    whole.try_out(options).is_some_and(|it| it.deciding_move() == Some(whole.events.len()))
        && !black.record.is_decided(options)
        && !white.record.is_decided(options)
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

fn one_game_or_two(first: u64, last: u64) -> RecordError {
    let cause = say!(
        "the lists from here to line {last} make a won game together; if they are one, join them in the order of play, and if not, put a result such as unknown in front of each",
        "여기부터 {last}번째 줄까지의 수순을 합치면 승부가 납니다. 한 대국이면 둔 순서대로 한 줄에 적고, 아니면 각각 맨 앞에 unknown 같은 결과를 적으세요"
    );
    ambiguous(first, cause)
}

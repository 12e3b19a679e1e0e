//! Decides whether a list goes on in the next line.

use super::{
    gap::Gap,
    moves::{Ending, MoveList},
    tags::Tag,
};

/// A list that may go on.
pub(super) struct Draft {
    pub list: MoveList,
    pub first_line: u64,
    pub last_line: u64,
    pub layout: Layout,
    /// The gap above it, and the tags that were there.
    pub above: Gap,
    pub tags: Vec<Tag>,
    /// It is over the limit, and has been refused. Its further lines are dropped.
    pub is_refused: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// One line with one move.
    OneMove,
    /// A move a line, with so many empty lines between any two.
    Column {
        empty_lines: usize,
    },
    Other,
}

impl Draft {
    /// Whether the list goes on in the `next` line of moves, which comes after the `gap`.
    pub fn goes_on(&self, gap: &Gap, next: &MoveList) -> bool {
        let list = &self.list;
        // Such a line is `]` or `1-0`.
        let is_only_its_end = next.moves.is_empty() && next.is_closed();
        let has_sign = list.ending == Ending::MoveIsDue
            || list.has_opening_bracket
            || has_next_number(list, next)
            || self.has_a_move_a_line(gap, next)
            || is_only_its_end;
        has_sign && !list.is_closed() && !gap.has_text() && !starts_a_game(list, next)
    }

    /// A column may be double-spaced. A wider gap than its first parts two games.
    fn has_a_move_a_line(&self, gap: &Gap, next: &MoveList) -> bool {
        let is_spaced_alike = match self.layout {
            Layout::OneMove => true,
            Layout::Column { empty_lines } => gap.empty_lines <= empty_lines,
            Layout::Other => false,
        };
        is_spaced_alike && next.moves.len() == 1 && next.numbers.is_empty()
    }

    pub fn append(&mut self, number: u64, next: MoveList, empty_lines: usize) {
        self.layout = match (self.layout, next.moves.len()) {
            (layout, 0) => layout,
            (_, 1) if self.list.moves.is_empty() => Layout::OneMove,
            (Layout::OneMove, 1) => Layout::Column { empty_lines },
            (layout, 1) => layout,
            _ => Layout::Other,
        };
        self.last_line = number;
        if self.is_refused {
            self.list.moves.clear();
            self.list.numbers.clear();
            self.list.colors.clear();
        }
        self.list.append(next);
    }
}

/// Whether `next` has the next number, or the rest of a numbered round. A wrong number goes on too,
/// so that the whole game is refused for it.
fn has_next_number(list: &MoveList, next: &MoveList) -> bool {
    const MOVES_A_ROUND: usize = 2;
    let Some(last) = list.numbers.last() else { return false };
    let room = MOVES_A_ROUND.checked_sub(list.moves.len() - last.moves_before);
    room.is_some_and(|room| match next.numbers.first() {
        Some(number) => number.value > 1 && number.moves_before <= room,
        None => next.moves.len() <= room,
    })
}

/// Whether `next` has a label, a result in front or a bracket of its own.
fn starts_a_game(list: &MoveList, next: &MoveList) -> bool {
    next.label.is_some()
        || next.result.is_some() && next.leading_color().is_none()
        || next.has_opening_bracket && !list.moves.is_empty()
}

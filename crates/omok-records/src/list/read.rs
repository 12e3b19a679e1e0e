//! Makes a record of a whole list.

use std::mem;

use omok::{Color, Event, Point, say};

use super::{
    grammar,
    line::no_move,
    moves::{Claim, ColorWord, MoveList, SHORTEST_GAME, made},
    plain,
    tags::Tag,
};
use crate::{
    Origin, Record, RecordError, Recorded,
    frame::{Frame, fit},
};

/// Reads moves that another format holds as a list on one line.
pub(crate) fn read_line(line: u64, text: &str) -> Result<Record, RecordError> {
    let list = plain::read(text.as_bytes()).map_or_else(|| grammar::list(text, line), Ok);
    let mut list = list.map_err(|fault| no_move(line, fault))?;
    let (record, fault) = record(&mut list, line, [].iter(), None);
    record.check_length(line)?;
    fault.map_or(Ok(record), Err)
}

/// Takes the moves out of a list that starts on `line`, and makes a record of them. If the list has
/// a fault, that comes with the record, since its moves may still be a part of another list's game.
pub(super) fn record<'a>(
    list: &mut MoveList,
    line: u64,
    mut tags: impl Iterator<Item = &'a Tag>,
    origin: Option<Origin>,
) -> (Record, Option<RecordError>) {
    let swap = swap(list);
    if let Some(color) = list.leading_color().filter(|_| !list.colors.is_empty()) {
        list.colors.insert(0, ColorWord { color, moves_before: 0, numbers_before: 0 });
        list.result = None;
    }
    let result = [list.result, list.score].into_iter().flatten().find_map(Claim::recorded);
    let numbering = check_numbering(list, swap);
    let events = mem::take(&mut list.moves);
    let mut record =
        Record { line, result, events, had_details: list.has_remark, ..Record::default() };
    let placing = place(&mut record, list, origin);
    let tagging = tags.try_for_each(|tag| tag.apply(&mut record));
    let coloring = match swap {
        Some(swap) => {
            take_swap(&mut record, swap);
            Ok(())
        }
        None => take_colors(&mut record, &list.colors),
    };
    (record, numbering.and(placing).and(tagging).and(coloring).err())
}

/// Says where the record's points are counted from. Without an `origin`, pairs count from the centre
/// if any is negative, and else from 0.
fn place(record: &mut Record, list: &MoveList, origin: Option<Origin>) -> Result<(), RecordError> {
    record.frame = Frame::Letters;
    if list.spellings.pairs == 0 {
        return Ok(());
    } else if list.spellings.named > 0 {
        let cause = say!(
            "the game has both letters and pairs of numbers",
            "한 대국에 알파벳 좌표와 숫자 쌍이 섞여 있습니다"
        );
        return Err(RecordError::new(record.line, cause));
    }
    let mut points = record.events.iter().filter_map(|event| event.point());
    let has_negative = points.any(|at| at.row.cast_signed() < 0 || at.col.cast_signed() < 0);
    let first = match origin.unwrap_or(if has_negative { Origin::Center } else { Origin::Zero }) {
        Origin::Center => {
            record.frame = Frame::Centre;
            return Ok(());
        }
        Origin::Zero => 0,
        Origin::One => 1,
    };
    record.frame = Frame::TopLeft;
    let from_zero = |number: u8| fit(i64::from(number.cast_signed()) - first);
    for event in &mut record.events {
        if let Event::Play { at, .. } = event {
            *at = Point::new(from_zero(at.row), from_zero(at.col));
        }
    }
    Ok(())
}

/// Gives each move the colour that is written before it, if the list has any.
fn take_colors(record: &mut Record, colors: &[ColorWord]) -> Result<(), RecordError> {
    if colors.is_empty() {
        return Ok(());
    } else if !colors.iter().map(|word| word.moves_before).eq(0..record.events.len()) {
        let cause = say!(
            "expected a result before all the moves, or one colour before each",
            "결과는 수순 맨 앞에 적고, 색은 적으려면 모든 수 앞에 하나씩 적어야 합니다"
        );
        return Err(RecordError::new(record.line, cause));
    }
    for (event, word) in record.events.iter_mut().zip(colors) {
        *event = made(word.color, event.point());
    }
    Ok(())
}

/// PlayOK's swap, as in `1. h8 h7 2. g8 white 3. -- f8`: one colour among numbered moves, which a
/// player has chosen after three stones or five.
fn swap(list: &MoveList) -> Option<ColorWord> {
    let [word] = list.colors[..] else { return None };
    let stones = list.moves[..word.moves_before].iter().filter_map(|made| made.point()).count();
    (word.numbers_before > 0 && matches!(stones, 3 | 5)).then_some(word)
}

/// Takes out the passes on both sides of a swap, which only keep each seat in its column. The
/// players and the result name the seats, and are turned into colours.
fn take_swap(record: &mut Record, swap: ColorWord) {
    let is_beside_swap =
        |index: usize| index + 1 == swap.moves_before || index == swap.moves_before;
    for (index, event) in mem::take(&mut record.events).into_iter().enumerate() {
        if event.point().is_some() || !is_beside_swap(index) {
            record.events.push(made(record.next_color(), event.point()));
        }
    }
    record.had_details = true;
    let seat_that_chose = Color::ALL[swap.moves_before % 2];
    if swap.color != seat_that_chose {
        record.players.reverse();
        if let Some(Recorded::Win(seat)) = record.result {
            record.result = Some(Recorded::Win(!seat));
        }
    }
}

/// Checks that the numbers count the moves or the rounds from 1, so that none is lost. One number
/// in front of a whole game may be the game's own.
fn check_numbering(list: &MoveList, swap: Option<ColorWord>) -> Result<(), RecordError> {
    if let [only] = &list.numbers[..]
        && only.moves_before == 0
        && list.moves.len() >= SHORTEST_GAME
    {
        return Ok(());
    }
    let moves_a_number = list.numbers.get(1).map_or(1, |second| second.moves_before.clamp(1, 2));
    for (index, number) in list.numbers.iter().enumerate() {
        // The word of a swap takes the place of a move.
        let swaps_before = usize::from(swap.is_some_and(|swap| index >= swap.numbers_before));
        if number.value != index + 1 || number.moves_before + swaps_before != index * moves_a_number
        {
            let expected = say!(
                "a move such as h8, or the number that is next in the count",
                "h8 같은 수나, 차례에 맞는 번호가"
            );
            return Err(RecordError::found(number.line, number.value.to_string(), expected));
        }
    }
    Ok(())
}

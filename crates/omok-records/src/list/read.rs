//! Makes a record of one game's lines.

use omok::{Color, Event, Point, say, words::Sentence};

use super::{
    line::Line,
    word::{SHORTEST_GAME, Word},
};
use crate::{
    Origin, Record, RecordError, Recorded,
    frame::{Frame, fit},
};

/// A word, and the number of its line.
pub(super) type Placed = (u64, Word);

/// Reads moves that another format holds as a list on one line.
pub(crate) fn read_line(number: u64, text: &[u8]) -> Result<Record, RecordError> {
    let words = Line::new(number, text).words.into_iter().map(|word| (number, word));
    read(&words.collect::<Vec<_>>(), None)
}

/// Makes a record of a game's words. Without an `origin`, pairs count from the centre if any is
/// negative, and else from 0.
pub(super) fn read(mut words: &[Placed], origin: Option<Origin>) -> Result<Record, RecordError> {
    let mut record = Record::default();
    if let Some((line, Word::Other(text))) = words.iter().find(|(_, word)| word.is_other()) {
        let expected =
            say!("a move such as h8, or -- for a pass", "h8 같은 수나, 한 수 쉼을 뜻하는 --가");
        return Err(RecordError::found(*line, text, expected));
    }
    // A colour in front is the winner, unless it is one of many that tag the moves.
    let is_long_tag = |(_, word): &Placed| matches!(word, Word::Result(_));
    if let [(_, Word::Result(result)), rest @ ..] = words
        && !rest.iter().any(is_long_tag)
    {
        (record.result, words) = (*result, rest);
    }
    if let [rest @ .., (_, Word::Score(result))] = words {
        (record.result, words) = (record.result.or(Some(*result)), rest);
    }
    check_numbering(words)?;
    check_letter_case(words)?;
    let any = |is_wanted: fn(&Word) -> bool| words.iter().any(|(_, word)| is_wanted(word));
    let is_tagged = any(|word| matches!(word, Word::Tag(_) | Word::Result(_)));
    let has_negative = any(|word| matches!(word, Word::Pair(..0, _) | Word::Pair(_, ..0)));
    let origin = origin.unwrap_or(if has_negative { Origin::Center } else { Origin::Zero });
    record.frame = match origin {
        _ if any(Word::is_named) || !any(Word::is_stone) => Frame::Letters,
        Origin::Center => Frame::Centre,
        Origin::Zero | Origin::One => Frame::TopLeft,
    };
    let place = |number: i8| match origin {
        Origin::Center => number.cast_unsigned(),
        Origin::Zero => fit(number.into()),
        Origin::One => fit(i64::from(number) - 1),
    };
    let (mut tag, mut has_ended) = (None, false);
    for (line, word) in words {
        let point = match *word {
            Word::Number { .. } => continue,
            Word::End => {
                has_ended = true;
                continue;
            }
            Word::Aside => {
                let cause = say!(
                    "some moves are in brackets and some are not; if those are a remark, put it after #",
                    "괄호 안의 수와 밖의 수가 섞여 있습니다. 괄호 안이 설명이라면 # 뒤에 적으세요"
                );
                return Err(RecordError::new(*line, cause));
            }
            _ if has_ended => {
                return Err(RecordError::new(
                    *line,
                    say!(
                        "moves follow a list that has closed; put each game on a line of its own",
                        "닫힌 목록 뒤에 수가 더 있습니다. 대국은 한 줄에 하나씩 적으세요"
                    ),
                ));
            }
            Word::Tag(color) | Word::Result(Some(Recorded::Win(color))) if tag.is_none() => {
                tag = Some((*line, color));
                continue;
            }
            Word::Named { at, .. } => Some(at),
            Word::Pair(..) if record.frame == Frame::Letters => {
                return Err(RecordError::new(
                    *line,
                    say!(
                        "the game has both letters and pairs of numbers",
                        "한 대국에 알파벳 좌표와 숫자 쌍이 섞여 있습니다"
                    ),
                ));
            }
            Word::Pair(row, col) => Some(Point::new(place(row), place(col))),
            Word::Pass => None,
            _ => return Err(RecordError::new(*line, untagged())),
        };
        let color: Color = match tag.take() {
            Some((_, color)) => color,
            None if is_tagged => return Err(RecordError::new(*line, untagged())),
            None => record.next_color(),
        };
        record.push(point.map_or(Event::Pass { color }, |at| Event::Play { color, at }), *line)?;
    }
    tag.map_or(Ok(record), |(line, _)| Err(RecordError::new(line, untagged())))
}

fn untagged() -> Sentence {
    say!(
        "expected a result before all the moves, or one colour before each",
        "결과는 수순 맨 앞에 적고, 색은 적으려면 모든 수 앞에 하나씩 적어야 합니다"
    )
}

/// Refuses moves in mixed letter case. Some programs list a position's stones with capitals for one
/// colour, and those are not in the order of play.
fn check_letter_case(words: &[Placed]) -> Result<(), RecordError> {
    let cases = words.iter().filter_map(|(line, word)| match word {
        Word::Named { is_capital, .. } => Some((*line, *is_capital)),
        _ => None,
    });
    // The first letter may be a capital only because a sentence starts there.
    let cases: Vec<_> = cases.skip(1).collect();
    let cause = || {
        say!(
            "the moves have both capitals and small letters, which may stand for colours; write them all alike, in the order of play",
            "대문자와 소문자가 섞여 있어 색을 뜻하는 것일 수 있습니다. 둔 순서대로, 한 가지로 적으세요"
        )
    };
    let odd = cases.windows(3).find(|three| three[0].1 != three[2].1);
    odd.map_or(Ok(()), |three| Err(RecordError::new(three[2].0, cause())))
}

/// Checks the numbers among the moves. They must count the moves or the rounds, or one in front may
/// number the game. Any other is a move with a typo, such as `19` for `l9`, or shows that a move is
/// missing.
fn check_numbering(words: &[Placed]) -> Result<(), RecordError> {
    let (mut moves, mut numbers) = (0, Vec::new());
    for (line, word) in words {
        match *word {
            Word::Number { value, is_marked } => numbers.push((*line, value, is_marked, moves)),
            _ => moves += usize::from(word.is_move()),
        }
    }
    let Some(&(_, first, is_marked, _)) = numbers.first() else { return Ok(()) };
    let moves_a_number = numbers.get(1).map_or(1, |&(.., moves_before)| moves_before.clamp(1, 2));
    let is_in_step = |index: usize, value: usize, moves_before: usize| {
        value.checked_sub(first) == Some(index)
            && moves_before == index * moves_a_number
            && moves_before < moves
            && (first <= 1 || is_marked && numbers.len() == 1 && moves >= SHORTEST_GAME)
    };
    match numbers
        .iter()
        .enumerate()
        .find(|&(index, &(_, value, _, before))| !is_in_step(index, value, before))
    {
        None => Ok(()),
        Some((_, (line, value, ..))) => Err(RecordError::found(
            *line,
            value.to_string(),
            say!(
                "a move such as h8, or the number that is next in the count",
                "h8 같은 수나, 차례에 맞는 번호가"
            ),
        )),
    }
}

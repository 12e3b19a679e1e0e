//! The fast path: one line such as `black h8 i9 j10` or `h8i9j10`, as large archives have them.

use std::ops::RangeInclusive;

use omok::{Color, Event, Point};

use crate::{Record, Recorded, frame::Frame, record::MOST_EVENTS};

const RESULTS: [(&str, Option<Recorded>); 4] = [
    ("black", Some(Recorded::Win(Color::Black))),
    ("white", Some(Recorded::Win(Color::White))),
    ("draw", Some(Recorded::Draw)),
    ("unknown", None),
];
/// The bit in which an ASCII small letter differs from its capital.
const LOWER_CASE: u8 = 0x20;

pub(super) fn without_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word.as_bytes()).then_some(rest)
}

/// The result that a text starts with, and the rest.
pub(super) fn after_result(text: &[u8]) -> Option<(Option<Recorded>, &[u8])> {
    RESULTS.iter().find_map(|&(word, result)| Some((result, without_word(text, word)?)))
}

/// The game on a line, and whether a result is in front of it. `None` unless the line has nothing but
/// that, plain moves in one letter case, and spaces or commas between them.
pub(super) fn read(text: &[u8]) -> Option<(Record, bool)> {
    let head = after_result(text);
    let (result, moves) = head.unwrap_or((None, text));
    let mut rest = moves.trim_ascii();
    let has = |letters: RangeInclusive<u8>| {
        rest.iter().fold(false, |any, byte| any | letters.contains(byte))
    };
    // If these are the only letters, the line may be a board's row of numbered stones, such as
    // `B1 W2`.
    let is_no_stone =
        |byte: &u8| byte.is_ascii_alphabetic() && !b"bwxo".contains(&(byte | LOWER_CASE));
    if !matches!(rest, [letter, b'0'..=b'9', .., b'0'..=b'9'] if letter.is_ascii_alphabetic())
        || rest.len() > 2 * MOST_EVENTS
        || !rest.iter().any(is_no_stone)
        || has(b'A'..=b'Z') && has(b'a'..=b'z')
    {
        return None;
    }
    let mut record = Record { result, frame: Frame::Letters, ..Record::default() };
    record.events.reserve_exact(rest.len() / 2);
    loop {
        rest = match common_moves(rest, &mut record.events) {
            [] => return (record.events.len() > 1).then_some((record, head.is_some())),
            [b',', b',', ..] => return None,
            [b' ' | b'\t' | b',' | b';', rest @ ..] => rest,
            [b'-', b'-', rest @ ..] => {
                record.events.push(Event::Pass { color: record.next_color() });
                rest
            }
            // The last move is too near the end for the four bytes that `common_moves` looks at.
            last @ ([_, _] | [_, _, _]) => {
                let mut padded = [b'\n'; 4];
                padded[..last.len()].copy_from_slice(last);
                let is_move = common_moves(&padded, &mut record.events).len() == 4 - last.len();
                is_move.then_some(&[])?
            }
            _ => return None,
        };
    }
}

/// Reads moves such as `h8`, `h10` and `h10 ` for as long as they come, and returns the rest. The
/// number of digits is as good as random, so it is dealt with by arithmetic: an `if` there would be
/// mispredicted for many moves.
fn common_moves<'a>(text: &'a [u8], events: &mut Vec<Event>) -> &'a [u8] {
    let mut at = 0;
    while let Some(&[letter, first, second, third]) = text[at..].first_chunk() {
        let [tens, ones, more] = [first, second, third].map(|byte| byte.wrapping_sub(b'0'));
        let two = ones < 10;
        if !letter.is_ascii_alphabetic() | (tens > 9) | (two & (more < 10)) {
            break;
        }
        let number = std::hint::select_unpredictable(two, (tens * 10).wrapping_add(ones), tens);
        let point = Point::new(number, omok::notation::column(letter));
        events.push(Event::Play { color: Color::ALL[events.len() % 2], at: point });
        at += 2 + usize::from(two | (second == b' ')) + usize::from(two & (third == b' '));
    }
    &text[at..]
}

#[test]
fn ordinary_lines_take_the_fast_path() {
    for line in ["black h8 i10 j9 -- b1", "H8I10J9A15B11", "h8, i9, j9, k9, l9 "] {
        assert_eq!(read(line.as_bytes()).unwrap().0.moves(), 5);
    }
}

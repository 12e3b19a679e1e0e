//! The grammar's fast path: one line such as `black h8 i9 j10` or `h8i9j10`, as large archives have
//! them. A test holds it to the grammar.

use std::{hint::select_unpredictable, mem};

use omok::{Color, Event, Point};

use super::{
    grammar,
    moves::{MoveCounts, MoveList},
};
use crate::record::MOST_EVENTS;

/// The bit in which an ASCII small letter differs from its capital.
const LOWER_CASE: u8 = 0x20;

/// The list on a line. `None` unless the line has nothing but a result in front, plain moves in one
/// letter case, and spaces or commas between them.
#[inline]
pub(super) fn read(text: &[u8]) -> Option<MoveList> {
    let (result, moves) = match text {
        [_, b'0'..=b'9', ..] => (None, text),
        _ => {
            let (word, moves) = text.split_at(text.iter().position(|it| b" ,\t".contains(it))?);
            (Some(grammar::only_result(str::from_utf8(word).ok()?)?), &moves[1..])
        }
    };
    let mut rest = moves.trim_ascii();
    // Digits, spaces and commas have the bit of small letters too, so most lines need one quick pass.
    let has_capital = rest.iter().fold(LOWER_CASE, |all, byte| all & byte) == 0
        && rest.iter().any(u8::is_ascii_uppercase);
    let has_small_letter = || rest.iter().fold(false, |any, byte| any | byte.is_ascii_lowercase());
    if !matches!(rest, [letter, b'0'..=b'9', .., b'0'..=b'9'] if letter.is_ascii_alphabetic())
        || rest.len() > 2 * MOST_EVENTS
        || has_capital && has_small_letter()
    {
        return None;
    }
    let mut list =
        MoveList { result, moves: Vec::with_capacity(rest.len() / 2), ..MoveList::default() };
    let mut dashes = 0;
    while !rest.is_empty() {
        rest = match common_moves(rest, &mut list.moves) {
            [] => &[],
            [b',', b' ', rest @ ..] | [b',' | b'\t', rest @ ..] if starts_with_move(rest) => rest,
            [b'-', b'-', b' ', rest @ ..] => {
                list.push(None);
                dashes += 1;
                rest
            }
            // The last move is too near the end for the four bytes that `common_moves` looks at.
            last @ ([_, _] | [_, _, _]) => {
                let mut padded = [b'\n'; 4];
                padded[..last.len()].copy_from_slice(last);
                let is_move = common_moves(&padded, &mut list.moves).len() == 4 - last.len();
                is_move.then_some(&[])?
            }
            _ => return None,
        };
    }
    let named = list.moves.len() - dashes;
    let capitals = if has_capital { named } else { 0 };
    list.spellings = MoveCounts { named, capitals, pairs: 0, dashes };
    Some(list)
}

fn starts_with_move(text: &[u8]) -> bool {
    text.first().is_some_and(u8::is_ascii_alphabetic)
}

/// Reads moves such as `h8`, `h10` and `h10 ` for as long as they come, and returns the rest. The
/// number of digits is as good as random, so it is dealt with without a branch: an `if` there would be
/// mispredicted for many moves.
fn common_moves<'a>(mut text: &'a [u8], events: &mut Vec<Event>) -> &'a [u8] {
    // A local vector keeps its length in a register.
    let mut moves = mem::take(events);
    let mut color = Color::ALL[moves.len() % 2];
    while let Some(&[letter, first, second, third]) = text.first_chunk() {
        let [tens, ones, more] = [first, second, third].map(|byte| byte.wrapping_sub(b'0'));
        if !letter.is_ascii_alphabetic() || tens > 9 || ones.max(more) < 10 {
            break;
        }
        let has_two_digits = ones < 10;
        let number = select_unpredictable(has_two_digits, (tens * 10).wrapping_add(ones), tens);
        let next = select_unpredictable(has_two_digits, third, second);
        moves.push(Event::Play { color, at: Point::new(number, omok::notation::column(letter)) });
        color = !color;
        text = &text[2 + usize::from(has_two_digits) + usize::from(next == b' ')..];
    }
    *events = moves;
    text
}

#[test]
fn ordinary_lines_take_the_fast_path() {
    for line in ["black h8 i10 j9 -- b1", "H8I10J9A15B11", "h8, i9, j9, k9, l9 "] {
        assert_eq!(read(line.as_bytes()).unwrap().moves.len(), 5);
    }
}

#[test]
fn the_fast_path_agrees_with_the_grammar() {
    let pieces =
        ["h8", "b12", "w1", "I9", "a264", " ", " ", ",", "\t", "--", "-", ">", "7", "draw"];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut taken = 0;
    for _ in 0..200_000 {
        let line: String = (0..rng.usize(..8)).map(|_| rng.choice(pieces).unwrap()).collect();
        if let Some(list) = read(line.as_bytes()) {
            assert_eq!(grammar::list(&line, 1), Ok(list), "{line:?}");
            taken += 1;
        }
    }
    assert!(taken > 1000);
}

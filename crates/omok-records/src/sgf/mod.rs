//! SGF. `scan` cuts it into tokens, this file follows a game's main line, and `properties` says what
//! those mean.

mod actions;
mod points;
mod properties;
mod scan;
mod write;

use std::io::Read;

use omok::{say, stream::Lines};

use crate::{Options, Record, RecordError, RecordErrorKind};
use properties::Draft;
use scan::{Scanner, Token, first_node};
pub use write::Notes;
pub(crate) use write::write;

/// The fewest cells that a board has. Most of them are no letters, which tells a board's row from
/// SGF.
const SMALLEST_BOARD: usize = 25;

pub(crate) fn starts_tree(text: &[u8]) -> bool {
    first_node(text).is_some()
}

/// Where a tree starts in the next line. After other text, it must start with a property. A move
/// outside any tree is an error, and so is a tree that cannot be told apart from the data around it.
pub(crate) fn tree_in_line(lines: &mut Lines<dyn Read + '_>) -> Result<Option<usize>, RecordError> {
    let is_open = lines.line().is_some_and(|line| line.text.trim_ascii() == b"(");
    if is_open && has_node_next(lines) {
        return Ok(memchr::memchr(b'(', lines.unread()));
    }
    let Some(line) = lines.line().filter(|line| !line.text.starts_with(b"#")) else {
        return Ok(None);
    };
    let text = line.text;
    let is_tree = |&at: &usize| match first_node(&text[at..]) {
        Some([b'A'..=b'Z', b'[', ..] | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..]) => true,
        node => node.is_some() && text[..at].trim_ascii().is_empty(),
    };
    let is_prose = |before: &[u8]| {
        let marks =
            before.iter().filter(|byte| byte.is_ascii_punctuation() || byte.is_ascii_digit());
        !before.starts_with(b"{") && marks.count() < SMALLEST_BOARD
    };
    let is_move = |node: &[u8]| {
        let [b';', color, b'[', col, row, b']'] = *node else { return false };
        b"BbWw".contains(&color) && col.is_ascii_alphabetic() && row.is_ascii_alphabetic()
    };
    let at = match memchr::memchr_iter(b'(', text).find(is_tree) {
        Some(at) if is_prose(&text[..at]) => return Ok(Some(at)),
        tree => tree.or_else(|| text.windows(6).position(is_move)),
    };
    at.map_or(Ok(None), |at| {
        let expected =
            say!("a line that starts a game with \"(;\"", "\"(;\"로 대국을 시작하는 줄이");
        Err(RecordError::found(line.number, &text[at..], expected))
    })
}

/// Whether the first line after the next that is not empty starts with a node.
fn has_node_next(lines: &mut Lines<dyn Read + '_>) -> bool {
    const MOST_EMPTY_LINES: u64 = 100;
    let first_byte = |count| Some(lines.later_line(count)?.text.trim_ascii().first().copied());
    (1..=MOST_EMPTY_LINES + 1).map_while(first_byte).flatten().next() == Some(b';')
}

/// Reads the tree that starts at the next byte. It reads to the tree's end even past a fault, so that
/// the next game starts in its place.
pub(crate) fn read(
    lines: &mut Lines<dyn Read + '_>,
    options: &Options,
) -> Result<Record, RecordError> {
    let (first_line, mut scanner) = (lines.number, Scanner::new(lines));
    scanner.source.take_byte();
    let (mut draft, mut fault, mut depth) = (Draft::new(first_line), None, 1u64);
    // The main line takes the first branch of every fork, so it ends at the first closing
    // parenthesis.
    let mut on_main_line = true;
    while depth > 0 {
        let token = scanner.next();
        let line = scanner.line;
        match token {
            Token::End => {
                let why = say!(
                    "game is cut short, expected \")\" at its end",
                    "대국이 중간에 끊겼습니다. 끝에 \")\"가 있어야 합니다"
                );
                return Err(fault
                    .unwrap_or(RecordError::new(first_line, why).of(RecordErrorKind::CutShort)));
            }
            Token::Open => depth += 1,
            Token::Close => (depth, on_main_line) = (depth - 1, false),
            _ if !on_main_line => draft.record.had_details = true,
            _ if fault.is_some() => {}
            Token::Node => {}
            Token::Property if options.is_decoded && scanner.name == b"CA" => {}
            Token::Property => {
                fault = draft.add(&scanner.name, scanner.values(), line).err();
                scanner.is_two_byte = draft.is_two_byte();
            }
            Token::Stray(text) => {
                fault = Some(RecordError::found(
                    line,
                    text,
                    say!("a property such as B[hh]", "B[hh] 같은 속성이"),
                ))
            }
            Token::TooLarge => {
                fault = Some(
                    RecordError::new(
                        line,
                        say!(
                            "property is over the limit of 1 MiB",
                            "속성이 한도인 1 MiB를 넘습니다"
                        ),
                    )
                    .of(RecordErrorKind::OverLimit),
                )
            }
        }
    }
    // White space after the tree is skipped, so that the next tree is found without reading the
    // rest of its line.
    scanner.skip_to(|ahead| !ahead.first().is_some_and(u8::is_ascii_whitespace));
    fault.map_or_else(|| draft.finish(), Err)
}

//! Any bytes read alike whole and a few at a time, and whatever is read can be written and read again.
#![no_main]

use std::io::{self, Read};

use omok::{Board, Color, Diagram, Reader, Rule, Spellings};

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(29).read(buffer)
    }
}

/// The boards, and whether an error ended them.
fn read(source: impl Read, spellings: &Spellings) -> (Vec<Board>, bool) {
    let results: Vec<_> = Reader::new(source).with_spellings(spellings.clone()).collect();
    let refused = results.last().is_some_and(Result::is_err);
    (results.into_iter().flatten().collect(), refused)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut spellings = Spellings::default();
    if bytes.len().is_multiple_of(4) {
        for (text, stone) in [("*", None), ("o", Some(Color::Black)), ("-1", Some(Color::White))] {
            spellings.add(text, stone).unwrap();
        }
    }
    let (boards, refused) = read(bytes, &spellings);
    let (trickled, trickle_refused) = read(Trickle(bytes), &spellings);
    // A board that arrives by itself is answered before the damage after it has come.
    assert!(trickled.starts_with(&boards) && (refused || trickled.len() == boards.len()));
    assert_eq!(refused, trickle_refused);
    for board in boards.into_iter().take(2) {
        for text in [board.to_string(), Diagram::new(&board, Rule::Renju).to_string()] {
            assert_eq!(text.parse::<Board>().unwrap(), board);
        }
    }
});

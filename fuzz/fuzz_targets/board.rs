//! Any bytes read alike whole and a few at a time, and whatever is read can be written and read again.
#![no_main]

use std::io::{self, Read};

use omok::{Board, Diagram, Reader, Rule};

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(29).read(buffer)
    }
}

fn read(source: impl Read) -> Vec<Result<Board, String>> {
    Reader::new(source).map(|board| board.map_err(|error| error.to_string())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let boards = read(bytes);
    assert_eq!(boards, read(Trickle(bytes)));
    for board in boards.into_iter().flatten().take(2) {
        for text in [board.to_string(), Diagram::new(&board, Rule::Renju).to_string()] {
            assert_eq!(text.parse::<Board>().unwrap(), board);
        }
    }
});

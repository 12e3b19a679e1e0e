//! Checks that a test file has a task's exact form.

use std::iter::Peekable;

use omok::{
    Board, Point, say,
    words::{self, Sentence},
};

use crate::Task;

/// Where and why a file is no test for the task.
#[derive(Debug, PartialEq, Eq)]
pub struct Invalid {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1.
    pub column: usize,
    /// What was found and what was expected.
    pub why: Sentence,
}

/// Checks that a file has the task's exact form, and that each board keeps the task's promise. A line may
/// end in LF or CRLF, with or without a space before it. With `letters`, a point is named as players
/// do. Hardly any bytes are read past the first fault.
///
/// # Errors
/// The first thing that is otherwise.
pub fn validate(task: Task, bytes: impl Iterator<Item = u8>, letters: bool) -> Result<(), Invalid> {
    let mut text = Text { bytes: bytes.peekable(), line: 1, column: 1 };
    let count = if task.has_cases { text.count()? } else { 1 };
    for _ in 0..count {
        let first_line = text.line;
        if let Some((point, why)) = broken_promise(task, &text.board(task.size)?, letters) {
            let (row, col) = (usize::from(point.row), usize::from(point.col));
            return Err(Invalid { line: first_line + row, column: 2 * col + 1, why });
        }
    }
    if text.bytes.peek().is_some() {
        let lines = text.line - 1;
        return Err(text.unexpected(say!(
            "the end of the file after {lines} lines",
            "{lines}줄 뒤의 파일 끝이"
        )));
    }
    Ok(())
}

/// Where and why a board is not valid for the task.
fn broken_promise(task: Task, board: &Board, letters: bool) -> Option<(Point, Sentence)> {
    let name = |point, language| words::point(point, letters.then_some(task.size), language);
    if !task.asks_for_fouls() {
        let [first, second, ..] = board.fives(task.rule)[..] else { return None };
        let why = Sentence::new(|language| {
            let [first, second] = [first, second].map(|five| name(five.from(), language));
            say!(
                language,
                "found fives from {first} and from {second}, expected at most one",
                "{first}과 {second}에서 5목이 시작합니다. 5목은 하나까지만 있을 수 있습니다"
            )
        });
        Some((second.from(), why))
    } else if let Some(run) = task.long_runs(board).first() {
        let why = Sentence::new(|language| {
            let from = name(run.from(), language);
            say!(
                language,
                "found five or more in a row from {from}, expected none",
                "{from}에서 돌이 다섯 개 이상 이어집니다. 그런 줄이 없어야 합니다"
            )
        });
        Some((run.from(), why))
    } else {
        let point = task.disputed_point(board)?;
        let why = Sentence::new(|language| {
            let point = name(point, language);
            say!(
                language,
                "the ruling on {point} involves a three whose completing stone also makes a five, on which good programs disagree",
                "{point}의 판정에는 열린 4를 만드는 수가 5목도 만드는 3이 얽혀 있습니다. 이런 3은 프로그램마다 다르게 봅니다"
            )
        });
        Some((point, why))
    }
}

/// What is left of a file, and the place of its next byte.
struct Text<Bytes: Iterator<Item = u8>> {
    bytes: Peekable<Bytes>,
    line: usize,
    column: usize,
}

impl<Bytes: Iterator<Item = u8>> Text<Bytes> {
    /// Takes the next byte, if it is one of these.
    fn take(&mut self, wanted: &[u8]) -> Option<u8> {
        self.bytes.next_if(|byte| wanted.contains(byte)).inspect(|_| self.column += 1)
    }

    /// Reads the line that says how many boards follow.
    fn count(&mut self) -> Result<usize, Invalid> {
        let Some(first) = self.take(b"123456789") else {
            return Err(
                self.unexpected(say!("the number of boards, 1 or more", "판의 개수(1 이상)가"))
            );
        };
        let mut count = usize::from(first - b'0');
        while let Some(digit) = self.take(b"0123456789") {
            count = count.saturating_mul(10).saturating_add((digit - b'0').into());
        }
        self.end_of_line(|| {
            say!("a newline after the number of boards", "판의 개수 뒤의 줄바꿈이")
        })?;
        Ok(count)
    }

    fn board(&mut self, size: u8) -> Result<Board, Invalid> {
        let mut cells = Vec::new();
        for _ in 0..size {
            for col in 0..size {
                if col > 0 && self.take(b" ").is_none() {
                    return Err(self.unexpected(say!(
                        "a space and then the next of {size} numbers",
                        "공백과 {size}개 중 다음 수가"
                    )));
                }
                let Some(digit) = self.take(b"012") else {
                    return Err(self.unexpected(say!(
                        "0, 1 or 2 ({size} lines of {size})",
                        "0, 1, 2 중 하나({size}개씩 {size}줄)가"
                    )));
                };
                cells.push(digit - b'0');
            }
            self.end_of_line(|| {
                say!("a newline after {size} numbers", "{size}개의 수 뒤의 줄바꿈이")
            })?;
        }
        Ok(Board::from_cells(&cells).expect("a task's size is that of a board"))
    }

    fn end_of_line(&mut self, expected: impl Fn() -> Sentence) -> Result<(), Invalid> {
        let taken: Vec<_> = [self.take(b" "), self.take(b"\r")].into_iter().flatten().collect();
        if self.take(b"\n").is_none() {
            return Err(self.unexpected_from(&taken, expected()));
        }
        (self.line, self.column) = (self.line + 1, 1);
        Ok(())
    }

    /// The error for text that is not what was `expected`. The Korean of `expected` must end in its
    /// subject particle.
    fn unexpected(&mut self, expected: Sentence) -> Invalid {
        self.unexpected_from(&[], expected)
    }

    /// The same, where that text begins with bytes that are already `taken`.
    fn unexpected_from(&mut self, taken: &[u8], expected: Sentence) -> Invalid {
        let rest = taken.iter().copied().chain(self.bytes.by_ref());
        let next_bytes: Vec<_> = rest.take(char::MAX.len_utf8()).collect();
        let why = Sentence::new(|language| {
            let found = match String::from_utf8_lossy(&next_bytes).chars().next() {
                Some(found) => format!("{found:?}"),
                None => say!(language, "the end of the file", "파일의 끝"),
            };
            let expected = expected.get(language);
            say!(
                language,
                "found {found}, expected {expected}",
                "{found}: 이 자리에는 {expected} 와야 합니다"
            )
        });
        Invalid { line: self.line, column: self.column - taken.len(), why }
    }
}

//! Checks that a test file has the problem's exact form.

use omok::{
    Board, Rule, say,
    words::{self, Sentence},
};

/// Where and why a file is no test for the problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Invalid {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1.
    pub column: usize,
    /// What was found and what was expected.
    pub why: Sentence,
}

/// Checks that a file has the problem's exact form and at most one five. A line may end in LF or
/// CRLF, with or without a space before it. With `letters`, a point is named as players do.
///
/// # Errors
/// The first thing that is otherwise.
pub fn validate(text: &[u8], letters: bool) -> Result<(), Invalid> {
    let mut rest = text;
    let mut cells = Vec::new();
    for line in 1..=19 {
        for column in 1..=37 {
            match (rest.first(), column % 2) {
                (Some(digit @ b'0'..=b'2'), 1) => cells.push(digit - b'0'),
                (Some(b' '), 0) => {}
                (_, 1) => {
                    return Err(unexpected(
                        rest,
                        line,
                        column,
                        say!("0, 1 or 2 (19 lines of 19)", "0, 1, 2 중 하나(19개씩 19줄)가"),
                    ));
                }
                _ => {
                    return Err(unexpected(
                        rest,
                        line,
                        column,
                        say!("a space and then the next of 19 numbers", "공백과 19개 중 다음 수가"),
                    ));
                }
            }
            rest = &rest[1..];
        }
        let endings = ["\n", "\r\n", " \n", " \r\n"];
        let after = endings.iter().find_map(|ending| rest.strip_prefix(ending.as_bytes()));
        rest = after.ok_or_else(|| {
            unexpected(
                rest,
                line,
                38,
                say!("a newline after 19 numbers", "19개의 수 뒤의 줄바꿈이"),
            )
        })?;
    }
    if !rest.is_empty() {
        return Err(unexpected(
            rest,
            20,
            1,
            say!("the end of the file after 19 lines", "19줄 뒤의 파일 끝이"),
        ));
    }
    match Board::from_cells(&cells).map(|board| board.fives(Rule::Standard)).as_deref() {
        Ok([first, second, ..]) => Err(Invalid {
            line: usize::from(second.from().row) + 1,
            column: 2 * usize::from(second.from().col) + 1,
            why: Sentence::new(|language| {
                let [first, second] = [first, second]
                    .map(|five| words::point(five.from(), letters.then_some(19), language));
                say!(
                    language,
                    "found fives from {first} and from {second}, expected at most one",
                    "{first}과 {second}에서 5목이 시작합니다. 5목은 하나까지만 있을 수 있습니다"
                )
            }),
        }),
        _ => Ok(()),
    }
}

/// The error for text that is not what was `expected`. The Korean of `expected` must end in its
/// subject particle.
fn unexpected(rest: &[u8], line: usize, column: usize, expected: Sentence) -> Invalid {
    let why = Sentence::new(|language| {
        let found = match String::from_utf8_lossy(rest).chars().next() {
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
    Invalid { line, column, why }
}

//! What `.psq` and `.rec` share: a move a line, and a few lines after the moves.

use std::io::Read;

use omok::{Event, Point, say, stream::Lines};

use crate::{Record, RecordError, RecordErrorKind, frame::fit};

/// Piskvork's code for a time-out. Its others are 0 and below.
const TIME_OUT: &str = "15";
/// No name, move or code takes a longer line than this.
const LONGEST_LINE: usize = 1000;

/// A line's number and its text, trimmed.
pub(crate) type NumberedLine = (u64, String);

/// The line that comes `count` lines after the next. It stays there until it is skipped.
pub(crate) fn peek(lines: &mut Lines<dyn Read + '_>, count: u64) -> Option<NumberedLine> {
    let line = lines.later_line(count)?;
    let text = String::from_utf8_lossy(&line.text[..line.text.len().min(LONGEST_LINE)]);
    Some((line.number, text.trim().into()))
}

/// Parses `x,y` or `x,y,milliseconds`, counted from `origin`.
pub(crate) fn timed_point(line: &str, origin: i64) -> Option<(Point, Option<i64>)> {
    let mut numbers = line.split(',').map(|field| field.trim().parse::<i64>().ok());
    let [col, row] = [numbers.next()??, numbers.next()??].map(|at| fit(at.saturating_sub(origin)));
    match (numbers.next(), numbers.next()) {
        (time @ (None | Some(Some(_))), None) => Some((Point::new(row, col), time.flatten())),
        _ => None,
    }
}

/// Whether a line is `x,y,milliseconds`. A date has a larger number in front.
pub(crate) fn is_timed_move(line: &[u8]) -> bool {
    let point = str::from_utf8(line).ok().and_then(|line| timed_point(line, 0));
    matches!(point, Some((at, Some(_))) if at.row.max(at.col) < 100)
}

pub(crate) fn is_code(line: &str) -> bool {
    line.len() <= 3 && line.parse::<i32>().is_ok()
}

/// Whether the next line is a code that ends the game, and not the remains of a damaged move.
pub(crate) fn has_code(lines: &mut Lines<dyn Read + '_>) -> bool {
    let is_whole = lines.line().is_some_and(|line| !line.is_unfinished);
    peek(lines, 0).is_some_and(|(_, code)| {
        is_code(&code) && (code.starts_with(['0', '-']) || code == TIME_OUT && is_whole)
    })
}

/// Reads moves for as long as they come. Returns the third field of each, which is usually its
/// time.
pub(crate) fn read_moves(
    lines: &mut Lines<dyn Read + '_>,
    origin: i64,
    record: &mut Record,
) -> Result<Vec<i64>, RecordError> {
    let (mut times, mut had_time) = (Vec::new(), false);
    while let Some(line) = peek(lines, 0) {
        let is_last = lines.line().is_some_and(|line| line.is_unfinished);
        let Some((at, time)) = timed_point(&line.1, origin) else {
            if !line.1.is_empty() {
                break;
            }
            lines.skip_line();
            continue;
        };
        lines.skip_line();
        if had_time && time.is_none() && is_last {
            return Err(damaged(&line));
        }
        record.push(Event::Play { color: record.next_color(), at }, line.0)?;
        record.had_details |= time.is_some_and(|time| time != 0);
        had_time = time.is_some();
        times.extend(time);
    }
    Ok(times)
}

/// Passes over what is left of a damaged game's moves, so that they are not taken for another game.
pub(crate) fn skip_moves(lines: &mut Lines<dyn Read + '_>) {
    while peek(lines, 0).is_some_and(|(_, text)| text.is_empty() || timed_point(&text, 0).is_some())
    {
        lines.skip_line();
    }
}

pub(crate) fn damaged((number, line): &NumberedLine) -> RecordError {
    RecordError::found(
        *number,
        line,
        say!(
            "a move as x,y,milliseconds, or the names and code that end a game",
            "x,y,밀리초 꼴의 수나, 대국 끝의 이름과 코드가"
        ),
    )
}

/// The error for a game that has no winner and no code, at the line where that should be.
pub(crate) fn unended(lines: &mut Lines<dyn Read + '_>) -> RecordError {
    let cause = say!(
        "the game is cut short: nobody has won, and no code follows its moves; if it is whole, add a line with 0",
        "대국이 중간에 끊겼습니다. 승자가 없고 수순 뒤에 코드도 없습니다. 이것이 전부라면 0만 적은 줄을 더하세요"
    );
    let cut_short = RecordError::new(lines.number, cause).of(RecordErrorKind::CutShort);
    peek(lines, 0).map_or(cut_short, |line| damaged(&line))
}

//! Gomocup's `.psq` and `.rec`: a header, a move a line, and a trailer.

use omok::{Color, Point, Rule};

use crate::{
    Record, RecordError, Recorded,
    reader::lines,
    record::{Step, rule_named},
};

type Line = (u64, String);

fn text_lines(text: &[u8]) -> impl Iterator<Item = Line> {
    (1..).zip(lines(text).map(|line| String::from_utf8_lossy(line).trim().to_owned()))
}

/// `x,y` or `x,y,milliseconds`, counted from `origin`.
fn point(line: &str, origin: i64) -> Option<Point> {
    let mut numbers = line.split(',').map(|field| field.trim().parse::<i64>().ok());
    let (col, row) = (numbers.next()??, numbers.next()??);
    // No board has a point 255, so whatever does not fit stays off the board.
    let fit = |at: i64| u8::try_from(at.saturating_sub(origin)).unwrap_or(u8::MAX);
    matches!((numbers.next(), numbers.next()), (None | Some(Some(_)), None))
        .then(|| Point::new(fit(row), fit(col)))
}

/// The `digit,event` that ends the judge's trailer.
fn event(line: &str) -> Option<(&str, &str)> {
    let (digit, event) = line.split_once(',')?;
    (matches!(digit, "0" | "1" | "2") && event.starts_with(char::is_alphabetic))
        .then_some((digit, event))
}

fn is_code(line: &str) -> bool {
    line.parse::<i32>().is_ok()
}

/// Reads the moves, and returns the lines after them.
fn read_moves(
    lines: impl Iterator<Item = Line>,
    origin: i64,
    record: &mut Record,
) -> Result<Vec<Line>, RecordError> {
    let mut trailer: Vec<Line> = Vec::new();
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        match (point(&line, origin), trailer.first()) {
            (Some(point), None) => record.push(Step::Play(point), number)?,
            (None, _) if trailer.len() < 4 => trailer.push((number, line)),
            _ => return Err(damaged(&trailer[0])),
        }
    }
    Ok(trailer)
}

fn damaged((number, line): &Line) -> RecordError {
    RecordError::found(
        *number,
        line,
        "a move as x,y,milliseconds, or the names and code that end a game",
    )
}

pub(crate) fn is_psq(text: &[u8]) -> bool {
    text.trim_ascii_start().get(..9).is_some_and(|start| start.eq_ignore_ascii_case(b"piskvorky"))
}

pub(crate) fn is_rec(text: &[u8]) -> bool {
    text_lines(text).nth(2).is_some_and(|(_, line)| point(&line, 0).is_some())
}

pub(crate) fn read_psq(text: &[u8], file_name: &str) -> Result<Record, RecordError> {
    let mut lines = text_lines(text).skip_while(|(_, line)| line.is_empty());
    let (line, header) = lines.next().unwrap_or((1, String::new()));
    let mut record = Record { number: 1, line, ..Record::default() };
    let size = header.split([' ', '\t', ',']).find_map(|word| {
        let (width, height) = word.split_once(['x', 'X'])?;
        width.parse().ok().zip(height.parse().ok())
    });
    let (width, height) = size.ok_or_else(|| {
        RecordError::found(line, &header, "a header such as \"Piskvorky 15x15, 11:11, 0\"")
    })?;
    record.set_size(width, height, line)?;

    let mut trailer = read_moves(lines, 1, &mut record)?;
    let mut first = if header.ends_with('1') { Color::White } else { Color::Black };
    if let Some((digit, event)) = trailer.last().and_then(|(_, line)| event(line)) {
        // Gomocup plays caro under its rule 9.
        record.rule =
            rule_named(event).map(|rule| if rule == Rule::Caro { Rule::CaroExact } else { rule });
        record.result = result_in(file_name).or((digit == "0").then_some(Recorded::Draw));
        first = Color::Black;
        trailer.pop();
    }
    // A damaged last move must not pass for a name.
    let is_name =
        |line: &str| !line.starts_with(|c: char| c.is_ascii_digit()) || !line.contains(',');
    match &trailer[..] {
        [] => {}
        [(_, code)] if is_code(code) => {}
        [(_, one), (_, other), code @ ..]
            if is_name(one) && code.len() < 2 && code.iter().all(|(_, code)| is_code(code)) =>
        {
            record.set_player(first, one);
            record.set_player(!first, other);
        }
        [line, ..] => return Err(damaged(line)),
    }
    Ok(record)
}

/// The judge names a file `round_engine_engine_result.psq`. The trailer's digit is no colour.
fn result_in(file_name: &str) -> Option<Recorded> {
    let fields: Vec<_> = file_name.split('.').next()?.split('_').map(str::parse::<u32>).collect();
    match fields[..] {
        [Ok(_), Ok(_), Ok(_), Ok(0)] => Some(Recorded::Draw),
        [Ok(_), Ok(_), Ok(_), Ok(1)] => Some(Recorded::Win(Color::Black)),
        [Ok(_), Ok(_), Ok(_), Ok(2)] => Some(Recorded::Win(Color::White)),
        _ => None,
    }
}

pub(crate) fn read_rec(text: &[u8]) -> Result<Record, RecordError> {
    let mut record = Record { number: 1, line: 1, ..Record::default() };
    let mut lines = text_lines(text);
    for (number, color) in (1..).zip(Color::ALL) {
        match lines.next() {
            Some((_, name)) if point(&name, 0).is_none() => record.set_player(color, &name),
            line => {
                return Err(RecordError::found(
                    number,
                    line.unwrap_or_default().1,
                    "a player's name",
                ));
            }
        }
    }
    match &read_moves(lines, 0, &mut record)?[..] {
        [] => Ok(record),
        [(_, code)] if is_code(code) => Ok(record),
        [line, ..] => Err(damaged(line)),
    }
}

//! Gomocup's `.psq`: a header, a move a line counted from 1, and a trailer.

use std::io::Read;

use omok::{Color, History, Rule, say, stream::Lines};

use crate::{
    Omission, Options, Record, RecordError, Recorded, Written,
    gomocup::{
        NumberedLine, damaged, has_code, is_code, peek, read_moves, skip_moves, timed_point,
        unended,
    },
    json,
    list::TextLine,
    rif, sgf,
    written::{cannot_hold, ends_off_the_board, moves_in_turn},
};

/// The end of the last line of a game that omok wrote. In such a line the digit is the winner's
/// colour and `caro` means `caro`, unlike in Gomocup's.
const SIGNATURE: &str = " (written by omok)";
/// How many commas a header has. If it has more, moves have run on into it.
const HEADER_COMMAS: usize = 3;
/// The most lines after the moves: two names, a code and the line that Gomocup's judge adds.
const LONGEST_TRAILER: usize = 4;
/// Stands for a name or a rule that is not known.
const UNKNOWN: &str = "?";

pub(crate) fn is_header(line: &[u8]) -> bool {
    line.trim_ascii_start().get(..9).is_some_and(|start| start.eq_ignore_ascii_case(b"piskvorky"))
}

/// Whether a line is a header with another program's name in it. That is accepted only in a file
/// named `.psq`.
pub(crate) fn is_like_header(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    size_in(&line).is_some() && line.contains(':') && line.contains(',')
}

fn size_in(header: &str) -> Option<(u8, u8)> {
    header.split([' ', '\t', ',']).find_map(|word| {
        let (width, height) = word.split_once(['x', 'X'])?;
        width.parse().ok().zip(height.parse().ok())
    })
}

fn no_header((line, text): &NumberedLine) -> RecordError {
    let expected = say!(
        "a header such as \"Piskvorky 15x15, 11:11, 0\"",
        "\"Piskvorky 15x15, 11:11, 0\" 같은 머리글이"
    );
    RecordError::found(*line, text, expected)
}

/// Reads the game whose header is the next line.
pub(crate) fn read(
    lines: &mut Lines<dyn Read + '_>,
    file_name: &str,
    options: &Options,
) -> Result<Record, RecordError> {
    let header = peek(lines, 0).unwrap_or_default();
    lines.skip_line();
    read_after(&header, lines, file_name, options).inspect_err(|_| {
        skip_moves(lines);
        while let Some(last) = trailer(lines).into_iter().rfind(|line| is_part_of_game(&line.1)) {
            skip_through(lines, last.0);
            skip_moves(lines);
        }
    })
}

fn read_after(
    header: &NumberedLine,
    lines: &mut Lines<dyn Read + '_>,
    file_name: &str,
    options: &Options,
) -> Result<Record, RecordError> {
    let mut record = Record { line: header.0, ..Record::default() };
    let (width, height) = size_in(&header.1)
        .filter(|_| header.1.matches(',').count() <= HEADER_COMMAS)
        .ok_or_else(|| no_header(header))?;
    record.set_size(width, height, header.0)?;
    read_moves(lines, 1, &mut record)?;

    // The trailer has any of these, in this order: two names, a code, and the judge's line.
    let after = trailer(lines);
    let is_name = |(_, text): &NumberedLine| !is_part_of_game(text);
    let names = match &after[..] {
        [one, other] => Some([one, other]).filter(|_| is_name(one) && is_name(other)),
        [one, other, next, ..] => Some([one, other])
            .filter(|_| !is_like_a_move(&one.1) && !is_like_a_move(&other.1) && !is_name(next)),
        _ => None,
    };
    let mut taken = if names.is_some() { 2 } else { 0 };
    let is_code = |(_, text): &NumberedLine| is_code(text) && (taken > 0 || has_code(lines));
    taken += usize::from(after.get(taken).is_some_and(is_code));
    let has_event = after.get(taken).is_some_and(|it| read_event(&it.1, file_name, &mut record));
    taken += usize::from(has_event);

    if !has_event && after[taken..].iter().any(|line| !is_name(line)) {
        return Err(damaged(&after[0]));
    } else if taken == 0 && !options.is_book && !record.is_decided(options) {
        return Err(unended(lines));
    }
    // The header's third field says whether the second name is Black's.
    let is_swapped = !has_event && header.1.split(',').nth(2).is_some_and(|it| it.trim() == "1");
    let first = if is_swapped { Color::White } else { Color::Black };
    for (color, (_, name)) in [first, !first].into_iter().zip(names.into_iter().flatten()) {
        record.set_player(color, unquoted(name));
    }
    if let Some((last, _)) = after[..taken].last() {
        skip_through(lines, *last);
    }
    Ok(record)
}

/// The next few lines that are not empty, up to the end of a code block or the start of another game.
fn trailer(lines: &mut Lines<dyn Read + '_>) -> Vec<NumberedLine> {
    let is_other_game = |(_, text): &NumberedLine| {
        let is_timed = is_like_a_move(text) && text.matches(',').count() == 2;
        if unquoted(text) != text || text.ends_with(SIGNATURE) {
            return false;
        }
        let has_mark = [is_header, sgf::starts_tree, rif::is_rif, json::is_json]
            .map(|has| has(text.as_bytes()));
        let is_list = !is_timed && TextLine::is_game(text);
        text.starts_with("```") || has_mark.contains(&true) || is_list
    };
    let ahead = (0..2 * LONGEST_TRAILER as u64).map_while(|count| peek(lines, count));
    let ahead = ahead.filter(|line| !line.1.is_empty()).take_while(|line| !is_other_game(line));
    ahead.take(LONGEST_TRAILER).collect()
}

fn skip_through(lines: &mut Lines<dyn Read + '_>, last: u64) {
    (lines.number..=last).for_each(|_| lines.skip_line());
}

/// Whether a line can be neither a name nor prose.
fn is_part_of_game(line: &str) -> bool {
    let is_event = read_event(line, "", &mut Record::default());
    is_code(line) || is_event || is_like_a_move(line) || timed_point(line, 1).is_some()
}

/// Neither a mistyped move, such as `l2,8,100`, nor one that has run into the next line, as in
/// `12,8,0a.zip`, may pass for a name.
fn is_like_a_move(line: &str) -> bool {
    let is_mostly_numbers = line.matches(char::is_alphabetic).count() < 3
        && line.contains(|c: char| c.is_ascii_digit());
    let starts_with_move =
        line.splitn(3, ',').take(2).filter(|it| starts_with_digit(it)).count() == 2;
    line.contains(',') && is_mostly_numbers && !line.starts_with('"') || starts_with_move
}

fn starts_with_digit(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_digit())
}

/// Reads the `digit,event` that ends the judge's trailer, if this line is that.
fn read_event(line: &str, file_name: &str, record: &mut Record) -> bool {
    let Some((digit @ ("-1" | "0" | "1" | "2"), event)) = line.split_once(',') else {
        return false;
    };
    if let Some(rule) = event.strip_suffix(SIGNATURE) {
        record.name_rule(unquoted(rule));
        record.result = result_numbered(digit);
    } else if event.starts_with(char::is_alphabetic) && !is_like_a_move(line) {
        record.name_rule(event);
        // Gomocup plays caro under its rule 9.
        if record.rule == Some(Rule::Caro) {
            record.set_rule(Rule::CaroExact);
        }
        // The judge's digit tells a draw from a win, but is no colour.
        let is_draw = digit == "0";
        record.result = if is_draw {
            Some(Recorded::Draw)
        } else {
            result_in(file_name).filter(|&it| it != Recorded::Draw)
        };
    } else {
        return false;
    }
    true
}

const RESULTS: [(&str, Recorded); 3] =
    [("0", Recorded::Draw), ("1", Recorded::Win(Color::Black)), ("2", Recorded::Win(Color::White))];

fn result_numbered(digit: &str) -> Option<Recorded> {
    RESULTS.into_iter().find(|result| result.0 == digit).map(|result| result.1)
}

/// The result in a file's name. Gomocup's judge writes `round_engine_engine_result.psq`, with small
/// numbers that it never pads. A date, as in `2024_01_15_2.psq`, is no result.
fn result_in(file_name: &str) -> Option<Recorded> {
    let fields: Vec<_> = file_name.split('.').next()?.split('_').collect();
    let is_index = |field: &&str| {
        field.parse::<u16>().is_ok_and(|index| index < 1000 && index.to_string() == *field)
    };
    result_numbered(fields.last()?).filter(|_| fields.len() == 4 && fields.iter().all(is_index))
}

fn unquoted(name: &str) -> &str {
    match name {
        UNKNOWN => "",
        _ => name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name),
    }
}

/// Quotes a name that could be taken for a move, a code or a header.
fn quoted(name: Option<&str>) -> String {
    match name {
        None => UNKNOWN.into(),
        Some(name)
            if name.starts_with(char::is_alphabetic)
                && !is_like_a_move(name)
                && !is_header(name.as_bytes())
                && !TextLine::is_game(name) =>
        {
            name.into()
        }
        Some(name) => format!("\"{name}\""),
    }
}

pub(crate) fn write(record: &Record, history: &History) -> Result<Written, RecordError> {
    let mut text = format!("Piskvorky {0}x{0}, 11:11, 0\n", history.size);
    for point in moves_in_turn(record, history)? {
        let point = point.ok_or_else(|| cannot_hold(record, say!("a pass", "한 수 쉼이")))?;
        text += &format!("{},{},0\n", u16::from(point.col) + 1, u16::from(point.row) + 1);
    }
    let [black, white] = Color::ALL.map(|color| quoted(record.player(color)));
    let digit = RESULTS.into_iter().find(|it| Some(it.1) == record.result).map_or("-1", |it| it.0);
    text +=
        &format!("{black}\n{white}\n-1\n{digit},{}{SIGNATURE}\n", quoted(record.rule_to_write()));
    Ok(Written::new(
        text,
        record,
        &[
            (Omission::End, ends_off_the_board(record)),
            (Omission::Opening, record.opening().is_some()),
        ],
    ))
}

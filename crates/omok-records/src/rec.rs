//! Piskvork's `.rec`: two names, a move a line counted from 0, and perhaps a code.

use std::io::Read;

use omok::{Color, Rule, say, stream::Lines};

use crate::{
    Options, Record, RecordError,
    error::Weight,
    gomocup::{damaged, has_code, is_timed_move, peek, read_moves, skip_moves, timed_point},
};

/// The board's size. The file does not give it, but Piskvork writes this format for no other size.
const SIZE: u8 = 20;

/// Reads the moves that come next. `players` are the two lines before them, if the text has no others.
///
/// Any table has lines of three numbers. So unless the file `is_named` a `.rec`, the game must prove
/// itself by its code or by a winner, and its third fields must not be the players of a position.
///
/// Gomocup's early files have no code, and were played at freestyle. Where such a file stops at a
/// row of six, that row has won.
pub(crate) fn read(
    lines: &mut Lines<dyn Read + '_>,
    players: Option<&[String]>,
    is_named: bool,
    options: &Options,
) -> Result<Record, RecordError> {
    let (number, first_move) = peek(lines, 0).unwrap_or_default();
    let expected = say!(
        "a header such as \"Piskvorky 15x15, 11:11, 0\" above such moves, or two names in a .rec file",
        "이런 수순 위의 \"Piskvorky 15x15, 11:11, 0\" 같은 머리글이나, .rec 파일의 두 이름이"
    );
    let no_header = RecordError::found(number, first_move, expected).weighing(Weight::Faint);
    let is_name = |line: &String| !ends_in_move(line) && !is_rest_of_header(line);
    let Some(players) = players.filter(|lines| lines.iter().all(is_name)) else {
        lines.skip_line();
        skip_moves(lines);
        return Err(no_header);
    };
    let mut record = Record { line: 1, usual_size: Some(SIZE), ..Record::default() };
    Color::ALL.into_iter().zip(players).for_each(|(color, name)| record.set_player(color, name));
    let times = read_moves(lines, 0, &mut record).inspect_err(|_| skip_moves(lines))?;
    let has_code = has_code(lines);
    if has_code {
        lines.skip_line();
    }
    if !has_code
        && options.rule.is_none()
        && record.try_out(options).is_some_and(|it| it.ends_in_six())
    {
        record.rule = Some(Rule::Freestyle);
        record.is_won_by_six = true;
    }
    if !is_named {
        let is_whole = has_code || record.is_decided(options);
        let has_players = times.iter().all(|third| matches!(third, 1 | 2));
        return if is_whole && !has_players { Ok(record) } else { Err(no_header) };
    }
    let Some(line) = peek(lines, 0).filter(|_| !has_code) else { return Ok(record) };
    lines.skip_line();
    skip_moves(lines);
    Err(damaged(&line))
}

/// Whether a line is a move, or a name that the first move has run into, as in `Bo4,4,17`.
fn ends_in_move(line: &str) -> bool {
    let is_in_move = |c: char| c.is_ascii_digit() || c == ',';
    let name = line.trim_end().trim_end_matches(is_in_move);
    timed_point(line, 0).is_some() || is_timed_move(&line.as_bytes()[name.len()..])
}

/// Whether a line may be the end of a PSQ's header, such as `15x15, 11:11, 0`. No name is like that.
fn is_rest_of_header(line: &str) -> bool {
    line.contains(':') && line.contains(',') && line.contains(|c: char| c.is_ascii_digit())
}

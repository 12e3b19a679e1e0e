//! The lines of the Gomocup protocol. A point is `x,y`: its column and its row, from 0. Lines end in LF
//! here, and `pipes` adds the CR where that is wanted.

use std::{fmt::Write, path::Path, time::Duration};

use omok::{Game, Move, Point};

use crate::Settings;

/// Stands for no limit in `time_left`, and is the most that an engine's `int` holds.
const UNLIMITED_MS: u128 = i32::MAX as u128;

pub(crate) const ABOUT: &str = "ABOUT\n";
pub(crate) const RESTART: &str = "RESTART\n";
pub(crate) const END: &str = "END\n";

fn milliseconds(time: Duration) -> u128 {
    time.as_millis().min(UNLIMITED_MS)
}

pub(crate) fn start(size: u8) -> String {
    format!("START {size}\n")
}

/// The `INFO` lines for one of the engines. `folder` is where it may keep files.
pub(crate) fn info(settings: &Settings, engine: usize, rule: &str, folder: &Path) -> String {
    let game_time = settings.game_time.map_or(0, |time| milliseconds(time).max(1));
    let usual = [
        ("timeout_turn", milliseconds(settings.turn_time).to_string()),
        ("timeout_match", game_time.to_string()),
        ("max_memory", "0".into()),
        ("game_type", "1".into()),
        ("rule", rule.into()),
        ("folder", folder.display().to_string()),
    ];
    let given = &settings.info[engine];
    let usual = usual.into_iter().filter(|(key, _)| given.iter().all(|(other, _)| other != key));
    let lines = usual.chain(given.iter().map(|(key, value)| (&key[..], value.clone())));
    lines.map(|(key, value)| format!("INFO {key} {value}\n")).collect()
}

pub(crate) fn time_left(left: Option<Duration>) -> String {
    format!("INFO time_left {}\n", left.map_or(UNLIMITED_MS, milliseconds))
}

fn stones(game: &Game) -> impl DoubleEndedIterator<Item = Point> {
    game.moves()
        .iter()
        .filter_map(|made| if let Move::Play(point) = made { Some(*point) } else { None })
}

/// Writes the request for a move. The engine already knows the first `known` of the game's moves.
pub(crate) fn ask_move(text: &mut String, game: &Game, known: usize) {
    let count = game.moves().len();
    // Writing to a string cannot fail.
    let _ = match stones(game).next_back() {
        None => writeln!(text, "BEGIN"),
        Some(Point { row, col }) if known + 1 == count => writeln!(text, "TURN {col},{row}"),
        Some(_) => {
            // In a `BOARD`, 1 marks the engine's own stones and 2 its opponent's. The last stone is
            // the opponent's.
            let line =
                |(index, Point { row, col })| format!("{col},{row},{}\n", 1 + (count - index) % 2);
            writeln!(text, "BOARD\n{}DONE", stones(game).enumerate().map(line).collect::<String>())
        }
    };
}

pub(crate) fn ask_swap2(game: &Game) -> String {
    let lines: String = stones(game).map(|Point { row, col }| format!("{col},{row}\n")).collect();
    format!("SWAP2BOARD\n{lines}DONE\n")
}

pub(crate) fn accept_suggestion(point: &str) -> String {
    format!("PLAY {point}\n")
}

/// The commands of a request, in short: without the stones of a `BOARD`, and with one `INFO` for all.
pub(crate) fn commands(request: &str) -> Vec<&str> {
    let is_command = |line: &&str| line.starts_with(char::is_alphabetic) && *line != "DONE";
    let in_short = |line| if str::starts_with(line, "INFO ") { "INFO" } else { line };
    let mut commands: Vec<_> = request.lines().filter(is_command).map(in_short).collect();
    commands.dedup();
    commands
}

/// Whether an `ERROR` line is about the rule. One that only echoes `INFO rule` is not: some simple
/// engines answer every `INFO` line in that way.
pub(crate) fn refuses_rule(error: &str) -> bool {
    let error = error.to_ascii_lowercase();
    error.contains("rule") && !error.contains("info rule")
}

/// What a line from an engine is.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Said<'a> {
    Ok,
    Swap,
    /// It starts like a point, so it is meant as one or more.
    Points,
    Suggestion(&'a str),
    Error,
    Unknown,
    About(About),
    /// A message for the user or the engine's author.
    Message,
    Other,
}

/// What an engine says of itself. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub name: String,
    pub version: String,
}

pub(crate) fn classify(line: &str) -> Said<'_> {
    let is_numbers = line.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && line.contains(',')
        && !line.contains(char::is_alphabetic);
    if is_numbers || points(line).next().is_some() {
        return Said::Points;
    }
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    match &word.to_ascii_uppercase()[..] {
        "OK" => Said::Ok,
        "SWAP" => Said::Swap,
        "SUGGEST" => Said::Suggestion(rest.trim()),
        "ERROR" => Said::Error,
        "UNKNOWN" => Said::Unknown,
        "MESSAGE" | "DEBUG" => Said::Message,
        _ => match value_of("name", line) {
            Some(name) => {
                Said::About(About { name, version: value_of("version", line).unwrap_or_default() })
            }
            None => Said::Other,
        },
    }
}

/// The value of one key in a line such as `name="Ann", version="1"`.
fn value_of(wanted: &str, line: &str) -> Option<String> {
    let mut parts = line.split('"');
    while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
        if key.trim_matches([',', ' ', '=']).eq_ignore_ascii_case(wanted) {
            return Some(value.into());
        }
    }
    None
}

/// The points that a line starts with, with numbers from 0 to 255. Any text may follow them.
pub(crate) fn points(mut line: &str) -> impl Iterator<Item = Point> {
    fn number(text: &str) -> Option<(u8, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse().ok()?, rest))
    }
    std::iter::from_fn(move || {
        let (col, rest) = number(line.trim_start_matches([',', ' ', '\t']))?;
        let row;
        (row, line) = number(rest.trim_start().strip_prefix(',')?.trim_start())?;
        Some(Point::new(row, col))
    })
}

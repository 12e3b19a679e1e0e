//! Small values, on their way from and to JavaScript.

use std::fmt::Display;

use omok::{Board, Color, Diagram, Event, Language, Line, Point, Rule};
use serde_json::{Value, json};

/// A result whose error is JSON with a `code` and a `message`, and perhaps a `line` and a `column`.
pub type Result<T> = std::result::Result<T, String>;

pub fn failure(code: &str, why: impl Display) -> String {
    json!({ "code": code, "message": why.to_string() }).to_string()
}

pub fn invalid(why: impl Display) -> String {
    failure("invalid", why)
}

pub fn rule(name: &str) -> Result<Rule> {
    name.parse().map_err(invalid)
}

pub fn board(cells: &[u8]) -> Result<Board> {
    Board::from_cells(cells).map_err(invalid)
}

pub fn color(name: &str) -> Result<Color> {
    let color = Color::ALL.into_iter().find(|color| color.name() == name);
    color.ok_or_else(|| invalid(format!("expected \"black\" or \"white\", not {name:?}")))
}

pub fn language(code: &str) -> Language {
    if code.starts_with("ko") { Language::Korean } else { Language::English }
}

pub fn labelled(diagram: Diagram, coords: &str) -> Result<Diagram> {
    match coords {
        "numbers" => Ok(diagram),
        "letters" => diagram.lettered().map_err(invalid),
        _ => Err(invalid(format!("expected \"numbers\" or \"letters\", not {coords:?}"))),
    }
}

/// A JavaScript number as a byte, if it is one. Numbers are taken as `f64`, since the glue would
/// wrap a large one round to fit a `u8`.
pub fn small(number: f64) -> Option<u8> {
    Some(number as u8).filter(|&small| f64::from(small) == number)
}

pub fn size(number: f64) -> Result<u8> {
    let fits = small(number).filter(|&size| Board::new(size).is_ok());
    fits.ok_or_else(|| invalid(format!("a board is 5×5 to 32×32, not {number}×{number}")))
}

pub fn point_at(row: f64, col: f64, size: u8) -> Result<Point> {
    let [on_row, on_col] = [row, col].map(|place| small(place).filter(|&it| it < size));
    let point = on_row.zip(on_col).map(|(row, col)| Point::new(row, col));
    point.ok_or_else(|| failure("off-board", format!("[{row}, {col}] is off the board")))
}

pub fn point(point: Point) -> [u8; 2] {
    [point.row, point.col]
}

pub fn line(line: Line) -> Value {
    json!({ "color": line.color(), "points": line.points().map(point).collect::<Vec<_>>() })
}

pub fn events(events: &[Event]) -> String {
    let event = |it: &Event| {
        let mut event =
            json!({ "kind": it.name(), "color": it.color(), "point": it.point().map(point) });
        if let Some(number) = it.number() {
            event["number"] = number.into();
        }
        event
    };
    Value::from_iter(events.iter().map(event)).to_string()
}

//! How a diagram's sentences name points, colours and lines.

use crate::{Color, Direction, Foul, Language, Line, Point, say, words};

#[derive(Clone, Copy)]
pub(super) struct Speaker {
    pub language: Language,
    /// The board's size, if points are named by letters.
    pub lettered: Option<u8>,
}

impl Speaker {
    pub fn point(self, point: Point) -> String {
        words::point(point, self.lettered, self.language)
    }

    /// A colour as a player's name, with a capital.
    pub fn color(self, color: Color) -> String {
        match color {
            Color::Black => say!(self.language, "Black", "흑"),
            Color::White => say!(self.language, "White", "백"),
        }
    }

    /// The English article for a kind of foul, and its name.
    pub fn foul(self, foul: Foul) -> (&'static str, &'static str) {
        (if foul == Foul::Overline { "an" } else { "a" }, words::foul(foul, self.language))
    }

    /// The name of a run of five or more.
    pub fn length(self, Line { length, .. }: Line) -> String {
        match ["five", "six", "seven", "eight", "nine", "ten"].get(usize::from(length) - 5) {
            Some(name) => say!(self.language, "{name}", "{length}목"),
            None => say!(self.language, "run of {length}", "{length}목"),
        }
    }

    pub fn course(self, line: Line) -> String {
        let (from, to) = (self.point(line.from), self.point(line.to()));
        let way = match line.direction {
            Direction::Right => say!(self.language, "across", "오른쪽으로"),
            Direction::Down => say!(self.language, "down", "아래로"),
            Direction::DownRight => say!(self.language, "down to the right", "오른쪽 아래로"),
            Direction::UpRight => say!(self.language, "up to the right", "오른쪽 위로"),
        };
        say!(self.language, "from {from} {way} to {to}", "{from}에서 {way} {to}까지")
    }

    /// The items as a list in a sentence, such as "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        match items.join(", ") {
            others if others.is_empty() => last,
            others => say!(self.language, "{others} and {last}", "{others} 및 {last}"),
        }
    }
}

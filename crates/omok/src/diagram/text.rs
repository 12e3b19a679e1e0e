//! The drawing is ASCII, since terminals in Korea and Japan give ● and ○ two columns.

use std::fmt;

use super::{Diagram, Mark};
use crate::{Color, Point};

impl Diagram {
    /// The text that `Display` writes, with each point's characters passed through `paint`, which
    /// can colour them by the point's [marks](Self::marks).
    pub fn painted(&self, paint: impl Fn(Point, &str) -> String) -> String {
        let digits = self.numbers.iter().map(|(_, number)| number.to_string().len()).max();
        let width = 3 + digits.unwrap_or(0);
        let size = self.board.size;
        let label = |col: u8| format!("{:^width$}", format!("{:>2} ", self.column_label(col)));
        let mut text = format!("   {}", (0..size).map(label).collect::<String>());
        for row in 0..size {
            text = format!("{}\n{:>2} ", text.trim_end(), self.row_label(row));
            for point in (0..size).map(|col| Point::new(row, col)) {
                let cell = self.cell(point);
                text += &format!("{cell:^width$}").replace(&cell, &paint(point, &cell));
            }
        }
        format!("{}\n", text.trim_end())
    }

    fn cell(&self, point: Point) -> String {
        let mut stone = String::from(match self.board.get(point) {
            Some(Color::Black) => "x",
            Some(Color::White) => "o",
            None => ".",
        });
        if let Some(number) = self.number(point).filter(|_| self.board.get(point).is_some()) {
            stone += &number.to_string();
        }
        match self.marks(point).next() {
            Some(Mark::Five) => format!("({})", stone.to_uppercase()),
            Some(Mark::LosingFoul) => format!("!{stone}!"),
            Some(Mark::Miss) => format!("~{stone}~"),
            Some(Mark::Forbidden) => "(!)".into(),
            Some(Mark::Asked) if self.board.get(point).is_none() => "(.)".into(),
            Some(Mark::Asked) | None => stone,
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.painted(|_, cell| cell.into()))
    }
}

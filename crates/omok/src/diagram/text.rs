//! The drawing is ASCII, since terminals in Korea and Japan give ● and ○ two columns.

use std::fmt::{self, Write};

use super::Diagram;
use crate::{Color, Line, Point};

impl Diagram {
    fn cell(&self, point: Point) -> String {
        let within = |lines: &[Line]| lines.iter().any(|line| line.points().any(|at| at == point));
        let Some(color) = self.board.get(point) else {
            let forbidden = self.forbidden.iter().any(|forbidden| forbidden.point == point);
            return if forbidden { "(!)" } else { " . " }.into();
        };
        let mut stone = String::from(if color == Color::Black { "x" } else { "o" });
        stone.extend(self.number(point).map(|number| number.to_string()));
        if within(&self.fives) {
            format!("({})", stone.to_uppercase())
        } else if self.lost_by.as_ref().is_some_and(|foul| foul.point == point) {
            format!("!{stone}!")
        } else if within(&self.misses) {
            format!("~{stone}~")
        } else {
            format!(" {stone} ")
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.numbers.iter().map(|(_, number)| number.to_string().len()).max();
        let width = 3 + digits.unwrap_or(0);
        let mut line = String::from("   ");
        for col in 1..=self.board.size {
            write!(line, "{:^width$}", format!("{col:>2} "))?;
        }
        writeln!(f, "{}", line.trim_end())?;
        for row in 0..self.board.size {
            line = format!("{:>2} ", row + 1);
            for col in 0..self.board.size {
                write!(line, "{:^width$}", self.cell(Point::new(row, col)))?;
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

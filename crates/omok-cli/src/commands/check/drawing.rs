//! A board in a report. Only the rows that matter are drawn, so that the report fits a screen.

use anyhow::Result;
use omok::{Board, Color, Diagram, Rule, say};

use crate::{arguments::coords::Coords, commands::show, output::language::language};

/// The line that stands for the empty rows between those that are drawn.
const LEFT_OUT: &str = " :";

pub fn legend() -> String {
    say!(
        language(),
        "x is black (1), o is white (2); ( ) marks a run that wins, and ~ ~ one that does not\n",
        "x는 흑(1), o는 백(2)입니다. ( )는 이긴 줄, ~ ~는 승리가 아닌 줄입니다\n"
    )
}

/// The rows near the stones, and the board's verdict in words.
pub fn drawing(board: &Board, rule: Rule, coords: Coords) -> Result<String> {
    if board.points().all(|point| board.get(point).is_none()) {
        return Ok(say!(language(), "The board has no stone.\n", "돌이 하나도 없는 판입니다.\n"));
    }
    let diagram = coords.diagram(Diagram::of_runs(board, rule))?;
    let whole = show::drawn(&diagram);
    let mut lines = whole.lines();
    let mut drawn = Vec::from_iter(lines.next());
    let mut previous = None;
    for (row, line) in (0..).zip(lines).filter(|&(row, _)| matters(board, row)) {
        if previous.is_some_and(|previous| previous + 1 < row) {
            drawn.push(LEFT_OUT);
        }
        drawn.push(line);
        previous = Some(row);
    }
    Ok(format!("{}\n{}\n", drawn.join("\n"), diagram.explain(language()).join("\n")))
}

/// A row is drawn if it has a stone or is next to one that has. The first and the last are also drawn
/// for a stone two rows away, so that it shows how near the edge is.
fn matters(board: &Board, row: u8) -> bool {
    let reach = if row == 0 || row == board.size() - 1 { 2 } else { 1 };
    let mut stones = Color::ALL.into_iter().flat_map(|color| board.stones(color));
    stones.any(|stone| stone.row.abs_diff(row) <= reach)
}

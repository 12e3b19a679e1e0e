//! A board in a report. Only the rows that matter are drawn, so that the report fits a screen.

use anyhow::Result;
use omok::{Board, Color, Diagram, Game, Point, say, words};
use omok_check::{Misjudged, Task};

use crate::{arguments::coords::Coords, commands::show, output::language::language};

/// The line that stands for the empty rows between those that are drawn.
const LEFT_OUT: &str = " :";

pub fn legend(task: Task) -> String {
    if task.asks_for_fouls() {
        return say!(
            language(),
            "x is black (1), o is white (2); (!) marks a forbidden point, and (.) one that is not\n",
            "x는 흑(1), o는 백(2)입니다. (!)는 금수, (.)는 금수가 아닌 자리입니다\n"
        );
    }
    say!(
        language(),
        "x is black (1), o is white (2); ( ) marks a run that wins, and ~ ~ one that does not\n",
        "x는 흑(1), o는 백(2)입니다. ( )는 이긴 줄, ~ ~는 승리가 아닌 줄입니다\n"
    )
}

/// The rows near the stones, and the right answer in words.
pub fn drawing(board: &Board, task: Task, coords: Coords) -> Result<String> {
    if board.points().all(|point| board.get(point).is_none()) {
        return Ok(say!(language(), "The board has no stone.\n", "돌이 하나도 없는 판입니다.\n"));
    }
    let diagram = coords.diagram(match task.asks_for_fouls() {
        true => Diagram::of_game(&Game::from_board(board, task.rule, Color::Black)),
        false => Diagram::of_runs(board, task.rule),
    })?;
    // A foul finder is not asked who has won, which is the first sentence.
    let sentences = diagram.explain(language()).into_iter().skip(task.asks_for_fouls().into());
    Ok(rows(board, &diagram) + &sentences.map(|it| it + "\n").collect::<String>())
}

/// The rows near the stones, what a foul finder said of one point, and the right answer line by line.
pub fn at_a_point(board: &Board, task: Task, wrong: Misjudged, coords: Coords) -> Result<String> {
    let diagram = Diagram::of_runs(board, task.rule).at(wrong.point, &[Color::Black]);
    let diagram = coords.diagram(diagram)?;
    let lettered = (coords == Coords::Letters).then_some(board.size());
    let point = words::point(wrong.point, lettered, language());
    let said = match wrong.is_printed {
        true => say!(
            language(),
            "The program forbids {point}.",
            "프로그램은 {point} 자리를 금수로 판정했습니다."
        ),
        false => say!(
            language(),
            "The program allows {point}.",
            "프로그램은 {point} 자리를 허용했습니다."
        ),
    };
    let right = diagram.explain_point(language()).unwrap_or_default().join("\n");
    Ok(format!("{}{said} {right}\n", rows(board, &diagram)))
}

fn rows(board: &Board, diagram: &Diagram) -> String {
    let is_shown =
        |&point: &Point| board.get(point).is_some() || diagram.marks(point).next().is_some();
    let shown: Vec<_> = board.points().filter(is_shown).collect();
    // A row is drawn if it has a stone or a mark, or is next to one that has. The first and the last are
    // also drawn from two rows away, so that it shows how near the edge is.
    let matters = |row: u8| {
        let reach = if row == 0 || row == board.size() - 1 { 2 } else { 1 };
        shown.iter().any(|point| point.row.abs_diff(row) <= reach)
    };
    let whole = show::drawn(diagram);
    let mut lines = whole.lines();
    let mut drawn = Vec::from_iter(lines.next());
    let mut previous = None;
    for (row, line) in (0..).zip(lines).filter(|&(row, _)| matters(row)) {
        if previous.is_some_and(|previous| previous + 1 < row) {
            drawn.push(LEFT_OUT);
        }
        drawn.push(line);
        previous = Some(row);
    }
    drawn.join("\n") + "\n"
}

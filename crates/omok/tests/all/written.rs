//! Writes boards as people do, in random combinations of spelling, labels, frame, wrapper and title.

use fastrand::Rng;
use omok::Board;

pub const SPELLINGS: &[[&str; 3]] = &[
    ["0", "1", "2"],
    [".", "x", "o"],
    [".", "1", "2"],
    ["0", "X", "W"],
    ["-", "X", "O"],
    ["_", "b", "w"],
    ["+", "B", "W"],
    ["·", "●", "○"],
    [".", "✕", "○"],
    ["┼", "●", "○"],
    ["➕", "⚫\u{fe0f}", "⚪"],
    ["0.0", "1.0", "2.0"],
    ["0.", "1.", "2."],
    ["", "1", "2"],
    [" ", "x", "o"],
];

const TITLES: &[&str] = &[
    "",
    "",
    "Board 12\n",
    "예제 입력 1\n",
    "2026-12-25\n",
    "2026-12-25 10:21:00\n",
    "20x20\n\n",
    "19 19\n",
    "board_001.txt\n",
    "Bob vs Bow\n",
    "## Black to move and win in three\n\n",
    "Position\n========================================\n",
    "```text\n",
];
const ENDINGS: &[&str] = &["\n", "\n", "1\n3 2\n", "1 10 10\n", "0\n", "```\n", "Black wins\n"];

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Mostly sparse, since their rows look most like rulers.
pub fn random_board(rng: &mut Rng) -> Board {
    let any_size = rng.usize(5..=32);
    let size = pick(rng, &[5, 6, 9, 15, 19, any_size]);
    let stones = pick(rng, &[0, 1, 2, 5, 9, 20, size * size / 3, 2 * size * size]);
    let mut cells = vec![0; size * size];
    (0..stones).for_each(|_| cells[rng.usize(..size * size)] = rng.u8(1..=2));
    if rng.bool() {
        let (step, color) = (pick(rng, &[1, size, size + 1]), rng.u8(1..=2));
        let start = rng.usize(..size - 4) * size + rng.usize(..size - 4);
        (0..5).for_each(|stone| cells[start + stone * step] = color);
    }
    Board::from_cells(&cells).unwrap()
}

pub fn spelled(board: &Board, spellings: [&'static str; 3]) -> Vec<Vec<&'static str>> {
    let cells: Vec<_> = board.to_cells().iter().map(|&cell| spellings[usize::from(cell)]).collect();
    cells.chunks(board.size().into()).map(Vec::from).collect()
}

/// In `row`, `@` is the cells and `%` the row's label. In `above` and `below`, `@` is the labels of
/// the columns and `~` a ruler as long as a row.
#[derive(Clone, Debug)]
pub struct Style {
    pub spellings: [&'static str; 3],
    between: &'static str,
    row: String,
    above: String,
    below: String,
    /// Whether labels are letters, and whether those of rows count down.
    letters: bool,
    down: bool,
    first_label: usize,
    line_end: &'static str,
    title: &'static str,
    ending: &'static str,
}

impl Style {
    pub fn random(rng: &mut Rng, spellings: [&'static str; 3]) -> Self {
        let (is_blank, is_number) =
            (spellings[0].trim().is_empty(), spellings[0].len() > 1 && spellings[0].is_ascii());
        let mut between = match (is_blank, is_number) {
            (true, _) => pick(rng, &[",", ";", "\t", "|", " | "]),
            (_, true) => pick(rng, &[" ", ",", "\t", " | "]),
            _ if spellings[0] == "┼" => pick(rng, &["", " ", "─", "──"]),
            _ => pick(rng, &["", "", " ", " ", "  ", ",", ", ", "\t", "|", " | ", "│"]),
        };
        let (mut above, mut below) = (String::new(), String::new());
        let mut row: String;
        let has_bars = between.contains(['|', '│']);
        match rng.u8(..4) {
            // In code.
            0 if is_blank => {
                (between, row, above, below) =
                    ("', '", "    ['@'],\n".into(), "b = [\n".into(), "]\n".into())
            }
            0 => {
                let wrappers = [
                    ("board = [\n", "    [@],\n", "]\n"),
                    ("int b[][19] = {\n", "{@}, // row %\n", "};\n"),
                    ("(", "(@), ", ")\n"),
                    ("", "(@)\n", ""),
                    ("{\"id\": 10000, \"rows\": [", "\"@\", ", "]}\n"),
                    ("{\"id\": 7, \"board\": \"", "@\\n", "\"}\n"),
                    ("text =\n", "  \"@\\n\" +\n", "  \"\";\n"),
                    ("", "rows[%] = '@'\n", ""),
                    ("[\n", "  [\n    @\n  ],\n", "]\n"),
                ];
                let parts = pick(rng, &wrappers);
                (above, row, below) = (parts.0.into(), parts.1.into(), parts.2.into());
                between = if row.contains('(') {
                    ", "
                } else if has_bars || between == "\t" {
                    " "
                } else {
                    between
                };
            }
            // As a drawing.
            _ => {
                let gap = if is_blank { between } else { pick(rng, &[" ", "  ", " | "]) };
                let (left, right) = (rng.bool(), rng.u8(..3) == 0);
                row = format!(
                    "{}@{}",
                    if left { format!("%{gap}") } else { "".into() },
                    if right { format!("{gap}%") } else { "".into() }
                );
                if is_blank && has_bars || !is_blank && rng.u8(..4) == 0 {
                    row = format!("|{row}|");
                    let rulers = pick(rng, &[("", ""), ("+~+\n", "+~+\n"), ("|---|---|\n", "")]);
                    (above, below) = (rulers.0.into(), rulers.1.into());
                }
                above = format!("{}{above}", pick(rng, &["", "   @\n"]));
                below += pick(rng, &["", "", "   @\n"]);
                if !is_blank {
                    row += pick(rng, &["", "", "", "", "  # a remark", " // row %", " <- here"]);
                }
                row.push('\n');
                let prefix = pick(rng, &["", "", "", "", "    ", "> ", "# ", "// ", " * "]);
                let prefixed =
                    |text: String| text.lines().map(|line| format!("{prefix}{line}\n")).collect();
                (above, row, below) = (prefixed(above), prefixed(row), prefixed(below));
            }
        }
        let letters = rng.u8(..4) == 0;
        Self {
            spellings,
            between,
            row,
            above,
            below,
            letters,
            down: rng.bool(),
            first_label: rng.usize(..2),
            line_end: pick(rng, &["\n", "\n", "\r\n", "\r", "\r\r\n"]),
            title: pick(rng, TITLES),
            ending: pick(rng, ENDINGS),
        }
    }

    /// The cells need not be a square.
    pub fn write(&self, cells: &[Vec<&str>]) -> String {
        let size = cells.len();
        let label = |index: usize, letters: bool| match letters && size <= 25 {
            true => char::from(b"ABCDEFGHJKLMNOPQRSTUVWXYZ"[index]).to_string(),
            false => (index + self.first_label).to_string(),
        };
        let columns: Vec<_> = (0..size).map(|index| label(index, !self.letters)).collect();
        let around = |text: &str| {
            text.replace('~', &"-".repeat(2 * size + 3)).replace('@', &columns.join(" "))
        };
        let row = |(index, cells): (usize, &Vec<&str>)| {
            let label = label(if self.down { size - 1 - index } else { index }, self.letters);
            self.row.replace('%', &label).replace('@', &cells.join(self.between))
        };
        let rows: String = cells.iter().enumerate().map(row).collect();
        let text =
            [self.title, &around(&self.above), &rows, &around(&self.below), self.ending].concat();
        text.replace('\n', self.line_end)
    }
}

//! Outcomes for a spreadsheet.

use anyhow::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{outcome::Outcome, reason::reason};
use crate::output::{Output, language::language, printable};

/// Without this mark, Excel reads the file in the system's code page and garbles Korean.
const BYTE_ORDER_MARK: char = '\u{feff}';
const LONGEST_MESSAGE: usize = 500;
const COLUMNS: [&str; 12] = [
    "file",
    "language",
    "verdict",
    "mistake",
    "mistakes",
    "seconds",
    "message",
    "student",
    "passed",
    "boards",
    "reason",
    "passed_leniently",
];

pub fn header(out: &Output) -> Result<()> {
    out.print(BYTE_ORDER_MARK);
    write(COLUMNS.map(String::from), out)
}

pub fn row(outcome: &Outcome, out: &Output) -> Result<()> {
    let mistakes = outcome.mistakes();
    let remarks = outcome.error.iter().chain(&outcome.rejection).chain(outcome.remarks());
    let message = remarks.flat_map(|remark| remark.get(language()).lines().map(printable));
    let message: String =
        message.collect::<Vec<_>>().join(" ").chars().take(LONGEST_MESSAGE).collect();
    let (passed, passed_leniently) = outcome.passed().unzip();
    let count = |boards: Option<usize>| boards.map(|it| it.to_string()).unwrap_or_default();
    let cells = [
        as_text(&printable(&outcome.file.clone().unwrap_or_default().to_string_lossy())),
        outcome.language.map_or("", |language| language.name).into(),
        outcome.verdict_name(),
        mistakes.first().copied().unwrap_or_default().into(),
        mistakes.join(" "),
        outcome.seconds(),
        as_text(&message),
        as_text(&printable(outcome.student.as_deref().unwrap_or_default())),
        count(passed),
        outcome.boards.to_string(),
        as_text(&reason(outcome)),
        count(passed_leniently),
    ];
    write(cells, out)
}

/// Puts an apostrophe before what a spreadsheet would take for a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.into() }
}

fn write(cells: [String; COLUMNS.len()], out: &Output) -> Result<()> {
    let mut buffer = out.buffer();
    // Text is always quoted, since some spreadsheets also split at semicolons.
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(&mut *buffer);
    writer.write_record(cells)?;
    Ok(writer.flush()?)
}

//! Boards, which pass between Rust and JavaScript as their cells.

use omok::{Color, Diagram, Foul, Rule, Spellings};
use omok_records::Options;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    reading::reader,
    values::{self, Result, board, failure},
};

#[wasm_bindgen]
pub fn rules() -> String {
    json!(Rule::ALL).to_string()
}

/// `given` holds the spellings of empty, black and white, each with spaces between.
#[wasm_bindgen]
pub fn read_board(text: &str, given: Vec<String>, language: &str) -> Result<Vec<u8>> {
    let (mut spellings, language) = (Spellings::default(), values::language(language));
    for (texts, stone) in given.iter().zip([None, Some(Color::Black), Some(Color::White)]) {
        let added = texts.split_whitespace().try_for_each(|text| spellings.add(text, stone));
        added.map_err(|why| failure("spelling", why.explain(language)))?;
    }
    let read = reader(text.into(), "", &Options { spellings, ..Options::default() }).only_board();
    read.map(|board| board.to_cells()).map_err(|why| {
        let code = match why.kind() {
            omok::ReadErrorKind::NoBoard => "no-board",
            omok::ReadErrorKind::Spelling => "spelling",
            _ => "damaged",
        };
        json!({ "code": code, "message": why.explain(language), "line": why.line(), "column": why.column(), "cell": why.cell() }).to_string()
    })
}

#[wasm_bindgen]
pub fn judge(cells: &[u8], rule: &str) -> Result<String> {
    let (board, rule) = (board(cells)?, values::rule(rule)?);
    let [fives, misses] = [board.fives(rule), board.misses(rule)]
        .map(|lines| Value::from_iter(lines.into_iter().map(values::line)));
    let verdict = board.judge(rule);
    Ok(json!({ "winner": verdict.winner_name(), "fives": fives, "misses": misses, "answer": verdict.to_string() }).to_string())
}

/// Three numbers for each forbidden point: its row, its column, and its place in `FOULS` of `board.ts`.
#[wasm_bindgen]
pub fn fouls(cells: &[u8], rule: &str, color: &str) -> Result<Vec<u8>> {
    let kind = |foul| match foul {
        Foul::Overline => 0,
        Foul::DoubleFour => 1,
        _ => 2,
    };
    let fouls = board(cells)?.fouls(values::rule(rule)?, values::color(color)?);
    Ok(fouls.into_iter().flat_map(|(point, foul)| [point.row, point.col, kind(foul)]).collect())
}

#[wasm_bindgen]
pub fn svg(cells: &[u8], rule: &str, coords: &str, language: &str) -> Result<String> {
    let diagram = Diagram::new(&board(cells)?, values::rule(rule)?);
    Ok(values::labelled(diagram, coords)?.svg_in(values::language(language)))
}

#[wasm_bindgen]
pub fn explain(cells: &[u8], rule: &str, language: &str, coords: &str) -> Result<Vec<String>> {
    let diagram = Diagram::new(&board(cells)?, values::rule(rule)?);
    Ok(values::labelled(diagram, coords)?.explain(values::language(language)))
}

use omok::{Color, Diagram, IllegalMove, Move, Outcome, Point, RenjuOpening};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::values::{self, Result, board, failure, invalid};

#[wasm_bindgen]
#[derive(Clone)]
pub struct Game(pub(crate) omok::Game);

/// The library's messages count from 1, and JavaScript's points from 0.
fn refused(why: IllegalMove) -> String {
    match why {
        IllegalMove::Occupied(at) => {
            failure("occupied", format!("{:?} is occupied", values::point(at)))
        }
        IllegalMove::Forbidden(at, foul) => {
            failure("forbidden", format!("{:?} is forbidden: {foul}", values::point(at)))
        }
        IllegalMove::Opening(why) => failure("opening", why),
        _ => failure("over", why),
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(size: f64, rule: &str) -> Result<Self> {
        omok::Game::new(values::size(size)?, values::rule(rule)?).map(Self).map_err(invalid)
    }

    pub fn from_board(cells: &[u8], rule: &str, turn: Option<String>) -> Result<Self> {
        let board = board(cells)?;
        let turn = turn.as_deref().map_or(Ok(board.turn()), values::color)?;
        Ok(Self(omok::Game::from_board(&board, values::rule(rule)?, turn)))
    }

    pub fn load(saved: &str) -> Result<Self> {
        serde_json::from_str(saved).map(Self).map_err(|why| failure("damaged", why))
    }

    pub fn save(&self) -> Result<String> {
        serde_json::to_string(&self.0).map_err(invalid)
    }

    pub fn size(&self) -> u8 {
        self.0.size()
    }

    pub fn rule(&self) -> String {
        self.0.rule().name().into()
    }

    pub fn is_blacks_turn(&self) -> bool {
        self.0.turn() == Color::Black
    }

    pub fn due(&self) -> String {
        self.0.due().name().into()
    }

    pub fn cells(&self) -> Vec<u8> {
        self.0.board().to_cells()
    }

    pub fn history(&self) -> String {
        values::events(&self.0.history().events)
    }

    pub fn outcome(&self) -> Option<String> {
        let outcome = self.0.outcome()?;
        let five = if let Outcome::Five(five) = outcome { Some(values::line(five)) } else { None };
        Some(json!({ "winner": outcome.winner(), "how": outcome.name(), "five": five }).to_string())
    }

    pub fn renju_opening(&self, language: &str) -> Option<String> {
        let opening = RenjuOpening::of(&self.0)?;
        Some(
            json!({ "code": opening.code(), "name": opening.name(values::language(language)) })
                .to_string(),
        )
    }

    pub fn play(&mut self, row: f64, col: f64) -> Result<()> {
        self.0.play(values::point_at(row, col, self.0.size())?).map(drop).map_err(refused)
    }

    pub fn pass(&mut self) -> Result<()> {
        self.0.pass().map_err(refused)
    }

    pub fn resign(&mut self, color: &str) -> Result<()> {
        self.0.resign(values::color(color)?).map(drop).map_err(refused)
    }

    pub fn lose_on_time(&mut self, color: &str) -> Result<()> {
        self.0.lose_on_time(values::color(color)?).map(drop).map_err(refused)
    }

    pub fn agree_draw(&mut self) -> Result<()> {
        self.0.agree_draw().map(drop).map_err(refused)
    }

    pub fn undo(&mut self) -> bool {
        self.0.resume() || self.0.undo().is_some()
    }

    pub fn opening(&self) -> Option<String> {
        self.0.opening_rule().map(|rule| rule.name().into())
    }

    pub fn holder(&self, color: &str) -> Result<String> {
        Ok(self.0.holder(values::color(color)?).name().into())
    }

    /// The legal points as one flat list: a row, its column, the next row, and so on.
    pub fn legal_moves(&self) -> Vec<u8> {
        self.0.legal_moves().flat_map(values::point).collect()
    }

    pub fn explain(&self, language: &str, coords: &str) -> Result<Vec<String>> {
        Ok(values::labelled(Diagram::of_game(&self.0), coords)?.explain(values::language(language)))
    }

    pub fn svg(&self, coords: &str, language: &str) -> Result<String> {
        let numbers = self.0.moves().iter().zip(1..).filter_map(|(made, number)| match made {
            Move::Play(point) => Some((*point, number)),
            Move::Pass => None,
        });
        let diagram = Diagram::of_game(&self.0).numbered(numbers);
        Ok(values::labelled(diagram, coords)?.svg_in(values::language(language)))
    }
}

/// The row and the column of a name such as "h8".
#[wasm_bindgen]
pub fn point_named(name: &str, size: u8) -> Result<Vec<u8>> {
    let point =
        Point::from_notation(name, size).map_err(|why| invalid(format!("{name}: {why}")))?;
    Ok(values::point(point).into())
}

/// A point's name such as "h8"; `None` off the board, and on a board with more columns than there
/// are letters.
#[wasm_bindgen]
pub fn name_of_point(row: f64, col: f64, size: f64) -> Option<String> {
    Point::new(values::small(row)?, values::small(col)?).to_notation(values::small(size)?)
}

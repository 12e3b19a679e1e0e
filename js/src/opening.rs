use omok::{Action, Color, Language, OpeningError, OpeningRule, Player, Point};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    game::Game,
    values::{self, Result, failure, invalid},
};

#[wasm_bindgen]
pub fn opening_rules() -> String {
    Value::from_iter(OpeningRule::ALL.iter().map(|rule| rule.name())).to_string()
}

#[wasm_bindgen]
pub struct Opening {
    inner: omok::Opening,
    /// The language of its prompt and its refusals.
    language: Language,
}

impl Opening {
    fn point(&self, row: f64, col: f64) -> Result<Point> {
        values::point_at(row, col, self.size())
    }

    fn checked(&self, done: std::result::Result<(), OpeningError>) -> Result<()> {
        done.map_err(|why| {
            let code = if why == OpeningError::Occupied { "occupied" } else { "opening" };
            failure(code, self.inner.explain(why, self.language))
        })
    }
}

#[wasm_bindgen]
impl Opening {
    #[wasm_bindgen(constructor)]
    pub fn new(opening: &str, size: f64, rule: Option<String>, language: &str) -> Result<Self> {
        let opening: OpeningRule = opening.parse().map_err(invalid)?;
        let rule = rule.as_deref().map_or(Ok(opening.usual_rule()), values::rule)?;
        let language = values::language(language);
        let inner = omok::Opening::new(opening, values::size(size)?, rule)
            .map_err(|why| failure("opening", why.explain(language)))?;
        Ok(Self { inner, language })
    }

    pub fn of_game(game: &Game, language: &str) -> Result<Self> {
        let inner = omok::Opening::of(game.0.clone())
            .ok_or_else(|| invalid("the game has no opening rule"))?;
        Ok(Self { inner, language: values::language(language) })
    }

    pub fn undo(&mut self) -> bool {
        self.inner.undo()
    }

    pub fn allowed(&self) -> String {
        Value::from_iter(self.inner.allowed().into_iter().map(values::point)).to_string()
    }

    pub fn size(&self) -> u8 {
        self.inner.game().size()
    }

    pub fn game(&self) -> Game {
        Game(self.inner.game().clone())
    }

    /// The state of the opening as JSON: all that JavaScript's getters give, except the game.
    pub fn standing(&self) -> String {
        let Self { inner, language } = self;
        json!({
            "player": inner.player().map(Player::name),
            "actions": Value::from_iter(inner.actions().into_iter().map(Action::name)),
            "prompt": inner.prompt(*language),
            "offers": Value::from_iter(inner.offers().iter().copied().map(values::point)),
            "largestNumber": inner.largest_number(),
            "holders": {
                "black": inner.holder(Color::Black).name(),
                "white": inner.holder(Color::White).name(),
            },
        })
        .to_string()
    }

    pub fn place(&mut self, row: f64, col: f64) -> Result<()> {
        let done = self.inner.place(self.point(row, col)?);
        self.checked(done)
    }

    pub fn choose(&mut self, color: &str) -> Result<()> {
        let done = self.inner.choose(values::color(color)?);
        self.checked(done)
    }

    pub fn name_number(&mut self, number: f64) -> Result<()> {
        let done = self.inner.name(values::small(number).unwrap_or(u8::MAX));
        self.checked(done)
    }

    pub fn offer(&mut self, row: f64, col: f64) -> Result<()> {
        let done = self.inner.offer(self.point(row, col)?);
        self.checked(done)
    }

    pub fn pick(&mut self, row: f64, col: f64) -> Result<()> {
        let done = self.inner.pick(self.point(row, col)?);
        self.checked(done)
    }
}

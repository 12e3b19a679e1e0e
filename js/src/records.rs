use omok::{Color, Language, Rule};
use omok_records::{
    Assumed, Format, Kind, Options, RecordError, RecordErrorKind, Recorded, Setting,
};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    game::Game,
    reading::reader,
    values::{self, Result, invalid},
};

fn damaged(why: &RecordError, language: Language) -> String {
    let code = if why.kind() == RecordErrorKind::NoGame { "no-game" } else { "damaged" };
    let option = match why.setting() {
        Some(Setting::Origin) => Some("origin"),
        Some(Setting::SkipI) => Some("skipI"),
        _ => None,
    };
    json!({ "code": code, "message": why.explain(language), "line": why.line(), "option": option })
        .to_string()
}

/// The rule and the size that the caller has chosen, if any.
fn chosen(rule: Option<String>, size: Option<f64>) -> Result<(Option<Rule>, Option<u8>)> {
    Ok((rule.as_deref().map(values::rule).transpose()?, size.map(values::size).transpose()?))
}

#[wasm_bindgen]
pub fn kind_of(bytes: Vec<u8>, name: &str) -> Option<String> {
    match reader(bytes, name, &Options::default()).into_kind() {
        Kind::Neither => None,
        Kind::Games => Some("games".into()),
        Kind::Boards => Some("boards".into()),
    }
}

/// The games of a file, one at a time.
#[wasm_bindgen]
pub struct Records(Box<dyn Iterator<Item = Result<Record>>>);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments, reason = "each is an option of `readGames`")]
    pub fn new(
        bytes: Vec<u8>,
        is_decoded: bool,
        name: &str,
        rule: Option<String>,
        size: Option<f64>,
        origin: Option<String>,
        skip_i: Option<bool>,
        language: &str,
    ) -> Result<Self> {
        let language = values::language(language);
        let origin = origin.map(|name| name.parse()).transpose().map_err(invalid)?;
        let (rule, size) = chosen(rule, size)?;
        let options = Options { rule, size, origin, skip_i, is_decoded, ..Options::default() };
        let records = reader(bytes, name, &options).records();
        Ok(Self(Box::new(
            records.map(move |record| record.map(Record).map_err(|why| damaged(&why, language))),
        )))
    }

    pub fn take(&mut self) -> Result<Option<Record>> {
        self.0.next().transpose()
    }
}

#[wasm_bindgen]
pub struct Record(omok_records::Record);

#[wasm_bindgen]
impl Record {
    pub fn of_game(game: &Game, black: &str, white: &str) -> Result<Self> {
        let mut record = omok_records::Record::of(&game.0).map_err(invalid)?;
        record.set_player(Color::Black, black);
        record.set_player(Color::White, white);
        Ok(Self(record))
    }

    pub fn with_rule(&self, rule: &str) -> Result<Self> {
        let mut record = self.0.clone();
        record.set_rule(values::rule(rule)?);
        Ok(Self(record))
    }

    pub fn facts(&self) -> String {
        let Self(record) = self;
        let facts = json!({
            "number": record.number(),
            "black": record.player(Color::Black),
            "white": record.player(Color::White),
            "rule": record.rule(),
            "ruleName": record.rule_name(),
            "size": record.size(),
            "result": record.result().map(Recorded::name),
            "moves": record.moves(),
        });
        facts.to_string()
    }

    pub fn history(&self, size: Option<f64>) -> Result<String> {
        let history = self.0.history(size.map(values::size).transpose()?);
        Ok(values::events(&history.map_err(|why| damaged(&why, Language::English))?.events))
    }

    pub fn replay(
        &self,
        rule: Option<String>,
        size: Option<f64>,
        language: &str,
    ) -> Result<String> {
        let ((rule, size), language) = (chosen(rule, size)?, values::language(language));
        let replay = self.0.replay(rule, size).map_err(|why| damaged(&why, language))?;
        let problems = replay.problems().iter().map(|it| {
            json!({ "kind": it.kind.name(), "move": it.at, "point": it.point.map(values::point), "message": it.kind.explain(language) })
        });
        let mut assumed = Assumed::default();
        assumed.rule(&self.0, &replay, rule);
        assumed.size(&self.0, size, replay.game().size());
        let notes = assumed.notes(replay.game().rule(), language).into_iter().map(|(note, _)| note);
        let answer = json!({
            "played": replay.played(),
            "winner": replay.winner(),
            "problems": problems.collect::<Vec<_>>(),
            "notes": notes.collect::<Vec<_>>(),
            "seemsToSkipI": replay.seems_to_skip_i(),
        });
        Ok(answer.to_string())
    }

    pub fn position(&self, rule: Option<String>, size: Option<f64>, moves: f64) -> Result<Game> {
        let (rule, size) = chosen(rule, size)?;
        let position = self.0.position(rule, size, moves as usize);
        Ok(Game(position.map_err(|why| damaged(&why, Language::English))?.0))
    }

    pub fn write(&self, format: &str, size: Option<f64>, language: &str) -> Result<String> {
        let language = values::language(language);
        let size = size.map(values::size).transpose()?;
        let written = match Format::named(format) {
            Some(format) => self.0.write(format, size),
            None if format == "tagged-list" => self.0.tagged_list(size),
            None => {
                let formats = "sgf, psq, list, tagged-list and json";
                return Err(invalid(format!("the formats are {formats}, not {format:?}")));
            }
        };
        let written = written.map_err(|why| invalid(why.explain(language)))?;
        let left_out: Vec<_> = written.left_out.iter().map(|what| what.explain(language)).collect();
        Ok(json!({ "text": written.text, "leftOut": left_out }).to_string())
    }
}

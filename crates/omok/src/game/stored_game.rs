//! The stored form of a game: its size, rule and history, as in a record's JSON.
//!
//! An earlier form has the `start` position, who moves `first`, and the `moves`. It is still read.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
};

use crate::{Board, Color, Event, Game, Move, Rule};

/// The version in formats with field names, such as JSON. There the names tell the two forms apart,
/// so both are version 1.
const VERSION: u32 = 1;
/// A binary format may have no names, so there the form with a history has a version of its own.
const BINARY_VERSION: u32 = 2;
/// The fields of the earlier form. A binary format reads at most as many values as are named here.
const EARLIER_FIELDS: &[&str] = &["version", "rule", "start", "first", "moves"];

#[derive(Serialize)]
#[serde(rename = "StoredGame")]
struct Written {
    version: u32,
    size: u8,
    rule: Rule,
    history: Vec<Event>,
}

/// `version`, `size`, `rule` and `history`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let version = if serializer.is_human_readable() { VERSION } else { BINARY_VERSION };
        let (size, rule, history) = (self.size(), self.rule(), self.history().events);
        Written { version, size, rule, history }.serialize(serializer)
    }
}

/// Every move is played anew, and so checked. A record that names no rule is taken as standard.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("StoredGame", EARLIER_FIELDS, EitherForm)
    }
}

struct EitherForm;

/// The fields of both forms.
#[derive(Deserialize)]
struct Named {
    version: u32,
    rule: Option<Rule>,
    size: Option<u8>,
    history: Option<Vec<Event>>,
    start: Option<Board>,
    first: Option<Color>,
    moves: Option<Vec<Move>>,
}

impl<'de> Visitor<'de> for EitherForm {
    type Value = Game;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Game, A::Error> {
        match Named::deserialize(MapAccessDeserializer::new(map))? {
            Named { version, .. } if ![VERSION, BINARY_VERSION].contains(&version) => {
                Err(unknown_version(version))
            }
            Named { size: Some(size), rule, history: Some(history), .. } => {
                from_history(size, rule.unwrap_or_default(), &history)
            }
            Named {
                rule: Some(rule),
                start: Some(start),
                first: Some(first),
                moves: Some(moves),
                ..
            } => from_moves(rule, &start, first, moves),
            _ => Err(Error::custom("expected a game's `size` and `history`")),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<Game, A::Error> {
        let values = &mut values;
        match next(values)? {
            VERSION => from_moves(next(values)?, &next(values)?, next(values)?, next(values)?),
            BINARY_VERSION => {
                from_history(next(values)?, next(values)?, &next::<Vec<_>, _>(values)?)
            }
            version => Err(unknown_version(version)),
        }
    }
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(values: &mut A) -> Result<T, A::Error> {
    values.next_element()?.ok_or_else(|| Error::custom("the game is cut short"))
}

fn unknown_version<E: Error>(version: u32) -> E {
    E::custom(format_args!("unknown game format version {version}"))
}

fn from_history<E: Error>(size: u8, rule: Rule, events: &[Event]) -> Result<Game, E> {
    let mut game = Game::new(size, rule).map_err(E::custom)?;
    game.follow_all(events).map_err(|(index, why)| {
        let number = 1 + events[..index].iter().filter(|event| event.is_move()).count();
        E::custom(format_args!("move {number}: {why}"))
    })?;
    Ok(game)
}

fn from_moves<E: Error>(
    rule: Rule,
    start: &Board,
    first: Color,
    moves: Vec<Move>,
) -> Result<Game, E> {
    let mut game = Game::from_board(start, rule, first);
    for (number, made) in (1..).zip(moves) {
        match made {
            Move::Play(point) => game.play(point).map(drop),
            Move::Pass => game.pass(),
        }
        .map_err(|why| E::custom(format_args!("move {number}: {why}")))?;
    }
    Ok(game)
}

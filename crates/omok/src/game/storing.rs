//! The stored forms of the parts of a game. Whatever is read back is checked as if it were built anew.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser::SerializeStruct};

use crate::{Board, Color, Event, Line, Move, OpeningRule, Point};

/// `[row, column]`, counted from 1.
impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].map(|at| u16::from(at) + 1).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match <[u16; 2]>::deserialize(deserializer)?.map(|at| u8::try_from(at.wrapping_sub(1))) {
            [Ok(row), Ok(col)] => Ok(Self::new(row, col)),
            _ => Err(D::Error::custom("rows and columns count from 1 to 256")),
        }
    }
}

/// A point, or none for a pass.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Play(point) => serializer.serialize_some(point),
            Self::Pass => serializer.serialize_none(),
        }
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or(Self::Pass, Self::Play))
    }
}

/// `color`, `from` and `to`.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut line = serializer.serialize_struct("Line", 3)?;
        line.serialize_field("color", &self.color)?;
        line.serialize_field("from", &self.from)?;
        line.serialize_field("to", &self.to())?;
        line.end()
    }
}

/// One string of the digits 0, 1 and 2, row by row.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits: String = self.to_cells().iter().map(|cell| char::from(b'0' + cell)).collect();
        digits.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        let cells: Vec<u8> = digits.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
        Self::from_cells(&cells).map_err(D::Error::custom)
    }
}

/// Its name.
impl Serialize for OpeningRule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OpeningRule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// `kind`, and whichever it has of `color`, `at`, `number` and `rule`.
impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rule = if let Self::Opening { rule } = *self { Some(rule) } else { None };
        let (color, at, number) = (self.color(), self.point(), self.number());
        // A binary format may know a field only by its place, so there none is left out.
        let kept = [color.is_some(), at.is_some(), number.is_some(), rule.is_some()]
            .map(|is_some| is_some || !serializer.is_human_readable());
        let count = 1 + kept.iter().filter(|&&is_kept| is_kept).count();
        let [has_color, has_point, has_number, has_rule] = kept;
        let mut event = serializer.serialize_struct("Event", count)?;
        event.serialize_field("kind", self.name())?;
        has_color.then(|| event.serialize_field("color", &color)).transpose()?;
        has_point.then(|| event.serialize_field("at", &at)).transpose()?;
        has_number.then(|| event.serialize_field("number", &number)).transpose()?;
        has_rule.then(|| event.serialize_field("rule", &rule)).transpose()?;
        event.end()
    }
}

#[derive(Deserialize)]
#[serde(rename = "Event")]
struct StoredEvent {
    kind: String,
    color: Option<Color>,
    at: Option<Point>,
    number: Option<u8>,
    rule: Option<OpeningRule>,
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredEvent { kind, color, at, number, rule } = StoredEvent::deserialize(deserializer)?;
        let color = || color.ok_or_else(|| D::Error::missing_field("color"));
        let at = || at.ok_or_else(|| D::Error::missing_field("at"));
        Ok(match &kind[..] {
            "set-up" => Self::SetUp { color: color()?, at: at()? },
            "clear" => Self::Clear { at: at()? },
            "turn" => Self::Turn { color: color()? },
            "opening" => Self::Opening { rule: rule.ok_or(D::Error::missing_field("rule"))? },
            "choose" => Self::Choose { color: color()? },
            "name" => Self::Name { number: number.ok_or(D::Error::missing_field("number"))? },
            "offer" => Self::Offer { at: at()? },
            "play" => Self::Play { color: color()?, at: at()? },
            "pass" => Self::Pass { color: color()? },
            "five" => Self::Five { color: color()? },
            "foul" => Self::Foul { color: color()? },
            "full-board" => Self::FullBoard,
            "resignation" => Self::Resignation { color: color()? },
            "time" => Self::Time { color: color()? },
            "forfeit" => Self::Forfeit { color: color()? },
            "agreement" => Self::Agreement,
            _ => return Err(D::Error::custom(format_args!("unknown kind of event {kind:?}"))),
        })
    }
}

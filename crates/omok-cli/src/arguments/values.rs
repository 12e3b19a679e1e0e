//! Parsers for the values of options.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use omok::{Board, Color, Rule, say};
use omok_records::Origin;

use crate::output::language::language;

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).try_map(|name| name.parse())
}

pub fn color() -> impl TypedValueParser<Value = Color> {
    let names = PossibleValuesParser::new(Color::ALL.map(Color::name));
    names.map(|name| if name == Color::Black.name() { Color::Black } else { Color::White })
}

pub fn origin() -> impl TypedValueParser<Value = Origin> {
    let names = [
        PossibleValue::new("0"),
        PossibleValue::new("1"),
        PossibleValue::new("center").alias("centre"),
    ];
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Origin>())
}

pub fn size() -> impl TypedValueParser<Value = u8> {
    number(Board::MIN_SIZE..=Board::MAX_SIZE)
}

/// Parses a number in a range. clap's own parser is not used, since its errors are in English only.
pub fn number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let (least, most) = (range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            say!(
                language(),
                "expected a whole number from {least} to {most}",
                "{least}부터 {most}까지의 정수여야 합니다",
            )
        })
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = seconds_or_zero(text).ok().filter(|limit| !limit.is_zero());
    limit.ok_or(say!(const language(), "expected a number of seconds above 0", "0보다 큰 초 단위의 수여야 합니다"))
}

pub fn seconds_or_zero(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or(say!(const language(), "expected a number of seconds, 0 or more", "0 이상인 초 단위의 수여야 합니다"))
}

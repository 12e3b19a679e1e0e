//! omok's private SGF property, for what the standard ones cannot say: an opening's actions, and that a
//! draw was agreed. Other programs keep such a property or pass over it.
//!
//! Its values are in order, and follow the node's move, as in `;W[ig]XA[name 2][choose white][offer gg]`.

use omok::{Color, Event};

use super::points;

pub(super) const PROPERTY: &str = "XA";
/// A second private property, whose text only `omok match` understands.
pub(super) const MATCH_PROPERTY: &str = "XM";

/// The value that stands for an event; `None` if the event needs no private property.
pub(super) fn write(event: Event) -> Option<String> {
    let detail = match event {
        Event::Agreement => return Some(event.name().into()),
        Event::Opening { rule } => rule.to_string(),
        Event::Choose { color } => color.to_string(),
        Event::Name { number } => number.to_string(),
        Event::Offer { at } => points::write(at),
        _ => return None,
    };
    Some(format!("{} {detail}", event.name()))
}

/// The event that a value stands for; `None` if omok did not write it.
pub(super) fn read(value: &[u8]) -> Option<Event> {
    let value = str::from_utf8(value).ok()?;
    Some(match value.split_once(' ').unwrap_or((value, "")) {
        ("agreement", "") => Event::Agreement,
        ("opening", rule) => Event::Opening { rule: rule.parse().ok()? },
        ("choose", name) => {
            Event::Choose { color: Color::ALL.into_iter().find(|color| color.name() == name)? }
        }
        ("name", number) => Event::Name { number: number.parse().ok()? },
        ("offer", at) => Event::Offer { at: points::read(at.as_bytes())? },
        _ => return None,
    })
}

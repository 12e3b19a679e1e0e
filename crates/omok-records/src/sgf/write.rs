//! Writes a game as one SGF tree.

use omok::{Color, Event, History};

use super::{actions, points};
use crate::{
    Omission, Record, RecordError, Recorded, Written,
    frame::Frame,
    written::{ends_off_the_board, too_far},
};

const MOVES_A_LINE: usize = 12;

/// What `omok match` adds to a game's record. It is no stable interface.
pub struct Notes {
    /// A comment on the game.
    pub about: String,
    /// What [`Record::match_note`] gives back.
    pub for_resuming: String,
    /// A comment on each move, where it is not empty.
    pub on_moves: Vec<String>,
}

pub(crate) fn write(
    record: &Record,
    history: &History,
    notes: Option<&Notes>,
) -> Result<Written, RecordError> {
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", history.size);
    let reason = match record.end().filter(|&end| Some(Recorded::by(end)) == record.result) {
        Some(Event::Resignation { .. }) => "R",
        Some(Event::Time { .. }) => "T",
        Some(Event::Forfeit { .. }) => "F",
        _ => "",
    };
    let result = record.result.map(|result| match result {
        Recorded::Win(color) => format!("{}+{reason}", initial(color)),
        Recorded::Draw => "0".into(),
    });
    let [black, white] = Color::ALL.map(|color| record.player(color));
    for (name, value) in [
        ("RU", record.rule_to_write()),
        ("PB", black),
        ("PW", white),
        ("RE", result.as_deref()),
        ("GC", notes.map(|notes| &notes.about[..])),
        (actions::MATCH_PROPERTY, notes.map(|notes| &notes.for_resuming[..])),
    ] {
        if let Some(value) = value {
            text += &text_property(name, value);
        }
    }
    // Each event must read back as itself. A point off the board may have no letters, or have those
    // of a pass or of another point.
    let reads_back = |event: &Event| {
        event.point().is_none_or(points::has_letters)
            && Frame::Sgf.place(*event, history.size) == *event
    };
    if !history.events.iter().all(reads_back) {
        return Err(too_far(record));
    }
    let is_private = |event: &Event| actions::write(*event).is_some();
    let groups = history.events.chunk_by(|one, next| {
        one.is_set_up() && next.is_set_up() || is_private(one) && is_private(next)
    });
    let (mut notes, mut index) = (notes.iter().flat_map(|notes| &notes.on_moves), 0);
    for node in groups {
        if is_private(&node[0]) {
            let values = node.iter().filter_map(|&event| actions::write(event));
            text += &format!("{}[{}]", actions::PROPERTY, values.collect::<Vec<_>>().join("]["));
            continue;
        } else if node[0].is_end() {
            continue;
        }
        // Set-up stones before the first move belong in the root.
        if index > 0 || node[0].is_move() {
            text += if index % MOVES_A_LINE == 0 { "\n;" } else { ";" };
        }
        text += &properties(node);
        index += 1;
        if node[0].is_move()
            && let Some(note) = notes.next().filter(|note| !note.is_empty())
        {
            text += &text_property("C", note);
        }
    }
    let says_the_end = !reason.is_empty() || record.end() == Some(Event::Agreement);
    let lacks = [(Omission::End, ends_off_the_board(record) && !says_the_end)];
    Ok(Written::new(text + ")\n", record, &lacks))
}

fn text_property(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]"))
}

/// A move, or what is set up between two moves.
fn properties(events: &[Event]) -> String {
    let (mut text, mut names) = (String::new(), Vec::new());
    for (index, event) in events.iter().enumerate() {
        let color = event.color().map_or('E', initial);
        let (name, value) = match event {
            Event::Turn { .. } => ("PL".into(), color.into()),
            _ => {
                let value = event.point().map(points::write).unwrap_or_default();
                (if event.is_move() { color.into() } else { format!("A{color}") }, value)
            }
        };
        // A node may have each property once, and name each point once.
        let continues = names.last() == Some(&name);
        if !continues && names.contains(&name)
            || events[..index].iter().any(|earlier| earlier.point() == event.point())
        {
            text.push(';');
            names.clear();
        }
        if names.last() != Some(&name) {
            text += &name;
            names.push(name);
        }
        text += &format!("[{value}]");
    }
    text
}

fn initial(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}

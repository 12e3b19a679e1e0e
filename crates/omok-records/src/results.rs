//! The results that records give in free text.

use omok::{Color, Event};

use crate::{Record, Recorded, record::tidy};

/// In a score, Black's points come first, as Black's moves do.
pub(crate) const SCORES: [(&str, Recorded); 8] = [
    ("1-0", Recorded::Win(Color::Black)),
    ("1:0", Recorded::Win(Color::Black)),
    ("0-1", Recorded::Win(Color::White)),
    ("0:1", Recorded::Win(Color::White)),
    ("1/2-1/2", Recorded::Draw),
    ("½-½", Recorded::Draw),
    ("0.5-0.5", Recorded::Draw),
    ("0.5:0.5", Recorded::Draw),
];
const NO_RESULT: [&str; 5] = ["", "?", "*", "void", "unknown"];
const DRAWS: [&str; 9] = ["0", "draw", "jigo", "tie", "무승부", "和棋", "和", "平局", "引き分け"];
const SIDES: [(Color, &[&str]); 2] = [
    (Color::Black, &["black", "b", "흑", "黑", "黒"]),
    (Color::White, &["white", "w", "백", "白"]),
];
/// What may follow the winner's colour, once spaces are taken out.
const WINS: [&str; 12] =
    ["", "win", "wins", "won", "승", "승리", "胜", "勝", "勝ち", "方胜", "棋胜", "中盘胜"];

impl Record {
    /// Takes the result from a text such as `B+R` or `White wins`, or else keeps the text to be quoted.
    /// Returns the game's end, if the text gives a reason.
    pub(crate) fn name_result(&mut self, text: &str) -> Option<Event> {
        let spelled = text.to_lowercase().replace(char::is_whitespace, "");
        let (side, reason) = spelled.split_once('+').unwrap_or((&spelled, ""));
        let has_won =
            |name: &&str| side.strip_prefix(name).is_some_and(|rest| WINS.contains(&rest));
        let winner = SIDES.into_iter().find(|(_, names)| names.iter().any(has_won));
        self.result = match winner {
            // RenLib writes `B+Draw`.
            _ if DRAWS.contains(&side) || reason == "draw" => Some(Recorded::Draw),
            Some((color, _)) => Some(Recorded::Win(color)),
            None => SCORES.into_iter().find(|score| score.0 == spelled).map(|score| score.1),
        };
        if self.result.is_none() && !NO_RESULT.contains(&&spelled[..]) {
            self.unknown_result = tidy(text);
        }
        let color = !winner?.0;
        match reason {
            "r" | "resign" => Some(Event::Resignation { color }),
            "t" | "time" => Some(Event::Time { color }),
            "f" | "forfeit" => Some(Event::Forfeit { color }),
            _ => None,
        }
    }
}

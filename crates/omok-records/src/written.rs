//! What comes of writing a record.

use omok::{Color, Event, History, Language, Point, say, words::Sentence};

use crate::{Record, RecordError, RecordErrorKind};

/// A record as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, which ends with a line end. The texts of several games can be joined into one
    /// file. Move lists that would make a won game together are then refused, unless each has a
    /// result such as `unknown` in front.
    pub text: String,
    /// What reading the text will not give back.
    pub left_out: Vec<Omission>,
}

/// Something about a game that a format cannot hold. Moves and stones are never among it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Omission {
    /// A board's size other than 15.
    Size,
    /// The rule.
    Rule,
    /// The players' names.
    Players,
    /// The result.
    Result,
    /// An end that the board does not show, such as a resignation.
    End,
    /// What was chosen, named and offered in the opening.
    Opening,
    /// Times, comments, variations and other tags, which a [`Record`] does not keep.
    Details,
    /// Characters of a name that could not be decoded, or are not printable.
    Characters,
    /// The end of a name that is longer than 80 characters.
    LongName,
}

impl Omission {
    /// What it is, in a few words.
    pub const fn explain(self, language: Language) -> &'static str {
        match self {
            Self::Size => say!(const language, "the board's size", "판의 크기"),
            Self::Rule => say!(const language, "the rule", "규칙"),
            Self::Characters => {
                say!(const language, "characters of names that could not be decoded; an SGF names its encoding as in CA[CP949]", "이름에서 읽지 못한 글자. SGF의 인코딩은 CA[CP949]처럼 적습니다")
            }
            Self::LongName => say!(const language, "the end of a long name", "긴 이름의 끝부분"),
            Self::Players => say!(const language, "the players' names", "대국자의 이름"),
            Self::Result => say!(const language, "the result", "결과"),
            Self::End => say!(const language, "how the game ended", "대국이 끝난 방식"),
            Self::Opening => {
                say!(const language, "the opening's swaps and offers", "오프닝의 흑백 선택과 제시한 5수")
            }
            Self::Details => {
                say!(const language, "times, comments, variations and other tags", "시간, 주석, 변화도와 그 밖의 태그")
            }
        }
    }
}

impl Written {
    /// A written record. `lacks` says of each kind of detail whether the format has left it out.
    pub(crate) fn new(text: String, record: &Record, lacks: &[(Omission, bool)]) -> Self {
        let is_garbled =
            record.players.iter().flatten().any(|name| name.contains(char::REPLACEMENT_CHARACTER));
        let always = [
            (Omission::Result, record.unknown_result.is_some()),
            (Omission::Details, record.had_details),
            (Omission::Characters, is_garbled),
            (Omission::LongName, record.had_long_name),
        ];
        let lacks = lacks.iter().copied().chain(always);
        Self {
            text,
            left_out: lacks.filter_map(|(what, is_lacking)| is_lacking.then_some(what)).collect(),
        }
    }
}

/// Whether the end is one that a replay would not find again.
pub(crate) fn ends_off_the_board(record: &Record) -> bool {
    record.end().is_some_and(|end| {
        !matches!(end, Event::Five { .. } | Event::Foul { .. } | Event::FullBoard)
    })
}

/// The error for a game that a format cannot hold. The Korean of `what` must end in its subject
/// particle.
pub(crate) fn cannot_hold(record: &Record, what: Sentence) -> RecordError {
    let number = record.number;
    let cause = Sentence::new(|language| {
        let what = what.get(language);
        say!(
            language,
            "game {number} has {what}, which this format cannot hold",
            "{number}번째 대국에는 이 형식에 담을 수 없는 {what} 있습니다"
        )
    });
    RecordError::new(record.line, cause).of(RecordErrorKind::Unwritable)
}

pub(crate) fn too_far(record: &Record) -> RecordError {
    cannot_hold(record, say!("a point off the board", "판 밖의 자리가"))
}

/// Each move's point, or `None` for a pass, for a format in which Black starts and moves take turns.
pub(crate) fn moves_in_turn(
    record: &Record,
    history: &History,
) -> Result<Vec<Option<Point>>, RecordError> {
    let mut moves = Vec::new();
    for event in history.events.iter().filter(|event| event.is_move() || event.is_set_up()) {
        let turn = Color::ALL[moves.len() % 2];
        if event.is_set_up() && event.point().is_some() {
            return Err(cannot_hold(record, say!("set-up stones", "배치 돌이")));
        } else if event.color() != Some(turn) {
            return Err(cannot_hold(record, say!("a move out of turn", "차례를 벗어난 수가")));
        } else if event.is_move() {
            moves.push(event.point());
        }
    }
    Ok(moves)
}

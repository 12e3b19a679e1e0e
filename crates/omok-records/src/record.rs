use omok::{Board, Color, Event, Game, History, NotationError, OpeningRule, Point, Rule, say};

use crate::{
    RecordError, RecordErrorKind,
    frame::Frame,
    rule_names::{own_name, rule_named},
};

/// The most events in one game. The largest board has 1,024 points.
pub(crate) const MOST_EVENTS: usize = 10_000;
/// The size that is assumed if neither the record nor an option gives one.
pub(crate) const USUAL_SIZE: u8 = 15;
const LONGEST_NAME: usize = 80;

/// One game as its file has it, legal or not: a [`History`], with its players, rule and result.
///
/// ```
/// use omok::{Color, Game, Point, Rule};
/// use omok_records::{Format, Record};
///
/// let mut game = Game::new(15, Rule::Renju)?;
/// game.play(Point::new(7, 7))?;
/// let mut record = Record::new(game.history())?;
/// record.set_rule(game.rule());
/// record.set_player(Color::Black, "Ann");
/// let sgf = record.write(Format::Sgf, None)?.text;
/// assert_eq!(sgf, "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[renju]PB[Ann]\n;B[hh])\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub(crate) number: u64,
    pub(crate) line: u64,
    pub(crate) rule: Option<Rule>,
    pub(crate) rule_name: Option<String>,
    pub(crate) size: Option<u8>,
    /// The rule that the reader was given, which overrides the record's own.
    pub(crate) given_rule: Option<Rule>,
    /// The file names no rule, and `rule` is freestyle because only that gives the game an end.
    pub(crate) is_won_by_six: bool,
    /// The size for a record that has none: the one that the reader was given, or else the one that
    /// the format implies.
    pub(crate) usual_size: Option<u8>,
    pub(crate) result: Option<Recorded>,
    /// The record's words for a result, if they were not understood.
    pub(crate) unknown_result: Option<String>,
    pub(crate) players: [Option<String>; 2],
    /// What happened, in order. The points are counted as `frame` says.
    pub(crate) events: Vec<Event>,
    pub(crate) frame: Frame,
    /// The file also had times, comments, variations or tags, which are not kept.
    pub(crate) had_details: bool,
    pub(crate) had_long_name: bool,
    /// What `omok match` noted for resuming its match. It is not written again.
    pub(crate) match_note: Option<String>,
}

/// The result that a record claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recorded {
    /// This colour won, on the board or otherwise.
    Win(Color),
    /// Nobody did.
    Draw,
}

impl Recorded {
    /// `"black"`, `"white"` or `"draw"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win(color) => color.name(),
            Self::Draw => "draw",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let all = [Self::Win(Color::Black), Self::Win(Color::White), Self::Draw];
        all.into_iter().find(|result| result.name() == name)
    }

    pub(crate) fn by(end: Event) -> Self {
        end.winner().map_or(Self::Draw, Self::Win)
    }
}

impl Record {
    /// A record of a history. If that has an end, it gives the result.
    ///
    /// # Errors
    /// If its size is no board's, or it has over 10,000 events.
    pub fn new(history: History) -> Result<Self, RecordError> {
        let mut record = Self { number: 1, line: 1, events: history.events, ..Self::default() };
        record.set_size(history.size, history.size, 1)?;
        record.result = record.end().map(Recorded::by);
        record.check_length(1).map(|()| record)
    }

    /// A record of a game, with its rule.
    ///
    /// # Errors
    /// If it has over 10,000 events.
    pub fn of(game: &Game) -> Result<Self, RecordError> {
        let mut record = Self::new(game.history())?;
        record.set_rule(game.rule());
        Ok(record)
    }

    /// Which game of its file this is, counted from 1. Damaged games count.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The rule, if the record names one that is known.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// The rule in the record's own words, known or not.
    pub fn rule_name(&self) -> Option<&str> {
        self.rule_name.as_deref()
    }

    /// The board's size, if the record gives it.
    pub fn size(&self) -> Option<u8> {
        self.size
    }

    /// The result, if the record gives it.
    pub fn result(&self) -> Option<Recorded> {
        self.result
    }

    /// A player's name, cut to 80 characters and free of control characters.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color as usize].as_deref()
    }

    /// What `omok match` noted for resuming its match. It is no stable interface.
    #[doc(hidden)]
    pub fn match_note(&self) -> Option<&str> {
        self.match_note.as_deref()
    }

    /// The number of recorded moves, passes included.
    pub fn moves(&self) -> usize {
        self.events.iter().filter(|event| event.is_move()).count()
    }

    /// All that is recorded, also past an illegal move. It has an end only if the record says how
    /// the game ended. A row or a column before the first is 255.
    ///
    /// `size` serves only where the record gives none. Without either, it is the size in the reader's
    /// [`Options`](crate::Options), or else 15, or 20 for a `.rec`.
    ///
    /// # Errors
    /// If `size` is no board's, or is too large for a move list's letters.
    pub fn history(&self, size: Option<u8>) -> Result<History, RecordError> {
        let size = self.size_or(size)?;
        Ok(History {
            size,
            events: self.events.iter().map(|&event| self.frame.place(event, size)).collect(),
        })
    }

    /// Names the rule.
    pub fn set_rule(&mut self, rule: Rule) {
        self.given_rule = None;
        if self.rule != Some(rule) {
            self.rule = Some(rule);
            self.rule_name = Some(own_name(rule, self.opening()));
        }
    }

    /// Names a player, as [`player`](Self::player) keeps names. An empty name is none.
    pub fn set_player(&mut self, color: Color, name: &str) {
        self.players[color as usize] = tidy(name);
        self.had_long_name |= name.trim().chars().count() > LONGEST_NAME;
    }

    pub(crate) fn name_rule(&mut self, name: &str) {
        self.rule_name = tidy(name);
        self.rule = self.rule_name().and_then(rule_named);
    }

    /// The record's own words, unless they would read back as another rule.
    pub(crate) fn rule_to_write(&self) -> Option<&str> {
        self.rule_name().filter(|name| rule_named(name) == self.rule).or(self.rule.map(Rule::name))
    }

    /// The opening rule, if the record has every action of its opening.
    pub(crate) fn opening(&self) -> Option<OpeningRule> {
        if let Some(&Event::Opening { rule }) = self.events.first() { Some(rule) } else { None }
    }

    pub(crate) fn end(&self) -> Option<Event> {
        self.events.iter().copied().find(|event| event.is_end())
    }

    pub(crate) fn size_or(&self, size: Option<u8>) -> Result<u8, RecordError> {
        let size = self.size.or(size).or(self.usual_size).unwrap_or(USUAL_SIZE);
        Board::new(size).map_err(|why| RecordError::size(self.line, size, why))?;
        match Point::from_notation("a1", size) {
            Err(why @ NotationError::BoardTooLarge) if self.frame.has_letters() => {
                let cause =
                    say!("{why}", "알파벳으로 적은 수는 26×26 이하의 판에서만 쓸 수 있습니다");
                Err(RecordError::new(self.line, cause).of(RecordErrorKind::Size))
            }
            _ => Ok(size),
        }
    }

    /// Whose move is next, where moves take turns and nothing else has happened.
    pub(crate) fn next_color(&self) -> Color {
        Color::ALL[self.events.len() % 2]
    }

    pub(crate) fn push(&mut self, event: Event, line: u64) -> Result<(), RecordError> {
        self.events.push(event);
        self.check_length(line)
    }

    pub(crate) fn check_length(&self, line: u64) -> Result<(), RecordError> {
        if self.events.len() > MOST_EVENTS { Err(too_long(line)) } else { Ok(()) }
    }

    pub(crate) fn set_size(&mut self, width: u8, height: u8, line: u64) -> Result<(), RecordError> {
        if width != height {
            let cause = say!(
                "board is {width}×{height}, expected a square one",
                "판이 {width}×{height}입니다. 정사각형이어야 합니다"
            );
            return Err(RecordError::new(line, cause).of(RecordErrorKind::Size));
        }
        self.size =
            Some(Board::new(width).map_err(|why| RecordError::size(line, width, why))?.size());
        Ok(())
    }
}

/// The error for a game that passes the limit on this line.
pub(crate) fn too_long(line: u64) -> RecordError {
    let cause = say!(
        "game is over the limit of 10,000 moves and set-up stones",
        "수와 배치 돌이 한도인 10,000개를 넘습니다"
    );
    RecordError::new(line, cause).of(RecordErrorKind::OverLimit)
}

/// A name that is safe to print on one line.
pub(crate) fn tidy(name: &str) -> Option<String> {
    // The marks that reorder text would garble the rest of a terminal's line.
    let hidden =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown =
        name.trim().chars().take(LONGEST_NAME).map(|c| if hidden(c) { '\u{fffd}' } else { c });
    Some(shown.collect::<String>().trim_end().to_owned()).filter(|name| !name.is_empty())
}

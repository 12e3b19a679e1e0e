//! A game that has ended.

use std::time::Duration;

use omok::{
    Color, Event, Game, Language, Outcome, say,
    words::{self, Sentence},
};
use omok_records::{Notes, Record, RecordError, Recorded};

use crate::{Players, Tally, Times, fault::Fault, score};

/// One game of a match.
pub struct Played {
    /// The game's number, counted from 1.
    pub number: u64,
    /// Which engine had Black: 0 or 1.
    pub black: usize,
    /// Its legal moves. A foul at renju is one of them.
    pub game: Game,
    /// The time that each move took. A move from the book has none. Stones that were placed
    /// together have their time on the last.
    pub(crate) move_times: Vec<Option<Duration>>,
    /// How long each engine's answers took.
    pub(crate) times: [Times; 2],
    /// If the game was forfeited: by which colour, how, and what its engine did.
    pub(crate) forfeit: Option<(Color, Fault, Sentence)>,
}

impl Played {
    /// Which engine had a colour.
    pub fn engine(&self, color: Color) -> usize {
        score::engine_with(color, self.black)
    }

    /// The colour that won; `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        let on_the_board = self.game.outcome().and_then(Outcome::winner);
        self.forfeit.as_ref().map(|&(loser, ..)| !loser).or(on_the_board)
    }

    /// How the game ended: `five`, `foul`, `full-board`, `no-legal-move`, `time`, `illegal-move` or
    /// `crash`.
    pub fn how(&self) -> &'static str {
        match self.forfeit {
            Some((_, Fault::Time, _)) => "time",
            Some((_, Fault::IllegalMove, _)) => "illegal-move",
            Some((_, Fault::Crash, _)) => "crash",
            None => self.game.outcome().map_or("no-legal-move", Outcome::name),
        }
    }

    /// Why it ended.
    pub fn reason(&self, language: Language) -> String {
        if let Some((loser, _, what)) = &self.forfeit {
            let (loser, what) = (words::color(*loser, language), what.get(language));
            return say!(language, "{loser} {what}", "{loser}이 {what}");
        }
        match self.game.outcome() {
            Some(Outcome::Five(five)) => {
                let color = words::color(five.color(), language);
                say!(language, "{color} made a five", "{color}이 5목을 만들었습니다")
            }
            Some(Outcome::Foul(_, foul)) => {
                let foul = words::foul(foul, language);
                say!(language, "black made a foul, {foul}", "흑이 금수({foul})를 두었습니다")
            }
            Some(_) => say!(language, "the board is full", "판이 가득 찼습니다"),
            None => say!(
                language,
                "black has only forbidden points left",
                "흑에게 금수 자리만 남았습니다"
            ),
        }
    }

    /// What it counts for in the score.
    pub fn tally(&self) -> Tally {
        let Self { number, black, times, .. } = *self;
        let mut history = self.game.history();
        history.events.extend(self.forfeit.as_ref().map(|&(color, fault, _)| match fault {
            Fault::Time => Event::Time { color },
            _ => Event::Forfeit { color },
        }));
        let forfeit = self.forfeit.as_ref().map(|&(_, fault, _)| fault);
        Tally { number, black, winner: self.winner(), forfeit, times, history }
    }

    /// Its record, with the reason and each move's time as comments.
    pub fn sgf(&self, players: &Players, language: Language) -> Result<String, RecordError> {
        let tally = self.tally();
        let for_resuming = players.note(&tally);
        let mut record = Record::new(tally.history)?;
        record.set_rule(self.game.rule());
        for color in Color::ALL {
            record.set_player(color, &players.names[self.engine(color)]);
        }
        let (number, how, reason) = (self.number, self.how(), self.reason(language));
        let about =
            say!(language, "Game {number}, {how}: {reason}", "{number}번째 대국, {how}: {reason}");
        let note = |time: &Option<Duration>| time.map(|time| format!("{} ms", time.as_millis()));
        let on_moves = self.move_times.iter().map(|time| note(time).unwrap_or_default()).collect();
        let result = self.winner().map_or(Recorded::Draw, Recorded::Win);
        record.sgf_with_notes(result, &Notes { about, for_resuming, on_moves })
    }
}

//! What ends a game, or a whole match, other than the board.

use omok::{say, words::Sentence};
use serde::{Deserialize, Serialize};

/// Why a match cannot go on.
#[derive(Debug)]
pub enum Error {
    /// [`omok_process::interrupt`] was called.
    Interrupted,
    /// This engine, 0 or 1, cannot play the match at all.
    Unfit(usize, Sentence),
    /// Any other cause, in words.
    Failed(Sentence),
}

impl Error {
    /// The error for an engine that cannot play the match. `what` says what it did, without its
    /// name.
    pub(crate) fn unfit(index: usize, conclusion: &Sentence, what: &Sentence) -> Self {
        let why = Sentence::new(|language| {
            let (conclusion, what) = (conclusion.get(language), what.get(language));
            say!(language, "{conclusion}: it {what}", "{conclusion}. 엔진이 {what}")
        });
        Self::Unfit(index, why)
    }
}

/// How an engine forfeited a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fault {
    Time,
    IllegalMove,
    /// It ended, or flooded its output.
    Crash,
}

/// Why a dialogue with an engine did not go as it should.
#[derive(Debug)]
pub(crate) enum Trouble {
    /// The engine loses the game. The sentence says what it did, without its name.
    Lost(Fault, Sentence),
    Fatal(Error),
}

/// Two statements as one sentence.
pub(crate) fn and_then(first: &Sentence, second: &Sentence) -> Sentence {
    Sentence::new(|language| {
        [first.get(language), second.get(language)].join(say!(const language, "; ", ". "))
    })
}

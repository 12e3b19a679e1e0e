//! What is said about each game of a match.

use omok::{Color, Language, say};
use omok_match::{Played, Score};
use serde::Serialize;

use crate::output::{language::language, printable, replays::plural};

#[derive(Serialize)]
pub struct Ended<'a> {
    game: u64,
    black: &'a str,
    white: &'a str,
    winner: Option<Color>,
    how: &'static str,
    moves: usize,
    reason: String,
    repeat: bool,
}

impl<'a> Ended<'a> {
    pub fn of(played: &Played, names: &'a [String; 2], repeat: bool) -> Self {
        let [black, white] = Color::ALL.map(|color| &names[played.engine(color)][..]);
        let (winner, how, moves) = (played.winner(), played.how(), played.game.moves().len());
        Self {
            game: played.number,
            black,
            white,
            winner,
            how,
            moves,
            reason: played.reason(Language::English),
            repeat,
        }
    }
}

/// The first engine's wins, its losses, and the draws.
pub fn standing(Score { wins, losses, draws, .. }: &Score) -> String {
    format!("{wins}-{losses}-{draws}")
}

pub fn game_line(played: &Played, names: &[String; 2], is_repeat: bool, score: &Score) -> String {
    let Ended { game, black, white, moves, .. } = Ended::of(played, names, is_repeat);
    let result = match played.winner().map(|color| &names[played.engine(color)]) {
        Some(name) => say!(language(), "{name} wins", "{name} 승"),
        None => say!(language(), "draw", "무승부"),
    };
    let (reason, standing, s) = (played.reason(language()), standing(score), plural(moves as u64));
    let repeat = if is_repeat {
        say!(const language(), " (a repeat)", " (앞선 대국과 같음)")
    } else {
        ""
    };
    printable(&say!(
        language(),
        "[{standing}] game {game}, {black} v {white}: {result} after {moves} move{s}; {reason}{repeat}",
        "[{standing}] {game}번째 대국, {black} 대 {white}: {moves}수에 {result}; {reason}{repeat}",
    ))
}

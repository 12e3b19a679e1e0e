//! What is said about one replayed game.

use omok::{Outcome, RenjuOpening, Rule, say, words};
use omok_records::{Problem, Record, Recorded, Replay};

use crate::output::{language::language, printable};

/// The ending of an English noun.
pub fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Each problem, in a sentence.
pub fn describe(replay: &Replay) -> impl Iterator<Item = String> {
    replay.problems().iter().map(|problem| sentence(replay, problem))
}

pub fn sentence(replay: &Replay, problem: &Problem) -> String {
    let hint = match replay.seems_to_skip_i() {
        true => say!(
            language(),
            " (if the columns have no I, use --skip-i)",
            " (I열이 없는 기보라면 --skip-i를 쓰세요)"
        ),
        false => String::new(),
    };
    let (kind, at, meaning) = (problem.kind.name(), problem.at, problem.kind.explain(language()));
    say!(language(), "{kind} at move {at}: {meaning}{hint}", "{at}수에서 {kind}: {meaning}{hint}")
}

pub fn game_line(file: &str, record: &Record, replay: &Replay) -> String {
    let (file, game, ending) = (printable(file), record.number(), ending(replay));
    let (rule, size, moves) = (replay.game().rule(), replay.game().size(), record.moves());
    let (s, recorded) = (plural(moves as u64), record.result().map(recorded).unwrap_or_default());
    let opening = (rule == Rule::Renju).then(|| RenjuOpening::of(replay.game())).flatten();
    let opening =
        opening.map(|it| format!(", {}", words::opening(it, language()))).unwrap_or_default();
    let problems: String = describe(replay).map(|problem| format!("; {problem}")).collect();
    say!(
        language(),
        "{file} game {game}: {ending} ({rule}, {size}×{size}, {moves} move{s}{recorded}{opening}){problems}\n",
        "{file} {game}번째 대국: {ending} ({rule}, {size}×{size}, {moves}수{recorded}{opening}){problems}\n"
    )
}

fn ending(replay: &Replay) -> String {
    let at = replay.played();
    match replay.outcome() {
        Some(Outcome::Five(five)) => {
            let color = words::color(five.color(), language());
            say!(language(), "{color} wins by a five at move {at}", "{at}수에 5목으로 {color} 승리")
        }
        Some(Outcome::Foul(_, foul)) => {
            let foul = words::foul(foul, language());
            say!(
                language(),
                "white wins by black's {foul} at move {at}",
                "{at}수에 흑의 금수({foul})로 백 승리"
            )
        }
        Some(_) => say!(language(), "draw on a full board", "판이 가득 차 무승부"),
        None => say!(language(), "no winner on the board", "판 위의 승자 없음"),
    }
}

fn recorded(result: Recorded) -> String {
    match result {
        Recorded::Win(color) => {
            let color = words::color(color, language());
            say!(language(), ", recorded {color}", ", 기록은 {color} 승")
        }
        Recorded::Draw => say!(language(), ", recorded draw", ", 기록은 무승부"),
    }
}

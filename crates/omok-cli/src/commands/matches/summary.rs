//! What is said at the end of a match.

use omok::say;
use omok_match::{Elo, Forfeits, Hypothesis, Pairs, Score, Sprt, Times};

use crate::output::{language::language, printable, replays::plural};

pub fn lines(names: &[String; 2], score: &Score, sprt: Option<Sprt>) -> Vec<String> {
    let ([first, second], &Score { wins, losses, draws, repeats, pairs, .. }) = (names, score);
    let (games, points) = (score.games(), wins as f64 + draws as f64 / 2.0);
    let s = plural(games);
    let mut lines = vec![say!(
        language(),
        "{first} against {second}: {wins} won, {losses} lost, {draws} drawn; {points} of {games} point{s}",
        "{first} 대 {second}: {wins}승 {losses}패 {draws}무, {games}점 중 {points}점",
    )];
    lines.extend(names.iter().zip(score.forfeits).filter_map(forfeits));
    lines.extend(names.iter().zip(score.times).filter_map(times));
    if repeats > 0 {
        let s = plural(repeats);
        lines.push(say!(
            language(),
            "Not counted: {repeats} game{s} that repeated an earlier one; only other openings give new ones",
            "앞선 대국과 똑같아서 세지 않은 대국: {repeats}판. 오프닝이 달라야 새 대국이 나옵니다"
        ));
    }
    lines.push(elo(pairs));
    lines.extend(sprt.map(|sprt| test(sprt, pairs, first)));
    lines.iter().map(|line| printable(line)).collect()
}

fn forfeits((name, forfeits): (&String, Forfeits)) -> Option<String> {
    let Forfeits { time, crash, illegal_move } = forfeits;
    (forfeits != Forfeits::default()).then(|| {
        say!(
            language(),
            "{name} lost {time} on time, {crash} by a crash and {illegal_move} by an illegal move",
            "{name}: 시간패 {time}, 비정상 종료 {crash}, 둘 수 없는 수 {illegal_move}"
        )
    })
}

fn times((name, times): (&String, Times)) -> Option<String> {
    let [mean, longest] = [times.mean()?, times.longest()].map(|time| time.as_secs_f64());
    Some(say!(
        language(),
        "{name}'s time for a move: mean {mean:.3} s, longest {longest:.3} s",
        "{name}의 한 수 시간: 평균 {mean:.3}초, 최대 {longest:.3}초"
    ))
}

/// The Elo difference, as far as the games show it. With few games, or nothing but wins, its interval
/// lacks one end or both.
fn elo(pairs: Pairs) -> String {
    let signed = |elo: f64| match elo.round() {
        0.0 => "0".into(),
        whole => format!("{whole:+}"),
    };
    let (count, s) = (pairs.count(), plural(pairs.count()));
    let shown = match pairs.elo() {
        Some(Elo { difference, interval: [low, high] }) if low.is_finite() && high.is_finite() => {
            let [difference, low, high] = [difference, low, high].map(signed);
            say!(
                language(),
                "{difference} (95% interval {low} to {high})",
                "{difference} (95% 구간 {low} ~ {high})"
            )
        }
        Some(Elo { interval: [low, _], .. }) if low > 0.0 => {
            let low = signed(low);
            say!(language(), "{low} or more (95% interval)", "{low} 이상 (95% 구간)")
        }
        Some(Elo { interval: [_, high], .. }) if high < 0.0 => {
            let high = signed(high);
            say!(language(), "{high} or less (95% interval)", "{high} 이하 (95% 구간)")
        }
        _ => {
            return say!(
                language(),
                "Which is stronger is not shown yet: more games are needed",
                "어느 쪽이 강한지는 아직 알 수 없습니다. 대국이 더 필요합니다"
            );
        }
    };
    say!(
        language(),
        "Elo difference: {shown}, from {count} pair{s} of games",
        "Elo 차이: {shown}, 대국 {count}쌍 기준",
    )
}

fn test(sprt: Sprt, pairs: Pairs, first: &str) -> String {
    let ([lower, higher], ratio, bound) =
        (sprt.elos, sprt.log_likelihood_ratio(pairs), Sprt::bound());
    let answer = match sprt.decision(pairs) {
        Some(Hypothesis::H1) => say!(
            language(),
            "H1 accepted: {first} gains more than {lower} Elo",
            "H1 채택: {first}의 Elo 차이는 {lower}보다 큽니다"
        ),
        Some(Hypothesis::H0) => say!(
            language(),
            "H0 accepted: {first} does not gain {higher} Elo, and may be weaker",
            "H0 채택: {first}의 Elo 차이는 {higher}보다 작고, 더 약할 수도 있습니다"
        ),
        None => say!(
            language(),
            "no answer yet; play more games",
            "아직 결론이 없습니다. 대국이 더 필요합니다"
        ),
    };
    say!(
        language(),
        "SPRT: {answer} (LLR {ratio:.2}, bounds ±{bound:.2})",
        "SPRT: {answer} (LLR {ratio:.2}, 경계 ±{bound:.2})"
    )
}

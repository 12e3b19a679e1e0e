//! An outcome for people.

use anyhow::Result;
use omok::say;
use omok_check::{Report, Score, Verdict};
use unicode_width::UnicodeWidthStr;

use super::{
    failure::{self, badge, escaped, quote},
    outcome::Outcome,
};
use crate::{
    arguments::coords::Coords,
    output::{language::language, padded},
};

pub fn explain(outcome: &Outcome, coords: Coords) -> Result<String> {
    let total = outcome.boards;
    let badge = badge(&outcome.verdict_name(), outcome.is_accepted());
    if let Some(why) = &outcome.error {
        return Ok(format!("{badge}: {}\n", escaped(why.get(language()))));
    }
    let mut text = match (&outcome.rejection, &outcome.report.failures[..]) {
        (Some(message), _) => {
            let message = quote(message.get(language()).lines().take(30));
            say!(
                language(),
                "{badge}: it does not compile\n{message}",
                "{badge}: 컴파일되지 않습니다\n{message}"
            )
        }
        (None, []) => say!(
            language(),
            "{badge}: right on all {total} boards\n",
            "{badge}: 판 {total}개를 모두 맞혔습니다\n"
        ),
        (None, failures) => {
            let first_drawn = failures.iter().position(|it| it.blame.trial.input.has_stones());
            let failures = failures.iter().enumerate().map(|(index, failure)| {
                failure::explain(failure, &outcome.report, Some(index) == first_drawn, coords)
            });
            let between = say!(
                language(),
                "\nIt fails in another way as well.\n\n",
                "\n다른 방식으로 틀리는 판도 있습니다.\n\n"
            );
            failures.collect::<Result<Vec<_>>>()?.join(&between)
        }
    };
    if !outcome.report.failures.is_empty() {
        text += &summary(&outcome.report);
    }
    if let Some(standard) = &outcome.standard {
        text += &say!(
            language(),
            "Built with -std={standard}\n",
            "-std={standard} 표준으로 컴파일했습니다\n"
        );
    }
    for hint in outcome.hints.iter().map(|hint| escaped(hint.get(language()))) {
        text += &say!(language(), "Hint: {hint}\n", "도움말: {hint}\n");
    }
    for warning in outcome.report.warnings.iter().map(|warning| escaped(warning.get(language()))) {
        text += &say!(language(), "Warning: {warning}\n", "주의: {warning}\n");
    }
    Ok(text)
}

/// What follows the failures.
fn summary(report: &Report) -> String {
    let mut text = String::from("\n");
    if report.passed_the_rest {
        text += &say!(
            language(),
            "Apart from that, every answer is right.\n",
            "위의 실수만 고치면 나머지 답은 모두 맞습니다.\n"
        );
    }
    text + &scores(report)
}

/// The boards passed, in all and in each group that has a failure.
fn scores(report: &Report) -> String {
    let (passed, total) = (report.passed(), report.boards());
    let mut text = say!(
        language(),
        "Passed {passed} of {total} boards",
        "판 {total}개 중 {passed}개를 맞혔습니다"
    );
    if let Some((number, verdict)) = report.stopped_at {
        return text + &stopped(number, verdict);
    } else if passed == 0 || report.misreads_input() {
        return text + "\n";
    }
    text += &say!(
        language(),
        ". Of the kinds with a failure, it passed:\n",
        ". 틀린 판이 있는 종류별로 맞힌 수:\n"
    );
    let failing = || report.groups.iter().filter(|score| score.passed < score.boards);
    let words = |score: &Score| score.group.words().get(language()).to_owned();
    let width = failing().map(|score| words(score).width()).max().unwrap_or(0);
    for score in failing() {
        let group = padded(&words(score), width);
        text += &format!("  {group}  {:>4}/{}\n", score.passed, score.boards);
    }
    text
}

fn stopped(number: usize, verdict: Verdict) -> String {
    say!(
        language(),
        ". The check stopped at the {verdict} on board {number}, since going on would be slow.\n",
        ". 계속하면 오래 걸리므로 {verdict}가 난 {number}번째 판에서 채점을 멈췄습니다.\n"
    )
}

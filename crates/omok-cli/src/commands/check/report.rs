//! An outcome for people.

use anyhow::Result;
use omok::say;
use omok_check::{Report, Verdict};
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
            let failures = failures.iter().map(|failure| failure::explain(failure, total, coords));
            let between = say!(
                language(),
                "\nIt has another mistake as well.\n\n",
                "\n이 실수를 고쳐도 틀리는 판이 있습니다.\n\n"
            );
            failures.collect::<Result<Vec<_>>>()?.join(&between)
        }
    };
    let last = outcome.report.failures.last().filter(|_| outcome.report.passed_the_rest);
    if last.is_some() {
        text += &say!(
            language(),
            "Apart from that, every answer is right.\n",
            "위의 실수만 고치면 나머지 답은 모두 맞습니다.\n"
        );
    }
    if !outcome.report.failures.is_empty() {
        text += &scores(&outcome.report, total);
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

/// The boards passed, in all and by group. An arrow marks each group with a failure.
fn scores(report: &Report, total: usize) -> String {
    let passed = report.passed();
    let mut text = say!(
        language(),
        "\nPassed {passed} of {total} boards",
        "\n판 {total}개 중 {passed}개를 맞혔습니다"
    );
    if let Some((number, verdict)) = report.stopped_at {
        return text + &stopped(number, verdict);
    } else if passed == 0 {
        return text + "\n";
    }
    text += ":\n";
    let words = |group: omok_check::Group| group.words().get(language()).to_owned();
    let width = report.groups.iter().map(|score| words(score.group).width()).max().unwrap_or(0);
    for score in &report.groups {
        let (group, mark) = (
            padded(&words(score.group), width),
            if score.passed < score.boards { "  <-" } else { "" },
        );
        text += &format!("  {group}  {:>4}/{}{mark}\n", score.passed, score.boards);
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

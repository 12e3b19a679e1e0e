//! Keeps track of the rules and sizes that were assumed because neither a record nor an option gave
//! them, so that the user can be told once.

use std::collections::BTreeSet;

use omok::{Language, Rule, say};

use crate::{Record, Replay, Setting};

/// At most this many unknown rules are quoted in a note, and as many unknown results.
const QUOTED: usize = 5;

/// What has been assumed of some games.
#[derive(Default)]
pub struct Assumed {
    lacks_rule: bool,
    /// A game with no rule ends in a row of six, and was left undecided, or else was given to that row.
    has_undecided_six: bool,
    has_winning_six: bool,
    /// Bit `n` is set if a board of `n` was assumed.
    sizes: u64,
    unknown_rules: BTreeSet<String>,
    unknown_results: BTreeSet<String>,
}

impl Assumed {
    /// Notes a game that is judged: its rule, unless one is `given`, and its result.
    pub fn rule(&mut self, record: &Record, replay: &Replay, given: Option<Rule>) {
        self.has_undecided_six |= given.or(record.rule()).is_none() && replay.ends_in_six();
        self.has_winning_six |= given.is_none() && record.is_won_by_six;
        match record.rule_name() {
            _ if given.or(record.rule()).is_some() => {}
            None => self.lacks_rule = true,
            Some(name) => quote(&mut self.unknown_rules, name),
        }
        record.unknown_result.iter().for_each(|text| quote(&mut self.unknown_results, text));
    }

    /// Notes the size that was `used` for a game, unless one is `given`.
    pub fn size(&mut self, record: &Record, given: Option<u8>, used: u8) {
        self.sizes |= u64::from(given.or(record.size()).is_none()) << used;
    }

    /// Adds what was assumed of other games.
    pub fn add(&mut self, other: &Self) {
        self.lacks_rule |= other.lacks_rule;
        self.has_undecided_six |= other.has_undecided_six;
        self.has_winning_six |= other.has_winning_six;
        self.sizes |= other.sizes;
        other.unknown_rules.iter().for_each(|name| quote(&mut self.unknown_rules, name));
        other.unknown_results.iter().for_each(|text| quote(&mut self.unknown_results, text));
    }

    /// The notes for the user, each with the settings that would choose otherwise. `rule` is the
    /// one that was used where none was known.
    pub fn notes(&self, rule: Rule, language: Language) -> Vec<(String, &'static [Setting])> {
        let mut notes: Vec<(_, &[_])> = Vec::new();
        for text in &self.unknown_results {
            let note = say!(
                language,
                "the result \"{text}\" is not understood, so it is not checked",
                "\"{text}\": 알 수 없는 결과여서 판과 맞는지 확인하지 않습니다"
            );
            notes.push((note, &[]));
        }
        for name in &self.unknown_rules {
            let note = say!(
                language,
                "the rule \"{name}\" is not known, so {rule} is assumed",
                "\"{name}\": 모르는 규칙이어서 {rule} 규칙으로 봅니다"
            );
            notes.push((note, &[Setting::Rule]));
        }
        if self.has_undecided_six {
            let note = say!(
                language,
                "a game that names no rule has no winner under {rule}, but its last move makes six or more, which wins at freestyle",
                "규칙이 없는 한 대국은 {rule} 규칙으로는 승자가 없지만, 마지막 수가 6목 이상이어서 freestyle 규칙으로는 승부가 납니다"
            );
            notes.push((note, &[Setting::Freestyle]));
        }
        if self.has_winning_six {
            let note = say!(
                language,
                "a .rec with no closing code ends where its last move makes six or more, so freestyle is assumed for it; under standard nobody has won",
                "끝 코드가 없는 .rec의 마지막 수가 6목 이상이어서 그 대국은 freestyle 규칙으로 봅니다. standard 규칙으로는 승자가 없습니다"
            );
            notes.push((note, &[Setting::Freestyle]));
        }
        let sizes = (0..u64::BITS).filter(|size| self.sizes >> size & 1 != 0);
        let sizes: Vec<_> = sizes.map(|size| format!("{size}×{size}")).collect();
        let size = sizes.join(say!(const language, " or ", " 또는 "));
        notes.push(match (self.lacks_rule, self.sizes != 0) {
            (true, true) => (
                say!(
                    language,
                    "where a record gives no rule or size, {rule} and {size} are assumed",
                    "기보에 규칙이나 크기가 없으면 {rule} 규칙과 {size} 판으로 봅니다"
                ),
                &[Setting::Rule, Setting::Size],
            ),
            (true, false) => (
                say!(
                    language,
                    "where a record gives no rule, {rule} is assumed",
                    "기보에 규칙이 없으면 {rule} 규칙으로 봅니다"
                ),
                &[Setting::Rule],
            ),
            (false, true) => (
                say!(
                    language,
                    "where a record gives no size, {size} is assumed",
                    "기보에 크기가 없으면 {size} 판으로 봅니다"
                ),
                &[Setting::Size],
            ),
            (false, false) => return notes,
        });
        notes
    }
}

fn quote(quoted: &mut BTreeSet<String>, text: &str) {
    if quoted.len() < QUOTED {
        quoted.insert(text.into());
    }
}

//! The rules that records name in free text.

use omok::{OpeningRule, Rule};

/// Words that name a rule. Where a text has several, the first here counts: "Standard Renju" is renju.
const WORDS: [(Rule, &[&str]); 7] = [
    (Rule::CaroExact, &["caroexact"]),
    (Rule::Caro, &["caro"]),
    (Rule::Renju, &["renju", "렌주", "連珠", "连珠", "рэндзю"]),
    // Renju's opening rules.
    (
        Rule::Renju,
        &["rif", "soosyrv", "soosorv", "soosõrv", "taraguchi", "tarannikov", "yamaguchi", "sakata"],
    ),
    (Rule::Freestyle, &["freestyle", "fastgame", "자유"]),
    (Rule::Omok, &["omok"]),
    (Rule::Standard, &["standard"]),
];
/// The names of opening rules. Digits are not read, so "Soosyrv-5" is taken for Soosyrv-8. That is
/// safe, since the name serves to check where the stones lie, and the digit does not change that.
const OPENING_WORDS: [(OpeningRule, &[&str]); 7] = [
    (OpeningRule::Soosyrv8, &["soosyrv", "soosorv", "soosõrv"]),
    (OpeningRule::Taraguchi10, &["taraguchi"]),
    (OpeningRule::Yamaguchi, &["yamaguchi"]),
    // RenjuNet calls this one Classic.
    (OpeningRule::Rif, &["rif", "classic"]),
    (OpeningRule::LongPro, &["longpro"]),
    (OpeningRule::Pro, &["pro"]),
    // Swap and Swap2 both let the stones lie anywhere.
    (OpeningRule::Swap2, &["swap"]),
];
/// Words that may stand beside an opening rule's name. Any other word, as in "Super Taraguchi",
/// makes it a different rule.
const BESIDE_OPENINGS: [&str; 8] =
    ["renju", "gomoku", "standard", "freestyle", "opening", "rule", "rules", "룰"];
/// Gomocup's numbers.
const NUMBERS: [(Rule, &str); 5] = [
    (Rule::Freestyle, "0"),
    (Rule::Standard, "1"),
    (Rule::Renju, "4"),
    (Rule::Caro, "8"),
    (Rule::CaroExact, "9"),
];

/// The rule that a text names; `None` if it names none that is known. Only whole words count.
pub(crate) fn rule_named(text: &str) -> Option<Rule> {
    let text = text.trim().to_lowercase();
    if let Some((rule, _)) = NUMBERS.into_iter().find(|(_, number)| text == *number) {
        return Some(rule);
    }
    if let Some((rule, opening)) = text.split_once(' ')
        && let (Ok(rule), Ok(_)) = (rule.parse(), opening.parse::<OpeningRule>())
    {
        return Some(rule);
    }
    // KataGomo writes all its settings as one word, in which `basicrule` is followed by the rule's
    // name. Its caro has the setting `sixwinrule`, and is not the same as either of ours.
    if text.contains("sixwinrule") {
        return None;
    } else if let Some((_, basic)) = text.split_once("basicrule") {
        let basic = basic.trim_start_matches(|c: char| !c.is_alphabetic());
        return Rule::ALL.iter().rev().copied().find(|rule| basic.starts_with(rule.name()));
    }
    first_named(&text)
}

/// How omok names a rule and an opening rule together, as in `renju soosyrv-8`.
pub(crate) fn own_name(rule: Rule, opening: Option<OpeningRule>) -> String {
    opening.map_or(rule.name().into(), |opening| format!("{rule} {opening}"))
}

pub(crate) fn opening_rule_named(text: &str) -> Option<OpeningRule> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic());
    let name: String = words.filter(|word| !BESIDE_OPENINGS.contains(word)).collect();
    OPENING_WORDS.into_iter().find(|(_, names)| names.contains(&&name[..])).map(|(rule, _)| rule)
}

/// The number by which Gomocup's engines know a rule, if they do.
pub fn gomocup_number(rule: Rule) -> Option<&'static str> {
    NUMBERS.into_iter().find(|&(known, _)| known == rule).map(|(_, number)| number)
}

/// The first row of [`WORDS`] that has a word of the text, which is in small letters.
fn first_named(text: &str) -> Option<Rule> {
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    if words.iter().any(|word| ["no", "non", "not"].contains(word)) {
        return None;
    }
    // Neighbours are also tried as one word, for "Free-style".
    let joined: Vec<_> = words.windows(2).map(<[_]>::concat).collect();
    let has = |name: &&str| {
        let mut rests = words
            .iter()
            .copied()
            .chain(joined.iter().map(String::as_str))
            .filter_map(|word| word.strip_prefix(name));
        rests.any(|rest| ["", "rule", "rules", "gomoku", "룰"].contains(&rest))
    };
    WORDS.iter().find(|(_, names)| names.iter().any(has)).map(|&(named, _)| named)
}

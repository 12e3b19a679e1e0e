use regex_lite::Regex;

/// A regular expression that is written in this crate's own code.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

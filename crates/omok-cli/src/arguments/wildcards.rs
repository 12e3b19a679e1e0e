//! Windows's shells leave `*.txt` for the program to expand.

use std::ffi::OsString;

use glob::{MatchOptions, glob_with};

/// Options whose value may be `*` or `?`.
const SPELLINGS: [&str; 3] = ["--empty", "--black", "--white"];

/// Replaces each wildcard with the files that match it. A word that matches none is kept, so that
/// the error names it. Words after `--` are kept too, since they may be another program's.
pub fn expand(words: Vec<OsString>) -> Vec<OsString> {
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let expanded = |(at, word): (usize, &OsString)| {
        let may_be_file =
            (1..end).contains(&at) && !SPELLINGS.iter().any(|option| words[at - 1] == *option);
        word.to_str()
            .filter(|_| may_be_file)
            .and_then(matches)
            .unwrap_or_else(|| vec![word.clone()])
    };
    words.iter().enumerate().flat_map(expanded).collect()
}

fn matches(word: &str) -> Option<Vec<OsString>> {
    if word.starts_with('-') || !word.contains(['*', '?']) {
        return None;
    }
    // On Windows a bracket is a letter like any other.
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let paths: Vec<_> =
        glob_with(&word.replace('[', "[[]"), options).ok()?.flatten().map(OsString::from).collect();
    (!paths.is_empty()).then_some(paths)
}

//! Every one-token edit of a JavaScript source, and every swap of a row's index for a column's.

use std::{collections::BTreeSet, ops::Range};

use regex_lite::Regex;

/// A token may become any other of its family. The empty one takes it out.
const FAMILIES: [&[&str]; 8] = [
    &["<", "<=", ">", ">=", "===", "!=="],
    &["+", "-", "*", "/", "%"],
    &["++", "--"],
    &["+=", "-=", "=", "||="],
    &["&&", "||"],
    &["!", ""],
    &["true", "false"],
    &["break", "continue", "return", ""],
];

pub struct Edit {
    pub token: Range<usize>,
    pub replacement: String,
}

/// A number goes up or down by one, or to 0. A variable becomes any other.
pub fn all(source: &str) -> Vec<Edit> {
    let tokens = Regex::new(r"\w+|=>|\|\|=|[=!]==|[<>+-]=|\+\+|--|&&|\|\||\S").unwrap();
    let declared = Regex::new(r"(?:let|const) (\w+)|\(([\w, ]+)\) =>").unwrap();
    let lists = declared.captures_iter(source).filter_map(|found| found.get(1).or(found.get(2)));
    let variables: BTreeSet<_> = lists.flat_map(|list| list.as_str().split(", ")).collect();
    let mut edits = Vec::new();
    for token in tokens.find_iter(source) {
        let text = token.as_str();
        let mut others: BTreeSet<String> = match text.parse::<i32>() {
            Ok(number) => [number - 1, number + 1, 0]
                .iter()
                .map(|it| format!("({it})"))
                .filter(|it| *it != format!("({text})"))
                .collect(),
            Err(_) if variables.contains(text) => {
                variables.iter().map(|it| it.to_string()).collect()
            }
            Err(_) => FAMILIES
                .iter()
                .filter(|family| family.contains(&text))
                .flat_map(|family| family.iter().map(|it| it.to_string()))
                .collect(),
        };
        if text == "-" {
            others.insert(String::new());
        }
        others.remove(text);
        edits.extend(
            others.into_iter().map(|replacement| Edit { token: token.range(), replacement }),
        );
    }
    edits.extend(swaps(source));
    edits
}

/// `[a][b]` becomes `[b][a]`, and `f(a, b)` becomes `f(b, a)`.
fn swaps(source: &str) -> Vec<Edit> {
    let part = r"((?:[\w +*-]|\[\w+\]|\([\w +*-]+\))+)";
    let pairs = [format!(r"\[{part}\]\[{part}\]"), format!(r"\w\({part}, {part}[,)]")];
    let mut edits = Vec::new();
    for pair in pairs.map(|pair| Regex::new(&pair).unwrap()) {
        for found in pair.captures_iter(source) {
            let (row, col) = (found.get(1).unwrap(), found.get(2).unwrap());
            let between = &source[row.end()..col.start()];
            let replacement = [col.as_str(), between, row.as_str()].concat();
            edits.push(Edit { token: row.start()..col.end(), replacement });
        }
    }
    edits
}

impl Edit {
    pub fn apply(&self, source: &str) -> String {
        [&source[..self.token.start], &self.replacement, &source[self.token.end..]].concat()
    }

    /// The edited line, with the edit marked.
    pub fn describe(&self, source: &str) -> String {
        let (before, after) = (&source[..self.token.start], &source[self.token.end..]);
        let (start, end) =
            (before.rsplit('\n').next().unwrap(), after.lines().next().unwrap_or(""));
        let (line, old) = (before.lines().count(), &source[self.token.clone()]);
        format!("{line}: {}«{old} → {}»{end}", start.trim_start(), self.replacement)
    }
}

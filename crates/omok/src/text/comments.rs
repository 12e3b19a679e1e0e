//! Cuts comment and quotation marks off the start of a line, and a remark off its end.

use std::ops::Range;

use super::spellings::Spellings;

/// Returns the range of the line that is left, and whether the line is commented out, as by `#` or
/// `//`.
pub(super) fn strip(line: &str, spellings: &Spellings) -> (Range<usize>, bool) {
    let line = line.trim_end().strip_suffix("*/").unwrap_or(line);
    let is_mark =
        |c: char, marks: &str| marks.contains(c) && !spellings.gives(c.encode_utf8(&mut [0; 4]));
    let unquoted = line.trim_start_matches(|c: char| c.is_whitespace() || is_mark(c, ">"));
    let text = unquoted.trim_start_matches(|c| is_mark(c, "#/*!"));
    let marks = line[..line.len() - text.len()].trim_end();
    let end_from =
        |start: usize| start + remark(&line[start..], spellings).unwrap_or(line.len() - start);
    // A closed comment before the row holds a label, as in `/* 7 */ 0, 0, 0`.
    if marks.contains("/*")
        && let Some(close) = line.find("*/")
    {
        return (close + 2..end_from(close + 2), false);
    }
    // In `#####`, `###xx`, `# # x # #` and `*,,1,,` the mark is a cell.
    let commented = marks.contains('#') || marks.contains("//");
    let rest = marks.len()..end_from(marks.len());
    if marks.is_empty() {
        return (rest, false);
    }
    let mut glyphs = marks.chars().filter(|c| !c.is_whitespace());
    let is_field = !commented && line[rest.clone()].starts_with([',', ';', '\t']);
    let is_short_row = (1..5)
        .contains(&line[rest.clone()].find(char::is_whitespace).unwrap_or(rest.len()))
        && line[rest.clone()].split_whitespace().nth(2).is_none();
    if is_field
        || is_short_row
        || glyphs.clone().count() > 3
        || glyphs.any(|c| line[rest.clone()].contains(c))
    {
        let quoted = line[..line.len() - unquoted.len()].trim_end().len();
        let start =
            if is_field && marks.ends_with('>') || unquoted.contains('>') { 0 } else { quoted };
        return (start..end_from(line.len() - unquoted.len()), false);
    }
    (rest, commented)
}

/// Where a remark starts: at a comment mark, at an arrow, or at prose after a wide gap.
fn remark(text: &str, spellings: &Spellings) -> Option<usize> {
    let is_word = |word: &str| {
        let letters = &word[..word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len())];
        let is_cell = |c: char| spellings.meaning(c.encode_utf8(&mut [0; 4])).value.is_some();
        letters.chars().nth(1).is_some()
            && !letters.chars().all(is_cell)
            && !spellings.gives(letters)
    };
    let words = |text: &str| text.split_whitespace().take(4).filter(|word| is_word(word)).count();
    let after_cell = |&at: &usize| text[..at].ends_with([' ', '\t', ',', ';', ']', '}', ')', '"']);

    let is_mark =
        |&at: &usize| ["//", "/*", "<-", "<=", "←"].iter().any(|mark| text[at..].starts_with(mark));
    let mut marks = memchr::memchr3_iter(b'/', b'<', "←".as_bytes()[0], text.as_bytes());
    let mark = marks.find(|at| is_mark(at) && after_cell(at));
    let text = &text[..mark.unwrap_or(text.len())];
    // `#` may be a cell, so a word must follow it, or else a number if it is the only one.
    let hash = text.rfind('#').filter(after_cell).filter(|&at| {
        let is_numbered = text[at + 1..].trim().parse::<u8>().is_ok() && !text[..at].contains('#');
        !spellings.gives("#") && (is_numbered || words(&text[at + 1..]) > 0)
    });
    let gap = || {
        let at = text.as_bytes().windows(2).rposition(|pair| pair == b"  ")?;
        let (cells, prose) = (&text[..at], text[at..].trim_start());
        let is_row =
            || cells.split_whitespace().count() >= 5 && !cells.split_whitespace().any(is_word);
        (is_word(prose) && is_row()).then_some(at)
    };
    hash.or(mark).or_else(gap)
}

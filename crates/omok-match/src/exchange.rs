//! What an engine was last asked and what it has printed since, for saying why it lost.

use omok::{Language, say, words::Sentence};

use crate::protocol;

/// A quotation keeps at most this many characters, from the end. That holds a usual traceback.
const LONGEST_QUOTE: usize = 1500;
/// Of what is printed, at least this many of the last bytes are kept. A character has up to four.
const KEPT_BYTES: usize = 4 * (LONGEST_QUOTE + 1);

#[derive(Default)]
pub(crate) struct Exchange {
    request: String,
    /// The end of the lines that came and were not the answer.
    printed: String,
    /// Whether one of them was an `ERROR` or an `UNKNOWN`.
    pub has_complaint: bool,
    /// Whether one of them was no part of the protocol. It may have been meant as a move.
    pub has_stray_line: bool,
}

impl Exchange {
    pub fn new(request: &str) -> Self {
        Self { request: request.into(), ..Self::default() }
    }

    pub fn hear(&mut self, line: &str) {
        self.printed.extend([line, "\n"]);
        if self.printed.len() > 2 * KEPT_BYTES {
            let surplus = self.printed.floor_char_boundary(self.printed.len() - KEPT_BYTES);
            self.printed.drain(..surplus);
        }
    }

    pub fn has_spoken(&self) -> bool {
        !self.printed.is_empty()
    }

    /// Tells the request, `what` the engine did in place of answering, and all that it printed.
    pub fn tell(&self, what: &Sentence) -> Sentence {
        let commands = protocol::commands(&self.request).join(", ");
        let told = Sentence::new(|language| {
            let what = what.get(language);
            say!(language, "was sent {commands} and {what}", "{commands} 명령을 받고 {what}")
        });
        with_quote(
            told,
            &self.printed,
            |language| say!(const language, "it printed", "출력한 내용:"),
        )
    }
}

/// Adds the end of an engine's standard error to a sentence about the engine.
pub(crate) fn with_errors(what: Sentence, errors: &str) -> Sentence {
    with_quote(
        what,
        errors,
        |language| say!(const language, "its standard error ends with", "표준 오류의 끝:"),
    )
}

/// Adds a quotation of `words` to a sentence, unless they are blank.
fn with_quote(what: Sentence, words: &str, lead: fn(Language) -> &'static str) -> Sentence {
    if words.trim().is_empty() {
        return what;
    }
    let words = quote(words);
    Sentence::new(|language| {
        let (what, lead) = (what.get(language), lead(language));
        say!(language, "{what}; {lead} {words}", "{what}. {lead} {words}")
    })
}

/// Quotes an engine's own words on one line, with invisible characters escaped.
pub(crate) fn quote(words: &str) -> String {
    let words = words.trim().replace("\r\n", "\n");
    match words.char_indices().nth_back(LONGEST_QUOTE) {
        Some((at, cut_off)) => format!("…{:?}", &words[at + cut_off.len_utf8()..]),
        None => format!("{words:?}"),
    }
}

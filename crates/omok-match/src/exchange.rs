//! What an engine was last asked and what it has printed since, for saying why it lost.

use omok::{say, words::Sentence};
use omok_process::Stop;

use crate::{
    clock::{Clock, Limit},
    fault::{Error, Fault, Trouble, and_then},
    pipes::FLOOD_MIB,
    protocol,
};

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
        with_quote(told, &say!("it printed", "출력한 내용:"), &self.printed)
    }

    /// Why no answer came.
    pub fn explain(&self, stop: Stop, limit: Limit, clock: &Clock<'_>) -> Trouble {
        let (fault, what) = match stop {
            Stop::Interrupted => return Trouble::Fatal(Error::Interrupted),
            Stop::Flooded => (
                Fault::Crash,
                say!(
                    "printed over {FLOOD_MIB} MiB and no answer",
                    "답은 없이 {FLOOD_MIB} MiB 넘게 출력했습니다"
                ),
            ),
            Stop::Ended(status) => {
                (Fault::Crash, say!("ended ({status})", "종료되었습니다 ({status})"))
            }
            // An engine has no memory limit, so the only remaining cause is that its time ran out.
            _ if self.has_complaint => {
                (Fault::IllegalMove, say!("gave no answer", "답하지 않았습니다"))
            }
            // All of its moves together have caused this, so the last request is not worth telling.
            _ if matches!(limit, Limit::Game) && !self.has_stray_line => {
                let what = say!("used up its time for the game", "대국의 제한 시간을 다 썼습니다");
                return Trouble::Lost(Fault::Time, what);
            }
            _ => (Fault::Time, self.lateness(limit, clock)),
        };
        Trouble::Lost(fault, self.tell(&what))
    }

    /// Says that the time for an answer has passed, with the likeliest cause.
    fn lateness(&self, limit: Limit, clock: &Clock<'_>) -> Sentence {
        let [seconds, overrun] =
            [clock.allowed(limit), clock.overrun].map(|time| time.as_millis() as f64 / 1000.0);
        match limit {
            Limit::Start if !self.has_spoken() => say!(
                "did not answer START within {seconds} s (does it flush its output?)",
                "{seconds}초 안에 START에 답하지 않았습니다 (출력을 flush하는지 확인하세요)"
            ),
            Limit::Start => say!(
                "did not answer START with a line that says OK within {seconds} s",
                "{seconds}초 안에 START에 OK 한 줄로 답하지 않았습니다"
            ),
            _ if self.has_stray_line => say!(
                "gave no answer within {seconds} s (a move is x,y and a line break)",
                "{seconds}초 안에 답하지 않았습니다 (수는 x,y 꼴로 쓰고 줄을 바꿔야 합니다)"
            ),
            _ if overrun > 0.0 => say!(
                "gave no answer within {seconds} s (its earlier moves had taken {overrun} s of the margin)",
                "{seconds}초 안에 답하지 않았습니다 (앞선 수에서 여유 시간을 {overrun}초 썼습니다)"
            ),
            _ => say!("gave no answer within {seconds} s", "{seconds}초 안에 답하지 않았습니다"),
        }
    }

    /// The loss for an answer that is no move.
    pub fn no_move(&self, line: &str) -> Trouble {
        let line = quote(line);
        let what = say!(
            "answered {line}, which is no possible move",
            "둘 수 없는 수로 답했습니다: {line}"
        );
        Trouble::Lost(Fault::IllegalMove, self.tell(&what))
    }
}

/// Adds the end of an engine's standard error to a sentence about the engine.
pub(crate) fn with_errors(what: Sentence, errors: &str) -> Sentence {
    with_quote(what, &say!("its standard error ends with", "표준 오류의 끝:"), errors)
}

/// Adds a quotation of `words` to a sentence, unless they are blank.
fn with_quote(what: Sentence, lead: &Sentence, words: &str) -> Sentence {
    if words.trim().is_empty() {
        return what;
    }
    let words = quote(words);
    and_then(&what, &Sentence::new(|language| format!("{} {words}", lead.get(language))))
}

/// Quotes an engine's own words on one line, with invisible characters escaped.
fn quote(words: &str) -> String {
    let words = words.trim().replace("\r\n", "\n");
    match words.char_indices().nth_back(LONGEST_QUOTE) {
        Some((at, cut_off)) => format!("…{:?}", &words[at + cut_off.len_utf8()..]),
        None => format!("{words:?}"),
    }
}

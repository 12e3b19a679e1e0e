//! Standard output, notes on standard error, and the progress bar that must keep out of their way.

pub mod errors;
pub mod files;
pub mod language;
pub mod passed_over;
pub mod progress;
pub mod replays;
pub mod status;

use std::{
    cell::{Cell, OnceCell, RefCell, RefMut},
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::LazyLock,
};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::Style;
use indicatif::{ProgressBar, ProgressStyle};
use omok::{Rule, say};
use omok_records::{Assumed, Setting};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use language::language;

#[derive(Default)]
pub struct Output {
    buffer: RefCell<Vec<u8>>,
    bar: OnceCell<ProgressBar>,
    outlasts_reader: Cell<bool>,
}

impl Output {
    /// The buffer of standard output. What is written to it is printed by `flush`.
    #[inline]
    pub fn buffer(&self) -> RefMut<'_, Vec<u8>> {
        self.buffer.borrow_mut()
    }

    pub fn print(&self, text: impl Display) {
        self.buffer().extend(text.to_string().as_bytes());
    }

    /// From now on a closed pipe does not end the command. It is for commands whose exit code is their
    /// verdict, which is known only at their end.
    pub fn outlast_reader(&self) {
        self.outlasts_reader.set(true);
    }

    /// Prints the buffer. After a failure its text stays, so that `finish` meets the same error and
    /// reports it.
    pub fn flush(&self) -> io::Result<()> {
        let mut buffer = self.buffer();
        if !buffer.is_empty() {
            let mut stdout = io::stdout().lock();
            let shares_terminal = self.bar.get().filter(|_| stdout.is_terminal());
            let mut write = || stdout.write_all(&buffer).and_then(|()| stdout.flush());
            let written = match shares_terminal {
                Some(bar) => bar.suspend(write),
                None => write(),
            };
            match written {
                Err(error) if is_closed_pipe(&error) && self.outlasts_reader.get() => {}
                written => written?,
            }
            buffer.clear();
        }
        Ok(())
    }

    #[inline]
    pub fn flush_if_large(&self) -> io::Result<()> {
        let is_large = self.buffer().len() >= 64 << 10;
        if is_large { self.flush() } else { Ok(()) }
    }

    pub fn finish(&self) -> io::Result<()> {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
        self.flush()
    }

    /// Prints a line on standard error. A failure is ignored, since there is nowhere to report it.
    pub fn note(&self, text: impl Display) {
        let write = || drop(writeln!(io::stderr(), "omok: {}", printable(&text.to_string())));
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Tells the user which rule and size were assumed. `rule` is the one that was used where none
    /// was known.
    pub fn note_assumed(&self, assumed: &Assumed, rule: Rule) {
        for (note, settings) in assumed.notes(rule, language()) {
            self.note(note + &cure(settings));
        }
    }

    /// The progress bar, which shows only on a terminal. `start` gives its length and template.
    pub fn bar(&self, start: impl FnOnce() -> (u64, &'static str)) -> &ProgressBar {
        self.bar.get_or_init(|| {
            let (length, template) = start();
            ProgressBar::new(length)
                .with_style(ProgressStyle::with_template(template).expect("a valid template"))
        })
    }
}

/// Whether an error only says that nobody reads the output any more.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// The end of a sentence that names the options for some settings.
fn cure(settings: &[Setting]) -> String {
    let options = settings.iter().map(|setting| match setting {
        Setting::Rule => "--rule",
        Setting::Freestyle => "--rule freestyle",
        Setting::Size => "--size",
        Setting::Origin => "--origin",
        Setting::SkipI => say!(const language(), "--skip-i and --with-i", "--skip-i와 --with-i"),
    });
    match options.collect::<Vec<_>>().join(say!(const language(), " and ", ", ")) {
        options if options.is_empty() => options,
        options => say!(language(), "; see {options}", ". {options} 옵션으로 정할 수 있습니다"),
    }
}

pub fn json_line(buffer: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *buffer, value).expect("plain data can be written to memory");
    buffer.push(b'\n');
}

/// Escapes control characters, so that a file name or a program's output cannot drive a terminal.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && c != '\t' { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// Colours the text if standard output is a terminal that wants it.
pub fn paint(text: &str, style: Style) -> String {
    static CHOICE: LazyLock<ColorChoice> =
        LazyLock::new(|| AutoStream::auto(io::stdout()).current_choice());
    match *CHOICE {
        ColorChoice::Never => text.into(),
        _ => format!("{style}{text}{style:#}"),
    }
}

/// Adds spaces up to a width. A Korean letter is two columns wide, which `format!` does not know.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(UnicodeWidthStr::width(text))))
}

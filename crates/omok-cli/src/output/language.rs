//! The language of every sentence. It is chosen before the arguments are parsed, since the help and
//! the parser's errors need it too.

use std::{env, ffi::OsString, sync::OnceLock};

use omok::Language;

pub const VARIABLE: &str = "OMOK_LANG";

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Chooses the language from `--lang`, or else from `OMOK_LANG`, or else from the system.
pub fn choose(words: &[OsString]) {
    let chosen = |locale: Option<String>| of_locale(&locale?);
    let language = chosen(option(words))
        .or_else(|| chosen(env::var(VARIABLE).ok()))
        .or_else(|| chosen(sys_locale::get_locale()));
    CHOSEN.get_or_init(|| language.unwrap_or_default());
}

pub fn language() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

/// Reads `ko`, `ko-KR`, `ko_KR.UTF-8` and the like.
pub fn of_locale(locale: &str) -> Option<Language> {
    match &locale.split(['-', '_', '.']).next()?.to_ascii_lowercase()[..] {
        "en" => Some(Language::English),
        "ko" => Some(Language::Korean),
        _ => None,
    }
}

/// The value of `--lang`. Words after `--` belong to another program.
fn option(words: &[OsString]) -> Option<String> {
    let words = words.iter().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let found = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    found.strip_prefix("--lang=").map(String::from).or_else(|| words.next())
}

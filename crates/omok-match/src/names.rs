//! What the two engines are called.

use std::{ffi::OsString, path::Path};

use crate::{Settings, protocol::About};

const LONGEST: usize = 60;

/// Names the two engines. Each goes by the name that it gives, or else by its file's. If both have
/// one name, the first of these that differs is added: the version, the file's name, the whole
/// command, and the `INFO` lines.
pub(crate) fn tell_apart(abouts: [About; 2], settings: &Settings) -> [String; 2] {
    let both = |of: &dyn Fn(usize) -> String| [0, 1].map(|index| shortened(&of(index)));
    let files = both(&|index| file_stem(&settings.commands[index]));
    let names = both(&|index| match abouts[index].name.trim() {
        "" => files[index].clone(),
        name => name.into(),
    });
    if names[0] != names[1] {
        return names;
    }
    let info = |index: usize| {
        settings.info[index].iter().map(|(key, value)| format!("{key}={value}")).collect()
    };
    let words = |index: usize| {
        settings.commands[index].iter().map(|it| it.to_string_lossy().into()).collect()
    };
    let marks = [
        both(&|index| abouts[index].version.clone()),
        files,
        differences([0, 1].map(words)),
        differences([0, 1].map(info)),
    ];
    let marks = marks.into_iter().find(|[one, other]| one != other);
    let marks = marks.unwrap_or([String::new(), "2".into()]);
    [0, 1].map(|index| match &marks[index][..] {
        "" => names[index].clone(),
        mark => format!("{} ({mark})", names[index]),
    })
}

/// The name, without its extension, of the last file in a command: `bot` for `python bot.py`.
fn file_stem(command: &[OsString]) -> String {
    let file = command.iter().rfind(|word| Path::new(word).is_file()).or(command.first());
    file.and_then(|file| Path::new(file).file_stem()).unwrap_or_default().to_string_lossy().into()
}

/// For each of two lists, the words that the other one lacks.
fn differences(lists: [Vec<String>; 2]) -> [String; 2] {
    [0, 1].map(|index| {
        let own = lists[index].iter().filter(|word| !lists[1 - index].contains(word));
        own.cloned().collect::<Vec<_>>().join(" ")
    })
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(LONGEST).collect()
}

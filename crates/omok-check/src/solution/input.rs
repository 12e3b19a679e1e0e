//! Gives a program its board: on standard input, and in any file that it may open.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Component, Path, PathBuf},
};

use omok::Board;

use super::source::pattern;

/// The program runs this far down in its temporary folder, so that `../input.txt` is inside it too.
const WORKING_FOLDER: &str = "a/b";
const MOST_NAMES: usize = 20;

/// Puts a board into the file that serves as standard input. It is a file, as at the judge, because
/// fast readers ask for its size. All boards are of one length, so each overwrites the one before.
pub(super) fn write(stdin: &mut File, text: &str) -> io::Result<()> {
    stdin.rewind()?;
    stdin.write_all(text.as_bytes())?;
    stdin.rewind()
}

/// The files that a solution may read its board from: the usual names, and any string in its source
/// that looks like the name of an input file.
pub(super) fn file_names(source: &str) -> Vec<PathBuf> {
    let named = pattern(r#"["'`\x00]([^"'`\x00-\x1f]*\.(?i:txt|in|inp|dat)|input|stdin)["'`\x00]"#);
    let found = named.captures_iter(source).map(|found| found[1].replace(r"\\", r"\"));
    let names = found.take(MOST_NAMES).chain(["input.txt", "in.txt", "input"].map(String::from));
    names.map(PathBuf::from).filter(|name| stays_inside(name)).collect()
}

fn stays_inside(name: &Path) -> bool {
    let mut parts = name.components().skip_while(|part| *part == Component::CurDir).peekable();
    for _ in Path::new(WORKING_FOLDER) {
        parts.next_if_eq(&Component::ParentDir);
    }
    parts.all(|part| matches!(part, Component::Normal(_)))
}

/// Writes the board under each name, and returns the folder to run in.
pub(super) fn lay_out(root: &Path, names: &[PathBuf], board: &Board) -> io::Result<PathBuf> {
    let folder = root.join(WORKING_FOLDER);
    fs::create_dir_all(&folder)?;
    for path in names.iter().map(|name| folder.join(name)) {
        // One name may block another, as the file `a` blocks `a/b`. The run then goes on without
        // it.
        let _ = fs::create_dir_all(path.parent().unwrap_or(&folder))
            .and_then(|()| fs::write(&path, board.to_string()));
    }
    Ok(folder)
}

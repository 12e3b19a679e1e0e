//! The command's examples in the manual. A program that follows them must keep working.
//!
//! A `console` block shows calls with their output, in which a line of `...` stands for any lines.
//! An `sh` block shows calls alone, and each must be answered: exit code 0 or 1.
#![cfg(unix)]

use std::{
    collections::BTreeSet,
    env, fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use crate::common::{Ran, SAMPLE, engine_program, installed, omok, run};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn page_paths() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(ROOT);
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let readmes = ["README.md", "README.ko.md"].map(|name| root.join(name));
    docs.filter(|path| path.is_file()).chain(readmes)
}

fn pages() -> Vec<String> {
    page_paths().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn blocks(language: &str) -> Vec<String> {
    let (all, fence) = (pages().concat(), format!("```{language}\n"));
    all.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

/// A folder with the files that the examples name, and with `omok` and `python` in `bin`.
fn readers_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (game, wrong) = ("(;SZ[15];B[hh];W[ii])\n", include_str!("../../../../examples/wrong.py"));
    for (name, text) in [
        ("board.txt", SAMPLE),
        ("판.txt", SAMPLE),
        ("tests/1.in", SAMPLE),
        ("openings.list", "h8 h9 i9\n"),
        ("archive/a.sgf", game),
        ("기보/a.sgf", game),
        ("all.sgf", game),
        ("solution.py", wrong),
        ("class/kim.py", "print("),
        ("반/김.py", "print("),
        ("main.cpp", "int main() {"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut class = zip::ZipWriter::new(fs::File::create(folder.path().join("class.zip")).unwrap());
    class.start_file("kim.hwp", zip::write::SimpleFileOptions::default()).unwrap();
    class.finish().unwrap();
    fs::create_dir(folder.path().join("bin")).unwrap();
    let (omok, engine) = (Path::new(env!("CARGO_BIN_EXE_omok")), engine_program());
    for (name, target) in [
        ("examples", &*Path::new(ROOT).join("examples")),
        ("bin/omok", omok),
        ("a.out", omok),
        ("pbrain-a", &engine),
        ("pbrain-b", &engine),
        ("new", &engine),
        ("old", &engine),
        ("bin/python", &engine),
    ] {
        symlink(target, folder.path().join(name)).unwrap();
    }
    folder
}

/// Runs a line in a shell. `None` if it needs a compiler that is not installed.
fn call(line: &str) -> Option<Ran> {
    if line.contains("omok check") {
        installed(if line.contains(".cpp") { "g++" } else { "python3" })?;
    }
    let folder = readers_folder();
    let path = format!("{}/bin:{}", folder.path().display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(line.replace("cargo run --", "omok"));
    Some(run(shell.current_dir(&folder).env("PATH", path).env("OMOK_LANG", "en"), ""))
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|cut| fits(rest, &printed[cut..])),
        ([line, shown @ ..], [same, printed @ ..]) => line == same && fits(shown, printed),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

/// Whether an example checks a foul finder, or a command that needs a Python for every board.
fn is_long(example: &str) -> bool {
    example.contains("--answer fouls") || example.contains("-- python3")
}

#[test]
fn calls_print_what_the_manual_shows() {
    assert!(assert_all_shown(|example| !is_long(example)) >= 8);
}

#[test]
#[ignore = "long: it checks foul finders and an adapter in Python"]
fn long_calls_print_what_the_manual_shows() {
    assert!(assert_all_shown(is_long) >= 4);
}

/// Makes each call with output that `is_wanted` accepts, and returns how many that is.
fn assert_all_shown(is_wanted: impl Fn(&str) -> bool) -> usize {
    let text = format!("\n{}", blocks("console").concat());
    let examples: Vec<_> = text.split("\n$ ").skip(1).filter(|it| is_wanted(it)).collect();
    for example in &examples {
        let mut lines = example.lines();
        let Some(ran) = call(lines.next().unwrap()) else { continue };
        // The manual shows a note or an error only where it matters.
        let (notes, shown): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("omok: "));
        assert!(
            fits(&shown, &ran.out.lines().collect::<Vec<_>>())
                && notes.iter().all(|note| ran.err.contains(note)),
            "{example}\nprinted\n{}{}",
            ran.out,
            ran.err
        );
    }
    examples.len()
}

#[test]
fn calls_without_output_are_answered() {
    let text = blocks("sh").concat();
    let lines = text.lines().filter(|line| line.starts_with("omok "));
    // A call that several pages show is made once.
    let lines: BTreeSet<_> = lines.map(|line| line.split(" #").next().unwrap().trim()).collect();
    assert!(lines.len() >= 20);
    for line in lines {
        let Some(ran) = call(line) else { continue };
        assert!(ran.code <= 1, "{line}\n{}", ran.err);
    }
}

#[test]
fn every_option_that_the_manual_names_exists() {
    let help = |words: &[&str]| omok(&[words, &["--help"]].concat(), "").out;
    let overview = help(&[]);
    let listed = overview.split("Commands:\n").nth(1).unwrap().split("\n  help").next().unwrap();
    let subcommands = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let helps: String = subcommands.filter(|it| !it.is_empty()).map(|it| help(&[it])).collect();

    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let known: Vec<_> = helps.split(|c| !is_in_name(c)).collect();
    let pages = pages().concat();
    let named: Vec<_> = pages.match_indices("`--").map(|(at, _)| &pages[at + 1..]).collect();
    assert!(named.len() >= 50);
    for text in named {
        let option = text.split(|c| !is_in_name(c)).next().unwrap();
        assert!(known.contains(&option), "{option}");
    }
}

#[test]
fn every_link_within_the_manual_leads_somewhere() {
    let has_heading = |page: &Path, anchor: &str| {
        let text = fs::read_to_string(page).unwrap().to_lowercase().replace(' ', "-");
        let mut headings = text.lines().filter_map(|line| line.split_once("#-"));
        headings.any(|(_, it)| it.replace(|c: char| !c.is_alphanumeric() && c != '-', "") == anchor)
    };
    let mut links = 0;
    let others = ["CHANGELOG.md", "CONTRIBUTING.md"].map(|name| Path::new(ROOT).join(name));
    for page in page_paths().chain(others) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.starts_with("https:")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_there = path.exists() && (anchor.is_empty() || has_heading(&path, anchor));
            assert!(is_there, "{}: {target}", page.display());
            links += 1;
        }
    }
    assert!(links >= 100);
}

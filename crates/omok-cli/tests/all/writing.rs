//! What the commands that write files leave behind.
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    io::Write,
    os::unix::{
        fs::{PermissionsExt, symlink},
        process::ExitStatusExt,
    },
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::common::{self, omok_in, send};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn await_files(folder: &Path, count: usize, child: &mut Child) {
    while names_in(folder).len() < count {
        assert!(child.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_file_that_is_overwritten_keeps_its_link_and_its_mode() {
    let folder = common::folder_of(&[("target", "old")]);
    let path = |name: &str| folder.path().join(name);
    assert_eq!(omok_in(&folder, &["gen", "--out", "tests"]).code, 0);
    let names = names_in(&path("tests"));
    let [linked, dangling, private] = [0, 1, 2].map(|index| path("tests").join(&names[index]));
    let texts = [&linked, &dangling].map(|file| fs::read(file).unwrap());
    for (link, target) in [(&linked, "../target"), (&dangling, "../new")] {
        fs::remove_file(link).and_then(|()| symlink(target, link)).unwrap();
    }
    fs::set_permissions(&private, Permissions::from_mode(0o640)).unwrap();

    assert_eq!(omok_in(&folder, &["gen", "--out", "tests", "--force"]).code, 0);
    assert!(linked.is_symlink() && dangling.is_symlink());
    assert_eq!(["target", "new"].map(|name| fs::read(path(name)).unwrap()), texts);
    assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_signal_leaves_no_draft() {
    const SIGNALS: [i32; 2] = [2, 15];
    let games = "(;SZ[15];B[hh])\n".repeat(200_000);
    for command in ["gen --count 200000 --force", "convert --to psq games.sgf"] {
        for signal in SIGNALS.repeat(4) {
            let folder = common::folder_of(&[("games.sgf", &games)]);
            let words: Vec<_> = command.split(' ').chain(["--out", "out"]).collect();
            let mut child = common::command(&words).current_dir(&folder).spawn().unwrap();
            await_files(&folder.path().join("out"), 3, &mut child);
            send(signal, &child);
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert!(names_in(&folder.path().join("out")).iter().all(|name| !name.starts_with('.')));
        }
    }
}

#[test]
fn under_nohup_a_command_outlives_its_terminal() {
    const HANGUP: i32 = 1;
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_omok"), "convert", "--to", "psq", "--out", "."]);
    command.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let games = "(;SZ[15];B[hh])\n".repeat(100);
    child.stdin.as_ref().unwrap().write_all(games.as_bytes()).unwrap();
    await_files(folder.path(), 1, &mut child);
    send(HANGUP, &child);
    sleep(Duration::from_millis(200));
    assert!(child.wait().unwrap().success());
    assert_eq!(names_in(folder.path()).len(), 100);
}

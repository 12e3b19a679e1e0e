//! What differs between systems, and the toolchains that Windows has.

use std::fs;

use crate::common::{self, SAMPLE, command, omok_in, run};

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_in_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("[1] 판.TXT", SAMPLE.into()), ("b.txt", SAMPLE.replace('0', "*"))] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(omok_in(&folder, &["[1]*.txt", "[?]*"]).out, "1\n3 2\n".repeat(2));
    assert_eq!(omok_in(&folder, &["--empty", "*", "b*"]).out, "1\n3 2\n");
    omok_in(&folder, &["*.csv"]).assert_refused("*.csv");
}

#[cfg(windows)]
#[test]
fn pythons_messages_keep_their_korean() {
    let Some(()) = common::installed("python") else { return };
    let folder = common::folder_of(&[("a.py", r"import sys; sys.exit('\uc624\ubaa9')")]);
    let report = omok_in(&folder, &["check", "a.py"]).out;
    assert!(report.contains("오목"), "{report}");
}

#[cfg(windows)]
#[test]
fn children_die_with_a_killed_omok() {
    use std::{io::Read, net::TcpListener};
    let Some(()) = common::installed("python") else { return };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let script = format!(
        "import socket, time; s = socket.create_connection(('127.0.0.1', {port})); time.sleep(20); s.send(b'survived')"
    );
    let mut check =
        command(&["check", "--jobs", "1", "--time-limit", "60", "--", "python", "-c", &script])
            .spawn()
            .unwrap();
    let (mut connection, mut heard) = (listener.accept().unwrap().0, String::new());
    check.kill().unwrap();
    check.wait().unwrap();
    // The connection ends, with an error or without, when the child has gone.
    let _ = connection.read_to_string(&mut heard);
    assert_eq!(heard, "");
}

#[test]
fn a_python_that_does_not_run_is_passed_over() {
    let Some(()) = common::installed(common::PYTHON) else { return };
    let folder = tempfile::tempdir().unwrap();
    // omok itself fails on Python's arguments, as the Store's stub does.
    for name in ["python", "python3"] {
        let stub = folder.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
        fs::hard_link(env!("CARGO_BIN_EXE_omok"), &stub)
            .or_else(|_| fs::copy(env!("CARGO_BIN_EXE_omok"), &stub).map(drop))
            .unwrap();
    }
    let path = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths(
        [folder.path().into()].into_iter().chain(std::env::split_paths(&path)),
    )
    .unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/right.py");
    let ran = run(command(&["check", source]).env("PATH", path), "");
    assert!(ran.out.starts_with("AC"), "{}{}", ran.out, ran.err);
}

#[test]
fn javascript_finds_the_judges_standard_input() {
    let Some(()) = common::installed("node") else { return };
    let folder = tempfile::tempdir().unwrap();
    let source = include_str!("../../../../examples/right.js")
        .replace("(0, ", "(process.platform === 'linux' ? '/dev/stdin' : 'input.txt', ");
    fs::write(folder.path().join("a.js"), source).unwrap();
    let ran = omok_in(&folder, &["check", "a.js"]);
    assert!(ran.out.starts_with("AC"), "{}{}", ran.out, ran.err);
}

/// Checks a C++ source with a shell script as the only compiler.
#[cfg(unix)]
fn check_with(compiler: &str, script: &str, options: &[&str]) -> common::Ran {
    let folder = tempfile::tempdir().unwrap();
    let make = r#"for last; do case $last in */main) binary=$last;; esac; done; printf '#!/bin/sh\necho 0\n' >$binary; /bin/chmod +x $binary"#;
    // Another process writes the script, since a test that forks meanwhile would keep it busy.
    let write = r#"printf '#!/bin/sh\n%s\n%s\n' "$1" "$2" >$0; chmod +x $0; : >a.cpp"#;
    let written = std::process::Command::new("sh")
        .args(["-c", write, compiler, script, make])
        .current_dir(&folder)
        .status();
    assert!(written.unwrap().success());
    run(
        command(&[&["check", "a.cpp"], options].concat())
            .current_dir(&folder)
            .env("PATH", folder.path()),
        "",
    )
}

#[cfg(unix)]
#[test]
fn visual_studio_gets_its_own_flags_and_a_lack_of_sanitizers_is_named() {
    let ran = check_with(
        "cl",
        r#"case "$*" in *" -"*) exit 1;; */O2*/std:c++17) ;; *) exit 1;; esac"#,
        &[],
    );
    assert!(ran.out.starts_with("WA") && ran.out.contains("++17"), "{}{}", ran.out, ran.err);
    check_with("g++", r#"case "$*" in *-fsanitize*) exit 1;; esac"#, &["--sanitize"])
        .assert_refused("has no sanitizers");
    let cannot_start = r#"case "$*" in *-fsanitize*) printf '#!/bin/sh\nexit 1\n' >main; /bin/chmod +x main; exit;; esac"#;
    check_with("g++", cannot_start, &["--sanitize"]).assert_refused("ulimit -v");
    check_with("cl", "", &["--std", "c++11"]).assert_refused("nothing like -std=c++11");
    // A compiler with no headers of its own must find GCC's among those that it is given.
    let finds_header =
        r#"case "$*" in *include*) [ -f include/bits/stdc++.h ] || exit 1;; *) exit 1;; esac"#;
    for compiler in ["cl", "clang++"] {
        assert!(check_with(compiler, finds_header, &[]).out.starts_with("WA"));
    }
}

#[test]
fn the_checks_sample_is_the_example() {
    assert_eq!(include_str!("../../../omok-check/package/sample.txt"), SAMPLE);
}

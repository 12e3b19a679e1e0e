//! What a confined program is kept from. Each one here has a harmless accident within the test's own
//! folder. `omok-process` tests the system calls one by one.

use std::{fs, io::ErrorKind, net::TcpListener, process::Command};

use omok_process::Confinement;

use crate::{
    common::{PYTHON, command, folder_of, installed, omok_in, run, verdicts},
    skipping::unless_missing,
};

const RIGHT: &str = include_str!("../../../../examples/right.py");

fn confinement() -> Option<()> {
    // Only Linux is expected to have it.
    cfg!(target_os = "linux").then_some(())?;
    unless_missing(Confinement::is_available().then_some(()), "Landlock")
}

#[test]
fn a_program_changes_and_sees_nothing_outside_its_folder() {
    let (Some(()), Some(())) = (confinement(), installed(PYTHON)) else { return };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let connect = format!(
        "socket.create_connection({:?})",
        ("127.0.0.1", listener.local_addr().unwrap().port())
    );
    let accidents = [
        "open('HERE/new.txt', 'w')",
        "open('HERE/notes.txt', 'a').write('x')",
        "os.truncate('HERE/notes.txt', 0)",
        "os.remove('HERE/notes.txt')",
        "os.rename('HERE/notes.txt', 'mine.txt')",
        "open('HERE/notes.txt').read()",
        "os.listdir('HERE')",
        "os.chmod('HERE/notes.txt', 0)",
        "os.setsid()",
        &connect,
    ];
    // It answers only if each accident is refused, so AC shows that for warm and for fresh runs.
    let refused = |it| format!("try: {it}; exit()\nexcept PermissionError: open('own.txt', 'w')\n");
    let source = format!("import os, socket\n{}{RIGHT}", accidents.map(refused).concat());
    let folder = folder_of(&[("a.py", &source), ("notes.txt", "private")]);
    assert_eq!(verdicts(&folder, &["a.py"]), ["AC"]);
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "private");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    let folder = folder_of(&[("a.py", "open('HERE/new.txt', 'w')")]);
    verdicts(&folder, &["--unconfined", "a.py"]);
    assert!(folder.path().join("new.txt").exists());
}

#[test]
fn neither_a_program_nor_its_compiler_reads_a_classmate() {
    let (Some(()), Some(()), Some(())) = (confinement(), installed(PYTHON), installed("gcc"))
    else {
        return;
    };
    let zero = "#include <stdio.h>\nint main(void) { puts(\"0\"); }\n";
    let folder = folder_of(&[
        ("class/a.py", "exec(open('HERE/class/z.py').read())"),
        ("class/b.c", "#include \"y.c\"\n"),
        ("class/c/main.c", "#include \"own.h\"\n"),
        ("class/c/own.h", zero),
        ("class/d.c", "#include \"c/own.h\"\n"),
        ("class/y.c", zero),
        ("class/z.py", RIGHT),
    ]);
    // On the PATH, the class's folder would be readable but for being the class's.
    let path =
        format!("{}:{}", std::env::var("PATH").unwrap(), folder.path().join("class").display());
    let ran =
        run(command(&["check", "--json", "class"]).current_dir(&folder).env("PATH", path), "");
    let verdicts: Vec<_> = ran.json().iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, ["RE", "CE", "WA", "CE", "WA", "AC"]);
}

#[cfg(unix)]
#[test]
fn nothing_of_the_teachers_or_a_classmates_reaches_a_report() {
    let (Some(()), Some(()), Some(())) = (confinement(), installed(PYTHON), installed("gcc"))
    else {
        return;
    };
    let show = |path| format!("raise Exception(open('HERE/{path}', errors='replace').read())");
    let folder = folder_of(&[
        ("home/.cargo/credentials.toml", "SECRET"),
        ("home/.cargo/bin/keep", ""),
        ("tools/grades.csv", "SECRET"),
        ("tools/class/grades.csv", "SECRET"),
        ("tools/class/a.py", "import os; raise Exception(os.environ.get('TOKEN'))"),
        ("tools/class/b.py", &show("home/.cargo/credentials.toml")),
        ("tools/class/c.py", &show("tools/grades.csv")),
        ("tools/class/d.c", "#include \"grades.csv\"\n"),
        ("tools/class/e.c", "#include \"z.h\"\n"),
        ("tools/class/f/a.c", "#include \"../z.h\"\n"),
        ("tools/class/g.c", "#include \"HERE/tools/class/z.h\"\n"),
        ("tools/class/z.h", "SECRET"),
        ("tools/class/z.pdf", ""),
    ]);
    let here = |path| folder.path().join(path);
    let real_python =
        Command::new(PYTHON).args(["-c", "import sys; print(sys.executable, end='')"]).output();
    let real_python = String::from_utf8(real_python.unwrap().stdout).unwrap();
    std::os::unix::fs::symlink(real_python, here("home/.cargo/bin/python3")).unwrap();
    // The class lies in a folder that is on the PATH, and so would be readable.
    let path = std::env::join_paths([here("home/.cargo/bin"), here("tools"), "/usr/bin".into()]);
    let mut check = command(&["check", "--json", "--save", "saved", "tools/class"]);
    check.env("PATH", path.unwrap()).env("HOME", here("home")).env("TOKEN", "SECRET");
    let ran = run(check.current_dir(&folder), "");
    let verdicts: Vec<_> = ran.json().iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, ["RE", "RE", "RE", "CE", "CE", "CE", "CE", "ERROR"]);
    let saved = walkdir::WalkDir::new(here("saved")).into_iter().flatten();
    let reports: String = saved.flat_map(|file| fs::read_to_string(file.path())).collect();
    assert!(reports.contains("Exception: None") && !reports.contains("SECRET"), "{reports}");
}

#[test]
fn a_students_own_headers_are_found() {
    let Some(()) = installed("gcc") else { return };
    let zero = "#include <stdio.h>\nint main(void) { puts(ZERO); }\n";
    let folder = folder_of(&[
        ("kim_1_10_a.c", &format!("#include \"zero.h\"\n{zero}")),
        ("ahn_3_12_a.c", &format!("#include \"zero.h\"\n{zero}")),
        ("kim_1_11_zero.h", "#define ZERO \"0\"\n"),
        ("lee_2_assignsubmission_file/src/a.c", &format!("#include \"../Inc/outer.h\"\n{zero}")),
        ("lee_2_assignsubmission_file/inc/outer.h", "#include \"zero.h\"\n"),
        ("lee_2_assignsubmission_file/inc/zero.h", "#define ZERO \"0\"\n"),
    ]);
    let ran = omok_in(&folder, &["check", "--unconfined", "--json", "."]);
    let rows = ran.json();
    assert!(
        rows.len() == 3 && rows[0]["verdict"] == "CE" && !ran.err.contains("not graded"),
        "{}",
        ran.err
    );
    for row in &rows[1..] {
        assert!(
            row["verdict"] == "WA" && row["warnings"].to_string().contains("one file"),
            "{row}"
        );
    }
}

#[test]
fn what_the_judge_allowed_and_the_confinement_refuses_is_no_verdict() {
    let (Some(()), Some(()), Some(())) = (confinement(), installed(PYTHON), installed("gcc"))
    else {
        return;
    };
    let in_c =
        |body| format!("#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ {body} }}");
    let unless_refused = |code| format!("try: {code}\nexcept OSError: exit()\n{RIGHT}");
    for (name, source, cause) in [
        ("a.py", format!("open('/tmp/omok-test-scratch', 'w')\n{RIGHT}"), "Permission denied"),
        ("a.py", format!("import socket; socket.socket()\n{RIGHT}"), "not permitted"),
        ("a.py", format!("open('big', 'wb').truncate(17 << 20)\n{RIGHT}"), "too large"),
        ("a.py", unless_refused("open('/tmp/omok-test-scratch', 'w')"), "'/tmp/omok-test-scratch'"),
        ("a.py", unless_refused("import socket; socket.socket()"), "(socket)"),
        ("a.c", in_c("return ftruncate(fileno(fopen(\"big\", \"w\")), 17 << 20);"), "SIGXFSZ"),
        ("a.c", in_c("fputs(\"0\", tmpfile());"), "(tmpfile)"),
    ] {
        let ran = omok_in(folder_of(&[(name, &source)]), &["check", name]);
        let is_told = ran.out.starts_with("ERROR") && ran.out.contains(cause);
        assert!(ran.code == 2 && is_told, "{source}\n{}{}", ran.out, ran.err);
    }
}

#[test]
fn every_submission_is_read_before_any_runs() {
    let Some(()) = installed(PYTHON) else { return };
    // The flood of output ends its own check at the first board.
    let vandal = "import pathlib; pathlib.Path(r'HERE/b.py').unlink(True); print('x' * 2**21)";
    let folder = folder_of(&[("a.py", vandal), ("b.py", RIGHT)]);
    assert_eq!(verdicts(&folder, &["--unconfined", "."])[1], "AC");
    assert!(!folder.path().join("b.py").exists());
}

#[test]
fn a_python_from_a_virtual_environment_runs_confined() {
    let (Some(()), Some(())) = (confinement(), installed(PYTHON)) else { return };
    for kind in ["--symlinks", "--copies"] {
        let folder = folder_of(&[(
            "a.py",
            &format!("import sys\nassert sys.prefix == 'HERE/env'\n{RIGHT}"),
        )]);
        let make = ["-m", "venv", "--without-pip", kind, "env"];
        assert!(Command::new(PYTHON).args(make).current_dir(&folder).status().unwrap().success());
        let mut check = command(&["check", "a.py"]);
        let ran = run(check.current_dir(&folder).env("PATH", folder.path().join("env/bin")), "");
        assert!(ran.out.starts_with("AC"), "{}{}", ran.out, ran.err);
    }
}

#[test]
fn a_home_folder_within_a_readable_one_stays_hidden() {
    let (Some(()), Some(())) = (confinement(), installed(PYTHON)) else { return };
    let source = format!(
        "open('HERE/tools/lib.txt')\ntry: open('HERE/tools/me/notes.txt'); exit()\nexcept PermissionError: pass\n{RIGHT}"
    );
    let folder = folder_of(&[("a.py", &source), ("tools/lib.txt", ""), ("tools/me/notes.txt", "")]);
    let mut check = command(&["check", "a.py"]);
    check
        .env("PYTHONPATH", folder.path().join("tools"))
        .env("HOME", folder.path().join("tools/me"));
    let ran = run(check.current_dir(&folder), "");
    assert!(ran.out.starts_with("AC"), "{}{}", ran.out, ran.err);
}

#[test]
fn without_confinement_one_source_runs_and_a_class_is_refused() {
    let (false, Some(())) = (Confinement::is_available(), installed(PYTHON)) else { return };
    let folder = folder_of(&[("a.py", RIGHT), ("b.py", RIGHT)]);
    assert_eq!(verdicts(&folder, &["a.py"]), ["AC"]);
    for cure in ["WSL", "--unconfined"] {
        omok_in(&folder, &["check", "."]).assert_refused(cure);
    }
}

#[cfg(any(target_os = "linux", windows))]
#[test]
fn a_program_that_takes_memory_is_mle() {
    let Some(()) = installed(PYTHON) else { return };
    let greedy = "import time; held = b'x' * (400 << 20); time.sleep(60)";
    let folder = folder_of(&[("a.py", greedy)]);
    assert!(omok_in(&folder, &["check", "a.py"]).out.starts_with("MLE: used over 288 MB"));
    assert_eq!(verdicts(&folder, &["--memory-limit", "100", "--", PYTHON, "a.py"]), ["MLE"]);
}

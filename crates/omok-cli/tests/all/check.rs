//! `omok check` on faulty and unruly programs, `omok gen` and `omok validate`.

use std::{fs, path::Path, process::Command, sync::LazyLock};

use crate::common::{self, SAMPLE, command, omok, omok_in, run};

static FAULTY: LazyLock<String> = LazyLock::new(|| {
    // Under Wine there is no rustc.
    if let Ok(built) = std::env::var("OMOK_FAULTY") {
        return built;
    }
    let binary = format!("{}/faulty{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let source =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../omok-check/tests/programs/faulty.rs");
    assert!(
        Command::new("rustc")
            .args(["--edition=2024", "-o", &binary])
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    binary
});

fn assert_convicted(fault: &str, verdict: &str) {
    let ran = omok(&["check", "--json", "--", &FAULTY, fault], "");
    let report = &ran.json()[0];
    assert_eq!(
        (ran.code, &report["verdict"], &report["mistake"]),
        (1, &verdict.into(), &fault.into())
    );
}

#[test]
fn a_crash_is_convicted_and_its_mistake_named() {
    assert_convicted("edge-five", "RE");
    assert_convicted("reads-a-file", "RE");
}

#[test]
fn a_wrong_answer_or_exit_code_is_convicted_and_its_mistake_named() {
    assert_convicted("overline", "WA");
    assert_convicted("exit-code", "RE");
}

#[test]
fn the_manual_lists_every_mistake() {
    let pages = concat!(
        include_str!("../../../../docs/check.md"),
        include_str!("../../../../docs/your-game.md")
    );
    for mistake in omok_check::Mistake::ALL {
        assert!(pages.contains(&format!("| `{}` |", mistake.name())), "{mistake:?}");
    }
}

#[test]
fn the_report_does_not_depend_on_the_number_of_jobs() {
    let reports = ["1", "2", "7"]
        .map(|jobs| omok(&["check", "--jobs", jobs, "--json", "--", &FAULTY, "row-wrap"], "").out);
    assert!(reports[0].contains("row-wrap") && reports.iter().all(|report| *report == reports[0]));
}

#[test]
fn the_hint_is_korean_in_korea_and_the_case_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["rising-start", "rising-start-2"] {
        let mut check = command(&["check", "--save", ".", "--", &FAULTY, "rising-start"]);
        let ran = run(check.current_dir(&folder).env("OMOK_LANG", "ko"), "");
        assert!(
            ran.out.contains("정답      출력\n1         1\n12 7      8 11\n")
                && ran.out.contains("가장 왼쪽 돌")
        );
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("{name}.out"))).unwrap(),
            "1\n12 7\n"
        );
        assert_eq!(omok_in(&folder, &[&format!("{name}.in")]).out, "1\n12 7\n");
    }
}

#[cfg(unix)]
#[test]
fn unruly_programs_get_their_verdicts() {
    let right = format!("'{}'", *FAULTY);
    let scripts: [(String, &str); _] = [
        ("sleep 60".into(), "TLE"),
        ("exec >&- 2>&-; sleep 60".into(), "TLE"),
        ("yes".into(), "OLE"),
        ("kill -SEGV $$".into(), "RE"),
        ("echo 0".into(), "WA"),
        (format!("head -c 300000 /dev/zero >&2; {right}"), "AC"),
        (format!("sleep 60 & {right}"), "AC"),
        (format!("mkdir once && sleep 60; {right}"), "AC"),
    ];
    let check = |(script, verdict): (String, &str)| {
        let ran = omok_in(
            tempfile::tempdir().unwrap(),
            &["check", "--json", "--time-limit", "0.2", "--", "sh", "-c", &script],
        );
        assert_eq!(ran.json()[0]["verdict"], verdict, "{script}");
    };
    // Several mostly wait, and so share the time of the others.
    std::thread::scope(|scope| drop(scripts.map(|script| scope.spawn(move || check(script)))));
    omok(&["check", "--", "no-such-program"], "").assert_refused("cannot run \"no-such-program\"");
}

#[cfg(unix)]
#[test]
fn a_command_whose_runs_share_a_scratch_file_is_checked_a_board_at_a_time() {
    // Each run fails if another is under way. The first waits to meet one, so that this is sure to happen.
    let script =
        format!("mkdir busy || exit 1; mkdir first 2>&- && sleep 1; '{}'; rmdir busy", *FAULTY);
    let ran =
        omok_in(tempfile::tempdir().unwrap(), &["check", "-j", "2", "--", "sh", "-c", &script]);
    assert!(ran.out.starts_with("AC") && ran.out.contains("share a file"), "{}", ran.out);
}

#[cfg(unix)]
#[test]
fn an_interrupt_or_a_quit_stops_the_whole_group() {
    use std::io::Read;
    for signal in ["INT", "QUIT"] {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            Command::new("mkfifo").arg("held").current_dir(&folder).status().unwrap().success()
        );
        let script =
            format!("exec 3>held; (sleep 30; echo survived >&3) & kill -{signal} $PPID; wait");
        let mut check =
            command(&["check", "--jobs", "1", "--time-limit", "60", "--", "sh", "-c", &script]);
        let mut child = check.current_dir(&folder).spawn().unwrap();
        // The pipe ends when every process that holds it has gone.
        let mut heard = String::new();
        fs::File::open(folder.path().join("held")).unwrap().read_to_string(&mut heard).unwrap();
        assert_eq!((child.wait().unwrap().code(), &heard[..]), (Some(130), ""));
    }
}

#[cfg(unix)]
#[test]
fn a_version_managers_script_is_started_only_once() {
    let Some(()) = common::installed("python3") else { return };
    let path = std::env::var("PATH").unwrap();
    let shim = format!("#!/bin/sh\necho >>'HERE/starts'\nPATH='{path}' exec python3 \"$@\"\n");
    let right = include_str!("../../../../examples/right.py");
    let folder = common::folder_of(&[("shim", &shim), ("a.py", right)]);
    // Another process writes the script, since a test that forks meanwhile would keep it busy.
    let install = "mkdir shims && cp shim shims/python3 && chmod +x shims/python3";
    assert!(
        Command::new("sh").args(["-c", install]).current_dir(&folder).status().unwrap().success()
    );
    let mut check = command(&["check", "--unconfined", "a.py"]);
    let ran = run(check.current_dir(&folder).env("PATH", folder.path().join("shims")), "");
    assert!(ran.out.starts_with("AC"), "{}{}", ran.out, ran.err);
    assert_eq!(fs::read_to_string(folder.path().join("starts")).unwrap(), "\n");
}

/// Checks a Python source with a shell script as the only `python3`, in a temporary folder that
/// must be left empty.
#[cfg(unix)]
fn check_with_python(script: &str) -> common::Ran {
    let (tools, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    // Another process writes the script, since a test that forks meanwhile would keep it busy.
    let write =
        r#"printf '#!/bin/sh\n%s\n' "$0" >python3; chmod +x python3; echo 'print(0)' >a.py"#;
    assert!(
        Command::new("sh")
            .args(["-c", write, script])
            .current_dir(&tools)
            .status()
            .unwrap()
            .success()
    );
    // A confined script could not send its signal.
    let mut check = command(&["check", "--unconfined", "a.py"]);
    let ran = run(
        check.current_dir(&tools).env("PATH", tools.path()).env("TMPDIR", temporary.path()),
        "",
    );
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0, "{script}");
    ran
}

#[cfg(unix)]
#[test]
fn a_broken_toolchain_is_not_the_students_fault() {
    for script in
        ["echo no such version >&2; exit 127", "[ $1 = -m ] || { echo no such version; exit 1; }"]
    {
        let ran = check_with_python(script);
        ran.assert_refused(
            "does not work here, even for a program that only prints 0: no such version",
        );
        assert_eq!(ran.out, "");
    }
}

#[cfg(unix)]
#[test]
fn a_quit_leaves_no_folder() {
    assert_eq!(check_with_python("[ $1 = -m ] || { kill -QUIT $PPID; /bin/sleep 30; }").code, 130);
}

#[cfg(unix)]
#[test]
fn a_missing_temporary_folder_is_named() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../released/files/zero.rs");
    for args in [&["check", source][..], &["check", "--", "true"]] {
        run(command(args).env("TMPDIR", "/no/such/folder"), "")
            .assert_refused("temporary folder /no/such/folder");
    }
}

#[cfg(unix)]
#[test]
fn unseen_characters_are_shown_and_later_mistakes_are_reported() {
    let script = format!(r"printf '\357\273\277'; '{}' rising-start", *FAULTY);
    let text = omok(&["check", "--", "sh", "-c", &script], "").out;
    assert!(
        text.contains(r"\u{feff}0") && text.contains("It fails in another way as well"),
        "{text}"
    );
    let report = &omok(&["check", "--json", "--", "sh", "-c", &script], "").json()[0];
    assert_eq!(report["mistakes"], serde_json::json!(["answer-format", "rising-start"]));
    assert_eq!(report["mistake"], "answer-format");
}

#[test]
fn gen_repeats_itself_only_for_a_seed() {
    let boards = |args: &[&str]| omok(&[&["gen", "--count", "3"], args].concat(), "").out;
    assert_eq!(boards(&["--seed", "5"]), boards(&["--seed", "5"]));
    assert_ne!(boards(&[]), boards(&[]));
    assert_eq!(boards(&[]).lines().count(), 57);
    assert_eq!(omok(&["validate"], omok(&["gen"], "").out).out, "-: valid\n");
}

#[test]
fn gen_overwrites_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("002-five-black-across.out");
    fs::write(&kept, "mine").unwrap();
    omok_in(&folder, &["gen", "--out", "."]).assert_refused("--force");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(omok_in(&folder, &["gen", "--out", ".", "--force"]).code, 0);
    assert_eq!(fs::read_to_string(kept).unwrap(), "1\n9 7\n");
}

#[test]
fn validate_refuses_what_the_judge_would_still_read() {
    let ran = omok(&["validate"], SAMPLE.replace(' ', ","));
    assert!(ran.code == 1 && ran.out.starts_with("-:1:2: found ','"));
    omok(&["validate", "no-such-file"], "").assert_refused("no-such-file");
}

#[test]
fn a_source_that_does_not_compile_is_ce() {
    let Some(()) = common::installed("rustc") else { return };
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../released/files/unfinished.rs");
    let ran = omok(&["check", source], "");
    assert!(ran.code == 1 && ran.out.starts_with("CE") && ran.out.contains("unfinished.rs"));
    let report = &omok(&["check", "--json", source], "").json()[0];
    assert_eq!((&report["file"], &report["language"]), (&source.into(), &"rust".into()));
    assert!(report["message"].as_str().unwrap().contains("unclosed delimiter"));
    omok(&["check", "--std", "17", source], "").assert_refused("for C and C++");
}

#[test]
fn a_missing_compiler_is_named() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/right.py");
    run(command(&["check", source]).env("PATH", ""), "")
        .assert_refused("is not installed, or not on the PATH");
}

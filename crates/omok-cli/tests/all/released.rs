//! The command's released calls give their released output: see `released/calls.txt`.

use std::{fs, path::Path};

use crate::common::{self, command, run};
use serde_json::Value;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../released");

/// Whether `now` is `released`, but for fields that its objects have gained.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::String(any), _) if any == "*" => !now.is_null(),
        (Value::Object(released), Value::Object(now)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(value, now)))
        }
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(a, b)| keeps(a, b))
        }
        _ => released == now,
    }
}

fn assert_kept(call: &str, output: &str, code: i32) {
    let (files, temporary) = (Path::new(RELEASED).join("files"), tempfile::tempdir().unwrap());
    let (arguments, input) = match call.split_once(" < ") {
        Some((arguments, file)) => (arguments, fs::read(files.join(file)).unwrap()),
        None => (call, Vec::new()),
    };
    let arguments = arguments.split_whitespace().map(|word| match word {
        "TEMP" => temporary.path().to_str().unwrap(),
        "OMOK" => env!("CARGO_BIN_EXE_omok"),
        _ => word,
    });
    let ran = run(command(&arguments.collect::<Vec<_>>()).current_dir(&files), input);
    assert_eq!(ran.code, code, "omok{call}\n{}", ran.err);
    if output.starts_with('{') {
        let released = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let now = ran.out.replace("games\\\\", "games/");
        let now = now.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(keeps(&Value::Array(released), &Value::Array(now)), "omok{call}\n{}", ran.out);
    } else {
        assert_eq!(ran.out.replace("games\\", "games/"), output, "omok{call}");
    }
}

/// Makes each released call that `is_wanted` accepts, and returns how many that is.
fn assert_all_kept(is_wanted: impl Fn(&str) -> bool) -> usize {
    let transcript = fs::read_to_string(Path::new(RELEASED).join("calls.txt")).unwrap();
    let entries = transcript.split("\n$ omok").skip(1).map(|it| it.split_once('\n').unwrap());
    let entries: Vec<_> = entries.filter(|(call, _)| is_wanted(call)).collect();
    for (call, rest) in &entries {
        if call.contains(".rs") && common::installed("rustc").is_none() {
            continue;
        }
        let (output, code) = rest.rsplit_once("? ").unwrap();
        assert_kept(call, output, code.trim().parse().unwrap());
    }
    entries.len()
}

#[test]
fn released_calls_give_their_released_output() {
    assert!(assert_all_kept(|call| !call.contains("-- OMOK")) >= 38);
}

#[test]
#[ignore = "long: it starts a process for every board of --thorough"]
fn released_checks_of_a_command_give_their_released_output() {
    assert_eq!(assert_all_kept(|call| call.contains("-- OMOK")), 2);
}

#[test]
fn released_shells_get_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = common::omok(&["completions", shell], "").out;
        assert!(script.contains("time-limit") && script.contains("replay"), "{shell}");
    }
}

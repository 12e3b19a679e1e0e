//! `check`, `gen` and `validate` under other tasks than problem 2615, and the adapters for games.
#![cfg(unix)]

use std::{fs, process::Command};

use omok_check::{Answer, Suite, Task};
use serde_json::json;

use crate::common::{folder_of, installed, omok, omok_in, run};

const OMOK: &str = env!("CARGO_BIN_EXE_omok");
const ADAPTERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/win-check");

const FINDERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/foul-finder");

/// A solution for `--size 9 --cases` that never forgets a win.
const STALE: &str = "
answer = 0
for _ in range(int(input())):
    board = [input().split() for _ in range(9)]
    at = lambda row, col: board[row][col] if 0 <= row < 9 and 0 <= col < 9 else '0'
    for row, col in ((row, col) for row in range(9) for col in range(9) if at(row, col) != '0'):
        for down, right in (0, 1), (1, 0), (1, 1), (-1, 1):
            same = [at(row + n * down, col + n * right) == at(row, col) for n in range(-1, 6)]
            if same == [False] + [True] * 5 + [False]:
                answer = f'{at(row, col)}\\n{row + 1} {col + 1}'
    print(answer)
";

#[test]
fn gen_writes_what_validate_takes_for_the_same_task() {
    let task = ["--rule", "caro", "--size", "11", "--answer", "winner", "--cases"];
    let validate = |text: &str| omok(&[&["validate"], &task[..]].concat(), text);
    let boards = omok(&[&["gen", "--count", "30"], &task[..]].concat(), "").out;
    assert!(boards.starts_with("30\n") && boards.lines().count() == 1 + 30 * 11);
    assert_eq!((validate(&boards).code, omok(&["validate"], &boards).code), (0, 1));

    let folder = tempfile::tempdir().unwrap();
    omok_in(&folder, &[&["gen", "--out", "."], &task[..]].concat());
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(validate(&read("042-six-black-across.in")).code, 0);
    assert_eq!(read("042-six-black-across.out"), "1\n");
}

#[test]
fn what_is_no_task_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let ran = omok_in(&folder, &["gen", "--package", "omok", "--rule", "renju", "--cases"]);
    ran.assert_refused("problem 2615 only");
    assert!(
        ran.err.contains("--rule renju --cases") && fs::read_dir(&folder).unwrap().count() == 0
    );
    omok(&["gen", "--size", "8"], "").assert_refused("from 9 to 32");
    omok(&["check", "--answer", "place", "a.py"], "").assert_refused("five, winner, fouls");
    omok(&["gen", "--answer", "fouls", "--rule", "caro"], "")
        .assert_refused("caro forbids nothing");
    omok(&["gen", "--answer", "fouls", "--cases"], "").assert_refused("leave out --cases");
}

#[test]
fn a_program_for_another_rule_is_told_the_options() {
    let check = |options: &[&str]| {
        omok(
            &[&["check", "--size", "9"], options, &["--", OMOK, "--rule", "freestyle"]].concat(),
            "",
        )
    };
    let report = &check(&["--rule", "caro", "--json"]).json()[0];
    let task = |rule| json!({"rule": rule, "size": 9, "answer": "five", "cases": false});
    assert_eq!(report["mistakes"], json!(["blocked-wins", "other-task"]));
    assert_eq!((&report["task"], &report["other_task"]), (&task("caro"), &task("freestyle")));
    assert_eq!(report["board"].as_str().unwrap().lines().count(), 9);
    assert!(check(&[]).out.contains("It is right for `--rule freestyle --size 9`."));
}

#[test]
fn a_class_is_graded_under_a_task_and_its_failing_inputs_are_saved_whole() {
    let Some(()) = installed("python3") else { return };
    let right = STALE.replace("    board =", "    answer = 0\n    board =");
    // The source that names the problem is the likelier, so the other counts only for its size.
    let folder = folder_of(&[("class/kim/final.py", &right), ("class/kim/omok.py", STALE)]);
    let options = ["--size", "9", "--cases", "--unconfined", "--json", "--save", "back"];
    let rows = omok_in(&folder, &[&["check", "class"], &options[..]].concat()).json();
    assert_eq!((&rows[0]["verdict"], &rows[1]["mistakes"]), (&json!("AC"), &json!(["stale-case"])));

    let read = |name: &str| fs::read_to_string(folder.path().join("back/kim").join(name)).unwrap();
    assert_eq!((read("omok.py.in").lines().count(), &read("omok.py.out")[..]), (19, "1\n3 2\n0\n"));
    assert_eq!(rows[1]["board"], read("omok.py.in"));
    assert!(read("omok.py.txt").contains("Case 2:\nThe board has no stone."));
}

#[test]
fn each_adapter_asks_its_game_about_every_stone() {
    let empty = "0 0 0 0 0 0 0 0 0\n".repeat(9);
    let white_five = format!("1{}2 2 2 2 2 0 0 0 0\n", &empty[1..8 * 18]);
    for (tool, words, one_way) in [
        ("python3", ["python3", "adapter.py"], (" + count(-down, -right)", "")),
        ("node", ["node", "adapter.mjs"], (" + count(-down, -right)", "")),
        ("javac", ["java", "Adapter"], ("behind + 1", "1")),
    ] {
        let Some(()) = installed(tool) else { continue };
        let answers = |(old, new): (&str, &str)| {
            let folder = tempfile::tempdir().unwrap();
            for file in fs::read_dir(ADAPTERS).unwrap().flatten().filter(|it| it.path().is_file()) {
                let text = fs::read_to_string(file.path()).unwrap();
                fs::write(folder.path().join(file.file_name()), text.replace(old, new)).unwrap();
            }
            let start = |words: [&str; 2], board| {
                run(Command::new(words[0]).arg(words[1]).current_dir(&folder), board)
            };
            assert!(tool != "javac" || start(["javac", "Adapter.java"], "").code == 0);
            [start(words, &empty), start(words, &white_five)]
        };
        assert_eq!(answers(("", "")).map(|ran| ran.out), ["0\n", "2\n"], "{tool}");
        // This game says yes to every stone, the black one too, once the white five is there.
        let or = if tool == "python3" { "or" } else { "||" };
        assert_eq!(
            answers((">= 5", &format!(">= 5 {or} board[8][0] == 2")))[1].out,
            "2\n",
            "{tool}"
        );
        // A game that counts in one direction only finds the five from its first stone.
        let [_, on_five] = answers(one_way);
        assert!(on_five.code != 0 && on_five.err.contains("only these stones win"), "{tool}");
    }
}

#[test]
#[ignore = "long: it starts each foul finder thirty times"]
fn gen_writes_a_foul_finders_tests_and_each_adapter_passes_them() {
    let folder = tempfile::tempdir().unwrap();
    omok_in(&folder, &["gen", "--answer", "fouls", "--out", "."]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((&read("001-empty.out")[..], &read("003-double-three.out")[..]), ("", "10 9\n"));
    assert_eq!(read("001-empty.in").lines().count(), 15);
    let board = omok(&["gen", "--answer", "fouls"], "").out;
    assert_eq!(omok(&["validate", "--answer", "fouls"], board).code, 0);

    let suite = Suite::new(Task::usual(Answer::Fouls), false, 0, 0);
    let classes = folder.path().to_str().unwrap();
    for (tool, words) in [
        ("python3", &["python3", "-B", "adapter.py"][..]),
        ("node", &["node", "adapter.mjs"]),
        ("javac", &["java", "-cp", classes, "Adapter"]),
    ] {
        let Some(()) = installed(tool) else { continue };
        let start = |words: &[&str], board: &str| {
            run(Command::new(words[0]).args(&words[1..]).current_dir(FINDERS), board)
        };
        assert!(tool != "javac" || start(&["javac", "-d", classes, "Adapter.java"], "").code == 0);
        // A process for every board would take long, so every thirtieth stands for the rest.
        for case in suite.numbered().step_by(30) {
            let [input, output] = ["in", "out"].map(|it| read(&format!("{}.{it}", case.name)));
            assert_eq!(start(words, &input).out, output, "{tool} {}", case.name);
        }
    }
}

#[test]
#[ignore = "long: it checks a foul finder in Python four times"]
fn a_finders_report_has_its_point_or_why_its_output_is_no_points() {
    let Some(()) = installed("python3") else { return };
    let check = |source: &str, options: &[&str]| {
        let folder = folder_of(&[("finder.py", source)]);
        omok_in(
            &folder,
            &[&["check", "--answer", "fouls", "--size", "9", "finder.py"], options].concat(),
        )
    };
    let wrong = fs::read_to_string(format!("{FINDERS}/wrong.py")).unwrap();
    let report = &check(&wrong, &["--json"]).json()[0];
    assert_eq!((&report["mistake"], &report["point"]), (&json!("four-three"), &json!([7, 6])));
    assert_eq!(
        report["task"],
        json!({"rule": "renju", "size": 9, "answer": "fouls", "cases": false})
    );
    let korean = check(&wrong, &["--lang", "ko", "--coords", "letters"]).out;
    assert!(
        korean.contains("f3에는 둘 수 있습니다. 생기는 모양: 가로에 4 및 세로에 3"),
        "{korean}"
    );

    let reason = r#"Line 1 of the output, "h8", is not a row and a column."#;
    assert!(check("print('h8')", &[]).out.contains(reason));
    assert!(
        check("print('h8')", &["--json"]).json()[0]["message"]
            .as_str()
            .unwrap()
            .starts_with(reason)
    );
}

#[test]
fn a_long_stack_trace_does_not_crowd_out_the_error() {
    let trace =
        "echo TypeError >&2; for n in 1 2 3 4 5 6 7 8 9; do echo '  at judge' >&2; done; exit 1";
    let report =
        omok(&["check", "--answer", "fouls", "--size", "32", "--", "sh", "-c", trace], "").out;
    assert!(report.contains("TypeError") && report.matches("at judge").count() == 4, "{report}");
}

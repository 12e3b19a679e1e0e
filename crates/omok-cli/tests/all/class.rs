//! `omok check` of several solutions, and `omok gen --package`.

use std::{
    collections::HashMap,
    fs,
    io::{Cursor, Write},
    path::Path,
    process::Command,
};

use crate::common::{PYTHON, command, folder_of, installed, omok_in, run, verdicts};
use tempfile::TempDir;

const ZERO: &str = "print(0)";

/// The rows that `--csv` has printed, with each cell under its column's name.
fn spreadsheet_rows(text: &str) -> Vec<HashMap<String, String>> {
    let mut table = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    table.deserialize().map(Result::unwrap).collect()
}

fn class() -> TempDir {
    let right = include_str!("../../../../examples/right.py");
    folder_of(&[
        ("=1+1, 'x'.py", "print("),
        ("class/김/풀이.py", ZERO),
        ("class/lee.py", right),
        ("class/notes.pdf", ""),
        ("class/.git/hook.py", ZERO),
    ])
}

#[test]
fn a_class_is_graded_in_order_past_bad_files_and_failures_are_saved() {
    let Some(()) = installed(PYTHON) else { return };
    let folder = class();
    let ran = omok_in(
        &folder,
        &[
            "check",
            "--unconfined",
            "--json",
            "--save",
            "saved",
            "class",
            "absent.c",
            "=1+1, 'x'.py",
        ],
    );
    let rows = ran.json();
    let verdicts: Vec<_> = rows.iter().map(|row| row["verdict"].as_str().unwrap()).collect();
    assert_eq!((ran.code, verdicts), (1, vec!["CE", "ERROR", "AC", "ERROR", "WA"]));
    assert!(rows[1]["file"] == "absent.c" && rows[1]["message"].is_string());
    assert!(ran.err.contains("1 of 5 are AC"), "{}", ran.err);

    let saved = |name| fs::read_to_string(folder.path().join("saved").join(name)).unwrap();
    assert_eq!(rows[4]["board"], saved("김/풀이.py.in"));
    assert_eq!(rows[4]["expected"], saved("김/풀이.py.out"));
    assert!(saved("김/풀이.py.txt").contains("Likely mistake: same-answer"));
    assert!(saved("=1+1, 'x'/=1+1, 'x'.py.txt").contains("SyntaxError"));
    assert!(saved("lee/lee.py.txt").contains("AC: right on all"));
    assert!(saved("notes/notes.pdf.txt").contains("ERROR: nothing to grade"));
    assert!(ran.err.contains("not graded: class") && ran.err.contains(".git"), "{}", ran.err);
    assert_eq!(ran.err.matches("unconfined").count(), 1, "{}", ran.err);
}

#[test]
fn each_student_gets_a_folder_of_reports_whatever_the_name() {
    let long = format!("{}/a.pdf", "가".repeat(90));
    let names = [
        "Kim_1_assignsubmission_file/a.pdf",
        "Kim_2_assignsubmission_file/b.pdf",
        "a:b/12:30.png",
        &long,
    ];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("c.zip"), zipped(&names.map(|it| (it.as_bytes(), Vec::new()))))
        .unwrap();
    let ran = omok_in(&folder, &["check", "--unconfined", "--save", "saved", "c.zip"]);
    let reports =
        walkdir::WalkDir::new(folder.path().join("saved")).min_depth(2).sort_by_file_name();
    let reports: Vec<_> = reports.into_iter().map(|it| it.unwrap().into_path()).collect();
    let students: Vec<_> =
        reports.iter().map(|it| it.parent().unwrap().file_name().unwrap()).collect();
    assert_eq!(students, ["Kim", "Kim-2", "a_b", &"가".repeat(66)], "{}", ran.err);
    assert!(fs::read_to_string(&reports[1]).unwrap().contains("only b.pdf"));
}

#[test]
fn mistakes_of_input_and_output_alone_are_overlooked_for_partial_credit() {
    let Some(()) = installed(PYTHON) else { return };
    let right = include_str!("../../../../examples/right.py");
    let prompted = right.replace("input()", "input('Row: ')");
    let silent_at_a_draw = right
        .replace("return \"0\"", "return ''")
        .replace("\nboard =", "\nimport sys\nsys.stdin = open('input.txt')\nboard =");
    let folder = folder_of(&[
        ("a.py", &prompted),
        ("b.py", &silent_at_a_draw),
        ("c.py", ZERO),
        ("d.py", &format!("{right}input('Press Enter')")),
    ]);
    let rows = omok_in(&folder, &["check", "--unconfined", "--json", "."]).json();
    let count = |row: usize, field| rows[row][field].as_u64().unwrap();
    let (all, draws) = (count(0, "boards"), count(2, "passed"));
    assert_eq!([0, 1].map(|row| count(row, "passed")), [0, 0]);
    assert_eq!(
        [0, 1, 2, 3].map(|row| count(row, "passed_leniently")),
        [all, all - draws, draws, all]
    );
}

#[test]
fn a_source_that_cannot_be_judged_has_no_count_of_passed_boards() {
    let folder = folder_of(&[("kim.c", "int main(void) {}"), ("lee.pdf", "")]);
    let without_compilers = |format| {
        let mut check = command(&["check", "--unconfined", format, "kim.c", "lee.pdf"]);
        run(check.current_dir(&folder).env("PATH", ""), "")
    };
    let rows = without_compilers("--json").json();
    let cells = spreadsheet_rows(&without_compilers("--csv").out);
    assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], ["ERROR", "ERROR"]);
    for field in ["passed", "passed_leniently"] {
        assert_eq!([0, 1].map(|row| rows[row][field].as_u64()), [None, Some(0)], "{field}");
        assert_eq!([0, 1].map(|row| &cells[row][field]), ["", "0"], "{field}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let folder = folder_of(&[("a.pdf", ""), ("b.pdf", ""), ("game.txt", "h8 h8 i9\n")]);
    for args in [
        &["check", "--unconfined", "a.pdf", "b.pdf"][..],
        &["validate", "a.pdf"],
        &["replay", "game.txt"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = command(args).current_dir(&folder).stdout(writer).output().unwrap();
        assert_eq!(ran.status.code(), Some(1), "{args:?}");
    }
}

#[test]
fn the_spreadsheet_is_marked_as_utf8_and_holds_no_formula() {
    let Some(()) = installed(PYTHON) else { return };
    let ran = omok_in(class(), &["check", "--unconfined", "--csv", "=1+1, 'x'.py", "class/김"]);
    let mut table = csv::Reader::from_reader(ran.out.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!([&rows[0][0], &rows[0][2], &rows[0][5]], ["'=1+1, 'x'.py", "CE", ""]);
    assert_eq!([&rows[1][2], &rows[1][3]], ["WA", "same-answer"]);
    assert!(rows[1][0].ends_with("풀이.py") && rows[1][5].parse::<f64>().is_ok());
}

#[test]
fn the_table_lines_up_under_korean_names() {
    let Some(()) = installed(PYTHON) else { return };
    let folder = class();
    let ran =
        omok_in(folder.path().join("class/김"), &["check", "--unconfined", "풀이.py", "a.pdf"]);
    let starts: Vec<_> =
        ran.out.lines().map(|line| line.chars().take(12).collect::<String>()).collect();
    assert_eq!(starts, ["file     ver", "a.pdf    ERR", "풀이.py  WA   "]);
    fs::create_dir(folder.path().join("empty")).unwrap();
    omok_in(&folder, &["check", "empty"]).assert_refused("found no .c");
}

/// A zip of these files. Their names are written as given, with no flag that they are UTF-8.
fn zipped(files: &[(&[u8], Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stand_in = |index: usize, name: &[u8]| format!("@{index:#<width$}", width = name.len() - 1);
    for (index, (name, contents)) in files.iter().enumerate() {
        zip.start_file(stand_in(index, name), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    for (index, (name, _)) in files.iter().enumerate() {
        let old = stand_in(index, name);
        while let Some(at) = bytes.windows(old.len()).rposition(|it| it == old.as_bytes()) {
            bytes[at..at + name.len()].copy_from_slice(name);
        }
    }
    bytes
}

/// A file's path and its contents.
type File = (&'static str, Vec<u8>);

/// A submission of every kind, and the row that each student must get.
fn whole_class() -> (Vec<File>, Vec<[&'static str; 4]>) {
    let right = include_str!("../../../../examples/right.py");
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "markdown", "source": ["# My answer"]},
        {"cell_type": "code", "source": ["%%time\n", "!echo hello\n"]},
        {"cell_type": "code", "source": right},
    ]});
    let other_problem = "print(sum(map(int, input().split())))";
    // "오목.py" in CP949, in a zip within a zip.
    let inner =
        zipped(&[(b"\xbf\xc0\xb8\xf1.py", right.into()), (b"1000.py", other_problem.into())]);
    let files: Vec<(_, Vec<u8>)> = vec![
        ("README.md", "".into()),
        ("grades.xlsx", "".into()),
        ("tests/1.in", "".into()),
        ("ahn/report.hwp", "".into()),
        ("bae.py.txt", right.into()),
        ("cho.ipynb", notebook.to_string().into()),
        ("han/.venv/lib/tool.py", other_problem.into()),
        ("han/env/pyvenv.cfg", "".into()),
        ("han/env/bin/tool.py", other_problem.into()),
        ("han/build/copy.py", right.into()),
        ("han/main.py", "print('Hi, editor')".into()),
        ("han/src/__init__.py", "".into()),
        ("han/src/answer.py", right.into()),
        ("jang/board.py", "def find(): return 0".into()),
        ("jang/main.py", "from board import find\nprint(find())".into()),
        ("kim.zip", zipped(&[(b"homework.zip", inner)])),
        ("lee.zip", "no zip".into()),
        ("lim/empty.py", "".into()),
        ("오/boj12615.py", other_problem.into()),
        ("오/boj2615.py", "print(0) \u{a0}".into()),
    ];
    let rows = vec![
        ["ahn", "ahn", "ERROR", "only report.hwp"],
        ["bae", "bae.py.txt", "AC", ""],
        ["cho", "cho.ipynb", "AC", ""],
        ["han", "han/src/answer.py", "AC", ""],
        ["jang", "jang/main.py", "RE", "the judge takes one file"],
        ["kim", "kim.zip/homework.zip/오목.py", "AC", ""],
        ["lee", "lee.zip", "ERROR", "the zip cannot be unpacked"],
        ["lim", "lim", "ERROR", "nothing to grade"],
        ["오", "오/boj2615.py", "CE", "line 1 has a no-break"],
    ];
    (files, rows)
}

fn assert_one_true_row_each(folder: &Path, class: &str, top: &str) {
    let ran = omok_in(folder, &["check", "--unconfined", "--csv", class]);
    let rows = spreadsheet_rows(&ran.out);
    let (_, expected) = whole_class();
    assert_eq!(rows.len(), expected.len(), "{}", ran.out);
    for (row, [student, file, verdict, reason]) in rows.iter().zip(expected) {
        assert_eq!([&row["student"], &row["verdict"]], [student, verdict], "{row:?}");
        assert_eq!(Path::new(&row["file"]), Path::new(top).join(file));
        assert!(
            row["reason"].contains(reason) && row["reason"].is_empty() == reason.is_empty(),
            "{row:?}"
        );
        assert_eq!(row["passed"] == row["boards"], verdict == "AC");
    }
}

#[test]
fn every_student_of_a_folder_gets_one_true_row() {
    let Some(()) = installed(PYTHON) else { return };
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in whole_class().0 {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    assert_one_true_row_each(folder.path(), "class", "class");
}

#[test]
fn every_student_of_a_zip_gets_one_true_row() {
    let Some(()) = installed(PYTHON) else { return };
    // As macOS makes it: one folder at the top, a folder of its own, and syllables taken apart.
    let in_zip = |name: &str| format!("class/{}", name.replace("오/", "\u{110b}\u{1169}/"));
    let mut files: Vec<_> = whole_class().0.into_iter().map(|it| (in_zip(it.0), it.1)).collect();
    files.push(("__MACOSX/class/._bae.py.txt".into(), Vec::new()));
    let files: Vec<_> = files.iter().map(|it| (it.0.as_bytes(), it.1.clone())).collect();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.zip"), zipped(&files)).unwrap();
    assert_one_true_row_each(folder.path(), "class.zip", "class.zip/class");
}

#[test]
fn a_solution_is_not_left_out_for_its_name_or_for_being_imported() {
    let Some(()) = installed(PYTHON) else { return };
    let folder = folder_of(&[
        ("kim/final.py", include_str!("../../../../examples/right.py")),
        ("kim/omok.py", "import final\nprint(input()"),
    ]);
    assert_eq!(verdicts(&folder, &["--unconfined", "."]), ["AC", "CE"]);
    fs::remove_file(folder.path().join("kim/final.py")).unwrap();
    fs::write(folder.path().join("kim/2615.py"), "print(input()").unwrap();
    let err = omok_in(&folder, &["check", "--unconfined", "."]).err;
    assert!(err.contains("more than one row for kim;"), "{err}");
}

#[cfg(unix)]
#[test]
fn a_row_tells_of_a_first_mistake_that_has_no_name() {
    // It lets a six win, and before that gives one lone five a column that has no explanation.
    let script =
        format!("'{}' --rule freestyle | sed 's/^12 7$/12 2/'", env!("CARGO_BIN_EXE_omok"));
    let table = omok_in(".", &["check", "--csv", "--", "sh", "-c", &script]).out;
    assert!(table.contains("is not recognised. Six or more in a row"), "{table}");
}

#[test]
fn a_zip_leaves_no_file_and_stays_within_its_limit() {
    let folder = tempfile::tempdir().unwrap();
    let (class, temporary) = (folder.path().join("class"), folder.path().join("temporary"));
    let outside = folder.path().join("outside.pdf").to_string_lossy().into_owned();
    let names = ["../above.pdf", "..\\..\\outside.pdf", &outside];
    let escaping = zipped(&names.map(|name| (name.as_bytes(), Vec::new())));
    // Each of these is within the limit, and all of them are not.
    let large = zipped(&[(b"large.h", vec![b' '; 8 << 20])]);
    for path in [class.join("a"), class.join("b"), temporary.clone()] {
        fs::create_dir_all(path).unwrap();
    }
    fs::write(class.join("a/escaping.zip"), escaping).unwrap();
    (0..26).for_each(|copy| fs::write(class.join(format!("b/{copy}.zip")), &large).unwrap());
    let mut check = command(&["check", "--unconfined", "--json"]);
    let check = check.arg(&class).env("TMPDIR", &temporary).env("TMP", &temporary);
    let rows = run(check, "").json();
    assert!(rows[0]["message"].as_str().unwrap().contains("outside.pdf"), "{}", rows[0]);
    assert!(rows[1]["message"].as_str().unwrap().contains("over 200 MB"), "{}", rows[1]);
    assert_eq!([&temporary, folder.path()].map(|it| fs::read_dir(it).unwrap().count()), [0, 2]);
}

#[test]
fn the_package_holds_the_suite_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert!(omok_in(&folder, &["gen", "--package", "My omok"]).err.contains("rename it"));
    assert!(!omok_in(&folder, &["gen", "--package", "omok"]).err.contains("rename it"));
    let count = |group| fs::read_dir(folder.path().join("omok/data").join(group)).unwrap().count();
    assert_eq!(
        (count("sample"), count("secret")),
        (2, 2 * omok_check::Suite::new(Default::default(), false, 0, 0).total - 2)
    );
    omok_in(&folder, &["gen", "--package", "omok"]).assert_refused("--force");
}

#[test]
fn the_packages_validator_agrees_with_validate() {
    let Some(()) = installed(PYTHON) else { return };
    let validator = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../omok-check/package/input_validators/validate.py");
    let with = |stones: &[(usize, isize, isize)]| {
        let mut cells = [0; 361];
        for &(first, step, length) in stones {
            (0..length).for_each(|n| cells[first.strict_add_signed(n * step)] = 1);
        }
        omok::Board::from_cells(&cells).unwrap().to_string()
    };
    let mut texts =
        vec![with(&[]).replace('0', "3"), with(&[]) + "0\n", with(&[(0, 1, 5), (73, 1, 5)])];
    for step in [1, 19, 20, -18] {
        texts.extend([5, 6].map(|length| with(&[(0, 1, 5), (180, step, length)])));
    }
    for text in texts {
        let valid = omok_check::validate(Default::default(), text.bytes(), false).is_ok();
        let ran = run(Command::new(PYTHON).arg(&validator), &text);
        assert_eq!(ran.code, if valid { 42 } else { 43 }, "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_drive_a_terminal_from_the_spreadsheet() {
    let ran = omok_in(".", &["check", "--csv", "--unconfined", "\x1b[2J\r.pdf", "b.pdf"]);
    assert!(ran.out.contains(r"\u{1b}[2J\r.pdf"), "{}", ran.out);
}

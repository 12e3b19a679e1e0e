//! What `omok check` tells a person about a Python program that fails.

use crate::common::{PYTHON, Ran, folder_of, installed, omok_in};

const RIGHT: &str = include_str!("../../../../examples/right.py");
const WRONG: &str = include_str!("../../../../examples/wrong.py");

fn check(source: &str, options: &[&str]) -> Option<Ran> {
    installed(PYTHON)?;
    Some(omok_in(folder_of(&[("a.py", source)]), &[&["check", "a.py"], options].concat()))
}

/// The numbers of the rows that are drawn, with `:` where some are left out.
fn rows(report: &str) -> String {
    let drawn = report.lines().filter(|line| line.contains(".  .") || *line == " :");
    drawn.filter_map(|line| line.split_whitespace().next()).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_mistake_fits_a_screen_with_its_name_first() {
    let Some(Ran { out, .. }) = check(WRONG, &[]) else { return };
    assert!(out.lines().next().unwrap().ends_with("rising-start"), "{out}");
    assert!(out.lines().count() <= 30, "{out}");
    assert_eq!(rows(&out), "7 8 9 10 11 12 13");
    assert!(out.contains("a lone white five, rising") && !out.contains("five, across"), "{out}");
}

#[test]
fn rows_at_both_edges_are_drawn_where_an_index_wraps() {
    let wrapping = RIGHT.replace("0 <= row < 19", "-19 <= row < 19");
    let Some(Ran { out, .. }) = check(&wrapping, &[]) else { return };
    let first = out.split("expected").next().unwrap();
    assert!(rows(first).starts_with("1 2 ") && rows(first).ends_with(" 19"), "{out}");
    assert!(rows(first).contains(':'), "{out}");
}

#[cfg(unix)]
#[test]
fn a_time_out_shows_its_line_and_blames_the_board_that_caused_it() {
    let source = format!("def wait():\n    while '2' in str(board): pass\n{RIGHT}")
        .replace("print(answer())", "wait()\nprint(answer())");
    let Some(Ran { out, .. }) = check(&source, &["--time-limit", "0.3"]) else { return };
    assert!(out.contains("a.py:2: while '2' in str(board): pass"), "{out}");
    let row = check(&source, &["--time-limit", "0.3", "--csv"]).unwrap().out;
    assert!(row.contains("as on a lone white five, across"), "{row}");
}

#[cfg(unix)]
#[test]
fn a_prompt_and_a_pause_are_both_named_and_overlooked() {
    let source = format!("print('Enter the board:')\n{RIGHT}\ninput('Press Enter')\n");
    let Some(ran) = check(&source, &["--json"]) else { return };
    let report = &ran.json()[0];
    assert_eq!(report["mistakes"], serde_json::json!(["reads-on", "extra-output"]));
    assert_eq!(report["passed_leniently"], report["boards"]);
}

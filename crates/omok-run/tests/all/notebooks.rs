//! A notebook is run as Jupyter would run it, or gets no verdict against it.

use std::{fs, time::Duration};

use omok::words::Sentence;
use omok_check::{Suite, Task};
use omok_run::{BuildOptions, Built, Source};
use serde_json::{Value, json};

use crate::skipping::unless_missing;

/// A first cell that reads the board and defines `answer()`.
fn first_cell() -> String {
    include_str!("../../../../examples/right.py").replace("print(answer())", "")
}

fn read(notebook: &Value) -> Result<Source, Sentence> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ipynb"), notebook.to_string()).unwrap();
    Source::read(&folder.path().join("a.ipynb"))
}

/// The verdict of a notebook with these cells after the first, or `ERROR` and the reason.
fn verdict(cells: &[&str]) -> String {
    let first = first_cell();
    let cells = [&first[..]].into_iter().chain(cells.iter().copied());
    let cells: Vec<_> = cells.map(|it| json!({"cell_type": "code", "source": it})).collect();
    let source = read(&json!({"nbformat": 4, "cells": cells})).unwrap();
    let (verdict, doubt) = match omok_run::build(source.clone(), &BuildOptions::default()).unwrap()
    {
        Built::Rejected { .. } => ("CE".into(), source.doubt(None)),
        Built::Program(program) => {
            let suite = Suite::of(
                Task::default(),
                Suite::new(Task::default(), false, 0, 0).cases().take(2).collect(),
            );
            let report = omok_check::check(&*program, &suite, 2, Duration::from_secs(20), |_| {});
            let report = report.unwrap();
            (report.verdict().to_string(), program.doubt(&report))
        }
    };
    doubt.map_or(verdict, |why| format!("ERROR {why}"))
}

fn python() -> Option<()> {
    unless_missing(which::which("python3").ok().map(drop), "python3")
}

const PRINT: &str = "print(answer())";

#[test]
fn a_right_notebook_passes_whatever_jupyter_adds() {
    let Some(()) = python() else { return };
    let harmless = [
        "len?\n?len\nstr.split??",
        "%matplotlib inline\n!pip install -q \\\n  numpy\npip install scipy",
        "if True:\n    !pip install numpy\nelse:\n    %ls",
        "%%capture\nprint('noise')\n!pip install numpy",
        "%%bash\nfor n in 1 2; do echo $n; done",
        "version = !python --version",
        "%%markdown\n# It's done",
        "%timeit answer()",
        "ls",
        "cd /content",
        "\n  indented = 1\n  also = 2",
        PRINT,
    ];
    for cells in [
        &harmless[..],
        &["%time print(answer())"],
        &["%%time\nresult = %time answer()\nif result:\n    %time print(result)"],
        &[
            "%%writefile helper.py\ndef show(text):\n    print(text, end='\\n')  # \"오목\"",
            "import helper\nhelper.show(answer())",
        ],
        // These lines start as commands do, and are Python.
        &[
            "one = (20\n% 19\n!= 0)\ntext = '''\n!a?\n%b''' # '''\nrest = 20 \\\n% 19\nassert one is True and text == '\\n!a?\\n%b' and rest == 1",
            PRINT,
        ],
    ] {
        assert_eq!(verdict(cells), "AC", "{cells:?}");
    }
}

#[test]
fn a_failure_that_may_be_for_want_of_jupyter_is_no_verdict() {
    let Some(()) = python() else { return };
    for (cells, line) in [
        (
            &[
                "%%bash\necho 0 > zero.txt",
                "print(answer() if answer() == '0' else open('zero.txt'))",
            ][..],
            "%%bash",
        ),
        (&["digits = !echo 0", "print(answer().replace('0', digits[0]))"], "digits = !echo 0"),
        (&["!pip install omok_helper", "import omok_helper"], "!pip install omok_helper"),
        (&["%%capture\nprint(answer())"], "%%capture"),
        (&["%%writefile main.py\nprint(0)", "!python main.py"], "%%writefile main.py"),
        (&["display(answer())"], "display(answer())"),
        (&["import asyncio\nawait asyncio.sleep(0)", PRINT], "await asyncio.sleep(0)"),
    ] {
        let verdict = verdict(cells);
        assert!(verdict.starts_with("ERROR") && verdict.contains(line), "{cells:?}: {verdict}");
    }
}

#[test]
fn a_wrong_notebook_is_still_convicted() {
    let Some(()) = python() else { return };
    let usual = "%matplotlib inline\n!pip install numpy";
    assert_eq!(verdict(&[usual, "%time print(0)"]), "WA");
    assert_eq!(verdict(&[usual, "print(answer()"]), "CE");
}

#[test]
fn another_format_or_language_is_named() {
    for (notebook, why) in [
        (json!({"nbformat": 3, "worksheets": [{"cells": []}]}), "nbformat 4"),
        (json!({"cells": [], "metadata": {"kernelspec": {"language": "julia"}}}), "in julia"),
        (json!({"cells": [], "metadata": {"language_info": {"name": "R"}}}), "in R"),
        (json!({"cells": [], "metadata": {"kernelspec": {"name": "python2"}}}), "in python2"),
    ] {
        assert!(read(&notebook).is_err_and(|it| it.to_string().contains(why)), "{notebook}");
    }
}

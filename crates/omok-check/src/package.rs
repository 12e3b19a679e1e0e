//! Problem 2615 as a package in the Kattis format, in its legacy version, which DOMjudge imports.

use crate::{Suite, suite::sample};

/// The name and the text of a file in the `package` folder, which is compiled into the program.
macro_rules! kept {
    ($name:literal) => {
        ($name, include_str!(concat!("../package/", $name)))
    };
}

const FILES: [(&str, &str); 11] = [
    kept!("problem.yaml"),
    kept!("domjudge-problem.ini"),
    kept!("problem.html"),
    kept!("problem_statement/problem.en.tex"),
    kept!("problem_statement/problem.ko.tex"),
    kept!("input_validators/validate.py"),
    kept!("submissions/accepted/Main.java"),
    kept!("submissions/accepted/right.cpp"),
    kept!("submissions/wrong_answer/overline.cpp"),
    kept!("submissions/run_time_error/edge.py"),
    kept!("submissions/accepted/lines.py"),
];

/// The package's files: each one's path within it, and its text. The suite must be that of the default
/// task, which is the one that the statement tells of.
pub fn package(suite: &Suite) -> impl Iterator<Item = (String, String)> {
    let sample = sample();
    let tests = suite.numbered().flat_map(move |case| {
        let group = if *case.input.board() == sample { "sample" } else { "secret" };
        let path = format!("data/{group}/{}", case.name);
        [
            (format!("{path}.in"), case.input.to_string()),
            (format!("{path}.ans"), suite.task.output(&case.input)),
        ]
    });
    FILES.into_iter().map(|(path, text)| (path.into(), text.into())).chain(tests)
}

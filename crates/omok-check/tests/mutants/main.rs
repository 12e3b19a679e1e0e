//! Mutation testing of the suite: every one-token edit of right solutions in several styles is
//! checked, and an independent search must find no fault in those that the suite acquits.
//!
//! `cargo test --test mutants -- --ignored --nocapture` runs it, in some minutes. `SEARCH` sets the
//! number of boards searched, and `NAMES=1` prints each edit with the name that it got.

mod edits;
#[path = "../../../omok/tests/all/skipping.rs"]
#[allow(dead_code, reason = "no outside data is read here")]
mod skipping;

use std::{
    collections::HashMap,
    env, fs,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    sync::Mutex,
    time::Duration,
};

use omok::Board;
use omok_check::{End, Error, Run, Solution, Suite, check};
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mutants");

/// `driver.js`, running.
struct Driver {
    node: Mutex<(Child, BufReader<ChildStdout>)>,
    /// The place of each of the suite's boards in `runs`.
    places: HashMap<Board, usize>,
    /// How the loaded source ends and what it prints, on the suite's boards up to its first time-out.
    /// One request for them all is far quicker than one for each.
    runs: Vec<[String; 2]>,
}

fn digits(board: &Board) -> String {
    board.to_cells().iter().map(|cell| char::from(b'0' + cell)).collect()
}

impl Driver {
    fn start(suite: &Suite) -> Option<Self> {
        let node = skipping::unless_missing(which::which("node").ok(), "node")?;
        let boards = env::var("SEARCH").unwrap_or("20000".into());
        let mut command = Command::new(node);
        // Each style has a core to itself, so Node's helper threads would only add work.
        command.args(["--single-threaded", "driver.js", &boards]).current_dir(FOLDER);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let places = suite.cases().map(|case| case.board).zip(0..).collect();
        let driver = Self { node: Mutex::new((child, replies)), places, runs: Vec::new() };
        suite.cases().for_each(|case| drop(driver.ask(&format!("keep {}", digits(&case.board)))));
        Some(driver)
    }

    fn ask(&self, request: &str) -> Value {
        let (child, replies) = &mut *self.node.lock().unwrap();
        child.stdin.as_mut().unwrap().write_all(format!("{request}\n").as_bytes()).unwrap();
        serde_json::from_str(&replies.lines().next().unwrap().unwrap()).unwrap()
    }

    /// Returns whether the source is JavaScript.
    fn load(&mut self, source: &str) -> bool {
        let runs = serde_json::from_value(self.ask(&format!("load {}", Value::from(source))));
        runs.map(|runs| self.runs = runs).is_ok()
    }
}

impl Solution for Driver {
    fn run(&self, board: &Board, _: Duration) -> Result<Run, Error> {
        let known = self.places.get(board).and_then(|&place| self.runs.get(place)).cloned();
        let [stderr, stdout] = known.unwrap_or_else(|| {
            serde_json::from_value(self.ask(&format!("run {}", digits(board)))).unwrap()
        });
        let end = if stderr == "time" {
            End::OutOfTime
        } else {
            End::Exited((!stderr.is_empty()).into())
        };
        Ok(Run { end, stdout, stderr, ..Run::default() })
    }
}

fn assert_every_wrong_edit_is_convicted(style: &str) {
    let suite = Suite::of(Suite::new(false, 0, 0).cases().collect());
    let Some(mut driver) = Driver::start(&suite) else { return };
    let text = fs::read_to_string(format!("{FOLDER}/styles/{style}.js")).unwrap();
    let source = &text[text.find("function solve").unwrap()..];
    let checked = |driver: &Driver| check(driver, &suite, 1, Duration::MAX, |_| {}).unwrap();
    assert!(driver.load(source) && checked(&driver).failures.is_empty());
    assert!(driver.ask("search").is_null());

    let (mut convicted, mut named, mut harmless, mut missed) = (0, 0, 0, Vec::new());
    for edit in edits::all(source) {
        if !driver.load(&edit.apply(source)) {
            continue;
        }
        let report = checked(&driver);
        let names: Vec<_> = report.mistakes().iter().map(|mistake| mistake.name()).collect();
        if !report.failures.is_empty() {
            (convicted, named) = (convicted + 1, named + usize::from(!names.is_empty()));
            if env::var_os("NAMES").is_some() {
                let Run { stdout, stderr, .. } = &report.failures[0].blame.trial.run;
                let (verdict, edit) = (report.verdict(), edit.describe(source));
                let (board, passed) = (&report.failures[0].name, report.passed());
                println!(
                    "{verdict}\t{names:?}\t{style}:{edit}\t{board}\t{passed}\t{stdout:?}\t{stderr}"
                );
            }
        } else if let Value::String(board) = driver.ask("search") {
            missed.push(format!("{style}:{}\n{board}", edit.describe(source)));
        } else {
            harmless += 1;
        }
    }
    println!(
        "{style}: {convicted} convicted, {named} of them named; {harmless} harmless; {} missed",
        missed.len()
    );
    assert!(missed.is_empty() && convicted > 400, "{}", missed.join("\n"));
}

macro_rules! styles {
    ($($test:ident $file:literal)*) => {$(
        #[test]
        #[ignore = "takes minutes; .ci/run runs it"]
        fn $test() {
            assert_every_wrong_edit_is_convicted($file);
        }
    )*};
}

styles! {
    both_ends "both-ends"
    columns "columns"
    edge_cases "edge-cases"
    flat "flat"
    from_any_stone "from-any-stone"
    recursion "recursion"
    sweep "sweep"
    table "table"
    walk "walk"
    windows "windows"
}

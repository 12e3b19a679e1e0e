//! `driver.js` as a solution. It runs whichever source was loaded last.

use std::{
    collections::HashMap,
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    sync::Mutex,
    time::Duration,
};

use omok::{Board, Point};
use omok_check::{End, Error, Input, Run, Solution, Suite, Task};
use serde_json::{Value, json};

use crate::skipping;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mutants");

pub struct Driver {
    task: Task,
    node: Mutex<(Child, BufReader<ChildStdout>)>,
    /// The place of each of the suite's boards in `runs`.
    places: HashMap<Input, usize>,
    /// How the loaded source ends and what it prints, on the suite's boards up to its first time-out.
    /// One request for them all is far quicker than one for each.
    runs: Vec<[String; 2]>,
}

fn digits(input: &Input) -> String {
    input.boards.iter().flat_map(Board::to_cells).map(|cell| char::from(b'0' + cell)).collect()
}

impl Driver {
    pub fn start(suite: &Suite) -> Option<Self> {
        let node = skipping::unless_missing(which::which("node").ok(), "node")?;
        let boards = env::var("SEARCH").unwrap_or("20000".into());
        let (task, mut command) = (suite.task, Command::new(node));
        // Each style has a core to itself, so Node's helper threads would only add work.
        command.args(["--single-threaded", "driver.js"]).current_dir(FOLDER);
        command.args([task.size.to_string(), task.has_cases.to_string(), boards]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let places = suite.cases().map(|case| case.input).zip(0..).collect();
        let driver = Self { task, node: Mutex::new((child, replies)), places, runs: Vec::new() };
        suite.cases().for_each(|case| drop(driver.ask(&format!("keep {}", digits(&case.input)))));
        Some(driver)
    }

    fn ask(&self, request: &str) -> Value {
        let (child, replies) = &mut *self.node.lock().unwrap();
        child.stdin.as_mut().unwrap().write_all(format!("{request}\n").as_bytes()).unwrap();
        serde_json::from_str(&replies.lines().next().unwrap().unwrap()).unwrap()
    }

    /// Returns whether the source is JavaScript.
    pub fn load(&mut self, source: &str) -> bool {
        let runs = serde_json::from_value(self.ask(&format!("load {}", Value::from(source))));
        runs.map(|runs| self.runs = runs).is_ok()
    }

    /// The digits of an input that the loaded source fails, under the rule and the answer of a task.
    pub fn search(&self, task: Task) -> Option<String> {
        let task = json!({"rule": task.rule.name(), "answer": task.answer.name()});
        self.ask(&format!("search {task}")).as_str().map(Into::into)
    }

    /// The name of the mistake that a finder makes by misjudging this point, by an independent judge.
    pub fn mistake_at(&self, input: &Input, point: Point) -> Option<String> {
        let asked = json!({"rule": self.task.rule.name(), "digits": digits(input), "row": point.row, "col": point.col});
        self.ask(&format!("shows {asked}")).as_str().map(Into::into)
    }
}

impl Solution for Driver {
    fn run(&self, input: &Input, _: Duration) -> Result<Run, Error> {
        // A style is handed its boards and reads no text, so it cannot take another form of input.
        if input.board().size() != self.task.size || *input != self.task.input(&input.boards[..]) {
            return Ok(Run { end: End::Exited(1), ..Run::default() });
        }
        let known = self.places.get(input).and_then(|&place| self.runs.get(place)).cloned();
        let [stderr, stdout] = known.unwrap_or_else(|| {
            serde_json::from_value(self.ask(&format!("run {}", digits(input)))).unwrap()
        });
        let end = if stderr == "time" {
            End::OutOfTime
        } else {
            End::Exited((!stderr.is_empty()).into())
        };
        Ok(Run { end, stdout, stderr, ..Run::default() })
    }
}

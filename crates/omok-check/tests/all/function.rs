//! A solution that is a function from its input to its output.

use std::time::Duration;

use omok_check::{Error, Input, Mistake, Report, Run, Solution, Suite, Task, check};

struct Function<F>(F);

impl<F: Fn(&Input) -> String + Sync> Solution for Function<F> {
    fn run(&self, input: &Input, _: Duration) -> Result<Run, Error> {
        Ok(Run { stdout: self.0(input), ..Run::default() })
    }
}

pub fn checked(task: Task, solution: impl Fn(&Input) -> String + Sync) -> Report {
    check(&Function(solution), &Suite::new(task, false, 0, 0), 1, Duration::MAX, |_| {}).unwrap()
}

pub fn names(report: &Report) -> String {
    report.mistakes().into_iter().map(Mistake::name).collect::<Vec<_>>().join(" ")
}

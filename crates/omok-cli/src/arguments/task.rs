//! The options that say what a program is asked, for `check`, `gen` and `validate`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use omok::{Rule, say};
use omok_check::{Answer, Task};

use super::values;
use crate::output::language::language;

#[derive(clap::Args)]
pub struct TaskArgs {
    #[arg(help = say!(language(), "Which runs win", "승리를 판정하는 규칙"))]
    #[arg(long, default_value_t = Task::default().rule, value_parser = values::rule(), ignore_case = true)]
    rule: Rule,
    #[arg(help = say!(language(), "The side of a board, from 9 to 32", "판의 한 변의 길이 (9부터 32까지)"))]
    #[arg(long, value_name = "N", default_value_t = Task::default().size, value_parser = values::number(Task::SIZES))]
    size: u8,
    #[arg(help = say!(language(),
        "What is printed: the winner and the five's first stone, or the winner alone",
        "출력할 답: 승자와 5목의 첫 돌(five), 또는 승자만(winner)",
    ))]
    #[arg(long, default_value = Task::default().answer.name(), value_parser = answer(), ignore_case = true)]
    answer: Answer,
    #[arg(help = say!(language(),
        "The input is a count and then that many boards, as in POJ 1970",
        "POJ 1970처럼 입력이 판의 개수와 그만큼의 판으로 이루어집니다",
    ))]
    #[arg(long)]
    cases: bool,
}

impl TaskArgs {
    pub fn task(&self) -> Task {
        Task { rule: self.rule, size: self.size, answer: self.answer, has_cases: self.cases }
    }
}

fn answer() -> impl TypedValueParser<Value = Answer> {
    PossibleValuesParser::new(Answer::ALL.map(Answer::name)).try_map(|name| {
        let mut answers = Answer::ALL.into_iter();
        answers.find(|answer| answer.name().eq_ignore_ascii_case(&name)).ok_or(name)
    })
}

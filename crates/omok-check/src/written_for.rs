//! What a solution that fails was written for, and what to tell its author.

use omok::{say, words::Sentence};

use crate::Task;

/// What a solution that fails was written for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrittenFor {
    /// This task, for which it is right.
    Task(Task),
    /// An input with a count where there is none, or with none where there is one. It has a mistake
    /// besides.
    OtherCount,
}

impl WrittenFor {
    /// Whether the solution cannot even read the boards of the task that was asked, or answers another
    /// question about them.
    pub fn misreads(self, asked: Task) -> bool {
        match self {
            Self::Task(task) => {
                let form = |it: Task| (it.size, it.has_cases, it.asks_for_fouls());
                form(task) != form(asked)
            }
            Self::OtherCount => true,
        }
    }

    /// What to tell its author. The first sentence says what was found.
    pub fn advice(self, asked: Task) -> Sentence {
        let Self::Task(task) = self else { return advice_on_count(asked) };
        let options = task.options(asked);
        let right = match (asked.has_cases && !task.has_cases, options.is_empty()) {
            (true, true) => {
                say!("It is right without `--cases`.", "`--cases`가 없으면 모두 맞습니다.")
            }
            (true, false) => say!(
                "It is right for `{options}`, without `--cases`.",
                "`--cases`가 없는 `{options}` 조건에서는 모두 맞습니다."
            ),
            (false, _) => {
                say!("It is right for `{options}`.", "`{options}` 조건에서는 모두 맞습니다.")
            }
        };
        let cure = match task.has_cases == asked.has_cases {
            true => say!(
                "If that is its task, check it so.",
                "그것이 의도한 조건이라면 그 옵션으로 채점하세요."
            ),
            false => advice_on_count(asked),
        };
        Sentence::new(|language| format!("{} {}", right.get(language), cure.get(language)))
    }
}

fn advice_on_count(asked: Task) -> Sentence {
    match asked.has_cases {
        true => say!(
            "It reads one board, and no count in front. Read the count first and then answer each board, unless `--cases` was given by mistake.",
            "판의 개수를 읽지 않고 판 하나만 읽습니다. `--cases`를 잘못 붙인 것이 아니라면, 개수를 먼저 읽고 판마다 답을 출력하세요.",
        ),
        false => say!(
            "It reads a count, and then that many boards. If its task has a count, check it with `--cases`; otherwise read one board alone.",
            "판의 개수를 먼저 읽고 그만큼의 판을 읽습니다. 그런 문제라면 `--cases`를 붙여 채점하고, 아니라면 판 하나만 읽으세요.",
        ),
    }
}

//! Warnings about output that passes here, though the judge would refuse it.

use omok::{say, words::Sentence};

use crate::{Task, Trial};

/// What the passing runs showed that deserves a warning.
#[derive(Default)]
pub(crate) struct Seen {
    starts_blank: bool,
    other_lines: bool,
}

impl Seen {
    pub fn add(&mut self, task: Task, Trial { input, run, .. }: &Trial) {
        if !task.is_set_by_a_judge() {
            return;
        }
        let lines = run.stdout.trim().lines().map(str::trim_end);
        self.starts_blank |= run.stdout.starts_with(char::is_whitespace);
        self.other_lines |= !lines.eq(task.output(input).lines());
    }

    pub fn warnings(&self) -> Vec<Sentence> {
        let warnings = [
            (
                self.starts_blank,
                say!(
                    "the output starts with a blank line or a space, which the judge refuses",
                    "출력이 빈 줄이나 공백으로 시작합니다. 채점 서버는 출력 형식 오류로 봅니다",
                ),
            ),
            (
                self.other_lines,
                say!(
                    "the judge wants the winner on one line, and on the next the row, one space and the column",
                    "채점 서버에서는 첫 줄에 이긴 쪽을, 둘째 줄에 행과 열을 공백 하나로 띄어 출력해야 합니다",
                ),
            ),
        ];
        warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
    }
}

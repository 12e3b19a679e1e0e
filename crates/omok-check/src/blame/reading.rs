//! Finds the answer in a program's output: strictly as the judge does, or forgiving its form.

use omok::{Board, Color};

use crate::{
    Answer, Task,
    stones::{At, at},
};

/// An answer, right or wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Said {
    Nobody,
    /// The winner and the stone, counted from 0. There is no stone if only the winner is printed.
    Win(Color, Option<At>),
    /// A foul finder's list of points, which may be empty.
    Points,
    /// Nothing in the form of an answer.
    Other,
}

impl Said {
    pub fn right_for(task: Task, board: &Board) -> Self {
        task.winning_run(board).map_or(Self::Nobody, |run| {
            Self::Win(run.color(), (task.answer == Answer::Five).then_some(at(run.from())))
        })
    }

    pub fn winner(self) -> Option<Color> {
        if let Self::Win(winner, _) = self { Some(winner) } else { None }
    }

    pub fn stone(self) -> Option<At> {
        if let Self::Win(_, stone) = self { stone } else { None }
    }
}

/// Where the answer is in the output.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum AnswerPlace {
    #[default]
    Alone,
    First,
    Last,
    /// On lines of its own, between others.
    Between,
}

/// How the answer is written.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Form {
    #[default]
    AsAsked,
    /// With characters around its numbers, as in `(9, 7)`, `9.0` or after a byte-order mark.
    Punctuated,
    /// With no space between two of its numbers, as in `97`.
    Joined,
    WinnerOnly,
}

/// A way to find the answer in an output. The default is the judge's.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Reading {
    pub place: AnswerPlace,
    pub form: Form,
}

impl Reading {
    /// All the readings but the judge's, the least forgiving first.
    pub fn forgiving(task: Task) -> impl Iterator<Item = Self> {
        let elsewhere = |form| {
            [AnswerPlace::First, AnswerPlace::Last, AnswerPlace::Between]
                .map(|place| Self { place, form })
        };
        let alone = [Form::Punctuated, Form::Joined, Form::WinnerOnly]
            .map(|form| Self { place: AnswerPlace::Alone, form });
        let all = [elsewhere(Form::AsAsked), alone, elsewhere(Form::Punctuated)].concat();
        let needs_a_place = |it: &Self| matches!(it.form, Form::Joined | Form::WinnerOnly);
        all.into_iter().filter(move |it| task.answer == Answer::Five || !needs_a_place(it))
    }

    /// Finds the answer in an output. If it can be read in several ways and one of them is the
    /// `right` answer, that one is taken.
    pub fn read(self, task: Task, output: &str, right: Said) -> Said {
        let answer = |words: &[&str]| answer(task, words);
        let as_asked = answer(&output.split_whitespace().collect::<Vec<_>>());
        if as_asked != Said::Other {
            return as_asked;
        }
        let words = self.words(output);
        let ways: Vec<_> = match (self.form, self.place) {
            (Form::Joined, _) => joined(task, &words.concat()),
            (Form::WinnerOnly, _) => match (&words[..], right) {
                (["0"], _) => vec![Said::Nobody],
                ([winner], Said::Win(color, _)) if Some(color) == color_named(winner) => {
                    vec![right]
                }
                ([winner], _) => {
                    color_named(winner).map(|color| Said::Win(color, None)).into_iter().collect()
                }
                _ => Vec::new(),
            },
            (_, AnswerPlace::Alone) => vec![answer(&words)],
            (_, AnswerPlace::First) => {
                [3, 1].iter().filter_map(|&count| words.get(..count)).map(answer).collect()
            }
            (_, AnswerPlace::Last) => [1, 3]
                .iter()
                .filter_map(|&count| words.get(words.len().checked_sub(count)?..))
                .map(answer)
                .collect(),
            (_, AnswerPlace::Between) => {
                let lines: Vec<_> = output.lines().map(|line| self.words(line)).collect();
                let pairs = lines
                    .windows(2)
                    .filter(|pair| pair[0].len() == 1)
                    .map(|pair| answer(&pair.concat()));
                pairs.chain(lines.iter().map(|line| answer(line))).collect()
            }
        };
        let mut ways = ways.into_iter().filter(|&way| way != Said::Other);
        if ways.clone().any(|way| way == right) {
            right
        } else {
            ways.next().unwrap_or(Said::Other)
        }
    }

    /// Reads the answers to several boards. `None` if the output has anything else. Every reading but
    /// the judge's passes over all that is no number.
    pub fn read_series(self, task: Task, output: &str) -> Option<Vec<Said>> {
        let form = if self == Self::default() { Form::AsAsked } else { Form::Punctuated };
        let (words, mut answers) = (Self { form, ..self }.words(output), Vec::new());
        let mut rest = &words[..];
        while let [first, ..] = rest {
            let has_place = task.answer == Answer::Five && *first != "0";
            let (own, after) = rest.split_at_checked(if has_place { 3 } else { 1 })?;
            answers.push(Some(answer(task, own)).filter(|&said| said != Said::Other)?);
            rest = after;
        }
        Some(answers)
    }

    /// The words of an output, or only its numbers if punctuation is forgiven.
    pub fn words(self, output: &str) -> Vec<&str> {
        if self.form != Form::Punctuated {
            return output.split_whitespace().collect();
        }
        let numbers = output.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
        let numbers = numbers.map(|it| it.trim_end_matches(".0").trim_matches('.'));
        numbers.filter(|it| it.contains(|c: char| c.is_ascii_digit())).collect()
    }
}

fn color_named(word: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|color| color.number().to_string() == word)
}

fn answer(task: Task, words: &[&str]) -> Said {
    // The judge takes no `07` or `+7` for 7.
    let index = |word: &str| {
        word.parse::<i16>().ok().filter(|it| it.to_string() == word).map(|it| i32::from(it) - 1)
    };
    match (task.answer, words) {
        (_, ["0"]) => Said::Nobody,
        (Answer::Winner, [winner]) => {
            color_named(winner).map_or(Said::Other, |color| Said::Win(color, None))
        }
        (Answer::Five, [winner, row, col]) => {
            match (color_named(winner), index(row).zip(index(col))) {
                (Some(color), Some(stone)) => Said::Win(color, Some(stone)),
                _ => Said::Other,
            }
        }
        _ => Said::Other,
    }
}

/// All the answers that these digits give if spaces are put between them.
fn joined(task: Task, digits: &str) -> Vec<Said> {
    let cut = |at| Some(answer(task, &[digits.get(..1)?, digits.get(1..at)?, digits.get(at..)?]));
    let is_near_board =
        |said: &Said| said.stone().is_some_and(|(row, col)| row.max(col) < task.size.into());
    let whole = answer(task, &[digits]);
    [2, 3].into_iter().filter_map(cut).filter(is_near_board).chain([whole]).collect()
}

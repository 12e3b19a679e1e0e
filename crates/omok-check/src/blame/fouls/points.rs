//! Reads a finder's output as points: strictly, or forgiving its form.

use std::collections::BTreeSet;

use omok::{Point, say, words::Sentence};

use crate::{
    Task,
    blame::reading::{AnswerPlace, Reading},
    stones::point,
};

/// At most this many characters of a line are quoted in a reason.
const LONGEST_QUOTE: usize = 40;

/// How rows and columns are numbered. The default is the way that was asked for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Numbering {
    pub is_from_zero: bool,
    pub is_column_first: bool,
}

/// The points in an output, or why it cannot be read as points. Their order does not count, and nor does
/// it if one comes twice. A reading whose answer is not alone passes over each line that is not two numbers.
pub(crate) fn read(
    task: Task,
    output: &str,
    reading: Reading,
    numbering: Numbering,
) -> Result<BTreeSet<Point>, Sentence> {
    let mut points = BTreeSet::new();
    for (number, line) in (1..).zip(output.lines()) {
        let quoted: String = line.trim().chars().take(LONGEST_QUOTE).collect();
        let numbers: Option<Vec<i16>> =
            reading.words(line).iter().map(|it| it.parse().ok()).collect();
        if reading.place != AnswerPlace::Alone && numbers.as_ref().is_none_or(|it| it.len() != 2) {
            continue;
        }
        let Some(numbers) = numbers.filter(|numbers| numbers.len() % 2 == 0) else {
            return Err(say!(
                "Line {number} of the output, {quoted:?}, is not a row and a column. Print two numbers for each forbidden point, and nothing at all if there is none.",
                "출력의 {number}번째 줄({quoted:?})은 행과 열이 아닙니다. 금수마다 수 두 개를 출력하고, 금수가 없으면 아무것도 출력하지 마세요."
            ));
        };
        for pair in numbers.chunks(2) {
            let index = |at: usize| i32::from(pair[at]) - i32::from(!numbering.is_from_zero);
            let at =
                if numbering.is_column_first { (index(1), index(0)) } else { (index(0), index(1)) };
            if !task.grid().has(at) {
                let size = task.size;
                return Err(say!(
                    "Line {number} of the output, {quoted:?}, is off the board. Rows and columns run from 1 to {size}. Print nothing at all if no point is forbidden.",
                    "출력의 {number}번째 줄({quoted:?})은 판 밖의 자리입니다. 행과 열은 1부터 {size}까지이고, 금수가 없으면 아무것도 출력하지 않습니다."
                ));
            }
            points.insert(point(at));
        }
    }
    Ok(points)
}

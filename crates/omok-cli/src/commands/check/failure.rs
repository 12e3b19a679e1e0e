//! One failure, for people: the board, what the program did, and the likely mistake.

use anyhow::Result;
use clap::builder::styling::AnsiColor;
use omok::{Board, Diagram, Rule, say};
use omok_check::{Blame, End, Failure, Mistake, Nearest, Sanitized, Shrunk};

use crate::{
    arguments::coords::Coords,
    commands::show,
    output::{language::language, paint},
};

pub fn badge(verdict: &str, is_accepted: bool) -> String {
    let color = if is_accepted { AnsiColor::Green } else { AnsiColor::Red };
    paint(verdict, color.on_default().bold())
}

pub fn what_happened(end: &End) -> String {
    match end {
        End::Exited(0) => say!(language(), "wrong answer", "틀린 답을 냈습니다"),
        End::Exited(code) => say!(
            language(),
            "crashed (exit status: {code})",
            "비정상 종료했습니다 (종료 코드 {code})"
        ),
        End::Signalled(signal) => {
            say!(language(), "crashed (signal: {signal})", "비정상 종료했습니다 (시그널 {signal})")
        }
        End::OutOfTime => say!(language(), "ran out of time twice", "제한 시간을 두 번 넘겼습니다"),
        End::OutOfMemory(limit) => {
            let limit = limit >> 20;
            say!(language(), "used over {limit} MB of memory", "메모리를 {limit} MB 넘게 썼습니다")
        }
        End::Flooded => say!(language(), "printed over 1 MiB", "1 MiB 넘게 출력했습니다"),
    }
}

pub fn explain(failure: &Failure, total: usize, coords: Coords) -> Result<String> {
    let Failure { name, number, blame } = failure;
    let Blame { trial, shrunk, mistakes, sanitized, nearest, .. } = blame;
    let (badge, what) = (badge(&trial.verdict.to_string(), false), what_happened(&trial.run.end));
    let mut text = say!(
        language(),
        "{badge}: {what} on board {number} of {total} ({name})\n",
        "{badge}: 판 {total}개 중 {number}번째({name})에서 {what}\n",
    );
    text += &match trial.is_on_empty_board() {
        true => say!(
            language(),
            "It fails on a board with no stone.\n\n",
            "돌이 하나도 없는 판에서 틀립니다.\n\n"
        ),
        false => format!("{}\n\n{}\n", caption(*shrunk), drawing(&trial.board, coords)?),
    };
    text += &side_by_side(&trial.board.judge(Rule::Standard).to_string(), &trial.run.stdout);
    text += &sanitized.as_ref().map_or_else(|| errors(&trial.run.stderr), sanitizer);
    text += &named(mistakes);
    if let Some(Nearest { board, difference }) = nearest {
        let (difference, drawing) = (difference.get(language()), drawing(board, coords)?);
        text += &say!(
            language(),
            "It is right on the same board {difference}:\n\n{drawing}",
            "같은 판에서 {difference} 맞힙니다:\n\n{drawing}"
        );
    }
    Ok(text)
}

/// The board, a legend, and its verdict in words.
fn drawing(board: &Board, coords: Coords) -> Result<String> {
    let diagram = coords.diagram(Diagram::new(board, Rule::Standard))?;
    let legend = say!(
        language(),
        "x is black (1), o is white (2); ( ) marks the five, and ~ ~ six or more",
        "x는 흑(1), o는 백(2)입니다. ( )는 5목, ~ ~는 6목 이상입니다"
    );
    Ok(format!("{}{legend}\n\n{}\n", show::drawn(&diagram), diagram.explain(language()).join("\n")))
}

fn caption(shrunk: Shrunk) -> String {
    match shrunk {
        Shrunk::Fully => say!(
            language(),
            "No stone can be spared from this board:",
            "돌을 더 뺄 수 없을 때까지 줄인 반례입니다:"
        ),
        Shrunk::Partly => say!(
            language(),
            "Shrunk as far as the budget allowed:",
            "실행 횟수의 한도까지 줄인 반례입니다:"
        ),
        Shrunk::NotAtAll => say!(
            language(),
            "The failure does not always repeat, so this is the whole board:",
            "매번 틀리는 것은 아니어서 판을 줄이지 않았습니다:"
        ),
    }
}

fn side_by_side(expected: &str, actual: &str) -> String {
    let left: Vec<_> = expected.lines().collect();
    let mut right: Vec<_> = actual.lines().take(8).map(clip).collect();
    match actual.lines().count() {
        0 => right.push(say!(language(), "(nothing)", "(출력 없음)")),
        lines @ 9.. => {
            let more = lines - 8;
            right.push(say!(language(), "({more} more lines)", "({more}줄 더 있음)"));
        }
        _ => {}
    }
    let row = |at: usize| {
        format!("{:10}{}", left.get(at).unwrap_or(&""), right.get(at).map_or("", |line| line))
    };
    let rows = (0..left.len().max(right.len())).map(|at| row(at).trim_end().to_owned() + "\n");
    say!(language(), "expected  actual\n", "정답      출력\n") + &rows.collect::<String>()
}

fn errors(stderr: &str) -> String {
    let lines: Vec<_> = stderr.trim_end().lines().collect();
    // Node says what went wrong first, and then lists its own stack frames, which are left out.
    let is_own_frame = |line: &&str| {
        line.contains("(node:") || line.contains(" node:") || line.starts_with("Node.js")
    };
    let lines: Vec<_> =
        lines.into_iter().filter(|line| !is_own_frame(line) && !line.is_empty()).collect();
    match lines.len() {
        0 => String::new(),
        count => {
            say!(language(), "\nStandard error ends with:\n", "\n표준 오류의 끝부분:\n")
                + &quote(lines[count.saturating_sub(8)..].iter().copied())
        }
    }
}

fn sanitizer(Sanitized { summary, line, .. }: &Sanitized) -> String {
    let line = line.iter().map(|(place, code)| format!("{place}: {code}")).collect::<Vec<_>>();
    say!(language(), "\nThe sanitizers found:\n", "\n새니타이저가 찾은 오류:\n")
        + &quote([&summary[..]].into_iter().chain(line.iter().map(|line| &line[..])))
}

fn named(mistakes: &[Mistake]) -> String {
    let named = |(index, mistake): (usize, &Mistake)| {
        let (name, hint) = (mistake.name(), mistake.hint());
        let hint = hint.get(language());
        match index {
            0 => say!(
                language(),
                "\nLikely mistake: {name}\n{hint}\n",
                "\n유력한 원인: {name}\n{hint}\n"
            ),
            _ => say!(language(), "\nAlso: {name}\n{hint}\n", "\n또 다른 실수: {name}\n{hint}\n"),
        }
    };
    match mistakes {
        [] => say!(
            language(),
            "\nLikely mistake: not recognised\n",
            "\n유력한 원인: 알아내지 못했습니다\n"
        ),
        _ => mistakes.iter().enumerate().map(named).collect(),
    }
}

/// Writes what cannot be seen, such as a byte-order mark, as an escape.
pub fn escaped(text: &str) -> String {
    let shown =
        |c: char| if "\t'\"\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    text.chars().map(shown).collect()
}

fn clip(line: &str) -> String {
    escaped(&line.chars().take(160).collect::<String>())
}

pub fn quote<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("  {}\n", clip(line))).collect()
}

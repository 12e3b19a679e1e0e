//! One failure, for people: the likely mistake, the board, and what the program did.

use anyhow::Result;
use clap::builder::styling::AnsiColor;
use omok::say;
use omok_check::{
    Blame, End, Failure, Group, Nearest, Report, Sanitized, Shrunk, SourceLine, Trial,
};

use super::drawing::{at_a_point, drawing, legend};
use crate::{
    arguments::coords::Coords,
    output::{language::language, padded, paint},
};

/// How many calls of a stack trace are shown.
const MOST_CALLS: usize = 4;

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

pub fn explain(
    failure: &Failure,
    report: &Report,
    has_legend: bool,
    coords: Coords,
) -> Result<String> {
    let Blame { trial, sanitized, slow_line, nearest, .. } = &failure.blame;
    let mut text = heading(&failure.blame, report) + "\n" + &caption(failure, report.boards());
    text += &boards(trial, report, coords)?;
    if has_legend {
        text += &legend(report.task);
    }
    text += "\n";
    text += &side_by_side(&report.task.output(&trial.input), &trial.run.stdout);
    if let Some(why) = &trial.unreadable {
        text += &format!("\n{}\n", why.get(language()));
    }
    text += &sanitized.as_ref().map_or_else(|| errors(&trial.run.stderr), sanitizer);
    if let Some(line) = slow_line {
        text += &say!(language(), "\nIt was at this line:\n", "\n이 줄을 실행하고 있었습니다:\n");
        text += &source_line(line);
    }
    if let Some(Nearest { board, difference }) = nearest {
        let (difference, drawing) =
            (difference.get(language()), drawing(board, report.task, coords)?);
        text += &say!(
            language(),
            "\nIt is right on the same board {difference}:\n{drawing}",
            "\n같은 판에서 {difference} 맞힙니다:\n{drawing}"
        );
    }
    Ok(text)
}

/// The verdict, and each mistake with its cure.
fn heading(Blame { trial, mistakes, .. }: &Blame, report: &Report) -> String {
    let (badge, what) = (badge(&trial.verdict.to_string(), false), what_happened(&trial.run.end));
    let mut named = mistakes
        .iter()
        .map(|&mistake| format!("{}\n{}\n", mistake.name(), report.hint(mistake).get(language())));
    let first = named
        .next()
        .unwrap_or_else(|| say!(language(), "not recognised\n", "알아내지 못했습니다\n"));
    let first = say!(
        language(),
        "{badge}: {what}. Likely mistake: {first}",
        "{badge}: {what}. 유력한 원인: {first}"
    );
    named.fold(first, |text, next| text + &say!(language(), "Also: {next}", "그리고: {next}"))
}

fn caption(Failure { name, number, group, blame }: &Failure, total: usize) -> String {
    let shrunk = match blame.shrunk {
        Shrunk::Fully if *group == Group::Empty => String::new(),
        Shrunk::Fully => {
            say!(language(), ", with no stone to spare", "에서 돌을 더 뺄 수 없을 때까지 줄인 반례")
        }
        Shrunk::Partly => {
            say!(
                language(),
                ", shrunk as far as the budget allowed",
                "에서 실행 횟수의 한도까지 줄인 반례"
            )
        }
        Shrunk::NotAtAll => String::new(),
        Shrunk::Replaced => {
            say!(language(), " fails. This one shows why", "에서 틀립니다. 원인이 더 잘 보이는 판")
        }
    };
    say!(
        language(),
        "Board {number} of {total} ({name}){shrunk}:\n",
        "판 {total}개 중 {number}번째({name}){shrunk}:\n"
    )
}

/// Each board of the input.
fn boards(
    Trial { input, misjudged, .. }: &Trial,
    report: &Report,
    coords: Coords,
) -> Result<String> {
    let count = input.boards.len();
    if let Some(&wrong) = misjudged.first() {
        return at_a_point(input.board(), report.task, wrong, coords);
    } else if input.is_series() && !input.has_stones() {
        return Ok(say!(
            language(),
            "{count} boards with no stone.\n",
            "돌이 하나도 없는 판 {count}개입니다.\n"
        ));
    }
    let mut text = String::new();
    for (number, board) in (1..).zip(&input.boards) {
        if input.is_series() {
            text += &say!(language(), "Case {number}:\n", "{number}번째 판:\n");
        }
        text += &drawing(board, report.task, coords)?;
    }
    Ok(text)
}

fn side_by_side(expected: &str, actual: &str) -> String {
    let nothing = say!(language(), "(nothing)", "(없음)");
    let left: Vec<_> =
        if expected.is_empty() { vec![&nothing[..]] } else { expected.lines().collect() };
    let most = (left.len() + 2).max(8);
    let mut right: Vec<_> = actual.lines().take(most).map(clip).collect();
    match actual.lines().count() {
        0 => right.push(say!(language(), "(nothing)", "(출력 없음)")),
        lines if lines > most => {
            let more = lines - most;
            right.push(say!(language(), "({more} more lines)", "({more}줄 더 있음)"));
        }
        _ => {}
    }
    let row =
        |at: usize| padded(left.get(at).unwrap_or(&""), 10) + right.get(at).map_or("", |line| line);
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
    // Node and Java list the calls after the error, and many of them would crowd it out.
    let is_call = |line: &&str| line.trim_start().starts_with("at ");
    let groups = lines.chunk_by(|one, next| is_call(one) && is_call(next));
    let lines: Vec<_> = groups.flat_map(|calls| calls.iter().take(MOST_CALLS).copied()).collect();
    match lines.len() {
        0 => String::new(),
        count => {
            say!(language(), "\nStandard error ends with:\n", "\n표준 오류의 끝부분:\n")
                + &quote(lines[count.saturating_sub(8)..].iter().copied())
        }
    }
}

fn sanitizer(Sanitized { summary, line, .. }: &Sanitized) -> String {
    say!(language(), "\nThe sanitizers found:\n", "\n새니타이저가 찾은 오류:\n")
        + &quote(summary.lines())
        + &line.as_ref().map(source_line).unwrap_or_default()
}

fn source_line(line: &SourceLine) -> String {
    quote(line.to_string().lines())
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

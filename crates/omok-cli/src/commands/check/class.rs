//! Checks several solutions, one after another, so that none is slowed by another.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use omok::say;
use omok_check::{Error, Suite};
use omok_run::{Class, Submission};

use super::{args::Args, csv, json, outcome::Outcome, report, save::Reports, table::Table};
use crate::{
    arguments::coords::Coords,
    output::{Output, errors, json_line, language::language, printable, status::Status},
};

pub fn grade(args: &Args, suite: &Suite, coords: Coords, out: &Output) -> Result<Status> {
    let class = match Class::find(&args.sources, args.save.as_deref(), suite.task.size) {
        Ok(class) => class,
        Err((path, why)) => return Err(errors::said(&why)).context(path.display().to_string()),
    };
    note_left_out(&class, out);
    note_several_rows(&class, out);
    let rows = || class.students.iter().flat_map(|student| &student.submissions);
    let files: Vec<_> = rows().map(|row| row.file.as_path()).collect();
    ensure_gradable(files.len(), args)?;
    args.note_if_unconfined(out);
    let table = Table::for_files(&files);
    if args.csv {
        csv::header(out)?;
    } else if !args.json {
        out.print(table.header());
    }
    out.flush()?;
    let (total, mut graded, mut accepted) = (files.len(), 0, 0);
    let bar = out.bar(|| ((total * suite.total) as u64, "{wide_bar} {msg}"));
    let mut reports = args.save.clone().map(Reports::new);
    for student in &class.students {
        let folder = reports.as_mut().map(|reports| reports.folder_for(&student.name));
        for submission in &student.submissions {
            let name = printable(&submission.file.to_string_lossy());
            bar.set_message(format!("{}/{total} {name}", graded + 1));
            let done = |number| bar.set_position((graded * suite.total + number) as u64);
            done(0);
            let Some(outcome) = outcome_of(submission, args, suite, done) else {
                return Ok(Status::Interrupted);
            };
            let outcome = Outcome { student: Some(student.name.clone()), ..outcome };
            print_row(&outcome, &table, args, out)?;
            if let Some(folder) = &folder {
                let report = format!("{name}\n{}", report::explain(&outcome, coords)?);
                folder.save(&submission.file, &report, &outcome)?;
            }
            graded += 1;
            accepted += usize::from(outcome.is_accepted());
        }
    }
    bar.finish_and_clear();
    out.note(say!(
        language(),
        "{accepted} of {total} are AC",
        "{total}개 중 {accepted}개가 AC입니다"
    ));
    Ok(Status::wrong_if(accepted < total))
}

/// `None` if the user has asked the check to stop.
fn outcome_of(
    Submission { file, source }: &Submission,
    args: &Args,
    suite: &Suite,
    done: impl Fn(usize) + Sync,
) -> Option<Outcome> {
    let source = source.as_ref().map_err(|why| Error::Failed(why.clone()));
    match source.and_then(|source| Outcome::of_source(file, source, args, suite, done)) {
        Ok(outcome) => Some(outcome),
        Err(Error::Failed(why)) => Some(Outcome::unchecked(file, why, suite)),
        Err(Error::Interrupted) => None,
    }
}

fn print_row(outcome: &Outcome, table: &Table, args: &Args, out: &Output) -> Result<()> {
    if args.json {
        json_line(&mut out.buffer(), &json::Checked::of(outcome));
    } else if args.csv {
        csv::row(outcome, out)?;
    } else {
        out.print(table.row(outcome));
    }
    Ok(out.flush()?)
}

/// Names all that is in no row: a line for the top of the class, and one for each student.
fn note_left_out(class: &Class, out: &Output) {
    let of_students = class.students.iter().map(|student| &student.left_out);
    for paths in [&class.left_out].into_iter().chain(of_students).filter(|it| !it.is_empty()) {
        let name = |path: &PathBuf| path.display().to_string();
        let names = paths.iter().map(name).collect::<Vec<_>>().join(", ");
        out.note(say!(language(), "not graded: {names}", "채점하지 않는 파일: {names}"));
    }
}

/// A folder with several solutions may be a section of the class, and no student.
fn note_several_rows(class: &Class, out: &Output) {
    let students = class.students.iter().filter(|student| student.submissions.len() > 1);
    let names = students.map(|student| &student.name[..]).collect::<Vec<_>>().join(", ");
    if !names.is_empty() {
        out.note(say!(
            language(),
            "more than one row for {names}; if that is a folder of several students, give that folder as the class",
            "행이 여럿인 학생: {names}. 여러 학생이 든 폴더라면 그 폴더를 지정해 채점하세요"
        ));
    }
}

/// Refuses a class that is empty, or cannot be graded safely.
fn ensure_gradable(rows: usize, args: &Args) -> Result<()> {
    if rows == 0 {
        bail!(say!(
            language(),
            "found no .c, .cpp, .java, .py, .js, .rs, .kt, .go or .cs file",
            ".c, .cpp, .java, .py, .js, .rs, .kt, .go, .cs 파일이 하나도 없습니다"
        ));
    } else if rows > 1 && !args.unconfined && !args.build_options().is_confined() {
        bail!(say!(
            language(),
            "this system cannot confine programs, so one submission could harm your files or read another's; grade on Linux 5.13 or later with Landlock (on Windows, in WSL), or add --unconfined if you trust them all",
            "이 시스템에서는 프로그램을 격리할 수 없어, 제출물이 사용자의 파일을 망가뜨리거나 다른 제출물을 읽을 수 있습니다. Landlock이 있는 리눅스 5.13 이상(윈도우에서는 WSL)에서 채점하거나, 모두 믿을 수 있다면 --unconfined를 붙이세요"
        ));
    }
    Ok(())
}

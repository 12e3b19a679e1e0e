//! Checks several solutions, one after another, so that none is slowed by another.

use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result, bail};
use omok::say;
use omok_check::{Class, Error, Submission, Suite};
use omok_process::Confinement;

use super::{args::Args, csv, json, outcome::Outcome, report, save, table::Table};
use crate::{
    arguments::coords::Coords,
    output::{
        Output, errors, json_line, language::language, passed_over::PassedOver, printable,
        status::Status,
    },
};

pub fn grade(args: &Args, suite: &Suite, coords: Coords, out: &Output) -> Result<Status> {
    let class = match Class::find(&args.sources) {
        Ok(class) => class,
        Err((_, Error::Interrupted)) => return Ok(Status::Interrupted),
        Err((path, Error::Failed(why))) => {
            return Err(errors::said(&why)).context(path.display().to_string());
        }
    };
    ensure_gradable(&class, args, out)?;
    let files: Vec<_> = class.submissions.iter().map(|it| it.file.as_path()).collect();
    let (table, shared) = (Table::for_files(&files), shared_folders(&files));
    if args.csv {
        csv::header(out)?;
    } else if !args.json {
        out.print(table.header());
    }
    out.flush()?;
    let (total, mut accepted) = (files.len(), 0);
    let bar = out.bar(|| ((total * suite.total) as u64, "{wide_bar} {msg}"));
    for (index, submission) in class.submissions.iter().enumerate() {
        let Submission { student, file, source, .. } = submission;
        let name = printable(&file.to_string_lossy());
        bar.set_message(format!("{}/{total} {name}", index + 1));
        let done = |number| bar.set_position((index * suite.total + number) as u64);
        done(0);
        let checked = source.clone().map_err(Error::Failed).and_then(|source| {
            Outcome::of(Some((file, source)), class.others(submission), args, suite, done)
        });
        let outcome = match checked {
            Ok(outcome) => outcome,
            Err(Error::Failed(why)) => Outcome::unchecked(file, why, suite),
            Err(Error::Interrupted) => return Ok(Status::Interrupted),
        };
        let outcome = Outcome { student: Some(student.clone()), ..outcome };
        if args.json {
            json_line(&mut out.buffer(), &json::Checked::of(&outcome));
        } else if args.csv {
            csv::row(&outcome, out)?;
        } else {
            out.print(table.row(&outcome));
        }
        out.flush()?;
        if outcome.is_accepted() {
            accepted += 1;
        } else if let (Some(folder), None) = (&args.save, &outcome.error) {
            let report = format!("{name}\n{}", report::explain(&outcome, coords)?);
            let path: PathBuf = names(file).into_iter().skip(shared).collect();
            save::report_and_boards(&folder.join(path), &report, &outcome)?;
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

/// Names what was left out, and refuses a class that is empty or cannot be graded safely.
fn ensure_gradable(class: &Class, args: &Args, out: &Output) -> Result<()> {
    let mut others = PassedOver::default();
    class.passed_over.iter().for_each(|file| others.add(file));
    if let Some(others) = others.names() {
        out.note(say!(
            language(),
            "not graded, since they seem to be no solutions: {others}",
            "풀이가 아닌 것으로 보여 채점하지 않습니다: {others}"
        ));
    }
    if class.submissions.is_empty() {
        bail!(say!(
            language(),
            "found no .c, .cpp, .java, .py, .js, .rs, .kt, .go or .cs file",
            ".c, .cpp, .java, .py, .js, .rs, .kt, .go, .cs 파일이 하나도 없습니다"
        ));
    } else if class.submissions.len() > 1 && !args.unconfined && !Confinement::is_available() {
        bail!(say!(
            language(),
            "this system cannot confine programs, so one submission could harm your files or read another's; grade on Linux 6.7 or later with Landlock (on Windows, in WSL), or add --unconfined if you trust them all",
            "이 시스템에서는 프로그램을 격리할 수 없어, 제출물이 사용자의 파일을 망가뜨리거나 다른 제출물을 읽을 수 있습니다. Landlock이 있는 리눅스 6.7 이상(윈도우에서는 WSL)에서 채점하거나, 모두 믿을 수 있다면 --unconfined를 붙이세요"
        ));
    }
    Ok(())
}

/// The folder and file names in a file's absolute path, with no root and no `..` among them.
fn names(file: &Path) -> Vec<PathBuf> {
    let whole = path::absolute(file).unwrap_or_else(|_| file.into());
    let plain = whole.components().filter(|part| matches!(part, Component::Normal(_)));
    plain.map(|part| part.as_os_str().into()).collect()
}

/// How many folders all the paths start with. What follows those tells the solutions apart.
fn shared_folders(files: &[&Path]) -> usize {
    let paths: Vec<_> = files.iter().map(|file| names(file)).collect();
    let is_shared =
        |&at: &usize| paths.iter().all(|path| at + 1 < path.len() && path[at] == paths[0][at]);
    (0..paths[0].len()).take_while(is_shared).count()
}

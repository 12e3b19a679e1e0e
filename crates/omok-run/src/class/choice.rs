//! Chooses which of one student's files are graded.

use std::path::PathBuf;

use omok::{say, words::Sentence};

use super::{
    names,
    owners::Work,
    student::{Student, Submission},
};
use crate::{entry::Entry, source::Source, toolchains::is_code};

/// The most that one student's zips may unpack to, in all.
const STUDENT_MEGABYTES: u64 = 200;
/// Each entry of a zip counts as at least this many bytes, since an empty one takes room too.
const LEAST_SIZE: u64 = 1 << 10;
/// A zip can hold itself, so zips within zips are opened only so deep.
const DEEPEST_ZIP: usize = 4;
/// A larger file in a store is not looked at, since a store may have thousands.
const LARGEST_STORED: u64 = 32 << 10;

/// How likely a source is to be the solution. The fields are compared in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_program: bool,
    /// It lies in no folder that a tool made, or else it looks like a solution.
    seems_handwritten: bool,
    mentions_problem: bool,
    reads_input: bool,
}

/// What came of one owner's work.
pub(super) struct Choice {
    pub student: Student,
    /// Whether any row is a program, with a main function or a print.
    pub has_program: bool,
    pub looks_like_solution: bool,
}

/// `strangers` are the files that lie loose at the top of the class. `size` is the side of the task's
/// boards.
pub(super) fn choose(work: &Work, strangers: &[&Entry], size: u8) -> Choice {
    let (mut files, mut room) = (Vec::new(), STUDENT_MEGABYTES << 20);
    work.entries.iter().for_each(|entry| add_files(entry, 0, &mut room, &mut files));
    let (mut rows, mut ranked) = (Vec::new(), Vec::new());
    // After `add_files`, a zip is one that could not be opened.
    let may_be_solution = |file: &&Entry| file.language().is_some() || file.is_zip();
    for file in files.iter().filter(may_be_solution).filter(|file| !is_stored(file)) {
        match Source::of(file) {
            Ok(source) if source.is_blank() => {}
            Ok(source) => ranked.push((rank(file, &source, size), file, source)),
            Err(why) => rows.push(Submission { file: file.shown.clone(), source: Err(why) }),
        }
    }
    let has_candidate = ranked.iter().any(|(_, _, it)| it.has_entry_point() && it.reads_input());
    if !has_candidate && !work.seems_nobodys() {
        ranked.extend(stored_solutions(&files, size));
    }
    let best = ranked.iter().map(|(rank, ..)| *rank).max();
    // `final.py` beside `omok.py` may be the one that counts, though its rank is lower.
    ranked.retain(|(rank, _, source)| Some(*rank) == best || source.looks_like_solution(size));
    // A copy that a build made is left out, so the student's own sources come first.
    ranked.sort_by_key(|(_, file, _)| is_made_by_tool(file));
    for (_, file, source) in ranked {
        let is_copy = sources(&rows).any(|earlier| earlier.text == source.text);
        if !(is_copy && is_made_by_tool(file)) {
            let strangers = if file.names.len() == 1 { strangers } else { &[] };
            let source = Ok(source.among(file, &files, strangers));
            rows.push(Submission { file: file.shown.clone(), source });
        }
    }
    if rows.is_empty() {
        let row = nothing_to_grade(work, &files);
        files.retain(|file| !file.shown.starts_with(&row.file));
        rows.push(row);
    }
    rows.sort_by(|a, b| a.file.cmp(&b.file));
    let has_program = sources(&rows).any(Source::has_entry_point);
    let looks_like_solution = sources(&rows).any(|source| source.looks_like_solution(size));
    let left_out = left_out(&files, &rows);
    let student = Student { name: work.owner.clone(), submissions: rows, left_out };
    Choice { student, has_program, looks_like_solution }
}

pub(super) fn sources(rows: &[Submission]) -> impl Iterator<Item = &Source> {
    rows.iter().flat_map(|row| &row.source)
}

/// Adds a file, or else the files in it if it is a zip. `depth` counts the zips that it is inside, and
/// `room` is how many more bytes they may unpack to.
fn add_files(entry: &Entry, depth: usize, room: &mut u64, files: &mut Vec<Entry>) {
    if entry.is_folder() || entry.names.iter().any(|name| names::is_litter(name)) {
        return;
    } else if !entry.is_zip() || entry.fault().is_some() || is_stored(entry) {
        return files.push(entry.clone());
    }
    let inside = match depth < DEEPEST_ZIP {
        true => entry.unzip().and_then(|inside| take_room(&inside, room).map(|()| inside)),
        false => Err(say!(
            "zips within zips are opened only {DEEPEST_ZIP} deep",
            "zip 안의 zip은 {DEEPEST_ZIP}겹까지만 엽니다"
        )),
    };
    match inside {
        Ok(inside) => inside.iter().for_each(|it| add_files(it, depth + 1, room, files)),
        Err(why) => files.push(entry.with_fault(why)),
    }
}

fn take_room(entries: &[Entry], room: &mut u64) -> Result<(), Sentence> {
    for entry in entries {
        let size = if is_code(&entry.shown) || entry.is_zip() { entry.size } else { 0 };
        *room = room.checked_sub(size.max(LEAST_SIZE)).ok_or_else(|| {
            say!(
                "the zip unpacks to over {STUDENT_MEGABYTES} MB of sources and zips",
                "압축을 풀면 소스와 zip 파일이 {STUDENT_MEGABYTES} MB를 넘습니다"
            )
        })?;
    }
    Ok(())
}

fn is_stored(file: &Entry) -> bool {
    file.folders().iter().any(|name| names::is_store(name))
}

fn is_made_by_tool(file: &Entry) -> bool {
    file.names.iter().any(|name| names::is_made_by_tool(name))
}

fn rank(file: &Entry, source: &Source, size: u8) -> Rank {
    // The student's own folder or zip is the same for all the files, so its name says nothing.
    let mut path = file.folders().iter().skip(1).map(String::as_str).chain([file.name()]);
    Rank {
        is_program: source.has_entry_point(),
        seems_handwritten: !is_made_by_tool(file) || source.looks_like_solution(size),
        mentions_problem: path.any(names::mentions_problem),
        reads_input: source.reads_input(),
    }
}

/// The solutions that lie among installed packages or in hidden folders.
fn stored_solutions(files: &[Entry], size: u8) -> impl Iterator<Item = (Rank, &Entry, Source)> {
    let is_worth_reading =
        |file: &&Entry| is_stored(file) && file.language().is_some() && file.size <= LARGEST_STORED;
    files.iter().filter(is_worth_reading).filter_map(move |file| {
        let source = Source::of(file).ok()?;
        let is_solution = source.is_unlike_a_library(size) && source.looks_like_solution(size);
        is_solution.then(|| (rank(file, &source, size), file, source))
    })
}

fn nothing_to_grade(work: &Work, files: &[Entry]) -> Submission {
    const NAMED: usize = 3;
    // A link, or a folder that cannot be listed, may be where the solution is.
    if let Some((file, why)) = files.iter().find_map(|file| Some((file, file.fault()?))) {
        return Submission { file: file.shown.clone(), source: Err(why.clone()) };
    }
    let names: Vec<_> = files.iter().take(NAMED).map(Entry::name).collect();
    let names = names.join(", ") + if files.len() > NAMED { ", …" } else { "" };
    let why = if files.is_empty() {
        say!(
            "nothing to grade: no file was handed in",
            "채점할 것이 없습니다. 제출된 파일이 없습니다"
        )
    } else if files.iter().any(|file| file.language().is_some()) {
        say!(
            "nothing to grade: each source is empty or belongs to a tool: {names}",
            "소스가 모두 비어 있거나 도구가 만든 것이어서 채점할 것이 없습니다: {names}"
        )
    } else {
        say!(
            "nothing to grade: no source in a known language, only {names}",
            "지원하지 않는 파일이어서 채점할 것이 없습니다: {names}"
        )
    };
    Submission { file: work.shown.clone(), source: Err(why) }
}

/// The files that are in no row, and that no row's source includes.
fn left_out(files: &[Entry], rows: &[Submission]) -> Vec<PathBuf> {
    let included = sources(rows).flat_map(|source| &source.included).map(|header| &header.shown);
    let used: Vec<_> = rows.iter().map(|row| &row.file).chain(included).collect();
    let name = |file: &Entry| {
        let of_tools = (0..file.names.len()).filter(|&at| names::is_made_by_tool(&file.names[at]));
        let mut folders = of_tools.map(|at| file.shown_up_to(at));
        let unused = folders.find(|folder| !used.iter().any(|it| it.starts_with(folder)));
        unused.unwrap_or(&file.shown).to_owned()
    };
    let mut paths: Vec<_> =
        files.iter().filter(|file| !used.contains(&&file.shown)).map(name).collect();
    paths.sort();
    paths.dedup();
    paths
}

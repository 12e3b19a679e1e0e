//! Tells whether a run failed because the confinement refused it something that the judge allowed.
//! Such a failure says nothing of the program, so it gets no verdict.

use std::path::Path;

use omok::{say, words::Sentence};
use omok_check::{End, Run, pattern};

use crate::source::Source;

/// What runtimes say of a system call that was refused, or of a file that grew too large. Before Linux
/// 5.19, Landlock also refuses to move a file to another folder, and calls that another device.
const CALL_SIGNS: [&str; 4] =
    ["operation not permitted", " eperm", "file too large", "cross-device"];
/// What they say of a path that was refused.
const PATH_SIGNS: [&str; 3] = ["permission denied", "accessdenied", "unauthorizedaccess"];
/// The folders in which any program could write at the judge.
const SHARED_FOLDERS: [&str; 4] = ["/tmp", "/var/tmp", "/dev/shm", "/dev"];
const LONGEST_QUOTE: usize = 200;

/// The cause in words, if this failed run of a confined source was refused something.
pub(crate) fn cause(source: &Source, run: &Run) -> Option<Sentence> {
    let signal = match &run.end {
        End::Signalled(signal) if signal.contains("SIGXFSZ") => Some(&signal[..]),
        _ => None,
    };
    let said = || run.stderr.lines().rfind(|line| tells_of_refusal(line));
    let evidence = signal.or_else(said).or_else(|| unspoken_refusal(source))?;
    let evidence: String = evidence.trim().chars().take(LONGEST_QUOTE).collect();
    Some(say!(
        "it fails, but perhaps only because it is confined ({evidence}). A confined program has no sockets, changes no file's mode or times, and writes only in its current folder, at most 16 MB a file. If you trust it, add --unconfined",
        "실패했지만 격리 때문일 수 있습니다({evidence}). 격리된 프로그램은 소켓을 쓰거나 파일의 권한과 시각을 바꿀 수 없고, 현재 폴더에만 파일 하나에 16 MB까지 쓸 수 있습니다. 믿을 수 있는 프로그램이면 --unconfined를 붙이세요",
    ))
}

fn tells_of_refusal(line: &str) -> bool {
    let lower_case = line.to_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|sign| lower_case.contains(sign));
    has(&CALL_SIGNS) || has(&PATH_SIGNS) && !names_a_file_of_the_user(line)
}

/// Whether a message names one of the user's own files, such as a classmate's source. The judge had no
/// such file, so a program that needs it fails there too.
fn names_a_file_of_the_user(line: &str) -> bool {
    let is_shared = |folder: &Path| SHARED_FOLDERS.iter().any(|shared| folder == *shared);
    let is_of_user = |path: &Path| path.exists() && !path.parent().is_some_and(is_shared);
    let paths = pattern(r#"['"](/[^'"]+)['"]|\s(/[^\s:]+)"#);
    let mut named = paths.captures_iter(line).filter_map(|found| found.get(1).or(found.get(2)));
    named.any(|path| is_of_user(Path::new(path.as_str())))
}

/// C, C++ and Go say nothing when they are refused, and any program may catch the error. So the source
/// is asked too. This is the first call or path in it that the confinement would refuse.
fn unspoken_refusal(source: &Source) -> Option<&str> {
    let need = pattern(concat!(
        r"\b(tmpfile|tmpnam|shm_open|sem_open|socket|chmod(Sync)?|utimes?(Sync)?)\s*\(|",
        r#"["'`](/tmp|/var/tmp|/dev/shm)(/[^/"'`]*)?["'`]"#
    ));
    let comment = if source.language.name == "python" { "#" } else { "//" };
    let mut code = source.text.lines().filter_map(|line| line.split(comment).next());
    code.find_map(|line| need.find(line)).map(|found| found.as_str().trim_end_matches('('))
}

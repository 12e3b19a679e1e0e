//! What the name of a file or folder says of its part in a class.

use std::{path::Path, sync::LazyLock};

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::{Language, solution::pattern};

static CLUTTER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(\..*|__MACOSX|thumbs\.db|desktop\.ini)$"));
static GENERATED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(venv|site-packages|node_modules|__pycache__|",
        r"build|out|obj|target|dist|debug|release|x64|cmake-build-.*|CMakeFiles)$"
    ))
});
static HANDOUT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(readme(\..*)?|.*\.(csv|tsv|xlsx?|ods|in|out|ans)|",
        r"(in|input|out|output|sample|test|answer|expected)[-_.\d]*\.txt)$"
    ))
});
static TEST_FOLDER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(tests?|test.?data|test.?cases?|cases|data|samples?|테스트)$"));
static PROBLEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(^|\D)2615(\D|$)|omok|오목"));

/// The last name of a path. macOS stores Korean syllables as separate letters, which are joined
/// again.
fn last(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().nfc().collect()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|name| it.eq_ignore_ascii_case(name)))
}

/// Whether a path is that of a zip.
pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// Whether this is a file or folder that a system or an editor made, and nobody handed in.
pub(super) fn is_clutter(path: &Path) -> bool {
    CLUTTER.is_match(&last(path))
}

/// Whether a folder is a virtual environment, or holds what a build made.
pub(super) fn is_generated(folder: &Path) -> bool {
    GENERATED.is_match(&last(folder))
        || ["pyvenv.cfg", "conda-meta"].iter().any(|mark| folder.join(mark).exists())
}

/// Whether a file is a README, a table or test data.
pub(super) fn is_handout(file: &Path) -> bool {
    HANDOUT.is_match(&last(file)) && Language::of(file).is_none() && !is_zip(file)
}

pub(super) fn is_for_tests(folder: &Path) -> bool {
    TEST_FOLDER.is_match(&last(folder))
}

/// Whether the contents of a file in a zip may be needed.
pub(super) fn may_be_needed(file: &Path) -> bool {
    Language::of(file).is_some() || is_zip(file) || has_extension(file, &["h", "hpp", "hh", "inc"])
}

/// How many of the names in a path refer to this problem.
pub(super) fn mentions_of_problem(path: &Path) -> usize {
    path.iter().filter(|name| PROBLEM.is_match(&last(Path::new(name)))).count()
}

/// The student's name: that of the entry, without a file's extensions.
pub(super) fn student(entry: &Path, is_folder: bool) -> String {
    let name = Path::new(entry.file_name().unwrap_or(entry.as_os_str()));
    let stem = |name: &Path| last(Path::new(name.file_stem().unwrap_or_default()));
    match is_folder {
        true => last(name),
        false if has_extension(name, &["txt"]) && Language::of(name).is_some() => {
            stem(Path::new(&stem(name)))
        }
        false => stem(name),
    }
}

//! Tests that need more than Rust skip where it is absent, and say so.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
};

/// Passes on a tool that was `found`. If it is `None`, says that the test is skipped for want of
/// `what`. Under `CI=true` that fails instead, since `.ci/run` installs every tool.
pub fn unless_missing<T>(found: Option<T>, what: &str) -> Option<T> {
    if found.is_none() {
        assert!(!std::env::var("CI").is_ok_and(|ci| ci == "true"), "CI lacks {what}");
        say_skipped(what);
    }
    found
}

/// Other people's game records, which are kept beside the checkout and not in it.
pub fn outside_records() -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/records");
    if !path.exists() {
        say_skipped("other people's game records");
        return None;
    }
    Some(path)
}

/// This writes to standard error itself, since what a passing test prints with `eprintln!` is hidden.
fn say_skipped(what: &str) {
    let test = thread::current().name().unwrap_or("a test").to_owned();
    io::stderr().write_all(format!("{test}: skipped, for want of {what}\n").as_bytes()).unwrap();
}

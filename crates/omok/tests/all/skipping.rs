//! Tests that need more than Rust skip where it is absent.

use std::path::{Path, PathBuf};

/// Passes on a tool that was `found`. If it is `None`, says that the test is skipped for want of
/// `what`. Under `CI=true` that fails instead, since `.ci/run` installs every tool.
pub fn unless_missing<T>(found: Option<T>, what: &str) -> Option<T> {
    if found.is_none() {
        assert!(!std::env::var("CI").is_ok_and(|ci| ci == "true"), "CI lacks {what}");
        eprintln!("skipped, for want of {what}");
    }
    found
}

/// A file or a folder of other people's data, which is kept beside the checkout and not in it.
pub fn outside(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name);
    if !path.exists() {
        eprintln!("skipped, for want of the outside data {name}");
        return None;
    }
    Some(path)
}

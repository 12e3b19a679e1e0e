//! The files that commands write. None is ever left half written, even by a signal.

use std::{
    fs,
    path::Path,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use anyhow::Result;
use omok_records::Replacement;

use super::errors;

/// It is held for as long as a file's draft exists.
static WRITING: Mutex<()> = Mutex::new(());
/// Whether the process is about to end. A mutex is not fair, so without this the writer might take it
/// again and again before `stop_writing` does.
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Writes a file, and makes the folders that it is in.
pub fn write_file(path: &Path, text: &str) -> Result<()> {
    while IS_STOPPING.load(Ordering::Relaxed) {
        thread::park();
    }
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder).map_err(|error| errors::in_file(&folder, &error))?;
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let written = Replacement::of(path).and_then(|mut file| {
        file.add(text)?;
        file.finish()
    });
    written.map_err(|error| errors::in_file(path, &error))
}

/// Waits until the file that is being written is whole. The caller then ends the process, while it holds
/// the guard.
pub fn stop_writing() -> MutexGuard<'static, ()> {
    IS_STOPPING.store(true, Ordering::Relaxed);
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

//! Work shared among threads that end with the call. A lasting pool would hang a forked Python
//! worker, since a fork copies the pool but not its threads.

use std::{num::NonZeroUsize, thread};

use pyo3::prelude::*;

use crate::values::invalid;

/// How many of `items` each thread gets. That is at least `fewest`, since a thread with less to do
/// is not worth starting. `threads` is the most that the user allows, and all cores without it.
pub fn share(items: usize, fewest: usize, threads: Option<i64>) -> PyResult<usize> {
    let useful = items / fewest;
    let threads = match threads {
        Some(..=0) => return Err(invalid("threads must be 1 or more")),
        _ if useful <= 1 => 1,
        Some(threads) => useful.min(threads.try_into().unwrap_or(usize::MAX)),
        None => useful.min(thread::available_parallelism().map_or(1, NonZeroUsize::get)),
    };
    Ok(items.div_ceil(threads).max(1))
}

/// Runs the first job here and each other one on a thread, and returns their results in order.
pub fn run<T: Send>(mut jobs: impl Iterator<Item = impl FnOnce() -> T + Send>) -> PyResult<Vec<T>> {
    thread::scope(|scope| {
        let own = jobs.next();
        let others = jobs.map(|job| thread::Builder::new().spawn_scoped(scope, job));
        let others = others.collect::<Result<Vec<_>, _>>()?;
        let own = own.map(|job| Ok(job()));
        let joined = others.into_iter().map(|it| it.join().map_err(|_| invalid("a thread failed")));
        own.into_iter().chain(joined).collect()
    })
}

//! The thread that stops a process when it has ended, or has broken a limit.

use std::{
    process::ExitStatus,
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use crate::group::Group;

/// How often a process is looked at.
const TICK: Duration = Duration::from_millis(10);
/// How often the memory of a process's children is counted. That is slower, so it is done less
/// often.
const CHILDREN_TICK: Duration = Duration::from_millis(30);

/// Why a process prints no more.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// It has ended by itself, or by a signal.
    Ended(ExitStatus),
    /// It was stopped at its deadline.
    OutOfTime,
    /// It was stopped for its memory.
    OutOfMemory,
    /// It was stopped for printing too much.
    Flooded,
    /// [`interrupt`](crate::interrupt) was called.
    Interrupted,
}

/// What the watchdog shares with the process's owner.
pub(crate) struct Watched {
    /// The running processes; `None` once they have been stopped.
    pub group: Option<Group>,
    pub deadline: Option<Instant>,
    pub stop: Option<Stop>,
}

pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Watches a process, and returns once it has been stopped. `errors_open` hangs up when its
/// standard error closes. That is usually just before it ends, so the end is noticed at once.
pub(crate) fn watch(shared: &Mutex<Watched>, most_memory: Option<u64>, errors_open: &Receiver<()>) {
    let (mut pause, mut children_seen) = (Duration::from_micros(20), Instant::now());
    loop {
        if errors_open.recv_timeout(TICK) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(pause);
            pause = TICK.min(2 * pause);
        }
        let watched = &mut *lock(shared);
        let Some(group) = &mut watched.group else { return };
        let mut memory = |group: &Group| {
            if children_seen.elapsed() < CHILDREN_TICK {
                return group.peak_of_first();
            }
            children_seen = Instant::now();
            group.peak_of_first().max(group.memory_of_all())
        };
        watched.stop = match group.0.inner_mut().try_wait() {
            _ if crate::is_interrupted() => Some(Stop::Interrupted),
            Ok(Some(status)) => Some(Stop::Ended(status)),
            _ if most_memory.is_some_and(|most| memory(group) > most) => Some(Stop::OutOfMemory),
            _ => watched.deadline.filter(|&at| Instant::now() > at).map(|_| Stop::OutOfTime),
        };
        if watched.stop.is_some() {
            watched.group = None;
            return;
        }
    }
}

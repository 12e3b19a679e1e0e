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

use crate::{group::Group, usage::Meter};

/// How often a process is looked at.
const TICK: Duration = Duration::from_millis(10);
/// A process that is allowed some CPU time may sleep or wait for so many times as long, and for
/// `WAIT_ADDED` more.
const WAIT_FACTOR: u32 = 3;
const WAIT_ADDED: Duration = Duration::from_secs(2);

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

/// When a process is out of time.
#[derive(Clone, Copy)]
pub(crate) enum Deadline {
    Wall(Instant),
    /// It is out of time once its CPU time is over `most`, or if it is found waiting after
    /// `waits_until`. One that is only kept from running by a busy machine is not waiting.
    Cpu {
        most: Duration,
        waits_until: Instant,
    },
}

impl Deadline {
    /// The deadline of a process that has `used` some CPU time, and is `allowed` more. `None` if that
    /// is too far off to be written down.
    pub fn after_cpu_time(used: Duration, allowed: Duration) -> Option<Self> {
        let wait = allowed.checked_mul(WAIT_FACTOR)?.checked_add(WAIT_ADDED)?;
        let waits_until = Instant::now().checked_add(wait)?;
        Some(Self::Cpu { most: used.checked_add(allowed)?, waits_until })
    }
}

/// What the watchdog shares with the process's owner.
pub(crate) struct Watched {
    /// The running processes; `None` once they have been stopped.
    pub group: Option<Group>,
    pub deadline: Option<Deadline>,
    pub stop: Option<Stop>,
    meter: Meter,
    /// The last reading, which outlasts the processes.
    cpu_time: Duration,
}

impl Watched {
    pub fn new(group: Group) -> Self {
        let meter = Meter::new(&group);
        Self { group: Some(group), deadline: None, stop: None, meter, cpu_time: Duration::ZERO }
    }

    pub fn cpu_time(&mut self) -> Duration {
        if let Some(group) = &self.group {
            self.cpu_time = self.meter.cpu_time(group);
        }
        self.cpu_time
    }

    pub fn memory(&mut self) -> u64 {
        self.group.as_ref().map_or(0, |group| self.meter.memory(group))
    }

    /// Why the processes must be stopped now, if they must.
    fn reason_to_stop(&mut self, most_memory: Option<u64>) -> Option<Stop> {
        if crate::is_interrupted() {
            return Some(Stop::Interrupted);
        }
        // The CPU time is read first, since it is lost once the process's end has been collected.
        if let Some(Deadline::Cpu { most, .. }) = self.deadline
            && self.cpu_time() > most
        {
            return Some(Stop::OutOfTime);
        }
        if let Ok(Some(status)) = self.group.as_mut()?.first.inner_mut().try_wait() {
            return Some(Stop::Ended(status));
        } else if most_memory.is_some_and(|most| self.memory() > most) {
            return Some(Stop::OutOfMemory);
        }
        let is_late = match self.deadline? {
            Deadline::Wall(at) => Instant::now() > at,
            Deadline::Cpu { waits_until, .. } => {
                Instant::now() > waits_until && self.meter.is_waiting(self.group.as_ref()?)
            }
        };
        is_late.then_some(Stop::OutOfTime)
    }
}

pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Watches a process, and returns once it has been stopped. `errors_open` hangs up when its
/// standard error closes. That is usually just before it ends, so the end is noticed at once.
pub(crate) fn watch(shared: &Mutex<Watched>, most_memory: Option<u64>, errors_open: &Receiver<()>) {
    let mut pause = Duration::from_micros(20);
    loop {
        if errors_open.recv_timeout(TICK) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(pause);
            pause = TICK.min(2 * pause);
        }
        let watched = &mut *lock(shared);
        if watched.group.is_none() {
            return;
        }
        watched.stop = watched.reason_to_stop(most_memory);
        if watched.stop.is_some() {
            watched.group = None;
            return;
        }
    }
}

//! Stands in for the measuring of a group on systems other than Linux and Windows.

use std::time::{Duration, Instant};

use crate::group::Group;

/// What a group has used so far.
pub(crate) struct Meter {
    started: Instant,
}

impl Meter {
    pub fn new(_: &Group) -> Self {
        Self { started: Instant::now() }
    }

    /// Wall time takes the place of CPU time.
    pub fn cpu_time(&mut self, _: &Group) -> Duration {
        self.started.elapsed()
    }

    /// Memory is not measured.
    pub fn memory(&mut self, _: &Group) -> u64 {
        0
    }

    /// The system does not tell, so a group that is still there is taken to be waiting.
    pub fn is_waiting(&self, _: &Group) -> bool {
        true
    }
}

//! Measures a group on Windows.
//!
//! A job can limit memory too, but it counts what is committed and not what is resident. It also
//! makes an allocation fail, which would look like a crash and not like `MLE`.

use std::{os::windows::io::AsRawHandle, time::Duration};

use win32job::{Job, utils::get_process_memory_info};

use crate::group::Group;

/// What a group has used so far.
pub(crate) struct Meter {
    /// A job that only keeps the accounts. Where Windows refuses one, no CPU time is counted, and a
    /// program is stopped when it has been given as long as one that waits.
    job: Option<Job>,
}

impl Meter {
    pub fn new(group: &Group) -> Self {
        let takes_group =
            |job: &Job| handle(group).is_some_and(|it| job.assign_process(it).is_ok());
        Self { job: Job::create().ok().filter(takes_group) }
    }

    /// The CPU time of all its processes.
    pub fn cpu_time(&mut self, _: &Group) -> Duration {
        let accounts =
            self.job.as_ref().and_then(|job| job.query_basic_and_io_accounting_info().ok());
        accounts.map_or(Duration::ZERO, |it| it.total_user_time + it.total_kernel_time)
    }

    /// The peak of its first process, in resident bytes.
    pub fn memory(&mut self, group: &Group) -> u64 {
        let counters = handle(group).and_then(|it| get_process_memory_info(it).ok());
        counters.map_or(0, |it| it.peak_working_set_size as u64)
    }

    /// Windows does not tell, so a group that is still there is taken to be waiting.
    pub fn is_waiting(&self, _: &Group) -> bool {
        true
    }
}

fn handle(group: &Group) -> Option<isize> {
    Some(group.first.process_handle()?.as_raw_handle() as isize)
}

//! A process and all that it starts, which are stopped together.

use std::{io, process::Command};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A process and its children. Dropping it stops them all.
pub(crate) struct Group(pub Box<dyn ChildWrapper>);

impl Group {
    /// Starts a command, and closes this process's copies of the pipes that were given to it.
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        #[cfg(windows)]
        bind_children();
        command.spawn().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only when nothing is left to stop.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// Makes every process that is started from now on die with this one, however it ends. Where Windows
/// refuses, they are still stopped after each run and on Ctrl-C.
#[cfg(windows)]
fn bind_children() {
    use win32job::{ExtendedLimitInfo, Job};

    static BOUND: std::sync::Once = std::sync::Once::new();
    BOUND.call_once(|| {
        if let Ok(job) =
            Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
            && job.assign_current_process().is_ok()
        {
            // The handle is never closed here. Windows closes it when this process ends, which ends
            // the job's processes.
            job.into_handle();
        }
    });
}

//! A process and all that it starts, which are stopped together.

use std::{io, process::Command};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A process and its children. Dropping it stops them all.
pub(crate) struct Group {
    /// The process that was started.
    pub first: Box<dyn ChildWrapper>,
    /// The group that it joined, if it did not found one. That is dropped after `first` is stopped.
    joined: Option<Box<Self>>,
}

impl Group {
    /// Starts a command, and closes this process's copies of the pipes that were given to it.
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        #[cfg(windows)]
        prepare_for_children();
        Ok(Self { first: command.spawn()?, joined: None })
    }

    /// Starts a command in another's group. That lasts even if its founder has ended, since nobody
    /// waits for the founder until the group is dropped.
    #[cfg(target_os = "linux")]
    pub fn start_in(group: Self, mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        command.process_group(group.id().cast_signed());
        Ok(Self { first: CommandWrap::from(command).spawn()?, joined: Some(Box::new(group)) })
    }

    /// The number of the process group.
    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.joined.as_ref().map_or(self.first.id(), |group| group.id())
    }

    /// Stops every process, and does not wait for that.
    pub fn kill(&mut self) {
        match &mut self.joined {
            Some(group) => group.kill(),
            // This fails only when nothing is left to stop.
            None => drop(self.first.start_kill()),
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        let _ = self.first.wait();
    }
}

/// Sets what every process that is started from now on inherits from this one.
#[cfg(windows)]
fn prepare_for_children() {
    use win32job::{ExtendedLimitInfo, Job};

    static PREPARED: std::sync::Once = std::sync::Once::new();
    PREPARED.call_once(|| {
        // A program that crashes must end at once. Windows Error Reporting would hold it for seconds,
        // or until somebody closed a dialog, and it would seem to have run out of time.
        let _ = os_memlock::suppress_windows_error_dialogs_for_process();
        // The children die with this process, however it ends. Where Windows refuses that, they are
        // still stopped after each run and on Ctrl-C.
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

//! How much memory a group holds, in resident bytes. Linux tells of all its processes, Windows of the
//! first, and other systems of none.
//!
//! A Windows job can limit memory too, but it counts what is committed and not what is resident. It
//! also makes an allocation fail, which would look like a crash and not like `MLE`.

use crate::group::Group;

#[cfg(target_os = "linux")]
impl Group {
    /// The most that the first process has held so far.
    pub fn peak_of_first(&self) -> u64 {
        status_field(self.0.id(), "VmHWM:")
    }

    /// What all the processes hold now. Every process of the system is asked for its group.
    pub fn memory_of_all(&self) -> u64 {
        use nix::unistd::{Pid, getpgid};

        let pid = |id: u32| Pid::from_raw(id.cast_signed());
        let is_member = |&id: &u32| getpgid(Some(pid(id))) == Ok(pid(self.0.id()));
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        ids.filter(is_member).map(|id| status_field(id, "VmRSS:")).sum()
    }
}

/// One of the memory figures in a process's `/proc` status; 0 for a process that has ended.
#[cfg(target_os = "linux")]
fn status_field(id: u32, name: &str) -> u64 {
    // A process chooses its own name, which is the first line and need not be UTF-8.
    let status = std::fs::read(format!("/proc/{id}/status")).unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(name));
    let kilobytes = value.and_then(|value| value.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.unwrap_or(0) << 10
}

#[cfg(not(target_os = "linux"))]
impl Group {
    pub fn peak_of_first(&self) -> u64 {
        #[cfg(windows)]
        if let Some(handle) = self.0.process_handle()
            && let handle = std::os::windows::io::AsRawHandle::as_raw_handle(&handle)
            && let Ok(counters) = win32job::utils::get_process_memory_info(handle as isize)
        {
            return counters.peak_working_set_size as u64;
        }
        0
    }

    pub fn memory_of_all(&self) -> u64 {
        self.peak_of_first()
    }
}

//! Measures a group on Linux, from `/proc`.

use std::{
    fs,
    time::{Duration, Instant},
};

use nix::{
    time::clock_getcpuclockid,
    unistd::{Pid, getpgid},
};

use crate::group::Group;

/// How often the other processes of the group are counted. Finding them is slow, since every process
/// of the system is asked for its group.
const CENSUS_INTERVAL: Duration = Duration::from_millis(30);

// The places of some fields in a `stat` file, counted from the one after the process's name.
const STATE: usize = 0;
const ENDED_CHILDREN_TICKS: [usize; 2] = [13, 14];

/// What a group has used so far.
pub(crate) struct Meter {
    counted_at: Instant,
    cpu_time: Duration,
    /// What all the processes held at the last two counts.
    memory_of_all: [u64; 2],
}

impl Meter {
    pub fn new(_: &Group) -> Self {
        Self { counted_at: Instant::now(), cpu_time: Duration::ZERO, memory_of_all: [0; 2] }
    }

    /// The CPU time of all its processes. It is exact for the first, until that has been waited for.
    pub fn cpu_time(&mut self, group: &Group) -> Duration {
        self.count_if_due(group);
        self.cpu_time = self.cpu_time.max(cpu_time_of(group.first.id()));
        self.cpu_time
    }

    /// In resident bytes: the peak of its first process, or what all hold now if that is more.
    pub fn memory(&mut self, group: &Group) -> u64 {
        self.count_if_due(group);
        let peak_of_first = size_in(group.first.id(), "status", "VmHWM:").unwrap_or(0);
        // A count is too high if a process starts or ends during it, so two must agree.
        peak_of_first.max(self.memory_of_all[0].min(self.memory_of_all[1]))
    }

    /// Whether no thread of the group is running or ready to run.
    pub fn is_waiting(&self, group: &Group) -> bool {
        let threads = members(group).flat_map(|id| numbers_in(&format!("/proc/{id}/task")));
        !threads.map(stat).any(|fields| fields.get(STATE).is_some_and(|state| state == "R"))
    }

    fn count_if_due(&mut self, group: &Group) {
        if self.counted_at.elapsed() < CENSUS_INTERVAL {
            return;
        }
        // The founder of a confined group is no part of the program.
        let is_of_program = |&id: &u32| id == group.first.id() || id != group.id();
        let members: Vec<_> = members(group).filter(is_of_program).collect();
        self.cpu_time = self.cpu_time.max(members.iter().copied().map(cpu_time_of).sum());
        let memory = match members.len() {
            0 | 1 => 0,
            _ => members.into_iter().map(share_of_memory).sum(),
        };
        self.memory_of_all = [self.memory_of_all[1], memory];
        self.counted_at = Instant::now();
    }
}

fn members(group: &Group) -> impl Iterator<Item = u32> {
    numbers_in("/proc").filter(|&id| getpgid(Some(pid(id))) == Ok(pid(group.id())))
}

/// The processes or threads that a folder of `/proc` lists.
fn numbers_in(folder: &str) -> impl Iterator<Item = u32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn pid(id: u32) -> Pid {
    Pid::from_raw(id.cast_signed())
}

/// The CPU time of a process, and of the children that it has waited for.
fn cpu_time_of(id: u32) -> Duration {
    let fields = stat(id);
    let ticks = ENDED_CHILDREN_TICKS.iter().filter_map(|&at| fields.get(at)?.parse::<u64>().ok());
    let of_children = 1000 * ticks.sum::<u64>() / rustix::param::clock_ticks_per_second();
    let own = clock_getcpuclockid(pid(id)).and_then(|clock| clock.now());
    own.map_or(Duration::ZERO, Duration::from) + Duration::from_millis(of_children)
}

/// The resident memory of a process, with each page divided among the processes that share it. A
/// process may keep that figure to itself, and then every page counts in full.
fn share_of_memory(id: u32) -> u64 {
    size_in(id, "smaps_rollup", "Pss:").or_else(|| size_in(id, "status", "VmRSS:")).unwrap_or(0)
}

/// The fields after the name in the `stat` file of a process or a thread.
fn stat(id: u32) -> Vec<String> {
    let text = read(id, "stat");
    let (_, fields) = text.rsplit_once(')').unwrap_or_default();
    fields.split_whitespace().map(String::from).collect()
}

/// A size that one of a process's files gives in kB, in bytes.
fn size_in(id: u32, file: &str, label: &str) -> Option<u64> {
    let text = read(id, file);
    let value = text.lines().find_map(|line| line.strip_prefix(label))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// One of a process's files, or nothing if it has ended.
fn read(id: u32, file: &str) -> String {
    // A process chooses its own name, which need not be UTF-8.
    String::from_utf8_lossy(&fs::read(format!("/proc/{id}/{file}")).unwrap_or_default()).into()
}

//! Confines a program on Linux. Landlock says which files it may touch, and the filter in `calls.rs`
//! refuses the system calls that reach past Landlock. Together they need only Linux 5.13.

mod calls;
#[cfg(test)]
mod tests;

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::{
    process::{DumpableBehavior, set_dumpable_behavior},
    thread::{CapabilitySet, capabilities, set_capabilities},
};

use crate::{group::Group, writing::Writing};

/// The newest Landlock that is used where the kernel has it.
const NEWEST: ABI = ABI::V10;
const SHELL: &str = "/bin/sh";
/// The unit in which the shell's `ulimit` counts a file's size, in bytes.
const BLOCK: u64 = 512;

/// What a program may do. It is made once, and binds any number of processes, each of which may
/// write in a folder of its own.
pub struct Confinement {
    readable: Vec<PathBuf>,
    /// The newest Landlock to use. Tests lower it, to stand in for an old kernel.
    abi: ABI,
    writing: Writing,
}

impl Confinement {
    /// Whether this system can confine a program.
    pub fn is_available() -> bool {
        let can_filter = || on_own_thread(|| calls::refuse(0, false)).is_ok();
        forbid_all(NEWEST).is_ok() && can_filter() && Path::new(SHELL).exists()
    }

    /// Allows reading in `readable`, except for the `hidden` paths there. A readable path within a
    /// hidden one stays readable, and paths that do not exist are left out.
    pub fn new(readable: &[PathBuf], hidden: &[PathBuf], writing: Writing) -> io::Result<Self> {
        let real =
            |paths: &[PathBuf]| -> Vec<_> { paths.iter().flat_map(fs::canonicalize).collect() };
        let (hidden, mut shown) = (real(hidden), Vec::new());
        real(readable).into_iter().for_each(|path| show(path, &hidden, &mut shown));
        // Each path costs time at every start, so those within another are dropped.
        shown.sort();
        shown.dedup_by(|path, earlier| path.starts_with(earlier));
        // The thread that starts a program shares its confinement for a moment. Without this, the
        // program could read this process's memory and environment through that thread.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        Ok(Self { readable: shown, abi: NEWEST, writing })
    }

    /// A command for a program that is to be started under this confinement. Only a process itself
    /// can limit its files in time, so a shell does that and then becomes the program. The words are
    /// the shell's arguments, and it does not interpret them.
    pub fn command(&self, words: &[OsString]) -> Command {
        let blocks = self.writing.largest_file / BLOCK;
        let script = format!(r#"ulimit -c 0; ulimit -f {blocks} 2>/dev/null; exec "$@""#);
        let mut command = Command::new(SHELL);
        command.args(["-c", &script, "omok"]).args(words);
        command
    }

    /// Starts a command under the confinement, with every right in `folder`.
    ///
    /// A confined process may not found a process group, or it could leave the one in which it is
    /// stopped. That holds for the first process too, so a shell that does nothing founds the group.
    pub(crate) fn start(&self, command: Command, folder: &Path) -> io::Result<Group> {
        let mut founder = Command::new(SHELL);
        founder.args(["-c", ""]).env_clear();
        let mut founder = Group::start(founder)?;
        founder.kill();
        let files = self.file_rules(folder).map_err(io::Error::other)?;
        on_own_thread(|| {
            files.restrict_self().map_err(io::Error::other)?;
            drop_privileges()?;
            calls::refuse(founder.id(), self.holds_signals())?;
            if self.writing.feigns_modes {
                calls::feign_modes()?;
            }
            Group::start_in(founder, command)
        })
    }

    fn file_rules(&self, folder: &Path) -> Result<RulesetCreated, RulesetError> {
        let writing = AccessFs::from_all(self.abi);
        forbid_all(self.abi)?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(self.abi)))
    }

    /// Whether Landlock keeps signals from leaving the confinement, as it does from Linux 6.12.
    fn holds_signals(&self) -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.scope(Scope::from_all(self.abi)).is_ok()
    }
}

/// Each restriction binds a thread and whatever that starts. So `work` gets a thread of its own, and
/// the rest of this program keeps its rights.
fn on_own_thread<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let ended = thread::Builder::new().spawn_scoped(scope, work)?.join();
        ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Takes root's privileges from this thread, such as that of raising a limit. The one that passes
/// over a file's mode stays, since root's toolchain may be another user's and Landlock binds it anyway.
fn drop_privileges() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    sets.effective &= CapabilitySet::DAC_OVERRIDE;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    sets.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, sets)?)
}

fn forbid_all(abi: ABI) -> Result<RulesetCreated, RulesetError> {
    let mut rules = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(abi))?;
    if !Scope::from_all(abi).is_empty() {
        rules = rules.scope(Scope::from_all(abi))?;
    }
    rules.create()
}

/// Adds `path` to `shown`, leaving out what is `hidden`. Landlock can only allow, so a folder with
/// something hidden in it is replaced by its other entries.
fn show(path: PathBuf, hidden: &[PathBuf], shown: &mut Vec<PathBuf>) {
    if !hidden.iter().any(|it| it.starts_with(&path)) {
        shown.push(path);
    } else if !hidden.contains(&path) {
        // Symbolic links are left out, since a rule on one would hold for its target, which may be
        // hidden.
        let entries = fs::read_dir(path).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| entry.file_type().is_ok_and(|it| !it.is_symlink()));
        entries.for_each(|entry| show(entry.path(), hidden, shown));
    }
}

//! Keeps a program from harming anything, by Linux's Landlock.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

/// The oldest Landlock that will do: that of Linux 6.7, the first that can forbid TCP.
const OLDEST: ABI = ABI::V4;
/// The newest Landlock that is used where the kernel has it. Its further rules forbid UDP, and
/// signals and Unix sockets to other processes.
const NEWEST: ABI = ABI::V10;

/// What a program may read and write. It may not use the network.
pub struct Confinement(RulesetCreated);

impl Confinement {
    /// Whether this system can confine a program.
    pub fn is_available() -> bool {
        forbid_all().is_ok()
    }

    /// Allows everything in `folder`, and reading in `readable` except for the `hidden` paths
    /// there. Paths that do not exist are left out.
    pub fn new(folder: &Path, readable: &[PathBuf], hidden: &[PathBuf]) -> io::Result<Self> {
        let real =
            |paths: &[PathBuf]| -> Vec<_> { paths.iter().flat_map(fs::canonicalize).collect() };
        let (hidden, mut shown) = (real(hidden), Vec::new());
        real(readable).into_iter().for_each(|path| show(path, &hidden, &mut shown));
        let writable =
            path_beneath_rules([folder, Path::new("/dev/null")], AccessFs::from_all(NEWEST));
        let readable = path_beneath_rules(shown, AccessFs::from_read(NEWEST));
        let rules = forbid_all().and_then(|rules| rules.add_rules(writable)?.add_rules(readable));
        rules.map(Self).map_err(io::Error::other)
    }

    /// Calls `start` under the confinement. Landlock binds a thread and whatever that starts, so
    /// `start` gets a thread of its own, and the rest of this program keeps its rights.
    pub(crate) fn within<T: Send>(
        &self,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let rules = self.0.try_clone()?;
        let confined = || rules.restrict_self().map_err(io::Error::other).and_then(|_| start());
        thread::scope(|scope| {
            let ended = thread::Builder::new().spawn_scoped(scope, confined)?.join();
            ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

fn forbid_all() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST))?
        .handle_access(AccessNet::from_all(OLDEST))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()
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

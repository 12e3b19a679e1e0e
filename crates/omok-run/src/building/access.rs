//! What a confined program gets to see: the system, its own toolchain, and the few variables that a
//! toolchain needs to find itself.

use std::{
    env,
    ffi::OsString,
    fs, iter,
    path::{Path, PathBuf},
};

const SYSTEM: &str = "/bin /sbin /usr /lib /lib32 /lib64 /etc /opt /nix /gnu /snap /proc /sys \
    /dev/zero /dev/random /dev/urandom /home/linuxbrew";
/// Where version managers keep toolchains and their settings, and Python its user's packages.
const IN_HOME: &str = ".rustup:.pyenv:.python-version:.asdf:.tool-versions:.nvm:.volta:.sdkman:.jenv:\
    .jdks:.local/lib:.local/share/uv/python:.local/share/mise:.config/mise";
/// The variables that name other places where toolchains may be. Those places are readable.
const PLACE_VARIABLES: &str = "PATH LD_LIBRARY_PATH CPATH LIBRARY_PATH RUSTUP_HOME PYENV_ROOT \
    PYTHONPATH NODE_PATH JAVA_HOME GOROOT DOTNET_ROOT CONDA_PREFIX";
/// The variables by which a version manager finds its settings and chooses a toolchain.
const OTHER_VARIABLES: &str = "HOME PYENV_VERSION RUSTUP_TOOLCHAIN";
/// The parts of an installation. The folder above a tool's `bin` may hold private files as well, as
/// `~/.cargo` and `~/.local` do, so only these are readable there.
const PARTS: &str = "bin:lib:lib32:lib64:libexec:include:conf:pyvenv.cfg:etc/mono:\
    x86_64-conda-linux-gnu:aarch64-conda-linux-gnu";
/// Installations that are readable as a whole, since they hold nothing else. Each is known by a path
/// in it: those of a JDK, Kotlin, Go, .NET and a version manager.
const MARKS: &str = "lib/jrt-fs.jar:jre/lib:lib/kotlin-compiler.jar:pkg/tool:host/fxr:shims";
/// How many symbolic links are followed in a row, so that a loop of them ends.
const MOST_LINKS: usize = 8;

/// The environment of a confined process: those of the user's variables that it needs, and a locale
/// that is the same everywhere.
pub(super) fn environment() -> Vec<(OsString, OsString)> {
    let names = PLACE_VARIABLES.split(' ').chain(OTHER_VARIABLES.split(' '));
    let kept = names.filter_map(|name| Some((name.into(), env::var_os(name)?)));
    kept.chain([("LANG".into(), "C.UTF-8".into())]).collect()
}

/// What these tools may need to read.
pub(super) fn readable(tools: &[PathBuf]) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let mut places: Vec<_> = SYSTEM.split(' ').map(PathBuf::from).collect();
    places.extend(IN_HOME.split(':').map(|name| home.join(name)));
    for value in PLACE_VARIABLES.split(' ').filter_map(env::var_os) {
        places.extend(env::split_paths(&value));
    }
    for tool in tools.iter().flat_map(|tool| with_targets(tool)) {
        let installations = [installation(&tool), base_of_venv(&tool)];
        places.extend(installations.into_iter().flatten().flat_map(parts));
        places.push(tool);
    }
    places.retain(|place| place.is_absolute() && place.parent().is_some());
    places
}

/// What stays hidden even within a readable folder: the `private` paths, the folders that they lie in,
/// and the current, home and temporary folders. The system's own folders are never hidden.
pub(super) fn hidden(private: &[PathBuf]) -> Vec<PathBuf> {
    let real = private.iter().flat_map(fs::canonicalize);
    let with_folder = real.flat_map(|path| [path.with_file_name(""), path]);
    let usual = [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
    let mut hidden: Vec<_> = with_folder.chain(usual.into_iter().flatten()).collect();
    hidden.retain(|path| !SYSTEM.split(' ').any(|system| Path::new(system).starts_with(path)));
    hidden.sort();
    hidden.dedup();
    hidden
}

/// A path, and each one that its links lead to.
fn with_targets(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), target).take(MOST_LINKS)
}

/// The folder that a tool came in, which is above its `bin`.
fn installation(tool: &Path) -> Option<PathBuf> {
    let folder = tool.parent()?.canonicalize().ok()?;
    let is_inner = folder.ends_with("bin") || folder.ends_with("shims");
    if is_inner { folder.parent().map(Path::to_owned) } else { Some(folder) }
}

/// The installation of the Python that a virtual environment's was copied from.
fn base_of_venv(tool: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(installation(tool)?.join("pyvenv.cfg")).ok()?;
    let home = settings.lines().find_map(|line| line.strip_prefix("home = "))?;
    installation(&Path::new(home).join("python"))
}

fn parts(installation: PathBuf) -> Vec<PathBuf> {
    let mut parts: Vec<_> = PARTS.split(':').map(|part| installation.join(part)).collect();
    // A toolchain may have been unpacked straight into `~/.local`.
    let is_its_own = !installation.ends_with(".local");
    if is_its_own && MARKS.split(':').any(|mark| installation.join(mark).exists()) {
        parts.push(installation);
    }
    parts
}

//! What a confined program may read: the system and its own toolchain. Its compiler may also read the
//! headers beside its source.

use std::{
    env, fs, iter,
    path::{Path, PathBuf},
};

const SYSTEM: &str = "/bin /sbin /usr /lib /lib32 /lib64 /etc /opt /nix /gnu /snap /proc /sys \
    /dev/zero /dev/random /dev/urandom /home/linuxbrew";
/// Where version managers keep toolchains and their settings, and Python its user's packages.
const IN_HOME: &str = ".rustup:.pyenv:.python-version:.asdf:.tool-versions:.nvm:.volta:.sdkman:.jenv:\
    .jdks:.local/lib:.local/share/uv:.local/share/mise:.config/mise";
/// The environment variables that name other places where toolchains may be.
const VARIABLES: &str = "PATH LD_LIBRARY_PATH CPATH LIBRARY_PATH RUSTUP_HOME PYENV_ROOT PYTHONPATH \
    NODE_PATH JAVA_HOME GOROOT DOTNET_ROOT CONDA_PREFIX";
/// How many symbolic links are followed in a row, so that a loop of them ends.
const MOST_LINKS: usize = 8;

/// What these tools may need to read.
pub(super) fn for_tools(tools: &[PathBuf]) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let mut places: Vec<_> = SYSTEM.split(' ').map(PathBuf::from).collect();
    places.extend(IN_HOME.split(':').map(|name| home.join(name)));
    for value in VARIABLES.split(' ').filter_map(env::var_os) {
        places.extend(env::split_paths(&value));
    }
    for tool in tools.iter().flat_map(|tool| with_targets(tool)) {
        places.extend(installation(&tool));
        places.extend(base_of_venv(&tool).and_then(|python| installation(&python)));
        places.push(tool);
    }
    places.retain(|place| place.is_absolute() && place.parent().is_some());
    places
}

/// Folders that are never made readable as a whole. Otherwise a tool in `~/bin` would expose all of
/// the home folder as its installation.
pub(super) fn private_folders() -> impl Iterator<Item = PathBuf> {
    env::home_dir().into_iter().chain([env::temp_dir()])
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

/// The Python that a virtual environment's was copied from.
fn base_of_venv(tool: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(installation(tool)?.join("pyvenv.cfg")).ok()?;
    let home = settings.lines().find_map(|line| line.strip_prefix("home = "))?;
    Some(Path::new(home).join("python"))
}

/// The paths to hide so that a source in the folder `own` cannot read the other submissions. A
/// submission that has a folder to itself is hidden with that folder.
pub(super) fn hidden(others: &[PathBuf], own: &Path) -> Vec<PathBuf> {
    let own = own.canonicalize().unwrap_or_default();
    let hide = |file: PathBuf| match file.parent() {
        Some(folder) if !own.starts_with(folder) => folder.to_owned(),
        _ => file,
    };
    others.iter().flat_map(fs::canonicalize).map(hide).collect()
}

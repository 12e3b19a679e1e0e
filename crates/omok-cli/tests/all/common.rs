//! Runs the real binary.

use std::{
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Child, Command},
};

use tempfile::TempDir;

use crate::skipping;

pub const SAMPLE: &str = include_str!("../../../../examples/sample.txt");

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert!(self.code == 2 && self.err.contains(message), "{} {}", self.code, self.err);
    }
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_omok"));
    command.args(args).env_remove("LANGUAGE").env_remove("OMOK_LANG").env("LC_ALL", "C.UTF-8");
    // A faulty program crashes on hundreds of boards, and each backtrace is slow to print.
    command.env_remove("RUST_BACKTRACE");
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = command.stdin(stdin).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

pub fn omok(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(args), input)
}

pub fn omok_in(folder: impl AsRef<Path>, args: &[&str]) -> Ran {
    run(command(args).current_dir(folder.as_ref()), "")
}

/// A temporary folder with these files. In each text, `HERE` stands for the folder.
pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("HERE", &folder.path().to_string_lossy())).unwrap();
    }
    folder
}

pub fn verdicts(folder: impl AsRef<Path>, args: &[&str]) -> Vec<String> {
    let rows = omok_in(folder, &[&["check", "--json"], args].concat()).json();
    rows.iter().map(|row| row["verdict"].as_str().unwrap().into()).collect()
}

/// The engine of `tests/programs`, which `cargo test` builds as an example.
pub fn engine_program() -> PathBuf {
    let program = Path::new(env!("CARGO_BIN_EXE_omok")).with_file_name("examples").join("engine");
    let program = program.with_extension(std::env::consts::EXE_EXTENSION);
    assert!(program.is_file(), "build it first: cargo build --example engine");
    program
}

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// `None`, and a note, if a tool does not run.
pub fn installed(tool: &str) -> Option<()> {
    let version = Command::new(tool).arg("--version").stdin(std::process::Stdio::piped()).output();
    skipping::unless_missing(version.ok().filter(|ran| ran.status.success()).map(drop), tool)
}

/// Sends a signal, by its number. It is for Unix.
pub fn send(signal: i32, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

//! One run of one compiler, in a temporary folder of its own.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use omok::{say, words::Sentence};
use omok_check::{End, Result};
use omok_process::{Confinement, Writing};

use super::access;
use crate::{
    compiled::Compiled, folder::Folder, process::Launcher, source::Source, toolchains::Toolchain,
};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const BUILD_MEMORY: u64 = 4 << 30;
/// Some linkers give up if they cannot mark their output as a program.
const FOR_BUILD: Writing = Writing { largest_file: 512 << 20, feigns_modes: true };
const FOR_RUN: Writing = Writing { largest_file: 16 << 20, feigns_modes: false };

/// A toolchain whose compiler has been found, and how to use it.
#[derive(Clone)]
pub(crate) struct Compiler {
    pub toolchain: &'static Toolchain,
    pub path: PathBuf,
    pub flags: Vec<String>,
    /// The memory limit of the programs that it makes, in bytes.
    pub memory_limit: u64,
    /// The paths that neither the compiler nor its programs may read. `None` if they are not
    /// confined.
    pub hidden: Option<Vec<PathBuf>>,
}

impl Compiler {
    pub fn with_flags<'a>(&self, flags: impl IntoIterator<Item = &'a str>) -> Self {
        let flags = self.flags.iter().cloned().chain(flags.into_iter().map(String::from)).collect();
        Self { flags, ..self.clone() }
    }

    /// The same compiler, without a version manager's script in front of it. Such a script, as pyenv
    /// keeps in its folder `shims`, takes longer than Python itself at every start.
    pub fn past_shim(self, source: &Source) -> Result<Self> {
        let is_shim = self.path.parent().is_some_and(|folder| folder.ends_with("shims"));
        let (true, Some(line)) = (is_shim, self.toolchain.own_path) else { return Ok(self) };
        let folder = Folder::new()?;
        let words = self.words(line, source, &folder);
        let launcher = self.launcher(&words[0], &folder, FOR_BUILD)?;
        let said = launcher.run(&folder, &words, Stdio::null(), BUILD_LIMIT)?.stdout;
        let path = PathBuf::from(said.trim_end());
        Ok(if path.is_file() { Self { path, ..self } } else { self })
    }

    /// Compiles a source. The inner error is the compiler's message if it refuses the source.
    pub fn compile(&self, source: &Source) -> Result<std::result::Result<Compiled, Sentence>> {
        let (folder, toolchain) = (Folder::new()?, self.toolchain);
        for header in &source.included {
            // If a header cannot be put where the source wants it, the compiler says so.
            let _ = folder.create(&header.path, &header.contents);
        }
        folder.create(source.file_name(), source.contents())?;
        for (name, contents) in toolchain.files {
            folder.create(name, contents.as_bytes())?;
        }
        let words = |line| self.words(line, source, &folder);
        let (mut build, run) = (words(toolchain.build), words(toolchain.run));
        build.extend(self.flags.iter().filter_map(|it| toolchain.spell(it)).map(OsString::from));
        let launcher = |memory_limit, writing| -> Result<_> {
            let mut launcher = self.launcher(&run[0], &folder, writing)?;
            let variables = toolchain.environment.iter();
            let filled = variables.map(|&(name, it)| (name.into(), self.fill(it, source, &folder)));
            launcher.environment.extend(filled);
            Ok(Launcher { memory_limit: Some(memory_limit), ..launcher })
        };
        let built =
            launcher(BUILD_MEMORY, FOR_BUILD)?.run(&folder, &build, Stdio::null(), BUILD_LIMIT)?;
        Ok(match built.end {
            End::Exited(0) => {
                make_executable(&binary(&folder));
                Ok(Compiled {
                    launcher: launcher(self.memory_limit, FOR_RUN)?,
                    driver: toolchain.driver.map(words),
                    whereabouts: toolchain.whereabouts.map(words),
                    words: run,
                    files_of_run: self.files_of_run(source),
                    folder,
                })
            }
            End::OutOfTime | End::OutOfMemory(_) => Err(say!(
                "the build was stopped at its limit of two minutes or 4 GB",
                "컴파일이 한도인 2분이나 4 GB를 넘겨 중단했습니다"
            )),
            _ => Err(Sentence::new(|_| {
                source.in_own_name(&(built.stdout.clone() + &built.stderr), folder.working())
            })),
        })
    }

    fn words(&self, line: &str, source: &Source, folder: &Folder) -> Vec<OsString> {
        line.split_whitespace().map(|word| self.fill(word, source, folder)).collect()
    }

    /// Puts the real thing for a placeholder in a word of a command.
    fn fill(&self, word: &str, source: &Source, folder: &Folder) -> OsString {
        match word {
            "{compiler}" => self.path.clone().into(),
            "{source}" => source.file_name().into(),
            "{binary}" => binary(folder).into(),
            "{main}" => source.main_class().into(),
            _ => match word.strip_prefix("{folder}") {
                Some(file) => folder.working().join(file.trim_start_matches('/')).into(),
                None => word.into(),
            },
        }
    }

    /// Starts processes that, if they are confined, read only the build's folder, the system, this
    /// compiler and the `runtime` that runs its programs.
    fn launcher(&self, runtime: &OsString, folder: &Folder, writing: Writing) -> Result<Launcher> {
        let Some(hidden) = &self.hidden else { return Ok(Launcher::default()) };
        let tools: Vec<_> = [self.path.clone()].into_iter().chain(which::which(runtime)).collect();
        let mut readable = access::readable(&tools);
        readable.push(folder.root().into());
        Ok(Launcher {
            environment: access::environment(),
            confinement: Some(Confinement::new(&readable, hidden, writing)?),
            ..Launcher::default()
        })
    }

    fn files_of_run(&self, source: &Source) -> Vec<(String, Vec<u8>)> {
        let mut files = Vec::new();
        if self.toolchain.runs_source() {
            files.push((source.file_name(), source.contents().into()));
        }
        if self.hidden.is_some() {
            files.extend(
                self.toolchain.stand_ins.iter().map(|&(name, it)| (name.into(), it.into())),
            );
        }
        files
    }

    /// Tests the toolchain with a program that is known to be right. Returns what went wrong, if
    /// anything.
    pub fn fault(&self, source: &Source) -> Result<Option<Sentence>> {
        let said = match self.compile(&source.sound_twin())? {
            Ok(mut compiled) => {
                compiled.launcher.memory_limit = Some(BUILD_MEMORY);
                let folder = compiled.folder_for_run()?;
                let run =
                    compiled.launcher.run(&folder, &compiled.words, Stdio::null(), BUILD_LIMIT)?;
                if run.end == End::Exited(0) && run.tokens() == ["0"] {
                    return Ok(None);
                }
                run.stdout + &run.stderr
            }
            Err(messages) => messages.to_string(),
        };
        let tool = [self.path.to_string_lossy().into_owned()]
            .into_iter()
            .chain(self.flags.clone())
            .collect::<Vec<_>>()
            .join(" ");
        let said = said.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        Ok(Some(Sentence::new(|language| {
            let fault = say!(
                language,
                "{tool} does not work here, even for a program that only prints 0: {said}",
                "{tool} 명령이 이 컴퓨터에서 동작하지 않습니다. 0만 출력하는 프로그램도 실패합니다: {said}",
            );
            match self.hidden.is_some() {
                true => say!(
                    language,
                    "{fault}; it may need files or variables that confinement hides, and --unconfined lifts that",
                    "{fault}. 격리로 가려진 파일이나 환경 변수가 필요한 것일 수 있습니다. --unconfined로 격리를 풉니다"
                ),
                false => fault,
            }
        })))
    }
}

fn binary(folder: &Folder) -> PathBuf {
    folder.working().join("main").with_extension(env::consts::EXE_EXTENSION)
}

/// A confined linker cannot change a mode, so that is done here. Not every toolchain makes this
/// file, and so a failure is ignored.
#[cfg(unix)]
fn make_executable(binary: &Path) {
    let _ = std::fs::set_permissions(binary, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

#[cfg(not(unix))]
fn make_executable(_: &Path) {}

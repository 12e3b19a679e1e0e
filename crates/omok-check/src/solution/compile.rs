//! One run of one compiler, in a temporary folder of its own.

use std::{env, ffi::OsString, fs, path::PathBuf, process::Stdio, time::Duration};

use omok::{say, words::Sentence};
use omok_process::{Confinement, Limits};
use tempfile::TempDir;

use super::{
    access,
    process::{End, Surroundings},
    source::Source,
    temporary,
    toolchains::Toolchain,
    warm,
};
use crate::error::Result;

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const BUILD_MEMORY: u64 = 4 << 30;

/// A toolchain whose compiler has been found, and how to use it.
#[derive(Clone)]
pub(super) struct Compiler {
    pub toolchain: &'static Toolchain,
    pub path: PathBuf,
    pub flags: Vec<String>,
    /// The memory limit of the programs that it makes, in bytes.
    pub memory_limit: u64,
    /// The paths that neither the compiler nor its programs may read. `None` if they are not
    /// confined.
    pub hidden: Option<Vec<PathBuf>>,
}

/// What a compiler made, and how that is run.
pub(super) struct Compiled {
    /// The folder in which the program runs. It may write nowhere else.
    pub folder: TempDir,
    pub words: Vec<OsString>,
    /// The command that starts a driver for warm runs, if the language has one. See `warm.rs`.
    pub driver: Option<Vec<OsString>>,
    pub memory_limit: u64,
    environment: Vec<(OsString, OsString)>,
    confinement: Option<Confinement>,
}

impl Compiled {
    pub fn surroundings(&self) -> Surroundings<'_> {
        let limits =
            Limits { memory: Some(self.memory_limit), confinement: self.confinement.as_ref() };
        Surroundings { folder: Some(self.folder.path()), environment: &self.environment, limits }
    }
}

impl Compiler {
    pub fn with_flags<'a>(&self, flags: impl IntoIterator<Item = &'a str>) -> Self {
        let flags = self.flags.iter().cloned().chain(flags.into_iter().map(String::from)).collect();
        Self { flags, ..self.clone() }
    }

    /// Compiles a source. The inner error is the compiler's message if it refuses the source.
    pub fn compile(&self, source: &Source) -> Result<std::result::Result<Compiled, Sentence>> {
        let (folder, toolchain) = (temporary::folder_in(&env::temp_dir())?, self.toolchain);
        let (root, name) = (folder.path().to_owned(), source.file_name());
        fs::write(root.join(&name), source.contents())?;
        for (file, contents) in toolchain.files {
            fs::create_dir_all(root.join(file).with_file_name(""))?;
            fs::write(root.join(file), contents)?;
        }
        let fill = |word: &str| -> OsString {
            match word {
                "{compiler}" => self.path.clone().into(),
                "{binary}" => root.join("main").with_extension(env::consts::EXE_EXTENSION).into(),
                "{home}" => source.folder.clone().into(),
                "{marker}" => warm::MARKER.into(),
                "{main}" => source.main_class().into(),
                _ => match word.replace("{source}", &name).strip_prefix("{folder}") {
                    Some(file) => root.join(file.trim_start_matches('/')).into(),
                    None => word.replace("{source}", &name).into(),
                },
            }
        };
        let words = |line: &str| line.split_whitespace().map(fill).collect::<Vec<_>>();
        let (mut build, run) = (words(toolchain.build), words(toolchain.run));
        build.extend(self.flags.iter().filter_map(|it| toolchain.spell(it)).map(OsString::from));

        let tools: Vec<_> = [self.path.clone()].into_iter().chain(which::which(&run[0])).collect();
        let confine = |headers: Option<&PathBuf>| {
            let Some(others) = &self.hidden else { return Ok(None) };
            let private = access::private_folders().filter(|folder| Some(folder) != headers);
            let hidden: Vec<_> = others.iter().cloned().chain(private).collect();
            let mut readable = access::for_tools(&tools);
            readable.extend(headers.cloned());
            Confinement::new(&root, &readable, &hidden).map(Some)
        };
        let compiled = Compiled {
            folder,
            words: run,
            driver: toolchain.driver.map(words),
            memory_limit: self.memory_limit,
            environment: toolchain.environment.iter().map(|it| (it.0.into(), fill(it.1))).collect(),
            confinement: confine(None)?,
        };
        let confinement = confine(toolchain.build.contains("{home}").then_some(&source.folder))?;
        let limits = Limits { memory: Some(BUILD_MEMORY), confinement: confinement.as_ref() };
        let around = Surroundings { limits, ..compiled.surroundings() };
        let built = around.run(&build, Stdio::null(), BUILD_LIMIT)?;
        Ok(match built.end {
            End::Exited(0) => Ok(compiled),
            End::OutOfTime | End::OutOfMemory(_) => Err(say!(
                "the build was stopped at its limit of two minutes or 4 GB",
                "컴파일이 한도인 2분이나 4 GB를 넘겨 중단했습니다"
            )),
            _ => Err(Sentence::new(|_| {
                source.in_own_name(&(built.stdout.clone() + &built.stderr), &root)
            })),
        })
    }

    /// Tests the toolchain with a program that is known to be right. Returns what went wrong, if
    /// anything.
    pub fn fault(&self, source: &Source) -> Result<Option<Sentence>> {
        let said = match self.compile(&source.sound_twin())? {
            Ok(mut compiled) => {
                compiled.memory_limit = BUILD_MEMORY;
                let run =
                    compiled.surroundings().run(&compiled.words, Stdio::null(), BUILD_LIMIT)?;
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
        let is_refused = said.to_lowercase().contains("denied");
        let said = said.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        Ok(Some(Sentence::new(|language| {
            let fault = say!(
                language,
                "{tool} does not work here, even for a program that only prints 0: {said}",
                "{tool} 명령이 이 컴퓨터에서 동작하지 않습니다. 0만 출력하는 프로그램도 실패합니다: {said}",
            );
            match self.hidden.is_some() && is_refused {
                true => say!(
                    language,
                    "{fault}; it may need files that confinement hides, and --unconfined lifts that",
                    "{fault}. 격리로 가려진 파일이 필요한 것일 수 있습니다. --unconfined로 격리를 풉니다"
                ),
                false => fault,
            }
        })))
    }
}

//! Builds a source with the first toolchain that works, under the newest standard that takes it.

mod access;
pub(crate) mod compile;
mod hints;

use std::path::PathBuf;

use omok::{say, words::Sentence};
use omok_check::{Result, pattern};
use omok_process::Confinement;

use crate::{program::Program, sanitizer, source::Source, toolchains::Language};
use compile::Compiler;

/// How to build a source, and to run it.
#[derive(Clone, Default)]
pub struct BuildOptions {
    /// Whether to build C and C++ with the sanitizers, so that a read outside an array is a crash.
    pub sanitize: bool,
    /// The only standard to try for C and C++, such as `c++14` or `14`.
    pub standard: Option<String>,
    /// A memory limit in bytes, in place of the language's own.
    pub memory_limit: Option<u64>,
    /// Whether to run with all the user's rights, even where the program could be confined.
    pub is_unconfined: bool,
    /// Files and folders that it must not read even if they lie among the system's: the class, and
    /// the reports on it.
    pub private: Vec<PathBuf>,
}

impl BuildOptions {
    /// Whether a source will be confined.
    pub fn is_confined(&self) -> bool {
        !self.is_unconfined && Confinement::is_available()
    }
}

/// What came of a build.
pub enum Built {
    /// It compiled.
    Program(Box<Program>),
    /// It did not compile.
    Rejected {
        /// What the compiler said.
        message: Sentence,
        /// What may cure it.
        hints: Vec<Sentence>,
    },
}

/// Builds a source in any of the languages.
///
/// # Errors
/// If the toolchain is missing or broken.
pub fn build(mut source: Source, options: &BuildOptions) -> Result<Built> {
    let standards = standards(source.language, options)?;
    let mut broken = None;
    for plain in compilers(&source, options) {
        if let Some(message) = source.python_encoding_fault() {
            return Ok(Built::Rejected { message, hints: Vec::new() });
        }
        let plain = plain.past_shim(&source)?;
        let compiler = plain.with_flags(sanitizer::FATAL.into_iter().filter(|_| options.sanitize));
        if options.sanitize && compiler.fault(&source)?.is_some() && plain.fault(&source)?.is_none()
        {
            broken = broken.or(Some(no_sanitizers(&compiler, &source)?));
            continue;
        }
        let mut rejections = Vec::new();
        for flag in &standards {
            if let Some(flag) = flag.as_ref().filter(|flag| plain.toolchain.spell(flag).is_none()) {
                let name = plain.path.display();
                let unknown = say!(
                    "{name} has nothing like {flag}",
                    "{name}에는 {flag}에 해당하는 옵션이 없습니다"
                );
                broken = broken.or(options.standard.as_ref().map(|_| unknown));
                continue;
            }
            let compiler = compiler.with_flags(flag.as_deref());
            let mut compiled = compiler.compile(&source)?;
            if let Some(class) = compiled.as_ref().err().and_then(public_class) {
                source.public_class = Some(class);
                compiled = compiler.compile(&source)?;
            }
            match compiled {
                Ok(compiled) => {
                    return Ok(Built::Program(Box::new(Program::built(
                        source, compiler, compiled,
                    ))));
                }
                Err(message) => rejections.push((compiler, message)),
            }
        }
        // The compiler's refusal counts only if it can build a right program under that standard.
        // An old compiler does not know the newest standards, and a broken one knows none.
        for (compiler, message) in rejections {
            match compiler.fault(&source)? {
                None => {
                    let hints = hints::for_rejection(&source, &message);
                    return Ok(Built::Rejected { message, hints });
                }
                fault => broken = broken.or(fault),
            }
        }
    }
    Err(broken.unwrap_or_else(|| missing(source.language)).into())
}

fn compilers(source: &Source, options: &BuildOptions) -> Vec<Compiler> {
    let hidden = options.is_confined().then(|| access::hidden(&options.private));
    let usual_limit =
        source.language.memory_limit * if options.sanitize { sanitizer::LARGER } else { 1 };
    let memory_limit = options.memory_limit.unwrap_or(usual_limit);
    let mut compilers = Vec::new();
    for toolchain in source.language.toolchains {
        let paths = toolchain.compilers.iter().flat_map(which::which_all).flatten();
        let found = |path| Compiler {
            toolchain,
            path,
            flags: Vec::new(),
            memory_limit,
            hidden: hidden.clone(),
        };
        compilers.extend(paths.map(found));
    }
    compilers
}

/// Explains the failure if the compiler can build a right program only without the sanitizers.
fn no_sanitizers(compiler: &Compiler, source: &Source) -> Result<Sentence> {
    let name = compiler.path.display();
    Ok(match compiler.compile(&source.sound_twin())? {
        Ok(_) => say!(
            "the sanitizers of {name} cannot start here, as when ulimit -v limits their address space; lift that, or leave out --sanitize",
            "{name}의 새니타이저를 시작할 수 없습니다. ulimit -v로 주소 공간이 제한되어 있다면 그것을 풀거나 --sanitize를 빼세요",
        ),
        Err(_) => say!(
            "{name} has no sanitizers (MinGW never has), so leave out --sanitize",
            "{name}에는 새니타이저가 없습니다(MinGW에는 원래 없습니다). --sanitize를 빼세요",
        ),
    })
}

/// The class after which `javac` wants the file to be named.
fn public_class(message: &Sentence) -> Option<String> {
    const PUBLIC_SIGNS: [&str; 1] =
        [r"is public, should be declared in a file named ([^\s/\\:.]+)\.java"];
    Some(pattern(PUBLIC_SIGNS[0]).captures(&message.to_string())?[1].into())
}

/// The `-std=` flags to try, or one `None` for a language that has no standards.
fn standards(language: &Language, options: &BuildOptions) -> Result<Vec<Option<String>>> {
    let flag = |standard: &str| Some(format!("-std={standard}"));
    match (&options.standard, language.standards) {
        (None, []) if !options.sanitize => Ok(vec![None]),
        (_, []) => Err(say!(
            "--sanitize and --std are for C and C++ sources",
            "--sanitize와 --std는 C와 C++ 소스에만 쓸 수 있습니다"
        )
        .into()),
        (None, standards) => Ok(standards.iter().copied().map(flag).collect()),
        (Some(year), _) if year.starts_with(|c: char| c.is_ascii_digit()) => {
            Ok(vec![flag(&format!("gnu{}{year}", &language.name[1..]))])
        }
        (Some(name), _) if name.contains("++") == language.name.contains("++") => {
            Ok(vec![flag(&name.to_lowercase())])
        }
        (Some(name), _) => {
            let language = language.name.to_uppercase();
            Err(say!(
                "{name} is no standard of {language}",
                "{name}: {language} 언어의 표준이 아닙니다"
            )
            .into())
        }
    }
}

fn missing(language: &Language) -> Sentence {
    let names: Vec<_> =
        language.toolchains.iter().flat_map(|toolchain| toolchain.compilers).copied().collect();
    Sentence::new(|language| {
        let names = names.join(&say!(language, " or ", " 또는 "));
        say!(
            language,
            "{names} is not installed, or not on the PATH",
            "{names} 명령이 설치되어 있지 않거나 PATH에 없습니다"
        )
    })
}

//! Builds a source file in a temporary folder, under a plain name that every compiler takes.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Read},
    path::{self, Path},
    process::Stdio,
    time::Duration,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use regex_lite::Regex;

use crate::{Program, program::command, run::run};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const SANITIZERS: [&str; 4] =
    ["-g", "-fsanitize=address,bounds", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

/// What came of a build.
pub enum Built {
    /// It compiled.
    Program(Program),
    /// It did not, and the compiler said this.
    Rejected(String),
}

macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

/// The first of these programs on the `PATH`.
fn tool(names: &[&str]) -> io::Result<OsString> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.map(Into::into).ok_or_else(|| {
        io::Error::other(format!("{} is not installed, or not on the PATH", names.join(" or ")))
    })
}

/// Builds a C, C++, Java, Python, JavaScript or Rust source, told by its extension.
///
/// # Errors
/// If the file cannot be read, its language is unknown, or the compiler is missing.
pub fn build(path: &Path, sanitize: bool) -> io::Result<Built> {
    let mut bytes = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder
        .utf8_passthru(true)
        .strip_bom(true)
        .build(File::open(path)?)
        .take(16 << 20)
        .read_to_end(&mut bytes)?;
    let source = String::from_utf8_lossy(&bytes).into_owned();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let folder = tempfile::tempdir()?;
    let binary = folder.path().join("main").with_extension(std::env::consts::EXE_EXTENSION);
    let mut name = format!("Main.{extension}");

    let native = |compilers, standard: &str| {
        let mut words = words![
            tool(compilers)?,
            standard,
            "-O2",
            "-DONLINE_JUDGE",
            "-DBOJ",
            &name,
            "-o",
            &binary,
            "-lm",
            "-iquote"
        ];
        words.push(path::absolute(path)?.with_file_name("").into());
        words.extend(SANITIZERS.iter().filter(|_| sanitize).map(OsString::from));
        io::Result::Ok((words, words![&binary]))
    };
    let (compile, execute) = match &extension[..] {
        "c" => native(&["gcc", "clang", "cc"], "-std=gnu17")?,
        "cpp" | "cc" | "cxx" | "c++" => native(&["g++", "clang++", "c++"], "-std=gnu++20")?,
        _ if sanitize => return Err(io::Error::other("--sanitize is for C and C++ sources")),
        "rs" => (
            words![tool(&["rustc"])?, "--edition=2021", "-O", &name, "-o", &binary],
            words![&binary],
        ),
        "py" => {
            let python = tool(&["python3", "python"])?;
            (words![&python, "-m", "py_compile", &name], words![python, folder.path().join(&name)])
        }
        "js" | "mjs" | "cjs" => {
            let node = tool(&["node", "nodejs"])?;
            (words![&node, "--check", &name], words![node, folder.path().join(&name)])
        }
        "java" => {
            let (file, main) = java_names(&source);
            name = format!("{file}.java");
            (
                words![
                    tool(&["javac"])?,
                    "-J-XX:-UsePerfData",
                    "-encoding",
                    "UTF-8",
                    "-d",
                    ".",
                    &name
                ],
                words![
                    tool(&["java"])?,
                    "-XX:-UsePerfData",
                    "-XX:+UseSerialGC",
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    folder.path(),
                    main
                ],
            )
        }
        _ => {
            return Err(io::Error::other(
                "expected a .c, .cpp, .java, .py, .js or .rs file; for any other program, use: omok check -- COMMAND",
            ));
        }
    };
    fs::write(
        folder.path().join(&name),
        if extension == "py" { &bytes } else { source.as_bytes() },
    )?;
    let built = run(command(Some(folder.path()), &compile), Stdio::null(), BUILD_LIMIT)?;
    Ok(match built.status {
        Some(status) if status.success() => Built::Program(Program::built(execute, folder, source)),
        Some(_) => {
            Built::Rejected((built.stdout + &built.stderr).replace(&name, &path.to_string_lossy()))
        }
        None => Built::Rejected("the build was stopped after two minutes".into()),
    })
}

/// The name that the file must have, and the full name of the class to run.
fn java_names(source: &str) -> (String, String) {
    let pattern = |text| Regex::new(text).expect("a valid pattern");
    let code = pattern(r#"(?s)"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/"#).replace_all(source, " ");
    let first = |text| Some(pattern(text).captures(&code)?[1].to_owned());
    let public = first(r"\bpublic\s+(?:final\s+)?class\s+([^\s{<]+)");
    let main = first(r"\bclass\s+(Main)\b").or(public.clone()).or(first(r"\bclass\s+([^\s{<]+)"));
    let package = first(r"\bpackage\s+([^\s;]+)").map(|name| name + ".").unwrap_or_default();
    let plain = |name: &String| name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '$'));
    (public.filter(plain).unwrap_or("Main".into()), package + main.as_deref().unwrap_or("Main"))
}

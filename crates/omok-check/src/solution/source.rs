//! A solution's source file, and what can be told from its text alone.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use omok::{say, words::Sentence};
use regex_lite::Regex;

use super::{
    notebook,
    toolchains::{Language, extension},
};
use crate::error::Result;

const LONGEST: u64 = 16 << 20;

/// A solution's file, read into memory.
#[derive(Clone)]
pub struct Source {
    /// The path that the user knows it by.
    pub(super) path: PathBuf,
    /// The absolute path on disk. For a file from a zip, it is in a temporary folder.
    file: PathBuf,
    /// The folder that holds the file.
    pub(super) folder: PathBuf,
    pub(super) language: &'static Language,
    /// The contents: converted to UTF-8 if the file had a byte-order mark, and otherwise unchanged.
    bytes: Vec<u8>,
    pub(super) text: String,
    /// Java's file must be named after its public class. That is `Main` until the compiler says otherwise.
    pub(super) public_class: Option<String>,
}

pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

impl Source {
    /// Reads a source, whose language is told by its extension.
    pub fn read(path: &Path) -> Result<Self> {
        let file = File::open(path)?;
        let language = Language::of(path).ok_or(say!(
            "expected a .c, .cpp, .java, .py, .ipynb, .js, .rs, .kt, .go or .cs file; for any other program, use: omok check -- COMMAND",
            ".c, .cpp, .java, .py, .ipynb, .js, .rs, .kt, .go, .cs 파일이어야 합니다. 그 밖의 프로그램은 omok check -- 명령 으로 채점하세요",
        ))?;
        let mut bytes = Vec::new();
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        decoder.take(LONGEST).read_to_end(&mut bytes)?;
        if extension(path) == "ipynb" {
            bytes = notebook::code(&bytes)?.into();
        }
        let file = std::path::absolute(path)?;
        Ok(Self {
            path: path.into(),
            folder: file.with_file_name(""),
            file,
            public_class: None,
            language,
            text: String::from_utf8_lossy(&bytes).into(),
            bytes,
        })
    }

    pub(crate) fn shown_as(self, path: &Path) -> Self {
        Self { path: path.into(), ..self }
    }

    pub(crate) fn file(&self) -> &Path {
        &self.file
    }

    /// A program that is known to be right, in the same language and under the same name.
    pub(super) fn sound_twin(&self) -> Self {
        let text = self.language.sound_program;
        Self { bytes: text.into(), text: text.into(), public_class: None, ..self.clone() }
    }

    /// The bytes that the compiler is given. They are not decoded, since a Python file may name its
    /// own encoding.
    pub(super) fn contents(&self) -> &[u8] {
        if self.language.name == "python" { &self.bytes } else { self.text.as_bytes() }
    }

    /// A plain name that every compiler takes.
    pub(super) fn file_name(&self) -> String {
        let extension = extension(&self.file).replace("ipynb", "py");
        format!("{}.{extension}", self.public_class.as_deref().unwrap_or("Main"))
    }

    pub(super) fn main_class(&self) -> String {
        let Some(Java { package, main }) = self.java() else { return String::new() };
        package.map(|package| package + ".").unwrap_or_default() + &main
    }

    /// Puts the student's own file name where a compiler or a trace has the copy's.
    pub(super) fn in_own_name(&self, text: &str, folder: &Path) -> String {
        let (copy, name) = (folder.join(self.file_name()), self.file_name());
        let copies = format!(
            r"{}|(?:\./)?\b{}",
            regex_lite::escape(&copy.to_string_lossy()),
            regex_lite::escape(&name)
        );
        pattern(&copies)
            .replace_all(text, regex_lite::NoExpand(&self.path.to_string_lossy()))
            .into()
    }

    /// Why Python will refuse the file for its encoding, though its compiler may pass it.
    pub(super) fn python_encoding_fault(&self) -> Option<Sentence> {
        let valid = str::from_utf8(&self.bytes)
            .err()
            .filter(|_| self.language.name == "python")?
            .valid_up_to();
        let is_declared =
            self.text.lines().take(2).any(|line| pattern(r"^\s*#.*coding[:=]").is_match(line));
        let (path, line) =
            (self.path.display(), self.bytes[..valid].split(|&byte| byte == b'\n').count());
        (!is_declared).then(|| {
            say!(
                "{path}:{line}: the file is not UTF-8, and may be CP949. Save it as UTF-8, or make its first line: # coding: cp949",
                "{path}:{line}: UTF-8이 아닌 파일입니다(CP949로 보입니다). UTF-8로 저장하거나 첫 줄에 # coding: cp949 를 적으세요",
            )
        })
    }

    /// What the judge would refuse, though it runs here.
    pub(super) fn warnings(&self) -> Vec<Sentence> {
        let Some(Java { package, main }) = self.java() else { return Vec::new() };
        let package = package.map(|package| {
            say!(
                "the judge refuses a package: take out `package {package};`",
                "채점 서버는 패키지를 허용하지 않습니다. `package {package};` 줄을 지우세요",
            )
        });
        let class = Some(self.public_class.clone().unwrap_or(main)).filter(|class| class != "Main").map(|class| {
            say!(
                "the judge runs the class Main: rename {class} to Main",
                "채점 서버는 Main 클래스를 실행합니다. {class} 클래스의 이름을 Main으로 바꾸세요",
            )
        });
        package.into_iter().chain(class).collect()
    }

    fn java(&self) -> Option<Java> {
        if self.language.name != "java" {
            return None;
        }
        let strings_and_comments = pattern(r#"(?s)"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/"#);
        let code = strings_and_comments.replace_all(&self.text, " ");
        let is_plain =
            |name: &String| name.chars().all(|c| c.is_alphanumeric() || "_$.".contains(c));
        let first = |text| Some(pattern(text).captures(&code)?[1].to_owned()).filter(is_plain);
        let main = first(r"\bclass\s+(Main)\b").or(self.public_class.clone());
        let main = main.or(first(r"\bclass\s+([^\s{<]+)"));
        Some(Java { package: first(r"\bpackage\s+([^\s;]+)"), main: main.unwrap_or("Main".into()) })
    }
}

/// The names in a Java source.
struct Java {
    package: Option<String>,
    main: String,
}

//! How each language is built and run, as nearly as can be like the judge that hosted the problem.

use std::{path::Path, time::Duration};

use omok_check::SCRIPT_TIME_LIMIT;

/// The problem's memory limit, in bytes.
pub(crate) const MEMORY_LIMIT: u64 = 128 << 20;
/// The memory limit that the judge gave to a language with a runtime, in bytes.
const RUNTIME_MEMORY_LIMIT: u64 = 2 * MEMORY_LIMIT + (32 << 20);

/// A programming language, whatever builds it.
#[derive(Debug)]
pub struct Language {
    /// Its name, as in the command's JSON.
    pub name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    /// The judge gave this problem 1 s, and slower languages more.
    pub time_limit: Duration,
    /// The most resident memory that a program may hold, in bytes.
    pub(crate) memory_limit: u64,
    /// A small program that prints 0 and is known to be right. If it fails too, the toolchain is at
    /// fault.
    pub(crate) sound_program: &'static str,
    /// The values of `-std=`, newest first.
    pub(crate) standards: &'static [&'static str],
    /// The toolchains that can build it, in order of preference.
    pub(crate) toolchains: &'static [Toolchain],
}

/// Two command lines, which are split at spaces and run with no shell.
#[derive(Debug)]
pub(crate) struct Toolchain {
    /// The names that `{compiler}` may have on the `PATH`, in order of preference.
    pub compilers: &'static [&'static str],
    /// The command that prints the path of the program which `{compiler}` starts in the end.
    pub own_path: Option<&'static str>,
    /// The command that builds. `{source}` is the source's name in the build's folder, `{binary}` a
    /// path for an executable, and `{main}` Java's main class.
    pub build: &'static str,
    /// The command that runs the program, in a new folder for each run. `{folder}` is the build's
    /// folder, which it can only read. If the command has `{source}`, that is copied to the run's folder,
    /// so that the program can write beside itself. Any other first word is looked for on the `PATH`.
    pub run: &'static str,
    /// The command that starts a driver for warm runs. One more argument is added, which the driver
    /// prints after each run.
    pub driver: Option<&'static str>,
    /// The command that runs the program for a while and then prints where it is. One more argument is
    /// added, which is the number of seconds.
    pub whereabouts: Option<&'static str>,
    /// Files that are put in the build's folder for the commands to use, as names and contents.
    pub files: &'static [(&'static str, &'static str)],
    /// Files that a confined run gets in its folder, to make up for what it is refused.
    pub stand_ins: &'static [(&'static str, &'static str)],
    /// Variables for all the commands. They keep a compiler's caches out of the home folder.
    pub environment: &'static [(&'static str, &'static str)],
}

const PLAIN: Toolchain = Toolchain {
    compilers: &[],
    own_path: None,
    build: "",
    run: "",
    driver: None,
    whereabouts: None,
    files: &[],
    stand_ins: &[],
    environment: &[],
};
/// A stand-in for GCC's `bits/stdc++.h`, for compilers that lack it. Their own headers are searched
/// first.
const GCC_HEADER: &[(&str, &str)] = &[("include/bits/stdc++.h", include_str!("drivers/stdc++.h"))];

/// On Windows a program's stack is fixed when it is linked, so it is set to the judge's 128 MB there.
const GNU: Toolchain = Toolchain {
    build: if cfg!(windows) {
        "{compiler} -O2 -DONLINE_JUDGE -DBOJ {source} -o {binary} -iquote . -idirafter include \
         -static -Wl,--stack,134217728"
    } else {
        "{compiler} -O2 -DONLINE_JUDGE -DBOJ {source} -o {binary} -lm -iquote . -idirafter include"
    },
    run: "{binary}",
    files: GCC_HEADER,
    environment: &[("CCACHE_DISABLE", "1")],
    ..PLAIN
};
const VISUAL_STUDIO: Toolchain = Toolchain {
    compilers: &["cl"],
    build: "{compiler} /nologo /O2 /EHsc /utf-8 /DONLINE_JUDGE /DBOJ /D_CRT_SECURE_NO_WARNINGS /F134217728 \
            /I . /I include {source} /Fe: {binary}",
    run: "{binary}",
    files: GCC_HEADER,
    ..PLAIN
};
const C_PROGRAM: &str = "#include <stdio.h>\nint main(void) { puts(\"0\"); return 0; }\n";

/// The judge's flags, two that only shorten the start, one that keeps garbage from counting as memory
/// on a large machine, and one that keeps temporary files in the run's folder.
macro_rules! java {
    ($what:literal) => {
        concat!(
            "java -Xss512m -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -XX:+UseSerialGC ",
            "-XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xmn32m -Djava.io.tmpdir=. ",
            $what,
        )
    };
}

/// The judge's stack, in kB. On Windows Node has only 8 MB, and does not start if it is told of more.
macro_rules! node {
    ($what:literal) => {
        if cfg!(windows) {
            concat!("{compiler} --stack-size=7000 --require {folder}/judge.cjs ", $what)
        } else {
            concat!("{compiler} --stack-size=65536 --require {folder}/judge.cjs ", $what)
        }
    };
}

pub(crate) static LANGUAGES: [Language; 9] = [
    Language {
        name: "c",
        extensions: &["c"],
        time_limit: Duration::from_secs(1),
        memory_limit: MEMORY_LIMIT,
        sound_program: C_PROGRAM,
        standards: &["gnu2x", "gnu17", "gnu11", "gnu99", "gnu90"],
        toolchains: &[Toolchain { compilers: &["gcc", "clang", "cc"], ..GNU }, VISUAL_STUDIO],
    },
    Language {
        name: "c++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        time_limit: Duration::from_secs(1),
        memory_limit: MEMORY_LIMIT,
        sound_program: "#include <iostream>\nint main() { std::cout << 0; }\n",
        standards: &["gnu++2b", "gnu++20", "gnu++17", "gnu++14", "gnu++11", "gnu++98"],
        toolchains: &[Toolchain { compilers: &["g++", "clang++", "c++"], ..GNU }, VISUAL_STUDIO],
    },
    Language {
        name: "java",
        extensions: &["java"],
        time_limit: Duration::from_secs(3),
        memory_limit: RUNTIME_MEMORY_LIMIT,
        sound_program: "class Main { public static void main(String[] a) { System.out.println(0); } }",
        standards: &[],
        toolchains: &[Toolchain {
            compilers: &["javac"],
            build: "{compiler} -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
                    -J-Duser.language=en -encoding UTF-8 -d . {source} driver/Driver.java driver/Exits.java",
            run: java!("-cp {folder} {main}"),
            driver: Some(java!("-cp {folder} omok.warm.Driver {folder} {main}")),
            files: &[
                ("driver/Driver.java", include_str!("drivers/Driver.java")),
                ("driver/Exits.java", include_str!("drivers/Exits.java")),
            ],
            ..PLAIN
        }],
    },
    Language {
        name: "python",
        extensions: &["py", "ipynb"],
        time_limit: SCRIPT_TIME_LIMIT,
        memory_limit: RUNTIME_MEMORY_LIMIT,
        sound_program: "print(0)\n",
        standards: &[],
        toolchains: &[Toolchain {
            // On Windows, `python3` is often a stub that opens the Store.
            compilers: if cfg!(windows) {
                &["python", "py", "python3"]
            } else {
                &["python3", "python"]
            },
            own_path: Some("{compiler} -S -c print(__import__('sys').executable)"),
            build: "{compiler} -m py_compile {source}",
            run: "{compiler} {source}",
            driver: Some("{compiler} {folder}/driver.py {source}"),
            whereabouts: Some("{compiler} {folder}/whereabouts.py {source}"),
            files: &[
                ("driver.py", include_str!("drivers/driver.py")),
                ("whereabouts.py", include_str!("drivers/whereabouts.py")),
            ],
            stand_ins: &[("_multiprocessing.py", include_str!("drivers/semaphores.py"))],
            ..PLAIN
        }],
    },
    Language {
        name: "javascript",
        extensions: &["js", "mjs", "cjs"],
        time_limit: SCRIPT_TIME_LIMIT,
        memory_limit: RUNTIME_MEMORY_LIMIT,
        sound_program: "console.log(0);\n",
        standards: &[],
        toolchains: &[Toolchain {
            compilers: &["node", "nodejs"],
            build: "{compiler} --check {source}",
            run: node!("{source}"),
            driver: Some(node!("{folder}/driver.cjs {source}")),
            files: &[
                ("driver.cjs", include_str!("drivers/driver.cjs")),
                ("judge.cjs", include_str!("drivers/as-at-the-judge.cjs")),
            ],
            ..PLAIN
        }],
    },
    Language {
        name: "rust",
        extensions: &["rs"],
        time_limit: Duration::from_secs(1),
        memory_limit: MEMORY_LIMIT,
        sound_program: "fn main() { println!(\"0\"); }\n",
        standards: &[],
        toolchains: &[Toolchain {
            compilers: &["rustc"],
            build: "{compiler} --edition=2021 -O {source} -o {binary}",
            run: "{binary}",
            ..PLAIN
        }],
    },
    Language {
        name: "kotlin",
        extensions: &["kt"],
        time_limit: Duration::from_secs(3),
        memory_limit: RUNTIME_MEMORY_LIMIT,
        sound_program: "fun main() { println(0) }\n",
        standards: &[],
        toolchains: &[Toolchain {
            compilers: &["kotlinc"],
            build: "{compiler} -J-Djava.io.tmpdir=. -nowarn {source} -include-runtime -d main.jar",
            run: java!("-jar {folder}/main.jar"),
            ..PLAIN
        }],
    },
    Language {
        name: "go",
        extensions: &["go"],
        time_limit: Duration::from_secs(3),
        memory_limit: RUNTIME_MEMORY_LIMIT,
        sound_program: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }\n",
        standards: &[],
        toolchains: &[Toolchain {
            compilers: &["go"],
            build: "{compiler} build -o {binary} {source}",
            run: "{binary}",
            environment: &[
                ("GOCACHE", "{folder}/cache"),
                ("GOPATH", "{folder}/cache"),
                ("TEST_TELEMETRY_DIR", "{folder}/cache"),
            ],
            ..PLAIN
        }],
    },
    Language {
        name: "c#",
        extensions: &["cs"],
        time_limit: Duration::from_secs(3),
        memory_limit: RUNTIME_MEMORY_LIMIT,
        sound_program: "class P { static void Main() { System.Console.WriteLine(0); } }\n",
        standards: &[],
        toolchains: &[
            // `dotnet` can build a lone file from version 10 on.
            Toolchain {
                compilers: &["dotnet"],
                build: "{compiler} build {source} -o out -c Release --nologo -v q --disable-build-servers \
                        -p:PublishAot=false -p:UseAppHost=false -p:NuGetAudit=false -p:AllowUnsafeBlocks=true",
                run: "{compiler} {folder}/out/Main.dll",
                // Without this mark, NuGet takes a lock in /tmp, where a confined build may not write.
                files: &[("NuGet/Migrations/1", "")],
                environment: &[
                    ("HOME", "{folder}"),
                    ("DOTNET_CLI_HOME", "{folder}"),
                    ("XDG_DATA_HOME", "{folder}"),
                    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
                    // Otherwise the runtime makes a file in memory that is far over the limit on size.
                    ("DOTNET_EnableWriteXorExecute", "0"),
                ],
                ..PLAIN
            },
            Toolchain {
                compilers: &["mcs"],
                build: "{compiler} -optimize+ -unsafe -r:System.Numerics -codepage:utf8 -out:main.exe {source}",
                run: "mono {folder}/main.exe",
                ..PLAIN
            },
        ],
    },
];

impl Language {
    /// The language of a source file, told by its extension in any case.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = extension(path);
        LANGUAGES.iter().find(|language| language.extensions.contains(&&extension[..]))
    }
}

/// Whether a file is a source or a header, by its name.
pub(crate) fn is_code(path: &Path) -> bool {
    const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];
    Language::of(path).is_some() || HEADERS.contains(&&extension(path)[..])
}

/// A file's extension in lower case. For `a.py.txt`, as Notepad saves it, that is `py`.
pub(crate) fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".txt").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).into()
}

impl Toolchain {
    /// Whether it is the source itself that runs, and nothing that was built from it.
    pub fn runs_source(&self) -> bool {
        self.run.contains("{source}")
    }

    /// A flag of GCC's as this toolchain takes it; `None` if it has no such flag.
    pub fn spell(&self, flag: &str) -> Option<String> {
        if self.compilers != VISUAL_STUDIO.compilers {
            return Some(flag.into());
        }
        let standard =
            flag.strip_prefix("-std=").map(|name| name.trim_start_matches(char::is_alphabetic));
        match standard {
            Some("++2b" | "++23") => Some("/std:c++latest".into()),
            Some("2x" | "23") => Some("/std:clatest".into()),
            Some(year @ ("++20" | "++17" | "++14" | "17" | "11")) => Some(format!("/std:c{year}")),
            _ if flag == "-g" => Some("/Zi".into()),
            _ => flag.starts_with("-fsanitize=").then(|| "/fsanitize=address".into()),
        }
    }
}

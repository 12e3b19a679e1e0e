//! Sources in each language are built and run. A language whose compiler is missing is skipped.

use std::{fs, time::Duration};

use crate::skipping::unless_missing;
use omok_check::{Mistake, Report, SourceLine, Suite, Task, Verdict};
use omok_run::{BuildOptions, Built, Program, Source};

/// The search as C, C++, Java, C# and JavaScript all spell it, over `b`, which has an empty border.
const SEARCH: &str = "
    for (INT p = 22; p < 420; p++) for (INT d = 0; d < 4; d++) {
        INT s = d == 0 ? 1 : d == 1 ? 21 : d == 2 ? 22 : -20, n = 0;
        if (b[p] == 0 || b[p - s] == b[p]) continue;
        while (b[p + n * s] == b[p]) n++;
        if (n == 5) { w = b[p]; c = p % 21; r = (p - c) / 21; }
    }";

const C: &str = r#"#include <stdio.h>
int b[441], w, r, c; // 오목
int main(void) {
    for (int i = 0; i < 361; i++) if (scanf("%d", &b[i / 19 * 21 + i % 19 + 22]) != 1) return 1;
    SEARCH
    printf(w ? "%d\n%d %dEND" : "0END", w, r, c);
}"#;

const JAVA: &str = r#"package boj; // public class Old
public class Main { public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    int[] b = new int[441]; int w = 0, r = 0, c = 0; // 오목
    for (int i = 0; i < 361; i++) b[i / 19 * 21 + i % 19 + 22] = in.nextInt();
    SEARCH
    System.out.print(w > 0 ? w + "\n" + r + " " + c + "END" : "0END");
} }"#;

const JAVASCRIPT: &str = r#"let b = Array(441).fill(0), w = 0, r = 0, c = 0;
require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).forEach((x, i) => b[Math.floor(i / 19) * 21 + i % 19 + 22] = +x);
SEARCH
process.stdout.write(w ? `${w}\n${r} ${c}END` : "0END");"#;

const CSHARP: &str = r#"using System; using System.Linq;
class Omok { static void Main() {
    var cells = Console.In.ReadToEnd().Split().Where(x => x != "").Select(int.Parse).ToArray();
    int[] b = new int[441]; int w = 0, r = 0, c = 0; // 오목
    for (int i = 0; i < 361; i++) b[i / 19 * 21 + i % 19 + 22] = cells[i];
    SEARCH
    Console.WriteLine(w > 0 ? w + "\n" + r + " " + c : "0");
} }"#;

const GO: &str = r#"package main
import "fmt"
func main() {
    var b [441]int
    for i := 0; i < 361; i++ { fmt.Scan(&b[i/19*21+i%19+22]) }
    for p := 22; p < 420; p++ { for _, s := range []int{1, 21, 22, -20} {
        n := 0
        for b[p] != 0 && b[p-s] != b[p] && b[p+n*s] == b[p] { n++ }
        if n == 5 { fmt.Printf("%d\n%d %d\n", b[p], p/21, p%21); return }
    } }
    fmt.Println(0)
}"#;

const KOTLIN: &str = r#"fun main() {
    val b = IntArray(441)
    for (row in 1..19) readLine()!!.split(" ").forEachIndexed { col, x -> b[row * 21 + col + 1] = x.toInt() }
    for (p in 22..419) for (s in listOf(1, 21, 22, -20)) {
        var n = 0
        while (b[p] != 0 && b[p - s] != b[p] && b[p + n * s] == b[p]) n++
        if (n == 5) return println("${b[p]}\n${p / 21} ${p % 21}")
    }
    println(0)
}"#;

const PYTHON: &str = include_str!("../../../../examples/right.py");

fn build_with(compiler: &str, name: &str, source: &[u8], options: &BuildOptions) -> Option<Built> {
    unless_missing(which::which(compiler).ok(), compiler)?;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let built = omok_run::build(Source::read(&folder.path().join(name)).unwrap(), options).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "files were left behind");
    Some(built)
}

fn whole(compiler: &str, source: &str) -> String {
    let search = SEARCH.replace("INT", if compiler == "node" { "let" } else { "int" });
    source.replace("SEARCH", &search).replace("END", "\\n")
}

fn build(compiler: &str, name: &str, source: &str) -> Option<Built> {
    build_with(compiler, name, whole(compiler, source).as_bytes(), &BuildOptions::default())
}

#[track_caller]
fn program(built: Built) -> Box<Program> {
    match built {
        Built::Program(program) => program,
        Built::Rejected { message, .. } => panic!("{message}"),
    }
}

/// Runs on every `step`th board of the suite, since an interpreter is slow to start.
fn check(program: &Program, step: usize) -> Report {
    let suite = Suite::of(
        Task::default(),
        Suite::new(Task::default(), false, 0, 0).cases().step_by(step).collect(),
    );
    omok_check::check(program, &suite, 2, Duration::from_secs(20), |_| {}).unwrap()
}

#[track_caller]
fn assert_acquitted(compiler: &str, name: &str, source: &str) -> Option<Box<Program>> {
    let program = program(build(compiler, name, &format!("\u{feff}{source}"))?);
    let report = check(&program, 51);
    assert!(report.failures.is_empty(), "{:?}", report.failures[0].blame.trial.run);
    Some(program)
}

#[test]
fn right_c_and_cpp_with_and_without_a_last_newline() {
    assert_acquitted("gcc", "오목 풀이.c", C);
    assert_acquitted("g++", "2615 (1).CPP", &C.replace("END", ""));
}

#[test]
fn cpp_is_built_under_the_newest_standard_that_takes_it() {
    let source = |global| {
        format!("#include <iterator>\nusing namespace std;\nint {global};\n{C}")
            .replace("SEARCH", &format!("{global} = 1; SEARCH"))
    };
    for (global, standard) in [("ranges", "gnu++17"), ("data", "gnu++14")] {
        let Some(program) = assert_acquitted("g++", "a.cpp", &source(global)) else { return };
        assert_eq!(program.standard(), Some(standard));
    }
    let options = BuildOptions { standard: Some("c++17".into()), ..BuildOptions::default() };
    let built = build_with("g++", "a.cpp", whole("g++", &source("data")).as_bytes(), &options);
    assert!(
        matches!(built, Some(Built::Rejected { message, .. }) if message.to_string().contains("ambiguous"))
    );
}

#[test]
fn right_java_has_the_judges_stack_and_properties_and_is_warned_of_its_names() {
    let source = JAVA
        .replace(
            "class Main {",
            "class Omok { static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }",
        )
        .replace(
            "SEARCH",
            r#"if (deep(200000) < 1 || System.getProperty("ONLINE_JUDGE") == null) return; SEARCH"#,
        );
    let Some(program) = assert_acquitted("javac", "백준 2615.java", &source) else { return };
    let warnings: Vec<_> = program.warnings().iter().map(ToString::to_string).collect();
    assert!(
        warnings[0].contains("package boj;") && warnings[1].contains("rename Omok"),
        "{warnings:?}"
    );
}

#[test]
#[cfg_attr(windows, ignore = "Node's stack is fixed at 8 MB")]
fn right_javascript_has_the_judges_stack() {
    let deep = "const deep = (n) => n && 1 + deep(n - 1); deep(300000); SEARCH";
    assert_acquitted("node", "오목.js", &JAVASCRIPT.replace("SEARCH", deep));
}

#[test]
fn right_python() {
    assert_acquitted("python3", "random.py", PYTHON);
}

#[test]
fn right_rust() {
    // With no fault named, it has none.
    assert_acquitted(
        "rustc",
        "2615 오목.rs",
        include_str!("../../../omok-check/tests/programs/faulty.rs"),
    );
}

#[test]
fn right_go_and_csharp() {
    assert_acquitted("go", "오목_test.go", GO);
    assert_acquitted("mcs", "오목.cs", CSHARP);
}

#[test]
fn right_kotlin() {
    assert_acquitted("kotlinc", "오목 (1).kt", KOTLIN);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_over_its_memory_limit_is_stopped() {
    let greedy = "static volatile char heap[200 << 20]; for (int i = 0; i < 200 << 20; i += 256) heap[i] = 1; SEARCH";
    let in_children = "int fork(void), sleep(int); static volatile char heap[50 << 20];
        fork(); fork(); for (int i = 0; i < 50 << 20; i += 256) heap[i] = 1; sleep(2);";
    for source in [greedy, in_children] {
        let Some(built) = build("gcc", "a.c", &C.replace("SEARCH", source)) else { return };
        assert_eq!(check(&program(built), 200).verdict(), Verdict::MemoryLimit);
    }
    let options = BuildOptions { memory_limit: Some(256 << 20), ..BuildOptions::default() };
    let built =
        build_with("gcc", "a.c", whole("gcc", &C.replace("SEARCH", greedy)).as_bytes(), &options);
    assert_eq!(check(&program(built.unwrap()), 200).verdict(), Verdict::Accepted);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_processes_share_counts_once() {
    let shared = "int fork(void), wait(int *), usleep(int); static volatile char heap[100 << 20];
        for (int i = 0; i < 100 << 20; i += 256) heap[i] = 1;
        if (!fork()) return usleep(200000); wait(0); SEARCH";
    let Some(built) = build("gcc", "a.c", &C.replace("SEARCH", shared)) else { return };
    assert_eq!(check(&program(built), 200).verdict(), Verdict::Accepted);
}

#[cfg(target_os = "linux")]
#[test]
fn the_time_limit_counts_the_cpu_time_of_all_processes() {
    use omok_check::{End, Solution};

    let run = |work: &str| {
        let source = format!("#include <time.h>\n#include <unistd.h>\n#include <sys/wait.h>\n{C}");
        let built = build("gcc", "a.c", &source.replace("SEARCH", work))?;
        let board = Suite::new(Task::default(), false, 0, 0).cases().next().unwrap().input;
        Some(program(built).run(&board, Duration::from_millis(300)).unwrap().end)
    };
    let Some(asleep) = run("usleep(600000);") else { return };
    assert_eq!(asleep, End::Exited(0));
    // Each child alone is within the limit.
    let in_children = "for (int n = 0; n < 3; n++) {
        if (!fork()) { while (clock() < CLOCKS_PER_SEC / 5); return 0; }
        wait(0);
    }";
    for work in ["while (clock() < CLOCKS_PER_SEC * 0.35);", in_children, "pause();"] {
        assert_eq!(run(work), Some(End::OutOfTime), "{work}");
    }
}

#[test]
fn the_compiler_says_which_java_class_is_public() {
    let nested =
        JAVA.replace("public class Main", "class Grid { public class Cell {} } public class Main");
    assert_acquitted("javac", "Main.java", &nested);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
#[ignore = "long: it starts a process for every board of --thorough"]
fn a_read_outside_an_array_that_never_harms_is_a_warning_and_a_failure_on_request() {
    let lucky =
        whole("gcc", &C.replace("SEARCH", "volatile int past = 441, sink = b[past]; SEARCH"));
    for (sanitize, verdict, mistakes) in [
        (false, Verdict::Accepted, &[][..]),
        (true, Verdict::RuntimeError, &[Mistake::OutsideArray]),
    ] {
        let options = BuildOptions { sanitize, ..BuildOptions::default() };
        let Some(built) = build_with("gcc", "a.c", lucky.as_bytes(), &options) else { return };
        let report = check(&program(built), 51);
        assert_eq!((report.verdict(), &report.mistakes()[..]), (verdict, mistakes));
        let warnings: Vec<_> = report.warnings.iter().map(ToString::to_string).collect();
        assert_eq!(warnings.iter().any(|it| it.contains("a.c:5: volatile int past")), !sanitize);
    }
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn a_program_that_passes_the_suite_by_luck_is_convicted() {
    // A rising walk leaves the top of the board, and finds a stone in one place only.
    let source = r#"#include <stdio.h>
        struct { int before[19], b[19][19]; } g = {{[8] = 1}};
        int at(int r, int c) { return r > 18 || c < 0 || c > 18 ? 0 : g.b[r][c]; }
        int main(void) {
            for (int i = 0; i < 361; i++) scanf("%d", &g.b[i / 19][i % 19]);
            for (int r = 0; r < 19; r++) for (int c = 0; c < 19; c++) for (int d = 0; d < 4; d++) {
                int y = d == 3 ? -1 : d > 0, x = d != 1, n = 0;
                if (!at(r, c) || r - y >= 0 && at(r - y, c - x) == at(r, c)) continue;
                while (at(r + n * y, c + n * x) == at(r, c)) n++;
                if (n == 5) return !printf("%d\n%d %d\n", at(r, c), r + 1, c + 1);
            }
            puts("0");
        }"#;
    let Some(built) = build("gcc", "a.c", source) else { return };
    let (report, total) =
        (check(&program(built), 1), Suite::new(Task::default(), false, 0, 0).total);
    assert_eq!(
        (report.verdict(), report.passed(), report.boards()),
        (Verdict::WrongAnswer, total, total + 1)
    );
    assert_eq!(report.mistakes(), [Mistake::OutsideArray]);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn a_failure_in_c_is_put_to_the_sanitizers_unasked() {
    // What lies before the board is like its first row, so a five from there has a stone behind it.
    let source = r#"#include <stdio.h>
        struct { int before[19], b[19][19]; } g;
        int at(int r, int c) { return r > 18 || c < 0 || c > 18 ? 0 : g.b[r][c]; }
        int main(void) {
            for (int i = 0; i < 361; i++) scanf("%d", &g.b[i / 19][i % 19]);
            for (int c = 0; c < 19; c++) g.before[c] = g.b[0][c];
            for (int r = 0; r < 19; r++) for (int c = 0; c < 19; c++) for (int d = 0; d < 4; d++) {
                int y = d == 3 ? -1 : d > 0, x = d != 1, n = 0;
                while (at(r, c) && r + n * y >= 0 && at(r + n * y, c + n * x) == at(r, c)) n++;
                if (n == 5 && at(r - y, c - x) != at(r, c)) return !printf("%d\n%d %d\n", at(r, c), r + 1, c + 1);
            }
            puts("0");
        }"#;
    let Some(built) = build("gcc", "내 풀이.c", source) else { return };
    let report = check(&program(built), 1);
    assert_eq!(report.mistakes(), [Mistake::EdgeMissed, Mistake::OutsideArray]);
    let SourceLine { place, code } =
        report.failures[0].blame.sanitized.clone().unwrap().line.unwrap();
    assert!(place.ends_with("내 풀이.c:3") && code.starts_with("int at("), "{place} {code}");
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn a_harmless_read_outside_an_array_does_not_take_the_blame() {
    let source = C.replace("SEARCH", "volatile int past = 441, sink = b[past]; SEARCH r--; c--;");
    let Some(built) = build("gcc", "a.c", &source) else { return };
    assert_eq!(check(&program(built), 51).mistakes(), [Mistake::ZeroBased, Mistake::OutsideArray]);
}

/// A right search that C and JavaScript both take, and that the variants below spoil.
const PLAIN_SEARCH: &str = "
    for (INT p = 22; p < 420 && !found; p++) for (INT d = 0; d < 4; d++) {
        INT s = d == 0 ? 1 : d == 1 ? 21 : d == 2 ? 22 : -20, n = 0;
        if (!b[p] || b[p - s] == b[p]) continue;
        while (b[p + n * s] == b[p]) n++;
        if (n == 5) { found = p; break; }
    }
    if (found) SAY(b[found], (found - found % 21) / 21, found % 21); else ZERO;";

fn assert_variants_are_named(compiler: &str, name: &str, frame: &str, more: &[[&str; 3]]) {
    let variants = [
        ["run-crossing", "b[p - s] == b[p]) continue", "b[p - s] == b[p]) break"],
        ["part-of-board", "p < 420", "p < 210"],
        ["empty-board", "else ZERO", "else if (stones) ZERO"],
        [
            "no-winner white-five",
            "SAY(b[found], (found - found % 21) / 21, found % 21); else ZERO",
            "SAY(1, (found - found % 21) / 21, found % 21)",
        ],
        ["edge-missed", "n == 5)", "n == 5 && p > 42)"],
    ];
    for [expected, right, wrong] in variants.iter().chain(more) {
        let source = frame.replace("PLAIN", PLAIN_SEARCH);
        assert!(source.contains(right), "{right}");
        let source = source
            .replace(right, wrong)
            .replace("INT", if compiler == "node" { "let" } else { "int" });
        let Some(built) = build(compiler, name, &source) else { return };
        let whole = Suite::new(Task::default(), false, 0, 0);
        let suite = whole.cases().enumerate().filter(|(at, _)| *at < 60 || at % 9 == 0);
        let suite = Suite::of(Task::default(), suite.map(|(_, case)| case).collect());
        let report = omok_check::check(&*program(built), &suite, 2, Duration::from_secs(2), |_| {});
        let names: Vec<_> = report.unwrap().mistakes().into_iter().map(Mistake::name).collect();
        assert_eq!(names.join(" "), *expected);
    }
}

#[test]
#[ignore = "long: it builds and checks a program for each mistake"]
fn mistakes_are_named_in_c() {
    let frame = r#"#include <stdio.h>
        #define SAY(color, row, col) fprintf(out, "%d\n%d %d\n", color, row, col)
        #define ZERO fputs("0", out)
        int b[441], found, stones;
        int main(void) {
            FILE *out = stdout;
            for (int i = 0; i < 361; i++) scanf("%d", &b[i / 19 * 21 + i % 19 + 22]), stones += b[i / 19 * 21 + i % 19 + 22];
            PLAIN
            return 0;
        }"#;
    let more = [
        ["no-output", "= stdout", "= fopen(\"output.txt\", \"w\")"],
        ["reads-on", "return 0;", "while (getchar() != '0');"],
        ["same-answer", "n == 5)", "n == 55)"],
    ];
    assert_variants_are_named("gcc", "a.c", frame, &more);
}

#[test]
#[ignore = "long: it builds and checks a program for each mistake"]
fn mistakes_are_named_in_javascript() {
    let frame = r#"const cells = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
        const b = Array(441).fill(0), stones = cells.some(Boolean);
        const SAY = (color, row, col) => console.log(`${color}\n${row} ${col}`), zero = () => console.log(0);
        let found = 0;
        cells.forEach((cell, i) => (b[Math.floor(i / 19) * 21 + (i % 19) + 22] = cell));
        function main() { PLAIN }
        Object.defineProperty(globalThis, "ZERO", { get: zero, configurable: true });
        main();"#;
    let more = [["no-output", "main();", ""], ["unknown-name", "found = p;", "found = q;"]];
    assert_variants_are_named("node", "a.js", frame, &more);
}

#[cfg(unix)]
#[test]
fn what_only_the_students_editor_takes_gets_a_hint() {
    for (line, hint) in [
        ("#include <conio.h>", "getch"),
        ("#include \"stdafx.h\"", "standard headers"),
        ("#include <Windows.h>", "Sleep"),
        ("// \u{a0}\nint\u{a0}x = 1 +\u{a0}1;", "line 2 has a no-break"),
    ] {
        let Some(built) = build("gcc", "a.c", &format!("{line}\n{C}")) else { return };
        let Built::Rejected { hints, .. } = built else { panic!("{line}") };
        assert!(hints.len() == 1 && hints[0].to_string().contains(hint), "{line}: {hints:?}");
    }
}

#[test]
fn a_program_that_opens_a_file_is_given_it_and_its_next_mistake_is_found() {
    let opening = |name| format!("int main(void) {{ freopen({name:?}, \"r\", stdin);");
    for name in ["input.txt", "../data/오목 2615.txt"] {
        let source = C.replace("int main(void) {", &opening(name)).replace("return 1", "break");
        let source =
            source.replace("SEARCH", &SEARCH.replace("INT", "int").replace("== 5", ">= 5"));
        let Some(built) = build("gcc", "a.c", &source) else { return };
        assert_eq!(check(&program(built), 1).mistakes(), [Mistake::ReadsAFile, Mistake::Overline]);
    }
}

#[test]
fn a_trace_has_the_students_own_file_name() {
    let source = format!("import sys\nsys.stdin = open('C:/Users/me/input.txt')\n{PYTHON}");
    let Some(built) = build("python3", "오목.py", &source) else { return };
    let report = check(&program(built), 51);
    let trace = &report.failures[0].blame.trial.run.stderr;
    assert!(trace.contains("오목.py\", line 2") && !trace.contains("Main.py"), "{trace}");
    assert_eq!((report.mistakes(), report.failures.len()), (vec![Mistake::ReadsAFile], 1));
}

#[test]
fn a_source_that_does_not_compile_is_rejected_under_its_own_name() {
    for (compiler, name) in [("rustc", "a.rs"), ("python3", "a.py"), ("node", "a.js")] {
        if let Some(built) = build(compiler, name, "fn main( {") {
            assert!(
                matches!(built, Built::Rejected { message, .. } if message.to_string().contains(name))
            );
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "its compilers have scanf_s")]
fn scanf_s_gets_a_hint() {
    let Some(built) = build("gcc", "a.c", &C.replace("scanf", "scanf_s")) else { return };
    assert!(
        matches!(built, Built::Rejected { hints, .. } if hints[0].to_string().contains("use scanf"))
    );
}

#[test]
fn python_in_cp949_is_rejected_with_a_cure_that_works() {
    let build = |first_line: &[u8]| {
        build_with(
            "python3",
            "a.py",
            &[first_line, b"# \xbf\xc0\xb8\xf1\n", PYTHON.as_bytes()].concat(),
            &BuildOptions::default(),
        )
    };
    let Some(built) = build(b"\n") else { return };
    assert!(
        matches!(built, Built::Rejected { message, .. } if message.to_string().contains("a.py:2: the file is not UTF-8"))
    );
    assert!(check(&program(build(b"# coding: cp949\n").unwrap()), 200).failures.is_empty());
}

//! Warm runs give the reports that fresh ones give. A language that is not installed is skipped.

use crate::skipping;
use std::{fs, time::Duration};

use omok::Rule;
use omok_check::{Solution, Suite, Task};
use omok_run::{BuildOptions, Built, Program, Source};

const HEADING: &str = "\n=== ";
const LIMIT: Duration = Duration::from_secs(20);

/// A tool that must be installed, a file's name, and a source that defines `solve(text)`. What a test
/// adds takes the place of `MAIN`.
///
/// The source may be followed by such additions, each under a line `=== GROUP: REPORT`. The checking
/// page's tests run those too.
struct Language(&'static str, &'static str, &'static str);

const PYTHON: Language = Language("python3", "a.py", include_str!("../scripts/python.txt"));

const JAVASCRIPT: Language = Language("node", "a.js", include_str!("../scripts/javascript.txt"));

const JAVA: Language = Language(
    "javac",
    "Main.java",
    r#"import java.io.*; import java.util.*;
public class Main {
  static int runs, longest = 5; static long wide = 1L << 40; static double half = 0.3;
  static String solve(InputStream in) {
    int[] b = new int[441];
    try (Scanner cells = new Scanner(in)) { for (int i = 0; i < 361; i++) b[i / 19 * 21 + i % 19 + 22] = cells.nextInt(); }
    for (int p = 22; p < 420; p++) for (int s : new int[] {1, 21, 22, -20}) {
      int n = 0;
      while (b[p] != 0 && b[p - s] != b[p] && b[p + n * s] == b[p]) n++;
      if (n >= 5 && n <= longest) return b[p] + "\n" + p / 21 + " " + p % 21 + "\n";
    }
    return "0\n";
  }
  public static void main(String[] args) throws Exception { MAIN }
}"#,
);

impl Language {
    fn build(&self, main: &str) -> Option<Box<Program>> {
        let Self(tool, name, text) = self;
        let source = text.split(HEADING).next().unwrap();
        skipping::unless_missing(which::which(tool).ok(), tool)?;
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), source.replace("MAIN", main)).unwrap();
        match omok_run::build(
            Source::read(&folder.path().join(name)).unwrap(),
            &BuildOptions::default(),
        )
        .unwrap()
        {
            Built::Program(program) => Some(program),
            Built::Rejected { message, .. } => panic!("{message}"),
        }
    }

    /// The additions of a group, each with the verdict and the names that it must get.
    fn group(&self, name: &str) -> Vec<(&'static str, &'static str)> {
        let addition = |text: &'static str| {
            let (report, main) = text.strip_prefix(name)?.strip_prefix(": ")?.split_once('\n')?;
            Some((main, report.trim_end()))
        };
        let group: Vec<_> = self.2.split(HEADING).filter_map(addition).collect();
        assert!(!group.is_empty(), "{name}");
        group
    }

    fn mains(&self, group: &str) -> Vec<&'static str> {
        self.group(group).into_iter().map(|(main, _)| main).collect()
    }

    /// Each of these is right, and is seen to be by one driver, board after board.
    fn assert_warm(&self, mains: &[&str]) {
        for main in mains {
            let Some(program) = self.build(main) else { return };
            for case in Suite::new(Task::default(), false, 0, 0).cases().step_by(40) {
                let run = program.run_warm(&case.input, LIMIT, false).unwrap().expect(main);
                assert_eq!(
                    run.stdout,
                    case.input.board().judge(Rule::Standard).to_string(),
                    "{main}"
                );
            }
            assert_eq!(same_both_ways(&program), "AC []", "{main}");
        }
    }

    fn assert_reports(&self, mains: &[(&str, &str)]) {
        for (main, expected) in mains {
            let Some(program) = self.build(main) else { return };
            assert_eq!(same_both_ways(&program), *expected, "{main}");
        }
    }
}

/// The verdict and the names, once the whole reports have been compared.
fn same_both_ways(program: &Program) -> String {
    let wanted = ["empty", "five-black-across", "six-black-across"];
    let whole = Suite::new(Task::default(), false, 0, 0);
    let cases = whole.cases().filter(|case| wanted.contains(&&case.name[..]));
    let suite = Suite::of(Task::default(), cases.collect());
    assert_eq!(suite.total, wanted.len());
    let check = || {
        let report = omok_check::check(program, &suite, 2, LIMIT, |_| {}).unwrap();
        let trials = report.failures.iter().map(|failure| failure.blame.trial.clone());
        let shown: Vec<_> = trials.map(|it| (it.input, it.run.end, it.run.stdout)).collect();
        let named = format!("{} {:?}", report.verdict(), report.mistakes());
        (named, report.runs, report.warnings, shown)
    };
    let warm = check();
    program.stop_warm_runs();
    assert_eq!(warm, check());
    warm.0
}

#[test]
fn python_reads_and_ends_in_every_way() {
    PYTHON.assert_warm(&PYTHON.mains("warm"));
    #[cfg(unix)]
    PYTHON.assert_warm(&PYTHON.mains("warm-on-unix"));
}

#[test]
fn python_that_is_wrong_or_unsuited() {
    PYTHON.assert_reports(&PYTHON.group("unsuited"));
}

#[test]
fn javascript_reads_and_ends_in_every_way() {
    JAVASCRIPT.assert_warm(&JAVASCRIPT.mains("warm"));
    #[cfg(unix)]
    JAVASCRIPT.assert_warm(&JAVASCRIPT.mains("warm-on-unix"));
}

#[test]
#[ignore = "long: it shrinks each failure twice, with a process for each trial"]
fn javascript_that_is_wrong_or_unsuited() {
    JAVASCRIPT.assert_reports(&JAVASCRIPT.group("unsuited"));
}

#[test]
fn java_reads_and_ends_in_every_way() {
    JAVA.assert_warm(&[
        "if (runs++ > 0) return; System.err.println(1);
         try (Writer out = new OutputStreamWriter(System.out)) { out.write(solve(System.in)); }",
        "Runnable work = () -> { try { Thread.sleep(10); System.out.print(solve(System.in)); System.exit(0); }
           catch (Exception e) { throw new Error(e); } finally { System.out.println(1); } };
         new Thread(null, work, \"deep\", 1 << 26).start();",
        #[cfg(unix)]
        "System.out.print(solve(new FileInputStream(\"/dev/stdin\")));",
    ]);
}

#[test]
#[ignore = "long: it shrinks each failure twice, with a process for each trial"]
fn java_that_is_wrong_or_unsuited() {
    JAVA.assert_reports(&[
        ("longest = 6; System.out.print(solve(System.in));", "WA [Overline]"),
        ("String a = solve(System.in); System.out.print(a); System.exit(a.charAt(0) - '0');", "RE [ExitCode]"),
        ("System.out.print(solve(new FileInputStream(FileDescriptor.in))); Runtime.getRuntime().halt(0);", "AC []"),
    ]);
}

#[test]
fn a_warm_run_is_given_its_files_and_is_stopped_at_the_limits() {
    let board = Suite::new(Task::default(), false, 0, 0).cases().nth(1).unwrap().input;
    let Some(program) = PYTHON.build("print(solve(open('input.txt').read()), end='')") else {
        return;
    };
    for _ in 0..2 {
        assert_eq!(program.run_warm(&board, LIMIT, true).unwrap().unwrap().stdout, "1\n9 7\n");
        assert_eq!(
            program.run_warm(&board, LIMIT, false).unwrap().unwrap().end,
            omok_check::End::Exited(1)
        );
    }
    for (main, limit) in [
        ("while True: pass", Duration::from_millis(500)),
        ("while True: print(0)", LIMIT),
        #[cfg(target_os = "linux")]
        ("print(len(b'x' * (300 << 20)))", LIMIT),
    ] {
        assert!(
            PYTHON.build(main).unwrap().run_warm(&board, limit, false).unwrap().is_none(),
            "{main}"
        );
    }
}

#[test]
fn nothing_counts_after_an_exit() {
    let board = Suite::new(Task::default(), false, 0, 0).cases().nth(1).unwrap().input;
    for (language, main) in [
        (
            JAVASCRIPT,
            "try { process.exit(0); } finally { fs.writeSync(1, solve(fs.readFileSync(0))); }",
        ),
        (
            JAVA,
            "Writer out = new BufferedWriter(new FileWriter(FileDescriptor.out));
             try { out.write(solve(System.in)); System.exit(0); } finally { out.flush(); }",
        ),
    ] {
        let Some(program) = language.build(main) else { continue };
        for _ in 0..2 {
            assert_eq!(program.run_warm(&board, LIMIT, false).unwrap().unwrap().stdout, "");
        }
    }
}

#[test]
fn no_run_finds_what_another_left_in_its_folder() {
    PYTHON.assert_warm(&PYTHON.mains("file"));
    // Each is right only if the file or folder that it makes is new.
    PYTHON.assert_reports(&PYTHON.group("leftovers"));
    JAVASCRIPT.assert_reports(&JAVASCRIPT.group("leftovers"));
    JAVA.assert_reports(&[(
        "File.createTempFile(\"omok\", null); try (Writer s = new FileWriter(\"s\", true)) { s.write(solve(System.in)); }
         new FileInputStream(\"s\").transferTo(System.out);",
        "AC []",
    )]);
}

#[cfg(target_os = "linux")]
#[test]
fn python_has_its_pools_and_its_event_loop() {
    PYTHON.assert_reports(&PYTHON.group("pools"));
}

#[test]
fn pythons_hashes_differ_from_board_to_board() {
    let board = Suite::new(Task::default(), false, 0, 0).cases().next().unwrap().input;
    let Some(program) = PYTHON.build("print(list({str(n) for n in range(50)}))") else { return };
    assert!(program.run_warm(&board, LIMIT, false).unwrap().is_none());
    let order = || program.run(&board, LIMIT).unwrap().stdout;
    assert_ne!(order(), order());
}

//! Warm runs give the reports that fresh ones give. A language that is not installed is skipped.

use crate::skipping;
use std::{fs, time::Duration};

use omok::Rule;
use omok_check::{Solution, Suite, Task};
use omok_run::{BuildOptions, Built, Program, Source};

const LIMIT: Duration = Duration::from_secs(20);

/// A tool that must be installed, a file's name, and a source that defines `solve(text)`. What a test
/// adds takes the place of `MAIN`.
struct Language(&'static str, &'static str, &'static str);

const PYTHON: Language = Language(
    "python3",
    "a.py",
    r#"import sys
def solve(text, wins=lambda n: n == 5):
    b = [0] * 441
    for i, x in enumerate(text.split()): b[i // 19 * 21 + i % 19 + 22] = int(x)
    for p in range(22, 420):
        for s in (1, 21, 22, -20) if b[p] else ():
            n = 0
            while b[p - s] != b[p] and b[p + n * s] == b[p]: n += 1
            if wins(n): return f"{b[p]}\n{p // 21} {p % 21}\n"
    return "0\n"
MAIN
"#,
);

const JAVASCRIPT: Language = Language(
    "node",
    "a.js",
    r#"const fs = require("fs");
function solve(text, wins = (n) => n == 5) {
  const b = Array(441).fill(0);
  String(text).trim().split(/\s+/).forEach((x, i) => b[Math.floor(i / 19) * 21 + i % 19 + 22] = +x);
  for (let p = 22; p < 420; p++) for (const s of b[p] ? [1, 21, 22, -20] : []) {
    let n = 0;
    while (b[p - s] != b[p] && b[p + n * s] == b[p]) n++;
    if (wins(n)) return `${b[p]}\n${Math.floor(p / 21)} ${p % 21}\n`;
  }
  return "0\n";
}
MAIN
"#,
);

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
        let Self(tool, name, source) = self;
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
    PYTHON.assert_warm(&[
        "print(solve(' '.join(input() for _ in range(19))), end=''); exit()",
        "open(1, 'w').write(solve(open(0).read()))",
        "sys.stdout.buffer.write(solve(sys.stdin.buffer.read()).encode()); sys.exit(0)",
        "import os; os.write(1, solve(os.read(0, os.fstat(0).st_size)).encode())",
        "import threading, time; threading.stack_size(1 << 26)
if __name__ == '__main__':
    threading.Thread(target=lambda: time.sleep(0.01) or print(solve(sys.stdin.read()), end='')).start()",
        "import atexit, io; out = sys.stdout = io.StringIO(); print('seen', file=sys.stderr)
atexit.register(lambda: sys.__stdout__.write(out.getvalue())); print(solve(sys.stdin.read()), end='')",
        "import builtins; assert 'seen' not in globals() and not hasattr(builtins, 'seen') and sys.getrecursionlimit() < 9999
seen = builtins.seen = 1; sys.setrecursionlimit(9999); print(solve(sys.stdin.read()), end='')",
        #[cfg(unix)]
        "print(solve(open('/dev/stdin').read()), end='')",
    ]);
}

#[test]
fn python_that_is_wrong_or_unsuited() {
    PYTHON.assert_reports(&[
        ("print(solve(sys.stdin.read(), lambda n: n in (5, 6)))", "WA [Overline]"),
        ("a = solve(sys.stdin.read()); print(a); sys.exit(int(a[0]))", "RE [ExitCode]"),
        ("print(solve(open('input.txt').read()))", "RE [ReadsAFile]"),
        ("import os; print(solve(sys.stdin.read()), flush=True); os._exit(0)", "AC []"),
        ("import fileinput; lines = fileinput.input(); print(solve(' '.join(next(lines) for _ in range(19))))", "AC []"),
    ]);
}

#[test]
fn javascript_reads_and_ends_in_every_way() {
    JAVASCRIPT.assert_warm(&[
        "if (require.main === module) console.log(solve(fs.readFileSync(0)).trim());",
        "const lines = []; require('readline').createInterface({ input: process.stdin, output: process.stdout })
           .on('line', (line) => lines.push(line))
           .on('close', () => { process.stdout.write(solve(lines.join(' '))); process.exit(); });",
        "(async () => { let text = ''; for await (const part of process.stdin) text += part;
           console.error('seen'); fs.writeSync(1, solve(text)); process.exit(0); })();",
        "if (typeof seen != 'undefined' || [].seen) throw 1; seen = Array.prototype.seen = global.other = other = 1;
         setTimeout(() => { try { process.stdout.write(solve(Buffer.from(fs.readFileSync(0)))); process.exit(); } finally { console.log(1); } }, 5);",
        "process.on('exit', () => process.stdout.write(solve(fs.readFileSync(0))));",
        #[cfg(unix)]
        "process.stdout.write(solve(fs.readFileSync('/dev/stdin')));",
    ]);
}

#[test]
fn javascript_that_is_wrong_or_unsuited() {
    JAVASCRIPT.assert_reports(&[
        ("console.log(solve(fs.readFileSync(0), (n) => n === 5 || n === 6));", "WA [Overline]"),
        ("const a = solve(fs.readFileSync(0)); console.log(a); process.exitCode = +a[0];", "RE [ExitCode]"),
        ("const a = solve(fs.readFileSync(0)); if (a[0] != 0) try { process.exit(); } catch {} console.log(a);", "WA []"),
        ("const a = solve(fs.readFileSync(0)); try { if (a[0] != 0) process.exit(0); } finally { fs.writeSync(1, a); }", "WA []"),
        ("if (fs.readdirSync('.') instanceof Array) console.log(solve(fs.readFileSync(0)));", "AC []"),
    ]);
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
    PYTHON.assert_warm(&[
        "open('s', 'a').write(solve(sys.stdin.read())); print(open('s').read(), end='')",
    ]);
    // Each is right only if the file or folder that it makes is new.
    PYTHON.assert_reports(&[
        ("import os; os.mkdir('d'); print(solve(sys.stdin.read()))", "AC []"),
        ("open(__file__ + 's', 'a').write(solve(sys.stdin.read())); print(open(__file__ + 's').read())", "AC []"),
    ]);
    JAVASCRIPT.assert_reports(&[(
        "fs.appendFileSync('../s', solve(fs.readFileSync(0))); console.log(fs.readFileSync('../s', 'utf8'));",
        "AC []",
    )]);
    JAVA.assert_reports(&[(
        "File.createTempFile(\"omok\", null); try (Writer s = new FileWriter(\"s\", true)) { s.write(solve(System.in)); }
         new FileInputStream(\"s\").transferTo(System.out);",
        "AC []",
    )]);
}

#[cfg(target_os = "linux")]
#[test]
fn python_has_its_pools_and_its_event_loop() {
    PYTHON.assert_reports(&[
        (
            "from multiprocessing.pool import ThreadPool
with ThreadPool(2) as pool: print(pool.map(solve, [sys.stdin.read()])[0])",
            "AC []",
        ),
        (
            "import concurrent.futures as futures, multiprocessing
with futures.ProcessPoolExecutor(2, multiprocessing.get_context('fork')) as pool:
    print(pool.submit(solve, sys.stdin.read()).result())",
            "AC []",
        ),
        (
            "import asyncio
async def main(): print(solve(sys.stdin.read()))
asyncio.run(main())",
            "AC []",
        ),
    ]);
}

#[test]
fn pythons_hashes_differ_from_board_to_board() {
    let board = Suite::new(Task::default(), false, 0, 0).cases().next().unwrap().input;
    let Some(program) = PYTHON.build("print(list({str(n) for n in range(50)}))") else { return };
    assert!(program.run_warm(&board, LIMIT, false).unwrap().is_none());
    let order = || program.run(&board, LIMIT).unwrap().stdout;
    assert_ne!(order(), order());
}

#!/usr/bin/env python3
"""Times whole omok processes beside cat and xargs. Name a part to run it alone.

`boards` and `games` need GNU time, and 5 GB of disk and memory. `checks` needs Java and Node. With
OMOK_BEFORE naming another build of the command, that runs beside this one.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

OMOK = "target/dist/omok"
Rows = list[list[str]]


def seconds(command: list[str]) -> float:
    quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
    started = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(command[0], command, os.environ, file_actions=quiet), 0)
    elapsed = time.perf_counter() - started
    # A few random boards have a five of each colour, which is exit code 1.
    assert os.waitstatus_to_exitcode(status) in (0, 1), command
    return elapsed


def race(title: str, rounds: int, commands: dict[str, list[str]]) -> None:
    """The commands take turns, so that a slow spell of the machine hits them all."""
    times = [[seconds(command) for command in commands.values()] for _ in range(rounds)]
    medians = [statistics.median(each) for each in zip(*times)]
    print(title)
    for name, median in zip(commands, medians):
        print(f"  {name:24}{median * 1000:10.2f} ms{median / medians[0]:8.2f}×", flush=True)


def write(path: str, text_of: Callable[[int], str], count: int) -> None:
    with open(path, "w", encoding="utf-8", newline="") as file:
        file.writelines(map(text_of, range(count)))
        file.flush()
        os.fsync(file.fileno())


def memory(*arguments: str) -> None:
    measure = ["/usr/bin/time", "--format=%M", OMOK, *arguments]
    ran = subprocess.run(measure, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    print(f"  {'memory':24}{int(ran.stderr.split()[-1]) / 1000:10.1f} MB")


def builds(*arguments: str) -> dict[str, list[str]]:
    programs = {"omok": OMOK, "omok before": os.environ.get("OMOK_BEFORE")}
    return {name: [program, *arguments] for name, program in programs.items() if program}


def lines(rows: Rows, between: str = " ", end: str = "\n") -> str:
    return "".join(between.join(row) + end for row in rows)


def labelled(rows: Rows) -> str:
    numbered = [[f"{19 - at:2}", *row] for at, row in enumerate(rows)]
    return "   " + lines([list("ABCDEFGHJKLMNOPQRST"), *numbered])


def nested(rows: Rows) -> str:
    return json.dumps([[int(cell) for cell in row] for row in rows])


# A size, the three spellings, and a board's text, in which # stands for its id.
LAYOUTS: dict[str, tuple[int, Sequence[str], Callable[[Rows], str]]] = {
    "The exact form": (19, "012", lines),
    "15×15 digits": (15, "012", lambda rows: lines(rows, "") + "\n"),
    "CRLF": (19, "012", lambda rows: lines(rows, end="\r\n")),
    "Labelled": (19, ".XO", labelled),
    "Nested lists": (15, "012", lambda rows: nested(rows) + "\n"),
    "A CSV row a board": (15, "012", lambda rows: ",".join(map(",".join, rows)) + "\n"),
    "Titles": (15, ".xo", lambda rows: "Board #\n" + lines(rows)),
    "JSON lines with ids": (15, "012", lambda rows: f'{{"id": #, "board": {nested(rows)}}}\n'),
    "Stones of three bytes": (15, "·●○", lambda rows: lines(rows) + "\n"),
    "Cells of several characters": (15, ["0.0", "1", "2.00"], lambda rows: lines(rows) + "\n"),
    "Stones of one colour": (19, "011", lines),
    "Box drawing": (15, "┼●○", lambda rows: lines(rows, "─") + "\n"),
}


def write_boards(path: str, layout: str, count: int) -> None:
    """The boards are 30% full. The ids have one to seven digits, in no order."""
    size, spellings, text_of = LAYOUTS[layout]
    random.seed(1)
    texts = [
        text_of([random.choices(spellings, [70, 15, 15], k=size) for _ in range(size)])
        for _ in range(10_000)
    ]
    ids = [str(random.randrange(10 ** random.randint(1, 7))) for _ in range(9973)]
    write(path, lambda at: texts[at % len(texts)].replace("#", ids[at % len(ids)]), count)


def boards(work: str) -> None:
    sample, path, larger = "examples/sample.txt", f"{work}/boards", f"{work}/larger"
    race("One board", 2000, {"cat": ["/bin/cat", sample], **builds(sample)})
    for layout in LAYOUTS:
        write_boards(path, layout, 500_000)
        commands = {"cat": ["/bin/cat", path], **builds(path)}
        commands["omok, from a pipe"] = ["/bin/sh", "-c", f"cat {path} | {OMOK}"]
        commands["omok --json"] = [OMOK, "--json", path]
        if layout in ("The exact form", "Titles"):
            write_boards(larger, layout, 5_000_000)
            commands["omok, ten times as many"] = [OMOK, larger]
        race(f"{layout}, 500,000 boards", 11, commands)
        memory(path)
        if "omok, ten times as many" in commands:
            memory(larger)


def games(work: str) -> None:
    path = f"{work}/games.txt"
    print_games = ["cargo", "bench", "-q", "-p", "omok-bench", "--", "games"]
    lists = subprocess.check_output(print_games, text=True).splitlines(keepends=True)
    write(path, lambda at: lists[at % len(lists)], 1_000_000)
    for command in "replay", "judge":
        race(f"{command}, a million move lists", 5, builds(command, "--rule", "renju", path))
        memory(command, "--rule", "renju", path)


def checks(work: str) -> None:
    # The interpreter itself is put first on the PATH. A version manager's script in front of it
    # starts slowly, which would flatter warm runs.
    os.environ["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    subprocess.run([OMOK, "gen", "--out", work], check=True)
    java = "crates/omok-check/package/submissions/accepted/Main.java"
    cpp = "crates/omok-check/package/submissions/accepted/right.cpp"
    subprocess.run(["javac", "-d", work, java], check=True)
    for source, command in [
        ("examples/right.py", "python3 examples/right.py"),
        (java, f"java -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -cp {work} Main"),
        ("examples/right.js", "node examples/right.js"),
    ]:
        xargs = f"ls {work}/*.in | xargs -P $(nproc) -I {{}} sh -c 'exec {command} <{{}}'"
        commands = {
            "omok check": [OMOK, "check", source],
            "omok check --fresh": [OMOK, "check", "--fresh", source],
            "xargs -P": ["/bin/sh", "-c", xargs],
        }
        race(f"A right program, {Path(source).name}", 1, commands)
    for source in "examples/right.py", "examples/right.js", cpp, java:
        commands = {"omok check --unconfined": [OMOK, "check", "--unconfined", source]}
        race(f"Confinement, {Path(source).name}", 9, {**commands, **builds("check", source)})


if __name__ == "__main__":
    os.chdir(Path(__file__).parents[1])
    subprocess.run(["cargo", "build", "--profile=dist", "--locked", "--quiet"], check=True)
    for part in boards, games, checks:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as folder:
                part(folder)

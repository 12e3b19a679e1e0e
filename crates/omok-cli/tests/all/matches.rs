//! `omok match`, between the engines of `programs/engine.rs`, which `cargo test` builds as an example.

use std::{fs, thread::sleep, time::Duration};

use crate::common::{self, Ran, omok_in};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const ROW: &str = "moves=3,7;4,7;5,7;6,7;7,7";

fn engine(options: &str) -> String {
    format!("\"{}\" {options}", crate::common::engine_program().display())
}

pub struct Hall(pub TempDir);

impl Hall {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// From the empty board, unless the options say otherwise.
    fn play(&self, one: &str, other: &str, options: &str) -> Ran {
        let has_start = options.contains("--book") || options.contains("--opening");
        self.play_as_told(
            one,
            other,
            &format!("{options} {}", if has_start { "" } else { "--no-book" }),
        )
    }

    /// Whatever happens in the games, their records must be sound.
    pub fn play_as_told(&self, one: &str, other: &str, options: &str) -> Ran {
        let engines = [engine(one), engine(other)];
        let words = ["match", &engines[0], &engines[1], "--out", "games.sgf", "--log", "log.txt"];
        let ran = omok_in(
            &self.0,
            &[&words[..], &options.split_whitespace().collect::<Vec<_>>()].concat(),
        );
        if ran.code == 0 {
            let replayed = omok_in(&self.0, &["replay", "games.sgf"]);
            assert_eq!(replayed.code, 0, "{}{}", replayed.out, replayed.err);
        }
        ran
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    /// What one engine was told in one game.
    fn told(&self, game: u32, engine: u32) -> String {
        let (log, mark) = (self.read("log.txt"), format!(" game {game} engine {engine} < "));
        log.lines().filter_map(|line| Some(line.split_once(&mark)?.1)).collect::<Vec<_>>().join("|")
    }

    fn assert_nothing_lives(&self) {
        let before = self.read("beats").len();
        sleep(Duration::from_millis(300));
        assert!(before > 0 && self.read("beats").len() == before);
    }
}

pub fn column(ran: &Ran, field: &str) -> Value {
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.json().iter().map(|game| game[field].clone()).collect()
}

#[test]
fn colours_alternate_and_the_score_is_summed_up() {
    let hall = Hall::new();
    let ran = hall.play(
        &format!("name=a] {ROW}"),
        "moves=0,0;2,0;4,0;6,0;8,0 end=cr suggest=1",
        "--game-time 60",
    );
    let mut lines: Vec<_> = ran.out.split_inclusive('\n').collect();
    let times: String = lines.drain(3..5).collect();
    assert!(times.starts_with("a]'s time for a move: mean ") && times.contains("engine's time"));
    assert_eq!(
        lines.concat(),
        "[1-0-0] game 1, a] v engine: a] wins after 9 moves; black made a five
[2-0-0] game 2, engine v a]: a] wins after 10 moves; white made a five
a] against engine: 2 won, 0 lost, 0 drawn; 2 of 2 points
Which is stronger is not shown yet: more games are needed
"
    );
    let record = hall.read("games.sgf");
    assert!(record.contains(r"PB[a\]]PW[engine]RE[B+]GC[Game 1, five: black made a five]"));
    assert_eq!(record.matches(" ms]").count(), 19);
    let settings = "INFO timeout_turn 5000|INFO timeout_match 60000|INFO max_memory 0|INFO game_type 1|INFO rule 1";
    let told = hall.told(1, 1);
    assert!(told.starts_with(&format!("{settings}|INFO folder ")), "{told}");
    assert!(told.contains("|INFO time_left 60000|BEGIN|INFO time_left 59"), "{told}");
    assert!(hall.told(2, 1).starts_with("RESTART|INFO"));
    assert!(hall.told(1, 2).contains("TURN 3,7|PLAY 0,0") && hall.told(2, 2).ends_with("END"));
}

#[test]
fn many_games_at_once_are_all_played_and_saved() {
    for (rule, number) in [("freestyle", 0), ("renju", 4), ("caro", 8), ("caro-exact", 9)] {
        let hall = Hall::new();
        let ran = hall.play(
            "seed=1",
            "seed=2",
            &format!("--rule {rule} --size 9 --games 30 --jobs 3 --json"),
        );
        let mut numbers: Vec<u64> = serde_json::from_value(column(&ran, "game")).unwrap();
        numbers.sort();
        assert_eq!(numbers, Vec::from_iter(1..=30));
        assert!(
            ran.err.contains("engine (seed=1) against engine (seed=2): ")
                && hall.told(30, 2).contains(&format!("rule {number}|"))
        );
        let replayed = omok_in(&hall.0, &["replay", "--json", "games.sgf"]);
        for field in ["winner", "how", "moves", "black"] {
            assert_eq!(column(&ran, field), column(&replayed, field));
        }
    }
}

#[test]
fn a_foul_loses_but_a_five_with_an_overline_wins() {
    let white = "moves=0,0;2,0;4,0;6,0;8,0;10,0;12,0;14,0;0,14;2,14";
    let how =
        |black| column(&Hall::new().play(black, white, "--rule renju --games 1 --json"), "how");
    assert_eq!(how("moves=5,7;6,7;7,5;7,6;7,7"), json!(["foul"]));
    assert_eq!(how("moves=4,7;5,7;6,7;8,7;9,7;7,3;7,4;7,5;7,6;7,7"), json!(["five"]));
}

#[test]
fn a_fault_loses_one_game_and_leaves_no_process() {
    let faults = [
        ("hang", "time", "was sent INFO, TURN 0,0 and gave no answer within 3 s"),
        ("noise", "time", "gave no answer"),
        (
            "traceback",
            "time",
            r#"its standard error ends with "Traceback:\n  in a thread\nKeyError: 7""#,
        ),
        ("say:7;7", "time", r#"it printed "7;7""#),
        ("unfinished", "time", r#"line break); it printed "MESSAGE found\n7,7""#),
        ("crash", "crash", r#"3); its standard error ends with "out of ideas\u{1b}[31m""#),
        ("flood", "crash", "printed over 16 MiB"),
        ("endless-line", "crash", "printed over 16 MiB"),
        ("occupied", "illegal-move", "answered 0,0, which is occupied"),
    ];
    let check = |(fault, how, reason): (&str, &str, &str)| {
        let (hall, seconds) = (Hall::new(), if how == "time" { 2 } else { 60 });
        let faulty = format!("{ROW} fault={fault} once=done beat=beats ms=50");
        let ran = hall.play(
            &faulty,
            "moves=0,0;2,0;4,0;6,0;8,0",
            &format!("--turn-time {seconds} --json"),
        );
        assert_eq!(column(&ran, "how"), json!([how, "five"]), "{fault}");
        assert_eq!(column(&ran, "winner"), json!(["white", "white"]), "{fault}");
        assert!(ran.json()[0]["reason"].as_str().unwrap().contains(reason), "{}", ran.out);
        assert!(hall.read("games.sgf").contains(if how == "time" { "RE[W+T]" } else { "RE[W+F]" }));
        let log = hall.read("log.txt");
        assert!(log.len() < 40 << 20 && (fault != "traceback" || log.contains("1 ! KeyError: 7")));
        let count = |way| usize::from(how == way);
        let (time, crash, illegal) = (count("time"), count("crash"), count("illegal-move"));
        assert!(
            ran.err.contains(&format!("lost {time} on time, {crash} by a crash and {illegal} by"))
        );
        hall.assert_nothing_lives();
    };
    std::thread::scope(|scope| {
        // These mostly wait, and so share the time of the others.
        scope.spawn(|| {
            let ran =
                Hall::new().play(&format!("{ROW} load=6000"), "seed=1", "--turn-time 1 --json");
            assert_eq!(column(&ran, "how"), json!(["five", "five"]));
        });
        faults.map(|fault| scope.spawn(move || check(fault))).map(|it| it.join().unwrap())
    });
}

#[test]
#[ignore = "long: it waits for 30 s"]
fn an_engine_that_never_answers_start_is_refused() {
    Hall::new().play("fault=deaf", "", "").assert_refused("did not answer START within 30 s");
}

#[test]
fn an_impossible_answer_loses() {
    for answer in ["15,0", "-1,-1", "0,99999999999", "1,", "ERROR"] {
        let ran = Hall::new().play(
            "seed=1",
            &format!("fault=say:{answer}"),
            "--games 1 --turn-time 1 --json",
        );
        assert_eq!(
            (column(&ran, "how"), column(&ran, "moves")),
            (json!(["illegal-move"]), json!([3]))
        );
        assert!(ran.json()[0]["reason"].as_str().unwrap().contains(answer));
    }
}

#[test]
fn the_games_clock_runs_out_and_the_margin_is_given_once() {
    let ran = Hall::new().play(
        "ms=150 seed=1",
        "seed=2",
        "--games 1 --game-time 0.3 --margin 0.25 --json",
    );
    assert_eq!((column(&ran, "how"), column(&ran, "winner")), (json!(["time"]), json!(["white"])));
    assert!(ran.json()[0]["moves"].as_u64().unwrap() <= 6);
    assert_eq!(column(&ran, "reason"), json!(["black used up its time for the game"]));
}

#[test]
fn the_margin_forgives_a_hiccup_in_each_game_and_not_a_habit() {
    let white = "moves=0,0;2,0;4,0;6,0;8,0";
    let ran = Hall::new().play(&format!("{ROW} ms=600"), white, "--turn-time 0.1 --json");
    assert_eq!(column(&ran, "how"), json!(["time", "time"]));
    assert!(ran.out.contains(" s of the margin"), "{}", ran.out);

    let options = "--turn-time 0.1 --margin 3 --json";
    let ran = Hall::new().play(&format!("{ROW} name=a fault=hiccup"), white, options);
    assert_eq!(column(&ran, "how"), json!(["five", "five"]));
    let times = ran.err.lines().find(|line| line.contains("a's time for a move")).unwrap();
    let seconds: Vec<f64> = times.split(' ').filter_map(|word| word.parse().ok()).collect();
    let [mean, longest] = seconds[..] else { panic!("{times}") };
    assert!(longest >= 2.0 && (0.4..longest).contains(&mean), "{times}");
}

#[test]
fn lines_end_in_lf_outside_windows_unless_crlf_is_asked_for() {
    let play = |needs, options| Hall::new().play(&format!("needs={needs}"), "", options);
    assert_eq!(play("crlf", "--crlf").code, 0);
    assert_eq!(play(if cfg!(windows) { "crlf" } else { "lf" }, "").code, 0);
    let told = "it was sent ABOUT, INFO, START 15 and ended (";
    let words =
        r#"it printed "UNKNOWN what is this?\nbye"; its standard error ends with "bad line""#;
    let refused = play("lf", "--crlf");
    refused.assert_refused(told);
    refused.assert_refused(words);
    if cfg!(unix) {
        play("crlf", "").assert_refused("add --crlf");
    }
}

#[test]
fn nothing_but_wins_shows_one_end_of_the_interval() {
    for (one, other, shown) in [("", "fault=crash", "or more"), ("fault=crash", "", "or less")] {
        let out = Hall::new().play_as_told(one, other, "--games 20").out;
        assert!(out.contains(&format!(" {shown} (95% interval), from 10 pairs")), "{out}");
    }
}

#[test]
fn the_habits_of_real_engines_cost_no_game() {
    for habit in [
        "fault=one-game",
        "restart=unknown",
        "restart=silent",
        "before=ERROR",
        "'before=ERROR unknown command: INFO rule 1'",
        "after=,1",
        "'after= depth 9'",
    ] {
        let ran = Hall::new().play(
            &format!("{ROW} {habit}"),
            "moves=0,0;2,0;4,0;6,0;8,0",
            "--games 3 --json",
        );
        assert_eq!(column(&ran, "how"), json!(["five", "five", "five"]), "{habit}");
        assert_eq!(column(&ran, "moves"), json!([9, 10, 9]), "{habit}");
    }
    for options in ["--turn-time 0", "--margin 0"] {
        assert_eq!(Hall::new().play(ROW, "", options).code, 0);
    }
}

#[test]
fn black_with_only_forbidden_points_left_draws() {
    // Only d7 is empty, and it would make six in a row.
    let rows = ["xxx.xxo", "ooxxoox", "xxooxxo", "ooxxooo", "xxooxxo", "ooxxoox", "xoooxox"];
    let points = |stone| {
        let cells = rows.concat().into_bytes().into_iter().zip(0u8..);
        cells.filter(move |cell| cell.0 == stone).map(|(_, at)| omok::Point::new(at / 7, at % 7))
    };
    let moves = points(b'x').zip(points(b'o')).flat_map(<[_; 2]>::from);
    let book: Vec<_> = moves.map(|point| point.to_notation(7).unwrap()).collect();
    let hall = Hall::new();
    fs::write(hall.0.path().join("book.txt"), book.join(" ")).unwrap();
    let ran = hall.play("", "", "--book book.txt --rule renju --size 7 --json");
    assert_eq!(column(&ran, "how"), json!(["no-legal-move", "no-legal-move"]));
    assert!(ran.err.contains("2 drawn") && hall.read("games.sgf").contains("RE[0]"));
}

#[test]
fn games_start_from_openings_that_differ_and_a_repeat_counts_once() {
    let starts = |options| {
        let hall = Hall::new();
        assert!(!hall.play_as_told("", "", options).out.contains("repeat"));
        let sgf = hall.read("games.sgf");
        let records = omok_records::Reader::new(sgf.as_bytes(), "").unwrap().records();
        records
            .map(|it| it.unwrap().position(None, None, 3).unwrap().0.board().canonical())
            .collect::<Vec<_>>()
    };
    let boards = starts("--games 200");
    assert!(boards.chunks(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(std::collections::HashSet::<_>::from_iter(&boards).len(), 100);
    assert!(boards[..2] == starts("") && boards[..2] != starts("--seed 1"));

    let ran = Hall::new().play(ROW, "moves=0,0;2,0;4,0;6,0;8,0", "--games 100");
    assert!(
        ran.out.contains(": 2 won, 0 lost") && ran.out.contains("Not counted: 98 games"),
        "{}",
        ran.out
    );
}

#[test]
fn the_sequential_test_stops_once_it_has_an_answer() {
    // Filling the first row beats playing at random.
    for (one, other, answer) in [("", "seed=1", "H1 accepted"), ("seed=1", "", "H0 accepted")] {
        let ran = Hall::new().play_as_told(one, other, "--rule freestyle --sprt -5,50");
        assert!(
            ran.code == 0 && ran.out.contains(answer) && ran.out.lines().count() < 200,
            "{}",
            ran.out
        );
    }
    assert!(Hall::new().play_as_told("", "", "--sprt 0,5 --games 4").out.contains("no answer yet"));
    Hall::new().play("", "", "--sprt 5,0").assert_refused("the lower first");
}

#[test]
fn info_reaches_one_engine_or_both_and_tells_them_apart() {
    let hall = Hall::new();
    let ran =
        hall.play("name=a", "name=a", "--info max_memory=9 --info-1 depth=4 --info-2 depth=3");
    assert!(ran.out.contains("a (depth=4) against a (depth=3)"), "{}", ran.out);
    let told = hall.told(1, 2);
    assert!(told.contains("max_memory 9|INFO depth 3") && !told.contains("max_memory 0"), "{told}");
    assert!(hall.play("name=a version=2.0", "name=a", "").out.contains("a (2.0) against a (1)"));
}

#[test]
fn an_engine_that_cannot_play_the_match_is_named() {
    let hall = Hall::new();
    omok_in(&hall.0, &["match", &engine(""), "no-such-engine"])
        .assert_refused("no-such-engine: cannot run");
    omok_in(&hall.0, &["match", "a 'b", "c"]).assert_refused("a quote is not closed");
    hall.play("", "fault=quit", "").assert_refused("fault=quit: it did not start");
    hall.play("fault=quit", "", "").assert_refused("no weights found");
    hall.play("fault=refuse", "", "").assert_refused("ERROR only 20x20");
    hall.play("", "rule=0", "--turn-time 1").assert_refused("ERROR not supported");
    hall.play_as_told("", "rule=0", "--turn-time 1").assert_refused("lacks BOARD needs --no-book");
    // Rapfi refuses caro, and then moves all the same.
    hall.play("", "'before=ERROR Unknown rule id: 8'", "--rule caro").assert_refused("rule id: 8");
    hall.play("swap2=1,1;2,2;3,3", "name=b", "--opening swap2")
        .assert_refused("name=b: it seems to lack Swap2");
    hall.play("swap2=1,1", "", "--opening swap2")
        .assert_refused("swap2=1,1: it seems to lack Swap2");
    hall.play("", "", "--opening rif").assert_refused("has no rif");
    hall.play("", "", "--rule omok").assert_refused("cannot tell an engine the rule omok");
    assert_eq!(hall.read("games.sgf"), "");
    fs::write(hall.0.path().join("bot.py"), "print()").unwrap();
    omok_in(&hall.0, &["match", "bot.py", "bot.py"]).assert_refused("with its interpreter");
    fs::write(hall.0.path().join("games.sgf"), "h8 h9").unwrap();
    hall.play("", "", "").assert_refused("something other than SGF");
}

#[test]
fn every_branch_of_swap2_gives_the_right_colours() {
    for (after_three, after_five, black, first_asked, board) in [
        ("SWAP", "", "b", 1, "1,1,2|2,2,1|3,3,2|DONE"),
        ("4,4", "", "a", 1, "1,1,1|2,2,2|3,3,1|4,4,2|DONE"),
        ("4,4;5,5", "SWAP", "a", 2, "1,1,2|2,2,1|3,3,2|4,4,1|5,5,2|DONE"),
        ("4,4;5,5", "6,6", "b", 2, "1,1,1|2,2,2|3,3,1|4,4,2|5,5,1|6,6,2|DONE"),
    ] {
        let hall = Hall::new();
        let (a, b) = (
            format!("name=a swap2=1,1;2,2;3,3//{after_five}"),
            format!("name=b swap2=/{after_three}"),
        );
        let ran = hall.play(&a, &b, "--opening swap2 --games 1 --json");
        assert_eq!(column(&ran, "black"), json!([black]));
        assert!(
            hall.told(1, first_asked).contains(&format!("|BOARD|{board}")),
            "{}",
            hall.read("log.txt")
        );
        assert!(hall.read("games.sgf").contains("RU[standard swap2]"));
        assert!(hall.told(1, 3 - first_asked).contains("|BOARD|"));
    }
    for (a, b) in [
        ("1,1;2,2;1,1", "SWAP"),
        ("1,1;2,2;3,3", "4,4;3,3"),
        ("1,1;2,2;3,3", "20,20"),
        ("SWAP", ""),
    ] {
        let ran = Hall::new().play(
            &format!("swap2={a}"),
            &format!("swap2=/{b}"),
            "--opening swap2 --games 1 --json",
        );
        assert_eq!(column(&ran, "how"), json!(["illegal-move"]), "{a} {b}");
    }
}

#[test]
fn each_opening_of_a_book_is_played_both_ways() {
    let hall = Hall::new();
    let with_book = |book: &str| {
        fs::write(hall.0.path().join("book.txt"), book).unwrap();
        hall.play("name=a", "name=b", "--book book.txt --json")
    };
    assert_eq!(column(&with_book("h8 i9\nh8 h9 j10\n"), "black"), json!(["a", "b", "a", "b"]));
    assert!(hall.told(2, 2).contains("|BOARD|7,7,1|8,6,2|DONE"));
    assert!(hall.told(4, 1).contains("|BOARD|7,7,2|7,6,1|9,5,2|DONE"));
    with_book("h8 i9\nh8 h8\n").assert_refused("book.txt: opening 2: occupied at move 2");
    with_book("h8 pass i9\n").assert_refused("passes");
    with_book("(;SZ[20];B[aa])").assert_refused("--size 20");
    with_book("").assert_refused("book.txt");
    hall.play("", "", "--book games.sgf").assert_refused("games.sgf");
    assert_eq!(hall.read("games.sgf").matches("(;").count(), 4);
}

#[test]
fn a_match_that_is_ended_leaves_no_process() {
    let hall = Hall::new();
    let engines = [engine("fault=hang beat=beats"), engine("")];
    let mut command =
        common::command(&["match", &engines[0], &engines[1], "--jobs", "2", "--turn-time", "600"]);
    let mut child = command.current_dir(&hall.0).spawn().unwrap();
    while hall.read("beats").len() < 20 {
        assert!(child.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(20));
    }
    if cfg!(unix) {
        const INTERRUPT: i32 = 2;
        common::send(INTERRUPT, &child);
        assert_eq!(child.wait().unwrap().code(), Some(130));
    } else {
        child.kill().and_then(|()| child.wait()).unwrap();
        sleep(Duration::from_secs(1));
    }
    hall.assert_nothing_lives();
}

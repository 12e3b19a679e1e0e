//! Mutation testing of the suite and the names. Every one-token edit of right solutions, in several
//! styles and for several tasks, is checked. An independent search must find no fault in those that the
//! suite acquits, and every name that the others get must agree with all their results.
//!
//! `cargo test --test mutants -- --ignored --nocapture` runs it, in under an hour. `EVERY=4` takes a
//! sample of the edits, `SEARCH` sets the number of boards searched, and `NAMES=1` prints each edit with
//! the names that it got.

mod claims;
mod driver;
mod edits;
#[path = "../../../omok/tests/all/skipping.rs"]
#[allow(dead_code, reason = "no outside data is read here")]
mod skipping;

use std::{env, fs, time::Duration};

use driver::{Driver, FOLDER};
use omok::Rule;
use omok_check::{Answer, Run, Suite, Task, check};

fn assert_every_wrong_edit_is_convicted_and_truly_named(style: &str, task: Task) {
    let suite = Suite::of(task, Suite::new(task, false, 0, 0).cases().collect());
    let Some(mut driver) = Driver::start(&suite) else { return };
    let text = fs::read_to_string(format!("{FOLDER}/styles/{style}.js")).unwrap();
    let source = &text[text.find("function solve").unwrap()..];
    let checked = |driver: &Driver| check(driver, &suite, 1, Duration::MAX, |_| {}).unwrap();
    assert!(driver.load(source) && checked(&driver).failures.is_empty());
    assert_eq!(driver.search(task), None);

    let every = env::var("EVERY").map_or(1, |every| every.parse().unwrap());
    // A finder judges every point of a board, and is so slow that its sample must be thinner.
    let every = if task.asks_for_fouls() { every * every } else { every };
    let (mut convicted, mut named, mut harmless) = (0, 0, 0);
    let (mut missed, mut misnamed) = (Vec::new(), Vec::new());
    for edit in edits::all(source).into_iter().step_by(every) {
        if !driver.load(&edit.apply(source)) {
            continue;
        }
        let (report, edit) = (checked(&driver), format!("{style}:{}", edit.describe(source)));
        let names: Vec<_> = report.mistakes().iter().map(|mistake| mistake.name()).collect();
        if let Some(first) = report.failures.first() {
            (convicted, named) = (convicted + 1, named + usize::from(!names.is_empty()));
            let false_name = claims::false_name(&driver, &suite, &report);
            misnamed.extend(false_name.map(|name| format!("{edit} is not {}", name.name())));
            if env::var_os("NAMES").is_some() {
                let Run { stdout, stderr, .. } = &first.blame.trial.run;
                let (verdict, board, passed) = (report.verdict(), &first.name, report.passed());
                println!("{verdict}\t{names:?}\t{edit}\t{board}\t{passed}\t{stdout:?}\t{stderr}");
            }
        } else if let Some(board) = driver.search(task) {
            missed.push(format!("{edit} fails {board}"));
        } else {
            harmless += 1;
            if env::var_os("NAMES").is_some() {
                println!("AC\t[]\t{edit}");
            }
        }
    }
    println!(
        "{style}: {convicted} convicted, {named} of them named and {} falsely; {harmless} harmless; {} missed",
        misnamed.len(),
        missed.len()
    );
    let faults = [missed, misnamed].concat();
    assert!(faults.is_empty() && convicted > 400 / every, "{}", faults.join("\n"));
}

fn task(rule: Rule, size: u8, answer: Answer) -> Task {
    Task { rule, size, answer, has_cases: false }
}

macro_rules! styles {
    ($($test:ident $file:literal $task:expr;)*) => {$(
        #[test]
        #[ignore = "takes minutes; .ci/run runs a sample"]
        fn $test() {
            assert_every_wrong_edit_is_convicted_and_truly_named($file, $task);
        }
    )*};
}

styles! {
    both_ends "both-ends" Task::default();
    columns "columns" Task::default();
    edge_cases "edge-cases" Task::default();
    flat "flat" Task::default();
    from_any_stone "from-any-stone" Task::default();
    recursion "recursion" Task::default();
    sweep "sweep" Task::default();
    table "table" Task::default();
    walk "walk" Task::default();
    windows "windows" Task::default();
    cases "cases" Task { has_cases: true, ..Task::default() };
    freestyle_flat "freestyle-flat" task(Rule::Freestyle, 15, Answer::Five);
    freestyle_windows "freestyle-windows" task(Rule::Freestyle, 15, Answer::Winner);
    renju_sweep "renju-sweep" task(Rule::Renju, 15, Answer::Five);
    renju_last_move "renju-last-move" task(Rule::Renju, 15, Answer::Winner);
    caro_walk "caro-walk" task(Rule::Caro, 20, Answer::Five);
    caro_last_move "caro-last-move" task(Rule::Caro, 15, Answer::Winner);
    caro_exact_windows "caro-exact-windows" task(Rule::CaroExact, 15, Answer::Five);
    winner_walk "winner-walk" task(Rule::Standard, 9, Answer::Winner);
    fouls_walk "fouls-walk" Task::usual(Answer::Fouls);
    fouls_windows "fouls-windows" Task::usual(Answer::Fouls);
}

//! `omok match --resume`.

use std::fs;

use crate::{
    common::{self, Ran, omok_in},
    matches::{Hall, ROW, column},
};

/// The summary, without the times, which differ from run to run.
fn summary(ran: &Ran) -> Vec<&str> {
    assert_eq!(ran.code, 0, "{}", ran.err);
    let is_kept = |line: &&str| !line.starts_with('[') && !line.contains("time for a move");
    ran.out.lines().filter(is_kept).collect()
}

/// Leaves only these games in the file, as if the others had not ended when the match was stopped.
fn keep_games(hall: &Hall, is_kept: impl Fn(usize) -> bool) {
    let text = hall.read("games.sgf");
    let games = text.split_inclusive(")\n").zip(1..).filter(|&(_, number)| is_kept(number));
    let kept: String = games.map(|(game, _)| game).collect();
    fs::write(hall.0.path().join("games.sgf"), kept).unwrap();
}

#[test]
fn a_resumed_match_ends_as_an_unbroken_one() {
    let swap2 = "swap2=1,1;2,2;3,3/4,4;5,5/SWAP";
    for (one, other, options, shows) in [
        ("moves=7,7;7,8;7,9;7,6;7,5", "", "--games 30 --seed 4", "Elo difference"),
        ("", "fault=crash", "--sprt 0,100", "H1 accepted"),
        ("fault=occupied", "", "--games 6 --rule renju", "6 by an illegal move"),
        (ROW, "", "--games 6 --no-book", "Not counted: 4"),
        ("", "fault=crash", "--games 6 --no-book", "Not counted: 4"),
        (swap2, swap2, "--games 6 --opening swap2", "Not counted: 4"),
        ("swap2=1,1;2,2;1,1/SWAP", swap2, "--games 6 --opening swap2", "Not counted: 4"),
    ] {
        let (hall, resume) = (Hall::new(), format!("{options} --resume"));
        let unbroken = hall.play_as_told(one, other, &resume);
        assert!(unbroken.out.contains(shows) && unbroken.err.is_empty(), "{}", unbroken.out);
        let (all, games) = (hall.read("games.sgf"), unbroken.out.matches("] game ").count());

        // A match that is over plays no game, and even its times are as they were.
        let again = hall.play_as_told(one, other, &resume);
        assert!(unbroken.out.ends_with(&again.out) && hall.read("games.sgf") == all);
        assert_eq!(summary(&again), summary(&unbroken));

        // Game 2 is missing too, as can happen with `--jobs`.
        keep_games(&hall, |number| number == 1 || number == 3);
        let resumed = hall.play_as_told(one, other, &resume);
        assert!(resumed.err.contains("going on after 2 games"), "{}", resumed.err);
        assert_eq!(summary(&resumed), summary(&unbroken));
        assert_eq!(hall.read("games.sgf").matches("(;").count(), games);
    }
}

#[test]
fn without_the_option_a_match_starts_anew_and_says_so() {
    let hall = Hall::new();
    hall.play_as_told("", "", "--games 4");
    let anew = hall.play_as_told("", "", "--json");
    assert!(anew.err.contains("games.sgf already holds games") && anew.err.contains("--resume"));
    assert_eq!(column(&anew, "game"), serde_json::json!([1, 2]));

    let longer = hall.play_as_told("", "", "--games 6 --resume --json");
    assert_eq!(column(&longer, "game"), serde_json::json!([5, 6]));
    assert!(longer.err.contains("played them: 2 more") && longer.err.contains("of 6 points"));
    assert!(hall.play_as_told("", "", "--resume").out.contains("of 2 points"));
}

#[test]
fn another_match_is_not_resumed() {
    let hall = Hall::new();
    hall.play_as_told("name=a", "name=b", "");
    let saved = hall.read("games.sgf");
    fs::write(hall.0.path().join("book.txt"), "h8 i9").unwrap();
    for (one, other, options, why) in [
        ("name=b", "name=a", "", "other engines"),
        ("name=a seed=1", "name=b", "", "other engines"),
        ("name=a", "name=b", "--info-2 depth=3", "other engines: engine 2"),
        ("name=a", "name=b", "--rule renju", "its rule is standard"),
        ("name=a", "name=b", "--size 20", "its board is 15×15"),
        ("name=a", "name=b", "--seed 1", "other openings"),
        ("name=a", "name=b", "--no-book", "other openings"),
        ("name=a", "name=b", "--book book.txt", "other openings"),
    ] {
        hall.play_as_told(one, other, &format!("--games 4 --resume {options}")).assert_refused(why);
        assert_eq!(hall.read("games.sgf"), saved);
    }
    let second_line = saved.lines().nth(1).unwrap();
    for (text, why) in [
        ("(;GM[4]SZ[15];B[hh])".into(), "games.sgf: game 1: the property XM"),
        (saved[..saved.len() - 9].into(), "cut short"),
        (saved.replace("RE[B+]", "RE[0]").replace("RE[W+]", "RE[0]"), "do not lead to its result"),
        (saved.replacen(second_line, ";B[hh])(;", 1), "do not lead to its result"),
        (format!("{saved}\0\0\0"), "NUL bytes"),
        (saved.chars().flat_map(|letter| [letter, '\0']).collect(), "UTF-16"),
    ] {
        fs::write(hall.0.path().join("games.sgf"), text).unwrap();
        hall.play_as_told("name=a", "name=b", "--resume").assert_refused(why);
    }
    omok_in(&hall.0, &["match", "a", "b", "--resume"]).assert_refused("--out");
}

#[test]
fn an_engine_that_was_built_anew_is_another_engine() {
    let Some(()) = common::installed(common::PYTHON) else { return };
    let script = "import sys\nfor line in sys.stdin:\n    print('OK\\n0,0', flush=True)\n";
    let folder =
        common::folder_of(&[("start.py", "import bot"), ("bot.py", script), ("notes", "")]);
    let bot = format!("{} start.py bot.py notes", common::PYTHON);
    let play = || omok_in(&folder, &["match", &bot, &bot, "--out", "games.sgf", "--resume"]);
    assert_eq!([play().code, play().code], [0, 0]);
    fs::write(folder.path().join("notes"), "The engine has written this.").unwrap();
    assert_eq!(play().code, 0);
    fs::write(folder.path().join("bot.py"), script.replace("0,0", "1,1")).unwrap();
    play().assert_refused("other engines");
}
